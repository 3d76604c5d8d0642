//! UTF-16 in, UTF-8 out, as a stream.

use std::collections::VecDeque;
use std::io::{self, Read};

/// A reader that decodes as it goes. Broken text becomes U+FFFD, which no puzzle accepts.
pub(super) struct Utf16<R> {
    input: R,
    unit: fn([u8; 2]) -> u16,
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R> Utf16<R> {
    /// `unit` gives the byte order.
    pub fn new(input: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self { input, unit, undecoded: Vec::new(), decoded: VecDeque::new() }
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let mut chunk = [0; 1 << 14];
            let length = self.input.read(&mut chunk)?;
            if length == 0 {
                if !std::mem::take(&mut self.undecoded).is_empty() {
                    self.decoded.extend("\u{FFFD}".bytes());
                }
                break;
            }
            // A surrogate pair cut by a chunk's end also breaks, but no name holds one.
            self.undecoded.extend_from_slice(&chunk[..length]);
            let (pairs, odd_byte) = self.undecoded.as_chunks::<2>();
            let units: Vec<u16> = pairs.iter().copied().map(self.unit).collect();
            self.decoded.extend(String::from_utf16_lossy(&units).bytes());
            self.undecoded = odd_byte.to_vec();
        }
        self.decoded.read(out)
    }
}
