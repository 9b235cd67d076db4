//! What a game's creator can choose, with the defaults and the bounds.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Millis, Refusal, Strictness, TaskKind, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Settings {
    pub rounds: u32,
    pub strictness: Strictness,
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
pub struct SettingsRequest {
    pub preset: Option<Preset>,
    pub rounds: Option<u32>,
    pub strictness: Option<Strictness>,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    #[default]
    Standard,
    /// Doubles every clock.
    Beginner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Duel,
    Battle,
    Melee,
}

/// A clock whose end is also the end of the chance to claim a mutant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClaimClock {
    Defence,
    Game,
    TournamentRound,
}

impl fmt::Display for ClaimClock {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Defence => "a defence",
            Self::Game => "the game",
            Self::TournamentRound => "a round of the tournament",
        })
    }
}

const SECONDS: RangeInclusive<u32> = 0..=7 * 24 * 60 * 60;

impl SettingsRequest {
    /// Like `resolve`, but it also refuses settings under which no mutant could be claimed.
    pub fn for_new_game(&self, mode: Mode) -> Result<Settings, Refusal> {
        let mut settings = self.resolve(mode)?;
        let (clock, is_given, length, unit_seconds) = match mode {
            Mode::Duel => (
                ClaimClock::Defence,
                self.defend_seconds.is_some(),
                &mut settings.defend_seconds,
                1,
            ),
            _ => (ClaimClock::Game, self.minutes.is_some(), &mut settings.minutes, 60),
        };
        // A default is never refused. It gives way to the setting that was given.
        if *length > 0 && settings.reveal_seconds >= *length * unit_seconds {
            if self.reveal_seconds.is_none() {
                settings.reveal_seconds = *length * unit_seconds / 2;
            } else if !is_given {
                *length += settings.reveal_seconds.div_ceil(unit_seconds);
            }
        }
        let seconds = *length * unit_seconds;
        settings.require_claims(clock, seconds)?;
        Ok(settings)
    }

    pub fn resolve(&self, mode: Mode) -> Result<Settings, Refusal> {
        let is_duel = mode == Mode::Duel;
        let (hidden_seconds, answer_minutes) = if is_duel { (0, 3) } else { (120, 5) };
        let minute = match self.preset.unwrap_or_default() {
            Preset::Standard => 60,
            Preset::Beginner => 120,
        };
        let clock = |name, asked: Option<u32>, minutes: u32| {
            within(name, asked.unwrap_or(minutes * minute), SECONDS)
        };
        Ok(Settings {
            rounds: within("rounds", self.rounds.unwrap_or(6), 1..=100)?,
            strictness: self.strictness.unwrap_or_default(),
            max_calls: within("max_calls", self.max_calls.unwrap_or(12), 1..=1_000_000)?,
            reveal_seconds: within(
                "reveal_seconds",
                self.reveal_seconds.unwrap_or(hidden_seconds),
                SECONDS,
            )?,
            show_tests: self.show_tests.unwrap_or(false),
            decider: is_duel && self.decider.unwrap_or(true),
            attack_seconds: clock("attack_seconds", self.attack_seconds, 3)?,
            defend_seconds: clock("defend_seconds", self.defend_seconds, 4)?,
            answer_seconds: clock("answer_seconds", self.answer_seconds, answer_minutes)?,
            minutes: within("minutes", self.minutes.unwrap_or(minute / 2), 0..=SECONDS.end() / 60)?,
            chat: !is_duel && self.chat.unwrap_or(true),
        })
    }
}

impl Settings {
    /// Refuses to hide a diff for all the `seconds` of a clock. A clock of 0 is off.
    pub fn require_claims(&self, clock: ClaimClock, seconds: u32) -> Result<(), Refusal> {
        if seconds == 0 || self.reveal_seconds < seconds {
            return Ok(());
        }
        Err(Refusal::ClaimImpossible { field: "reveal_seconds".to_owned(), clock, seconds })
    }

    /// When the diff of a mutant that arrives now is revealed, unless that is at once.
    pub(super) fn reveal_at(&self, now: Timestamp) -> Option<Timestamp> {
        (self.reveal_seconds > 0).then(|| now + Millis::from_seconds(self.reveal_seconds))
    }

    /// The time allowed for a task, unless its clock is off.
    pub(super) fn clock(&self, task: TaskKind) -> Option<Millis> {
        let seconds = match task {
            TaskKind::Attack => self.attack_seconds,
            TaskKind::Defend | TaskKind::Decide => self.defend_seconds,
            TaskKind::Answer => self.answer_seconds,
        };
        (seconds > 0).then(|| Millis::from_seconds(seconds))
    }
}

pub fn within(field: &str, value: u32, range: RangeInclusive<u32>) -> Result<u32, Refusal> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Refusal::OutOfRange { field: field.to_owned(), min: *range.start(), max: *range.end() })
}
