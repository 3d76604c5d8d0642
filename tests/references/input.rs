//! Input as people bring it gets the clean input's answer. The rest gets its line and the cause.

use crate::common::{CARD, DECK, Folder, MAHJONG, Rng, run, sample, utf16};
use golf_receipts::mahjong::{Hand, Tile, hands};
use golf_receipts::{card::Card, deck::Deck};
use std::io::{self, Read};

const GATES: &str = "1112345678999m";

fn spellings(clean: &str) -> Vec<Vec<u8>> {
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{FEFF}{clean}"),
        clean.trim_end().to_owned(),
        format!("\n \n{}", clean.replace('\n', "\n\t\n")),
        clean.to_uppercase(),
        clean.to_lowercase(),
        format!("  {}", clean.replace(' ', "   ").replace('\n', " \n ")),
        clean.replace(' ', "\u{A0}"),
        clean.replace(' ', "\t"),
        clean.replace(", ", ","),
        clean.replace(", ", " ; "),
        clean.replace(", ", "，"),
        clean.replace(", ", "\t"),
        clean.replace('\n', " "),
        clean.lines().map(|row| format!("\"{row}\"\r\n")).collect(),
        clean.lines().map(|row| format!("\"{}\",\"\"\n", row.replace(", ", "\",\""))).collect(),
    ];
    let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&texts[0], order));
    texts.map(String::into_bytes).into_iter().chain(wide).collect()
}

#[test]
fn every_spelling_gets_the_published_answer() {
    let [hands, waits] = sample("mahjong-1");
    for (program, [clean, answer]) in [
        (CARD, ["30\n", "five of spades\n"].map(str::to_owned)),
        (DECK, sample("deck-1")),
        (DECK, sample("deck-2")),
        (MAHJONG, [hands.clone(), waits.clone()]),
        (MAHJONG, ["2\n2233345m345p123s\n19m 19s 19p 1234567z\n".to_owned(), waits.clone()]),
        // Without T, and long enough to cross the read buffer's end.
        (MAHJONG, [hands[2..].repeat(1_000), waits.repeat(1_000)]),
    ] {
        for (i, input) in spellings(&clean).into_iter().enumerate() {
            assert!(run(program, &[], input).answer() == answer, "spelling {i} of {clean:.40}");
        }
    }
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let most = out.len().min([1, 3, 500][self.1.below(3)]);
        self.0.read(&mut out[..most])
    }
}

#[test]
fn lines_are_counted_alike_however_the_bytes_arrive() {
    let clean = sample("mahjong-1")[0][2..].repeat(100) + "one Dog\n";
    let crlf = clean.replace('\n', "\r\n");
    for input in [utf16(&crlf, u16::to_le_bytes), clean.replace('\n', "\r").into(), crlf.into()] {
        let last = hands(Trickle(&input, Rng(1))).unwrap().last().unwrap();
        assert!(last.unwrap_err().to_string().starts_with("line 201: unknown tile"));
    }
}

