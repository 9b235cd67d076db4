//! How far one player has got with one puzzle. It uses neither the judge nor the database.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::PuzzleError;
use super::last_move::LastPuzzleMove;
use super::puzzle::{Puzzle, PuzzleKind};
use crate::rules::{FailedTestRun, MutantId, PuzzleStars, TestId};

/// One player's tests, claims, hints and stars in one puzzle.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct PuzzleAttempt {
    /// Of the puzzle that the verdicts below were reached on.
    version: String,
    pub tests: Vec<KeptPuzzleTest>,
    tests_kept: usize,
    /// Right ones and wrong ones.
    pub claims: Vec<MutantId>,
    pub survivor: Option<SurvivingPuzzleMutant>,
    pub hints: usize,
    pub stars: PuzzleStars,
    /// None where the last move had no key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_move: Option<LastPuzzleMove>,
}

/// A test of the player's that kills something.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct KeptPuzzleTest {
    pub id: TestId,
    pub name: String,
    pub source: String,
    pub lines: Vec<u32>,
    pub kills: Vec<(MutantId, FailedTestRun)>,
}

/// The latest mutant that got past an attack's suite, and was not proved equivalent.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SurvivingPuzzleMutant {
    pub source: String,
    pub line: u32,
    /// Whether the referee found a test that kills it.
    pub killable: bool,
}

/// A mutant that the player's tests run against.
pub(super) struct PuzzleTargetMutant<'a> {
    pub id: MutantId,
    pub source: &'a str,
    pub line: u32,
    pub state: PuzzleMutantState,
}

/// Whether a puzzle's mutant is still to be dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleMutantState {
    Live,
    /// Live, and known to be killable: it was wrongly claimed, or the referee says so.
    Killable,
    Killed,
    /// Rightly claimed.
    Equivalent,
}

impl PuzzleMutantState {
    pub(super) fn is_live(self) -> bool {
        matches!(self, Self::Live | Self::Killable)
    }
}

impl PuzzleAttempt {
    /// Where the author has since changed the puzzle, play starts afresh. Stars and hints stay.
    pub fn for_puzzle(self, puzzle: &Puzzle) -> Self {
        if self.version == puzzle.version {
            return self;
        }
        let version = puzzle.version.clone();
        Self { version, hints: self.hints, stars: self.stars, ..Self::default() }
    }

    pub fn targets<'a>(&'a self, puzzle: &'a Puzzle) -> Vec<PuzzleTargetMutant<'a>> {
        use PuzzleMutantState::{Equivalent, Killable, Killed, Live};
        let target = |id, source, line, unless_killed| {
            let state = self.killer(id).map_or(unless_killed, |_| Killed);
            PuzzleTargetMutant { id, source, line, state }
        };
        if puzzle.kind == PuzzleKind::Attack {
            let Some(SurvivingPuzzleMutant { source, line, killable }) = &self.survivor else {
                return Vec::new();
            };
            let state = if *killable { Killable } else { Live };
            return vec![target(MutantId(1), source.as_str(), *line, state)];
        }
        let planted = (1..).map(MutantId).zip(&puzzle.mutants).map(|(id, mutant)| {
            let state = match (self.claims.contains(&id), mutant.equivalent) {
                (false, _) => Live,
                (true, false) => Killable,
                (true, true) => Equivalent,
            };
            target(id, mutant.source.as_str(), mutant.line, state)
        });
        planted.collect()
    }

    /// The oldest test that kills the mutant.
    pub fn killer(&self, mutant: MutantId) -> Option<(&KeptPuzzleTest, &FailedTestRun)> {
        self.tests.iter().find_map(|test| {
            let (_, failure) = test.kills.iter().find(|(killed, _)| *killed == mutant)?;
            Some((test, failure))
        })
    }

    pub fn next_test(&self) -> TestId {
        TestId(self.tests_kept + 1)
    }

    /// A test replaces those whose kills it includes, so that improving one takes no further place.
    /// It is not kept where it kills nothing, or nothing beyond one earlier test.
    pub fn keep(&mut self, puzzle: &Puzzle, test: KeptPuzzleTest) -> Result<bool, PuzzleError> {
        if test.kills.is_empty() || self.tests.iter().any(|earlier| earlier.includes(&test)) {
            return Ok(false);
        }
        let others = self.tests.iter().filter(|earlier| !test.includes(earlier)).count();
        if let Some(limit) = puzzle.limits.max_tests.filter(|&limit| others >= limit) {
            return Err(PuzzleError::SuiteFull { limit });
        }
        self.tests.retain(|earlier| !test.includes(earlier));
        self.tests.push(test);
        self.tests_kept += 1;
        Ok(true)
    }

    pub fn remove(&mut self, test: TestId) -> Result<(), PuzzleError> {
        let place = self.tests.iter().position(|kept| kept.id == test);
        self.tests.remove(place.ok_or(PuzzleError::NoSuchTest)?);
        Ok(())
    }

    /// Whether the claim is right.
    pub fn claim(&mut self, puzzle: &Puzzle, mutant: MutantId) -> Result<bool, PuzzleError> {
        if puzzle.kind != PuzzleKind::Decide {
            return Err(PuzzleError::NotInThisPuzzle);
        }
        let target = self.targets(puzzle).into_iter().find(|target| target.id == mutant);
        if target.is_none_or(|target| target.state != PuzzleMutantState::Live) {
            return Err(PuzzleError::NothingToClaim);
        }
        self.claims.push(mutant);
        Ok(puzzle.mutants[mutant.0 - 1].equivalent)
    }

    pub fn plant(&mut self, survivor: SurvivingPuzzleMutant) {
        self.survivor = Some(survivor);
        self.tests.clear();
    }

    pub fn take_hint(&mut self, puzzle: &Puzzle) -> Result<(), PuzzleError> {
        if self.hints >= puzzle.lesson.hints.len() {
            return Err(PuzzleError::NoHintsLeft);
        }
        self.hints += 1;
        Ok(())
    }

    /// Gives the stars that the attempt has earned as it stands.
    pub fn award(&mut self, puzzle: &Puzzle) {
        let states: Vec<_> = self.targets(puzzle).iter().map(|target| target.state).collect();
        let is_settled = !states.is_empty() && !states.iter().any(|state| state.is_live());
        let (solved, mastered) = match puzzle.kind {
            PuzzleKind::Defend => (is_settled, Some(self.tests.len()) <= puzzle.limits.par),
            PuzzleKind::Attack => {
                (is_settled || states == [PuzzleMutantState::Killable], is_settled)
            }
            PuzzleKind::Decide => {
                (is_settled, self.claims.iter().all(|id| puzzle.mutants[id.0 - 1].equivalent))
            }
        };
        if solved {
            self.stars.award_solution(mastered, self.hints);
        }
    }

    pub fn hides_given_tests(&self, puzzle: &Puzzle) -> bool {
        puzzle.kind == PuzzleKind::Attack && puzzle.hidden && !self.stars.solved
    }

    /// The stored solution is held back while it could be copied for a star.
    pub fn has_earned_solution(&self, puzzle: &Puzzle) -> bool {
        self.stars.mastered || self.stars.solved && puzzle.kind == PuzzleKind::Decide
    }
}

impl KeptPuzzleTest {
    fn includes(&self, other: &Self) -> bool {
        other.kills.iter().all(|(mutant, _)| self.kills.iter().any(|(own, _)| own == mutant))
    }
}
