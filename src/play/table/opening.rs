//! What people can do before play begins: open a game, call it off, and choose sides.

use super::Table;
use crate::play::{Denial, Error};
use crate::rules::{Command, PlayerId, Seat, Team};

impl Table {
    /// Notes that this person has the game in front of them. It changes nothing for a spectator.
    pub async fn open(&self, person: &PlayerId) -> Result<(), Error> {
        let game = self.game();
        let Some(seat) = game.seat_of(person) else { return Ok(()) };
        if !game.is_duel() {
            self.play.calls.note_opened(person, &game.setup.id);
        } else if game.awaits_player() && game.called.contains(&seat) {
            self.command(Command::Open(seat)).await?;
        }
        Ok(())
    }

    /// For the creator, and for either player of a duel.
    pub async fn cancel(&self, person: &PlayerId) -> Result<(), Error> {
        let game = self.game();
        if game.is_duel() && game.seat_of(person).is_some() {
            return self.command(Command::Cancel).await;
        }
        self.as_host(person, Command::Cancel).await
    }

    pub async fn withdraw_rematch(&self, player: &PlayerId) -> Result<(), Error> {
        let seat = self.seat(player)?;
        // Offering and withdrawing could otherwise grow the log without bound.
        self.admit_message(player, "")?;
        self.command(Command::WithdrawRematch(seat)).await
    }

    /// For the creator, and for the player in that seat.
    pub async fn change_side(&self, asker: &PlayerId, seat: Seat, team: Team) -> Result<(), Error> {
        let game = self.game();
        if game.setup.creator != *asker && game.seat_of(asker) != Some(seat) {
            return Err(Denial::NotCreator.into());
        }
        self.admit_message(asker, "")?;
        self.command(Command::ChangeSide { seat, team }).await
    }
}
