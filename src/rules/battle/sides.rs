//! Changing sides in a battle, and what a player has heard on each of them.

use crate::rules::decide::Step;
use crate::rules::{Event, Game, Mode, Refusal, Seat, Status, Team};

#[derive(Clone, Debug, PartialEq)]
pub struct SideChange {
    pub seat: Seat,
    pub from: Team,
    /// How many chat messages the game had by then.
    pub messages_before: usize,
}

impl Game {
    /// Whether a player was on the speaker's team when the chat message at this index was sent.
    pub(super) fn was_told(&self, seat: Seat, message: usize) -> bool {
        self.team_at(seat, message) == self.team_at(self.battle.chat[message].seat, message)
    }

    fn team_at(&self, seat: Seat, message: usize) -> Team {
        let mut changes = self.battle.side_changes.iter();
        let next = changes.find(|change| change.seat == seat && change.messages_before > message);
        next.map_or(self.members[seat.0].team, |change| change.from)
    }
}

impl Step {
    /// Only in the waiting room, since a player sees their side's secrets from the start on.
    pub fn change_side(&mut self, seat: Seat, team: Team) -> Result<(), Refusal> {
        let game = &self.game;
        match game.members.get(seat.0) {
            None => return Err(Refusal::NoSuchSeat),
            Some(member) if member.left => return Err(Refusal::NoSuchSeat),
            Some(_) if game.setup.mode != Mode::Battle => return Err(Refusal::NoSides),
            Some(member) if member.team == team => {}
            Some(_) if game.status() != Status::Waiting => return Err(Refusal::AlreadyStarted),
            Some(_) => self.emit(Event::SideChanged { seat, team }),
        }
        Ok(())
    }
}
