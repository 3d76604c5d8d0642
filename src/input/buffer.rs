//! A read buffer that starts on a page boundary.
//!
//! `BufReader`'s starts 16 bytes past one. On some AMD processors that makes the kernel's copy
//! into it three times as slow, which would be a third of `mahjong`'s time.

use std::io::{self, Read};
use std::ops::Range;

const PAGE: usize = 1 << 12;
const CAPACITY: usize = 1 << 18;

pub(super) struct Buffer<'a> {
    input: Box<dyn Read + 'a>,
    bytes: Vec<u8>,
    unread: Range<usize>,
}

impl<'a> Buffer<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { input, bytes: vec![0; PAGE + CAPACITY], unread: 0..0 }
    }

    /// The bytes at hand, without reading any.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.unread.clone()]
    }

    /// The bytes at hand, reading more if there are none. Empty at the end of the input.
    pub fn fill(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            let start = self.bytes.as_ptr().addr().wrapping_neg() % PAGE;
            match self.input.read(&mut self.bytes[start..][..CAPACITY]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return self.fill(),
                read => self.unread = start..start + read?,
            }
        }
        Ok(self.unread())
    }

    #[inline]
    pub fn consume(&mut self, length: usize) {
        self.unread.start += length;
    }
}
