//! Lifts the parts out of a golfed mah-jong answer, and runs `checker` on them. Then it runs the
//! whole answer on a sample of the hands that the checker met.

#[allow(
    dead_code,
    unused_imports,
    reason = "it runs in the program that `prove` builds, and is here for the lints"
)]
mod checker;

use crate::common::{Folder, Ran, in_repository, run};
use std::collections::BTreeMap;

/// The answer with a «HOLE» for each expression and range. What stands outside the holes is the
/// part of the argument that is left to the reader.
const OUTLINE: &str = r#"fn main(){for l in std::io::stdin().lines().skip(1){let n=«NAME»;print!("{}
","None".max(&Vec::from_iter((«TRIED»).map(n).filter(|t|(«PLACES»).fold([«START»;«TESTS»],|mut s,i|{let c=«COUNT»;«CHARGES»;s.map(|s|«STEP»)})<[«FAILED»;_])).join(", ")))}}"#;

/// The same holes, as the fields of a `checker::Golf`.
const PROGRAM: &str = "
fn main() {
    checker::check(&checker::Golf {
        name: «NAME»,
        tried: («TRIED»).collect(),
        places: («PLACES»).collect(),
        count: |l, t, n, i| «COUNT»,
        start: «START»,
        tests: «TESTS»,
        charges: vec![«CHARGES»],
        step: |s, c, i| «STEP»,
        failed: «FAILED»,
    })
}";

/// What fills each hole, or `None` if the answer has another outline.
fn lift(golf: &str) -> Option<BTreeMap<&'static str, String>> {
    let mut pieces = OUTLINE.split(['«', '»']);
    let mut rest = golf.strip_prefix(pieces.next()?)?;
    let mut holes = BTreeMap::new();
    while let (Some(hole), Some(after)) = (pieces.next(), pieces.next()) {
        let (filling, later) = rest.split_once(after)?;
        holes.insert(hole, filling.to_owned());
        rest = later;
    }
    holes.insert("CHARGES", charges(&holes["CHARGES"])?);
    rest.is_empty().then_some(holes)
}

/// Each statement such as `s[TEST]|=DEBT` as a `checker::Charge`. The array `s` is not in scope
/// there, so a test that reads another does not compile.
fn charges(statements: &str) -> Option<String> {
    let charge = |statement: &str| {
        let (test, change) = statement.strip_prefix("s[")?.split_once(']')?;
        Some(format!(
            "checker::Charge {{ test: |c, i| {test}, change: |state, c, i| *state {change} }},"
        ))
    };
    statements.split(';').map(charge).collect()
}

/// Exits 0 with what was covered, or 1 with a counterexample. `None` for another outline.
pub fn prove(golf: &str) -> Option<Ran> {
    let fill = |program: String, (hole, text): (&str, String)| {
        program.replace(&format!("«{hole}»"), &text)
    };
    let main = lift(golf)?.into_iter().fold(PROGRAM.to_owned(), fill);
    let checker = in_repository("tests/proof/checker/mod.rs");
    let folder = Folder::new();
    folder.write("main.rs", format!("#[path = {checker:?}] mod checker; {main}"));
    let mut checked = run(folder.compile(&folder.0.join("main.rs")), &[], "");
    let sample_hands = std::mem::take(&mut checked.stderr);
    if checked.code != Some(0) {
        return Some(checked);
    }

    // The checker supplied its own types, so the real file must be seen to compile and agree.
    folder.write("golf.rs", golf);
    folder.write("hands", sample_hands);
    let mut judged = folder.golf(&["try", "mahjong", "golf.rs", "--input=hands", "--timeout=60"]);
    judged.stdout.insert_str(0, &checked.stdout);
    Some(judged)
}
