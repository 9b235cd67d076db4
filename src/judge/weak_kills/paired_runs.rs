//! Runs tests on two versions of a watched subject, and compares what the runs emit.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexSet;

use crate::judge::wire::TestRunEnding;
use crate::judge::{BaselineRun, CompiledSubject, DriverRun, JudgeLimits, LinkedDriver, Result};
use crate::mutation::Splice;

pub(super) struct WeakKillRunner<'a> {
    pub subject: &'a CompiledSubject,
    pub file: &'a str,
    pub tests: Vec<&'a BaselineRun>,
}

/// One test on two versions of the subject.
pub(super) struct RunPair<'a> {
    /// None for the subject as it is.
    pub original: Option<&'a Splice>,
    pub mutant: &'a Splice,
    pub test: usize,
}

/// A test, and the version to run it on.
type VersionAndTest = (Option<usize>, usize);

/// What this many runs emit is in memory at once.
const BATCH: usize = 512;

impl WeakKillRunner<'_> {
    /// Gives nothing for a pair in which a run fails, or the original's does not repeat itself.
    pub fn compare_pairs<T>(
        &self,
        pairs: &[RunPair],
        emits_calls: bool,
        compare: fn(&[u8], &[u8]) -> Option<T>,
    ) -> Result<Vec<Option<T>>> {
        if pairs.is_empty() {
            return Ok(Vec::new());
        }
        let mut edits = IndexSet::new();
        let mut number = |edit| edits.insert_full(edit).0;
        let runs = pairs.iter().map(|&RunPair { original, mutant, test }| {
            ((original.map(&mut number), test), (Some(number(mutant)), test))
        });
        let runs: Vec<(VersionAndTest, VersionAndTest)> = runs.collect();
        let edits = Vec::from_iter(edits.into_iter().cloned());
        let driver = LinkedDriver::new(self.subject, &edits, self.file)?;
        let run = |runs: BTreeSet<VersionAndTest>| self.run(&driver, runs, emits_calls);

        let mut findings = Vec::new();
        for batch in runs.chunks(BATCH) {
            let before = run(batch.iter().map(|it| it.0).collect())?;
            let mutants =
                run(batch.iter().filter(|it| before.contains_key(&it.0)).map(|it| it.1).collect())?;
            let found = batch.iter().map(|(original, mutant)| {
                Some((*original, compare(before.get(original)?, mutants.get(mutant)?)?))
            });
            let found: Vec<_> = found.collect();
            // In a new process and at a later time, so that addresses and clocks show up.
            let after = run(found.iter().flatten().map(|it| it.0).collect())?;
            let is_steady =
                |(original, _): &(VersionAndTest, T)| after.get(original) == before.get(original);
            findings.extend(found.into_iter().map(|it| Some(it.filter(is_steady)?.1)));
        }
        Ok(findings)
    }

    /// What the runs that passed have emitted.
    fn run(
        &self,
        driver: &LinkedDriver,
        mut runs: BTreeSet<VersionAndTest>,
        emits_calls: bool,
    ) -> Result<HashMap<VersionAndTest, Vec<u8>>> {
        runs.retain(|(version, _)| version.is_none_or(|it| driver.build_error(it).is_none()));
        let request = |&(mutant, test): &VersionAndTest| DriverRun {
            test: self.subject.test_path(0, &self.tests[test].name),
            mutant,
            // The closure around each body takes a step of its own.
            steps: JudgeLimits::mutant_steps(self.tests[test].steps).saturating_mul(2),
            input: Vec::from_iter(emits_calls.then_some(1)),
        };
        let reports = driver.run(runs.iter().map(request).collect())?;
        let passed =
            runs.into_iter().zip(reports).filter(|(_, report)| report.end == TestRunEnding::Passed);
        Ok(passed.map(|(run, report)| (run, report.emitted)).collect())
    }
}
