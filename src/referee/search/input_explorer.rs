//! Makes up cases and runs them on the subject. Those that do something new there are kept, and
//! later ones are varied from them.

use std::collections::HashSet;

use itertools::Itertools;

use crate::judge::Result;
use crate::mutation::SubjectInfo;
use crate::referee::driver::{CaseBatch, CaseEnding, CaseRunner, RefereeCaseResult, encode};
use crate::referee::inputs::{
    CallSequence, CaseGenerator, InputSize, LiteralPool, TestCall, TestValue,
};
use crate::rules::FailureCause;

/// A case that came to an end on the subject.
#[derive(Clone)]
pub struct ExecutedCase {
    /// The operation that it was made for.
    pub target: usize,
    pub case: CallSequence,
    pub bytes: Vec<u8>,
    pub magnitude: u128,
    pub record: RefereeCaseResult,
}

/// How many cases one round of the search makes, and how large.
#[derive(Clone, Copy)]
pub struct SearchRound {
    pub scale: InputSize,
    /// New cases for each operation,
    pub fresh: usize,
    /// and variations of the kept ones.
    pub varied: usize,
    /// The subject's budget for one case.
    pub steps: u64,
}

/// Makes cases, runs them on the subject, and keeps those that do something new.
#[derive(Clone)]
pub struct InputExplorer<'d> {
    driver: &'d CaseRunner<'d>,
    pub generator: CaseGenerator<'d>,
    /// The same case can give different results, since every `HashMap` has an order of its own.
    is_unsteady: bool,
    /// The operations that cases are made for.
    pub targets: Vec<usize>,
    /// Cases go on after their first panic, to see the state that it leaves.
    pub looks_past_panics: bool,
    kept: Vec<ExecutedCase>,
    behaviours: HashSet<(usize, u64, u64, bool)>,
    known: HashSet<Vec<u8>>,
    /// By operation: larger numbers have taken the subject past a limit that steps do not count.
    ceilings: Vec<u128>,
}

/// Past this many operations, they share a round's cases.
const FULL_SHARES: usize = 10;
/// What a round may spend on one operation's cases that finish, and on those that do not.
const STEPS_EACH: u64 = 12_000_000;
const MAX_KEPT: usize = 3000;
const MAX_KEPT_BYTES: usize = 300;

impl<'d> InputExplorer<'d> {
    pub fn new(driver: &'d CaseRunner<'d>, info: &SubjectInfo, seed: u64) -> Self {
        let pool = LiteralPool::from_literals(&info.vocabulary.literals);
        Self {
            driver,
            generator: CaseGenerator::new(&*driver.catalog, pool, driver.isolates, seed),
            is_unsteady: info.vocabulary.uses_hashing,
            targets: driver
                .catalog
                .operations()
                .iter()
                .positions(|one| !one.only_assists)
                .collect(),
            looks_past_panics: false,
            kept: Vec::new(),
            behaviours: HashSet::new(),
            known: HashSet::new(),
            ceilings: vec![u128::MAX; driver.catalog.operations().len()],
        }
    }

    pub fn explore(&mut self, rounds: &[SearchRound]) -> Result<Vec<ExecutedCase>> {
        // A fork costs as much as a hundred cases.
        let operations = self.targets.iter().map(|&at| &self.driver.catalog.operations()[at]);
        let sharers = operations.filter(|one| one.only_looks() || self.generator.is_in_use(one));
        let thinning = sharers.count().max(FULL_SHARES) * if self.driver.isolates { 8 } else { 1 };
        let mut all = Vec::new();
        for round in rounds {
            let mut cases = Vec::new();
            for &target in &self.targets {
                let own: Vec<_> = self.kept.iter().filter(|it| it.target == target).collect();
                // The latest have come furthest.
                let parents = own.iter().rev().cycle();
                let parents = parents.take((round.varied * FULL_SHARES).div_ceil(thinning));
                let mut made: Vec<_> =
                    parents.map(|it| Some(self.generator.vary(&it.case))).collect();
                let fresh = 0..(round.fresh * FULL_SHARES).div_ceil(thinning);
                made.extend(fresh.map(|_| self.generator.case(target, round.scale)));
                cases.extend(made.into_iter().flatten().map(|case| (target, case)));
            }
            all.extend(self.attempt(cases, round.steps)?);
        }
        Ok(all)
    }

