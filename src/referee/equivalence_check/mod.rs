//! Takes some mutants through the referee's steps, the cheapest first, until each is settled.

mod proofs;

use itertools::Itertools;

use super::confirm_kills::{RefereePassingTest, try_tests};
use super::driver::CaseRunner;
use super::search::{self, ExecutedCase, FoundDifference, InputExplorer, MutantSearch};
use super::{Referee, RefereeOptions, WhichCallsToAssert};
use crate::judge::{Result, check_size};
use crate::mutation::Splice;
use crate::rules::{RefereeFinding, RefereeMethod};

/// The referee's work on some mutants, with its findings so far.
pub struct EquivalenceCheck<'h> {
    referee: &'h Referee<'h>,
    driver: &'h CaseRunner<'h>,
    edits: &'h [Splice],
    options: &'h RefereeOptions<'h>,
    explorer: InputExplorer<'h>,
    searches: Vec<MutantSearch>,
    pub findings: Vec<RefereeFinding>,
}

/// Each test of a group also runs on the others' mutants.
const CONFIRMED_TOGETHER: usize = 120;

impl<'h> EquivalenceCheck<'h> {
    pub fn open(
        referee: &'h Referee,
        driver: &'h CaseRunner,
        edits: &'h [Splice],
        options: &'h RefereeOptions,
    ) -> Self {
        let searches = (0..edits.len()).map(MutantSearch::new).collect();
        let explorer = InputExplorer::new(driver, &referee.info, options.seed);
        let findings = vec![RefereeFinding::Unknown; edits.len()];
        Self { referee, driver, edits, options, explorer, searches, findings }
    }

    /// The mutants that lack a proof, and a kill by a legal move that owes nothing to a budget.
    fn open_mutants(&self) -> Vec<usize> {
        let is_open = |&mutant: &usize| {
            self.driver.build_error(mutant).is_none() && self.rank(&self.findings[mutant]) > 0
        };
        (0..self.edits.len()).filter(is_open).collect()
    }

    pub fn search(&mut self, stages: &[&[search::SearchRound]]) -> Result<()> {
        for rounds in stages {
            let mutants = self.open_mutants();
            if !mutants.is_empty() {
                let tried = self.explorer.explore(rounds)?;
                let diffs = self.run_on_mutants(&tried, &mutants)?;
                self.confirm_differences(diffs, RefereeMethod::Search)?;
            }
        }
        Ok(())
    }

    fn unknown_mutants(&self) -> Vec<usize> {
        let mut mutants = self.open_mutants();
        mutants.retain(|&mutant| self.findings[mutant] == RefereeFinding::Unknown);
        mutants
    }

    /// Reads the state that a panic leaves. Such a test is hard to read, so this comes late.
    pub fn search_past_panics(&mut self) -> Result<()> {
        let mutants = self.unknown_mutants();
        if mutants.is_empty() || !self.explorer.has_seen_panic() {
            return Ok(());
        }
        let mut explorer = self.explorer.clone();
        explorer.looks_past_panics = true;
        let diffs = self.run_on_mutants(&explorer.explore(search::PAST_PANICS)?, &mutants)?;
        self.confirm_differences(diffs, RefereeMethod::Search)
    }

    /// Also uses the operations that make poor tests, for the mutants that nothing else has killed.
    pub fn search_last_resorts(&mut self) -> Result<()> {
        let mutants = self.unknown_mutants();
        let operations = self.driver.catalog.operations();
        if mutants.is_empty() || !operations.iter().any(|it| it.is_last_resort) {
            return Ok(());
        }
        self.explorer.generator.uses_last_resorts = true;
        let tried = self.explorer.explore(search::OWN)?;
        let diffs = self.run_on_mutants(&tried, &mutants)?;
        self.confirm_differences(diffs, RefereeMethod::Search)
    }

    pub fn try_stored(&mut self) -> Result<()> {
        let (mutants, tests) = (self.open_mutants(), self.options.stored_tests);
        if mutants.is_empty() || tests.is_empty() {
            return Ok(());
        }
        self.confirm(tests, &mutants, RefereeMethod::Stored, |_, _| true)
    }

    fn run_on_mutants(
        &mut self,
        tried: &[ExecutedCase],
        mutants: &[usize],
    ) -> Result<Vec<FoundDifference>> {
        let searches =
            self.searches.iter_mut().filter(|it| mutants.binary_search(&it.mutant).is_ok());
        let max_calls = self.options.max_calls as usize;
        search::run_on_mutants(self.driver, tried, &mut searches.collect::<Vec<_>>(), max_calls)
    }

    /// Writes a test for each difference, and keeps those whose kill the judge confirms.
    fn confirm_differences(
        &mut self,
        mut diffs: Vec<FoundDifference>,
        method: RefereeMethod,
    ) -> Result<()> {
        let is_unsteady = self.referee.info.vocabulary.uses_hashing;
        let plans = search::plan_tests(self.driver, &mut diffs, is_unsteady)?;
        let mut written = Vec::new();
        for (diff, plan) in diffs.iter().zip(plans) {
            self.searches[diff.mutant].note(diff.kind, plan.is_some());
            let test =
                plan.map(|it| self.driver.catalog.write_test(&it, WhichCallsToAssert::LastCall));
            written.extend(test.map(|test| (diff.mutant, test)));
        }
        for group in written.chunks(CONFIRMED_TOGETHER) {
            let mutants = group.iter().map(|(mutant, _)| *mutant).collect_vec();
            let tests = group.iter().map(|(_, test)| test.clone()).sorted().dedup().collect_vec();
            // A finding must not depend on which other mutants were checked with it.
            self.confirm(&tests, &mutants, method, |at, test| group[at].1 == test)?;
        }
        Ok(())
    }

    fn confirm(
        &mut self,
        tests: &[String],
        mutants: &[usize],
        method: RefereeMethod,
        counts: impl Fn(usize, &str) -> bool,
    ) -> Result<()> {
        let edits: Vec<_> = mutants.iter().map(|&mutant| self.edits[mutant].clone()).collect();
        let runs = try_tests(self.referee.subject, tests, &edits)?;
        for (test, passed) in tests.iter().zip(runs) {
            let Some(RefereePassingTest { calls, kills }) = passed else { continue };
            for (at, failure) in kills.into_iter().enumerate() {
                let Some(failure) = failure.filter(|_| counts(at, test)) else { continue };
                let found = RefereeFinding::Killable { method, test: test.clone(), calls, failure };
                if self.rank(&found) < self.rank(&self.findings[mutants[at]]) {
                    self.findings[mutants[at]] = found;
                }
            }
        }
        Ok(())
    }

    /// Lower is better.
    fn rank(&self, finding: &RefereeFinding) -> u8 {
        match finding {
            RefereeFinding::Equivalent { .. } => 0,
            RefereeFinding::Killable { test, calls, failure, .. } => {
                let fits = check_size(test, self.referee.subject.context.limits().test_kib).is_ok();
                let is_legal = fits && *calls <= self.options.max_calls;
                2 * u8::from(!is_legal) + u8::from(failure.cause.is_budget())
            }
            RefereeFinding::Unknown => 4,
        }
    }
}
