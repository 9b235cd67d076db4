//! Runs a function on every input that it can have.

use super::{Kind, Lead, Tried, difference};
use crate::judge::Error;
use crate::referee::driver::{Driver, Record, Sheet, encode};
use crate::referee::inputs::Call;

/// All inputs of one operation, each of which has come to an end on the subject.
pub struct Domain(Vec<Tried>);

const MAX_INPUTS: usize = 1 << 17;
const MAX_DEPTH: u32 = 8;
/// So many cases of so many steps stay well within one run's time.
const SHEET: usize = 2048;
const CASE_STEPS: u64 = 20_000;
const TOTAL_STEPS: u64 = 60_000_000;

impl Domain {
    /// Nothing where there are too many inputs, or the subject runs past a budget.
    pub fn of(driver: &Driver, operation: usize) -> Result<Option<Self>, Error> {
        let catalog = &driver.catalog;
        let types = catalog.operations[operation].parameters.iter().map(|it| &it.ty).collect();
        let Some(rows) = catalog.product(types, MAX_INPUTS, MAX_DEPTH) else { return Ok(None) };
        let call = |arguments| Call { operation, arguments, looks_past_panic: true };
        let cases = rows.into_iter().map(|arguments| vec![call(arguments)]);
        let cases: Vec<_> = cases.map(|case| (encode(&case), case)).collect();
        let inputs: Vec<_> = cases.iter().map(|(bytes, _)| &bytes[..]).collect();
        let records = run_all(driver, None, &inputs)?;
        if records.len() < cases.len() || !records.iter().all(Record::is_finished) {
            return Ok(None);
        }
        let tried = cases.into_iter().zip(records).map(|((bytes, case), record)| Tried {
            target: operation,
            magnitude: Call::magnitude(&case),
            case,
            bytes,
            record,
        });
        Ok(Some(Self(tried.collect())))
    }

    /// `Ok` if the mutant has ended every input as the subject does. Otherwise, the input on which
    /// it differs, unless a budget came first.
    pub fn check(&self, driver: &Driver, mutant: usize) -> Result<Result<(), Option<Lead>>, Error> {
        let inputs: Vec<_> = self.0.iter().map(|it| &it.bytes[..]).collect();
        let records = run_all(driver, Some(mutant), &inputs)?;
        let pairs = self.0.iter().zip(&records);
        let found = pairs.filter_map(|(it, record)| Some((difference(&it.record, record)?, it)));
        Ok(match found.min_by_key(|(kind, it)| (*kind, it.magnitude)) {
            None if records.len() == self.0.len() => Ok(()),
            None | Some((Kind::Stops, _)) => Err(None),
            Some((kind, it)) => Err(Some(Lead::new(mutant, kind, it))),
        })
    }
}

/// The records up to the first case that runs past a budget.
fn run_all(driver: &Driver, mutant: Option<usize>, inputs: &[&[u8]]) -> Result<Vec<Record>, Error> {
    let (mut all, mut steps) = (Vec::new(), 0);
    for part in inputs.chunks(8 * SHEET) {
        let sheets = part.chunks(SHEET).map(|inputs| {
            let cases = inputs.iter().map(|&bytes| (bytes, CASE_STEPS)).collect();
            Sheet { mutant, cases, patience: 1, is_detailed: false }
        });
        let sheets: Vec<_> = sheets.collect();
        for (sheet, records) in sheets.iter().zip(driver.run(&sheets)?) {
            let is_whole =
                records.iter().filter(|it| it.is_finished()).count() == sheet.cases.len();
            steps += records.iter().map(|record| record.steps).sum::<u64>();
            all.extend(records);
            if !is_whole || steps > TOTAL_STEPS {
                return Ok(all);
            }
        }
    }
    Ok(all)
}
