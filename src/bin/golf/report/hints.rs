//! Which option, if any, would change a failure.

use super::difference::{self, EXTRA_LINES};
use crate::answer::Answer;
use crate::cli::flags_for;
use crate::judge::{Call, Failure, Fault, Terms, liberties};

pub const CLOSURE: &str = "a closure for card goes in a file named NAME.closure.rs; any other \
                           function goes between lines that hold `golf: begin` and `golf: end`";

pub fn hints(failure: &Failure, terms: Terms, answer: &Answer) -> Vec<String> {
    if let Some(remedy) = failure.remedy {
        return vec![other_call(failure.call, remedy)];
    }
    let is_silent_command = answer.source().is_none() && failure.run.stdout.is_empty();
    let hint = match failure.fault {
        Fault::TooSlow(_) => "--timeout SECONDS gives it more time",
        Fault::TooMuchMemory(_) => "--memory MB sets the limit",
        _ if difference::slight(failure).is_some_and(|what| what != EXTRA_LINES) => {
            "--lenient forgives trailing white space, and letter case where the puzzle does, \
             but not this"
        }
        _ if is_silent_command && !terms.argv => "if it reads its arguments, add --argv",
        _ => return other_reading(failure, terms).into_iter().collect(),
    };
    vec![hint.to_owned()]
}

fn other_call(tried: Call, remedy: Call) -> String {
    let mut reasons: Vec<&str> = Vec::new();
    let mut flags: Vec<&str> = Vec::new();
    match (tried.argv, remedy.argv) {
        (false, true) => {
            reasons.push("it reads its arguments");
            flags.push("--argv");
        }
        (true, false) => return "it reads standard input, so leave out --argv".to_owned(),
        _ => {}
    }
    if remedy.from_zero && !tried.from_zero {
        reasons.push("it counts from 0");
    }
    if remedy.lenient && !tried.lenient {
        flags.push("--lenient");
    }
    let reasons = if reasons.is_empty() { String::new() } else { reasons.join(" and ") + "; " };
    format!("{reasons}golf sites let this pass, and so does `{}`", flags.join(" "))
}

/// Names the flags of the first reading under which the output is right.
fn other_reading(Failure { case, run, .. }: &Failure, terms: Terms) -> Option<String> {
    let Terms { puzzle, rules: asked, .. } = terms;
    let others = puzzle.readings().into_iter().filter(|&rules| rules != asked);
    let mut fitting: Vec<Vec<&str>> = Vec::new();
    for rules in others {
        if liberties(run, &puzzle.case(&case.class, case.input.clone(), rules), puzzle).is_some() {
            fitting.push(flags_for(rules));
        }
    }
    // Flags that were given are more likely meant than not.
    let given = flags_for(asked);
    let dropped = |flags: &Vec<&str>| given.iter().filter(|flag| !flags.contains(flag)).count();
    let flags = fitting.into_iter().min_by_key(dropped)?;
    let how = if flags.is_empty() {
        format!("leave out {}", given.join(" "))
    } else {
        format!("judge with {}", flags.join(" "))
    };
    Some(format!("this output is right under another reading of the rules: {how}"))
}
