//! What one person can ask of a live game besides moves: seats, the start and end, chat and rematches.

use std::sync::Arc;

use super::handle::GameHandle;
use crate::games::creation::{computer_player, person};
use crate::games::error::GameError;
use crate::games::requests::AddBotRequest;
use crate::rules::{BattleCommand, GameCommand, GameId, GameView, PlayerId, Seat, Team};
use crate::site::{CommonError, Result, check_length, random_id};
use crate::store::Account;

const MAX_MESSAGE: usize = 500;

/// A live game, as one person acts on it.
pub struct PlayerGameHandle {
    pub handle: Arc<GameHandle>,
    pub account: Account,
}

impl PlayerGameHandle {
    pub async fn join(&self, team: Option<Team>) -> Result<GameView> {
        let game = self.handle.game();
        // Joining again can change sides, which must not grow the log without bound.
        if game.seat_of(&self.id()).zip(team).is_some_and(|(seat, team)| !game.is_on(seat, team)) {
            self.admit_message("")?;
        }
        self.handle.command(GameCommand::Join { player: person(&self.account), team }).await?;
        self.handle.open(&self.id()).await?;
        Ok(self.handle.view(Some(&self.id())))
    }

    pub async fn seat_bot(&self, AddBotRequest { level, team }: AddBotRequest) -> Result<GameView> {
        self.require_creator()?;
        self.view_after(GameCommand::Join { player: computer_player(level), team }).await
    }

    /// For the creator, and for the player in that seat.
    pub async fn change_side(&self, seat: Seat, team: Team) -> Result<GameView> {
        if self.handle.seat(&self.id()) != Ok(seat) {
            self.require_creator()?;
        }
        self.admit_message("")?;
        self.view_after(GameCommand::ChangeSide { seat, team }).await
    }

    /// For the creator, and for either player of a duel.
    pub async fn cancel(&self) -> Result<GameView> {
        if !self.handle.game().is_duel() || self.handle.seat(&self.id()).is_err() {
            self.require_creator()?;
        }
        self.view_after(GameCommand::Cancel).await
    }

    pub async fn start_battle(&self) -> Result<GameView> {
        self.require_creator()?;
        self.view_after(GameCommand::Battle(BattleCommand::Start)).await
    }

    /// Returns once the moves on their way are in and the referee is done.
    pub async fn finish_battle(&self) -> Result<GameView> {
        self.require_creator()?;
        self.handle.command(GameCommand::Battle(BattleCommand::Stop)).await?;
        self.handle.wait_until(|game| game.result.is_some()).await;
        Ok(self.handle.view(Some(&self.id())))
    }

    pub async fn switch_chat(&self, on: bool) -> Result<()> {
        self.admit_message("")?;
        self.require_creator()?;
        self.handle.command(GameCommand::Battle(BattleCommand::SwitchChat { on })).await
    }

    pub async fn say(&self, text: &str) -> Result<()> {
        let (seat, text) = (self.handle.seat(&self.id())?, text.trim().to_owned());
        if text.is_empty() {
            return Err(CommonError::bad_request("`text` is empty").into());
        }
        check_length("text", &text, MAX_MESSAGE)?;
        self.admit_message(&text)?;
        self.handle.command(GameCommand::Battle(BattleCommand::Say { seat, text })).await
    }

    pub async fn offer_rematch(&self) -> Result<GameView> {
        let seat = self.handle.seat(&self.id())?;
        self.view_after(GameCommand::Rematch { seat, next: GameId(random_id()) }).await
    }

    pub async fn withdraw_rematch(&self) -> Result<GameView> {
        let seat = self.handle.seat(&self.id())?;
        // Offering and withdrawing could otherwise grow the log without bound.
        self.admit_message("")?;
        self.view_after(GameCommand::WithdrawRematch(seat)).await
    }

    fn id(&self) -> PlayerId {
        self.account.player_id()
    }

    async fn view_after(&self, command: GameCommand) -> Result<GameView> {
        self.handle.command(command).await?;
        Ok(self.handle.view(Some(&self.id())))
    }

    fn admit_message(&self, text: &str) -> Result<()> {
        let games = &self.handle.games;
        games.admit_message(&self.id())?;
        games.site.storage.require_room(&self.id(), self.handle.game().is_organised())?;
        games.site.storage.charge(&self.id(), text.len());
        Ok(())
    }

    fn require_creator(&self) -> Result<(), GameError> {
        (self.handle.game().setup.creator == self.id()).then_some(()).ok_or(GameError::NotCreator)
    }
}
