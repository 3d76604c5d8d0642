//! Runs one process under limits, collects its output, and kills whatever it leaves running.

use super::os::{self, Exit, ProcessGroup, launcher};
use super::stream::Stream;
use crate::cli::{Error, Result};
use std::ffi::OsString;
use std::fs::File;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The bytes in one MB, as contests count them.
pub const MB: u64 = 1 << 20;

/// Every program gets this as `LC_ALL`, so that no verdict depends on the user's locale.
pub const LOCALE: &str = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };

/// How often a silent process is checked for a timeout or Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
const MEMORY_CHECK_INTERVAL: Duration = Duration::from_millis(20);
/// A longer gap between two checks means that the judge was suspended, and is not counted.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// Called repeatedly during a run. If it returns true, the run ends in [`Error::Cancelled`].
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);
pub const NEVER_CANCEL: Cancel = &|| false;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Bytes, on stdout and on stderr each.
    pub output: usize,
    /// Resident bytes. Address space that is only reserved, as for threads, is not counted.
    pub memory: Option<u64>,
    /// Whether the peak memory is measured. If not, only a process that stays too large is stopped.
    pub measures_memory: bool,
}

impl Limits {
    /// Limits on time and output alone.
    pub const fn of(time: Duration, output: usize) -> Self {
        Self { time, output, memory: None, measures_memory: false }
    }
}

/// How a process ended: by itself, or because it exceeded the limit that is given.
#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    Timeout(Duration),
    MemoryLimit(u64),
    OutputLimit,
}

/// What one run of a process produced.
#[derive(Clone)]
pub struct Output {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
    /// The most resident bytes, on systems that report it.
    pub peak_memory: Option<u64>,
    /// Whether that may be what the process inherited from the judge, and its own peak lower.
    pub is_peak_a_bound: bool,
}

impl Output {
    /// Whether the process exited with status 0.
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Whether the process ended by itself, with an error status or of a signal.
    pub fn crashed(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if !status.success())
    }

    /// `None` if the process exceeded a limit or died of a signal.
    pub fn exit_code(&self) -> Option<i32> {
        if let Ending::Exited(status) = self.ending { status.code() } else { None }
    }

    pub fn had_segmentation_fault(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if os::is_segmentation_fault(status))
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::Timeout(_))
    }
}

/// The command that has these words, of which there must be at least one.
pub fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env("LC_ALL", LOCALE);
    command
}

/// Takes what a harness wrote during one call, and returns the limits for its next call.
pub type AfterCall<'a> = &'a mut dyn FnMut(Output) -> Result<Limits>;

/// Runs `command` until it exits or exceeds a limit. If it is a harness, `after_call` gets the output
/// of each call that ends, and only what is left is returned.
pub fn run(
    command: Command,
    stdin: Option<File>,
    limits: Limits,
    cancel: Cancel,
    after_call: Option<AfterCall>,
) -> Result<Output> {
    if !limits.measures_memory {
        return Ok(Output {
            peak_memory: None,
            ..supervise(command, stdin, limits, cancel, after_call)?
        });
    }
    // A launcher doubles the time of a short run, so a small error in the peak is accepted.
    let inherited = os::inherited_bytes();
    let needs_launcher = inherited > limits.memory.map_or(u64::MAX, |limit| limit / 2).min(16 * MB);
    let mut output = match needs_launcher.then(|| launcher::wrap(&command)).flatten() {
        None => {
            let output = supervise(command, stdin, limits, cancel, after_call)?;
            let is_peak_a_bound =
                inherited > MB && output.peak_memory < Some(inherited.saturating_add(MB));
            Output { is_peak_a_bound, ..output }
        }
        Some(launcher) => {
            let mut output = supervise(launcher, stdin, limits, cancel, after_call)?;
            let report = launcher::take_report(&mut output.stderr).transpose();
            let exit = report.map_err(Error::cannot("run", command.get_program()))?;
            output.peak_memory = exit.and_then(|exit| exit.peak_memory);
            if let (Ending::Exited(_), Some(exit)) = (output.ending, exit) {
                output.ending = Ending::Exited(exit.status);
            }
            output
        }
    };
    if let (Some(peak), Some(limit)) = (output.peak_memory, limits.memory)
        && peak > limit
    {
        output.ending = Ending::MemoryLimit(limit);
    }
    Ok(output)
}

