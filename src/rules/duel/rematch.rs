//! Offering, accepting and declining the rematch of a finished duel.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::command_execution::CommandContext;
use crate::rules::{FinishReason, GameEvent, GameId, RuleError, RuleResult, Seat};

/// The offers to play a finished duel again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct DuelRematchState {
    pub offered_by: Vec<Seat>,
    /// The new game, once both have offered.
    pub game: Option<GameId>,
    /// Whether a player's account is gone, so that there can be no rematch.
    pub closed: bool,
}

pub fn offer(cx: &mut CommandContext, seat: Seat, next: GameId) -> RuleResult {
    match cx.game.result.as_ref().map(|result| result.reason) {
        _ if !cx.game.is_duel() => return Err(RuleError::OnlyForDuels),
        _ if cx.game.is_organised() => return Err(RuleError::Organised),
        None => return Err(RuleError::NotFinished),
        Some(FinishReason::Cancelled) => return Err(RuleError::GameOver),
        Some(_) if cx.game.rematch.closed => return Err(RuleError::OpponentGone),
        Some(_) if cx.game.rematch.offered_by.contains(&seat) => return Ok(()),
        Some(_) => cx.emit(GameEvent::RematchOffered { seat }),
    }
    let game = &cx.game;
    let agrees = |seat| game.rematch.offered_by.contains(&seat) || game.player(seat).bot.is_some();
    if game.seats().all(agrees) {
        cx.emit(GameEvent::RematchStarted { game: next });
    }
    Ok(())
}

/// Takes back the player's own offer of a rematch, or declines their opponent's.
pub fn withdraw(cx: &mut CommandContext, seat: Seat) -> RuleResult {
    if cx.game.rematch.game.is_some() {
        return Err(RuleError::AlreadyStarted);
    }
    if !cx.game.rematch.offered_by.is_empty() {
        cx.emit(GameEvent::RematchWithdrawn { seat });
    }
    Ok(())
}
