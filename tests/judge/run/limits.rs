//! The limits on time and memory.

use crate::common::{Folder, Ran};

#[test]
fn the_time_limit_grows_with_each_thousand_hands() {
    let folder = Folder::new();
    folder.write("hands", "1112345678999m\n".repeat(2_001));
    let words = ["try", "mahjong", "--input=hands", "--timeout=0.2", "--", "sh", "-c"];
    let hangs_on_all = r#"read t; [ $t = 2001 ] && exec sleep 600; exit 1"#;
    folder.golf(&[&words[..], &[hangs_on_all]].concat()).says(1, &["still running after 600ms"]);
}

#[test]
fn peak_memory_is_the_answers_own_even_beside_a_large_suite() {
    let folder = Folder::new();
    let peak = |ran: &Ran| -> f64 {
        ran.stdout.split_once("peak memory ").unwrap().1.trim_end_matches(" MB\n").parse().unwrap()
    };
    // The judge holds these 40 MB while the answers run.
    folder.write("big/a.in", "x".repeat(40 << 20));
    folder.write("big/a.out", "\n");
    let small = folder.golf(&["try", "big", "--memory", "20", "--", "echo"]);
    assert!(peak(&small.says(0, &["slowest case "])) < 20.0);

    folder.write("a.rs", "fn main(){std::hint::black_box(vec![1u8;60<<20]);println!()}");
    assert!((60.0..200.0).contains(&peak(&folder.golf(&["try", "big", "a.rs"]).says(0, &[]))));
    folder
        .golf(&["try", "big", "a.rs", "--memory=50"])
        .says(1, &["too much memory", "over 50.0 MB"]);
    folder
        .golf(&["try", "big", "--", "no-such-program"])
        .says(2, &["cannot run \"no-such-program\""]);
    folder.golf(&["try", "big", "--", "sh", "-c", "echo; exit 3"]).says(1, &["exit status: 3"]);
}
