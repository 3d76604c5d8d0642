//! The command line. A command takes out the options that it knows; any that are left are errors.

use super::error::{Error, Result};
use super::streams::warn;
use std::{ffi::OsString, str::FromStr};

#[derive(Default)]
pub struct Arguments {
    words: Vec<OsString>,
    after_dashes: Option<Vec<OsString>>,
}

impl Arguments {
    pub fn from_env() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().skip(1).collect();
        let dashes = words.iter().position(|word| word == "--");
        let after_dashes = dashes.map(|at| words.drain(at..).skip(1).collect());
        Self { words, after_dashes }
    }

    pub fn first_word(&mut self) -> Option<OsString> {
        (!self.words.is_empty()).then(|| self.words.remove(0))
    }

    /// Takes the first word that is no option. Options with values must have been taken before.
    pub fn first_operand(&mut self) -> Option<OsString> {
        self.words.extract_if(.., |word| !is_option(word)).next()
    }

    /// The first option that no one has taken.
    pub fn first_option(&self) -> Option<OsString> {
        self.words.iter().find(|word| is_option(word)).cloned()
    }

    /// The words after `--`, if that was given.
    pub fn take_words_after_dashes(&mut self) -> Option<Vec<OsString>> {
        self.after_dashes.take()
    }

    /// Whether `name` was given. Giving it twice is a warning, not an error.
    pub fn flag(&mut self, name: &str) -> bool {
        let times = self.words.extract_if(.., |word| word == name).count();
        if times > 1 {
            warn(&format!("{name} is given twice; once is enough"));
        }
        times > 0
    }

    /// The value of `--name VALUE` or `--name=VALUE`.
    pub fn value(&mut self, name: &str) -> Result<Option<OsString>> {
        let value = self.first_value(name)?;
        if self.first_value(name).is_ok_and(|again| again.is_none()) {
            return Ok(value);
        }
        Err(Error::usage(format!("{name} is given twice")))
    }

    /// The option's value, which must parse and be `valid`; `expected` says what that means.
    pub fn parsed<T: FromStr>(
        &mut self,
        name: &str,
        expected: &str,
        valid: fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        match value.to_str().and_then(|text| text.parse().ok()).filter(valid) {
            None => Err(Error::usage(format!("{name} takes {expected}, not {value:?}"))),
            parsed => Ok(parsed),
        }
    }

    /// The arguments that remain after all options were taken. More than `most` is an error.
    pub fn operands(self, most: usize) -> Result<std::vec::IntoIter<OsString>> {
        if let Some(option) = self.first_option() {
            return Err(Error::usage(format!("unknown option {option:?}")));
        }
        let dashes = self.after_dashes.map(|_| OsString::from("--"));
        match self.words.get(most).or(dashes.as_ref()) {
            Some(word) => Err(Error::usage(format!("unexpected argument {word:?}"))),
            None => Ok(self.words.into_iter()),
        }
    }

    fn first_value(&mut self, name: &str) -> Result<Option<OsString>> {
        let joined = |word: &OsString| -> Option<OsString> {
            Some(word.to_str()?.strip_prefix(name)?.strip_prefix('=')?.into())
        };
        let names_it = |word: &OsString| word == name || joined(word).is_some();
        let Some(at) = self.words.iter().position(names_it) else { return Ok(None) };
        match joined(&self.words.remove(at)) {
            Some(value) => Ok(Some(value)),
            None if at < self.words.len() => Ok(Some(self.words.remove(at))),
            None => Err(Error::usage(format!("{name} needs a value"))),
        }
    }
}

fn is_option(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', next, ..] if !next.is_ascii_digit())
}
