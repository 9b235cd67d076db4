//! Takes a move in a puzzle to the judge and the referee. Players and `check` share this path.

use super::error::PuzzleError;
use super::moves::{PuzzleAction, PuzzleMoveVerdict};
use super::prepared::PreparedPuzzle;
use super::puzzle::{Puzzle, PuzzleKind};
use super::puzzle_attempt::{KeptPuzzleTest, PuzzleAttempt, SurvivingPuzzleMutant};
use crate::judge::{JudgedMutant, JudgedTest};
use crate::rules::{FailedTestRun, RefereeFinding};
use crate::site::{JobClient, Result};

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
        let puzzle = self.puzzle;
        puzzle.check_editable_lines(&mutant)?;
        let (client, tests) = (puzzle.client(self.jobs), self.prepared.given_sources());
        let judged = client.run_mutant(mutant, puzzle.limits.strictness, tests).await?;
        let (JudgedMutant { source, line, .. }, kill) = self.prepared.with_first_kill(judged);
        if let Some((test, mut failure)) = kill {
            failure.test_line = failure.test_line.map(|line| line + test.lines_before);
            if self.attempt.hides_given_tests(puzzle) {
                failure = FailedTestRun {
                    cause: failure.cause,
                    message: String::new(),
                    test_line: None,
                    compared: None,
                    row: None,
                };
            }
            return Ok(PuzzleMoveVerdict::Caught { test: test.judged.name.clone(), failure });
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
