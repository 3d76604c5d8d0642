//! How typed and saved text is read, once, for all three puzzles.
//!
//! Bytes become [`Lines`], and a line becomes [`Word`]s. Encodings, line ends, blank lines,
//! spacing, separators and letter case are all settled here, so the puzzles see only words.

mod buffer;
mod utf16;

use crate::error::{InputError, quote};
use buffer::Buffer;
use std::io::{Cursor, Read};
use utf16::Utf16;

const MAX_LINE_BYTES: usize = 1 << 20;
const SEPARATORS: [char; 3] = [',', ';', '，'];

/// The lines of a stream, which end in LF, CRLF or CR. Only one is held at a time.
pub(crate) struct Lines<'a> {
    buffer: Buffer<'a>,
    number: usize,
    after_cr: bool,
    ended: bool,
}

/// A line with at least one word.
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
}

/// Text between spaces or separators.
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub after_separator: bool,
}

impl<'a> Lines<'a> {
    /// Reads UTF-8, or UTF-16 when its byte order mark comes first.
    pub fn new(mut input: impl Read + 'a) -> Result<Self, InputError> {
        let mut start: Vec<u8> = Vec::new();
        input.by_ref().take(2).read_to_end(&mut start).map_err(InputError::unreadable)?;
        let utf8: Box<dyn Read> = match start[..] {
            [0xFF, 0xFE] => Box::new(Utf16::new(input, u16::from_le_bytes)),
            [0xFE, 0xFF] => Box::new(Utf16::new(input, u16::from_be_bytes)),
            [_, _] => Box::new(Cursor::new(start).chain(input)),
            _ => Box::new(Cursor::new(start)),
        };
        Ok(Self { buffer: Buffer::new(utf8), number: 0, after_cr: false, ended: false })
    }

    /// The next line that is not blank.
    pub fn next(&mut self) -> Result<Option<Line>, InputError> {
        while !self.ended {
            self.number += 1;
            let text = String::from_utf8(self.read_to_line_end()?).map_err(|error| {
                let text = quote(&String::from_utf8_lossy(error.as_bytes()));
                InputError::at(self.number, format!("{text} is not UTF-8; save the file as UTF-8"))
            })?;
            let line = Line { number: self.number, text };
            if line.words().next().is_some() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// A short cut: takes the next line if `parse` knows the bytes at hand, up to a line end.
    /// It returns their value and length. `None` takes nothing.
    #[inline]
    pub fn next_exact<T>(&mut self, parse: impl Fn(&[u8]) -> Option<(T, usize)>) -> Option<T> {
        let bytes = self.buffer.unread();
        let start = usize::from(self.after_cr && bytes.first() == Some(&b'\n'));
        let (value, length) = parse(&bytes[start..])?;
        let end = *bytes.get(start + length).filter(|byte| is_line_end(byte))?;
        self.buffer.consume(start + length + 1);
        self.after_cr = end == b'\r';
        self.number += 1;
        Some(value)
    }

    fn read_to_line_end(&mut self) -> Result<Vec<u8>, InputError> {
        let mut line: Vec<u8> = Vec::new();
        loop {
            let bytes = self.buffer.fill().map_err(InputError::unreadable)?;
            if std::mem::take(&mut self.after_cr) && bytes.first() == Some(&b'\n') {
                self.buffer.consume(1);
                continue;
            }
            let length = bytes.iter().position(is_line_end).unwrap_or(bytes.len());
            let end = bytes.get(length).copied();
            line.extend_from_slice(&bytes[..length]);
            if line.len() > MAX_LINE_BYTES {
                let text = quote(&String::from_utf8_lossy(&line));
                return Err(InputError::at(self.number, format!("{text} is longer than 1 MiB")));
            }
            self.ended = bytes.is_empty();
            self.after_cr = end == Some(b'\r');
            self.buffer.consume(length + usize::from(end.is_some()));
            if self.ended || end.is_some() {
                return Ok(line);
            }
        }
    }
}

impl Line {
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.text.split(SEPARATORS).enumerate().flat_map(|(field, text)| {
            let words = text.split(is_space).filter(|word| !word.is_empty()).enumerate();
            words.map(move |(i, text)| Word { text, after_separator: field > 0 && i == 0 })
        })
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> InputError {
        InputError::at(self.number, cause)
    }
}

impl Word<'_> {
    /// Whether this is `name`, in any letter case.
    pub fn is(&self, name: &str) -> bool {
        self.text.eq_ignore_ascii_case(name)
    }
}

/// The words as one text, for a message.
pub(crate) fn phrase(words: &[Word]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<&str>>().join(" ")
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// White space, and the two marks without width: the byte order mark and the zero-width space.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')
}
