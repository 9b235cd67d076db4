//! Takes a move in a puzzle to the judge and the referee. Players and `check` share this path.

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::board::{Board, Kept, Survivor};
use super::puzzle::{Puzzle, PuzzleKind};
use crate::jobs::{EachTestJob, ExplainJob, MutantJob, RefereeJob, SubjectJob, TestJob};
use crate::judge::{MutantFacts, NOT_A_MOVE, SubjectFacts, TestFacts};
use crate::play::Error;
use crate::play::judging::Errand;
use crate::rules::{Failure, Finding, Method, Millis, Miss, MutantId, Strictness, TestId};

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct PuzzleMove {
    #[serde(flatten)]
    pub action: PuzzleAction,
    /// The time with the puzzle in view since the last move, or since it was opened.
    #[ts(optional)]
    pub active_ms: Option<Millis>,
    /// Chosen by the client. The key of the last move again gives its answer and changes nothing.
    #[ts(optional)]
    pub key: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PuzzleAction {
    Test {
        source: String,
    },
    /// `source` is the whole mutated file.
    Mutant {
        source: String,
    },
    Claim {
        mutant: MutantId,
    },
    /// Takes a test out of the player's suite.
    Remove {
        test: TestId,
    },
    Hint,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum PuzzleVerdict {
    /// The test killed mutants that were live.
    Killed {
        mutants: Vec<MutantId>,
        output: String,
    },
    /// It killed none that was live. It is `kept` if it kills a new combination of the dead.
    Missed {
        misses: Vec<(MutantId, Miss)>,
        kept: bool,
        output: String,
    },
    /// A given test kills the mutant. The failure's line counts in the view's `given_tests`.
    Caught {
        test: String,
        failure: Failure,
    },
    /// The mutant survives, and the referee proves that it is equivalent.
    Harmless {
        method: Method,
    },
    /// The mutant survives, and the referee has a test that kills it.
    Slipped,
    /// The mutant survives, and counts once the player's own test kills it.
    Unproven,
    RightClaim,
    WrongClaim,
    Removed,
    Hinted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PuzzleRefusal {
    #[error("This kind of puzzle has no such move.")]
    NotInThisPuzzle,
    #[error("The suite is at its limit of {limit}. Remove a test first, or improve one.")]
    SuiteFull { limit: usize },
    #[error("That test is not in your suite.")]
    NoSuchTest,
    #[error("Only a live mutant can be claimed, and only once.")]
    NothingToClaim,
    #[error("There is nothing to kill yet. First slip a mutant past the suite.")]
    NoSurvivor,
    #[error("There are no more hints.")]
    NoHintsLeft,
}

/// What the judge says of a puzzle before anyone has moved.
pub struct Prepared {
    pub(super) subject: SubjectFacts,
    pub(super) given: Vec<TestFacts>,
}

/// One puzzle, with the judge at hand.
#[derive(Clone, Copy)]
pub(super) struct Umpire<'a> {
    pub puzzle: &'a Puzzle,
    pub errand: &'a Errand,
}

impl Umpire<'_> {
    pub async fn prepare(self) -> Result<Prepared, Error> {
        Ok(Prepared { subject: self.subject().await?, given: self.given_tests().await? })
    }

    pub async fn subject(self) -> Result<SubjectFacts, Error> {
        self.errand.run(SubjectJob { source: self.puzzle.subject.clone() }).await
    }

    /// The limit on calls binds only the player.
    pub async fn given_tests(self) -> Result<Vec<TestFacts>, Error> {
        let Some(file) = self.puzzle.tests.clone() else { return Ok(Vec::new()) };
        let tests = self.errand.run(EachTestJob { file }).await?.into_iter().map(|test| {
            let subject = self.puzzle.subject.clone();
            self.errand.run(TestJob { subject, test, mutants: Vec::new(), max_calls: NOT_A_MOVE })
        });
        try_join_all(tests).await
    }

    /// A refused move leaves the board as it was.
    pub async fn play(
        self,
        prepared: &Prepared,
        board: &mut Board,
        action: PuzzleAction,
    ) -> Result<PuzzleVerdict, Error> {
        let verdict = match action {
            PuzzleAction::Test { source } => self.test(board, source).await?,
            PuzzleAction::Mutant { source } => self.attack(prepared, board, source).await?,
            PuzzleAction::Claim { mutant } => match board.claim(self.puzzle, mutant)? {
                true => PuzzleVerdict::RightClaim,
                false => PuzzleVerdict::WrongClaim,
            },
            PuzzleAction::Remove { test } => board.remove(test).map(|()| PuzzleVerdict::Removed)?,
            PuzzleAction::Hint => board.take_hint(self.puzzle).map(|()| PuzzleVerdict::Hinted)?,
        };
        board.award(self.puzzle);
        Ok(verdict)
    }

    /// Also gives the first of the given tests that kills the mutant.
    pub async fn against_suite(
        self,
        prepared: &Prepared,
        mutant: String,
        strictness: Strictness,
    ) -> Result<(MutantFacts, Option<(String, Failure)>), Error> {
        let subject = self.puzzle.subject.clone();
        let tests = prepared.given.iter().map(|test| test.source.clone()).collect();
        let facts = self.errand.run(MutantJob { subject, mutant, strictness, tests }).await?;
        let mut meetings = prepared.given.iter().zip(&facts.outcomes);
        let kill = meetings.find_map(|(test, met)| Some((test.name.clone(), met.kill()?.clone())));
        Ok((facts, kill))
    }

    pub async fn referee(self, mutants: Vec<String>) -> Result<Vec<Finding>, Error> {
        let (subject, max_calls) = (self.puzzle.subject.clone(), self.puzzle.limits.max_calls);
        self.errand.run(RefereeJob { subject, mutants, stored_tests: Vec::new(), max_calls }).await
    }

    async fn test(self, board: &mut Board, test: String) -> Result<PuzzleVerdict, Error> {
        let targets = board.targets(self.puzzle);
        if targets.is_empty() {
            return Err(PuzzleRefusal::NoSurvivor.into());
        }
        let mutants: Vec<_> = targets.iter().map(|it| it.source.to_owned()).collect();
        let live: Vec<_> = targets.iter().filter(|it| it.state.is_live()).map(|it| it.id).collect();
        let (subject, max_calls) = (self.puzzle.subject.clone(), self.puzzle.limits.max_calls);
        let job = TestJob { subject: subject.clone(), test, mutants: mutants.clone(), max_calls };
        let TestFacts { source, name, lines, output, outcomes, .. } = self.errand.run(job).await?;

        let kills: Vec<_> = (targets.iter().zip(&outcomes))
            .filter_map(|(target, outcome)| Some((target.id, outcome.kill()?.clone())))
            .collect();
        let killed: Vec<_> =
            kills.iter().map(|kill| kill.0).filter(|id| live.contains(id)).collect();
        let mut misses = Vec::new();
        if killed.is_empty() && !live.is_empty() {
            let job = ExplainJob { subject, mutants, tests: vec![source.clone()] };
            let reasons = self.errand.run(job).await?;
            misses.extend(live.iter().filter_map(|&id| Some((id, reasons[id.0 - 1][0]?))));
        }
        let test = Kept { id: board.next_test(), name, source, lines, kills };
        let kept = board.keep(self.puzzle, test)?;
        Ok(match killed.is_empty() {
            true => PuzzleVerdict::Missed { misses, kept, output },
            false => PuzzleVerdict::Killed { mutants: killed, output },
        })
    }

    async fn attack(
        self,
        prepared: &Prepared,
        board: &mut Board,
        mutant: String,
    ) -> Result<PuzzleVerdict, Error> {
        if self.puzzle.kind != PuzzleKind::Attack {
            return Err(PuzzleRefusal::NotInThisPuzzle.into());
        }
        let (MutantFacts { source, line, .. }, kill) =
            self.against_suite(prepared, mutant, self.puzzle.limits.strictness).await?;
        if let Some((test, failure)) = kill {
            return Ok(PuzzleVerdict::Caught { test, failure });
        }
        // The referee's test is not passed on: writing one is worth a star.
        let killable = match self.referee(vec![source.clone()]).await?.pop() {
            Some(Finding::Equivalent { method }) => return Ok(PuzzleVerdict::Harmless { method }),
            Some(Finding::Killable { .. }) => true,
            Some(Finding::Unknown) | None => false,
        };
        board.plant(Survivor { source, line, killable });
        Ok(if killable { PuzzleVerdict::Slipped } else { PuzzleVerdict::Unproven })
    }
}
