//! Runs one process to its end, whatever it does, and leaves none of its group behind.

use super::sys;
use crate::{Result, Stop};
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// A pipe that is ready takes this much without blocking.
const PIPE_BUF: usize = 4096;
/// How long a quiet process goes without a look at the clock and for Ctrl-C.
const TICK_MILLISECONDS: i32 = 5;

/// Asked now and then during a run: is its result no longer wanted?
pub type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Bytes, on stdout and on stderr each.
    pub output: usize,
    pub memory: Option<std::ffi::c_ulong>,
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// A child that is killed, with its group, on every way out.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        sys::kill_group(self.0.id());
        // It may have left its own group.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// One thread serves all three pipes, so a program may read and write in any order, or not at all.
pub fn run(
    mut command: Command,
    mut input: &[u8],
    limits: Limits,
    cancelled: Cancelled,
) -> Result<Run> {
    sys::confine(&mut command, limits.memory);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group(command.spawn().map_err(Stop::cannot("run", command.get_program()))?);
    let child = &mut group.0;
    let started = Instant::now();
    let (mut stdout, mut stderr): (Vec<u8>, Vec<u8>) = Default::default();
    let mut status: Option<ExitStatus> = None;

    let end = loop {
        if sys::signalled() || cancelled() {
            return Err(Stop::Cancelled);
        }
        if input.is_empty() {
            child.stdin = None;
        }
        // Closed pipes mostly mean an exit within microseconds, which is not worth a whole tick.
        let closed = child.stdout.is_none() && child.stderr.is_none();
        let wait = if closed || status.is_some() { 0 } else { TICK_MILLISECONDS };
        let pipes = [
            (child.stdin.as_ref().map(AsRawFd::as_raw_fd), sys::WRITABLE),
            (child.stdout.as_ref().map(AsRawFd::as_raw_fd), sys::READABLE),
            (child.stderr.as_ref().map(AsRawFd::as_raw_fd), sys::READABLE),
        ];
        let [wants_input, has_stdout, has_stderr] = sys::ready(pipes, wait);
        if wants_input && let Some(pipe) = &mut child.stdin {
            // A program that closes its input has had all it wants.
            let written = pipe.write(&input[..input.len().min(PIPE_BUF)]);
            input = &input[written.unwrap_or(input.len())..];
        }
        if has_stdout {
            read_some(&mut child.stdout, &mut stdout);
        }
        if has_stderr {
            read_some(&mut child.stderr, &mut stderr);
        }

        if stdout.len().max(stderr.len()) > limits.output {
            break End::Flooded;
        }
        match status {
            // Not the end of file, which a child that outlives the program could hold back.
            Some(status) if !has_stdout && !has_stderr => break End::Exited(status),
            Some(_) => {}
            None => status = child.try_wait().map_err(Stop::cannot("wait for", child.id()))?,
        }
        if status.is_some() {
            sys::kill_group(child.id());
        } else if started.elapsed() > limits.time {
            break End::OutOfTime;
        } else if closed && !wants_input {
            std::thread::sleep(Duration::from_micros(100));
        }
    };
    Ok(Run { end, stdout, stderr })
}

fn read_some(pipe: &mut Option<impl Read>, into: &mut Vec<u8>) {
    let mut chunk = [0; 1 << 16];
    match pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
        Some(Ok(length @ 1..)) => into.extend_from_slice(&chunk[..length]),
        _ => *pipe = None,
    }
}
