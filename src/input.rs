//! Reads numbered lines. Encodings, line ends and blank lines are handled here, for all puzzles.

mod buffer;

use crate::error::{InputError, quote};
use crate::words::Words;
use buffer::Buffer;
use std::io::{self, Cursor, Read};

const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_UTF16_BYTES: u64 = 256 << 20;

/// A stream whose lines end in LF, CRLF or CR. Only one line is held at a time.
pub struct Input<'a> {
    buffer: Buffer<'a>,
    line: String,
    line_number: usize,
    after_cr: bool,
    ended: bool,
}

impl<'a> Input<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, InputError> {
        let buffer = Buffer::new(as_utf8(input).map_err(InputError::unreadable)?);
        Ok(Self { buffer, line: String::new(), line_number: 0, after_cr: false, ended: false })
    }

    /// Moves to the next line that has a word, and says whether there was one.
    pub fn advance(&mut self) -> Result<bool, InputError> {
        while !self.ended {
            self.line_number += 1;
            let mut bytes = std::mem::take(&mut self.line).into_bytes();
            bytes.clear();
            self.read_line(&mut bytes)?;
            self.line = String::from_utf8(bytes).map_err(|error| {
                let text = quote(&String::from_utf8_lossy(error.as_bytes()));
                self.error(format!("{text} is not UTF-8; save the file as UTF-8"))
            })?;
            if !self.words().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    pub fn line_number(&self) -> usize {
        self.line_number
    }

    #[inline]
    pub fn words(&self) -> Words<'_> {
        Words::of(&self.line)
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> InputError {
        InputError::at(self.line_number, cause)
    }

    /// A fast path: consumes the next line if it is in the buffer and `parse` accepts all of it.
    /// `parse` returns a value and the number of bytes that it used.
    #[inline]
    pub fn take_exact<T>(&mut self, parse: impl Fn(&[u8]) -> Option<(T, usize)>) -> Option<T> {
        let bytes = self.buffer.unread();
        let start = usize::from(self.after_cr && bytes.first() == Some(&b'\n'));
        let (value, length) = parse(&bytes[start..])?;
        let end = *bytes.get(start + length).filter(|byte| is_line_end(byte))?;
        self.buffer.consume(start + length + 1);
        self.after_cr = end == b'\r';
        self.line_number += 1;
        Some(value)
    }

    fn read_line(&mut self, line: &mut Vec<u8>) -> Result<(), InputError> {
        loop {
            let bytes = self.buffer.fill().map_err(InputError::unreadable)?;
            if std::mem::take(&mut self.after_cr) && bytes.first() == Some(&b'\n') {
                self.buffer.consume(1);
                continue;
            }
            let length = line_length(bytes);
            let end = bytes.get(length).copied();
            line.extend_from_slice(&bytes[..length]);
            self.ended = bytes.is_empty();
            self.after_cr = end == Some(b'\r');
            self.buffer.consume(length + usize::from(end.is_some()));
            if line.len() > MAX_LINE_BYTES {
                let text = quote(&String::from_utf8_lossy(line));
                return Err(self.error(format!("{text} is longer than 1 MiB")));
            }
            if self.ended || end.is_some() {
                return Ok(());
            }
        }
    }
}

/// UTF-8 streams through. UTF-16, known by its byte order mark, is converted whole.
pub fn as_utf8<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut bytes: Vec<u8> = Vec::new();
    input.by_ref().take(2).read_to_end(&mut bytes)?;
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        [_, _] => return Ok(Box::new(Cursor::new(bytes).chain(input))),
        // The input has ended, and a terminal would wait if asked again.
        _ => return Ok(Box::new(Cursor::new(bytes))),
    };
    if input.take(MAX_UTF16_BYTES).read_to_end(&mut bytes)? as u64 == MAX_UTF16_BYTES {
        return Err(io::Error::other("too large; the limit is 256 MB for UTF-16"));
    }
    let units: Vec<u16> = bytes.chunks(2).map(|two| two.try_into().map_or(0xFFFD, unit)).collect();
    Ok(Box::new(Cursor::new(String::from_utf16_lossy(&units))))
}

/// The number of bytes before the first line end. It skips blocks of 16 that have none, which the
/// compiler tests in one step.
fn line_length(bytes: &[u8]) -> usize {
    let has_end = |block: &[u8; 16]| block.iter().fold(false, |any, byte| any | is_line_end(byte));
    let (blocks, _) = bytes.as_chunks();
    let skipped = blocks.iter().take_while(|block| !has_end(block)).count() * 16;
    skipped + bytes[skipped..].iter().take_while(|byte| !is_line_end(byte)).count()
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
