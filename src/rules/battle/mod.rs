//! Battle and melee: many players, many live mutants, and one clock. This file holds their state.

mod claims;
mod clock;
mod moves;
mod permit;
mod record;
mod sides;
mod sight;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use sight::{BattleView, LifeView};

use super::{
    Award, Claim, Correction, Ending, Game, Mode, Mutant, MutantId, Points, Seat, Task, Team,
    Timestamp,
};

/// Empty in a duel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Battle {
    pub started_at: Option<Timestamp>,
    /// The start, or the end of the latest downtime.
    pub running_since: Option<Timestamp>,
    /// None where the clock is off.
    pub ends_at: Option<Timestamp>,
    /// Play is over from then on, though points may still wait for the referee.
    pub ended_at: Option<Timestamp>,
    /// One for each of the game's mutants.
    pub lives: Vec<Life>,
    pub awards: Vec<Award>,
    pub chat: Vec<Message>,
    /// Oldest first.
    side_changes: Vec<sides::SideChange>,
}

/// What became of one mutant.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Life {
    pub arrived_at: Timestamp,
    /// What its attacker holds for it.
    pub earned: Points,
    /// When it earns its next point; none once it earns no more.
    pub next_point_at: Option<Timestamp>,
    pub claimer: Option<Seat>,
    pub claim: Option<Claim>,
    /// None while it is in play. A survivor leaves when the game ends.
    pub ending: Option<Ending>,
    pub left_at: Option<Timestamp>,
    /// Whether it has left play, and its points wait for the referee.
    pub awaits_referee: bool,
    pub correction: Option<Correction>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "ChatMessage")]
pub struct Message {
    pub at: Timestamp,
    pub seat: Seat,
    pub text: String,
}

impl Battle {
    pub fn life(&self, mutant: MutantId) -> Option<&Life> {
        self.lives.get(mutant.0.checked_sub(1)?)
    }

    pub fn is_running(&self) -> bool {
        self.started_at.is_some() && self.ended_at.is_none()
    }
}

impl Game {
    /// Whether a player of a battle or melee plays on this side. In a melee everyone is on both.
    pub fn is_on(&self, seat: Seat, team: Team) -> bool {
        self.setup.mode == Mode::Melee || self.members[seat.0].team == team
    }

    pub fn team_score(&self, team: Team) -> Points {
        let members = self.members.iter().filter(|member| member.team == team);
        Points(members.map(|member| member.score.0).sum())
    }

    fn life(&self, mutant: MutantId) -> &Life {
        &self.battle.lives[mutant.0 - 1]
    }

    /// The mutants in play, claimed ones too.
    fn living(&self) -> impl Iterator<Item = (&Mutant, &Life)> {
        self.mutants.iter().zip(&self.battle.lives).filter(|(_, life)| life.ending.is_none())
    }

    /// The mutants that a defender's new test runs against.
    pub(super) fn prey(&self, seat: Seat) -> impl Iterator<Item = &Mutant> {
        self.living().map(|(mutant, _)| mutant).filter(move |mutant| mutant.author != Some(seat))
    }

    /// The attacker's task of answering the claim on a mutant.
    fn answer_task(&self, mutant: MutantId) -> Option<&Task> {
        self.tasks.iter().find(|task| task.mutant == Some(mutant))
    }
}
