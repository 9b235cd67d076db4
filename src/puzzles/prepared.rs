//! What the judge says of a puzzle before anyone has moved.

use std::borrow::Cow;

use futures_util::future::try_join_all;

use super::puzzle::{Puzzle, PuzzleKind};
use crate::jobs::CheckSubjectJob;
use crate::judge::{JudgedMutant, JudgedSubject, JudgedTest, NOT_A_MOVE};
use crate::rules::FailedTestRun;
use crate::site::{JobClient, RequestError, Result};
use crate::subjects::check_helpers;

/// A puzzle's subject and given tests, as the judge has seen them.
pub struct PreparedPuzzle {
    pub(super) subject: JudgedSubject,
    pub(super) given: Vec<GivenTest>,
    /// The places of the mutants that leave nothing to do. Only an imported defence has any.
    needless: Vec<usize>,
}

/// A test of the suite that is there from the start.
pub(super) struct GivenTest {
    pub judged: JudgedTest,
    pub file: String,
    /// The lines before its file, in the one text in which the player sees the suite.
    pub lines_before: u32,
}

/// The judge's refusal of one of a puzzle's files.
pub(super) struct PreparationError {
    pub file: String,
    pub error: RequestError,
}

impl PreparedPuzzle {
    pub(super) async fn new(puzzle: &Puzzle, jobs: &JobClient) -> Result<Self, PreparationError> {
        let blame = |file: &str, error| PreparationError { file: file.to_owned(), error };
        // The limit on calls binds only the player.
        let client = puzzle.client(jobs).with_max_calls(NOT_A_MOVE);
        check_helpers(&client.subject, jobs.jobs.judge().limits().source_kib)
            .map_err(|error| blame(&puzzle.subject.name, error.into()))?;
        let subject = jobs.run(CheckSubjectJob { subject: client.subject.clone() }).await;
        let subject = subject.map_err(|error| blame(&puzzle.subject.name, error))?;
        let mut prepared = Self { subject, given: Vec::new(), needless: Vec::new() };
        for (file, lines_before) in puzzle.tests.iter().zip(puzzle.given_suite().1) {
            let blame = |error| blame(&file.name, error);
            let tests = client.split_tests(&file.text).await.map_err(blame)?;
            let runs = tests.into_iter().map(|test| client.run_test(test, Vec::new()));
            for judged in try_join_all(runs).await.map_err(blame)? {
                prepared.given.push(GivenTest { judged, file: file.name.clone(), lines_before });
            }
        }
        if puzzle.is_imported() && puzzle.kind == PuzzleKind::Defend {
            let mut seen = Vec::new();
            for (place, mutant) in puzzle.mutants.iter().enumerate() {
                let run = prepared.run_authored(puzzle, jobs, mutant.source.clone()).await;
                let (judged, kill) = run.map_err(|error| blame(&mutant.file, error))?;
                if kill.is_some() || seen.contains(&judged.fingerprint) {
                    prepared.needless.push(place);
                }
                seen.push(judged.fingerprint);
            }
        }
        Ok(prepared)
    }

    /// The puzzle as it is played: without the mutants that the given tests kill, and without repeats.
    pub(super) fn playable<'a>(&self, puzzle: &'a Puzzle) -> Cow<'a, Puzzle> {
        if self.needless.is_empty() {
            return Cow::Borrowed(puzzle);
        }
        let mut playable = puzzle.clone();
        for &place in self.needless.iter().rev() {
            playable.mutants.remove(place);
        }
        playable.limits.max_tests = Some(playable.mutants.len());
        playable.limits.par = playable.limits.max_tests;
        Cow::Owned(playable)
    }

    pub(super) fn given_sources(&self) -> Vec<String> {
        self.given.iter().map(|test| test.judged.source.clone()).collect()
    }

    /// Runs the given tests on a mutant of the author's, which no limit on edits binds.
    pub(super) async fn run_authored(
        &self,
        puzzle: &Puzzle,
        jobs: &JobClient,
        mutant: String,
    ) -> Result<(JudgedMutant, Option<(&GivenTest, FailedTestRun)>)> {
        let judged = puzzle.client(jobs).run_authored_mutant(mutant, self.given_sources()).await?;
        Ok(self.with_first_kill(judged))
    }

    /// Also gives the first of the given tests that kills the mutant.
    pub(super) fn with_first_kill(
        &self,
        judged: JudgedMutant,
    ) -> (JudgedMutant, Option<(&GivenTest, FailedTestRun)>) {
        let mut results = self.given.iter().zip(&judged.outcomes);
        let kill = results.find_map(|(test, outcome)| Some((test, outcome.kill()?.clone())));
        (judged, kill)
    }
}
