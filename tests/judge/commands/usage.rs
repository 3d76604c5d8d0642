//! Bad arguments.

use crate::common::Folder;

#[test]
fn bad_usage_is_not_a_verdict() {
    let folder = Folder::new();
    folder.write("a.lua", "print(1)");
    for (arguments, message) in [
        ("try", "name a puzzle"),
        ("try card", "FILE"),
        ("try card a.lua", "COMMAND"),
        ("try card a.lua -- cat", "must name"),
        ("try card gone.rs", "cannot read \"gone.rs\""),
        ("try card -- no-such-program", "cannot run \"no-such-program\""),
        ("try card --timeout 0 -- cat", "--timeout takes"),
        ("try card --timeout=nan -- cat", "--timeout takes"),
        ("try card --seed", "needs a value"),
        ("try card --edition 2020 a.rs", "2021"),
        ("try card --quick a.rs", "--quick"),
        ("try card --watch -- cat", "needs a file"),
        ("try card --memory 0 -- cat", "--memory takes"),
        ("try card --for 1 --input - -- cat", "not both"),
        ("cases card 1 --out a", "either"),
        ("try card --type fn(u8) -- cat", "--type is for"),
        ("cases card 53", "no case"),
    ] {
        folder.golf(&arguments.split(' ').collect::<Vec<&str>>()).says(2, &[message]);
    }
}
