//! The moves that a player can make in a puzzle, and their verdicts.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{FailedTestRun, Millis, MissReason, MutantId, RefereeMethod, TestId};

/// A move in a puzzle, as the player sends it.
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

/// What the player does in a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PuzzleAction {
    /// Runs a test against the mutants.
    Test { source: String },
    /// `source` is the whole mutated file.
    Mutant { source: String },
    /// Says that a mutant is equivalent.
    Claim { mutant: MutantId },
    /// Takes a test out of the player's suite.
    Remove { test: TestId },
    /// Takes the next hint.
    Hint,
}

/// What came of a move in a puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum PuzzleMoveVerdict {
    /// The test killed mutants that were live.
    Killed { mutants: Vec<MutantId>, output: String },
    /// It killed none that was live. It is `kept` if it kills a new combination of the dead.
    Missed { misses: Vec<(MutantId, MissReason)>, kept: bool, output: String },
    /// A given test kills the mutant. The failure's line counts in the view's `given_tests`.
    Caught { test: String, failure: FailedTestRun },
    /// The mutant survives, and the referee proves that it is equivalent.
    Harmless { method: RefereeMethod },
    /// The mutant survives, and the referee has a test that kills it.
    Slipped,
    /// The mutant survives, and counts once the player's own test kills it.
    Unproven,
    /// The claimed mutant is equivalent.
    RightClaim,
    /// The claimed mutant can be killed.
    WrongClaim,
    /// The test has left the suite.
    Removed,
    /// The view has one more hint.
    Hinted,
}
