//! Routes that call a person to their games, and those with which they answer.

use std::convert::Infallible;

use actix_web::web::{Data, Json, Path, Payload};
use actix_web::{HttpRequest, HttpResponse, rt};
use tokio::sync::watch;

use super::Site;
use super::caller::Caller;
use super::games::Address;
use super::line::{Closed, Line};
use super::protocol::CallsMessage;
use super::refusal::{Answer, Done, Refused, done};
use super::sockets::{needs_check, watch_session};
use crate::accounts::{Accounts, SessionWatch};
use crate::play::GameCall;
use crate::rules::GameView;

/// The client has nothing to say on this socket.
const MAX_MESSAGE: usize = 1024;

/// The caller's games that are under way, and the rematches that they are offered.
#[utoipa::path(get, path = "/api/v1/calls", responses((status = 200, body = Vec<GameCall>)))]
pub async fn list_calls(site: Data<Site>, caller: Caller) -> Answer<Vec<GameCall>> {
    Ok(Json(site.play.calls().list(&caller.0.player_id())))
}

/// Websocket: the caller's calls, now and whenever they change. To be connected is to be present.
#[utoipa::path(get, path = "/api/v1/calls/socket", responses((status = 101)))]
pub async fn calls_socket(
    site: Data<Site>,
    caller: Caller,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    let (response, mut line) = Line::open(&request, body, MAX_MESSAGE)?;
    let session = watch_session(&site, &request, Some(&caller.0));
    let calls = site.play.calls().watch(&caller.0.player_id());
    let presence = site.play.presence().hold(&caller.0.id);
    rt::spawn(async move {
        let Err(Closed) = send_calls(&mut line, calls, &site.accounts, session).await;
        drop(presence);
        line.close().await;
    });
    Ok(response)
}

/// Say that the caller has the game in front of them.
#[utoipa::path(post, path = "/api/v1/games/{id}/open", params(Address), responses((status = 204)))]
pub async fn open_game(site: Data<Site>, caller: Caller, game: Path<Address>) -> Done {
    game.table(&site).await?.open(&caller.0.player_id()).await?;
    done()
}

/// Call off a game that has not started, or a duel that a player has yet to open.
#[utoipa::path(post, path = "/api/v1/games/{id}/cancel", params(Address), responses((status = 200, body = GameView)))]
pub async fn cancel_game(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
) -> Answer<GameView> {
    let table = game.table(&site).await?;
    let person = caller.0.player_id();
    table.cancel(&person).await?;
    Ok(Json(table.view(Some(&person))))
}

/// Take back one's offer of a rematch, or decline the opponent's.
#[utoipa::path(delete, path = "/api/v1/games/{id}/rematch", params(Address), responses((status = 200, body = GameView)))]
pub async fn withdraw_rematch(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
) -> Answer<GameView> {
    let table = game.table(&site).await?;
    let player = caller.0.player_id();
    table.withdraw_rematch(&player).await?;
    Ok(Json(table.view(Some(&player))))
}

async fn send_calls(
    line: &mut Line,
    mut calls: watch::Receiver<Vec<GameCall>>,
    accounts: &Accounts,
    mut session: Option<SessionWatch>,
) -> Result<Infallible, Closed> {
    calls.mark_changed();
    loop {
        tokio::select! {
            () = needs_check(&mut session) => line.require_session(accounts, session.as_ref()).await?,
            changed = calls.changed() => {
                changed.or(Err(Closed))?;
                let calls = calls.borrow_and_update().clone();
                line.send(&CallsMessage::Calls { calls }).await?;
            }
            heard = line.hear() => drop(line.handle(heard?, &CallsMessage::Heartbeat).await?),
        }
    }
}
