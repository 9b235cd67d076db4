//! Makes a difference small, and checks that a test could rely on it.

use super::{Kind, Lead, allowance, difference};
use crate::judge::Error;
use crate::referee::driver::{Driver, Ending, Record, Sheet, encode};
use crate::referee::inputs::{Case, Value, simpler};

/// Calls, and what the subject does on them.
pub struct Witness {
    pub case: Case,
    /// For each call a list: its result, then what it changed. If one is missing, the last call
    /// panics. A call whose panic the case goes on past has a variant in place of the list.
    pub results: Vec<Value>,
    /// The same list for the last call on the mutant, if that returned.
    pub mutant_result: Option<Value>,
}

const MAX_SHRINKS: usize = 40;
/// How many bytes of simpler cases are tried in one step.
const CANDIDATE_BYTES: usize = 1 << 20;
const MAX_CANDIDATES: usize = 300;
/// A mutant that takes this many steps, on the smallest case that it is slow on, counts as endless.
const ENDLESS: u64 = 20_000_000;
/// How often an unsteady subject must repeat itself.
const REPEATS: usize = 24;

/// A witness for each lead that holds up.
pub fn witnesses(
    driver: &Driver,
    leads: &mut [Lead],
    is_unsteady: bool,
) -> Result<Vec<Option<Witness>>, Error> {
    // Each try of a case that stops its run can cost seconds.
    let mut open: Vec<_> = leads.iter_mut().filter(|lead| lead.kind != Kind::Stops).collect();
    for _ in 0..MAX_SHRINKS {
        open = shrink(driver, open)?;
    }
    let encoded: Vec<_> = leads.iter().map(|lead| encode(&lead.case)).collect();
    let repeats = if is_unsteady { REPEATS } else { 1 };
    let sheets = leads.iter().zip(&encoded).flat_map(|(lead, bytes)| {
        [None, Some(lead.mutant)].map(|mutant| {
            let cases = vec![(&bytes[..], ENDLESS); repeats];
            Sheet { mutant, cases, patience: 1, is_detailed: true }
        })
    });
    let records = driver.run(&sheets.collect::<Vec<_>>())?;
    let pairs = leads.iter().zip(records.chunks(2));
    Ok(pairs.map(|(lead, sides)| Witness::of(lead, &sides[0], &sides[1])).collect())
}

/// Takes one step with each lead, and gives those that got simpler.
fn shrink<'l>(driver: &Driver, leads: Vec<&'l mut Lead>) -> Result<Vec<&'l mut Lead>, Error> {
    let candidates = leads.iter().map(|lead| {
        let most = if driver.isolates { 40 } else { MAX_CANDIDATES };
        let most = most.min(20 + CANDIDATE_BYTES / encode(&lead.case).len());
        let mut cases = simpler(&driver.catalog, &lead.case);
        // The boldest steps come first, and the most timid are the likeliest to succeed.
        if cases.len() > most {
            cases.drain(most / 2..cases.len() - most / 2);
        }
        cases.into_iter().map(|case| (encode(&case), case)).collect()
    });
    let candidates: Vec<Vec<_>> = candidates.collect();
    let sheets = leads.iter().zip(&candidates).flat_map(|(lead, cases)| {
        let steps = lead.steps * 2 + 100;
        [(None, steps), (Some(lead.mutant), allowance(steps))].map(|(mutant, steps)| {
            let cases = cases.iter().map(|(bytes, _)| (&bytes[..], steps)).collect();
            Sheet { mutant, cases, patience: 12, is_detailed: false }
        })
    });
    let records = driver.run(&sheets.collect::<Vec<_>>())?;
    let all = leads.into_iter().zip(candidates).zip(records.chunks(2));
    let shrunk = all.filter_map(|((lead, cases), sides)| {
        let outcomes = cases.into_iter().zip(sides[0].iter().zip(&sides[1]));
        let found = outcomes.filter_map(|((_, case), (subject, mutant))| {
            Some((difference(subject, mutant)?, case, subject.steps))
        });
        let best = found.filter(|it| it.0 <= lead.kind).min_by_key(|it| it.0)?;
        (lead.kind, lead.case, lead.steps) = best;
        Some(lead)
    });
    Ok(shrunk.collect())
}

impl Witness {
    /// A case as it ran on the subject alone, up to where it ended.
    pub fn on_subject(case: &Case, record: &Record) -> Self {
        let results = record.results();
        let calls = results.len() + usize::from(record.ending == Ending::Panicked);
        Self { case: case[..calls.min(case.len())].to_vec(), results, mutant_result: None }
    }

    pub fn panics(&self) -> bool {
        self.results.len() < self.case.len()
    }

    /// The call after whose panic the state is still looked at.
    pub fn survived_panic(&self) -> Option<usize> {
        self.results.iter().position(is_panic)
    }

    fn of(lead: &Lead, subject: &[Record], mutant: &[Record]) -> Option<Self> {
        let first = subject.first()?;
        let is_steady = subject.iter().all(|record| record.digest == first.digest);
        if !is_steady || mutant.iter().any(|record| difference(first, record).is_none()) {
            return None;
        }
        let mut witness = Self::on_subject(&lead.case, first);
        // A run that was stopped does not tell in which call.
        if !matches!(mutant.first()?.ending, Ending::Stopped(_)) {
            let other = mutant[0].results();
            let same = witness.results.iter().zip(&other).take_while(|(a, b)| a == b).count();
            witness.case.truncate(same + 1);
            witness.results.truncate(same + 1);
            witness.mutant_result = other.into_iter().nth(same);
            // Where only one side panics, that is the whole difference.
            let own_panics = witness.results.get(same).is_some_and(is_panic);
            if own_panics != witness.mutant_result.as_ref().is_some_and(is_panic) {
                witness.results.truncate(same + usize::from(!own_panics));
                witness.mutant_result = None;
            }
        }
        (!witness.case.is_empty()).then_some(witness)
    }
}

fn is_panic(result: &Value) -> bool {
    matches!(result, Value::Variant(..))
}
