//! Checks the parts of a golfed mah-jong answer, exhaustively. It knows the puzzle's statement,
//! and none of the answer's constants.

mod forms;
mod golf;
mod names;
mod place;
mod verdicts;
mod walk;

pub use golf::{Charge, Golf};

/// Prints what was covered, or prints a counterexample and exits 1. On stderr it lists hands on
/// which the real file is to be run.
pub fn check(golf: &Golf) {
    for hand in names::full_hands(&place::real_names()) {
        print_hand(&hand);
    }
    for check in [names::check, verdicts::check] {
        match check(golf) {
            Ok(covered) => println!("{covered}"),
            Err(counterexample) => {
                println!("{counterexample}");
                std::process::exit(1);
            }
        }
    }
}

fn print_hand(names: &[&str]) {
    eprintln!("{}", names.join(", "));
}
