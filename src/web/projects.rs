//! Routes for imported Cargo projects. Whoever has a project's address can read it.

use actix_web::http::header::{ContentDisposition, ContentLength};
use actix_web::web::{Data, Json, Path, Payload, Query};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use futures_util::{Stream, TryStreamExt};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Site;
use super::caller::{Caller, Visitor};
use super::refusal::{Answer, Refused, malformed};
use crate::lab::projects::{
    NewProject, NewRun, ProjectList, ProjectOptions, ProjectReport, ProjectSource, ProjectView,
    Upload,
};
use crate::play::Denial;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Address {
    /// The project's id.
    id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Naming {
    /// The zip file's name, after which the project is called.
    name: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Place {
    /// A file, as the report names it.
    path: String,
}

/// The caller's projects, and whether they may import more.
#[utoipa::path(get, path = "/api/v1/projects", responses((status = 200, body = ProjectList)))]
pub async fn list_projects(site: Data<Site>, caller: Caller) -> Answer<ProjectList> {
    Ok(Json(site.projects.list(&caller.0).await?))
}

/// Import a git repository, and put its analysis in line.
#[utoipa::path(post, path = "/api/v1/projects", request_body = NewProject, responses((status = 200, body = ProjectView)))]
pub async fn import_git(
    site: Data<Site>,
    caller: Caller,
    Json(new): Json<NewProject>,
) -> Answer<ProjectView> {
    Ok(Json(site.projects.import_git(&caller.0, new).await?))
}

/// Import the zip file that is the body, and put its analysis in line.
#[utoipa::path(post, path = "/api/v1/projects/zip", params(Naming, ProjectOptions), request_body(content_type = "application/zip"), responses((status = 200, body = ProjectView)))]
pub async fn import_zip(
    site: Data<Site>,
    caller: Caller,
    (naming, Query(options)): (Query<Naming>, Query<ProjectOptions>),
    request: HttpRequest,
    body: Payload,
) -> Answer<ProjectView> {
    let name = naming.name.as_deref().unwrap_or_default();
    Ok(Json(site.projects.import_zip(&caller.0, name, options, upload(&request, body)).await?))
}

/// A project, and how far its analysis has come.
#[utoipa::path(get, path = "/api/v1/projects/{id}", params(Address), responses((status = 200, body = ProjectView)))]
pub async fn view_project(
    site: Data<Site>,
    visitor: Visitor,
    project: Path<Address>,
) -> Answer<ProjectView> {
    Ok(Json(site.projects.view(&project.id, visitor.0.as_ref()).await?))
}

/// Delete a project with its files and its campaigns. Owner or admin only.
#[utoipa::path(delete, path = "/api/v1/projects/{id}", params(Address), responses((status = 204)))]
pub async fn delete_project(
    site: Data<Site>,
    caller: Caller,
    project: Path<Address>,
) -> Result<HttpResponse, Refused> {
    site.campaigns.delete_project(&project.id, &caller.0).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Upload a new version, which replaces the project's code once a run on it has finished. Owner or admin only.
#[utoipa::path(put, path = "/api/v1/projects/{id}/zip", params(Address), request_body(content_type = "application/zip"), responses((status = 204)))]
pub async fn replace_zip(
    site: Data<Site>,
    caller: Caller,
    project: Path<Address>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse, Refused> {
    site.projects.replace_zip(&project.id, &caller.0, upload(&request, body)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Analyse a project again, with new tests or options. Owner or admin only.
#[utoipa::path(post, path = "/api/v1/projects/{id}/runs", params(Address), request_body = NewRun, responses((status = 200, body = ProjectView)))]
pub async fn run_again(
    site: Data<Site>,
    caller: Caller,
    project: Path<Address>,
    Json(run): Json<NewRun>,
) -> Answer<ProjectView> {
    Ok(Json(site.projects.run_again(&project.id, &caller.0, run).await?))
}

/// Stop an analysis, or take it out of the line. Owner or admin only.
#[utoipa::path(post, path = "/api/v1/projects/{id}/cancel", params(Address), responses((status = 200, body = ProjectView)))]
pub async fn cancel_analysis(
    site: Data<Site>,
    caller: Caller,
    project: Path<Address>,
) -> Answer<ProjectView> {
    Ok(Json(site.projects.cancel(&project.id, &caller.0).await?))
}

/// Put away the notice that one's analysis has ended.
#[utoipa::path(delete, path = "/api/v1/projects/{id}/notice", params(Address), responses((status = 204)))]
pub async fn dismiss_notice(
    site: Data<Site>,
    caller: Caller,
    project: Path<Address>,
) -> Result<HttpResponse, Refused> {
    site.projects.dismiss_notice(&project.id, &caller.0).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// The scores, and the survivors by impact.
#[utoipa::path(get, path = "/api/v1/projects/{id}/report", params(Address), responses((status = 200, body = ProjectReport)))]
pub async fn project_report(site: Data<Site>, project: Path<Address>) -> Answer<ProjectReport> {
    Ok(Json(site.projects.report(&project.id).await?))
}

/// One file, with all its mutants.
#[utoipa::path(get, path = "/api/v1/projects/{id}/source", params(Address, Place), responses((status = 200, body = ProjectSource)))]
pub async fn project_source(
    site: Data<Site>,
    project: Path<Address>,
    Query(place): Query<Place>,
) -> Answer<ProjectSource> {
    Ok(Json(site.projects.source(&project.id, place.path).await?))
}

/// `report.html`, `mutation-report.json`, `matrix.csv`, `mutants.zip`, or one `ID.diff` of those.
#[utoipa::path(get, path = "/api/v1/projects/{id}/downloads/{name}", params(("id" = String, Path), ("name" = String, Path)), responses((status = 200, content_type = "application/octet-stream")))]
pub async fn download(
    site: Data<Site>,
    path: Path<(String, String)>,
) -> Result<HttpResponse, Refused> {
    let (id, name) = path.into_inner();
    let bytes = site.projects.download(&id, name.clone()).await?;
    // Never as a page: the HTML report has scripts, which must not run as this site's.
    let name = ContentDisposition::attachment(name);
    Ok(HttpResponse::Ok().content_type("application/octet-stream").insert_header(name).body(bytes))
}

fn upload(
    request: &HttpRequest,
    body: Payload,
) -> Upload<impl Stream<Item = Result<Vec<u8>, Denial>> + Unpin + use<>> {
    let length = request.get_header::<ContentLength>().map(|it| it.into_inner() as u64);
    Upload { length, chunks: body.map_ok(Vec::from).map_err(malformed) }
}
