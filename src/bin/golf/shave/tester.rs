//! Builds variants of an answer, and runs them on a sample of the cases.

use super::batch::Batches;
use crate::answer::{Function, Source, Toolchain, Way};
use crate::cli::{Error, Result};
use crate::judge::{Options, Runner};
use crate::puzzles::Case;
use crate::rng::Rng;
use crate::run::{cores, run_in_parallel};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The most cases in the sample, and about how long a variant may take over all of them.
const LARGEST_SAMPLE: usize = 128;
const SAMPLE_TIME: Duration = Duration::from_millis(300);
/// A guess is first tried on only this many.
const SCREEN: usize = 24;

pub struct Tester<'a> {
    source: &'a Source,
    batches: Batches,
    /// It runs the answer as given. A variant's runner is made from it.
    original: Runner<'a>,
    /// A case that exposes a variant moves to the front.
    pub sample: Vec<Case>,
}

/// `None` for a variant that does not compile.
pub type Variant<'a> = Option<Runner<'a>>;

impl<'a> Tester<'a> {
    pub fn new(source: &'a Source, toolchain: &Toolchain, mut original: Runner<'a>) -> Self {
        original.options = Options { memory: None, measures_memory: false, ..original.options };
        Self { source, batches: Batches::new(toolchain), original, sample: Vec::new() }
    }

    /// Takes as many of the `cases` as `code` passes quickly. Returns false if it passes none.
    pub fn choose_sample(&mut self, code: &str, cases: &[Case]) -> Result<bool> {
        let mut cases = Rng::new(0).shuffled(cases.iter().cloned());
        cases.sort_by_key(|case| case.items);
        cases.truncate(LARGEST_SAMPLE);
        for is_batched in [true, false] {
            self.batches.is_batched = is_batched;
            let Some(runner) = self.build(&[code.to_owned()])?.remove(0) else { continue };
            let started = Instant::now();
            let results = run_in_parallel(&cases, cores(), |index, case| {
                let runner = if index == 0 { &runner } else { &runner.hurried(SAMPLE_TIME) };
                let has_time = index == 0 || started.elapsed() < SAMPLE_TIME;
                has_time.then(|| runner.run_case(case)).transpose()
            })?;
            let passed = results.iter().flatten().filter(|result| result.passed());
            let Some(slowest) = passed.clone().map(|result| result.output.time).max() else {
                continue;
            };
            self.sample = passed.map(|result| result.case.clone()).collect();
            // Many variants loop for ever, and need not be waited for.
            let timeout = &mut self.original.options.timeout;
            *timeout = (slowest * 4 + Duration::from_millis(100)).min(*timeout);
            return Ok(true);
        }
        Ok(false)
    }

    /// For each variant of the counted code, whether it compiles. This is quicker than building.
    pub fn type_check(&self, codes: &[String]) -> Result<Vec<bool>> {
        Ok(self.compile(codes, "", &["--emit=metadata"])?.iter().map(Option::is_some).collect())
    }

    pub fn build(&self, codes: &[String]) -> Result<Vec<Variant<'a>>> {
        self.compile(codes, "", &[])
    }

    /// Each variant is followed by the `extra_items`.
    pub fn compile(
        &self,
        codes: &[String],
        extra_items: &str,
        flags: &[&str],
    ) -> Result<Vec<Variant<'a>>> {
        let sources: Vec<Source> = codes.iter().map(|code| self.source.with_code(code)).collect();
        let ways: Vec<Option<Way>> = sources.iter().map(|source| self.way(source)).collect();
        let text = |(source, way): (&Source, &Option<Way>)| {
            let program = source.program(way.as_ref()?.function.as_deref());
            Some([&program, &b"\n"[..], extra_items.as_bytes()].concat())
        };
        let texts: Vec<Vec<u8>> = sources.iter().zip(&ways).filter_map(text).collect();
        let mut programs = self.batches.compile(&texts, flags)?.into_iter();
        let variant = |way: Option<Way>| {
            Some(Runner {
                way: Arc::new(way?),
                program: programs.next()??,
                ..self.original.clone()
            })
        };
        Ok(ways.into_iter().map(variant).collect())
    }

    /// A variant of a function may have other parameters. `None` if it cannot be called.
    fn way(&self, source: &Source) -> Option<Way> {
        let usual = &self.original.way;
        let Some(function) = &usual.function else { return Some(Way::clone(usual)) };
        let mut found =
            Function::in_rust(source, self.original.puzzle.built_in.function_types).ok()?;
        let index = found.iter().position(|other| other.header == function.header);
        Some(usual.with_function(found.remove(index.unwrap_or(0))))
    }

    /// Whether the variant passes the whole sample.
    pub fn passes(&mut self, variant: &Variant) -> Result<bool> {
        Ok(variant.is_some() && self.which_pass(&Vec::from_iter(variant), usize::MAX)? == [true])
    }

    /// For each variant, whether it passes the first few cases of the sample.
    pub fn screen(&mut self, variants: &[&Runner]) -> Result<Vec<bool>> {
        self.which_pass(variants, SCREEN)
    }

    fn which_pass(&mut self, variants: &[&Runner], most_cases: usize) -> Result<Vec<bool>> {
        // For each variant, the index of a case that it fails.
        let failures: Vec<AtomicUsize> =
            variants.iter().map(|_| AtomicUsize::new(usize::MAX)).collect();
        let cases = self.sample.iter().enumerate().take(most_cases);
        let runs = cases
            .flat_map(|case| variants.iter().zip(&failures).map(move |variant| (case, variant)));
        run_in_parallel(runs, cores(), |_, ((index, case), (runner, failure))| {
            if failure.load(Relaxed) == usize::MAX && !passes(runner, case)? {
                failure.fetch_min(index, Relaxed);
            }
            Ok(())
        })?;
        let failures: Vec<usize> = failures.into_iter().map(AtomicUsize::into_inner).collect();
        let mut numbered: Vec<(usize, Case)> = self.sample.drain(..).enumerate().collect();
        numbered.sort_by_key(|(index, _)| !failures.contains(index));
        self.sample = numbered.into_iter().map(|(_, case)| case).collect();
        Ok(failures.iter().map(|&index| index == usize::MAX).collect())
    }
}

/// An input that does not fit a variant's parameters is that variant's failure.
fn passes(runner: &Runner, case: &Case) -> Result<bool> {
    match runner.run_case(case) {
        Err(Error::Message(_)) if runner.way.function.is_some() => Ok(false),
        result => Ok(result?.passed()),
    }
}
