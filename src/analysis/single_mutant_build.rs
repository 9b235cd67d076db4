//! Judges one mutant as `cargo test` would: builds the tests with it, and runs them all.

use cargo_metadata::diagnostic::Diagnostic;

use super::build_output::BuildOutput;
use super::cargo::CargoRunner;
use super::mutant_runs::{self, ProjectMutantRun};
use super::report::ProjectMutantStatus::{Killed, Timeout};
use super::report::{AnalysisSeconds, ProjectTestFailure, TestLevel};
use super::sources::ProjectFile;
use super::test_suite::ProjectTestSuite;
use super::verdict_journal::ProjectMutantResult;
use super::{Result, doctests, timed};
use crate::languages::rust::runtime::error_places;

/// A build for one mutant, which is in the copy already: as its only change, or behind a switch
/// that is on during the build.
pub(super) struct SingleMutantBuild<'a> {
    pub cargo: &'a CargoRunner<'a>,
    pub suite: &'a mut ProjectTestSuite,
    pub seconds: &'a mut AnalysisSeconds,
    /// The file that the mutant edits.
    pub file: &'a ProjectFile,
}

impl SingleMutantBuild<'_> {
    /// The mutant's tests are filled in here.
    pub fn judge(mut self, mut mutant: ProjectMutantRun) -> Result<ProjectMutantResult> {
        let build = timed(&mut self.seconds.build, || self.cargo.build_tests_to_first_error())?;
        if !build.succeeded {
            return self.after_failed_build(&build);
        }
        self.suite.follow(self.cargo, &build);
        // A macro's mutant can rename tests. Those with new names stay for this mutant only.
        let known = self.suite.tests.len();
        let tests = self.suite.list_again(self.cargo)?;
        self.run(&mut mutant, tests)?;
        let renamed = mutant.kills.iter().find(|(test, _)| *test >= known);
        let mut reason = renamed.map(|&(test, _)| format!("{} fails", self.suite.tests[test].key));
        self.suite.tests.truncate(known);

        // Examples are slow to compile, so they come last.
        if mutant.kills.is_empty() || self.cargo.dir.options.full_matrix {
            let rebuild = || doctests::rebuild(self.cargo, self.suite);
            let broken = timed(&mut self.seconds.build, rebuild)?.broken;
            let explain = |name| format!("{name} no longer compiles as it should");
            reason = reason.or(broken.first().map(explain));
            let is_example = |&test: &usize| self.suite.level(test) == TestLevel::Doc;
            let examples = (0..known).filter(is_example).collect();
            self.run(&mut mutant, examples)?;
        }
        mutant.tests = Vec::from_iter(0..known);
        let mut verdict = mutant.verdict();
        verdict.kills.retain(|&(test, _)| (test as usize) < known);
        if verdict.kills.is_empty() && reason.is_some() {
            (verdict.status, verdict.reason) = (Killed, reason);
        }
        Ok(verdict)
    }

    fn run(&mut self, mutant: &mut ProjectMutantRun, mut tests: Vec<usize>) -> Result<()> {
        tests.sort_by_key(|&test| self.suite.tests[test].budget.time.as_secs());
        mutant.tests = tests;
        let mutants = std::slice::from_mut(mutant);
        timed(&mut self.seconds.test, || {
            mutant_runs::run_tests(self.cargo.dir, self.suite, None, mutants)
        })
    }

    /// A mutant is invalid only where its own crate does not compile. If it breaks the build of
    /// code that uses that crate, `cargo test` has found it.
    fn after_failed_build(self, build: &BuildOutput) -> Result<ProjectMutantResult> {
        let has_own_crate =
            |build: &BuildOutput| build.of_crate(&self.file.crate_root).next().is_some();
        if !has_own_crate(build) {
            let without_tests = timed(&mut self.seconds.build, || self.cargo.build_code())?;
            if !has_own_crate(&without_tests) {
                return Ok(ProjectMutantResult::invalid(
                    self.cargo.tidy(&without_tests.first_error()),
                ));
            }
        }
        let (status, ending, reason) = match build.ran.as_ref().and_then(|ran| ran.failure) {
            Some(ending) => (Timeout, ending, "the build ran out of steps".to_owned()),
            None => (Killed, ProjectTestFailure::Failed, self.cargo.tidy(&build.first_error())),
        };
        let test = build.errors.iter().find_map(|error| self.test_at(error));
        let reached_by = Vec::from_iter(test.map(|test| test as u32));
        let kills = reached_by.iter().map(|&test| (test, ending)).collect();
        Ok(ProjectMutantResult { status, kills, reached_by, impact: None, reason: Some(reason) })
    }

    /// The last test that starts before the error in its file, or else that file's first.
    fn test_at(&self, error: &Diagnostic) -> Option<usize> {
        error_places(error).find_map(|(name, bytes)| {
            let path = self.cargo.locate(name)?;
            let text = self.cargo.dir.tree.read(&path).ok()?;
            let line = text.get(..bytes.start)?.matches('\n').count() as u32 + 1;
            let name = self.cargo.tidy(&path.to_string_lossy());
            let tests = self.suite.tests.iter().enumerate();
            let beside = tests.filter(|&(number, test)| {
                test.file == name && self.suite.level(number) != TestLevel::Doc
            });
            let nearest =
                beside.min_by_key(|(_, test)| (test.line > line, test.line.abs_diff(line)));
            nearest.map(|(number, _)| number)
        })
    }
}
