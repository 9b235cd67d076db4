//! What the organiser of a lab or a tournament can do to a game of any mode.

use serde::{Deserialize, Serialize};

use super::decide::Step;
use super::{Event, Game, Millis, Player, PlayerId, Refusal, Status, Team};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostCommand {
    /// Seats a player, or brings them back. In a battle it can change their side, with their points.
    Seat {
        player: Player,
        team: Option<Team>,
    },
    /// They cannot come back by themselves. A duel cannot go on with one player, so it ends.
    Remove(PlayerId),
    Pause,
    Unpause,
    /// Adds to the clock of a battle or melee, or to the running clocks of a duel.
    Extend(Millis),
    /// The scores stand as they are.
    End,
    /// Gives up a duel that a player has yet to open. Any other game goes on.
    Void,
}

impl Game {
    /// Whether play is over, though points may still wait for the referee.
    pub fn is_over(&self) -> bool {
        self.result.is_some() || self.battle.ended_at.is_some() || self.is_cut_short()
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.resigned.is_some() || self.stopped || self.voided
    }

    /// Its organiser says who plays. Only a player who has left may return.
    pub(super) fn permit_joining(&self, player: &PlayerId) -> Result<(), Refusal> {
        let is_welcome = self.seat_of(player).is_some_and(|seat| !self.members[seat.0].removed);
        (self.setup.organiser.is_none() || is_welcome).then_some(()).ok_or(Refusal::Organised)
    }
}

impl Step {
    /// An order goes to all games of a lab at once, so one that does not apply changes nothing.
    pub fn obey(&mut self, command: HostCommand) -> Result<(), Refusal> {
        let is_running = self.game.status() == Status::Playing && !self.game.is_over();
        match command {
            HostCommand::Seat { player, team } => self.seat(player, team)?,
            _ if self.game.is_over() => {}
            HostCommand::Remove(player) => match self.game.seat_of(&player) {
                Some(_) if self.game.is_duel() => self.obey(HostCommand::End)?,
                Some(seat) if !self.game.members[seat.0].removed => {
                    self.emit(Event::Removed { seat })
                }
                _ => {}
            },
            HostCommand::Pause if is_running && self.game.paused_at.is_none() => {
                self.emit(Event::Paused);
            }
            HostCommand::Unpause => self.unpause(),
            HostCommand::Extend(time) if is_running => self.emit(Event::Extended { time }),
            HostCommand::End if self.game.is_duel() => {
                self.unpause();
                self.emit(Event::Stopped);
                self.abandon();
            }
            HostCommand::End => self.stop(),
            HostCommand::Void => self.void(),
            HostCommand::Pause | HostCommand::Extend(_) => {}
        }
        Ok(())
    }

    /// A pause is made up for as downtime is.
    pub fn unpause(&mut self) {
        if let Some(since) = self.game.paused_at {
            self.emit(Event::Unpaused);
            self.make_up_downtime(since);
            self.game.seats().for_each(|seat| self.give_back(seat, since));
        }
    }

    fn seat(&mut self, player: Player, team: Option<Team>) -> Result<(), Refusal> {
        let known = self.game.seat_of(&player.id);
        self.join(player, team, None)?;
        if let (Some(seat), Some(team)) = (known, team)
            && !self.game.is_duel()
            && !self.game.is_over()
            && !self.game.is_on(seat, team)
        {
            self.emit(Event::SideChanged { seat, team });
        }
        Ok(())
    }
}
