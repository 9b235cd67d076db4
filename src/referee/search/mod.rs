//! Looks for a case on which a mutant and the subject differ.

mod exhaustive;
mod input_explorer;
mod shrink_to_test;

use super::driver::{CaseBatch, CaseEnding, CaseRunner, RefereeCaseResult};
use super::inputs::{CallSequence, InputSize, TestCall};
use crate::judge::Result;
pub use exhaustive::ExhaustiveInputs;
pub use input_explorer::{ExecutedCase, InputExplorer, SearchRound};
pub use shrink_to_test::{KillingTestCalls, plan_tests};

/// A difference, before it is made small and looked at closely.
pub struct FoundDifference {
    pub mutant: usize,
    pub case: CallSequence,
    pub kind: DifferenceKind,
    /// What the case takes on the subject.
    steps: u64,
}

/// The most telling comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DifferenceKind {
    Differs,
    /// The mutant runs out of steps. It may be endless, or only slower.
    Slow,
    /// The mutant goes past a limit that steps do not count.
    Stops,
}

/// What is known of one mutant's runs so far.
#[derive(Clone, Copy)]
pub struct MutantSearch {
    pub mutant: usize,
    /// How many more of its runs past a budget are worth a closer look.
    chances: u8,
    /// Larger numbers have stopped its run.
    ceiling: u128,
}

/// Up to this size, no number explains why a run takes much time or memory.
const SMALL: u128 = 1000;
/// How many cases a mutant may run out of steps on, in one run.
const PATIENCE: usize = 40;
/// Weighing a case takes longer than running it.
const MAX_WEIGHED: usize = 60;

const fn round(scale: InputSize, fresh: usize, varied: usize, steps: u64) -> SearchRound {
    SearchRound { scale, fresh, varied, steps }
}

/// Small inputs, which kill most mutants.
pub const FIRST: [&[SearchRound]; 2] = [
    &[round(InputSize::Tiny, 60, 0, 5000), round(InputSize::Modest, 100, 0, 5000)],
    &[round(InputSize::Modest, 300, 150, 20_000), round(InputSize::Modest, 0, 300, 20_000)],
];
/// Inputs that take some generations to find. They still cost less than a proof that fails.
pub const SECOND: [&[SearchRound]; 1] = [&[round(InputSize::Modest, 150, 400, 20_000); 4]];
/// For the few that are neither killed by then nor proved.
pub const LATER: [&[SearchRound]; 2] = [
    &[round(InputSize::Long, 150, 0, 1_500_000), round(InputSize::Huge, 12, 0, 3_000_000)],
    &[round(InputSize::Modest, 500, 800, 50_000); 6],
];
/// For the state that a panic leaves.
pub const PAST_PANICS: &[SearchRound] =
    &[round(InputSize::Tiny, 200, 0, 5000), round(InputSize::Modest, 400, 400, 20_000)];
/// For one mutant, with numbers and texts of its own.
pub const OWN: &[SearchRound] = &[
    round(InputSize::Modest, 500, 300, 20_000),
    round(InputSize::Long, 60, 0, 1_500_000),
    round(InputSize::Huge, 6, 0, 3_000_000),
];

impl MutantSearch {
    pub fn new(mutant: usize) -> Self {
        Self { mutant, chances: 2, ceiling: u128::MAX }
    }

    pub fn note(&mut self, kind: DifferenceKind, has_held_up: bool) {
        if kind != DifferenceKind::Differs {
            self.chances = if has_held_up { 0 } else { self.chances.saturating_sub(1) };
        }
    }
}

/// Runs the cases on each mutant, and gives the most telling difference of those that have one.
pub fn run_on_mutants(
    driver: &CaseRunner,
    tried: &[ExecutedCase],
    searches: &mut [&mut MutantSearch],
    max_calls: usize,
) -> Result<Vec<FoundDifference>> {
    let mut tried: Vec<_> = tried.iter().collect();
    tried.sort_by_key(|it| (it.magnitude > SMALL, it.magnitude.max(SMALL), it.bytes.len()));
    let mut diffs = Vec::new();
    // The records of all mutants at once would take much memory.
    for searches in searches.chunks_mut(100) {
        let batches = searches.iter().map(|search| {
            let within = tried.iter().take_while(|it| it.magnitude <= search.ceiling);
            CaseBatch {
                mutant: Some(search.mutant),
                cases: within.map(|it| (&it.bytes[..], allowance(it.record.steps))).collect(),
                max_out_of_steps: PATIENCE,
                is_detailed: false,
            }
        });
        let records = driver.run(&batches.collect::<Vec<_>>())?;
        for (search, records) in searches.iter_mut().zip(records) {
            let mut found = Vec::new();
            for (it, record) in tried.iter().zip(&records) {
                let is_large = it.magnitude > SMALL || it.bytes.len() > 100;
                match (difference(&it.record, record), record.ending) {
                    (_, CaseEnding::Stopped(cause)) if is_large => {
                        search.ceiling = input_explorer::ceiling(it.magnitude, cause);
                    }
                    (Some(kind @ DifferenceKind::Differs), _) => found.push((kind, *it)),
                    (Some(kind), _) if search.chances > 0 => found.push((kind, *it)),
                    _ => {}
                }
            }
            found.sort_by_key(|(kind, it)| (*kind, it.case.len() > max_calls));
            let weigh = |it: &ExecutedCase| (TestCall::weight(&it.case) * 100.0) as u64;
            let first = found.iter().take(MAX_WEIGHED);
            let best = first.min_by_key(|(kind, it)| (*kind, it.case.len() > max_calls, weigh(it)));
            diffs.extend(best.map(|&(kind, it)| FoundDifference::new(search.mutant, kind, it)));
        }
    }
    Ok(diffs)
}

impl FoundDifference {
    fn new(mutant: usize, kind: DifferenceKind, tried: &ExecutedCase) -> Self {
        Self { mutant, kind, case: tried.case.clone(), steps: tried.record.steps }
    }
}

/// A mutant's budget for a case that takes the subject these steps.
fn allowance(steps: u64) -> u64 {
    steps * 8 + 3000
}

fn difference(subject: &RefereeCaseResult, mutant: &RefereeCaseResult) -> Option<DifferenceKind> {
    match mutant.ending {
        _ if !subject.is_finished() => None,
        CaseEnding::OutOfSteps => Some(DifferenceKind::Slow),
        CaseEnding::Stopped(_) => Some(DifferenceKind::Stops),
        _ => (subject.digest != mutant.digest).then_some(DifferenceKind::Differs),
    }
}
