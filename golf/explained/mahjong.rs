//! # Mah-jong
//!
//! For each hand, try every tile as the fourteenth and go once through the tile counts.
//!
//! - Four melds and a pair: once the pair is set aside, the melds are forced. Take the lowest tile,
//!   pay the runs already begun, make a triplet if three are left, and begin a run with each copy
//!   that remains. One such test runs for each place of the pair, side by side in the array `s`.
//! - Seven pairs, thirteen orphans and all green are read from one bit mask, `m`.
//!
//! Tile `i` has rank word `i % 16` and suit word `i / 16`:
//!
//! | `i`   | 7 to 15    | 23 to 31 | 39 to 47 | 51 to 54 | 64 to 66 |
//! |-------|------------|----------|----------|----------|----------|
//! | tiles | Characters | Bamboos  | Dots     | Winds    | Dragons  |
//!
//! The numbers in between name tiles that do not exist, such as "red Bamboo". These fakes are tried
//! too, and never win. Arithmetic is on 64 bits and must wrap, so compile with `-O`. A shift then
//! takes its amount modulo 64.
//!
//! ## Why it is right
//!
//! The verdict depends only on the count of each tile. The hand is legal, so only the tile being
//! tried can be a fake or a fifth copy. `tests/golf_proof.rs` lifts the expressions out of the
//! golfed file, and checks these three claims on every such count of 14 tiles.
//!
//! Names: the real ones come in output order, and the search counts each name exactly. No name lies
//! inside another, or across the join of two.
//!
//! Melds: a test ends below `!0` if the tiles are its pair and four melds, and at `!0` if they
//! are no pair and four melds at all. Three equal runs are also three triplets, so no win is lost
//! by taking triplets first.
//!
//! The mask: if `m` is even, so is every count, and that is seven pairs. If `m` is odd, it passes
//! when `m = k * 470286161322 + g` and `g` has no bit outside 14995. With `k = 0` that is all
//! green. With `k > 0`, the only such value that 14 tiles can give is the mask of thirteen orphans.

fn main() {
    // The first line, T, is not needed. Each `l` stays wrapped in its `Result`.
    for l in std::io::stdin().lines().skip(1) {
        // The name of tile `i`. Each rank word is padded to five bytes.
        let n = |i| [
            "red  greenwhiteeast southwest northone  two  threefour five six  seveneightnine "
                [i % 16 * 5..][..5].trim(),
            ["Character", "Bamboo", "Dot", "Wind", "Dragon"][i / 16]
        ].join(" ");

        // A real line break is a byte shorter than `\n`. "None" sorts after the empty string and
        // before any lower-case word, so `max` picks it only when there is no wait.
        print!("{}
", "None".max(&Vec::from_iter((7..67).map(n).filter(|t| {
            let mut m = 0;

            // The 70 meld tests start at 0. The three empty places after the last tile let every
            // failed test settle at `!0`.
            (7..70).fold([0; 70], |mut s, i| {
                // The text reads `Ok("one Dot, ...")` and then the tried tile, so nothing need be
                // unwrapped. `c` counts the pieces between matches: one more than the copies.
                let c = format!("{l:?}{t}").split(&n(i)).count();

                // A test holds 1792 for each run begun one tile ago and 28 for each begun two
                // tiles ago, at most two of each. Both weights are 1 modulo 9, so `s % 9` is the
                // copies owed here. Test `i` also owes its pair; neither weight uses that bit.
                s[i] |= 2;

                // For 0 to 5 copies, `5 % c` is 0, 1, 2, 1, 0, 5: bit 0 marks an odd count, bit 1 a
                // pair and bit 2 a fifth copy. `1 % c` is 1 if the tile is there at all. The shift
                // gives each tile and each fake a bit of its own, never bit 0 or 1. One Character
                // shares bit 2, which does no harm: it is not green, and five alike leave too few
                // tiles for the orphans.
                m |= 5 % c | 1 % c << (i ^ 12) - 9;

                s.map(|s|
                    // Age the runs: 1792 becomes 28, and the rest drops out.
                    s / 64
                    // The copies left after paying, minus 3. `c % 6` counts five copies as -1.
                    | (c % 6 - 4 - s % 9)
                    // `!2` is 2^64 - 3. So 0, 1, 2, 3 or 4 copies left give 0, 1, 2, 0 or 1 new
                    // runs, while a shortage stays negative and fills the test with one bits.
                    // `!0 % 9` is 6, more than any tile can pay, so `!0` stays `!0`.
                    % !2
                    // `i % 16 / 7` is 1 just for the ranks one to seven, where a run may begin, and
                    // 7 << 8 is 1792. Elsewhere a run weighs 7 or 7 << 16, which fails the test.
                    * 7 << i % 16 / 7 * 8
                )
            })
            // Arrays compare item by item, so this asks whether any test is below `!0`. The
            // compiler works out the length, `_`, since Rust 1.89.
            < [!0; _]
                // Seven pairs: `m % 2 * m` is 0.
                // All green: 14995 is bits 0 and 1 and the green tiles' bits, 4, 7, 9, 11 to 13.
                // Thirteen orphans: the mask is 307229954326922303, whose remainder, 2177, has only
                // bits of 14995.
                || m % 2 * m % 470286161322 & !14995 < 1
        })).join(", ")))
    }
}
