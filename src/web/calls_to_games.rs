//! Routes that call a person to their games, and those with which they answer.

use std::ops::ControlFlow;

use actix_web::web::{Json, Path, Payload};
use actix_web::{HttpRequest, rt};

use super::App;
use super::authentication::AuthUser;
use super::games::{GamePath, GameRequestContext};
use super::protocol::CallsToGamesMessage;
use super::responses::{HttpResult, JsonResult};
use super::websocket::{JsonSocket, SocketUser};
use crate::games::CallToGame;
use crate::rules::GameView;
use crate::site::Result;

/// The client has nothing to say on this socket.
const MAX_MESSAGE: usize = 1024;

/// The caller's games that are under way, and the rematches that they are offered.
#[utoipa::path(get, path = "/api/v1/calls", responses((status = 200, body = Vec<CallToGame>)))]
pub async fn list_calls(app: App, caller: AuthUser) -> JsonResult<Vec<CallToGame>> {
    Ok(Json(app.games.calls.list(&caller.0.player_id())))
}

/// Websocket: the caller's calls, now and whenever they change. To be connected is to be present.
#[utoipa::path(get, path = "/api/v1/calls/socket", responses((status = 101)))]
pub async fn calls_socket(
    app: App,
    caller: AuthUser,
    request: HttpRequest,
    body: Payload,
) -> HttpResult {
    let (response, mut socket) = JsonSocket::open(&request, body, MAX_MESSAGE)?;
    let calls = app.games.calls.watch(&caller.0.player_id());
    let user = SocketUser::new(app, &request, Some(&caller.0));
    rt::spawn(async move {
        let message_for = |calls| ControlFlow::Continue(CallsToGamesMessage::Calls { calls });
        socket.relay(user, calls, CallsToGamesMessage::Heartbeat, message_for).await.ok();
        socket.close().await;
    });
    Ok(response)
}

/// Say that the caller has the game in front of them.
#[utoipa::path(post, path = "/api/v1/games/{id}/open", params(GamePath), responses((status = 204)))]
pub async fn open_game(app: App, caller: AuthUser, game: Path<GamePath>) -> Result<()> {
    game.handle(&app).await?.open(&caller.0.player_id()).await
}

/// Call off a game that has not started, or a duel that a player has yet to open.
#[utoipa::path(post, path = "/api/v1/games/{id}/cancel", params(GamePath), responses((status = 200, body = GameView)))]
pub async fn cancel_game(caller: GameRequestContext) -> JsonResult<GameView> {
    Ok(Json(caller.player().await?.cancel().await?))
}

/// Take back one's offer of a rematch, or decline the opponent's.
#[utoipa::path(delete, path = "/api/v1/games/{id}/rematch", params(GamePath), responses((status = 200, body = GameView)))]
pub async fn withdraw_rematch(caller: GameRequestContext) -> JsonResult<GameView> {
    Ok(Json(caller.player().await?.withdraw_rematch().await?))
}
