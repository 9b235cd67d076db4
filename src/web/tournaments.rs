//! Routes for tournaments.

use actix_web::web::{Data, Json, Path};

use super::Site;
use super::caller::{Caller, Visitor};
use super::classes::Address;
use super::refusal::{Answer, Done, done};
use crate::courses::{NewTournament, Seating, TournamentEntry, TournamentOrder, TournamentView};

/// The tournaments that the caller hosts or has joined.
#[utoipa::path(get, path = "/api/v1/tournaments", responses((status = 200, body = Vec<TournamentEntry>)))]
pub async fn list_tournaments(site: Data<Site>, caller: Caller) -> Answer<Vec<TournamentEntry>> {
    Ok(Json(site.courses.tournaments(&caller.0).await?))
}

/// Make a tournament. Its address is its invitation. Instructors only.
#[utoipa::path(post, path = "/api/v1/tournaments", request_body = NewTournament, responses((status = 200, body = TournamentView)))]
pub async fn create_tournament(
    site: Data<Site>,
    caller: Caller,
    Json(new): Json<NewTournament>,
) -> Answer<TournamentView> {
    Ok(Json(site.courses.add_tournament(&caller.0, new).await?))
}

/// A tournament as the caller sees it.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}", params(Address), responses((status = 200, body = TournamentView)))]
pub async fn view_tournament(
    site: Data<Site>,
    visitor: Visitor,
    at: Path<Address>,
) -> Answer<TournamentView> {
    Ok(Json(site.courses.tournament(&at.id, visitor.0.as_ref()).await?))
}

/// A tournament as the room sees it, whoever asks.
#[utoipa::path(get, path = "/api/v1/tournaments/{id}/projector", params(Address), responses((status = 200, body = TournamentView)))]
pub async fn project_tournament(site: Data<Site>, at: Path<Address>) -> Answer<TournamentView> {
    Ok(Json(site.courses.tournament(&at.id, None).await?))
}

/// Delete it. Host only.
#[utoipa::path(delete, path = "/api/v1/tournaments/{id}", params(Address), responses((status = 204)))]
pub async fn delete_tournament(site: Data<Site>, caller: Caller, at: Path<Address>) -> Done {
    site.courses.delete_tournament(&at.id, &caller.0).await?;
    done()
}

/// Enter it, or come back. A guest can.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/join", params(Address), responses((status = 200, body = TournamentView)))]
pub async fn join_tournament(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
) -> Answer<TournamentView> {
    Ok(Json(site.courses.join_tournament(&at.id, &caller.0).await?))
}

/// Withdraw from its further rounds.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/leave", params(Address), responses((status = 200, body = TournamentView)))]
pub async fn leave_tournament(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
) -> Answer<TournamentView> {
    Ok(Json(site.courses.leave_tournament(&at.id, &caller.0).await?))
}

/// Say that one is ready, and learn one's duel.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/seat", params(Address), responses((status = 200, body = Seating)))]
pub async fn report_to_tournament(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
) -> Answer<Seating> {
    let seating = site.courses.report_to_tournament(&at.id, &caller.0).await?;
    Ok(Json(site.courses.open_seat(seating, &caller.0).await?))
}

/// Start or end a round, rule on a match, freeze or reveal. Host only.
#[utoipa::path(post, path = "/api/v1/tournaments/{id}/orders", params(Address), request_body = TournamentOrder, responses((status = 200, body = TournamentView)))]
pub async fn steer_tournament(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
    Json(order): Json<TournamentOrder>,
) -> Answer<TournamentView> {
    Ok(Json(site.courses.steer_tournament(&at.id, &caller.0, order).await?))
}
