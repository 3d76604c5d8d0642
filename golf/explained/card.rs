// # Which Card is it?
//
// Read a position n from 1 to 52 and print "RANK of SUITs". The suit comes from an array. The rank
// is a five-byte window into one string, with its spaces trimmed. Windows may overlap, so
// neighbouring words share a space or a letter, and the 13 ranks fit in 60 bytes.
//
// Why it is right: the input is one line, so the loop runs once, and the line is a number, so
// `parse` succeeds. The rank and the window both depend only on n % 13, and the table below has
// all 13 cases. The suit index is 0, 1, 2, 3 for n in 1-13, 14-26, 27-39, 40-52.
fn main() {
    // Looping over the one line is shorter than asking for it, and drops its line feed.
    for l in std::io::stdin().lines() {
        // `map` runs the closure on the parsed number, which saves a `let` and an `unwrap`.
        // `n @ 0..` is a pattern that matches any number from 0 up. It tells the compiler that n
        // is an integer, and indexing then makes it a `usize`. `n: usize` would be longer.
        l.unwrap().parse().map(|n @ 0..| print!(
            // A real line break is shorter than `\n` or `println!`. Every suit ends in this "s".
            "{} of {}s
",
            // 46 is 2 * 23 and 299 is 13 * 23, so the window starts at (2 * n % 13) * 23 / 5:
            // 13 slots, 4.6 bytes apart, rounded down. In this order of the ranks, each pair of
            // windows that overlaps agrees on the shared byte.
            //
            //   n % 13  start  window      n % 13  start  window
            //      0       0   "  ace"       10      32   "jack "
            //      7       4   "eight"        4      36   " five"
            //      1       9   "two  "       11      41   "queen"
            //      8      13   " nine"        5      46   "six  "
            //      2      18   "three"       12      50   " king"
            //      9      23   "ten  "        6      55   "seven"
            //      3      27   " four"
            "  aceighttwo  ninethreeten  fourjack fivequeensix  kingseven"
                // Slicing twice names the start once, where `[i..i + 5]` needs it twice.
                [n * 46 % 299 / 5..][..5]
                .trim(),
            // n * 3 / 40 equals (n - 1) / 13 here, with no brackets: n * 3 first reaches 40, 80
            // and 120 at n = 14, 27 and 40, and stays under 160.
            ["heart", "diamond", "spade", "club"][n * 3 / 40]
        ));
    }
}
