//! Routes for tournaments.

use actix_web::web::Json;

use super::App;
use super::authentication::{AuthUser, MaybeUser};
use super::extractors::{IdPath, PathId};
use super::responses::JsonResult;
use crate::games::AttendanceReply;
use crate::site::Result;
use crate::tournaments::{
    self, NewTournament, TournamentHostAction, TournamentListEntry, TournamentView,
};

/// The tournaments that the caller hosts or has joined.
#[utoipa::path(get, path = "/api/v1/tournaments", responses((status = 200, body = Vec<TournamentListEntry>)))]
pub async fn list_tournaments(app: App, caller: AuthUser) -> JsonResult<Vec<TournamentListEntry>> {
    Ok(Json(tournaments::list_tournaments(&app.site.store, &caller.0).await?))
}

/// Make a tournament. Its address is its invitation. Instructors only.
#[utoipa::path(post, path = "/api/v1/tournaments", request_body = NewTournament, responses((status = 200, body = TournamentView)))]
pub async fn create_tournament(
    app: App,
    caller: AuthUser,
    body: Json<NewTournament>,
) -> JsonResult<TournamentView> {
    Ok(Json(tournaments::add_tournament(&app.organiser, &caller.0, body.0).await?))
}

/// A tournament as the caller sees it.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}", params(IdPath), responses((status = 200, body = TournamentView)))]
pub async fn view_tournament(
    app: App,
    visitor: MaybeUser,
    id: PathId,
) -> JsonResult<TournamentView> {
    Ok(Json(tournaments::view_tournament(&app.organiser, &id, visitor.0.as_ref()).await?))
}

/// A tournament as the room sees it, whoever asks.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/projector", params(IdPath), responses((status = 200, body = TournamentView)))]
pub async fn project_tournament(app: App, id: PathId) -> JsonResult<TournamentView> {
    Ok(Json(tournaments::view_tournament(&app.organiser, &id, None).await?))
}

/// Delete it. Host only.
#[utoipa::path(delete, path = "/api/v1/tournaments/{id}", params(IdPath), responses((status = 204)))]
pub async fn delete_tournament(app: App, caller: AuthUser, id: PathId) -> Result<()> {
    tournaments::delete_tournament(&app.organiser, &id, &caller.0).await
}

/// Enter it, or come back. A guest can.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/join", params(IdPath), responses((status = 200, body = TournamentView)))]
pub async fn join_tournament(app: App, caller: AuthUser, id: PathId) -> JsonResult<TournamentView> {
    Ok(Json(tournaments::join_tournament(&app.organiser, &id, &caller.0).await?))
}

/// Withdraw from its further rounds.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/leave", params(IdPath), responses((status = 200, body = TournamentView)))]
pub async fn leave_tournament(
    app: App,
    caller: AuthUser,
    id: PathId,
) -> JsonResult<TournamentView> {
    Ok(Json(tournaments::leave_tournament(&app.organiser, &id, &caller.0).await?))
}

/// Say that one is ready, and learn one's duel.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/seat", params(IdPath), responses((status = 200, body = AttendanceReply)))]
pub async fn report_to_tournament(
    app: App,
    caller: AuthUser,
    id: PathId,
) -> JsonResult<AttendanceReply> {
    let seating = tournaments::check_in_to_tournament(&app.organiser, &id, &caller.0).await?;
    Ok(Json(app.organiser.open_seat(seating, &caller.0).await?))
}

/// Start or end a round, rule on a match, freeze or reveal. Host only.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/orders", params(IdPath), request_body = TournamentHostAction, responses((status = 200, body = TournamentView)))]
pub async fn steer_tournament(
    app: App,
    caller: AuthUser,
    id: PathId,
    body: Json<TournamentHostAction>,
) -> JsonResult<TournamentView> {
    Ok(Json(tournaments::control_tournament(&app.organiser, &id, &caller.0, body.0).await?))
}
