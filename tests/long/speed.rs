//! `make bench`: each figure is a ratio to a plain tool that is timed in the same run. An
//! argument, as in `cargo bench --bench speed shave`, chooses the rows that hold it.

#[path = "../common/mod.rs"]
mod common;

use common::{Folder, GOLF, MAHJONG, Rng, melds, read, tile_names};
use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

const HANDS: usize = 1_000_000;
const ROUNDS: usize = 11;

fn main() {
    let folder = Folder::new();
    println!("{:46} {:>9} {:>9} {:>6}", format!("best of {ROUNDS}"), "ours", "baseline", "ratio");

    folder.write("sample", read("tests/samples/mahjong-1.in"));
    let random = hands(|rng| (0..13).map(|_| rng.below(34)).collect());
    folder.write("random", &random);
    folder.write("lower case", random.to_lowercase());
    let parsed = golf_receipts::mahjong::hands(random.as_bytes()).unwrap();
    let short: String = parsed.map(|hand| format!("{:#}\n", hand.unwrap())).collect();
    folder.write("short notation", short);
    let melds = melds();
    folder.write(
        "ready",
        hands(|rng| {
            let pair = rng.below(34);
            (0..4).flat_map(|_| melds[rng.below(melds.len())]).chain([pair; 2]).collect()
        }),
    );
    let reading = |file: &str, program: &str, arguments: &[&str]| {
        let mut command = folder.command(program, arguments);
        command.stdin(File::open(folder.0.join(file)).unwrap());
        command
    };
    for file in ["random", "ready", "sample"] {
        let title = format!("mahjong, {file} hands / wc -l");
        compare(&title, 0, || reading(file, MAHJONG, &[]), || reading(file, "wc", &["-l"]));
    }
    for file in ["lower case", "short notation"] {
        let title = format!("mahjong, {file} / exact spelling");
        compare(&title, 0, || reading(file, MAHJONG, &[]), || reading("random", MAHJONG, &[]));
    }

    let against_rustc = |verb: &str, title: &str, puzzle: &str, code: i32| {
        let judge = || folder.command(GOLF, &[verb, puzzle, "a.rs"]);
        let rustc = || folder.command("rustc", &["--edition=2024", "-O", "a.rs"]);
        compare(&format!("golf {verb} {puzzle}, {title} / rustc -O"), code, judge, rustc);
    };
    folder.write("a.rs", read("golf/card.rs"));
    against_rustc("try", "passing", "card", 0);
    for (puzzle, word) in [("card", "heart"), ("deck", "YES"), ("mahjong", "Bamboo")] {
        let source = read(&format!("golf/{puzzle}.rs"));
        folder.write("a.rs", source.replace(word, &"x".repeat(word.len())));
        against_rustc("try", "failing a sample", puzzle, 1);
    }
    closures(&folder);
    tiny_cases(&folder);
    for lines in [10_000, 100_000] {
        folder.write(&format!("{lines}.rs"), "let a = |x| |y| x;\n".repeat(lines));
    }
    let minify = |file: &str| folder.command(GOLF, &["minify", file]);
    compare("golf minify, 10 times the lines", 0, || minify("100000.rs"), || minify("10000.rs"));
    for name in ["card-arrays", "deck-set"] {
        folder.write("a.rs", read(&format!("tests/plain/{name}.rs")));
        against_rustc("shave", name, &name[..4], 0);
    }
    folder.write("sign.txt", "5 -> positive\n-3 -> negative\n");
    folder.write("a.rs", read("tests/plain/sign.rs"));
    against_rustc("shave", "12 lines", "sign.txt", 0);
    let guessing = || folder.command(GOLF, &["shave", "sign.txt", "a.rs", "--guess"]);
    let rustc = || folder.command("rustc", &["--edition=2024", "-O", "a.rs"]);
    compare("golf shave sign.txt --guess / rustc -O", 0, guessing, rustc);
}

