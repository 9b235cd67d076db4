//! Takes a move in a puzzle to the judge and the referee. Players and `check` share this path.

use super::error::PuzzleError;
use super::moves::{PuzzleAction, PuzzleMoveVerdict};
use super::puzzle::{Puzzle, PuzzleKind};
use super::puzzle_attempt::{KeptPuzzleTest, PuzzleAttempt, SurvivingPuzzleMutant};
use crate::judge::{JudgedMutant, JudgedSubject, JudgedTest};
use crate::rules::{EditStrictness, FailedTestRun, RefereeFinding};
use crate::site::{JobClient, Result};

/// What the judge says of a puzzle before anyone has moved.
pub struct PreparedPuzzle {
    pub(super) subject: JudgedSubject,
    pub(super) given: Vec<JudgedTest>,
}

/// Plays one player's moves in one puzzle.
#[derive(Clone)]
pub(super) struct PuzzleRunner<'a> {
    pub puzzle: &'a Puzzle,
    pub jobs: &'a JobClient,
    pub prepared: &'a PreparedPuzzle,
    pub attempt: PuzzleAttempt,
}

impl PuzzleRunner<'_> {
    /// A refused move leaves the attempt as it was.
    pub async fn play(&mut self, action: PuzzleAction) -> Result<PuzzleMoveVerdict> {
        let puzzle = self.puzzle;
        use PuzzleAction::*;
        let verdict = match action {
            Test { source } => self.test(source).await?,
            Mutant { source } => self.attack(source).await?,
            Claim { mutant } => match self.attempt.claim(puzzle, mutant)? {
                true => PuzzleMoveVerdict::RightClaim,
                false => PuzzleMoveVerdict::WrongClaim,
            },
            Remove { test } => self.attempt.remove(test).map(|()| PuzzleMoveVerdict::Removed)?,
            Hint => self.attempt.take_hint(puzzle).map(|()| PuzzleMoveVerdict::Hinted)?,
        };
        self.attempt.award(puzzle);
        Ok(verdict)
    }

    /// Also gives the first of the given tests that kills the mutant.
    pub async fn against_suite(
        &self,
        mutant: String,
        strictness: EditStrictness,
    ) -> Result<(JudgedMutant, Option<(String, FailedTestRun)>)> {
        let tests = self.prepared.given.iter().map(|test| test.source.clone()).collect();
        let judged = self.puzzle.client(self.jobs).run_mutant(mutant, strictness, tests).await?;
        let mut results = self.prepared.given.iter().zip(&judged.outcomes);
        let kill =
            results.find_map(|(test, outcome)| Some((test.name.clone(), outcome.kill()?.clone())));
        Ok((judged, kill))
    }

    async fn test(&mut self, test: String) -> Result<PuzzleMoveVerdict> {
        let targets = self.attempt.targets(self.puzzle);
        if targets.is_empty() {
            return Err(PuzzleError::NoSurvivor.into());
        }
        let mutants: Vec<_> = targets.iter().map(|it| it.source).collect();
        let live: Vec<_> = targets.iter().filter(|it| it.state.is_live()).map(|it| it.id).collect();
        let texts = mutants.iter().map(|mutant| mutant.to_string()).collect();
        let client = self.puzzle.client(self.jobs);
        let JudgedTest { source, name, lines, output, outcomes, .. } =
            client.run_test(test, texts).await?;

        let kills: Vec<_> = (targets.iter().zip(&outcomes))
            .filter_map(|(target, outcome)| Some((target.id, outcome.kill()?.clone())))
            .collect();
        let killed: Vec<_> =
            kills.iter().map(|kill| kill.0).filter(|id| live.contains(id)).collect();
        let mut misses = Vec::new();
        if killed.is_empty() && !live.is_empty() {
            let reasons = client.misses(&mutants, vec![source.clone()]).await?;
            misses.extend(live.iter().filter_map(|&id| Some((id, reasons[id.0 - 1][0]?))));
        }
        let test = KeptPuzzleTest { id: self.attempt.next_test(), name, source, lines, kills };
        let kept = self.attempt.keep(self.puzzle, test)?;
        Ok(match killed.is_empty() {
            true => PuzzleMoveVerdict::Missed { misses, kept, output },
            false => PuzzleMoveVerdict::Killed { mutants: killed, output },
        })
    }

    async fn attack(&mut self, mutant: String) -> Result<PuzzleMoveVerdict> {
        if self.puzzle.kind != PuzzleKind::Attack {
            return Err(PuzzleError::NotInThisPuzzle.into());
        }
        let (JudgedMutant { source, line, .. }, kill) =
            self.against_suite(mutant, self.puzzle.limits.strictness).await?;
        if let Some((test, failure)) = kill {
            return Ok(PuzzleMoveVerdict::Caught { test, failure });
        }
        // The referee's test is not passed on: writing one is worth a star.
        let killable = match self.puzzle.client(self.jobs).finding(&source).await? {
            RefereeFinding::Equivalent { method } => {
                return Ok(PuzzleMoveVerdict::Harmless { method });
            }
            RefereeFinding::Killable { .. } => true,
            RefereeFinding::Unknown => false,
        };
        self.attempt.plant(SurvivingPuzzleMutant { source, line, killable });
        Ok(if killable { PuzzleMoveVerdict::Slipped } else { PuzzleMoveVerdict::Unproven })
    }
}
