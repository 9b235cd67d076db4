//! What a finished game's report says, and the edits that a game offers its attackers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{MissReason, Seat};
use crate::subjects::GeneratedMutant;

/// How each player's suite does against all generated mutants, once the game is over.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct GameReport {
    pub suites: Vec<PostGameSuiteReport>,
    /// The subject has so many mutants that the figures are of an even spread of them.
    pub is_sample: bool,
}

/// How one suite does against the generated mutants.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PostGameSuiteReport {
    /// None for the whole suite of a battle.
    pub seat: Option<Seat>,
    pub tests: usize,
    pub mutants: usize,
    pub killed: usize,
    /// The first few that it misses, but for those that are proved equivalent, and those on a line
    /// where another game has a mutant in play.
    pub missed: Vec<GameMissedMutant>,
}

/// A generated mutant that a suite misses, and why.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct GameMissedMutant {
    #[serde(flatten)]
    pub mutant: GeneratedMutant,
    /// The whole mutated file.
    pub source: String,
    pub miss: MissReason,
}

/// A generated mutant that is legal in a game, as an edit of the subject's text.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SuggestedEdit {
    #[serde(flatten)]
    pub mutant: GeneratedMutant,
    /// In UTF-16 units, as a browser counts.
    pub from: usize,
    pub to: usize,
    pub insert: String,
}
