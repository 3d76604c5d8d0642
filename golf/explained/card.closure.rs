// # Which Card is it? (as a function)
//
// One expression, used as `let f: fn(usize) -> String = ...;`. It counts from 0: f(0) is
// "two of hearts" and f(51) is "ace of clubs". The rank is a five-byte window into one string, the
// suit comes from an array, and `join` puts " of " between them.
//
// Why it is right: each suit is a block of 13 cards, so for n from 0 to 51 the rank is number
// n % 13 and the suit is number n / 13. Both lists below are in the puzzle's order.

// The function's type gives n its type.
|n| [
    // Each rank is padded to five bytes, so rank number k starts at byte 5 * k. The padding and
    // the slicing cost less than an array's quotes and commas.
    "two  threefour five six  seveneightnine ten  jack queenking ace  "
        // Slicing twice names the start once, where `[i..i + 5]` needs it twice.
        [n % 13 * 5..][..5]
        .trim(),
    ["hearts", "diamonds", "spades", "clubs"][n / 13]
]
// `join` returns a `String`. It is shorter than `format!("{} of {}s", ...)`, even though each suit
// must now spell its own "s".
.join(" of ")
