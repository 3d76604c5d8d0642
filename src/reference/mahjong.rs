//! # Find a mah-jong hand's waits
//!
//! There are 34 kinds of tile, four of each. After a count T, each line names the 13 tiles of a
//! hand. Print its *waits*, the tiles that would make it a win, or `None`. Fourteen tiles win as
//! four melds and a pair, as seven pairs, as thirteen orphans, or as all green.
//!
//! So add each tile in turn, and try the four forms. Only the melds need a search: set a pair
//! aside, and the lowest tile left must be one of three alike or start a run. Take 2 2 3 3 3 4 5
//! in one suit, and add a 6. Without the pair 2 2, the lowest tile makes 3 3 3, which leaves 4 5 6.

/// A kind of tile, as its place in `NAMES`.
pub type Tile = usize;
/// How many of each kind are held.
pub type Counts = [u8; NAMES.len()];
pub type Meld = [Tile; 3];

/// In output order: three suits of nine ranks, then the honours.
#[rustfmt::skip]
pub const NAMES: [&str; 34] = [
    "one Character", "two Character", "three Character", "four Character", "five Character",
    "six Character", "seven Character", "eight Character", "nine Character",
    "one Bamboo", "two Bamboo", "three Bamboo", "four Bamboo", "five Bamboo",
    "six Bamboo", "seven Bamboo", "eight Bamboo", "nine Bamboo",
    "one Dot", "two Dot", "three Dot", "four Dot", "five Dot",
    "six Dot", "seven Dot", "eight Dot", "nine Dot",
    "east Wind", "south Wind", "west Wind", "north Wind",
    "red Dragon", "green Dragon", "white Dragon",
];
pub const TILES: std::ops::Range<Tile> = 0..NAMES.len();
pub const COPIES: u8 = 4;

/// A choice on the two points that the puzzle's statement leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Seven pairs must be of seven kinds, so four alike are not two pairs.
    pub distinct_pairs: bool,
    /// Green tiles win by their colour alone.
    pub all_green: bool,
}

impl Rules {
    /// The statement, read literally.
    pub const PUZZLE: Self = Self { distinct_pairs: false, all_green: true };
    /// Japanese riichi's rules.
    pub const RIICHI: Self = Self { distinct_pairs: true, all_green: false };
}

pub enum Win {
    FourMeldsAndAPair { melds: Vec<Meld>, pair: Tile },
    SevenPairs,
    ThirteenOrphans,
    AllGreen,
}

/// The puzzle's output for a well-formed input.
pub fn solve(input: &str, rules: Rules) -> String {
    let answer = |line: &str| {
        let names: Vec<&str> = waits(hand(line), rules).iter().map(|&tile| NAMES[tile]).collect();
        if names.is_empty() { "None\n".to_owned() } else { names.join(", ") + "\n" }
    };
    input.lines().skip(1).map(answer).collect()
}

pub fn hand(line: &str) -> Counts {
    let names: Vec<&str> = line.split(", ").collect();
    NAMES.map(|kind| names.iter().filter(|&&name| name == kind).count() as u8)
}

pub fn waits(hand: Counts, rules: Rules) -> Vec<Tile> {
    TILES.filter(|&tile| !wins(hand, tile, rules).is_empty()).collect()
}

/// The forms in which `hand` wins with `tile`. There is no fifth copy to draw.
pub fn wins(mut hand: Counts, tile: Tile, rules: Rules) -> Vec<Win> {
    if hand[tile] == COPIES {
        return Vec::new();
    }
    hand[tile] += 1;
    let forms = [
        four_melds_and_a_pair(hand),
        seven_pairs(hand, rules),
        thirteen_orphans(hand),
        all_green(hand, rules),
    ];
    forms.into_iter().flatten().collect()
}

fn four_melds_and_a_pair(hand: Counts) -> Option<Win> {
    TILES.filter(|&pair| hand[pair] >= 2).find_map(|pair| {
        let melds = split_into_melds(without(hand, &[pair, pair])?)?;
        Some(Win::FourMeldsAndAPair { melds, pair })
    })
}

fn seven_pairs(hand: Counts, rules: Rules) -> Option<Win> {
    let is_paired = |&count: &u8| count == 0 || count == 2 || count == 4 && !rules.distinct_pairs;
    hand.iter().all(is_paired).then_some(Win::SevenPairs)
}

/// Every orphan is held, and nothing else, so one of them is held twice.
fn thirteen_orphans(hand: Counts) -> Option<Win> {
    let held = TILES.filter(|&tile| hand[tile] > 0);
    held.eq(TILES.filter(|&tile| is_orphan(tile))).then_some(Win::ThirteenOrphans)
}

fn all_green(hand: Counts, rules: Rules) -> Option<Win> {
    let green = TILES.filter(|&tile| hand[tile] > 0).all(is_green);
    (green && rules.all_green).then_some(Win::AllGreen)
}

fn split_into_melds(tiles: Counts) -> Option<Vec<Meld>> {
    let Some(lowest) = tiles.iter().position(|&count| count > 0) else { return Some(Vec::new()) };
    melds_from(lowest).find_map(|meld| {
        let rest = split_into_melds(without(tiles, &meld)?)?;
        Some([vec![meld], rest].concat())
    })
}

/// What is left of `tiles` once `taken` are gone, if they are all there.
fn without(mut tiles: Counts, taken: &[Tile]) -> Option<Counts> {
    for &tile in taken {
        tiles[tile] = tiles[tile].checked_sub(1)?;
    }
    Some(tiles)
}

/// Three alike, and the run that starts here, if there is room for one in the suit.
pub fn melds_from(tile: Tile) -> impl Iterator<Item = Meld> {
    let run = matches!(rank(tile), Some(1..=7)).then_some([tile, tile + 1, tile + 2]);
    std::iter::once([tile; 3]).chain(run)
}

/// One to nine. Winds and Dragons have none.
pub const fn rank(tile: Tile) -> Option<usize> {
    if tile < 3 * 9 { Some(tile % 9 + 1) } else { None }
}

pub const fn is_orphan(tile: Tile) -> bool {
    matches!(rank(tile), Some(1 | 9) | None)
}

/// The names are bytes here, since a `const fn` cannot compare strings.
#[rustfmt::skip]
pub const fn is_green(tile: Tile) -> bool {
    matches!(NAMES[tile].as_bytes(), b"green Dragon"
        | b"two Bamboo" | b"three Bamboo" | b"four Bamboo" | b"six Bamboo" | b"eight Bamboo")
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("text on standard input");
    print!("{}", solve(&input, Rules::PUZZLE));
}
