//! A `BufReader` whose buffer starts on a page boundary.
//!
//! The standard one starts 16 bytes past a boundary. On AMD processors the kernel copies into such
//! a buffer more slowly, which costs `mahjong` from a tenth to a third of its speed.

use std::io::{self, Read};
use std::ops::Range;

const CAPACITY: usize = 1 << 18;

#[repr(align(4096))]
struct PageAligned([u8; CAPACITY]);

pub(super) struct Buffer<'a> {
    input: Box<dyn Read + 'a>,
    bytes: Box<PageAligned>,
    unread: Range<usize>,
}

impl<'a> Buffer<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self { input, bytes: Box::new(PageAligned([0; CAPACITY])), unread: 0..0 }
    }

    /// The buffered bytes, without reading any.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.bytes.0[self.unread.clone()]
    }

    /// The buffered bytes, after reading more if there are none. Empty at the end of the input.
    pub fn fill(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            match self.input.read(&mut self.bytes.0) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return self.fill(),
                length => self.unread = 0..length?,
            }
        }
        Ok(self.unread())
    }

    #[inline]
    pub fn consume(&mut self, length: usize) {
        self.unread.start += length;
    }
}