    /// Runs those of the cases that are new, each with the operation that it is for.
    pub fn attempt(
        &mut self,
        cases: Vec<(usize, CallSequence)>,
        steps: u64,
    ) -> Result<Vec<ExecutedCase>> {
        let mut groups = vec![Vec::new(); self.ceilings.len()];
        let operations = self.driver.catalog.operations();
        let is_on_null = |call: &TestCall| {
            let mut arguments = call.arguments.iter().zip(&operations[call.operation].parameters);
            arguments.any(|(value, parameter)| parameter.is_receiver && *value == TestValue::Null)
        };
        for (target, mut case) in cases.into_iter().filter(|(_, case)| !case.iter().any(is_on_null))
        {
            case.iter_mut().for_each(|call| call.looks_past_panic |= self.looks_past_panics);
            let (magnitude, bytes) = (TestCall::magnitude(&case), encode(&case));
            if magnitude <= self.ceilings[target] && self.known.insert(bytes.clone()) {
                groups[target].push((magnitude, case, bytes));
            }
        }
        // Large numbers go last, since it is they that end a run early.
        groups.iter_mut().for_each(|group| group.sort_by_key(|it| (it.0, it.2.len())));
        let batches = groups.iter().map(|group| CaseBatch {
            mutant: None,
            cases: group.iter().map(|(.., bytes)| (&bytes[..], steps)).collect(),
            max_out_of_steps: (STEPS_EACH / steps) as usize,
            is_detailed: true,
        });
        let records = self.driver.run(&batches.collect::<Vec<_>>())?;

        let mut tried = Vec::new();
        for (target, (group, records)) in groups.into_iter().zip(records).enumerate() {
            let mut spent = 0;
            for ((magnitude, case, bytes), record) in group.into_iter().zip(records) {
                if let CaseEnding::Stopped(cause) = record.ending {
                    self.ceilings[target] = ceiling(magnitude, cause);
                } else if record.is_finished() && spent < STEPS_EACH {
                    spent += record.steps;
                    tried.push(ExecutedCase { target, case, bytes, magnitude, record });
                }
            }
        }
        if self.is_unsteady {
            tried = self.steady(tried)?;
        }
        tried.iter().for_each(|it| self.learn(it));
        Ok(tried)
    }

    pub fn has_seen_panic(&self) -> bool {
        self.behaviours.iter().any(|&(.., has_panicked)| has_panicked)
    }

    /// The cases that give the same results some more times.
    fn steady(&self, tried: Vec<ExecutedCase>) -> Result<Vec<ExecutedCase>> {
        const REPEATS: usize = 3;
        let runs =
            tried.iter().flat_map(|it| [(&it.bytes[..], it.record.steps * 2 + 100); REPEATS]);
        let cases = runs.collect();
        let batch =
            CaseBatch { mutant: None, cases, max_out_of_steps: usize::MAX, is_detailed: false };
        let records = self.driver.run(&[batch])?.concat();
        let agree = |(it, again): (ExecutedCase, &[RefereeCaseResult])| {
            again.iter().all(|record| record.digest == it.record.digest).then_some(it)
        };
        Ok(tried.into_iter().zip(records.chunks(REPEATS)).filter_map(agree).collect())
    }

    fn learn(&mut self, tried: &ExecutedCase) {
        let RefereeCaseResult { coverage, steps, ending, .. } = tried.record;
        // Each further round of a loop is new at first, and later only each doubling.
        let depth = if steps < 32 { steps } else { 32 + u64::from(steps.ilog2()) };
        let fits = tried.bytes.len() <= MAX_KEPT_BYTES && self.kept.len() < MAX_KEPT;
        let behaviour = (tried.target, coverage, depth, ending == CaseEnding::Panicked);
        if fits && self.behaviours.insert(behaviour) {
            self.kept.push(tried.clone());
            for mut result in tried.record.results() {
                result.edit(&mut |value| {
                    if let TestValue::Text(text) = value {
                        self.generator.pool.learn(text);
                    }
                });
            }
        }
    }
}

/// Where to keep numbers after one of this size has stopped a run. Time goes long before it runs
/// out, while memory is refused at once.
pub fn ceiling(magnitude: u128, cause: FailureCause) -> u128 {
    (magnitude / if cause == FailureCause::Time { 1000 } else { 100 }).max(super::SMALL)
}
