//! Makes a difference small, and checks that a test could rely on it.

use super::{DifferenceKind, FoundDifference, allowance, difference};
use crate::judge::Result;
use crate::referee::driver::{CaseBatch, CaseEnding, CaseRunner, RefereeCaseResult, encode};
use crate::referee::inputs::{CallSequence, TestCall, TestValue, simpler_cases};

/// Calls, and what the subject does on them: all that is needed to write a test.
pub struct KillingTestCalls {
    pub case: CallSequence,
    /// For each call a list: its result, then what it changed. If one is missing, the last call
    /// panics. A call whose panic the case goes on past has a variant in place of the list.
    pub results: Vec<TestValue>,
    /// The same list for the last call on the mutant, if that returned.
    pub mutant_result: Option<TestValue>,
}

const MAX_SHRINKS: usize = 40;
/// How many bytes of simpler cases are tried in one step.
const CANDIDATE_BYTES: usize = 1 << 20;
const MAX_CANDIDATES: usize = 300;
/// A mutant that takes this many steps, on the smallest case that it is slow on, counts as endless.
const ENDLESS: u64 = 20_000_000;
/// How often an unsteady subject must repeat itself.
const REPEATS: usize = 24;

/// The plan of a test for each difference that holds up.
pub fn plan_tests(
    driver: &CaseRunner,
    diffs: &mut [FoundDifference],
    is_unsteady: bool,
) -> Result<Vec<Option<KillingTestCalls>>> {
    // Each try of a case that stops its run can cost seconds.
    let mut open: Vec<_> =
        diffs.iter_mut().filter(|diff| diff.kind != DifferenceKind::Stops).collect();
    for _ in 0..MAX_SHRINKS {
        shrink(driver, &mut open)?;
    }
    let encoded: Vec<_> = diffs.iter().map(|diff| encode(&diff.case)).collect();
    let repeats = if is_unsteady { REPEATS } else { 1 };
    let batches = diffs.iter().zip(&encoded).flat_map(|(diff, bytes)| {
        [None, Some(diff.mutant)].map(|mutant| {
            let cases = vec![(&bytes[..], ENDLESS); repeats];
            CaseBatch { mutant, cases, max_out_of_steps: 1, is_detailed: true }
        })
    });
    let records = driver.run(&batches.collect::<Vec<_>>())?;
    let pairs = diffs.iter().zip(records.chunks(2));
    Ok(pairs
        .map(|(diff, sides)| KillingTestCalls::checked(&diff.case, &sides[0], &sides[1]))
        .collect())
}

/// Takes one step with each difference, and keeps those that got simpler.
fn shrink(driver: &CaseRunner, diffs: &mut Vec<&mut FoundDifference>) -> Result<()> {
    let candidates = diffs.iter().map(|diff| {
        let most = if driver.isolates { 40 } else { MAX_CANDIDATES };
        let most = most.min(20 + CANDIDATE_BYTES / encode(&diff.case).len());
        let mut cases = simpler_cases(&*driver.catalog, &diff.case);
        // The boldest steps come first, and the most timid are the likeliest to succeed.
        if cases.len() > most {
            cases.drain(most / 2..cases.len() - most / 2);
        }
        cases.into_iter().map(|case| (encode(&case), case)).collect()
    });
    let candidates: Vec<Vec<_>> = candidates.collect();
    let batches = diffs.iter().zip(&candidates).flat_map(|(diff, cases)| {
        let steps = diff.steps * 2 + 100;
        [(None, steps), (Some(diff.mutant), allowance(steps))].map(|(mutant, steps)| {
            let cases = cases.iter().map(|(bytes, _)| (&bytes[..], steps)).collect();
            CaseBatch { mutant, cases, max_out_of_steps: 12, is_detailed: false }
        })
    });
    let records = driver.run(&batches.collect::<Vec<_>>())?;
    let all = diffs.drain(..).zip(candidates).zip(records.chunks(2));
    let shrunk = all.filter_map(|((diff, cases), sides)| {
        let outcomes = cases.into_iter().zip(sides[0].iter().zip(&sides[1]));
        let found = outcomes.filter_map(|((_, case), (subject, mutant))| {
            Some((difference(subject, mutant)?, case, subject.steps))
        });
        let best = found.filter(|it| it.0 <= diff.kind).min_by_key(|it| it.0)?;
        (diff.kind, diff.case, diff.steps) = best;
        Some(diff)
    });
    *diffs = shrunk.collect();
    Ok(())
}

impl KillingTestCalls {
    /// A case as it ran on the subject alone, up to where it ended.
    pub fn on_subject(case: &[TestCall], record: &RefereeCaseResult) -> Self {
        let results = record.results();
        let calls = results.len() + usize::from(record.ending == CaseEnding::Panicked);
        Self { case: case[..calls.min(case.len())].to_vec(), results, mutant_result: None }
    }

    pub fn panics(&self) -> bool {
        self.results.len() < self.case.len()
    }

    /// Whether a call gives an exception in place of its result.
    pub fn throws(&self) -> bool {
        self.results.iter().any(|call| call.parts().first().and_then(TestValue::thrown).is_some())
    }

    /// The call after whose panic the state is still looked at.
    pub fn survived_panic(&self) -> Option<usize> {
        self.results.iter().position(is_panic)
    }

    /// Nothing unless the subject repeats itself, and the mutant differs each time.
    fn checked(
        case: &[TestCall],
        subject: &[RefereeCaseResult],
        mutant: &[RefereeCaseResult],
    ) -> Option<Self> {
        let first = subject.first()?;
        let is_steady = subject.iter().all(|record| record.digest == first.digest);
        if !is_steady || mutant.iter().any(|record| difference(first, record).is_none()) {
            return None;
        }
        let mut plan = Self::on_subject(case, first);
        // A run that was stopped does not tell in which call.
        if !matches!(mutant.first()?.ending, CaseEnding::Stopped(_)) {
            let other = mutant[0].results();
            let same = plan.results.iter().zip(&other).take_while(|(a, b)| a == b).count();
            plan.case.truncate(same + 1);
            plan.results.truncate(same + 1);
            plan.mutant_result = other.into_iter().nth(same);
            // Where only one side panics, that is the whole difference.
            let own_panics = plan.results.get(same).is_some_and(is_panic);
            if own_panics != plan.mutant_result.as_ref().is_some_and(is_panic) {
                plan.results.truncate(same + usize::from(!own_panics));
                plan.mutant_result = None;
            }
        }
        (!plan.case.is_empty()).then_some(plan)
    }
}

fn is_panic(result: &TestValue) -> bool {
    matches!(result, TestValue::Variant(..))
}
