//! What one process is given, and must print.

/// The class of a puzzle's published examples.
pub const SAMPLE: &str = "sample";

/// The inputs of some classes, each with the name of its class.
pub type Inputs = Vec<(&'static str, String)>;

#[derive(Clone)]
pub struct Case {
    pub class: &'static str,
    /// The stem of its files from `golf cases`. A shrunk case has none.
    pub name: String,
    pub input: String,
    pub expected: String,
    pub items: usize,
}
