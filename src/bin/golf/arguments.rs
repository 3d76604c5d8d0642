//! The command line. Each command takes out the options it knows; any that are left are errors.

use crate::{Result, Stop};
use std::{ffi::OsString, str::FromStr};

pub struct Arguments {
    words: Vec<OsString>,
    /// What follows `--`, which is none of our business.
    pub command: Option<Vec<OsString>>,
}

impl Arguments {
    pub fn from_env() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().skip(1).collect();
        let dashes = words.iter().position(|word| word == "--");
        let command = dashes.map(|at| words.drain(at..).skip(1).collect());
        Self { words, command }
    }

    pub fn subcommand(&mut self) -> Option<OsString> {
        (!self.words.is_empty()).then(|| self.words.remove(0))
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.words.extract_if(.., |word| word == name).count() > 0
    }

    /// The value of `--name VALUE` or `--name=VALUE`.
    pub fn value(&mut self, name: &str) -> Result<Option<OsString>> {
        let joined = |word: &OsString| -> Option<OsString> {
            Some(word.to_str()?.strip_prefix(name)?.strip_prefix('=')?.into())
        };
        match self.words.iter().position(|word| word == name || joined(word).is_some()) {
            None => Ok(None),
            Some(at) => match joined(&self.words.remove(at)) {
                None if at < self.words.len() => Ok(Some(self.words.remove(at))),
                None => Err(Stop::usage(format!("{name} needs a value"))),
                value => Ok(value),
            },
        }
    }

    /// The option's value, which must parse and be `valid`; `expected` says what that means.
    pub fn parsed<T: FromStr>(
        &mut self,
        name: &str,
        expected: &str,
        valid: fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        let parsed = value.to_str().and_then(|text| text.parse().ok()).filter(valid);
        parsed.map(Some).ok_or(Stop::usage(format!("{name} takes {expected}, not {value:?}")))
    }

    /// What is left once the options are out: no more than `most` plain words.
    pub fn operands(self, most: usize) -> Result<std::vec::IntoIter<OsString>> {
        let dashes = self.command.map(|_| OsString::from("--"));
        let option = self.words.iter().find(|word| word.as_encoded_bytes().starts_with(b"-"));
        match option.or(self.words.get(most)).or(dashes.as_ref()) {
            Some(word) => Err(Stop::usage(format!("unexpected argument {word:?}"))),
            None => Ok(self.words.into_iter()),
        }
    }
}
