//! How far one player has got with one puzzle, and the rules that award its stars. No judge, no I/O.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::last_move::LastMove;
use super::moves::PuzzleRefusal;
use super::puzzle::{Puzzle, PuzzleKind};
use crate::rules::{Failure, MutantId, TestId};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Board {
    /// Of the puzzle that the verdicts below were reached on.
    version: String,
    pub tests: Vec<Kept>,
    tests_kept: usize,
    /// Right ones and wrong ones.
    pub claims: Vec<MutantId>,
    pub survivor: Option<Survivor>,
    pub hints: usize,
    pub stars: Stars,
    /// None where the last move had no key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_move: Option<LastMove>,
}

/// A test of the player's that kills something.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Kept {
    pub id: TestId,
    pub name: String,
    pub source: String,
    pub lines: Vec<u32>,
    pub kills: Vec<(MutantId, Failure)>,
}

/// The latest mutant that got past an attack's suite, and was not proved equivalent.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Survivor {
    pub source: String,
    pub line: u32,
    /// Whether the referee found a test that kills it.
    pub killable: bool,
}

/// A star, once earned, stays.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct Stars {
    pub solved: bool,
    /// Defend: within par. Attack: killed by the player's own test. Decide: no wrong claim.
    pub mastered: bool,
    /// Solved before any hint was taken.
    pub unaided: bool,
}

/// A mutant that the player's tests run against.
pub(super) struct Target<'a> {
    pub id: MutantId,
    pub source: &'a str,
    pub line: u32,
    pub state: TargetState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TargetState {
    Live,
    /// Live, and known to be killable: it was wrongly claimed, or the referee says so.
    Killable,
    Killed,
    /// Rightly claimed.
    Equivalent,
}

impl Stars {
    pub const ALL: u32 = 3;

    pub fn count(self) -> u32 {
        [self.solved, self.mastered, self.unaided].into_iter().map(u32::from).sum()
    }
}

impl TargetState {
    pub(super) fn is_live(self) -> bool {
        matches!(self, Self::Live | Self::Killable)
    }
}

impl Board {
    /// Where the author has since changed the puzzle, play starts afresh. Stars and hints stay.
    pub fn on(self, puzzle: &Puzzle) -> Self {
        if self.version == puzzle.version {
            return self;
        }
        let version = puzzle.version.clone();
        Self { version, hints: self.hints, stars: self.stars, ..Self::default() }
    }

    pub fn targets<'a>(&'a self, puzzle: &'a Puzzle) -> Vec<Target<'a>> {
        let target = |id, source, line, unless_killed| {
            let state = self.killer(id).map_or(unless_killed, |_| TargetState::Killed);
            Target { id, source, line, state }
        };
        if puzzle.kind == PuzzleKind::Attack {
            let survivor = self.survivor.iter().map(|Survivor { source, line, killable }| {
                let state = if *killable { TargetState::Killable } else { TargetState::Live };
                target(MutantId(1), source.as_str(), *line, state)
            });
            return survivor.collect();
        }
        let planted = (1..).map(MutantId).zip(&puzzle.mutants).map(|(id, mutant)| {
            let state = match (self.claims.contains(&id), mutant.equivalent) {
                (false, _) => TargetState::Live,
                (true, false) => TargetState::Killable,
                (true, true) => TargetState::Equivalent,
            };
            target(id, mutant.source.as_str(), mutant.line, state)
        });
        planted.collect()
    }

    /// The oldest test that kills the mutant.
    pub fn killer(&self, mutant: MutantId) -> Option<(&Kept, &Failure)> {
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
    pub fn keep(&mut self, puzzle: &Puzzle, test: Kept) -> Result<bool, PuzzleRefusal> {
        if test.kills.is_empty() || self.tests.iter().any(|earlier| earlier.includes(&test)) {
            return Ok(false);
        }
        let others = self.tests.iter().filter(|earlier| !test.includes(earlier)).count();
        if let Some(limit) = puzzle.limits.max_tests.filter(|&limit| others >= limit) {
            return Err(PuzzleRefusal::SuiteFull { limit });
        }
        self.tests.retain(|earlier| !test.includes(earlier));
        self.tests.push(test);
        self.tests_kept += 1;
        Ok(true)
    }

    pub fn remove(&mut self, test: TestId) -> Result<(), PuzzleRefusal> {
        let place = self.tests.iter().position(|kept| kept.id == test);
        self.tests.remove(place.ok_or(PuzzleRefusal::NoSuchTest)?);
        Ok(())
    }

    /// Whether the claim is right.
    pub fn claim(&mut self, puzzle: &Puzzle, mutant: MutantId) -> Result<bool, PuzzleRefusal> {
        if puzzle.kind != PuzzleKind::Decide {
            return Err(PuzzleRefusal::NotInThisPuzzle);
        }
        if !self.targets(puzzle).iter().any(|it| it.id == mutant && it.state == TargetState::Live) {
            return Err(PuzzleRefusal::NothingToClaim);
        }
        self.claims.push(mutant);
        Ok(puzzle.mutants[mutant.0 - 1].equivalent)
    }

    pub fn plant(&mut self, survivor: Survivor) {
        self.survivor = Some(survivor);
        self.tests.clear();
    }

    pub fn take_hint(&mut self, puzzle: &Puzzle) -> Result<(), PuzzleRefusal> {
        if self.hints >= puzzle.lesson.hints.len() {
            return Err(PuzzleRefusal::NoHintsLeft);
        }
        self.hints += 1;
        Ok(())
    }

    /// The one place where stars are given.
    pub fn award(&mut self, puzzle: &Puzzle) {
        let states: Vec<_> = self.targets(puzzle).iter().map(|target| target.state).collect();
        let is_settled = !states.is_empty() && !states.iter().any(|state| state.is_live());
        let (solved, mastered) = match puzzle.kind {
            PuzzleKind::Defend => (is_settled, Some(self.tests.len()) <= puzzle.limits.par),
            PuzzleKind::Attack => (is_settled || states == [TargetState::Killable], is_settled),
            PuzzleKind::Decide => {
                (is_settled, self.claims.iter().all(|id| puzzle.mutants[id.0 - 1].equivalent))
            }
        };
        self.stars.unaided |= solved && self.hints == 0;
        self.stars.mastered |= solved && mastered;
        self.stars.solved |= solved;
    }

    /// The stored solution is held back while it could be copied for a star.
    pub fn has_earned_solution(&self, puzzle: &Puzzle) -> bool {
        self.stars.mastered || self.stars.solved && puzzle.kind == PuzzleKind::Decide
    }
}

impl Kept {
    fn includes(&self, other: &Self) -> bool {
        other.kills.iter().all(|(mutant, _)| self.kills.iter().any(|(own, _)| own == mutant))
    }
}
