//! Comparing by value: a function's result, and a program's output under `--lenient`.

use crate::common::Folder;

/// An expected output, an equal one, and the allowance that this needs.
const EQUAL: [[&str; 3]; 8] = [
    ["1e23", "100000000000000000000000", ""],
    ["[1, 2]", "[1,2]", ""],
    ["[1, 2]", "(1,2)", "other brackets"],
    ["6", "6.0", "6.0 for 6"],
    ["\"6\"", "6", "but for quotes"],
    ["TRUE", "true", ""],
    ["0.33", "0.34", "last of 2 decimal places"],
    ["2 or 3 (a tie)", "3", ""],
];

const DIFFERENT: [[&str; 2]; 19] = [
    ["0.12345678901234567891", "0.1234567890123456"],
    ["1e20", "100000000000000005000"],
    ["\"null\"", "None"],
    ["[1,2]", "[12]"],
    ["[1,2]", "[2,1]"],
    ["[1,2]", "[1,2,2]"],
    ["007", "7"],
    ["\"007\"", "7"],
    ["[[1]]", "[1]"],
    ["[1]", "1"],
    ["\"a  b\"", "\"a b\""],
    ["\"ab\"", "[\"a\",\"b\"]"],
    ["9007199254740993", "9007199254740992"],
    ["9007199254740993", "9007199254740992.0"],
    ["[0.25, 9007199254740993]", "[0.25, 9007199254740992.0]"],
    ["0.3", "0.31"],
    ["0.33", "0.341"],
    ["0.33", "NaN"],
    ["true", "1"],
];

#[test]
fn a_lenient_program() {
    let folder = Folder::new();
    let judge = |expected: &str, printed: &str, flags: &[&str]| {
        folder.write("list", format!("1 -> {expected}"));
        folder.golf(&[&["try", "list"], flags, &["--", "echo", printed]].concat())
    };
    for [expected, printed, allowance] in EQUAL {
        let allowance = if expected.contains('"') { "another notation" } else { allowance };
        judge(expected, printed, &["--lenient"]).says(0, &[allowance]);
    }
    for [expected, printed] in DIFFERENT {
        judge(expected, printed, &["--lenient"]).says(1, &["wrong output"]);
    }
    judge("3.14159265358979323846", "3.14159265358979300000", &["--lenient"]).says(1, &[]);
    judge("[1, 2]", "[1,2]", &[]).says(1, &["so does `--lenient`"]);
}

#[test]
#[ignore = "needs python3"]
fn a_function() {
    let folder = Folder::new();
    let judge = |expected: &str, returned: &str| {
        folder.write("list", format!("1 -> {expected}"));
        folder.write("a.closure.py", format!("lambda n,true=True,NaN=float('nan'):{returned}"));
        folder.golf(&["try", "list", "a.closure.py"])
    };
    for [expected, returned, allowance] in EQUAL {
        judge(expected, returned).says(0, &[allowance]);
    }
    for [expected, returned] in
        DIFFERENT.into_iter().chain([["\"a\"", "'\"a\"'"], ["truthy", "[]"]])
    {
        judge(expected, returned).says(1, &["wrong output"]);
    }
    folder.write("grid", "Input: 1\nOutput:\n1 2\n3 4");
    for (returned, status) in [
        ("[[1,2],[3,4]]", 0),
        ("['1 2','3 4']", 0),
        ("'1 2\\n3 4'", 0),
        ("[1,2,3,4]", 1),
        ("print(1,2,3,4)", 1),
    ] {
        folder.write("a.closure.py", format!("lambda n:{returned}"));
        folder.golf(&["try", "grid", "a.closure.py"]).says(status, &[]);
    }
    judge(&format!("1{}", "0".repeat(5_000)), "10**5000").says(0, &["passed"]);
}
