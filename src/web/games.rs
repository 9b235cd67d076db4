//! Routes for games.

use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::web::{Json, Path, Query};
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::{FutureExt, LocalBoxFuture, TryFutureExt};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::{AuthUser, MaybeUser};
use super::body_throttling::ThrottledJson;
use super::extractors::OptionalJson;
use super::responses::{HttpResult, JsonResult, attachment};
use crate::games::{
    self, AddBotRequest, CreatedGame, GameHandle, GameReport, JoinRequest, MoveReceipt,
    MoveRequest, NewGame, PlayerGameHandle, SeedTestCandidates, SeedTestsRequest, SuggestedEdit,
    TrialRunRequest, TrialRunResult, project_zip, queue_owner,
};
use crate::judge::JudgedSubject;
use crate::mutation::PublicApi;
use crate::rules::{GameId, GameSummary, GameView, PlayerId, PublicLogEntry};
use crate::site::{RequestError, Result};
use crate::store::Account;

#[derive(Deserialize, IntoParams)]
pub struct GamePath {
    id: GameId,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AfterEventQuery {
    /// The last event that the caller has.
    pub after: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SkipGamesQuery {
    /// How many of the newest games to leave out.
    skip: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GamePeekQuery {
    /// Look at the game without opening it, as a page in a background tab does.
    peek: Option<bool>,
}

impl GamePeekQuery {
    /// A failure to store the opening must not hide the game, and the next look tries again.
    pub async fn open(&self, handle: &GameHandle, viewer: Option<&PlayerId>) {
        if let Some(viewer) = viewer.filter(|_| self.peek != Some(true)) {
            handle.open(viewer).await.ok();
        }
    }
}

impl GamePath {
    async fn subject_facts(&self, app: &App) -> Result<Arc<JudgedSubject>> {
        let game = self.handle(app).await?.game();
        app.subjects.subject_facts(&game.setup.subject, queue_owner(&game)).await
    }

    pub async fn handle(&self, app: &App) -> Result<Arc<GameHandle>> {
        app.games.handle(&self.id).await
    }
}

/// A signed-in caller's request about the game in the path.
pub struct GameRequestContext {
    app: App,
    account: Account,
    game: Path<GamePath>,
}

impl GameRequestContext {
    pub async fn player(self) -> Result<PlayerGameHandle> {
        Ok(PlayerGameHandle { handle: self.game.handle(&self.app).await?, account: self.account })
    }
}

impl FromRequest for GameRequestContext {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let parts = <(App, AuthUser, Path<GamePath>)>::from_request(request, payload);
        parts.map_ok(|(app, AuthUser(account), game)| Self { app, account, game }).boxed_local()
    }
}

/// Public games, to join and to watch, 100 at a time.
#[utoipa::path(get, path = "/api/v1/games", params(SkipGamesQuery), responses((status = 200, body = Vec<GameSummary>)))]
pub async fn list(app: App, query: Query<SkipGamesQuery>) -> JsonResult<Vec<GameSummary>> {
    Ok(Json(app.games.public_games(query.skip.unwrap_or(0)).await?))
}

/// Create a game. Its address is its invitation.
#[utoipa::path(post, path = "/api/v1/games", request_body = NewGame, responses((status = 200, body = CreatedGame)))]
pub async fn create(
    app: App,
    caller: AuthUser,
    ThrottledJson(new): ThrottledJson<NewGame>,
) -> JsonResult<CreatedGame> {
    Ok(Json(games::create_game(&app.games, &caller.0, new).await?))
}

/// Which of a subject's own tests, and of a file of tests, can seed a game.
#[utoipa::path(post, path = "/api/v1/seeds", request_body = SeedTestsRequest, responses((status = 200, body = SeedTestCandidates)))]
pub async fn offer_seeds(
    app: App,
    caller: AuthUser,
    ThrottledJson(request): ThrottledJson<SeedTestsRequest>,
) -> JsonResult<SeedTestCandidates> {
    Ok(Json(games::offer_seeds(&app.subjects, &caller.0.player_id(), request).await?))
}

/// The caller's view of a game.
#[utoipa::path(get, path = "/api/v1/games/{id}", params(GamePath, GamePeekQuery), responses((status = 200, body = GameView)))]
pub async fn view(
    app: App,
    visitor: MaybeUser,
    game: Path<GamePath>,
    peek: Query<GamePeekQuery>,
) -> JsonResult<GameView> {
    let handle = game.handle(&app).await?;
    peek.open(&handle, visitor.id().as_ref()).await;
    Ok(Json(handle.view(visitor.id().as_ref())))
}

/// Take a seat. A duel starts when the second player joins.
#[utoipa::path(post, path = "/api/v1/games/{id}/join", params(GamePath), request_body = Option<JoinRequest>, responses((status = 200, body = GameView)))]
pub async fn join(
    caller: GameRequestContext,
    body: OptionalJson<JoinRequest>,
) -> JsonResult<GameView> {
    Ok(Json(caller.player().await?.join(body.0.team).await?))
}

/// Seat a computer player. Creator only.
#[utoipa::path(post, path = "/api/v1/games/{id}/bots", params(GamePath), request_body = AddBotRequest, responses((status = 200, body = GameView)))]
pub async fn seat_bot(
    caller: GameRequestContext,
    body: Json<AddBotRequest>,
) -> JsonResult<GameView> {
    Ok(Json(caller.player().await?.seat_bot(body.0).await?))
}

/// Make a move. Answers once it is judged, scored and stored.
#[utoipa::path(post, path = "/api/v1/games/{id}/moves", params(GamePath), request_body = MoveRequest, responses((status = 200, body = MoveReceipt)))]
pub async fn make_move(
    caller: GameRequestContext,
    body: ThrottledJson<MoveRequest>,
) -> JsonResult<MoveReceipt> {
    let PlayerGameHandle { handle, account } = caller.player().await?;
    handle.open(&account.player_id()).await?;
    let receipt = handle.make_move(&account.player_id(), body.0, Default::default()).await?;
    handle.wait_until_scored(&receipt).await;
    Ok(Json(receipt))
}

/// Run a test on the subject, or compile a mutant. It is no move.
#[utoipa::path(post, path = "/api/v1/games/{id}/trials", params(GamePath), request_body = TrialRunRequest, responses((status = 200, body = TrialRunResult)))]
pub async fn try_out(
    caller: GameRequestContext,
    ThrottledJson(trial): ThrottledJson<TrialRunRequest>,
) -> JsonResult<TrialRunResult> {
    let PlayerGameHandle { handle, account } = caller.player().await?;
    handle.open(&account.player_id()).await?;
    Ok(Json(handle.run_trial(&account.player_id(), trial, Default::default()).await?))
}

/// Offer a rematch. Once both players have, `rematch.game` is the new game.
#[utoipa::path(post, path = "/api/v1/games/{id}/rematch", params(GamePath), responses((status = 200, body = GameView)))]
pub async fn rematch(caller: GameRequestContext) -> JsonResult<GameView> {
    Ok(Json(caller.player().await?.offer_rematch().await?))
}

/// A game's events. They are the same for everyone.
#[utoipa::path(get, path = "/api/v1/games/{id}/events", params(GamePath, AfterEventQuery), responses((status = 200, body = Vec<PublicLogEntry>)))]
pub async fn events(
    app: App,
    game: Path<GamePath>,
    query: Query<AfterEventQuery>,
) -> JsonResult<Vec<PublicLogEntry>> {
    Ok(Json(game.handle(&app).await?.events_after(query.after.unwrap_or(0))))
}

/// The public items of a game's subject.
#[utoipa::path(get, path = "/api/v1/games/{id}/api", params(GamePath), responses((status = 200, body = Object)))]
pub async fn api(app: App, game: Path<GamePath>) -> JsonResult<PublicApi> {
    Ok(Json(game.subject_facts(&app).await?.api.clone()))
}

/// The generated mutants that are legal in this game, as edits of its subject. Signed in only.
#[utoipa::path(get, path = "/api/v1/games/{id}/replacements", params(GamePath), responses((status = 200, body = Vec<SuggestedEdit>)))]
pub async fn replacements(
    app: App,
    _: AuthUser,
    game: Path<GamePath>,
) -> JsonResult<Vec<SuggestedEdit>> {
    Ok(Json(app.game_reports.replacements(&game.handle(&app).await?.game()).await?))
}

/// Each suite of a finished game against all generated mutants.
#[utoipa::path(get, path = "/api/v1/games/{id}/report", params(GamePath), responses((status = 200, body = GameReport)))]
pub async fn report(app: App, game: Path<GamePath>) -> JsonResult<GameReport> {
    Ok(Json(app.game_reports.report(&game.handle(&app).await?.game()).await?))
}

/// A finished game as a zipped project, for Cargo or for Maven.
#[utoipa::path(get, path = "/api/v1/games/{id}/project.zip", params(GamePath), responses((status = 200, content_type = "application/zip")))]
pub async fn project(app: App, game: Path<GamePath>) -> HttpResult {
    let view = game.handle(&app).await?.finished_view()?;
    let zip = project_zip(&view, &game.subject_facts(&app).await?.edition)
        .map_err(RequestError::internal)?;
    attachment(format!("mutaduel-{}.zip", view.id), "application/zip", zip)
}
