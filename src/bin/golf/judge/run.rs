//! Runs one process to its end, whatever it does, and leaves none of its group behind.

use super::os::{self, Group};
use crate::cli::{Result, Stop};
use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// How long a quiet process goes without a look at the clock and for Ctrl-C.
const TICK: Duration = Duration::from_millis(5);

/// Asked now and then during a run: is its result no longer wanted?
pub type Unwanted<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Bytes, on stdout and on stderr each.
    pub output: usize,
    pub memory: Option<u64>,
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

/// Kills the group on every way out.
struct Running(Group);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill();
        // It may have left its own group.
        let _ = self.0.leader.kill();
        let _ = self.0.leader.wait();
    }
}

/// The program may read and write in any order, or not at all.
pub fn run(mut command: Command, input: &[u8], limits: Limits, unwanted: Unwanted) -> Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let spawned = Group::spawn(&mut command, limits.memory);
    let mut running = Running(spawned.map_err(Stop::cannot("run", command.get_program()))?);
    let group = &mut running.0;
    if let Some(mut stdin) = group.leader.stdin.take() {
        let input = input.to_vec();
        // Never joined: a process that holds the pipe and does not read must not hold us up.
        let feeder = thread::Builder::new().spawn(move || stdin.write_all(&input));
        feeder.map_err(Stop::cannot("feed", command.get_program()))?;
    }
    let started = Instant::now();
    let (mut stdout, mut stderr): (Vec<u8>, Vec<u8>) = Default::default();
    let mut status: Option<ExitStatus> = None;

    let end = loop {
        if os::interrupted() || unwanted() {
            return Err(Stop::Cancelled);
        }
        let leader = &mut group.leader;
        // Closed pipes mostly mean an exit within microseconds, which is not worth a whole tick.
        let closed = leader.stdout.is_none() && leader.stderr.is_none();
        let patience = if closed || status.is_some() { Duration::ZERO } else { TICK };
        let [has_stdout, has_stderr] = os::readable(leader, patience);
        if has_stdout {
            read_some(&mut leader.stdout, &mut stdout);
        }
        if has_stderr {
            read_some(&mut leader.stderr, &mut stderr);
        }

        if stdout.len().max(stderr.len()) > limits.output {
            break End::Flooded;
        }
        match status {
            // Not the end of file, which a child that outlives the program could hold back.
            Some(status) if !has_stdout && !has_stderr => break End::Exited(status),
            Some(_) => {}
            None => status = leader.try_wait().map_err(Stop::cannot("wait for", leader.id()))?,
        }
        if status.is_some() {
            group.kill();
        } else if started.elapsed() > limits.time {
            break End::OutOfTime;
        } else if closed {
            thread::sleep(Duration::from_micros(100));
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn end_of(script: &str, time: Duration) -> End {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        let more_than_a_pipe_holds = vec![b'x'; 1 << 20];
        let limits = Limits { time, output: 1 << 21, memory: None };
        run(command, &more_than_a_pipe_holds, limits, &|| false).unwrap().end
    }

    #[test]
    fn input_need_not_be_read() {
        let ample = Duration::from_secs(600);
        assert!(matches!(end_of("sleep 600", Duration::from_millis(100)), End::OutOfTime));
        assert!(matches!(end_of("exit 0", ample), End::Exited(status) if status.success()));
        assert!(matches!(end_of("cat", ample), End::Exited(status) if status.success()));
    }
}
