//! Writes the user's code and text as Markdown that shows them exactly.

/// The bytes on each line of a hex dump, as `xxd` has them.
const DUMP_WIDTH: usize = 16;

/// A fenced block where possible, HTML for control characters, and otherwise a hex dump.
pub fn code_block(code: &[u8], language: &str) -> String {
    let Some(code) = str::from_utf8(code).ok().filter(|code| !code.contains('\0')) else {
        let dump = code_block(hex_dump(code).as_bytes(), "text");
        return format!(
            "The code cannot be pasted, so this is a hex dump; `xxd -r` restores it.\n\n{dump}"
        );
    };
    // In a fence, Stack Exchange turns tabs into spaces and drops other control characters.
    let is_fragile = |c: char| c.is_ascii_control() && c != '\n';
    if code.contains(is_fragile) {
        return format!("<pre><code>{}</code></pre>", html_escape(code, is_fragile));
    }
    // The fence is longer than any run of backticks in the code, so that the code cannot close it.
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{code}\n{fence}")
}

/// Code within a line.
pub fn inline_code(code: &str) -> String {
    if code.contains(|c: char| c == '`' || c.is_control()) {
        format!("<code>{}</code>", escape(code))
    } else {
        format!("`{code}`")
    }
}

/// Plain text, with no character that Markdown or HTML could act on.
pub fn escape(text: &str) -> String {
    html_escape(text, |c| c.is_control() || r"\`*_[]!#$~|".contains(c))
}

/// Escapes HTML's own characters, and those for which `also` is true.
fn html_escape(text: &str, also: impl Fn(char) -> bool) -> String {
    let escape = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        _ if also(c) => format!("&#{};", c as u32),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// The format of `xxd`: an offset, the bytes in pairs, and then the bytes as text.
fn hex_dump(bytes: &[u8]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (row, offset) in bytes.chunks(DUMP_WIDTH).zip((0_usize..).step_by(DUMP_WIDTH)) {
        let hex = |pair: &[u8]| pair.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
        let pairs: Vec<String> = row.chunks(2).map(hex).collect();
        let shown = |&byte: &u8| if matches!(byte, b' '..=b'~') { char::from(byte) } else { '.' };
        let text: String = row.iter().map(shown).collect();
        lines.push(format!("{offset:08x}: {:39}  {text}", pairs.join(" ")));
    }
    lines.join("\n")
}
