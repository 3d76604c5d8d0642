// # Deck Distribution
//
// Put the 52 lines in a set, which drops repeats, and print YES if all 52 remain.
//
// Why it is right: there are 52 cards, each has one spelling, and each line names one of them. So
// every card is there exactly when the 52 lines all differ. The set compares whole lines, so no
// deck can fool it.
fn main() {
    print!(
        // A real line break is shorter than `\n` or `println!`.
        "{}
",
        // Indexing an array is shorter than `if` and `else`.
        ["NO", "YES"][
            // `from_iter` is shorter than `collect` with a type. `HashSet::from_iter` would not
            // compile without `::<_>`, because nothing says which hasher it uses.
            std::collections::BTreeSet::from_iter(
                // Each line comes as a `Result`; `flatten` takes the text out of it.
                std::io::stdin().lines().flatten()
            )
            // The set holds 1 to 52 lines, so this is 1 for a full deck and 0 for any other.
            .len() / 52
        ]
    )
}
