//! Runs a function on every input that it can have.

use super::{DifferenceKind, ExecutedCase, FoundDifference, difference};
use crate::judge::Result;
use crate::referee::driver::{CaseBatch, CaseRunner, RefereeCaseResult, encode};
use crate::referee::inputs::TestCall;

/// All inputs of one operation, each of which has come to an end on the subject.
pub struct ExhaustiveInputs(Vec<ExecutedCase>);

const MAX_INPUTS: usize = 1 << 17;
const MAX_DEPTH: u32 = 8;
/// So many cases of so many steps stay well within one run's time.
const BATCH: usize = 2048;
const CASE_STEPS: u64 = 20_000;
const TOTAL_STEPS: u64 = 60_000_000;

impl ExhaustiveInputs {
    /// Nothing where there are too many inputs, or the subject runs past a budget.
    pub fn run_on_subject(driver: &CaseRunner, operation: usize) -> Result<Option<Self>> {
        let catalog = &*driver.catalog;
        let parameters = &catalog.operations()[operation].parameters;
        let types = Vec::from_iter(parameters.iter().map(|it| &it.ty));
        let most = if driver.isolates { catalog.max_isolated_inputs() } else { usize::MAX };
        let Some(rows) = catalog.product(&types, most.min(MAX_INPUTS), MAX_DEPTH) else {
            return Ok(None);
        };
        let call = |arguments| TestCall { operation, arguments, looks_past_panic: true };
        let cases = rows.into_iter().map(|arguments| vec![call(arguments)]);
        let cases: Vec<_> = cases.map(|case| (encode(&case), case)).collect();
        let inputs: Vec<_> = cases.iter().map(|(bytes, _)| &bytes[..]).collect();
        let records = run_all(driver, None, &inputs)?;
        if records.len() < cases.len() || !records.iter().all(RefereeCaseResult::is_finished) {
            return Ok(None);
        }
        let tried = cases.into_iter().zip(records).map(|((bytes, case), record)| ExecutedCase {
            target: operation,
            magnitude: TestCall::magnitude(&case),
            case,
            bytes,
            record,
        });
        Ok(Some(Self(tried.collect())))
    }

    /// `Ok` if the mutant has ended every input as the subject does. Otherwise, the input on which
    /// it differs, unless a budget came first.
    pub fn check(
        &self,
        driver: &CaseRunner,
        mutant: usize,
    ) -> Result<Result<(), Option<FoundDifference>>> {
        let inputs: Vec<_> = self.0.iter().map(|it| &it.bytes[..]).collect();
        let records = run_all(driver, Some(mutant), &inputs)?;
        let pairs = self.0.iter().zip(&records);
        let found = pairs.filter_map(|(it, record)| Some((difference(&it.record, record)?, it)));
        Ok(match found.min_by_key(|(kind, it)| (*kind, it.magnitude)) {
            None if records.len() == self.0.len() => Ok(()),
            None | Some((DifferenceKind::Stops, _)) => Err(None),
            Some((kind, it)) => Err(Some(FoundDifference::new(mutant, kind, it))),
        })
    }
}

/// The results up to the first case that runs past a budget.
fn run_all(
    driver: &CaseRunner,
    mutant: Option<usize>,
    all: &[&[u8]],
) -> Result<Vec<RefereeCaseResult>> {
    let (mut results, mut steps) = (Vec::new(), 0);
    for part in all.chunks(8 * BATCH) {
        let batches = part.chunks(BATCH).map(|inputs| {
            let cases = inputs.iter().map(|&bytes| (bytes, CASE_STEPS)).collect();
            CaseBatch { mutant, cases, max_out_of_steps: 1, is_detailed: false }
        });
        let batches: Vec<_> = batches.collect();
        for (batch, records) in batches.iter().zip(driver.run(&batches)?) {
            let is_whole =
                records.iter().filter(|it| it.is_finished()).count() == batch.cases.len();
            steps += records.iter().map(|record| record.steps).sum::<u64>();
            results.extend(records);
            if !is_whole || steps > TOTAL_STEPS {
                return Ok(results);
            }
        }
    }
    Ok(results)
}
