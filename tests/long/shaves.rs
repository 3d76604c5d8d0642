//! `make shaves`: `golf shave` on each plain answer, against the same answer golfed mechanically
//! without the tool.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, in_repository, read};
use std::time::Instant;

fn main() {
    let folder = Folder::new();
    println!(
        "{:16} {:>8} {:>7} {:>7} {:>7}",
        "plain answer", "minified", "unaided", "shaved", "seconds"
    );
    for name in ["card-arrays", "card-helper", "deck-flag", "deck-set", "deck-sort"] {
        let (puzzle, _) = name.split_once('-').unwrap();
        let [plain, unaided] =
            ["", "golfed/"].map(|within| format!("tests/plain/{within}{name}.rs"));
        let golf = |words: &[&str], file: &str| {
            let path = in_repository(file);
            folder.golf(&[words, &[path.to_str().unwrap()]].concat()).says(0, &[]).stdout
        };
        golf(&["try", puzzle], &unaided);
        let (minified, unaided) = (golf(&["minify"], &plain).len(), read(&unaided).len());

        let started = Instant::now();
        let shaved: usize =
            golf(&["shave", puzzle], &plain).split(' ').next().unwrap().parse().unwrap();
        println!("{name:16} {minified:8} {unaided:7} {shaved:7} {:7}", started.elapsed().as_secs());
        assert!(shaved * 100 <= unaided * 105, "more than 5% longer than without the tool");
    }
}
