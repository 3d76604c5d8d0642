//! `--lenient`.

use crate::common::{CARD, Folder, MAHJONG};

#[test]
fn lenient_forgives_what_golf_sites_do_and_no_more() {
    let folder = Folder::new();
    let judge = |puzzle: &str, options: &[&str], script: &str| {
        let reference = if puzzle == "card" { CARD } else { MAHJONG };
        folder.golf(&[&["try", puzzle], options, &["--", "sh", "-c", script, reference]].concat())
    };
    for script in [
        r#""$0" | tr -d '\n'"#,
        r#""$0" | tr a-z A-Z"#,
        r#""$0"; echo oops >&2"#,
        r#""$0"; exit 3"#,
        r#""$0"; printf '\013'"#,
    ] {
        judge("card", &[], script).says(1, &["so does `--lenient`"]);
        judge("card", &["--lenient"], script).says(0, &["leniently, counting from 1"]);
    }
    let from_zero = r#"read n; "$0" $((n + 1))"#;
    judge("card", &[], from_zero).says(1, &["wrong output", "it counts from 0", "`--lenient`"]);
    judge("card", &["--lenient"], from_zero).says(0, &["counting from 0"]);
    judge("card", &["--lenient"], r#"printf ' '; "$0""#).says(1, &["white space", "but not this"]);
    judge("mahjong", &["--lenient"], r#""$0" | sed 's/$/ /'"#).says(0, &["passed"]);
    judge("mahjong", &["--lenient"], r#""$0" | tr a-z A-Z"#).says(1, &["letter case"]);
}
