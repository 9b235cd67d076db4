//! Routes for the puzzle course.

use actix_web::web::{Json, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::{AuthUser, MaybeUser};
use super::extractors::PathId;
use super::responses::JsonResult;
use crate::puzzles::{PuzzleList, PuzzleMove, PuzzleMoveResult, PuzzleView};
use crate::rules::Language;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PuzzleCourseQuery {
    /// Default: `rust`.
    #[param(inline)]
    language: Option<Language>,
}

/// The chapters and puzzles of one language's course, with the caller's stars.
#[utoipa::path(get, path = "/api/v1/puzzles", params(PuzzleCourseQuery), responses((status = 200, body = PuzzleList)))]
pub async fn puzzle_map(
    app: App,
    visitor: MaybeUser,
    query: Query<PuzzleCourseQuery>,
) -> JsonResult<PuzzleList> {
    let language = query.language.unwrap_or_default();
    Ok(Json(app.puzzles.puzzle_map(language, visitor.id().as_ref()).await?))
}

/// A puzzle, as far as the caller has got with it.
#[utoipa::path(get, path = "/api/v1/puzzles/{id}", params(("id" = String, Path)), responses((status = 200, body = PuzzleView)))]
pub async fn puzzle(app: App, visitor: MaybeUser, id: PathId) -> JsonResult<PuzzleView> {
    Ok(Json(app.puzzles.puzzle(&id, visitor.id().as_ref()).await?))
}

/// Starts the caller's time on a puzzle. Opening it again changes nothing.
#[utoipa::path(post, path = "/api/v1/puzzles/{id}/open", params(("id" = String, Path)), responses((status = 200, body = PuzzleView)))]
pub async fn open_puzzle(app: App, caller: AuthUser, id: PathId) -> JsonResult<PuzzleView> {
    Ok(Json(app.puzzles.open_puzzle(&id, &caller.0.player_id()).await?))
}

/// Makes a move in a puzzle, and answers once it is judged and stored.
#[utoipa::path(post, path = "/api/v1/puzzles/{id}/moves", params(("id" = String, Path)), request_body = PuzzleMove, responses((status = 200, body = PuzzleMoveResult)))]
pub async fn play_puzzle(
    app: App,
    caller: AuthUser,
    id: PathId,
    Json(request): Json<PuzzleMove>,
) -> JsonResult<PuzzleMoveResult> {
    Ok(Json(app.puzzles.play_puzzle(id.into_inner(), caller.0.player_id(), request).await?))
}
