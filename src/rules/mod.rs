//! The rule book: pure functions with no I/O and no clock.
//!
//! [`decide`] turns a command into events or a refusal, [`apply`] turns an event into the next
//! state, and [`view`] alone decides who sees what. A rule is a function that checks the game and
//! emits events. Those of one mode are in `duel` and `battle`, and all points are in `score`.

mod account_deletion;
mod achievement;
mod apply_event;
mod battle;
mod command;
mod command_execution;
mod decide_command;
mod duel;
mod equivalence_judgements;
mod error;
mod event;
mod game;
mod host_commands;
mod ids_and_units;
mod language;
mod legal_moves;
mod mutant_labels;
mod mutants_and_tests;
mod player_tasks;
mod players;
mod public_events;
mod puzzle_stars;
mod score;
mod settings;
#[cfg(test)]
mod tests;
mod verdict_types;
mod view_types;
mod visibility;

pub use achievement::Achievement;
pub use apply_event::apply;
pub use battle::{BattleState, ChatMessage, MutantLifecycle};
pub use command::*;
pub use decide_command::decide;
pub use duel::decider_round::{DeciderMove, DuelDecider};
pub use duel::rematch::DuelRematchState;
pub use duel::rounds::{ClaimOutcome, DuelRound, EquivalenceClaim};
pub use equivalence_judgements::{JudgementMove, PlayerJudgement};
pub use error::RuleError;
use error::RuleResult;
pub use event::{GameEvent, GameLogEntry};
pub use game::{Game, GameStatus};
pub use host_commands::HostCommand;
pub use ids_and_units::{GameId, Millis, MutantId, PlayerId, Points, Seat, TestId, Timestamp};
pub use language::Language;
pub use mutant_labels::{LabelSource, MutantEvidence, MutantLabel};
pub use mutants_and_tests::{MutantEndState, PlayedMutant, PlayedTest, TestOnMutant, TestPurpose};
pub use player_tasks::{FinishedTurn, PlayerTask, PlayerTaskKind, TurnEndedBy};
pub use players::{BotLevel, Player, SeatedPlayer, Team};
pub use public_events::{PublicEvent, PublicLogEntry};
pub use puzzle_stars::PuzzleStars;
pub use score::{
    AwardReason, FinishReason, GameResult, PointAward, RefereeCorrection, RoundEnding, RoundPoints,
};
pub use settings::*;
pub use verdict_types::*;
pub use view_types::*;
pub use visibility::{summary, view};
