//! What a game's creator can do, and the chat.

use super::Table;
use crate::play::{BotRequest, Denial, Error, check_length, computer_player};
use crate::rules::{BattleCommand, Command, HostCommand, PlayerId};

const MAX_MESSAGE: usize = 500;

impl Table {
    pub async fn seat_bot(&self, host: &PlayerId, request: BotRequest) -> Result<(), Error> {
        let BotRequest { level, team } = request;
        self.as_host(host, Command::Join { player: computer_player(level), team }).await
    }

    pub async fn start_battle(&self, host: &PlayerId) -> Result<(), Error> {
        self.as_host(host, Command::Battle(BattleCommand::Start)).await
    }

    /// Returns once the moves on their way are in and the referee is done.
    pub async fn finish_battle(&self, host: &PlayerId) -> Result<(), Error> {
        self.as_host(host, Command::Battle(BattleCommand::Stop)).await?;
        self.hold_until(|game| game.result.is_some()).await;
        Ok(())
    }

    pub async fn switch_chat(&self, host: &PlayerId, on: bool) -> Result<(), Error> {
        self.admit_message(host, "")?;
        self.as_host(host, Command::Battle(BattleCommand::SwitchChat { on })).await
    }

    /// For the class or the tournament that the game is part of, which checks who is asking.
    pub async fn order(&self, command: HostCommand) -> Result<(), Error> {
        self.command(Command::Host(command)).await
    }

    pub async fn say(&self, player: &PlayerId, text: &str) -> Result<(), Error> {
        let (seat, text) = (self.seat(player)?, text.trim().to_owned());
        if text.is_empty() {
            return Err(Denial::BadRequest { detail: "`text` is empty".into() }.into());
        }
        check_length("text", &text, MAX_MESSAGE)?;
        self.admit_message(player, &text)?;
        self.command(Command::Battle(BattleCommand::Say { seat, text })).await
    }

    pub(super) fn admit_message(&self, player: &PlayerId, text: &str) -> Result<(), Denial> {
        self.play.limits.admit_message(player)?;
        self.play.storage.require_room(player, self.game().setup.organiser.is_some())?;
        self.play.storage.charge(player, text.len());
        Ok(())
    }

    pub(super) async fn as_host(&self, host: &PlayerId, command: Command) -> Result<(), Error> {
        if self.game().setup.creator != *host {
            return Err(Denial::NotCreator.into());
        }
        self.command(command).await
    }
}
