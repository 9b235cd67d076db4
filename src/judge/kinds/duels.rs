//! Runs tests on two versions of a watched subject, and compares what the runs emit.

use std::collections::{BTreeSet, HashMap};

use crate::judge::{Baseline, Error, Experiment, Judge, Limits, Subject, Trial};
use crate::mutation::Splice;

pub(super) struct Ring<'a> {
    pub judge: &'a Judge,
    pub subject: &'a Subject,
    pub file: &'a str,
    pub tests: Vec<&'a Baseline>,
}

pub(super) struct Duel<'a> {
    /// None for the subject as it is.
    pub original: Option<&'a Splice>,
    pub mutant: &'a Splice,
    pub test: usize,
}

/// A test, and the version to run it on.
type Bout = (Option<usize>, usize);

/// What this many runs emit is in memory at once.
const BATCH: usize = 512;

impl Ring<'_> {
    /// Gives nothing for a duel in which a run fails, or the original's does not repeat itself.
    pub fn hold<T>(
        &self,
        duels: &[Duel],
        tells_calls: bool,
        compare: fn(&[u8], &[u8]) -> Option<T>,
    ) -> Result<Vec<Option<T>>, Error> {
        if duels.is_empty() {
            return Ok(Vec::new());
        }
        let (mut edits, mut numbers) = (Vec::new(), HashMap::new());
        let mut number = |edit: &Splice| {
            *numbers.entry(edit.clone()).or_insert_with(|| {
                edits.push(edit.clone());
                edits.len() - 1
            })
        };
        let bouts = duels.iter().map(|Duel { original, mutant, test }| {
            ((original.map(&mut number), *test), (Some(number(mutant)), *test))
        });
        let bouts: Vec<(Bout, Bout)> = bouts.collect();
        let experiment = self.judge.experiment(self.subject, &edits, self.file)?;
        let run = |bouts: BTreeSet<Bout>| self.run(&experiment, bouts, tells_calls);

        let mut findings = Vec::new();
        for batch in bouts.chunks(BATCH) {
            let before = run(batch.iter().map(|it| it.0).collect())?;
            let mutants =
                run(batch.iter().filter(|it| before.contains_key(&it.0)).map(|it| it.1).collect())?;
            let found = batch.iter().map(|(original, mutant)| {
                Some((*original, compare(before.get(original)?, mutants.get(mutant)?)?))
            });
            let found: Vec<_> = found.collect();
            // In a new process and at a later time, so that addresses and clocks show up.
            let after = run(found.iter().flatten().map(|it| it.0).collect())?;
            let is_steady = |(original, _): &(Bout, T)| after.get(original) == before.get(original);
            findings.extend(found.into_iter().map(|it| Some(it.filter(is_steady)?.1)));
        }
        Ok(findings)
    }

    /// What the runs that passed have emitted.
    fn run(
        &self,
        experiment: &Experiment,
        mut bouts: BTreeSet<Bout>,
        tells_calls: bool,
    ) -> Result<HashMap<Bout, Vec<u8>>, Error> {
        bouts.retain(|(version, _)| version.is_none_or(|it| experiment.rejection(it).is_none()));
        let trial = |&(mutant, test): &Bout| Trial {
            mutant,
            // The closure around each body takes a step of its own.
            steps: Limits::mutant_steps(self.tests[test].steps).saturating_mul(2),
            input: Vec::from_iter(tells_calls.then_some(1)),
        };
        let trials: Vec<_> = bouts.iter().map(trial).collect();
        let paths =
            bouts.iter().map(|&(_, test)| self.subject.tests.path(0, &self.tests[test].name));
        let runs = bouts.iter().zip(experiment.run_tests(paths.zip(&trials).collect())?);
        Ok(runs
            .filter(|(_, it)| it.stopped.is_none())
            .map(|(bout, it)| (*bout, it.emitted))
            .collect())
    }
}
