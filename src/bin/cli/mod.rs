//! What the three reference binaries share: arguments, where input comes from, and exit status.

use golf_receipts::InputError;
use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, StdoutLock, Write};
use std::process::ExitCode;

const NAME: &str = env!("CARGO_BIN_NAME");

pub type Output = BufWriter<StdoutLock<'static>>;

/// Why a reference gave up.
pub enum Failure {
    Usage(String),
    Input(String),
    Output(io::Error),
}

/// The arguments that are not yet understood.
pub struct Arguments(pub Vec<OsString>);

/// Handles `--help` and `--version`, or runs `solve` and reports what stopped it.
pub fn run(help: &str, solve: fn(Arguments, &mut Output) -> Result<(), Failure>) -> ExitCode {
    let mut arguments = Arguments(std::env::args_os().skip(1).collect());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let solved = if arguments.flag("--help") || arguments.flag("-h") {
        out.write_all(help.as_bytes()).map_err(Failure::Output)
    } else if arguments.flag("--version") {
        writeln!(out, "{NAME} {}", env!("CARGO_PKG_VERSION")).map_err(Failure::Output)
    } else {
        solve(arguments, &mut out)
    };
    // Answers that were due before an error still go out, and ahead of it.
    let flushed = out.flush().map_err(Failure::Output);
    match solved.and(flushed) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => tell(&format!("cannot write the answer: {error}")),
        Err(Failure::Usage(cause)) => tell(&format!("{cause}; see `{NAME} --help`")),
        Err(Failure::Input(cause)) => tell(&cause),
    }
    ExitCode::from(2)
}

impl Arguments {
    /// Takes `name` out, and says whether it was there.
    pub fn flag(&mut self, name: &str) -> bool {
        self.0.extract_if(.., |argument| argument == name).count() > 0
    }

    /// The one argument that may be left once the flags are out. `-` stands for none.
    pub fn operand(self) -> Result<Option<OsString>, Failure> {
        let is_option = |argument: &&OsString| match argument.as_encoded_bytes() {
            [b'-', next, ..] => !next.is_ascii_digit(),
            _ => false,
        };
        match (self.0.iter().find(is_option), &self.0[..]) {
            (Some(option), _) => Err(Failure::Usage(format!("unknown option {option:?}"))),
            (_, [_, extra, ..]) => Err(Failure::Usage(format!("unexpected argument {extra:?}"))),
            _ => Ok(self.0.into_iter().find(|argument| argument != "-")),
        }
    }
}

/// The file at `path`, or else standard input. A person at a terminal is told what is `awaited`.
pub fn open(path: Option<OsString>, awaited: &str) -> Result<Box<dyn Read>, Failure> {
    let Some(path) = path else {
        if io::stdin().is_terminal() {
            tell(&format!("waiting for {awaited}; end with Ctrl-D"));
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    let opened = match std::path::Path::new(&path).is_dir() {
        true => Err(ErrorKind::IsADirectory.into()),
        false => std::fs::File::open(&path),
    };
    match opened {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(Failure::Input(format!("cannot read {path:?}: {error}"))),
    }
}

fn tell(message: &str) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{NAME}: {message}");
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
