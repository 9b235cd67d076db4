//! Routes for games.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::{Data, Json, Path, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Site;
use super::caller::{Caller, Visitor};
use super::pacing::PacedJson;
use super::refusal::{Answer, OptionalJson, Refused};
use crate::lab::cargo_project;
use crate::mutation::Api;
use crate::play::{
    BotRequest, CreatedGame, Error, GameReport, JoinRequest, MoveRequest, NewGame, Progress,
    Receipt, Replacement, SeedOffer, SeedOfferRequest, Table, Trial, TrialRequest,
};
use crate::rules::{GameId, GameSummary, GameView, Notice, PlayerId};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Address {
    id: GameId,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct After {
    /// The last event that the caller has.
    pub after: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Skip {
    /// How many of the newest games to leave out.
    skip: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Peek {
    /// Look at the game without opening it, as a page in a background tab does.
    peek: Option<bool>,
}

impl Peek {
    /// A failure to store the opening must not hide the game, and the next look tries again.
    pub async fn open(&self, table: &Table, viewer: Option<&PlayerId>) {
        if let Some(viewer) = viewer.filter(|_| self.peek != Some(true)) {
            table.open(viewer).await.ok();
        }
    }
}

impl Address {
    pub async fn table(&self, site: &Site) -> Result<Arc<Table>, Refused> {
        Ok(site.play.table(&self.id).await?)
    }
}

/// Public games, to join and to watch, 100 at a time.
#[utoipa::path(get, path = "/api/v1/games", params(Skip), responses((status = 200, body = Vec<GameSummary>)))]
pub async fn list(site: Data<Site>, query: Query<Skip>) -> Answer<Vec<GameSummary>> {
    Ok(Json(site.play.public_games(query.skip.unwrap_or(0)).await?))
}

/// Create a game. Its address is its invitation.
#[utoipa::path(post, path = "/api/v1/games", request_body = NewGame, responses((status = 200, body = CreatedGame)))]
pub async fn create(
    site: Data<Site>,
    caller: Caller,
    PacedJson(new): PacedJson<NewGame>,
) -> Answer<CreatedGame> {
    Ok(Json(site.play.create(&caller.0, new).await?))
}

/// Which of a subject's own tests, and of a file of tests, can seed a game.
#[utoipa::path(post, path = "/api/v1/seeds", request_body = SeedOfferRequest, responses((status = 200, body = SeedOffer)))]
pub async fn offer_seeds(
    site: Data<Site>,
    caller: Caller,
    PacedJson(request): PacedJson<SeedOfferRequest>,
) -> Answer<SeedOffer> {
    Ok(Json(site.play.offer_seeds(&caller.0.player_id(), request).await?))
}

/// The caller's view of a game.
#[utoipa::path(get, path = "/api/v1/games/{id}", params(Address, Peek), responses((status = 200, body = GameView)))]
pub async fn view(
    site: Data<Site>,
    visitor: Visitor,
    game: Path<Address>,
    peek: Query<Peek>,
) -> Answer<GameView> {
    let table = game.table(&site).await?;
    peek.open(&table, visitor.id().as_ref()).await;
    Ok(Json(table.view(visitor.id().as_ref())))
}

/// Take a seat. A duel starts when the second player joins.
#[utoipa::path(post, path = "/api/v1/games/{id}/join", params(Address), request_body = Option<JoinRequest>, responses((status = 200, body = GameView)))]
pub async fn join(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
    OptionalJson(request): OptionalJson<JoinRequest>,
) -> Answer<GameView> {
    let table = game.table(&site).await?;
    table.join(&caller.0, request.and_then(|request| request.team)).await?;
    Ok(Json(table.view(Some(&caller.0.player_id()))))
}

/// Seat a computer player. Creator only.
#[utoipa::path(post, path = "/api/v1/games/{id}/bots", params(Address), request_body = BotRequest, responses((status = 200, body = GameView)))]
pub async fn seat_bot(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
    Json(request): Json<BotRequest>,
) -> Answer<GameView> {
    let (table, host) = (game.table(&site).await?, caller.0.player_id());
    table.seat_bot(&host, request).await?;
    Ok(Json(table.view(Some(&host))))
}

/// Make a move. Answers once it is judged, scored and stored.
#[utoipa::path(post, path = "/api/v1/games/{id}/moves", params(Address), request_body = MoveRequest, responses((status = 200, body = Receipt)))]
pub async fn make_move(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
    PacedJson(request): PacedJson<MoveRequest>,
) -> Answer<Receipt> {
    let table = game.table(&site).await?;
    table.open(&caller.0.player_id()).await?;
    let receipt = table.make_move(&caller.0.player_id(), request, Progress::default()).await?;
    table.scored(&receipt).await;
    Ok(Json(receipt))
}

/// Run a test on the subject, or compile a mutant. It is no move.
#[utoipa::path(post, path = "/api/v1/games/{id}/trials", params(Address), request_body = TrialRequest, responses((status = 200, body = Trial)))]
pub async fn try_out(
    site: Data<Site>,
    caller: Caller,
    game: Path<Address>,
    PacedJson(trial): PacedJson<TrialRequest>,
) -> Answer<Trial> {
    let table = game.table(&site).await?;
    table.open(&caller.0.player_id()).await?;
    Ok(Json(table.try_out(&caller.0.player_id(), trial, Progress::default()).await?))
}

/// Offer a rematch. Once both players have, `rematch.game` is the new game.
#[utoipa::path(post, path = "/api/v1/games/{id}/rematch", params(Address), responses((status = 200, body = GameView)))]
pub async fn rematch(site: Data<Site>, caller: Caller, game: Path<Address>) -> Answer<GameView> {
    let (table, player) = (game.table(&site).await?, caller.0.player_id());
    table.offer_rematch(&player).await?;
    Ok(Json(table.view(Some(&player))))
}

/// A game's events. They are the same for everyone.
#[utoipa::path(get, path = "/api/v1/games/{id}/events", params(Address, After), responses((status = 200, body = Vec<Notice>)))]
pub async fn events(
    site: Data<Site>,
    game: Path<Address>,
    query: Query<After>,
) -> Answer<Vec<Notice>> {
    Ok(Json(game.table(&site).await?.notices_after(query.after.unwrap_or(0))))
}

/// The public items of a game's subject.
#[utoipa::path(get, path = "/api/v1/games/{id}/api", params(Address), responses((status = 200, body = Object)))]
pub async fn api(site: Data<Site>, game: Path<Address>) -> Answer<Api> {
    Ok(Json(game.table(&site).await?.subject_facts().await?.api.clone()))
}

/// The generated mutants that are legal in this game, as edits of its subject. Signed in only.
#[utoipa::path(get, path = "/api/v1/games/{id}/replacements", params(Address), responses((status = 200, body = Vec<Replacement>)))]
pub async fn replacements(
    site: Data<Site>,
    _: Caller,
    game: Path<Address>,
) -> Answer<Vec<Replacement>> {
    Ok(Json(game.table(&site).await?.replacements().await?))
}

/// Each suite of a finished game against all generated mutants.
#[utoipa::path(get, path = "/api/v1/games/{id}/report", params(Address), responses((status = 200, body = GameReport)))]
pub async fn report(site: Data<Site>, game: Path<Address>) -> Answer<GameReport> {
    Ok(Json(game.table(&site).await?.report().await?))
}

/// A finished game as a zipped Cargo project.
#[utoipa::path(get, path = "/api/v1/games/{id}/project.zip", params(Address), responses((status = 200, content_type = "application/zip")))]
pub async fn project(site: Data<Site>, game: Path<Address>) -> Result<HttpResponse, Refused> {
    let table = game.table(&site).await?;
    let view = table.finished_view()?;
    let zip =
        cargo_project(&view, table.subject_facts().await?.edition).map_err(Error::internal)?;
    let name = ContentDisposition::attachment(format!("mutaduel-{}.zip", view.id));
    Ok(HttpResponse::Ok().content_type("application/zip").insert_header(name).body(zip))
}
