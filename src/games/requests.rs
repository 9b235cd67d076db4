//! What players ask of games, and the answers that they get.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{
    BotLevel, Game, GameId, GameMode, GameSettingsRequest, HelperFile, KillOutcome, Language,
    Millis, MoveAim, MoveKind, MutantId, RoundEnding, RuleError, Seat, Team, TestId, TestPurpose,
};

/// A request to create a game.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewGame {
    pub mode: GameMode,
    /// The id of a shipped subject, or of one in the caller's library. Give this or `source`.
    pub subject: Option<String>,
    pub source: Option<String>,
    /// Of `source`. Default: `rust`.
    pub language: Option<Language>,
    /// Further files that `source` needs. They are shown, and never mutated.
    pub helpers: Option<Vec<HelperFile>>,
    pub settings: Option<GameSettingsRequest>,
    /// Whether the creator takes a seat, as an attacker. Default: true.
    pub play: Option<bool>,
    /// Whether strangers find it among the games to join and watch. Default: false.
    pub public: Option<bool>,
    pub seeds: Option<SeededTestsAndMutants>,
}

/// What a battle or melee starts with.
#[derive(Clone, Debug, Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SeededTestsAndMutants {
    /// One test in each text.
    pub tests: Option<Vec<String>>,
    /// Whole mutated files, which the tests must miss and the referee must settle.
    pub mutants: Option<Vec<String>>,
    /// Adds this many generated mutants of that kind, or as many as there are.
    pub generated: Option<usize>,
    /// Refuses the game if there are fewer than `generated`. Default: false.
    pub exactly: Option<bool>,
}

/// Which of a new game's seeded tests or mutants was refused.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct RefusedSeedIndex {
    pub kind: TestOrMutant,
    /// From 0, in `tests` or in `mutants`.
    pub index: usize,
}

/// A chat message to send.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct ChatRequest {
    pub text: String,
}

/// The creator's request to turn the chat on or off.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct ChatToggleRequest {
    pub on: bool,
}

/// The answer to a request to create a game.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct CreatedGame {
    pub id: GameId,
    /// Set where generated mutants were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub generated: Option<GameSeedingCounts>,
}

/// How many generated mutants a new game was seeded with.
#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct GameSeedingCounts {
    pub asked: usize,
    /// Less than `asked` where no more survive the seeded tests and can be settled.
    pub added: usize,
}

/// A request to take a seat in a game.
#[derive(Clone, Debug, Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct JoinRequest {
    pub team: Option<Team>,
}

/// A request to put a player on a team.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct TeamChangeRequest {
    pub team: Team,
}

/// The creator's request to seat a computer player.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct AddBotRequest {
    pub level: BotLevel,
    pub team: Option<Team>,
}

/// A move in a game, as the player sends it.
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
    pub purpose: Option<TestPurpose>,
    /// The time with the task in view since it opened.
    pub active_ms: Option<Millis>,
    /// For a claim: `never_reached`, `state_never_differs`, `difference_never_shows`, or free text.
    pub reason: Option<String>,
    /// For a claim: from 1 to 5.
    pub difficulty: Option<u32>,
}

/// The answer to a move that has been judged and stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct MoveReceipt {
    /// The last event that the move caused.
    pub seq: u32,
    /// The mutant that the move added or concerned.
    pub mutant: Option<MutantId>,
    pub test: Option<TestId>,
    /// What the suite did to the new mutant, or the new test to `mutant`.
    pub outcome: Option<KillOutcome>,
    /// The mutants that the new test killed.
    pub killed: Vec<MutantId>,
    /// Set where the move ended the round, or took `mutant` out of play.
    pub ending: Option<RoundEnding>,
}

/// Runs a test on the subject, or compiles a mutant. It is no move.
#[derive(Clone, Debug, Deserialize, TS, ToSchema)]
pub struct TrialRunRequest {
    pub kind: TestOrMutant,
    pub source: String,
}

/// Whether a text is a test or a mutant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TestOrMutant {
    Test,
    Mutant,
}

/// The result of a trial run that was not refused.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TrialRunResult {
    /// The test is legal and passes on the subject.
    Test { name: String, lines: Vec<u32>, calls: u32, output: String },
    /// The mutant is legal and compiles.
    Mutant { line: u32, last_line: u32 },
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

    pub fn aim(&self) -> MoveAim {
        MoveAim { round: self.round, mutant: self.mutant, purpose: self.purpose }
    }

    /// Whether the rules allow the move, as far as that is known before its code is judged.
    pub(super) fn check(&self, game: &Game, seat: Seat) -> Result<(), RuleError> {
        game.check_move(seat, self.kind, self.aim())
    }

    pub fn set_aim(&mut self, aim: MoveAim) {
        MoveAim { round: self.round, mutant: self.mutant, purpose: self.purpose } = aim;
    }
}
