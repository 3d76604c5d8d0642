//! Compiles many variants of an answer at once.
//!
//! Most of a small compile is rustc starting and linking. So the variants become modules of one
//! unoptimised program, and an environment variable chooses which of them runs. rustc names the
//! modules that have errors; those are dropped, and the rest are compiled again.

use crate::answer::Toolchain;
use crate::cli::Result;
use crate::run::{Built, Program, TempDir, build_file, build_text, cores, run_in_parallel};
use std::path::Path;
use std::process::Command;

const CHOICE_VARIABLE: &str = "GOLF_VARIANT";
/// Fewer variants than this are not worth another rustc process.
const SMALLEST_BATCH: usize = 12;

pub struct Batches {
    toolchain: Toolchain,
    /// If not, each variant is compiled alone with the real flags, since a module would not work.
    pub is_batched: bool,
}

impl Batches {
    pub fn new(toolchain: &Toolchain) -> Self {
        Self { toolchain: without_rustup(toolchain).quiet(), is_batched: true }
    }

    /// For each of the `texts`, its program if it compiles. It uses all cores.
    pub fn compile(&self, texts: &[Vec<u8>], flags: &[&str]) -> Result<Vec<Option<Program>>> {
        let mut toolchain = self.toolchain.with_flags(flags);
        if !self.is_batched {
            return run_in_parallel(texts, cores(), |_, text| {
                Ok(match build_text("a.rs".as_ref(), text, &toolchain)? {
                    Built::Program(program) => Some(program),
                    Built::Rejected(_) => None,
                })
            });
        }
        toolchain.flags.retain(|flag| flag != "-O");
        // These two keep the wrapping arithmetic of `-O`.
        toolchain
            .flags
            .splice(..0, ["-Coverflow-checks=off", "-Cdebug-assertions=off"].map(str::to_owned));
        let toolchain = toolchain.with_flags(&["-Ccodegen-units=1", "--error-format=short"]);
        let batches = texts.chunks(texts.len().div_ceil(cores()).max(SMALLEST_BATCH));
        Ok(run_in_parallel(batches, cores(), |_, batch| compile_batch(batch, &toolchain))?.concat())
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
