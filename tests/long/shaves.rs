//! `make shaves`: runs `golf shave` on plain answers, by default and with `--guess`, and compares
//! each result with the same answer golfed without the tool. An argument chooses the sets whose
//! names hold it.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, in_repository};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

/// The answers to the built-in puzzles. Shave must do at least as well on them as the plain golf.
const BUILT_IN: [&str; 5] = ["card-arrays", "card-helper", "deck-flag", "deck-set", "deck-sort"];
/// Each set, with the most that its results may total by default and with `--guess`, in percent of
/// the golfs by rote.
const SETS: [(&str, [usize; 2]); 6] = [
    ("closures-tuning", [112, 106]),
    ("closures-held-out", [122, 114]),
    ("contest-tuning", [204, 142]),
    ("contest-held-out", [184, 140]),
    ("tuning", [160, 125]),
    ("held-out", [140, 120]),
];
/// Of the bytes that its golf by rote saves, each result must save this percentage.
const LEAST_SAVING: [usize; 2] = [33, 45];

fn main() {
    let folder = Folder::new();
    let is_chosen = |set: &str| std::env::args().nth(1).is_none_or(|word| set.contains(&word));
    println!(
        "{:26} {:>8} {:>7} {:>7} {:>5} {:>7} {:>5} {:>7}",
        "", "minified", "by rote", "default", "ratio", "--guess", "ratio", "seconds"
    );
    for name in BUILT_IN.into_iter().filter(|_| is_chosen("built-in")) {
        let (puzzle, _) = name.split_once('-').unwrap();
        let files =
            ["", "golfed/"].map(|dir| in_repository(&format!("tests/plain/{dir}{name}.rs")));
        let [_, by_rote, shaved, _] = measure(&folder, name, puzzle.as_ref(), files);
        assert!(shaved <= by_rote, "longer than without the tool");
    }
    for (set, ceilings) in SETS.into_iter().filter(|(set, _)| is_chosen(set)) {
        let entries = fs::read_dir(in_repository(&format!("tests/plain/{set}"))).unwrap();
        let mut puzzles: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        puzzles.sort();
        let names = match set.starts_with("closures") {
            true => ["plain.closure.rs", "golfed.closure.rs"],
            false => ["reference.rs", "golfed.rs"],
        };
        let mut totals = [0; 4];
        for puzzle in puzzles {
            let name = puzzle.file_name().unwrap().to_str().unwrap();
            let sizes = measure(&folder, name, &puzzle, names.map(|name| puzzle.join(name)));
            totals = std::array::from_fn(|column| totals[column] + sizes[column]);
        }
        println!("{}\n", row(&format!("all of {set}"), totals));
        let [_, by_rote, shaved @ ..] = totals;
        for (size, percent) in shaved.into_iter().zip(ceilings) {
            assert!(size * 100 <= by_rote * percent, "over {percent}% of the size by rote");
        }
    }
}

/// Prints a row, and checks and returns its sizes. The seconds are those of the last run.
fn measure(
    folder: &Folder,
    name: &str,
    puzzle: &Path,
    [plain, by_rote]: [PathBuf; 2],
) -> [usize; 4] {
    let [puzzle, plain, by_rote] = [puzzle, &plain, &by_rote].map(|path| path.to_str().unwrap());
    let golf = |words: &[&str]| folder.golf(words).says(0, &[]).stdout;
    golf(&["try", puzzle, by_rote, "--seed=0"]);
    let shave = |flags: &[&str]| -> String {
        let report = golf(&[&["shave", puzzle, plain], flags].concat());
        let (size, rest) = report.split_once(" bytes\n").unwrap();
        rest[..size.parse().unwrap()].to_owned()
    };
    // The default result must also pass cases that shave has not seen.
    let by_default = shave(&[]);
    let file = if plain.ends_with(".closure.rs") { "shaved.closure.rs" } else { "shaved.rs" };
    folder.write(file, &by_default);
    golf(&["try", puzzle, file, "--seed=777"]);
    let started = Instant::now();
    let sizes = [
        golf(&["minify", plain]).len(),
        fs::read(by_rote).unwrap().len(),
        by_default.len(),
        shave(&["--guess"]).len(),
    ];
    println!("{} {:7.1}", row(name, sizes), started.elapsed().as_secs_f64());
    let [minified, by_rote, shaved @ ..] = sizes;
    for (size, percent) in shaved.into_iter().zip(LEAST_SAVING) {
        let most = minified - (minified - by_rote) * percent / 100;
        assert!(size <= most, "{name} has {size} bytes, and may have {most}");
    }
    sizes
}

fn row(name: &str, [minified, by_rote, by_default, guessed]: [usize; 4]) -> String {
    let shaved = |size: usize| format!("{size:7} {:5.2}", size as f64 / by_rote as f64);
    format!("{name:26} {minified:8} {by_rote:7} {} {}", shaved(by_default), shaved(guessed))
}
