//! # Mah-jong
//!
//! For each hand, try each of the 34 tiles as the fourteenth. One pass over the tile counts runs
//! 34 greedy meld tests, one for each place of the pair, and builds a bit mask that decides the
//! other three forms. Needs `-O`, so that arithmetic wraps.
fn main() {
    for l in std::io::stdin().lines().skip(1) {
        // The name of tile i: a trimmed five-byte window, then the suit.
        let n = |i| [
            "one  two  threefour five six  seveneightnine eastsouthwest northred  greenwhite"
                [i % 9 * 5 + i / 27 * 44..][..5].trim(),
            ["Character", "Bamboo", "Dot", "Wind", "Dragon"][i / 9 + i / 31]
        ].join(" ");
        // "None" sorts after the empty string and before every name.
        print!("{}
", "None".max(&Vec::from_iter((0..34).map(n).filter(|t| {
            let [mut m, mut s @ ..] = [0; 35];
            for i in 0..34 {
                // One more than the copies of tile i.
                let c = format!("{l:?}{t}").split(&n(i)).count();
                // Test i takes its pair here. Each test holds the tiles owed to open runs.
                s[i] += 2;
                s = s.map(|s| s / 23 + (c % 6 - 1 - s % 23) * 24 % 72 << i / 26 * 2 - i % 9 / 8 * i);
                // Bit 0: an odd count. Bit 1: a pair. Bit 2: five copies. Bit i + 3: tile i.
                m |= 5 % c | 1 % c << i + 3
            }
            // Seven pairs, thirteen orphans or all green; else four melds and a pair.
            m % 2 * m % 136905234443 & !34360451075 < 1 || s.contains(&0)
        })).join(", ")))
    }
}
