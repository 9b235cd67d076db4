//! Runs cases on the subject and on its mutants, through one program that is compiled once.

mod wire;

use std::sync::Arc;

use super::inputs::OperationCatalog;
use crate::judge::{self, CompiledSubject, DriverRun, JudgeError, LinkedDriver, Result};
use crate::mutation::{SourceError, Splice};

pub use wire::{CaseEnding, RefereeCaseResult, encode};

/// The program that performs cases.
pub struct CaseRunner<'a> {
    program: LinkedDriver<'a>,
    /// Without the operations that did not compile.
    pub catalog: Arc<dyn OperationCatalog>,
    /// A case can leave something behind in a static, so each gets a fork of its own.
    pub isolates: bool,
}

/// Cases for one side, to be run in order.
pub struct CaseBatch<'c> {
    /// Nothing for the subject.
    pub mutant: Option<usize>,
    /// Each encoded, with its budget of steps.
    pub cases: Vec<(&'c [u8], u64)>,
    /// The run ends when this many cases have run out of steps.
    pub max_out_of_steps: usize,
    pub is_detailed: bool,
}

/// Each compilation names a few of the operations that are wrong.
const MAX_COMPILATIONS: usize = 8;
/// Bounds the memory that one runner's inputs take.
const MAX_BATCHES: usize = 48;

impl<'a> CaseRunner<'a> {
    /// Signatures do not tell all that the compiler asks for. What it refuses is left out.
    pub fn build(
        subject: &'a CompiledSubject,
        edits: &[Splice],
        mut catalog: Arc<dyn OperationCatalog>,
        isolates: bool,
    ) -> Result<Self> {
        let mut compilations = 0;
        loop {
            let source = catalog.write_driver();
            let error = match LinkedDriver::new(subject, edits, &source.text) {
                Ok(program) => return Ok(Self { program, catalog, isolates }),
                Err(JudgeError::Rejected(it)) if !catalog.operations().is_empty() => it,
                Err(error) => return Err(error),
            };
            tracing::debug!(%error, "the driver does not compile");
            let lines =
                judge::error_lines(&error).into_iter().filter_map(|line| line.checked_sub(1));
            let wrong = lines.filter_map(|line| source.users.get(line as usize)).flatten();
            let wrong: Vec<_> = wrong.collect();
            compilations += 1;

            let goes_on = !wrong.is_empty() && compilations < MAX_COMPILATIONS;
            catalog = catalog.retaining(&|at| goes_on && !wrong.contains(&&at));
        }
    }

    /// Why this mutant cannot be run.
    pub fn build_error(&self, mutant: usize) -> Option<&SourceError> {
        self.program.build_error(mutant)
    }

    /// For each batch, the results of its first cases: all of them, unless the run ended early.
    pub fn run(&self, batches: &[CaseBatch]) -> Result<Vec<Vec<RefereeCaseResult>>> {
        // A runner takes longer to start than a few short batches take to run.
        let cases: usize = batches.iter().map(|batch| batch.cases.len()).sum();
        let share = batches.len().div_ceil(if cases < 1000 { 1 } else { judge::cores() });
        let shares: Vec<_> = batches.chunks(share.clamp(1, MAX_BATCHES)).collect();
        judge::each_flat(&shares, |batches| self.run_share(batches))
    }

    fn run_share(&self, batches: &[CaseBatch]) -> Result<Vec<Vec<RefereeCaseResult>>> {
        let (mut owners, mut runs) = (Vec::new(), Vec::new());
        for (index, batch) in batches.iter().enumerate() {
            for cases in batch.cases.chunks(if self.isolates { 1 } else { usize::MAX }) {
                let mut input = vec![u8::from(batch.is_detailed)];
                wire::put(&mut input, batch.max_out_of_steps as u128);
                for &(case, steps) in cases {
                    wire::put(&mut input, steps.into());
                    wire::put(&mut input, case.len() as u128);
                    input.extend_from_slice(case);
                }
                owners.push((index, cases.len()));
                let test = String::new();
                runs.push(DriverRun { test, mutant: batch.mutant, steps: u64::MAX, input });
            }
        }
        let mut records = vec![Vec::new(); batches.len()];
        for ((index, cases), run) in owners.into_iter().zip(self.program.run(runs)?) {
            let mut bytes = &run.emitted[..];
            let read = std::iter::from_fn(|| RefereeCaseResult::take(&mut bytes));
            records[index]
                .extend(read.chain(run.end.cause().map(RefereeCaseResult::stopped)).take(cases));
        }
        Ok(records)
    }
}
