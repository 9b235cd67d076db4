//! What a game's creator chooses, with the defaults and the bounds.

use std::ops::RangeInclusive;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    EditStrictness, Fingerprint, GameId, Language, Millis, PlayerId, PlayerTaskKind, RuleError,
    RuleResult, Timestamp,
};

/// What is fixed when a game is created.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSetup {
    pub id: GameId,
    pub mode: GameMode,
    pub settings: GameSettings,
    pub subject: Subject,
    pub creator: PlayerId,
    /// Whether strangers find it among the games to join and watch.
    pub public: bool,
    /// The path of the class or the tournament that says who plays in it.
    pub organiser: Option<String>,
    /// Whether the lobby or a tournament chose its two players, and not they themselves.
    #[serde(default)]
    pub paired: bool,
    pub created_at: Timestamp,
}

/// The code that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Subject {
    /// None for a pasted subject.
    pub id: Option<String>,
    #[serde(default)]
    pub language: Language,
    /// From its doc comment, or else in Java its class's name; may be empty.
    pub title: String,
    pub source: String,
    #[serde(default)]
    pub helpers: Vec<HelperFile>,
    pub fingerprint: Fingerprint,
    /// The lines that a test can cover.
    pub code_lines: Vec<u32>,
}

/// A further file that a subject needs. It is shown, and never mutated.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, ToSchema)]
pub struct HelperFile {
    /// Such as `Node.java`.
    pub name: String,
    pub source: String,
}

/// The limits and clocks of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameSettings {
    pub rounds: u32,
    pub strictness: EditStrictness,
    /// How often one test may call the subject.
    pub max_calls: u32,
    /// How long a live mutant's diff is hidden from the defender.
    pub reveal_seconds: u32,
    /// Whether attackers see all tests.
    pub show_tests: bool,
    pub decider: bool,
    /// For each clock, 0 means that it is off.
    pub attack_seconds: u32,
    pub defend_seconds: u32,
    pub answer_seconds: u32,
    /// The length of a battle or melee.
    pub minutes: u32,
    /// Whether the chat of a battle or melee is on. The host can change this during the game.
    pub chat: bool,
}

/// Settings as asked for: whatever is absent comes from the preset.
#[derive(Clone, Debug, Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct GameSettingsRequest {
    pub preset: Option<SettingsPreset>,
    pub rounds: Option<u32>,
    pub strictness: Option<EditStrictness>,
    pub max_calls: Option<u32>,
    pub reveal_seconds: Option<u32>,
    pub show_tests: Option<bool>,
    pub decider: Option<bool>,
    pub attack_seconds: Option<u32>,
    pub defend_seconds: Option<u32>,
    pub answer_seconds: Option<u32>,
    pub minutes: Option<u32>,
    pub chat: Option<bool>,
}

/// A set of defaults for the settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SettingsPreset {
    #[default]
    Standard,
    /// Doubles every clock.
    Beginner,
}

/// A duel has two players, a battle two teams, and in a melee everyone plays for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameMode {
    Duel,
    Battle,
    Melee,
}

/// A clock whose end is also the end of the chance to claim a mutant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClaimCutoff {
    #[display("a defence")]
    Defence,
    #[display("the game")]
    Game,
}

/// How often one test may call the subject, unless a game sets another limit.
pub const DEFAULT_MAX_CALLS: u32 = 12;
const SECONDS: RangeInclusive<u32> = 0..=7 * 24 * 60 * 60;

impl GameSettingsRequest {
    /// Like `resolve`, but it also refuses settings under which no mutant could be claimed.
    pub fn for_new_game(&self, mode: GameMode) -> RuleResult<GameSettings> {
        let mut settings = self.resolve(mode)?;
        let (clock, asked, length, unit_seconds) = match mode {
            GameMode::Duel => {
                (ClaimCutoff::Defence, self.defend_seconds, &mut settings.defend_seconds, 1)
            }
            _ => (ClaimCutoff::Game, self.minutes, &mut settings.minutes, 60),
        };
        // A default never causes a refusal: it is adjusted to fit the setting that was given.
        if *length > 0 && settings.reveal_seconds >= *length * unit_seconds {
            if self.reveal_seconds.is_none() {
                settings.reveal_seconds = *length * unit_seconds / 2;
            } else if asked.is_none() {
                *length += settings.reveal_seconds.div_ceil(unit_seconds);
            }
        }
        let seconds = *length * unit_seconds;
        if settings.prevents_claims(seconds) {
            let field = "reveal_seconds".to_owned();
            return Err(RuleError::ClaimImpossible { field, clock, seconds });
        }
        Ok(settings)
    }

    pub fn resolve(&self, mode: GameMode) -> RuleResult<GameSettings> {
        let is_duel = mode == GameMode::Duel;
        let reveal_seconds = self.reveal_seconds.unwrap_or(if is_duel { 0 } else { 120 });
        let max_calls = self.max_calls.unwrap_or(DEFAULT_MAX_CALLS);
        let answer_minutes = if is_duel { 3 } else { 5 };
        let minute = match self.preset.unwrap_or_default() {
            SettingsPreset::Standard => 60,
            SettingsPreset::Beginner => 120,
        };
        let minutes = self.minutes.unwrap_or(minute / 2);
        let clock = |name, asked: Option<u32>, minutes: u32| {
            check_range(name, asked.unwrap_or(minutes * minute), SECONDS)
        };
        Ok(GameSettings {
            rounds: check_range("rounds", self.rounds.unwrap_or(6), 1..=100)?,
            strictness: self.strictness.unwrap_or_default(),
            max_calls: check_range("max_calls", max_calls, 1..=1_000_000)?,
            reveal_seconds: check_range("reveal_seconds", reveal_seconds, SECONDS)?,
            show_tests: self.show_tests.unwrap_or(false),
            decider: is_duel && self.decider.unwrap_or(true),
            attack_seconds: clock("attack_seconds", self.attack_seconds, 3)?,
            defend_seconds: clock("defend_seconds", self.defend_seconds, 4)?,
            answer_seconds: clock("answer_seconds", self.answer_seconds, answer_minutes)?,
            minutes: check_range("minutes", minutes, 0..=SECONDS.end() / 60)?,
            chat: !is_duel && self.chat.unwrap_or(true),
        })
    }
}

impl GameSettings {
    /// Whether a diff stays hidden for all the `seconds` of a clock. A clock of 0 is off.
    pub fn prevents_claims(&self, seconds: u32) -> bool {
        seconds > 0 && self.reveal_seconds >= seconds
    }

    /// When the diff of a mutant that arrives now is revealed, unless that is at once.
    pub(super) fn reveal_at(&self, now: Timestamp) -> Option<Timestamp> {
        (self.reveal_seconds > 0).then(|| now + Millis::from_seconds(self.reveal_seconds))
    }

    /// The time allowed for a task, unless its clock is off.
    pub(super) fn clock(&self, task: PlayerTaskKind) -> Option<Millis> {
        let seconds = match task {
            PlayerTaskKind::Attack => self.attack_seconds,
            PlayerTaskKind::Defend | PlayerTaskKind::Decide => self.defend_seconds,
            PlayerTaskKind::Answer => self.answer_seconds,
        };
        (seconds > 0).then(|| Millis::from_seconds(seconds))
    }
}

pub(super) fn check_range(field: &str, value: u32, range: RangeInclusive<u32>) -> RuleResult<u32> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(RuleError::OutOfRange { field: field.to_owned(), min: *range.start(), max: *range.end() })
}
