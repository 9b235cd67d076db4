//! Judges one mutant as `cargo test` would: builds the tests with it, and runs them all.

use std::time::Instant;

use super::build::Build;
use super::cargo::Cargo;
use super::journal::Verdict;
use super::report::{Ending, Level, Seconds, Status};
use super::sources::File;
use super::suite::Suite;
use super::trial::{self, Trial};
use super::{Error, doctests};
use crate::judge::Message;

/// The mutant is in the copy already: as its only change, or behind the switch that Cargo has on.
pub(super) struct OwnBuild<'a> {
    pub cargo: &'a Cargo<'a>,
    pub suite: &'a mut Suite,
    pub seconds: &'a mut Seconds,
    /// The file that the mutant edits.
    pub file: &'a File,
}

impl OwnBuild<'_> {
    /// The trial's tests are filled in here.
    pub fn judge(mut self, mut trial: Trial) -> Result<Verdict, Error> {
        let started = Instant::now();
        let build = self.cargo.build_tests_to_first_error()?;
        self.seconds.build += started.elapsed().as_secs_f64();
        if !build.succeeded {
            return self.after_failed_build(&build);
        }
        self.suite.follow(self.cargo, &build);
        // A macro's mutant can rename tests. Those with new names stay for this mutant only.
        let known = self.suite.tests.len();
        let tests = self.suite.list_again(self.cargo)?;
        self.run(&mut trial, tests)?;
        let renamed = trial.kills.iter().find(|(test, _)| *test >= known);
        let mut reason = renamed.map(|&(test, _)| format!("{} fails", self.suite.tests[test].key));
        self.suite.tests.truncate(known);

        // Examples are slow to compile, so they come last.
        if trial.kills.is_empty() || self.cargo.shop.options.full_matrix {
            let started = Instant::now();
            let broken = doctests::rebuild(self.cargo, self.suite)?.broken;
            self.seconds.build += started.elapsed().as_secs_f64();
            reason = reason
                .or(broken.first().map(|name| format!("{name} no longer compiles as it should")));
            let is_example = |&test: &usize| self.suite.level(test) == Level::Doc;
            let examples = (0..known).filter(is_example).collect();
            self.run(&mut trial, examples)?;
        }
        trial.tests = Vec::from_iter(0..known);
        let mut verdict = trial.verdict();
        verdict.kills.retain(|&(test, _)| (test as usize) < known);
        if verdict.kills.is_empty() && reason.is_some() {
            (verdict.status, verdict.reason) = (Status::Killed, reason);
        }
        Ok(verdict)
    }

    fn run(&mut self, trial: &mut Trial, mut tests: Vec<usize>) -> Result<(), Error> {
        let started = Instant::now();
        tests.sort_by_key(|&test| self.suite.tests[test].budget.time.as_secs());
        trial.tests = tests;
        trial::hold(self.cargo.shop, self.suite, None, std::slice::from_mut(trial))?;
        self.seconds.test += started.elapsed().as_secs_f64();
        Ok(())
    }

    /// A mutant is invalid only where its own crate does not compile. If it breaks the build of
    /// code that uses that crate, `cargo test` has found it.
    fn after_failed_build(self, build: &Build) -> Result<Verdict, Error> {
        let has_own_crate = |build: &Build| build.of_crate(&self.file.crate_root).next().is_some();
        if !has_own_crate(build) {
            let started = Instant::now();
            let without_tests = self.cargo.build_code()?;
            self.seconds.build += started.elapsed().as_secs_f64();
            if !has_own_crate(&without_tests) {
                return Ok(Verdict::invalid(self.cargo.tidy(&without_tests.first_error())));
            }
        }
        let (status, ending, reason) = match build.ran.as_ref().and_then(|ran| ran.failure) {
            Some(ending) => (Status::Timeout, ending, "the build ran out of steps".to_owned()),
            None => (Status::Killed, Ending::Failed, self.cargo.tidy(&build.first_error())),
        };
        let test = build.errors.iter().find_map(|error| self.test_at(error));
        let reached_by = Vec::from_iter(test.map(|test| test as u32));
        let kills = reached_by.iter().map(|&test| (test, ending)).collect();
        Ok(Verdict { kills, reached_by, reason: Some(reason), ..Verdict::of(status) })
    }

    /// The last test that starts before the error in its file, or else that file's first.
    fn test_at(&self, error: &Message) -> Option<usize> {
        error.places().find_map(|(name, bytes)| {
            let path = self.cargo.locate(name)?;
            let text = self.cargo.shop.tree.read(&path).ok()?;
            let line = text.get(..bytes.start)?.matches('\n').count() as u32 + 1;
            let name = self.cargo.tidy(&path.to_string_lossy());
            let tests = self.suite.tests.iter().enumerate();
            let beside = tests.filter(|&(number, test)| {
                test.file == name && self.suite.level(number) != Level::Doc
            });
            let nearest =
                beside.min_by_key(|(_, test)| (test.line > line, test.line.abs_diff(line)));
            nearest.map(|(number, _)| number)
        })
    }
}
