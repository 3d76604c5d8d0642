//! Compiles many variants of an answer at once, and runs them on a sample of the test cases.
//!
//! Most of a small compile is rustc starting and linking. So the variants become modules of one
//! unoptimised program, and an environment variable chooses which of them runs. rustc names the
//! modules that have errors; those are dropped, and the rest are compiled again.

use crate::answer::{Source, Toolchain};
use crate::cli::Result;
use crate::judge::{CaseResult, Invocation, Options, Runner};
use crate::puzzles::{Case, Puzzle};
use crate::run::{
    Built, NEVER_CANCEL, Program, TempDir, build_file, build_text, cores, run_in_parallel,
};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

const CHOICE_VARIABLE: &str = "GOLF_VARIANT";
/// Fewer variants than this are not worth another rustc process.
const SMALLEST_BATCH: usize = 12;
/// About how long a variant that passes may take over the whole sample.
const SAMPLE_TIME: Duration = Duration::from_millis(300);

/// Builds and runs variants of the counted part of `source`.
pub struct Tester<'a> {
    source: &'a Source,
    toolchain: Toolchain,
    puzzle: &'a Puzzle,
    options: Options,
    invocation: Invocation,
    /// The cases that each variant must pass.
    pub sample: Vec<Case>,
    /// Whether each variant is compiled alone with the real flags, since a module would not work.
    is_unbatched: bool,
}

impl<'a> Tester<'a> {
    /// `cases` are ones that the answer has passed. The sample is as many as it can run quickly.
    pub fn new(
        (source, toolchain): (&'a Source, &Toolchain),
        puzzle: &'a Puzzle,
        options: Options,
        invocation: Invocation,
        cases: &[Case],
    ) -> Result<Self> {
        let toolchain = without_rustup(toolchain);
        let options = Options { memory: None, measures_memory: false, ..options };
        let mut tester = Self {
            source,
            toolchain,
            puzzle,
            options,
            invocation,
            sample: Vec::new(),
            is_unbatched: false,
        };
        if !tester.choose_sample(cases)? {
            tester.is_unbatched = true;
            tester.choose_sample(cases)?;
        }
        Ok(tester)
    }

    /// Returns false if the answer as given does not work when it is built as a variant.
    fn choose_sample(&mut self, cases: &[Case]) -> Result<bool> {
        let original = self.source.code_text()?;
        let Some(program) = self.build(&[original])?.remove(0) else { return Ok(false) };
        let runner = self.runner(program);
        let mut by_size = cases.to_vec();
        by_size.sort_by_key(|case| case.items);
        let started = Instant::now();
        let results = run_in_parallel(&by_size, cores(), |index, case| {
            let timeout = if index == 0 { self.options.timeout } else { SAMPLE_TIME };
            let has_time = index == 0 || started.elapsed() < SAMPLE_TIME;
            has_time
                .then(|| runner.run_case_with(case, &self.invocation, timeout, NEVER_CANCEL))
                .transpose()
        })?;
        let (passed, failed): (Vec<CaseResult>, Vec<CaseResult>) =
            results.into_iter().flatten().partition(CaseResult::passed);
        let slowest = passed.iter().map(|result| result.output.time).max();
        let Some(slowest) =
            slowest.filter(|_| failed.iter().all(|result| result.output.timed_out()))
        else {
            return Ok(false);
        };
        self.sample = passed.into_iter().map(|result| result.case).collect();
        // Many variants loop for ever, and need not be waited for.
        self.options.timeout = self.options.timeout.min(slowest * 4 + Duration::from_millis(100));
        Ok(true)
    }

    /// For each variant, whether it has no compile errors. This is quicker than building.
    pub fn type_check(&self, variants: &[String]) -> Result<Vec<bool>> {
        let programs = self.compile(variants, "", &["--emit=metadata"])?;
        Ok(programs.iter().map(Option::is_some).collect())
    }

    /// For each variant, its program if it compiles.
    pub fn build(&self, variants: &[String]) -> Result<Vec<Option<Program>>> {
        self.compile(variants, "", &[])
    }

    /// Whether the program was built, and passes every case of the sample.
    pub fn passes(&self, program: &Option<Program>) -> Result<bool> {
        Ok(self.which_pass(&Vec::from_iter(program))? == [true])
    }

    /// For each program, whether it passes every case of the sample.
    pub fn which_pass(&self, programs: &[&Program]) -> Result<Vec<bool>> {
        let runners: Vec<Runner> =
            programs.iter().map(|&program| self.runner(program.clone())).collect();
        let passing: Vec<AtomicBool> = programs.iter().map(|_| AtomicBool::new(true)).collect();
        let runs: Vec<(&Case, usize)> = self
            .sample
            .iter()
            .flat_map(|case| (0..programs.len()).map(move |index| (case, index)))
            .collect();
        run_in_parallel(&runs, cores(), |_, &(case, index)| {
            if passing[index].load(Relaxed) && !runners[index].run_case(case)?.passed() {
                passing[index].store(false, Relaxed);
            }
            Ok(())
        })?;
        Ok(passing.into_iter().map(AtomicBool::into_inner).collect())
    }

    /// A runner with the full timeout, for a program that does more than the answer.
    pub fn patient_runner(&self, program: Program) -> Runner<'a> {
        let options = Options { timeout: Options::default().timeout, ..self.options };
        Runner { options, ..self.runner(program) }
    }

