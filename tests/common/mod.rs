//! What the tests share: the real binaries, scratch folders, samples and a seeded generator.
#![allow(dead_code, unused_imports, reason = "each test file uses its own part")]

mod background;
mod link;
pub use background::{Background, wait_until};
pub use link::Link;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

pub const CARD: &str = env!("CARGO_BIN_EXE_card");
pub const DECK: &str = env!("CARGO_BIN_EXE_deck");
pub const MAHJONG: &str = env!("CARGO_BIN_EXE_mahjong");
pub const GOLF: &str = env!("CARGO_BIN_EXE_golf");

/// How a process ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Its output, given that it exited 0 and kept stderr empty.
    #[track_caller]
    pub fn answer(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    /// Asserts the exit status, and that each phrase is on stdout or, for status 2, on stderr.
    #[track_caller]
    pub fn says(self, code: i32, phrases: &[&str]) -> Self {
        assert!(!phrases.contains(&""), "every text holds an empty phrase");
        let text = if code == 2 { &self.stderr } else { &self.stdout };
        let missing: Vec<&&str> = phrases.iter().filter(|&phrase| !text.contains(phrase)).collect();
        assert!(self.code == Some(code) && missing.is_empty(), "missing {missing:?} in {self:#?}");
        self
    }
}

pub fn run(program: impl AsRef<OsStr>, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(Command::new(program).args(arguments), input.as_ref())
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A program may refuse its input before it has read it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Ran { code: output.status.code(), stdout, stderr }
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap()
}

/// The names of our golfed answers.
pub fn answers() -> Vec<String> {
    let files = fs::read_dir(in_repository("golf")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let answers: Vec<String> = names.filter(|name| name.ends_with(".rs")).collect();
    assert!(answers.len() >= 4);
    answers
}

/// A published input and its published output.
pub fn sample(name: &str) -> [String; 2] {
    ["in", "out"].map(|extension| read(&format!("tests/samples/{name}.{extension}")))
}

/// The text in UTF-16 with a byte order mark. `bytes` gives the byte order.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

/// The rows of a tab-separated file, after its heading.
pub fn table<const N: usize>(path: &str) -> Vec<[String; N]> {
    let row = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<String>>().try_into();
    read(path).lines().skip(1).map(|line| row(line).unwrap()).collect()
}

/// A pair of files from `golf cases`.
pub struct Case {
    pub class: String,
    pub input: String,
    pub output: String,
}

/// A scratch folder with a space and a dot in its name, as a user's might have.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        let name = unique(&format!("golf test {}.", std::process::id()));
        let folder = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        fs::create_dir_all(folder.0.join("tmp")).unwrap();
        folder
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// A command that runs here, with its temporary files in `tmp`.
    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.0);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.0.join("tmp"))));
        command
    }

    /// Runs the judge here, and asserts that it leaves no temporary file but those that it names.
    #[track_caller]
    pub fn golf(&self, arguments: &[&str]) -> Ran {
        let before = self.temporary_files();
        let ran = finish(&mut self.command(GOLF, arguments), b"");
        for path in self.temporary_files().iter().filter(|path| !before.contains(path)) {
            let is_named = |text: &String| text.contains(&format!("{}/", path.display()));
            assert!(is_named(&ran.stdout) || is_named(&ran.stderr), "{path:?} is left");
        }
        ran
    }

    /// Runs the command that a failure's report gives for running its input again.
    pub fn run_again_line(&self, report: &Ran) -> Ran {
        let (_, script) = report.stdout.split_once("\n  again    ").unwrap();
        finish(self.command("sh", &["-c", script]).env("LC_ALL", "C"), b"")
    }

    #[track_caller]
    pub fn assert_tidy(&self) {
        assert!(self.temporary_files().is_empty(), "temporary files left");
    }

    fn temporary_files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.0.join("tmp")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// Compiles as code.golf does, without the judge's help.
    pub fn compile(&self, source: &Path) -> String {
        self.compile_with(source, &["--edition=2024", "-O"])
    }

    pub fn compile_with(&self, source: &Path, flags: &[&str]) -> String {
        let program = self.0.join(unique("program-") + std::env::consts::EXE_SUFFIX);
        let program = program.to_str().unwrap().to_owned();
        let flags = [flags, &["--crate-name=program", "-o", &program]].concat();
        finish(self.command("rustc", &flags).arg(source), b"").says(0, &[]);
        program
    }

    pub fn cases(&self, puzzle: &str, options: &[&str]) -> Vec<Case> {
        let _ = fs::remove_dir_all(self.0.join("cases"));
        self.golf(&[&["cases", puzzle, "--out", "cases"], options].concat()).answer();
        let files = fs::read_dir(self.0.join("cases")).unwrap().map(|file| file.unwrap().path());
        let mut inputs: Vec<PathBuf> =
            files.filter(|path| path.extension().unwrap() == "in").collect();
        inputs.sort();
        let case = |path: PathBuf| Case {
            class: path
                .file_stem()
                .unwrap()
                .to_str()
                .unwrap()
                .splitn(3, '-')
                .last()
                .unwrap()
                .replace('-', " "),
            input: fs::read_to_string(&path).unwrap(),
            output: fs::read_to_string(path.with_extension("out")).unwrap(),
        };
        inputs.into_iter().map(case).collect()
    }
}

fn unique(prefix: &str) -> String {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    format!("{prefix}{}", NEXT.fetch_add(1, Relaxed))
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A linear congruential generator with Knuth's constants.
pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// The 34 tile names in output order, from the statement and not from the library.
pub fn tile_names() -> Vec<String> {
    let numbers = "one two three four five six seven eight nine";
    let suits = [
        (numbers, "Character"),
        (numbers, "Bamboo"),
        (numbers, "Dot"),
        ("east south west north", "Wind"),
        ("red green white", "Dragon"),
    ];
    let names =
        suits.map(|(ranks, suit)| ranks.split(' ').map(move |rank| format!("{rank} {suit}")));
    names.into_iter().flatten().collect()
}

/// The 55 melds, as places in output order.
pub fn melds() -> Vec<[usize; 3]> {
    let runs = (0..27).filter(|tile| tile % 9 < 7).map(|tile| [tile, tile + 1, tile + 2]);
    runs.chain((0..34).map(|tile| [tile; 3])).collect()
}

pub const ORPHANS: [usize; 13] = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];
pub const GREENS: [usize; 6] = [10, 11, 12, 14, 16, 32];
