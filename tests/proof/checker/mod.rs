//! Checks the parts of a golfed mah-jong answer, exhaustively. It knows the puzzle's statement,
//! and none of the answer's constants.

mod golf;
mod mask;
mod melds;
mod names;
mod place;
mod walk;

pub use golf::Golf;

/// Prints what was covered, or prints a counterexample and exits 1.
pub fn check(golf: &Golf) {
    for check in [names::check, melds::check, mask::check] {
        match check(golf) {
            Ok(covered) => println!("{covered}"),
            Err(counterexample) => {
                println!("{counterexample}");
                std::process::exit(1);
            }
        }
    }
}
