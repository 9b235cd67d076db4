//! Routes for imported Cargo projects. Whoever has a project's address can read it.

use actix_web::http::header::ContentLength;
use actix_web::web::{Json, Path, Payload, Query};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use futures_util::{StreamExt, TryStreamExt};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::{AuthUser, MaybeUser};
use super::extractors::{IdPath, PathId, malformed};
use super::responses::{JsonResult, attachment};
use crate::campaigns;
use crate::projects::{
    self, NewGitProject, ProjectList, ProjectOptions, ProjectReport, ProjectSourceFile,
    ProjectView, RerunAnalysisRequest, ZipUpload,
};
use crate::site::Result;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ProjectNameQuery {
    /// The zip file's name, after which the project is called.
    name: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SourceFileQuery {
    /// A file, as the report names it.
    path: String,
}

/// The caller's projects, and whether they may import more.
#[utoipa::path(get, path = "/api/v1/projects", responses((status = 200, body = ProjectList)))]
pub async fn list_projects(app: App, caller: AuthUser) -> JsonResult<ProjectList> {
    Ok(Json(projects::list_projects(&app.projects, &caller.0).await?))
}

/// Import a git repository, and put its analysis in line.
#[utoipa::path(post, path = "/api/v1/projects", request_body = NewGitProject, responses((status = 200, body = ProjectView)))]
pub async fn import_git(
    app: App,
    caller: AuthUser,
    body: Json<NewGitProject>,
) -> JsonResult<ProjectView> {
    Ok(Json(projects::import_git(&app.projects, &caller.0, body.0).await?))
}

/// Import the zip file that is the body, and put its analysis in line.
#[utoipa::path(post, path = "/api/v1/projects/zip", params(ProjectNameQuery, ProjectOptions), request_body(content_type = "application/zip"), responses((status = 200, body = ProjectView)))]
pub async fn import_zip(
    app: App,
    caller: AuthUser,
    (naming, Query(options)): (Query<ProjectNameQuery>, Query<ProjectOptions>),
    request: HttpRequest,
    body: Payload,
) -> JsonResult<ProjectView> {
    let name = naming.name.as_deref().unwrap_or_default();
    let upload = upload(&request, body);
    Ok(Json(projects::import_zip(&app.projects, &caller.0, name, options, upload).await?))
}

/// A project, and how far its analysis has come.
#[utoipa::path(get, path = "/api/v1/projects/{id}", params(IdPath), responses((status = 200, body = ProjectView)))]
pub async fn view_project(app: App, visitor: MaybeUser, id: PathId) -> JsonResult<ProjectView> {
    Ok(Json(projects::view_project(&app.projects, &id, visitor.0.as_ref()).await?))
}

/// Delete a project with its files and its campaigns. Owner or admin only.
#[utoipa::path(delete, path = "/api/v1/projects/{id}", params(IdPath), responses((status = 204)))]
pub async fn delete_project(app: App, caller: AuthUser, id: PathId) -> Result<()> {
    campaigns::delete_project(&app.campaigns, &id, &caller.0).await
}

/// Upload a new version, which replaces the project's code once a run on it has finished. Owner or admin only.
#[utoipa::path(put, path = "/api/v1/projects/{id}/zip", params(IdPath), request_body(content_type = "application/zip"), responses((status = 204)))]
pub async fn replace_zip(
    app: App,
    caller: AuthUser,
    id: PathId,
    request: HttpRequest,
    body: Payload,
) -> Result<()> {
    projects::replace_zip(&app.projects, &id, &caller.0, upload(&request, body)).await
}

/// Analyse a project again, with new tests or options. Owner or admin only.
#[utoipa::path(post, path = "/api/v1/projects/{id}/runs", params(IdPath), request_body = RerunAnalysisRequest, responses((status = 200, body = ProjectView)))]
pub async fn run_again(
    app: App,
    caller: AuthUser,
    id: PathId,
    body: Json<RerunAnalysisRequest>,
) -> JsonResult<ProjectView> {
    Ok(Json(projects::run_again(&app.projects, &id, &caller.0, body.0).await?))
}

/// Stop an analysis, or take it out of the line. Owner or admin only.
#[utoipa::path(post, path = "/api/v1/projects/{id}/cancel", params(IdPath), responses((status = 200, body = ProjectView)))]
pub async fn cancel_analysis(app: App, caller: AuthUser, id: PathId) -> JsonResult<ProjectView> {
    Ok(Json(projects::cancel_analysis(&app.projects, &id, &caller.0).await?))
}

/// Put away the notice that one's analysis has ended.
#[utoipa::path(delete, path = "/api/v1/projects/{id}/notice", params(IdPath), responses((status = 204)))]
pub async fn dismiss_notice(app: App, caller: AuthUser, id: PathId) -> Result<()> {
    projects::dismiss_notice(&app.projects, &id, &caller.0).await
}

/// The scores, and the survivors by impact.
#[utoipa::path(get, path = "/api/v1/projects/{id}/report", params(IdPath), responses((status = 200, body = ProjectReport)))]
pub async fn project_report(app: App, id: PathId) -> JsonResult<ProjectReport> {
    Ok(Json(projects::view_report(&app.projects, &id).await?))
}

/// One file, with all its mutants.
#[utoipa::path(get, path = "/api/v1/projects/{id}/source", params(IdPath, SourceFileQuery), responses((status = 200, body = ProjectSourceFile)))]
pub async fn project_source(
    app: App,
    id: PathId,
    file: Query<SourceFileQuery>,
) -> JsonResult<ProjectSourceFile> {
    Ok(Json(projects::view_source(&app.projects, &id, file.0.path).await?))
}

/// `report.html`, `mutation-report.json`, `matrix.csv`, `mutants.zip`, or one `ID.diff` of those.
#[utoipa::path(get, path = "/api/v1/projects/{id}/downloads/{name}", params(("id" = String, Path), ("name" = String, Path)), responses((status = 200, content_type = "application/octet-stream")))]
pub async fn download(app: App, path: Path<(String, String)>) -> Result<HttpResponse> {
    let (id, name) = path.into_inner();
    let bytes = projects::download_result(&app.projects, &id, name.clone()).await?;
    // Never as a page: the HTML report has scripts, which must not run as this site's.
    attachment(name, "application/octet-stream", bytes)
}

fn upload(request: &HttpRequest, body: Payload) -> ZipUpload {
    let length = request.get_header::<ContentLength>().map(|it| it.into_inner() as u64);
    ZipUpload { length, chunks: body.map_ok(Vec::from).map_err(malformed).boxed_local() }
}
