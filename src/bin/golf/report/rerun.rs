//! Writes the `again` line: a shell command that runs an answer on the input that it failed.
//!
//! The line works in a temporary folder, `$d`, and so writes nothing among the user's files.

use crate::answer::{Answer, Source, Style, Toolchain};
use crate::console::{quote, shell_command};
use crate::judge::CaseResult;
use crate::run::{LOCALE, keep};

/// The longest text that the command holds in full. One mah-jong hand fits.
const LONGEST_INLINE: usize = 240;

/// `None` if the answer is in no file, or if a long input cannot be saved.
pub fn command(result: &CaseResult, answer: &Answer, argv: bool) -> Option<String> {
    let CaseResult { case, way, earlier_calls, .. } = result;
    let mut steps = vec![r#"d=$(mktemp -d) && trap 'rm -r "$d"' EXIT"#.to_owned()];
    let input = way.input(&case.input);
    let code = answer.source().map_or(&[][..], Source::code);
    if !(input.is_ascii() && case.expected().is_ascii() && code.is_ascii()) {
        steps.push(format!("export LC_ALL={LOCALE}"));
    }
    let run = match answer {
        Answer::Command(words, _) => shell_command(words),
        Answer::File(source, _) if source.is_built_in => return None,
        Answer::File(source, toolchain) => {
            let delivery = result.delivery().filter(|_| result.output.succeeded());
            let of_type = result.returned.as_ref().map(|returned| returned.of_type.clone());
            let style = Style {
                delivery: delivery.unwrap_or_default(),
                of_type: of_type.unwrap_or_default(),
                ..Style::default()
            };
            let calls: Vec<(String, &str)> = earlier_calls
                .iter()
                .chain([case])
                .map(|case| (String::new(), &*case.input))
                .collect();
            build(source, way.demonstration(&calls, &style), toolchain, &mut steps)?
        }
    };
    steps.push(match argv {
        false if way.function.is_some() => run,
        false => format!(r#"{} >"$d/in" && {run} <"$d/in""#, print(&input)?),
        true if input.len() <= LONGEST_INLINE => {
            format!("{run} {} </dev/null", shell_command(input.lines()))
        }
        true => format!(r"{} | tr '\n' '\0' | xargs -0 {run}", print(&input)?),
    });
    Some(format!("({})", steps.join(" && ")))
}

/// Adds the `steps` that make a program of the file as it then is. Returns the command to run it.
fn build(
    source: &Source,
    wrapper: Option<[String; 2]>,
    toolchain: &Toolchain,
    steps: &mut Vec<String>,
) -> Option<String> {
    let mut command = shell_command(toolchain.quiet().command(Some(&source.path)));
    let mut filter = source.shell_filter.clone();
    filter.extend(source.marker_lines.map(|[begin, end]| format!(" | sed '{begin}d;{end}d'")));
    if wrapper.is_some() || !filter.is_empty() {
        let mut text = format!("cat <{}{filter}", quote(&source.path));
        if let Some([header, footer]) = wrapper {
            let header = if header.is_empty() { header } else { header + "\n" };
            text = format!("({}; {text}; echo; {})", print(&header)?, print(&(footer + "\n"))?);
        }
        let name = format!("code.{}", toolchain.language.extensions[0]);
        let file = format!(r#""$d/{name}""#);
        steps.push(format!("{text} >{file}"));
        let words = toolchain.quiet().command(Some(name.as_ref())).into_iter();
        let words = words.map(|word| if word == *name { file.clone() } else { quote(word) });
        command = words.collect::<Vec<String>>().join(" ");
    }
    if !toolchain.language.is_compiled() {
        return Some(command);
    }
    steps.push(format!(r#"{command} -o "$d/a""#));
    Some(r#""$d/a""#.to_owned())
}

/// A command that prints `text`. A long text goes into a temporary file that stays.
fn print(text: &str) -> Option<String> {
    if text.len() > LONGEST_INLINE {
        return Some(format!("cat {}", quote(keep(text).ok()?)));
    }
    if text.ends_with('\n') && !text.contains(|c: char| c.is_control() && c != '\n') {
        return Some(format!(r"printf '%s\n' {}", shell_command(text.lines())));
    }
    let escape = |c: char| match c {
        _ if c.is_ascii_control() || c == '\\' => format!(r"\0{:03o}", c as u32),
        _ => c.to_string(),
    };
    Some(format!("printf %b {}", quote(text.chars().map(escape).collect::<String>())))
}
