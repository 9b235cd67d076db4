//! A duel waits until both its players have opened it, and is void if one of them never does.
//!
//! A player who is not there when the duel starts is *called*. While anyone is called, no task can
//! run out of time. The player who has come can already move.

use super::decide::Step;
use super::{
    Event, FinishReason, Game, HostCommand, Millis, PlayerId, Points, Refusal, RoundPoints, Seat,
    Status, Timestamp,
};

/// A called player has at least this long to come, however short the duel's clocks are.
const SHORTEST_WAIT: Millis = Millis(10_000);

impl Game {
    /// Whether a duel still waits for a player to open it.
    pub fn awaits_player(&self) -> bool {
        !self.called.is_empty() && !self.is_over()
    }

    pub fn is_void(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.reason == FinishReason::Void)
    }

    /// Whether a duel that ends now is void. Someone who accepts an invitation can still concede
    /// to its sender, who has made the game; to leave without a loss, they call it off.
    pub(super) fn ends_unopened(&self) -> bool {
        let is_sender = |seat: &Seat| self.player(*seat).id == self.setup.creator;
        let is_conceded = self.resigned.is_some_and(|seat| !is_sender(&seat))
            && !self.setup.paired
            && self.setup.organiser.is_none()
            && self.called.iter().all(is_sender);
        !self.called.is_empty() && !is_conceded
    }

    /// When a duel that awaits a player becomes void: when the running clock would have run out.
    /// A lab or a tournament decides for itself how long its duels wait.
    pub(super) fn void_at(&self) -> Option<Timestamp> {
        let deadline = self.tasks.iter().filter_map(|task| task.deadline).min()?;
        let earliest = self.rounds.first()?.started_at + SHORTEST_WAIT;
        self.setup.organiser.is_none().then(|| deadline.max(earliest))
    }

    /// Once the last player has come, the clocks start from the beginning.
    pub(super) fn record_opening(&mut self, seat: Seat, at: Timestamp) {
        self.called.retain(|called| *called != seat);
        self.waiting_since = Some(at);
        if self.called.is_empty() {
            for task in &mut self.tasks {
                task.give_back(task.owed(task.opened_at, at), at);
            }
        }
    }

    pub(super) fn record_voiding(&mut self) {
        self.voided = true;
        self.tasks.clear();
        self.members.iter_mut().for_each(|member| member.score = Points(0));
        for points in self.rounds.iter_mut().filter_map(|round| round.points.as_mut()) {
            *points = RoundPoints { attacker: Points(0), defender: Points(0) };
        }
    }
}

impl Step {
    /// Calls the people in a duel that has just started, except the one whose request started it.
    pub fn call_players(&mut self, starter: Option<&PlayerId>) {
        let is_absent = |seat: &Seat| {
            let player = self.game.player(*seat);
            player.bot.is_none() && Some(&player.id) != starter
        };
        let seats: Vec<Seat> = self.game.seats().filter(is_absent).collect();
        if !seats.is_empty() {
            self.emit(Event::Called { seats });
        }
    }

    pub fn open(&mut self, seat: Seat) {
        if self.game.awaits_player() && self.game.called.contains(&seat) {
            self.emit(Event::Opened { seat });
        }
    }

    /// Changes nothing unless the duel awaits a player.
    pub fn void(&mut self) {
        if self.game.awaits_player() {
            self.emit(Event::Voided);
            self.abandon();
        }
    }

    /// Calls off a game that has not started, or a duel that a player has yet to open.
    pub fn cancel(&mut self) -> Result<(), Refusal> {
        let reason = self.game.result.as_ref().map(|result| result.reason);
        match self.game.status() {
            _ if self.game.setup.organiser.is_some() => return Err(Refusal::Organised),
            _ if reason.is_some_and(|reason| !reason.was_played()) => {}
            Status::Finished => return Err(Refusal::GameOver),
            Status::Waiting => self.obey(HostCommand::End)?,
            Status::Playing if self.game.awaits_player() => self.void(),
            Status::Playing => return Err(Refusal::AlreadyStarted),
        }
        Ok(())
    }

    /// Takes back the player's own offer of a rematch, or declines their opponent's.
    pub fn withdraw_rematch(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.game.rematch.game.is_some() {
            return Err(Refusal::AlreadyStarted);
        }
        if !self.game.rematch.offered_by.is_empty() {
            self.emit(Event::RematchWithdrawn { seat });
        }
        Ok(())
    }
}
