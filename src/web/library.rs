//! Routes for an instructor's own subjects and puzzles.

use actix_web::web::{Json, Payload, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::AuthUser;
use super::extractors::{IdPath, PathId, whole_body};
use super::responses::JsonResult;
use crate::courses::{
    AddedLibraryPuzzles, AddedLibrarySubject, InstructorSubject, LibraryEntry, NewLibrarySubject,
};
use crate::site::Result;

const MAX_ZIP: usize = 10 << 20;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LibraryUploadQuery {
    name: String,
}

/// The caller's library. Instructors only.
#[utoipa::path(get, path = "/api/v1/library", responses((status = 200, body = Vec<LibraryEntry>)))]
pub async fn list_library(app: App, caller: AuthUser) -> JsonResult<Vec<LibraryEntry>> {
    Ok(Json(app.library.list(&caller.0).await?))
}

/// Add a subject, which must be playable.
#[utoipa::path(post, path = "/api/v1/library/subjects", request_body = NewLibrarySubject, responses((status = 200, body = AddedLibrarySubject)))]
pub async fn add_subject(
    app: App,
    caller: AuthUser,
    body: Json<NewLibrarySubject>,
) -> JsonResult<AddedLibrarySubject> {
    Ok(Json(app.library.add_subject(&caller.0, body.0).await?))
}

/// Add puzzles, which must be solvable. The body is a zip file of their folders, ours or Code Defenders'.
#[utoipa::path(post, path = "/api/v1/library/puzzles", params(LibraryUploadQuery), request_body(content = Vec<u8>, content_type = "application/octet-stream"), responses((status = 200, body = AddedLibraryPuzzles)))]
pub async fn add_puzzles(
    app: App,
    caller: AuthUser,
    named: Query<LibraryUploadQuery>,
    body: Payload,
) -> JsonResult<AddedLibraryPuzzles> {
    Ok(Json(app.library.add_puzzles(&caller.0, &named.name, whole_body(body, MAX_ZIP)).await?))
}

/// One of the caller's subjects, with its mutants and how hard they are.
#[utoipa::path(get, path = "/api/v1/library/{id}", params(IdPath), responses((status = 200, body = InstructorSubject)))]
pub async fn library_subject(
    app: App,
    caller: AuthUser,
    id: PathId,
) -> JsonResult<InstructorSubject> {
    Ok(Json(app.library.library_subject(&caller.0, &id).await?))
}

/// Delete an entry. Assignments and games that use it go on.
#[utoipa::path(delete, path = "/api/v1/library/{id}", params(IdPath), responses((status = 204)))]
pub async fn delete_from_library(app: App, caller: AuthUser, id: PathId) -> Result<()> {
    app.library.delete_from_library(&caller.0, &id).await
}
