//! Routes for classes, their people and their labs.

use actix_web::web::{Json, Path, Payload, Query};
use actix_web::{FromRequest, HttpRequest, dev};
use futures_util::TryFutureExt;
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::AuthUser;
use super::extractors::{IdPath, OptionalJson, PathId, malformed, whole_body};
use super::responses::JsonResult;
use crate::courses::roster::{self, RosterImportChoices};
use crate::courses::{
    self, AdminClassEntry, ClassChange, ClassInvitation, ClassInvitationRequest, ClassListEntry,
    ClassMemberEntry, ClassRequestContext, ClassView, JoinClassRequest, LabAction, LabMonitorView,
    MemberRoleChange, MergeStudentsRequest, NewClass, NewLab, RosterPreview,
};
use crate::games::AttendanceReply;
use crate::site::{CommonError, Result};

pub type ClassPathParam = Path<ClassItemPath>;

/// The `{id}` of a path under a class.
#[derive(Deserialize, IntoParams)]
pub struct ClassPath {
    /// The class's id.
    id: String,
}

/// The `{part}` of such a path.
#[derive(Deserialize, IntoParams)]
pub struct ClassItemPath {
    /// A member's account, or an assignment's id.
    pub part: String,
}

/// What the owner has decided about a roster.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RosterImportQuery {
    /// Otherwise nothing changes.
    #[serde(default)]
    apply: bool,
    /// The rows whose matches are accepted, numbered from 0 and joined by commas.
    accept: Option<String>,
    /// The rows whose matches are declined.
    decline: Option<String>,
    /// The `id` of the preview. It is needed with `accept` or `decline`.
    preview: Option<String>,
}

impl RosterImportQuery {
    fn choices(self) -> Result<RosterImportChoices, CommonError> {
        let rows = |list: Option<String>| {
            let list = list.unwrap_or_default();
            list.split_terminator(',').map(str::parse).collect::<Result<_, _>>().map_err(malformed)
        };
        Ok(RosterImportChoices {
            apply: self.apply,
            accept: rows(self.accept)?,
            decline: rows(self.decline)?,
            preview: self.preview,
        })
    }
}

impl FromRequest for ClassRequestContext {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, Result<Self, Self::Error>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let parts = <(App, AuthUser, Path<ClassPath>)>::from_request(request, payload);
        Box::pin(parts.map_ok(|(app, AuthUser(asker), path)| Self {
            courses: app.courses.clone(),
            id: path.into_inner().id,
            asker,
        }))
    }
}

/// The caller's classes.
#[utoipa::path(get, path = "/api/v1/classes", responses((status = 200, body = Vec<ClassListEntry>)))]
pub async fn list_classes(app: App, caller: AuthUser) -> JsonResult<Vec<ClassListEntry>> {
    Ok(Json(courses::list_classes(&app.site.store, &caller.0).await?))
}

/// Every class of the site. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/classes", responses((status = 200, body = Vec<AdminClassEntry>)))]
pub async fn all_classes(app: App, caller: AuthUser) -> JsonResult<Vec<AdminClassEntry>> {
    Ok(Json(courses::all_classes(&app.site.store, &caller.0).await?))
}

/// Make a class. Instructors only.
#[utoipa::path(post, path = "/api/v1/classes", request_body = NewClass, responses((status = 200, body = ClassView)))]
pub async fn create_class(
    app: App,
    caller: AuthUser,
    body: Json<NewClass>,
) -> JsonResult<ClassView> {
    Ok(Json(courses::add_class(&app.site, &caller.0, body.0).await?))
}

/// Join a class by its code. Not for guests.
#[utoipa::path(post, path = "/api/v1/classes/join", request_body = JoinClassRequest, responses((status = 200, body = ClassView)))]
pub async fn join_class(
    app: App,
    caller: AuthUser,
    body: Json<JoinClassRequest>,
) -> JsonResult<ClassView> {
    Ok(Json(courses::join_class(&app.courses, &caller.0, &body.code).await?))
}

/// A class, for its members.
#[utoipa::path(get, path = "/api/v1/classes/{id}", params(IdPath), responses((status = 200, body = ClassView)))]
pub async fn view_class(app: App, caller: AuthUser, id: PathId) -> JsonResult<ClassView> {
    Ok(Json(courses::view_class(&app.site, &id, &caller.0).await?))
}

