//! What happens to a game when one of its people leaves the site for good.

use super::decide::Step;
use super::{Event, Game, HostCommand, PlayerId, Refusal, Seat, Status};

impl Step {
    /// A second withdrawal of the same person changes nothing.
    pub fn withdraw(&mut self, person: &PlayerId) -> Result<(), Refusal> {
        let seat = self.game.seat_of(person);
        let is_their_own = self.game.setup.creator == *person && !self.game.is_organised();
        let is_waiting = self.game.status() == Status::Waiting;
        if is_waiting && (is_their_own || self.game.is_duel() && seat.is_some()) {
            return self.obey(HostCommand::End);
        }
        if self.game.is_duel() {
            seat.into_iter().for_each(|seat| self.withdraw_from_duel(seat));
            return Ok(());
        }
        if self.game.is_over() {
            return Ok(());
        }
        if let Some(seat) = seat.filter(|seat| !self.game.members[seat.0].left) {
            self.emit(Event::Resigned { seat });
        }
        // Only its creator can end a game that has no clock.
        let is_endless = self.game.battle.ends_at.is_none();
        if is_their_own && (is_endless || !self.game.has_people()) {
            self.stop();
        }
        Ok(())
    }

    /// It counts as a resignation, so that nobody can take a win from their opponent by leaving.
    fn withdraw_from_duel(&mut self, seat: Seat) {
        let was_running = !self.game.is_over();
        let rematch = &self.game.rematch;
        let can_rematch = !self.game.is_organised()
            && self.game.members.len() == 2
            && rematch.game.is_none()
            && !rematch.closed;
        self.open(seat);
        if was_running || can_rematch {
            self.emit(Event::Withdrew { seat });
        }
        if was_running {
            self.unpause();
            self.emit(Event::Resigned { seat });
            self.abandon();
        }
    }
}

impl Game {
    fn is_organised(&self) -> bool {
        self.setup.organiser.is_some()
    }

    fn has_people(&self) -> bool {
        self.members.iter().any(|member| member.player.bot.is_none() && !member.left)
    }
}
