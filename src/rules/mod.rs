//! The rule book: pure functions with no I/O and no clock.
//!
//! [`decide`] turns a command into events or a refusal, [`apply`] turns an event into the next
//! state, and [`view`] alone decides who sees what.

mod achievement;
mod aim;
mod apply;
mod battle;
mod clock;
mod command;
mod decide;
mod decider;
mod duel;
mod event;
mod facts;
mod fate;
mod game;
mod host;
mod judgement;
mod label;
mod notice;
mod opening;
mod permit;
mod pieces;
mod refusal;
mod score;
mod settings;
mod sight;
#[cfg(test)]
mod tests;
mod units;
mod view;
mod withdrawal;

pub use achievement::Achievement;
pub use aim::Aim;
pub use apply::apply;
pub use battle::{Battle, BattleView, Life, LifeView, Message};
pub use clock::{EndedBy, Task, TaskKind, Turn};
pub use command::{
    Action, BattleCommand, Command, Edit, Move, MoveKind, Opinion, Settled, TestCode,
};
pub use decide::decide;
pub use decider::{Answer, Decider};
pub use duel::{Claim, ClaimEnd, Round};
pub use event::{Entry, Event};
pub use facts::{
    Cause, Comparison, Failure, Finding, Fingerprint, Method, Miss, Outcome, Strictness,
};
pub use fate::Fate;
pub use game::{Game, Level, Member, Player, Rematch, Setup, Status, Subject, Team};
pub use host::HostCommand;
pub use judgement::JudgedBy;
pub use label::{Grounds, Label, LabelGrounds};
pub use notice::{News, Notice};
pub use pieces::{Meeting, Mutant, Purpose, Test};
pub use refusal::Refusal;
pub use score::{Award, Correction, Ending, FinishReason, GameResult, Reason, RoundPoints};
pub use settings::{ClaimClock, Mode, Preset, Settings, SettingsRequest, within};
pub use sight::{
    DeciderSeat, DeciderView, GameSummary, GameView, Moves, MutantStatus, MutantView, Phase,
    PlayerView, Standing, TaskView, TestView,
};
pub use units::{GameId, Millis, MutantId, PlayerId, Points, Seat, TestId, Timestamp};
pub use view::{summary, view};