/// Change its name, its weights, or whether it takes students. Owner only.
#[utoipa::path(patch, path = "/api/v1/classes/{id}", params(IdPath), request_body = ClassChange, responses((status = 200, body = ClassView)))]
pub async fn change_class(
    context: ClassRequestContext,
    body: Json<ClassChange>,
) -> JsonResult<ClassView> {
    Ok(Json(courses::change_class(&context, body.0).await?))
}

/// Delete it with its assignments and grades. Owner only.
#[utoipa::path(delete, path = "/api/v1/classes/{id}", params(IdPath), responses((status = 204)))]
pub async fn delete_class(context: ClassRequestContext) -> Result<()> {
    courses::delete_class(&context).await
}

/// Its people. Staff only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/members", params(IdPath), responses((status = 200, body = Vec<ClassMemberEntry>)))]
pub async fn class_members(context: ClassRequestContext) -> JsonResult<Vec<ClassMemberEntry>> {
    Ok(Json(courses::list_members(&context).await?))
}

/// Give a member another role. Owner only.
#[utoipa::path(put, path = "/api/v1/classes/{id}/members/{part}", params(ClassPath, ClassItemPath), request_body = MemberRoleChange, responses((status = 204)))]
pub async fn change_member(
    context: ClassRequestContext,
    at: ClassPathParam,
    body: Json<MemberRoleChange>,
) -> Result<()> {
    courses::change_role(&context, &at.part, body.role).await
}

/// Remove a member. Owner only.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/members/{part}", params(ClassPath, ClassItemPath), responses((status = 204)))]
pub async fn remove_member(context: ClassRequestContext, at: ClassPathParam) -> Result<()> {
    courses::remove_member(&context, &at.part).await
}

/// Preview a roster, or apply it. The body is the file. Owner only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/roster", params(IdPath, RosterImportQuery), request_body(content = Vec<u8>, content_type = "application/octet-stream"), responses((status = 200, body = RosterPreview)))]
pub async fn import_roster(
    context: ClassRequestContext,
    import: Query<RosterImportQuery>,
    body: Payload,
) -> JsonResult<RosterPreview> {
    let choices = import.into_inner().choices()?;
    let file = whole_body(body, roster::MAX_MIB << 20);
    Ok(Json(courses::import_roster(&context, file, choices).await?))
}

/// Make one student of two, with all their work. Owner only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/merges", params(IdPath), request_body = MergeStudentsRequest, responses((status = 204)))]
pub async fn merge_students(
    context: ClassRequestContext,
    body: Json<MergeStudentsRequest>,
) -> Result<()> {
    courses::merge_students(&context, body.0).await
}

/// Make one-time sign-in links, to print or to mail. Staff only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/invitations", params(IdPath), request_body = Option<ClassInvitationRequest>, responses((status = 200, body = Vec<ClassInvitation>)))]
pub async fn invite_students(
    context: ClassRequestContext,
    body: OptionalJson<ClassInvitationRequest>,
) -> JsonResult<Vec<ClassInvitation>> {
    Ok(Json(courses::invite_students(&context, body.0).await?))
}

/// Say that one is present, and learn one's game in the lab.
#[utoipa::path(post, path = "/api/v1/classes/{id}/seat", params(IdPath), responses((status = 200, body = AttendanceReply)))]
pub async fn report_to_class(context: ClassRequestContext) -> JsonResult<AttendanceReply> {
    let seating = courses::check_in_to_class(&context).await?;
    Ok(Json(context.courses.organiser.open_seat(seating, &context.asker).await?))
}

/// The lab's games, and who is present, idle or stuck. Staff only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/lab", params(IdPath), responses((status = 200, body = LabMonitorView)))]
pub async fn lab_monitor(context: ClassRequestContext) -> JsonResult<LabMonitorView> {
    Ok(Json(courses::view_lab(&context).await?))
}

/// Start games for everyone present. Staff only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/lab", params(IdPath), request_body = NewLab, responses((status = 200, body = LabMonitorView)))]
pub async fn start_lab(
    context: ClassRequestContext,
    body: Json<NewLab>,
) -> JsonResult<LabMonitorView> {
    Ok(Json(courses::start_lab(&context, body.0).await?))
}

/// Pause, extend, end or rematch all games, or move or remove a student. Staff only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/lab/orders", params(IdPath), request_body = LabAction, responses((status = 200, body = LabMonitorView)))]
pub async fn steer_lab(
    context: ClassRequestContext,
    body: Json<LabAction>,
) -> JsonResult<LabMonitorView> {
    Ok(Json(courses::control_lab(&context, body.0).await?))
}
