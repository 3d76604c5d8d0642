//! # Mah-jong
//!
//! For each hand, try every tile as the fourteenth and go once through the tile counts.
//!
//! Once the pair is set aside, the melds are forced. Take the lowest tile, pay the copies that are
//! owed, make a triplet if three are left, and begin a run with each copy that remains. A shortage
//! fails the test.
//!
//! 73 such tests run side by side in the array `s`. They differ only in what else they owe, and
//! that is enough for all four winning forms:
//!
//! | Test    | Form             | Owes                                                     |
//! |---------|------------------|----------------------------------------------------------|
//! | 7 to 72 | Melds and a pair | Two copies of the tile with its own number               |
//! | 2       | Seven pairs      | All the copies if they are even, and too many if odd     |
//! | 3       | All green        | All the copies of a green tile, and too many of another  |
//! | 1       | Thirteen orphans | One or two copies of each orphan                         |
//! | 0, 4, 5 | None             | The same at the other places, which no hand can pay      |
//! | 6       | None             | Nothing, so it fails: 14 tiles are not melds alone       |
//!
//! Tile `i` has rank word `i % 16` and suit word `i / 16`:
//!
//! | `i`   | 7 to 15    | 23 to 31 | 39 to 47 | 49, 50, 52, 54 | 64, 67, 69 |
//! |-------|------------|----------|----------|----------------|------------|
//! | tiles | Characters | Bamboos  | Dots     | Winds          | Dragons    |
//!
//! The numbers in between name tiles that do not exist, such as "red Bamboo". These fakes are tried
//! too, and never win. Arithmetic is on 64 bits and must wrap, so compile with `-O`. A shift then
//! takes its amount modulo 64.
//!
//! ## Why it is right
//!
//! The verdict depends only on the count of each tile. The hand is legal, so only the tile being
//! tried can be a fake or a fifth copy. `tests/golf_proof.rs` lifts the expressions out of the
//! golfed file, and checks these three claims on every such count of 14 tiles. It then runs the
//! golfed file itself on a sample of those counts.
//!
//! 1. The real names come in output order, and the search counts each name exactly. No name lies
//!    inside another, or across the join of two.
//! 2. Every test ends at `!0` if the tiles do not win.
//! 3. If they win, the test for their form, or for their pair, ends below `!0`. Three equal runs
//!    are also three triplets, so no win is lost by taking triplets first.

fn main() {
    // The first line, T, is not needed. Each `l` stays wrapped in its `Result`.
    for l in std::io::stdin().lines().skip(1) {
        // The name of tile `i`. Each rank word is padded to five bytes. Winds and Dragons take
        // turns, so that no three real honours stand in a row.
        let n = |i| [
            "red  east southgreenwest whitenorthone  two  threefour five six  seveneightnine "
                [i % 16 * 5..][..5].trim(),
            ["Character", "Bamboo", "Dot", "Wind", "Dragon"][i / 16]
        ].join(" ");

        // A real line break is a byte shorter than `\n`. "None" sorts after the empty string and
        // before any lower-case word, so `max` picks it only when there is no wait.
        print!("{}
", "None".max(&Vec::from_iter((7..70).map(n).filter(|t|
            // The tests start at 0. The three empty places after the last tile let every test that
            // failed at a tile settle at `!0`.
            (7..73).fold([0; 73], |mut s, i| {
                // The text reads `Ok("one Dot, ...")` and then the tried tile, so nothing need be
                // unwrapped. `c` counts the pieces between matches: one more than the copies.
                let c = format!("{l:?}{t}").split(&n(i)).count();

                // A test holds 64 for each run begun one tile ago and 1 for each begun two tiles
                // ago, at most two of each. Both weights are 1 modulo 9, so `s % 9` is the copies
                // owed here. Test `i` also owes its pair: 20 is 2 modulo 9, in bits of its own.
                s[i] |= 20;

                // Seven pairs. For 0 to 4 copies, `c ^ 1` is 0, 3, 2, 5, 4.
                s[2] |= c ^ 1;

                // All green. The shift, found by a search, is 0 modulo 64 at the six green tiles.
                // Elsewhere it turns any copy into a debt that no hand can pay.
                s[3] |= c - 1 << i * 3 - 9445736 % i;

                // Thirteen orphans. The index, found by a search, is 1 at those tiles. For 0, 1
                // and 2 copies, `7 << c` is 5, 1 and 2 modulo 9. A fourteenth tile that is no orphan
                // makes no meld alone. The index is also 1 at the empty place 71, which fails the
                // test again. But a new failure takes three steps to reach `!0`, and only two are
                // left, so the range must end exactly at 73.
                s[834728577768 / i & 5] |= 7 << c;

                s.map(|s|
                    // Age the runs: 64 becomes 1, and the rest drops out.
                    s / 64
                    // The copies left after paying, minus 3. `c % 6` counts five copies as -1.
                    | (c % 6 - 4 - s % 9)
                    // `!2` is 2^64 - 3. So 0, 1, 2, 3 or 4 copies left give 0, 1, 2, 0 or 1 new
                    // runs, while a shortage stays negative and fills the test with one bits.
                    // `!0 % 9` is 6, more than any tile can pay, so `!0` stays `!0`.
                    % !2
                    // A new run weighs 64 just at the ranks one to seven. At an eight or nine it
                    // weighs 128, and a fake comes to owe two copies. Under an honour's rank word
                    // it weighs 32, which owes five. Two of those do pass for one run, but that is
                    // a meld of four tiles which needs the one fake, and then 14 cannot be made.
                    << i % 16 / 7 + 5
                )
            })
            // Arrays compare item by item, so this asks whether any test is below `!0`. The
            // compiler works out the length, `_`, since Rust 1.89.
            < [!0; _]
        )).join(", ")))
    }
}
