//! What players ask of games, and the answers that they get.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Denial, check_length};
use crate::rules::{
    Aim, Ending, GameId, Level, Millis, Mode, MoveKind, MutantId, Outcome, Purpose,
    SettingsRequest, Team, TestId,
};

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewGame {
    pub mode: Mode,
    /// A shipped subject's id. Give this or `source`.
    pub subject: Option<String>,
    pub source: Option<String>,
    pub settings: Option<SettingsRequest>,
    /// Whether the creator takes a seat, as an attacker. Default: true.
    pub play: Option<bool>,
    /// Whether strangers find it among the games to join and watch. Default: false.
    pub public: Option<bool>,
    pub seeds: Option<Seeds>,
}

/// What a battle or melee starts with.
#[derive(Clone, Debug, Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Seeds {
    /// One test in each text.
    pub tests: Option<Vec<String>>,
    /// Whole mutated files, which the tests must miss and the referee must settle.
    pub mutants: Option<Vec<String>>,
    /// Adds this many generated mutants of that kind, or as many as there are.
    pub generated: Option<usize>,
    /// Refuses the game if there are fewer than `generated`. Default: false.
    pub exactly: Option<bool>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct SeedPlace {
    pub kind: TrialKind,
    /// From 0, in `tests` or in `mutants`.
    pub index: usize,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct ChatRequest {
    pub text: String,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct ChatSwitch {
    pub on: bool,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct CreatedGame {
    pub id: GameId,
    /// Set where generated mutants were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub generated: Option<GeneratedSeeds>,
}

#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct GeneratedSeeds {
    pub asked: usize,
    /// Less than `asked` where no more survive the seeded tests and can be settled.
    pub added: usize,
}

#[derive(Clone, Debug, Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct JoinRequest {
    pub team: Option<Team>,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct SideRequest {
    pub team: Team,
}

#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct BotRequest {
    pub level: Level,
    pub team: Option<Team>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct MoveRequest {
    /// Chosen by the client. The same key again gives the first answer and changes nothing.
    pub key: String,
    pub kind: MoveKind,
    /// The whole mutated file, or the test.
    pub source: Option<String>,
    /// What a claim, or its answer, is about. Implied in a duel.
    pub mutant: Option<MutantId>,
    /// If given, the move is refused once this round has ended. `resign` in round 0 only cancels.
    pub round: Option<usize>,
    /// What a duel's `test` is sent as. Default: what it would be when it arrives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub purpose: Option<Purpose>,
    /// The time with the task in view since it opened.
    pub active_ms: Option<Millis>,
    /// For a claim: `never_reached`, `state_never_differs`, `difference_never_shows`, or free text.
    pub reason: Option<String>,
    /// For a claim: from 1 to 5.
    pub difficulty: Option<u32>,
}

/// The answer to a move that has been judged and stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Receipt {
    /// The last event that the move caused.
    pub seq: u32,
    /// The mutant that the move added or concerned.
    pub mutant: Option<MutantId>,
    pub test: Option<TestId>,
    /// What the suite did to the new mutant, or the new test to `mutant`.
    pub outcome: Option<Outcome>,
    /// The mutants that the new test killed.
    pub killed: Vec<MutantId>,
    /// Set where the move ended the round, or took `mutant` out of play.
    pub ending: Option<Ending>,
}

/// Runs a test on the subject, or compiles a mutant. It is no move.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct TrialRequest {
    pub kind: TrialKind,
    pub source: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TrialKind {
    Test,
    Mutant,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Trial {
    /// The test is legal and passes on the subject.
    Test { name: String, lines: Vec<u32>, calls: u32, output: String },
    /// The mutant is legal and compiles.
    Mutant { line: u32, last_line: u32 },
}

/// Checks the key by which a client's repeat of a move is recognised.
pub fn check_key(key: &str) -> Result<(), Denial> {
    const MAX_KEY: usize = 200;
    if key.is_empty() || key.contains(char::is_control) {
        return Err(Denial::BadRequest { detail: "`key` must be printable text".into() });
    }
    check_length("key", key, MAX_KEY)
}

impl MoveRequest {
    pub fn new(key: String, kind: MoveKind) -> Self {
        Self {
            key,
            kind,
            source: None,
            mutant: None,
            round: None,
            purpose: None,
            active_ms: None,
            reason: None,
            difficulty: None,
        }
    }

    pub fn aim(&self) -> Aim {
        Aim { round: self.round, mutant: self.mutant, purpose: self.purpose }
    }

    pub fn set_aim(&mut self, aim: Aim) {
        Aim { round: self.round, mutant: self.mutant, purpose: self.purpose } = aim;
    }
}
