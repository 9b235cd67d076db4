//! Looks for a case on which a mutant and the subject differ.

mod domain;
mod explore;
mod witness;

use super::driver::{Driver, Ending, Record, Sheet};
use super::inputs::{Call, Case, Scale};
use crate::judge::Error;
pub use domain::Domain;
pub use explore::{Explorer, Round, Tried};
pub use witness::{Witness, witnesses};

/// A difference, before it is made small and looked at closely.
pub struct Lead {
    pub mutant: usize,
    pub case: Case,
    pub kind: Kind,
    /// What the case takes on the subject.
    steps: u64,
}

/// The most telling comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Differs,
    /// The mutant runs out of steps. It may be endless, or only slower.
    Slow,
    /// The mutant goes past a limit that steps do not count.
    Stops,
}

/// What is known of one mutant's runs so far.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub mutant: usize,
    /// How many more of its runs past a budget are worth a closer look.
    chances: u8,
    /// Larger numbers have stopped its run.
    ceiling: u128,
}

/// Up to this size, no number explains why a run takes much time or memory.
const SMALL: u128 = 1000;
/// How many cases a mutant may run out of steps on, in one meeting.
const PATIENCE: usize = 40;
/// Weighing a case takes longer than running it.
const MAX_WEIGHED: usize = 60;

const fn round(scale: Scale, fresh: usize, varied: usize, steps: u64) -> Round {
    Round { scale, fresh, varied, steps }
}

/// Small inputs, which kill most mutants.
pub const FIRST: [&[Round]; 2] = [
    &[round(Scale::Tiny, 60, 0, 5000), round(Scale::Modest, 100, 0, 5000)],
    &[round(Scale::Modest, 300, 150, 20_000), round(Scale::Modest, 0, 300, 20_000)],
];
/// Inputs that take some generations to find. They still cost less than a proof that fails.
pub const SECOND: [&[Round]; 1] = [&[round(Scale::Modest, 150, 400, 20_000); 4]];
/// For the few that are neither killed by then nor proved.
pub const LATER: [&[Round]; 2] = [
    &[round(Scale::Long, 150, 0, 1_500_000), round(Scale::Huge, 12, 0, 3_000_000)],
    &[round(Scale::Modest, 500, 800, 50_000); 6],
];
/// For the state that a panic leaves.
pub const PAST_PANICS: &[Round] =
    &[round(Scale::Tiny, 200, 0, 5000), round(Scale::Modest, 400, 400, 20_000)];
/// For one mutant, with numbers and texts of its own.
pub const OWN: &[Round] = &[
    round(Scale::Modest, 500, 300, 20_000),
    round(Scale::Long, 60, 0, 1_500_000),
    round(Scale::Huge, 6, 0, 3_000_000),
];

impl Suspect {
    pub fn new(mutant: usize) -> Self {
        Self { mutant, chances: 2, ceiling: u128::MAX }
    }

    pub fn note(&mut self, kind: Kind, has_held_up: bool) {
        if kind != Kind::Differs {
            self.chances = if has_held_up { 0 } else { self.chances.saturating_sub(1) };
        }
    }
}

/// Runs the cases on each mutant, and gives the most telling difference of those that have one.
pub fn meet(
    driver: &Driver,
    tried: &[Tried],
    suspects: &mut [&mut Suspect],
    max_calls: usize,
) -> Result<Vec<Lead>, Error> {
    let mut tried: Vec<_> = tried.iter().collect();
    tried.sort_by_key(|it| (it.magnitude > SMALL, it.magnitude.max(SMALL), it.bytes.len()));
    let mut leads = Vec::new();
    // The records of all mutants at once would take much memory.
    for suspects in suspects.chunks_mut(100) {
        let sheets = suspects.iter().map(|suspect| {
            let within = tried.iter().take_while(|it| it.magnitude <= suspect.ceiling);
            Sheet {
                mutant: Some(suspect.mutant),
                cases: within.map(|it| (&it.bytes[..], allowance(it.record.steps))).collect(),
                patience: PATIENCE,
                is_detailed: false,
            }
        });
        let records = driver.run(&sheets.collect::<Vec<_>>())?;
        for (suspect, records) in suspects.iter_mut().zip(records) {
            let mut found = Vec::new();
            for (it, record) in tried.iter().zip(&records) {
                match (difference(&it.record, record), record.ending) {
                    (_, Ending::Stopped(cause)) if it.magnitude > SMALL || it.bytes.len() > 100 => {
                        suspect.ceiling = explore::ceiling(it.magnitude, cause);
                    }
                    (Some(Kind::Differs), _) => found.push((Kind::Differs, *it)),
                    (Some(kind), _) if suspect.chances > 0 => found.push((kind, *it)),
                    _ => {}
                }
            }
            found.sort_by_key(|(kind, it)| (*kind, it.case.len() > max_calls));
            let weigh = |it: &Tried| (Call::weight(&it.case) * 100.0) as u64;
            let best = found
                .iter()
                .take(MAX_WEIGHED)
                .min_by_key(|(kind, it)| (*kind, it.case.len() > max_calls, weigh(it)));
            leads.extend(best.map(|&(kind, it)| Lead::new(suspect.mutant, kind, it)));
        }
    }
    Ok(leads)
}

impl Lead {
    fn new(mutant: usize, kind: Kind, tried: &Tried) -> Self {
        Self { mutant, kind, case: tried.case.clone(), steps: tried.record.steps }
    }
}

/// A mutant's budget for a case that takes the subject these steps.
fn allowance(steps: u64) -> u64 {
    steps * 8 + 3000
}

fn difference(subject: &Record, mutant: &Record) -> Option<Kind> {
    match mutant.ending {
        _ if !subject.is_finished() => None,
        Ending::OutOfSteps => Some(Kind::Slow),
        Ending::Stopped(_) => Some(Kind::Stops),
        _ => (subject.digest != mutant.digest).then_some(Kind::Differs),
    }
}
