//! How a program is given its input and held to its output.

use crate::answer::Form;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Call {
    pub form: Form,
    pub argv: bool,
    pub lenient: bool,
    /// Whether positions are counted from 0.
    pub from_zero: bool,
}

impl Call {
    /// Whether the answer may count from 0 or from 1, where the puzzle has positions.
    pub fn may_choose_base(self) -> bool {
        self.lenient || self.form != Form::Program
    }
}