    fn runner(&self, program: Program) -> Runner<'a> {
        Runner {
            program,
            puzzle: self.puzzle,
            options: self.options,
            invocation: self.invocation.clone(),
        }
    }

    /// Compiles the variants on all cores. Each is followed by the `extra_items`.
    pub fn compile(
        &self,
        variants: &[String],
        extra_items: &str,
        flags: &[&str],
    ) -> Result<Vec<Option<Program>>> {
        let whole_program = |code: &String| {
            let text = self.source.with_code(code).program(self.invocation.function.as_deref());
            [&text, &b"\n"[..], extra_items.as_bytes()].concat()
        };
        let texts: Vec<Vec<u8>> = variants.iter().map(whole_program).collect();
        let mut toolchain = self.toolchain.clone();
        toolchain.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        if self.is_unbatched {
            let build = |_, text: &Vec<u8>| {
                Ok(match build_text("a.rs".as_ref(), text, &toolchain)? {
                    Built::Program(program) => Some(program),
                    Built::Rejected(_) => None,
                })
            };
            return run_in_parallel(&texts, cores(), build);
        }

        // These two keep the wrapping arithmetic of `-O`.
        toolchain.flags.retain(|flag| flag != "-O");
        toolchain
            .flags
            .splice(..0, ["-Coverflow-checks=off", "-Cdebug-assertions=off"].map(str::to_owned));
        toolchain
            .flags
            .extend(["-Awarnings", "-Ccodegen-units=1", "--error-format=short"].map(str::to_owned));
        let batches: Vec<&[Vec<u8>]> =
            texts.chunks(texts.len().div_ceil(cores()).max(SMALLEST_BATCH)).collect();
        Ok(run_in_parallel(&batches, cores(), |_, batch| compile_batch(batch, &toolchain))?
            .concat())
    }
}

/// Calls the compiler directly if `rustc` is rustup's proxy, which adds a quarter to a type check.
fn without_rustup(toolchain: &Toolchain) -> Toolchain {
    let mut direct = toolchain.clone();
    if toolchain.program == "rustc"
        && let Ok(output) = Command::new("rustc").args(["--print", "sysroot"]).output()
    {
        let compiler = Path::new(String::from_utf8_lossy(&output.stdout).trim()).join("bin/rustc");
        if compiler.is_absolute() && compiler.exists() {
            direct.program = compiler.into();
        }
    }
    direct
}

fn compile_batch(texts: &[Vec<u8>], toolchain: &Toolchain) -> Result<Vec<Option<Program>>> {
    const ENTRY: &str =
        "pub fn golf_main()->::std::process::ExitCode{::std::process::Termination::report(main())}";
    let dir = TempDir::new()?;
    for (index, text) in texts.iter().enumerate() {
        dir.write(format!("variant_{index}.rs"), &[text, ENTRY.as_bytes()].concat())?;
    }
    let mut programs: Vec<Option<Program>> = vec![None; texts.len()];
    let mut groups: Vec<Vec<usize>> = vec![(0..texts.len()).collect()];
    while let Some(group) = groups.pop() {
        let root = dir.write("main.rs", crate_root(&group).as_bytes())?;
        match build_file(&root, toolchain)? {
            Built::Program(program) => {
                for index in group {
                    programs[index] =
                        Some(program.with_variable(CHOICE_VARIABLE, index.to_string()));
                }
            }
            Built::Rejected(errors) => {
                let is_blamed = |index: &usize| errors.contains(&format!("variant_{index}.rs:"));
                let rest: Vec<usize> =
                    group.iter().copied().filter(|index| !is_blamed(index)).collect();
                if rest.len() < group.len() {
                    groups.push(rest);
                } else if rest.len() > 1 {
                    // The error names no module, so each half is tried alone.
                    groups.extend(rest.chunks(rest.len().div_ceil(2)).map(<[usize]>::to_vec));
                }
                groups.retain(|group| !group.is_empty());
            }
        }
    }
    Ok(programs)
}

/// A program that runs whichever of these variants the environment variable names.
fn crate_root(indices: &[usize]) -> String {
    let modules: String = indices.iter().map(|i| format!("mod variant_{i};")).collect();
    let arms: String =
        indices.iter().map(|i| format!("\"{i}\"=>variant_{i}::golf_main(),")).collect();
    format!(
        "{modules}fn main()->std::process::ExitCode{{\
         match &*std::env::var(\"{CHOICE_VARIABLE}\").unwrap(){{{arms}_=>panic!()}}}}"
    )
}
