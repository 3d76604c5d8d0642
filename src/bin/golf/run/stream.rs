//! What a process writes on stdout or stderr, cut into the calls that a harness makes.

use crate::answer::END_OF_CALL;
use std::collections::VecDeque;
use std::io::Read;

#[derive(Default)]
pub struct Stream {
    /// What has been read and not yet taken.
    pub bytes: VecDeque<u8>,
    /// How many of those are known to start no mark.
    searched: usize,
}

impl Stream {
    /// Reads once from `pipe`, and closes it at the end of its output.
    pub fn read_some(&mut self, pipe: &mut Option<impl Read>) {
        let mut chunk = [0; 1 << 16];
        match pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
            Some(Ok(length @ 1..)) => self.bytes.extend(&chunk[..length]),
            _ => *pipe = None,
        }
    }

    /// Whether a call has ended.
    pub fn has_call(&mut self) -> bool {
        while self.searched + END_OF_CALL.len() <= self.bytes.len() {
            if self.is_at_mark() {
                return true;
            }
            self.searched += 1;
        }
        false
    }

    /// The bytes of the call that [`Self::has_call`] found, or else all.
    pub fn take(&mut self) -> Vec<u8> {
        if !self.is_at_mark() {
            return std::mem::take(self).bytes.into();
        }
        let call = self.bytes.drain(..std::mem::take(&mut self.searched)).collect();
        self.bytes.drain(..END_OF_CALL.len());
        call
    }

    fn is_at_mark(&self) -> bool {
        self.bytes.range(self.searched..).take(END_OF_CALL.len()).eq(END_OF_CALL)
    }
}
