//! Routes that only a battle or melee has.

use actix_web::HttpResponse;
use actix_web::web::{Data, Json, Path};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Site;
use super::caller::Caller;
use super::games::Address;
use super::refusal::{Answer, Refused};
use crate::play::{ChatRequest, ChatSwitch, SideRequest};
use crate::rules::{GameId, GameView, Seat};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct SeatAddress {
    id: GameId,
    /// The player's seat.
    number: usize,
}

/// Put a player on a side of a battle that has not started. For the creator, and for that player.
#[utoipa::path(put, path = "/api/v1/games/{id}/players/{number}", params(SeatAddress), request_body = SideRequest, responses((status = 200, body = GameView)))]
pub async fn change_side(
    site: Data<Site>,
    caller: Caller,
    address: Path<SeatAddress>,
    Json(request): Json<SideRequest>,
) -> Answer<GameView> {
    let table = site.play.table(&address.id).await?;
    let asker = caller.0.player_id();
    table.change_side(&asker, Seat(address.number), request.team).await?;
    Ok(Json(table.view(Some(&asker))))
}

/// Start a battle or melee. Creator only.
#[utoipa::path(post, path = "/api/v1/games/{id}/start", params(Address), responses((status = 200, body = GameView)))]
pub async fn start(site: Data<Site>, caller: Caller, game: Path<Address>) -> Answer<GameView> {
    let (table, host) = (game.table(&site).await?, caller.0.player_id());
    table.start_battle(&host).await?;
    Ok(Json(table.view(Some(&host))))
}

/// End a battle or melee now. Answers once the referee is done. Creator only.
#[utoipa::path(post, path = "/api/v1/games/{id}/finish", params(Address), responses((status = 200, body = GameView)))]
pub async fn finish(site: Data<Site>, caller: Caller, game: Path<Address>) -> Answer<GameView> {
    let (table, host) = (game.table(&site).await?, caller.0.player_id());
    table.finish_battle(&host).await?;
    Ok(Json(table.view(Some(&host))))
}

/// Say something to one's team, or in a melee to everyone.
#[utoipa::path(post, path = "/api/v1/games/{id}/chat", params(Address), request_body = ChatRequest, responses((status = 204)))]
pub async fn say(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
    Json(request): Json<ChatRequest>,
) -> Result<HttpResponse, Refused> {
    game.table(&site).await?.say(&caller.0.player_id(), &request.text).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Turn the chat on or off. Creator only.
#[utoipa::path(put, path = "/api/v1/games/{id}/chat", params(Address), request_body = ChatSwitch, responses((status = 204)))]
pub async fn switch_chat(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
    Json(switch): Json<ChatSwitch>,
) -> Result<HttpResponse, Refused> {
    game.table(&site).await?.switch_chat(&caller.0.player_id(), switch.on).await?;
    Ok(HttpResponse::NoContent().finish())
}