#[test]
fn card_refuses() {
    for (input, message) in [
        ("0\n", r#"line 1: "0" is not a position from 1 to 52"#),
        ("\n53\n", r#"line 2: "53" is not a position"#),
        ("-1", r#""-1" is not"#),
        ("3 0", r#""3 0" is not"#),
        ("99999999999999999999999", "is not a position"),
        ("\x1b[2J", r#""\u{1b}[2J""#),
        ("1\n2\n", r#"line 2: "2" follows the position"#),
        (" \n", "the input is empty"),
    ] {
        assert_eq!(run(CARD, &[], input).says(2, &[message]).stdout, "");
    }
    run(CARD, &[], b"3\xFF\n").says(2, &["line 1", "not UTF-8"]);
}

#[test]
fn deck_refuses() {
    let [deck, _] = sample("deck-1");
    for (input, phrases) in [
        (deck.split_once('\n').unwrap().1.to_owned(), ["line 51", "51 cards"]),
        (deck.clone() + "Ace of Clubs\n", ["line 53", r#""Ace of Clubs" makes 53 cards"#]),
        (
            deck.replace("King of Clubs", "Kng of Club"),
            [r#"line 2: unknown card "Kng of Club""#, r#""King of Clubs""#],
        ),
        (String::new(), ["empty", "52 cards"]),
    ] {
        assert_eq!(run(DECK, &[], input).says(2, &phrases).stdout, "");
    }
}

#[test]
fn mahjong_refuses_after_the_answers_that_are_due() {
    let [hands, _] = sample("mahjong-1");
    let hand = hands.lines().nth(1).unwrap();
    let twelve = hand.rsplit_once(", ").unwrap().0;
    let five = hand.replace("two Character", "three Character");
    for (input, due, phrases) in [
        (
            hands.replace("red Dragon", "red Dargon"),
            1,
            [r#"line 3: unknown tile "red Dargon""#, r#""red Dragon""#],
        ),
        (format!("2\n{hand}\n{twelve}\n"), 1, ["line 3", "has 12 tiles"]),
        (format!("{hand}, one Dot\n"), 0, ["line 1", "has 14 tiles"]),
        (format!("{GATES} 1p\n"), 0, ["line 1", "has 14 tiles"]),
        (format!("3 {hand} {twelve} {hand}, one Dot"), 1, ["line 1", "has 12 tiles"]),
        (format!("{hand}, {hand}"), 0, ["line 1", "has 26 tiles"]),
        (
            format!("{hand}\n{five}\n{hand}\n{hand}\n"),
            1,
            ["line 2", r#"a fifth "three Character""#],
        ),
        (format!("1\n{}", format!("{hand}\n").repeat(5)), 1, [r#"line 3: T is "1""#, "hand 2"]),
        (hands.replacen('2', "3", 1), 2, [r#"line 1: T is "3""#, "after 2 hands"]),
        (format!("{}\n{hand}\n", "9".repeat(30)), 1, ["line 1", "after 1 hand"]),
        ("0\n".to_owned(), 0, ["line 1", "at least 1"]),
        ("123456789m1238z".to_owned(), 0, ["line 1", "not short notation"]),
        (format!("{GATES}\n{}", "x".repeat(1_000)), 1, ["line 2", "xxx\"...;"]),
        (String::new(), 0, ["line 1", "empty"]),
    ] {
        let ran = run(MAHJONG, &[], &input).says(2, &phrases);
        assert_eq!(ran.stdout.lines().count(), due, "{input}");
        assert!(ran.stderr.len() < 250 && ran.stderr.lines().count() == 1, "{}", ran.stderr);
    }
}

#[test]
fn one_title_may_come_before_t_or_52_cards() {
    for title in ["Sample Input", "Example 1", "# Sample input 2:", "\"My deck\",,", "样例输入"]
    {
        for (program, name) in [(DECK, "deck-1"), (DECK, "deck-2"), (MAHJONG, "mahjong-1")] {
            let [input, answer] = sample(name);
            assert_eq!(run(program, &[], format!("{title}\n\n{input}")).answer(), answer);
            run(program, &[], format!("{title}\n{title}\n{input}")).says(2, &["unknown"]);
        }
    }
}

#[test]
fn a_bad_first_line_is_never_taken_for_a_title() {
    let ([deck, _], [hands, _]) = (sample("deck-1"), sample("mahjong-1"));
    let after_first = |text: &str| text.split_once('\n').unwrap().1.to_owned();
    for bad in ["one Dot, two Dot", "red Dargon", "E E S S", "[2222m]", "m123p456", "123m", "🀇🀈"]
    {
        for rest in [&hands, &after_first(&hands)] {
            assert_eq!(run(MAHJONG, &[], format!("{bad}\n{rest}")).says(2, &["line 1"]).stdout, "");
        }
    }
    for bad in ["Kng of Club", "A of Spades", "Ace of Swords", "AS"] {
        run(DECK, &[], format!("{bad}\n{deck}")).says(2, &["line 1: unknown card"]);
    }
    run(DECK, &[], format!("Joker\n{}", after_first(&deck))).says(2, &["line 1: unknown card"]);
    run(MAHJONG, &[], format!("Sample Input\n{GATES}\n")).says(2, &["line 1: unknown tile"]);
}

#[test]
fn only_a_near_name_is_suggested() {
    for (program, typed, near) in [
        (MAHJONG, "tow Dot", "two Dot"),
        (MAHJONG, "nine Bamboos", "nine Bamboo"),
        (DECK, "Quen of Heart", "Queen of Hearts"),
    ] {
        run(program, &[], typed).says(2, &[&format!("the nearest is {near:?}")]);
    }
    for typed in ["E E", "[2222m]", "m123p456s789z1122", "🀇🀈🀉", "ten Dot", "1 Dot", "1m2"]
    {
        let ran = run(MAHJONG, &[], format!("1\n{typed}"));
        assert!(!ran.says(2, &["east Wind", "123m456p"]).stderr.contains("nearest"), "{typed}");
    }
    for typed in ["A of Spades", "J of Clubs", "11 of Hearts", "1 of Hearts", "Two of Spades"] {
        let ran = run(DECK, &[], typed).says(2, &["Ace, 2 to 10, Jack"]);
        assert!(!ran.stderr.contains("nearest"), "{typed}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_longest_line_fits_in_32_mb() {
    for (program, word, code) in [
        (MAHJONG, "1112345678999m ", 0),
        (MAHJONG, "1m ", 2),
        (MAHJONG, "1m,", 2),
        (MAHJONG, "1m", 2),
        (MAHJONG, "a ", 2),
        (DECK, "a ", 2),
        (CARD, "1 ", 2),
    ] {
        let line = word.repeat((1 << 20) / word.len());
        run("sh", &["-c", r#"ulimit -v 32768 && exec "$0""#, program], line).says(code, &[]);
    }
}

#[test]
fn an_endless_line_is_refused() {
    let endless = || io::repeat(b'1');
    let errors = [Card::read(endless()).err(), Deck::read(endless()).err(), hands(endless()).err()];
    for error in errors {
        assert!(error.unwrap().to_string().ends_with("is longer than 1 MiB"));
    }
}

#[test]
fn an_unreadable_file_is_named() {
    let folder = Folder::new();
    for program in [DECK, MAHJONG] {
        run(program, &["no such.txt"], "").says(2, &["cannot read \"no such.txt\""]);
        run(program, &[folder.0.to_str().unwrap()], "").says(2, &["golf test", "directory"]);
    }
}

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let at = rng.below(bytes.len() + 1);
    let end = bytes.len().min(at + rng.below(20));
    let new: Vec<u8> = match rng.below(4) {
        0 => Vec::new(),
        1 => bytes[at..end].repeat(2),
        2 => vec![rng.below(256) as u8],
        _ => vec![b"0159mspz,; \r\n"[rng.below(13)]],
    };
    bytes.splice(at..if new.len() == 1 { end.min(at + 1) } else { end }, new);
}

#[test]
fn mutated_input_never_panics_and_what_is_read_prints_back() {
    let [hands_in, deck] = ["mahjong-1", "deck-1"].map(|name| sample(name)[0].clone());
    let clean = ["30\n", &deck, &hands_in[2..].repeat(3), "2233345m345p123s\n"];
    let seeds: Vec<Vec<u8>> =
        clean.iter().flat_map(|&text| [spellings(text), vec![text.into(); 5]].concat()).collect();
    let (mut rng, mut accepted): (Rng, usize) = (Rng(7), 0);
    for _ in 0..10_000 {
        let mut bytes = seeds[rng.below(seeds.len())].clone();
        (0..=rng.below(3)).for_each(|_| mutate(&mut bytes, &mut rng));
        let _ = (Card::read(&bytes[..]), Deck::read(&bytes[..]).map(|deck| deck.explain()));
        let read =
            |bytes: &[u8]| -> Vec<Hand> { hands(bytes).into_iter().flatten().flatten().collect() };
        for hand in read(&bytes) {
            assert_eq!(
                [format!("{hand}").parse(), format!("{hand:#}").parse()],
                [Ok(hand), Ok(hand)]
            );
            accepted += 1;
        }
        // Upper case is never taken by the exact reader, so this holds that to the forgiving one.
        if bytes.is_ascii() {
            assert_eq!(read(&bytes), read(&bytes.to_ascii_uppercase()));
        }
    }
    assert!(accepted > 1_000, "only {accepted} hands got through");
}

#[test]
fn any_hand_prints_and_parses_back() {
    let mut rng = Rng(3);
    let deal = || Hand::new(std::array::from_fn(|_| Tile::ALL[rng.below(34)]));
    let dealt: Vec<Hand> = std::iter::repeat_with(deal).flatten().take(2_000).collect();
    let text: String = dealt.iter().map(|hand| format!("{hand}\n{hand:#}\n")).collect();
    let read: Vec<Hand> = hands(text.as_bytes()).unwrap().map(Result::unwrap).collect();
    assert!(read.chunks(2).eq(dealt.iter().map(|&hand| [hand; 2])));
}
