//! Battle and melee: many players, many live mutants, and one clock. This file holds their state.

pub(super) mod apply_event;
pub(super) mod claims;
pub(super) mod clock;
pub(super) mod legal_moves;
pub(super) mod moves;
pub(super) mod teams;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    EquivalenceClaim, MutantId, PointAward, Points, RefereeCorrection, RoundEnding, Seat, Timestamp,
};

/// The state that only a battle or melee has. It is empty in a duel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BattleState {
    pub started_at: Option<Timestamp>,
    /// The start, or the end of the latest downtime.
    pub running_since: Option<Timestamp>,
    /// None where the clock is off.
    pub ends_at: Option<Timestamp>,
    /// Play is over from then on, though points may still wait for the referee.
    pub ended_at: Option<Timestamp>,
    /// One for each of the game's mutants.
    pub lives: Vec<MutantLifecycle>,
    pub awards: Vec<PointAward>,
    pub chat: Vec<ChatMessage>,
    /// Oldest first.
    side_changes: Vec<teams::TeamChangeRecord>,
}

/// The course of one mutant in a battle or melee, from its arrival until it leaves play.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct MutantLifecycle {
    pub arrived_at: Timestamp,
    /// The points that its attacker has earned with it so far.
    pub earned: Points,
    /// When it earns its next point; none once it earns no more.
    pub next_point_at: Option<Timestamp>,
    pub claimer: Option<Seat>,
    pub claim: Option<EquivalenceClaim>,
    /// None while it is in play. A survivor leaves when the game ends.
    pub ending: Option<RoundEnding>,
    pub left_at: Option<Timestamp>,
    /// Whether it has left play, and its points wait for the referee.
    pub awaits_referee: bool,
    pub correction: Option<RefereeCorrection>,
}

/// A chat message in a battle or melee.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct ChatMessage {
    pub at: Timestamp,
    pub seat: Seat,
    pub text: String,
}

impl BattleState {
    pub fn life(&self, mutant: MutantId) -> Option<&MutantLifecycle> {
        self.lives.get(mutant.0.checked_sub(1)?)
    }

    pub fn is_running(&self) -> bool {
        self.started_at.is_some() && self.ended_at.is_none()
    }
}