/// The bare compiles are of the closure in a `main` that calls it on all cases, and on one.
fn closures(folder: &Folder) {
    let closure = "|v:&[i32]|v.iter().sum::<i32>()";
    folder.write("sum.closure.rs", closure);
    for calls in [50, 1] {
        let call = |n: usize| format!("println!(\"{{}}\",f(&[{n},1,2]));");
        let body: String = (0..calls).map(call).collect();
        folder.write(&format!("calls{calls}.rs"), format!("fn main(){{let f={closure};{body}}}"));
    }
    for cases in [50, 5_000, 50_000] {
        let list: String = (0..cases).map(|n| format!("[{n}, 1, 2] -> {}\n", n + 3)).collect();
        folder.write(&format!("{cases}.txt"), list);
    }
    let judge = |list: &str| folder.command(GOLF, &["try", list, "sum.closure.rs"]);
    for file in ["calls50.rs", "calls1.rs"] {
        let rustc = || folder.command("rustc", &["--edition=2024", "-O", file]);
        compare(&format!("golf try, a closure, 50 cases / {file}"), 0, || judge("50.txt"), rustc);
    }
    for (tool, file, code, print) in [
        ("python3", "sum.closure.py", "lambda v:sum(v)", "print"),
        ("node", "sum.closure.js", "v=>v.reduce((a,b)=>a+b)", "console.log"),
    ] {
        folder.write(file, code);
        let calls: String = (0..50).map(|n| format!("{print}(f([{n},1,2]))\n")).collect();
        folder.write("script", format!("f={code}\n{calls}"));
        let judge = |list: &str| folder.command(GOLF, &["try", list, file]);
        let script = || folder.command(tool, &["script"]);
        compare(&format!("golf try, {file}, 50 cases / a script"), 0, || judge("50.txt"), script);
        compare(
            &format!("golf try, {file}, 50,000 / 5,000"),
            0,
            || judge("50000.txt"),
            || judge("5000.txt"),
        );
    }
    compare(
        "golf try, sum.closure.rs, 50,000 / 5,000",
        0,
        || judge("50000.txt"),
        || judge("5000.txt"),
    );
}

/// The loop only runs the program on each input. It compares nothing.
fn tiny_cases(folder: &Folder) {
    for number in 0..3_000 {
        for extension in ["in", "out"] {
            folder.write(&format!("tiny/{number}.{extension}"), format!("{number}\n"));
        }
    }
    let judge = || folder.command(GOLF, &["try", "tiny", "--", "cat"]);
    let shell = || folder.command("sh", &["-c", "for file in tiny/*.in; do cat <$file; done"]);
    compare("golf try, 3,000 tiny cases / a shell loop", 0, judge, shell);
}

/// Input of shuffled hands. `deal` gives 13 tiles or more, and is asked again after a fifth copy.
fn hands(deal: impl Fn(&mut Rng) -> Vec<usize>) -> String {
    let (names, mut rng) = (tile_names(), Rng(1));
    let lines = std::iter::repeat_with(|| {
        let mut tiles = deal(&mut rng);
        let legal =
            tiles.iter().all(|tile| tiles.iter().filter(|&other| other == tile).count() <= 4);
        let drawn = (0..13).map(|_| names[tiles.swap_remove(rng.below(tiles.len()))].as_str());
        legal.then(|| drawn.collect::<Vec<&str>>().join(", ") + "\n")
    });
    format!("{HANDS}\n{}", lines.flatten().take(HANDS).collect::<String>())
}

/// Times the two in turn, so that both meet the same load. Ours must exit with `code`.
fn compare(title: &str, code: i32, ours: impl Fn() -> Command, baseline: impl Fn() -> Command) {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && !title.contains(&word)) {
        return;
    }
    let mut best = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        for (best, (mut command, code)) in best.iter_mut().zip([(ours(), code), (baseline(), 0)]) {
            let started = Instant::now();
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            *best = best.min(started.elapsed().as_secs_f64() * 1e3);
            assert_eq!(status.code(), Some(code), "{command:?}");
        }
    }
    println!("{title:46} {:6.1} ms {:6.1} ms {:6.2}", best[0], best[1], best[0] / best[1]);
}
