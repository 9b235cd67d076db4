//! Tasks and their clocks: what a player is asked to do, by when, and how long it took.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Millis, MutantId, Seat, Timestamp};

/// Something that a player is asked to do now, with its clock.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerTask {
    pub seat: Seat,
    pub kind: PlayerTaskKind,
    /// None outside the rounds of a duel.
    pub round: Option<usize>,
    /// Set in a battle or melee, where a player can have several tasks.
    pub mutant: Option<MutantId>,
    pub opened_at: Timestamp,
    pub deadline: Option<Timestamp>,
    /// Time in the judge, or with the server down, which is not the player's.
    pub given_back: Millis,
    /// Time before this is accounted for, so that no moment is given back twice.
    pub settled_until: Timestamp,
}

/// What a player is asked to do: attack, defend, answer a claim, or play the decider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PlayerTaskKind {
    Attack,
    Defend,
    Answer,
    Decide,
}

/// A task that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct FinishedTurn {
    pub seat: Seat,
    pub kind: PlayerTaskKind,
    pub round: Option<usize>,
    /// Set in a battle or melee.
    pub mutant: Option<MutantId>,
    pub opened_at: Timestamp,
    pub closed_at: Timestamp,
    /// The time charged to the player.
    pub spent_ms: Millis,
    /// The time with the task in view, as the browser reported it.
    pub active_ms: Option<Millis>,
    pub ended_by: TurnEndedBy,
}

/// Whether the player's move or the clock ended a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TurnEndedBy {
    Player,
    Clock,
}

impl PlayerTask {
    pub(super) fn new(seat: Seat, kind: PlayerTaskKind, opened_at: Timestamp) -> Self {
        Self {
            seat,
            kind,
            round: None,
            mutant: None,
            opened_at,
            deadline: None,
            given_back: Millis::ZERO,
            settled_until: opened_at,
        }
    }

    /// How much of the time from `since` to `now` the player is still owed.
    pub(super) fn owed(&self, since: Timestamp, now: Timestamp) -> Millis {
        now.since(since.max(self.settled_until))
    }

    pub(super) fn give_back(&mut self, time: Millis, now: Timestamp) {
        self.deadline = self.deadline.map(|deadline| deadline + time);
        self.given_back = self.given_back + time;
        self.settled_until = now;
    }

    pub(super) fn close(
        &self,
        at: Timestamp,
        active: Option<Millis>,
        ended_by: TurnEndedBy,
    ) -> FinishedTurn {
        let interval = at.since(self.opened_at);
        FinishedTurn {
            seat: self.seat,
            kind: self.kind,
            round: self.round,
            mutant: self.mutant,
            opened_at: self.opened_at,
            closed_at: self.opened_at + interval,
            spent_ms: interval - self.given_back,
            active_ms: active.map(|active| active.min(interval)),
            ended_by,
        }
    }
}
