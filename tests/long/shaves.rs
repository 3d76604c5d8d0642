//! `make shaves`: runs `golf shave` on plain answers, and compares each result with the same answer
//! golfed mechanically without the tool.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, in_repository};
use std::fs;
use std::path::Path;
use std::time::Instant;

/// The answers to the built-in puzzles. Shave must do at least as well on them as the plain golf.
const BUILT_IN: [&str; 5] = ["card-arrays", "card-helper", "deck-flag", "deck-set", "deck-sort"];

fn main() {
    let folder = Folder::new();
    println!(
        "{:12} {:>8} {:>7} {:>6} {:>5} {:>7}",
        "", "minified", "unaided", "shaved", "ratio", "seconds"
    );
    for name in BUILT_IN {
        let (puzzle, _) = name.split_once('-').unwrap();
        let [plain, unaided] =
            ["", "golfed/"].map(|dir| in_repository(&format!("tests/plain/{dir}{name}.rs")));
        let [unaided, shaved] = measure(&folder, name, puzzle.as_ref(), &plain, &unaided);
        assert!(shaved <= unaided, "longer than without the tool");
    }
    for set in ["tuning", "held-out"] {
        let entries = fs::read_dir(in_repository(&format!("tests/plain/{set}"))).unwrap();
        let mut puzzles: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        puzzles.sort();
        let (mut total_unaided, mut total_shaved) = (0, 0);
        for puzzle in puzzles {
            let name = puzzle.file_name().unwrap().to_str().unwrap();
            let [unaided, shaved] = measure(
                &folder,
                name,
                &puzzle,
                &puzzle.join("reference.rs"),
                &puzzle.join("golfed.rs"),
            );
            (total_unaided, total_shaved) = (total_unaided + unaided, total_shaved + shaved);
        }
        let ratio = total_shaved as f64 / total_unaided as f64;
        println!("{:21} {total_unaided:7} {total_shaved:6} {ratio:5.2}", format!("all of {set}"));
    }
}

/// Prints a row, and returns the sizes of the `unaided` golf and of the shaved `plain` answer.
fn measure(folder: &Folder, name: &str, puzzle: &Path, plain: &Path, unaided: &Path) -> [usize; 2] {
    let [puzzle, plain, unaided] = [puzzle, plain, unaided].map(|path| path.to_str().unwrap());
    let golf = |words: &[&str]| folder.golf(words).says(0, &[]).stdout;
    golf(&["try", puzzle, unaided, "--seed=0"]);
    let (minified, unaided) = (golf(&["minify", plain]).len(), fs::read(unaided).unwrap().len());

    let started = Instant::now();
    let shaved: usize = golf(&["shave", puzzle, plain]).split(' ').next().unwrap().parse().unwrap();
    let (ratio, seconds) = (shaved as f64 / unaided as f64, started.elapsed().as_secs_f64());
    println!("{name:12} {minified:8} {unaided:7} {shaved:6} {ratio:5.2} {seconds:7.1}");
    [unaided, shaved]
}