/// Starts the process, and reads its output and checks its limits until it ends.
fn supervise(
    command: Command,
    stdin: Option<File>,
    mut limits: Limits,
    cancel: Cancel,
    mut after_call: Option<AfterCall>,
) -> Result<Output> {
    let mut process = Process::spawn(command, stdin)?;
    let mut time = Duration::ZERO;
    let mut last_check = Instant::now();
    let mut last_memory_check = last_check;

    let ending = loop {
        if os::interrupted() || cancel() {
            return Err(Error::Cancelled);
        }
        let had_output = process.read_output();
        while let Some(after_call) = &mut after_call
            && process.stdout.has_call()
            && process.stderr.has_call()
        {
            let output = process.take_output(Ending::Exited(ExitStatus::default()), time);
            limits = Limits { memory: limits.memory, ..after_call(output)? };
            (time, last_check) = (Duration::ZERO, Instant::now());
        }
        if process.stdout.bytes.len().max(process.stderr.bytes.len()) > limits.output {
            break Ending::OutputLimit;
        }
        match process.exit {
            // It does not wait for the pipes to close, since a leftover child may hold them open.
            Some(exit) if !had_output => break Ending::Exited(exit.status),
            Some(_) => continue,
            None => process.check_for_exit()?,
        }

        time += last_check.elapsed().min(LONGEST_GAP);
        last_check = Instant::now();
        if process.exit.is_some() {
            continue;
        }
        if time > limits.time {
            break Ending::Timeout(limits.time);
        }
        if let Some(limit) =
            limits.memory.filter(|_| last_check > last_memory_check + MEMORY_CHECK_INTERVAL)
        {
            if os::resident_bytes(process.group.leader.id()) > limit {
                break Ending::MemoryLimit(limit);
            }
            last_memory_check = last_check;
        }
    };
    let peak_memory = process.exit.and_then(|exit| exit.peak_memory);
    Ok(Output { peak_memory, ..process.take_output(ending, time) })
}

/// A started process and its output so far. Dropping it kills the process and its group.
struct Process {
    group: ProcessGroup,
    stdout: Stream,
    stderr: Stream,
    exit: Option<Exit>,
}

impl Process {
    fn spawn(mut command: Command, stdin: Option<File>) -> Result<Self> {
        command.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
        let group = ProcessGroup::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let group = group.map_err(Error::cannot("run", command.get_program()))?;
        Ok(Self { group, stdout: Stream::default(), stderr: Stream::default(), exit: None })
    }

    fn take_output(&mut self, ending: Ending, time: Duration) -> Output {
        let (stdout, stderr) = (self.stdout.take(), self.stderr.take());
        Output { ending, stdout, stderr, time, peak_memory: None, is_peak_a_bound: false }
    }

    /// Waits briefly for output and reads it. Returns whether either pipe had anything to report.
    fn read_output(&mut self) -> bool {
        let leader = &mut self.group.leader;
        if self.exit.is_none() && leader.stdout.is_none() && leader.stderr.is_none() {
            // A process that has closed both pipes usually exits within microseconds.
            thread::sleep(Duration::from_micros(50));
            return false;
        }
        let timeout = if self.exit.is_some() { Duration::ZERO } else { POLL_INTERVAL };
        let [has_stdout, has_stderr] = os::readable(leader, timeout);
        if has_stdout {
            self.stdout.read_some(&mut leader.stdout);
        }
        if has_stderr {
            self.stderr.read_some(&mut leader.stderr);
        }
        has_stdout || has_stderr
    }

    /// If the process has exited, records that and kills the children that it left running.
    fn check_for_exit(&mut self) -> Result<()> {
        let id = self.group.leader.id();
        self.exit = self.group.try_wait().map_err(Error::cannot("wait for", id))?;
        if self.exit.is_some() {
            self.group.kill();
        }
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit.is_none() {
            self.group.kill();
            // The process may have moved itself to another group.
            let _ = self.group.leader.kill();
            let _ = self.group.leader.wait();
        }
    }
}
