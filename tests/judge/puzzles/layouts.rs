//! The layouts that `--layout` names.

use crate::common::{Folder, Link, Ran};

fn golf(verb: &str, layout: &str, list: &str, [file, code]: [&str; 2]) -> Ran {
    let folder = Folder::new();
    folder.write("list", list);
    folder.write(file, code);
    folder.golf(&[verb, "list", file, "--layout", layout])
}

const SQUARES: &str = "1, 4, 9, 16, ...";

#[test]
fn a_refusal_names_the_layout_that_reads_the_list() {
    let folder = Folder::new();
    for (layout, text, cases) in [
        ("blocks", "N = 1:\n\n #\n\n#\nN = 2:\n##", &[["N = 1:", " #\n\n#"], ["N = 2:", "##"]][..]),
        ("blocks", "3 4\n12\n\n5:\n\n a\nb", &[["3 4", "12"], ["5", " a\nb"]]),
        ("sequence", "The first terms:\n[2, 3, 5, …]", &[["1", "2"], ["2", "3"], ["3", "5"]]),
        ("sequence", "7\n-1\n0.5...", &[["1", "7"], ["2", "-1"], ["3", "0.5"]]),
        ("sequence", "8; 9; 5;", &[["1", "8"], ["2", "9"], ["3", "5"]]),
        ("output", " Tick\n\n# tock", &[["", " Tick\n\n# tock"]]),
    ] {
        folder.write("list", text);
        folder.golf(&["cases", "list"]).says(2, &[&format!("`--layout {layout}`")]);
        let _ = std::fs::remove_dir_all(folder.0.join("p"));
        folder.golf(&["cases", "list", "--layout", layout, "--out", "p"]).says(0, &["wrote"]);
        let read = folder.cases("p", &[]);
        let read = read.iter().map(|case| [case.input.trim_end(), case.output.trim_end()]);
        assert_eq!(read.collect::<Vec<[&str; 2]>>(), cases);
    }
    for (layout, text, line) in [
        ("blocks", "1\nX\n\n2", 4),
        ("blocks", "n = 1\n#\nLarger ones work too.", 3),
        ("sequence", "1, 2, ..., 9", 1),
        ("sequence", "1,000, 2,000", 1),
        ("sequence", "1 1\n5 8", 1),
        ("sequence", "1, 2\nSee the b-file for more.", 2),
        ("sequence", "x -> 1", 1),
    ] {
        folder.write("list", text);
        folder.golf(&["cases", "list", "--layout", layout]).says(2, &[&format!("line {line}: ")]);
    }
    folder.golf(&["cases", "card", "--layout=blocks"]).says(2, &["is for a list"]);
    folder.golf(&["cases", "list", "--layout=rows"]).says(2, &["blocks, sequence or output"]);
}

/// Asserts what each function's post says, and how its link's output starts.
fn are_posted(file: &str, rows: &[[&str; 5]]) {
    for [layout, list, code, said, printed] in rows {
        let post = golf("submit", layout, list, [file, code]).says(0, &[said, "ato.pxeger"]);
        let output = Link::in_post(&post.stdout).run().answer();
        assert!(output.starts_with(printed), "{code} prints {output}");
    }
}

#[test]
fn a_rust_closure_gives_a_sequence_in_any_of_four_ways_or_a_fixed_text() {
    are_posted(
        "a.closure.rs",
        &[
            ["sequence", SQUARES, "|n:u8|(n+1).pow(2)", "counting from 0", "0 -> 1\n"],
            [
                "sequence",
                "a(0) = 5\na(9) = 14",
                "|n:u8|n+4",
                "counting from 1",
                "1 -> 5\n10 -> 14\n",
            ],
            [
                "sequence",
                "1 -> 1\n3 -> 9",
                "|n:u8|(1..=n).map(|i|i*i)",
                "first n terms",
                "1 -> [1]\n3 -> [1, 4, 9]\n",
            ],
            ["sequence", SQUARES, "|_|(1..).map(|i|i*i)", "unused argument", "[1, 4, 9, 16]\n"],
            ["output", " a\n\nb", r#"|x:u8|" a\n\nb""#, "unused argument", " a\n\nb\n"],
        ],
    );
    let judge = |code: &str| golf("try", "sequence", SQUARES, ["a.closure.rs", code]);
    judge("||(1..4).map(|i|i*i)").says(1, &["3 terms where 4 are needed"]);
    judge("|n:u8|(1..=n).map(move|i|i*n)").says(1, &["first n terms", "item 1 should be 1"]);
    golf("try", "sequence", "1, 0.5, 0.333", ["a.closure.rs", "||(1..).map(|i|1./i as f64)"])
        .says(1, &["`--tolerance 0.001`"]);
    golf("try", "output", "0", ["a.closure.rs", "|n:u8|n"]).says(2, &["one that it ignores"]);
}

#[test]
#[ignore = "needs python3 and node"]
fn a_generator_gives_a_sequence() {
    let generator = "def f(i=0):\n while 1:i+=1;yield i*i";
    are_posted("a.closure.py", &[["sequence", SQUARES, generator, "no input", "[1, 4, 9, 16]\n"]]);
    let generator = "function*f(){for(i=1;;)yield i*i++}";
    are_posted("a.closure.js", &[["sequence", SQUARES, generator, "no input", "[1, 4, 9, 16]\n"]]);
    golf("try", "sequence", "1 4 8 16", ["a.closure.js", generator])
        .says(1, &["item 3 should be 8"]);
}

#[test]
fn a_program_gives_one_term_or_the_whole_output() {
    let judge = |layout: &str, list: &str, code: &str| golf("try", layout, list, ["a.sh", code]);
    judge("sequence", SQUARES, "read n; echo $((++n*n))").says(0, &["4 cases, counting from 0"]);
    judge("sequence", SQUARES, "yes 1").says(1, &["prints for ever is not supported"]);
    judge("blocks", "n = 1\n#\nn = 2\n##", "read n; yes '#' | head -$n | paste -sd '\\0'")
        .says(0, &["only the values"]);
    judge("output", "a -> b\n", "cat; echo 'a -> b'").says(0, &["passed 1 case"]);
}
