//! Routes that only a battle or melee has.

use actix_web::web::{Json, Path};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::AuthUser;
use super::games::{GamePath, GameRequestContext};
use super::responses::JsonResult;
use crate::games::{ChatRequest, ChatToggleRequest, PlayerGameHandle, TeamChangeRequest};
use crate::rules::{GameId, GameView, Seat};
use crate::site::Result;

#[derive(Deserialize, IntoParams)]
pub struct SeatPath {
    id: GameId,
    /// The player's seat.
    number: usize,
}

/// Put a player on a side of a battle that has not started. For the creator, and for that player.
#[utoipa::path(put, path = "/api/v1/games/{id}/players/{number}", params(SeatPath), request_body = TeamChangeRequest, responses((status = 200, body = GameView)))]
pub async fn change_side(
    app: App,
    caller: AuthUser,
    address: Path<SeatPath>,
    Json(request): Json<TeamChangeRequest>,
) -> JsonResult<GameView> {
    let handle = app.games.handle(&address.id).await?;
    let player = PlayerGameHandle { handle, account: caller.0 };
    Ok(Json(player.change_side(Seat(address.number), request.team).await?))
}

/// Start a battle or melee. Creator only.
#[utoipa::path(post, path = "/api/v1/games/{id}/start", params(GamePath), responses((status = 200, body = GameView)))]
pub async fn start(caller: GameRequestContext) -> JsonResult<GameView> {
    Ok(Json(caller.player().await?.start_battle().await?))
}

/// End a battle or melee now. Answers once the referee is done. Creator only.
#[utoipa::path(post, path = "/api/v1/games/{id}/finish", params(GamePath), responses((status = 200, body = GameView)))]
pub async fn finish(caller: GameRequestContext) -> JsonResult<GameView> {
    Ok(Json(caller.player().await?.finish_battle().await?))
}

/// Say something to one's team, or in a melee to everyone.
#[utoipa::path(post, path = "/api/v1/games/{id}/chat", params(GamePath), request_body = ChatRequest, responses((status = 204)))]
pub async fn say(caller: GameRequestContext, Json(request): Json<ChatRequest>) -> Result<()> {
    caller.player().await?.say(&request.text).await
}

/// Turn the chat on or off. Creator only.
#[utoipa::path(put, path = "/api/v1/games/{id}/chat", params(GamePath), request_body = ChatToggleRequest, responses((status = 204)))]
pub async fn switch_chat(
    caller: GameRequestContext,
    Json(switch): Json<ChatToggleRequest>,
) -> Result<()> {
    caller.player().await?.switch_chat(switch.on).await
}
