//! Runs one process to its end, whatever it does, and leaves none of its group behind.

use super::os::{self, Exit, Group, launcher};
use crate::cli::{Result, Stop};
use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// How long a quiet process goes without a look at the clock and for Ctrl-C.
const TICK: Duration = Duration::from_millis(5);

/// A longer gap between two looks means that the judge was stopped, as by Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(100);
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// Asked now and then during a run: is its result no longer wanted?
pub type Unwanted<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Bytes, on stdout and on stderr each.
    pub output: usize,
    /// Resident bytes. Address space that is only reserved, as threads do, costs nothing.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    /// With the limit that it passed.
    OutOfTime(Duration),
    OutOfMemory(u64),
    Flooded,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
    pub peak: Option<u64>,
}

/// Kills the group on every way out.
struct Running {
    group: Group,
    exit: Option<Exit>,
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.exit.is_none() {
            self.group.kill();
            // It may have left its own group.
            let _ = self.group.leader.kill();
            let _ = self.group.leader.wait();
        }
    }
}

/// As [`run`], but `peak` is the program's own, and is held to the limit.
pub fn run_measured(
    command: Command,
    input: &[u8],
    limits: Limits,
    unwanted: Unwanted,
) -> Result<Run> {
    let mut run = match launcher::wrap(&command) {
        None => run(command, input, limits, unwanted)?,
        Some(launcher) => {
            let mut run = run(launcher, input, limits, unwanted)?;
            if let Some(exit) = launcher::unwrap(&mut run.stderr) {
                let exit = exit.map_err(Stop::cannot("run", command.get_program()))?;
                run.peak = exit.peak;
                if let End::Exited(status) = &mut run.end {
                    *status = exit.status;
                }
            } else {
                run.peak = None;
            }
            run
        }
    };
    if let Some(limit) = limits.memory.filter(|&limit| run.peak > Some(limit)) {
        run.end = End::OutOfMemory(limit);
    }
    Ok(run)
}

/// The program may read and write in any order, or not at all.
pub fn run(command: Command, input: &[u8], limits: Limits, unwanted: Unwanted) -> Result<Run> {
    let mut running = start(command, input)?;
    let Running { group, exit } = &mut running;
    let (mut stdout, mut stderr): (Vec<u8>, Vec<u8>) = Default::default();
    let (mut time, mut last_look) = (Duration::ZERO, Instant::now());
    let mut next_memory_check = MEMORY_CHECK_INTERVAL;

    let end = loop {
        if os::interrupted() || unwanted() {
            return Err(Stop::Cancelled);
        }
        let leader = &mut group.leader;
        // Closed pipes mostly mean an exit within microseconds, which is not worth a whole tick.
        let closed = leader.stdout.is_none() && leader.stderr.is_none();
        let patience = if closed || exit.is_some() { Duration::ZERO } else { TICK };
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
        match exit {
            // Not the end of file, which a child that outlives the program could hold back.
            Some(exit) if !has_stdout && !has_stderr => break End::Exited(exit.status),
            Some(_) => continue,
            None => {
                *exit = group.try_wait().map_err(Stop::cannot("wait for", group.leader.id()))?
            }
        }

        let now = Instant::now();
        time += (now - std::mem::replace(&mut last_look, now)).min(LONGEST_GAP);
        if exit.is_some() {
            group.kill();
        } else if time > limits.time {
            break End::OutOfTime(limits.time);
        } else if let Some(limit) = limits.memory.filter(|_| time > next_memory_check) {
            if os::resident(group.leader.id()) > limit {
                break End::OutOfMemory(limit);
            }
            next_memory_check = time + MEMORY_CHECK_INTERVAL;
        } else if closed {
            thread::sleep(Duration::from_micros(100));
        }
    };
    Ok(Run { end, stdout, stderr, time, peak: exit.and_then(|exit| exit.peak) })
}

fn start(mut command: Command, input: &[u8]) -> Result<Running> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let group = Group::spawn(&mut command).map_err(Stop::cannot("run", command.get_program()))?;
    let mut running = Running { group, exit: None };
    if let Some(mut stdin) = running.group.leader.stdin.take() {
        let input = input.to_vec();
        // Never joined: a process that holds the pipe and does not read must not hold us up.
        let feeder = thread::Builder::new().spawn(move || stdin.write_all(&input));
        feeder.map_err(Stop::cannot("feed", command.get_program()))?;
    }
    Ok(running)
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
        assert!(matches!(end_of("sleep 600", Duration::from_millis(100)), End::OutOfTime(_)));
        assert!(matches!(end_of("exit 0", ample), End::Exited(status) if status.success()));
        assert!(matches!(end_of("cat", ample), End::Exited(status) if status.success()));
    }
}
