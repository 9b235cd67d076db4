//! Takes some mutants through the referee's steps, the cheapest first, until each is settled.

mod proofs;

use super::driver::Driver;
use super::search::{self, Explorer, Lead, Suspect, Tried};
use super::trial::try_tests;
use super::writing::{self, Asserting};
use super::{Brief, Referee};
use crate::judge::Error;
use crate::mutation::Splice;
use crate::rules::{Finding, Method};

pub struct Hearing<'h> {
    referee: &'h Referee<'h>,
    driver: &'h Driver<'h>,
    edits: &'h [Splice],
    brief: &'h Brief<'h>,
    explorer: Explorer<'h>,
    suspects: Vec<Suspect>,
    pub findings: Vec<Finding>,
}

/// Each test of a group also runs on the others' mutants.
const CONFIRMED_TOGETHER: usize = 120;

impl<'h> Hearing<'h> {
    pub fn open(
        referee: &'h Referee,
        driver: &'h Driver,
        edits: &'h [Splice],
        brief: &'h Brief,
    ) -> Self {
        let suspects = (0..edits.len()).map(Suspect::new).collect();
        let (explorer, findings) =
            (referee.explorer(driver, brief.seed), vec![Finding::Unknown; edits.len()]);
        Self { referee, driver, edits, brief, explorer, suspects, findings }
    }

    /// The mutants that lack a proof, and a kill by a legal move that owes nothing to a budget.
    fn open_mutants(&self) -> Vec<usize> {
        let is_open = |&mutant: &usize| {
            self.driver.rejection(mutant).is_none() && self.rank(&self.findings[mutant]) > 0
        };
        (0..self.edits.len()).filter(is_open).collect()
    }

    pub fn search(&mut self, stages: &[&[search::Round]]) -> Result<(), Error> {
        for rounds in stages {
            let mutants = self.open_mutants();
            if !mutants.is_empty() {
                let tried = self.explorer.explore(rounds)?;
                let leads = self.meet(&tried, &mutants)?;
                self.pursue(leads, Method::Search)?;
            }
        }
        Ok(())
    }

    fn unknown_mutants(&self) -> Vec<usize> {
        let mut mutants = self.open_mutants();
        mutants.retain(|&mutant| self.findings[mutant] == Finding::Unknown);
        mutants
    }

    /// Reads the state that a panic leaves. Such a test is hard to read, so this comes late.
    pub fn search_past_panics(&mut self) -> Result<(), Error> {
        let mutants = self.unknown_mutants();
        if mutants.is_empty() || !self.explorer.has_seen_panic() {
            return Ok(());
        }
        let mut explorer = self.explorer.clone();
        explorer.looks_past_panics = true;
        let leads = self.meet(&explorer.explore(search::PAST_PANICS)?, &mutants)?;
        self.pursue(leads, Method::Search)
    }

    /// Reads private state through `Debug`, for the mutants that nothing else has killed.
    pub fn pry(&mut self) -> Result<(), Error> {
        let mutants = self.unknown_mutants();
        if mutants.is_empty() || !self.driver.catalog.operations.iter().any(|it| it.pries) {
            return Ok(());
        }
        self.explorer.generator.pries = true;
        let tried = self.explorer.explore(search::OWN)?;
        let leads = self.meet(&tried, &mutants)?;
        self.pursue(leads, Method::Search)
    }

    pub fn try_stored(&mut self) -> Result<(), Error> {
        let (mutants, tests) = (self.open_mutants(), self.brief.stored_tests);
        if mutants.is_empty() || tests.is_empty() {
            return Ok(());
        }
        self.confirm(tests, &mutants, Method::Stored, |_, _| true)
    }

    fn meet(&mut self, tried: &[Tried], mutants: &[usize]) -> Result<Vec<Lead>, Error> {
        let suspects =
            self.suspects.iter_mut().filter(|it| mutants.binary_search(&it.mutant).is_ok());
        let max_calls = self.brief.max_calls as usize;
        search::meet(self.driver, tried, &mut suspects.collect::<Vec<_>>(), max_calls)
    }

    /// Writes a test for each lead, and keeps those whose kill the judge confirms.
    fn pursue(&mut self, mut leads: Vec<Lead>, method: Method) -> Result<(), Error> {
        let is_unsteady = self.referee.survey.vocabulary.uses_hashing;
        let witnesses = search::witnesses(self.driver, &mut leads, is_unsteady)?;
        let mut written = Vec::new();
        for (lead, witness) in leads.iter().zip(witnesses) {
            self.suspects[lead.mutant].note(lead.kind, witness.is_some());
            let test =
                witness.map(|it| writing::test(&self.driver.catalog, &it, Asserting::LastCall));
            written.extend(test.map(|test| (lead.mutant, test)));
        }
        for group in written.chunks(CONFIRMED_TOGETHER) {
            let (mutants, mut tests): (Vec<_>, Vec<_>) = group.iter().cloned().unzip();
            tests.sort();
            tests.dedup();
            // A finding must not depend on which other mutants were heard.
            self.confirm(&tests, &mutants, method, |at, test| group[at].1 == test)?;
        }
        Ok(())
    }

    fn confirm(
        &mut self,
        tests: &[String],
        mutants: &[usize],
        method: Method,
        counts: impl Fn(usize, &str) -> bool,
    ) -> Result<(), Error> {
        let edits: Vec<_> = mutants.iter().map(|&mutant| self.edits[mutant].clone()).collect();
        let runs = try_tests(self.referee.judge, self.referee.subject, tests, &edits)?;
        for (test, passed) in tests.iter().zip(runs) {
            let Some(passed) = passed else { continue };
            for (at, failure) in passed.kills.into_iter().enumerate() {
                let Some(failure) = failure.filter(|_| counts(at, test)) else { continue };
                let found =
                    Finding::Killable { method, test: test.clone(), calls: passed.calls, failure };
                if self.rank(&found) < self.rank(&self.findings[mutants[at]]) {
                    self.findings[mutants[at]] = found;
                }
            }
        }
        Ok(())
    }

    /// Lower is better.
    fn rank(&self, finding: &Finding) -> u8 {
        match finding {
            Finding::Equivalent { .. } => 0,
            Finding::Killable { test, calls, failure, .. } => {
                let fits = test.len() <= self.referee.judge.limits().test_kib as usize * 1024;
                let is_legal = fits && *calls <= self.brief.max_calls;
                2 * u8::from(!is_legal) + u8::from(failure.cause.is_budget())
            }
            Finding::Unknown => 4,
        }
    }
}
