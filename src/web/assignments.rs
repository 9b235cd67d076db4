//! Routes for a class's assignments, solo suites and grades.

use actix_web::HttpResponse;
use actix_web::web::{Json, Path};
use serde::Deserialize;
use utoipa::IntoParams;

use super::classes::{ClassItemPath, ClassPath, ClassPathParam};
use super::extractors::IdPath;
use super::responses::{JsonResult, attachment};
use crate::courses::{
    self, Assignment, AssignmentChange, ClassRequestContext, Gradebook, NewAssignment,
    NewSuiteTest, SoloSuiteView, StudentGradeDetails,
};
use crate::site::Result;

/// The `{test}` of a path under a solo suite.
#[derive(Deserialize, IntoParams)]
pub struct SoloTestPathParam {
    /// Its fingerprint.
    test: String,
}

/// A class's assignments, for its members.
#[utoipa::path(get, path = "/api/v1/classes/{id}/assignments", params(IdPath), responses((status = 200, body = Vec<Assignment>)))]
pub async fn list_assignments(context: ClassRequestContext) -> JsonResult<Vec<Assignment>> {
    Ok(Json(courses::list_assignments(&context).await?))
}

/// Set an assignment. Owner only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/assignments", params(IdPath), request_body = NewAssignment, responses((status = 200, body = Assignment)))]
pub async fn assign(
    context: ClassRequestContext,
    body: Json<NewAssignment>,
) -> JsonResult<Assignment> {
    Ok(Json(courses::add_assignment(&context, body.0).await?))
}

/// Rename it, or move its due date. Owner only.
#[utoipa::path(patch, path = "/api/v1/classes/{id}/assignments/{part}", params(ClassPath, ClassItemPath), request_body = AssignmentChange, responses((status = 204)))]
pub async fn change_assignment(
    context: ClassRequestContext,
    at: ClassPathParam,
    body: Json<AssignmentChange>,
) -> Result<()> {
    courses::change_assignment(&context, &at.part, Some(body.0)).await
}

/// Delete it with the suites handed in. Owner only.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/assignments/{part}", params(ClassPath, ClassItemPath), responses((status = 204)))]
pub async fn delete_assignment(context: ClassRequestContext, at: ClassPathParam) -> Result<()> {
    courses::change_assignment(&context, &at.part, None).await
}

/// The caller's solo suite.
#[utoipa::path(get, path = "/api/v1/classes/{id}/assignments/{part}/suite", params(ClassPath, ClassItemPath), responses((status = 200, body = SoloSuiteView)))]
pub async fn own_suite(
    context: ClassRequestContext,
    at: ClassPathParam,
) -> JsonResult<SoloSuiteView> {
    Ok(Json(courses::view_suite(&context, &at.part).await?))
}

/// Add a test to it, until the due date.
#[utoipa::path(post, path = "/api/v1/classes/{id}/assignments/{part}/suite", params(ClassPath, ClassItemPath), request_body = NewSuiteTest, responses((status = 200, body = SoloSuiteView)))]
pub async fn add_to_suite(
    context: ClassRequestContext,
    at: ClassPathParam,
    body: Json<NewSuiteTest>,
) -> JsonResult<SoloSuiteView> {
    Ok(Json(courses::add_to_suite(&context, &at.part, body.0).await?))
}

/// Remove a test from it, until the due date.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/assignments/{part}/suite/{test}", params(ClassPath, ClassItemPath, SoloTestPathParam), responses((status = 200, body = SoloSuiteView)))]
pub async fn remove_from_suite(
    context: ClassRequestContext,
    at: ClassPathParam,
    which: Path<SoloTestPathParam>,
) -> JsonResult<SoloSuiteView> {
    Ok(Json(courses::remove_from_suite(&context, &at.part, &which.test).await?))
}

/// Everyone's grades, and the class's progress. Starts to run the suites that have changed. Staff only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/grades", params(IdPath), responses((status = 200, body = Gradebook)))]
pub async fn gradebook(context: ClassRequestContext) -> JsonResult<Gradebook> {
    Ok(Json(courses::gradebook(&context).await?))
}

/// One student's grade with its evidence. For staff, and for that student.
#[utoipa::path(get, path = "/api/v1/classes/{id}/grades/{part}", params(ClassPath, ClassItemPath), responses((status = 200, body = StudentGradeDetails)))]
pub async fn student_record(
    context: ClassRequestContext,
    at: ClassPathParam,
) -> JsonResult<StudentGradeDetails> {
    Ok(Json(courses::student_record(&context, &at.part).await?))
}

/// The grades behind the roster's own columns. Staff only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/grades.csv", params(IdPath), responses((status = 200)))]
pub async fn grade_sheet(context: ClassRequestContext) -> Result<HttpResponse> {
    let sheet = courses::grades_csv(&context).await?;
    attachment("grades.csv", "text/csv; charset=utf-8", sheet)
}
