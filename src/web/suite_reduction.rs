//! Routes for the smallest suite of a subject, of a finished game and of a project.

use actix_web::web::{Json, Path, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::AuthUser;
use super::extractors::PathId;
use super::games::GamePath;
use super::responses::{HttpResult, JsonResult, attachment};
use crate::projects;
use crate::reduction::ReductionMethod;
use crate::subjects::{ReducedSuites, ReductionPage};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReductionQuery {
    /// Whose suite to give. Default: the smallest that keeps every kill.
    method: Option<ReductionMethod>,
}

/// A shipped subject's kill matrix, reduced. Not for someone who has a game on it.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/reduction", params(("id" = String, Path)), responses((status = 200, body = ReductionPage)))]
pub async fn subject_reduction(
    app: App,
    caller: AuthUser,
    id: PathId,
) -> JsonResult<ReductionPage> {
    Ok(Json(app.subject_pages.reduction(&id, &caller.0.player_id()).await?.page.clone()))
}

/// A shipped subject's reduced suite, as a file of tests.
#[utoipa::path(get, path = "/api/v1/subjects/{id}/reduction/suite", params(("id" = String, Path), ReductionQuery), responses((status = 200, content_type = "text/plain")))]
pub async fn subject_suite(
    app: App,
    caller: AuthUser,
    id: PathId,
    query: Query<ReductionQuery>,
) -> HttpResult {
    query.download(&*app.subject_pages.reduction(&id, &caller.0.player_id()).await?)
}

/// A finished game's tests against its own and the generated mutants, reduced.
#[utoipa::path(get, path = "/api/v1/games/{id}/reduction", params(GamePath), responses((status = 200, body = ReductionPage)))]
pub async fn game_reduction(app: App, game: Path<GamePath>) -> JsonResult<ReductionPage> {
    Ok(Json(app.game_reports.reduction(&game.handle(&app).await?.game()).await?.page.clone()))
}

/// A finished game's reduced suite, as a file of tests.
#[utoipa::path(get, path = "/api/v1/games/{id}/reduction/suite", params(GamePath, ReductionQuery), responses((status = 200, content_type = "text/plain")))]
pub async fn game_suite(
    app: App,
    game: Path<GamePath>,
    query: Query<ReductionQuery>,
) -> HttpResult {
    query.download(&*app.game_reports.reduction(&game.handle(&app).await?.game()).await?)
}

/// A project's kill matrix, reduced.
#[utoipa::path(get, path = "/api/v1/projects/{id}/reduction", params(("id" = String, Path)), responses((status = 200, body = ReductionPage)))]
pub async fn project_reduction(app: App, id: PathId) -> JsonResult<ReductionPage> {
    Ok(Json(projects::reduce_suite(&app.projects, &id).await?.page.clone()))
}

/// The names of the tests in a project's reduced suite, one a line.
#[utoipa::path(get, path = "/api/v1/projects/{id}/reduction/suite", params(("id" = String, Path), ReductionQuery), responses((status = 200, content_type = "text/plain")))]
pub async fn project_suite(app: App, id: PathId, query: Query<ReductionQuery>) -> HttpResult {
    query.download(&*projects::reduce_suite(&app.projects, &id).await?)
}

impl ReductionQuery {
    fn download(&self, reduction: &ReducedSuites) -> HttpResult {
        let (name, text) = reduction.file(self.method);
        attachment(name, "text/plain; charset=utf-8", text)
    }
}
