//! Routes for classes, their people and their labs.

use actix_web::web::{Data, Json, Path, Payload, Query};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Site;
use super::caller::Caller;
use super::refusal::{Answer, Done, OptionalJson, done, malformed, whole_body};
use crate::courses::roster::{self, RosterChoices};
use crate::courses::{
    ClassChange, ClassCode, ClassEntry, ClassOnSite, ClassView, Invitation, InvitationRequest,
    LabMonitor, LabOrder, MemberChange, MemberEntry, Merge, NewClass, NewLab, RosterPreview,
    Seating,
};
use crate::play::Denial;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Address {
    pub id: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Part {
    /// The class's id.
    id: String,
    /// A member's account, or an assignment's id.
    part: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Import {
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

impl Import {
    fn choices(self) -> Result<RosterChoices, Denial> {
        let rows = |list: Option<String>| {
            let list = list.unwrap_or_default();
            list.split_terminator(',').map(str::parse).collect::<Result<_, _>>().map_err(malformed)
        };
        Ok(RosterChoices {
            apply: self.apply,
            accept: rows(self.accept)?,
            decline: rows(self.decline)?,
            preview: self.preview,
        })
    }
}

impl Part {
    pub fn both(&self) -> (&str, &str) {
        (&self.id, &self.part)
    }
}

/// The caller's classes.
#[utoipa::path(get, path = "/api/v1/classes", responses((status = 200, body = Vec<ClassEntry>)))]
pub async fn list_classes(site: Data<Site>, caller: Caller) -> Answer<Vec<ClassEntry>> {
    Ok(Json(site.courses.classes(&caller.0).await?))
}

/// Every class of the site. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/classes", responses((status = 200, body = Vec<ClassOnSite>)))]
pub async fn all_classes(site: Data<Site>, caller: Caller) -> Answer<Vec<ClassOnSite>> {
    Ok(Json(site.courses.all_classes(&caller.0).await?))
}

/// Make a class. Instructors only.
#[utoipa::path(post, path = "/api/v1/classes", request_body = NewClass, responses((status = 200, body = ClassView)))]
pub async fn create_class(
    site: Data<Site>,
    caller: Caller,
    Json(new): Json<NewClass>,
) -> Answer<ClassView> {
    Ok(Json(site.courses.add_class(&caller.0, new).await?))
}

/// Join a class by its code. Not for guests.
#[utoipa::path(post, path = "/api/v1/classes/join", request_body = ClassCode, responses((status = 200, body = ClassView)))]
pub async fn join_class(
    site: Data<Site>,
    caller: Caller,
    Json(given): Json<ClassCode>,
) -> Answer<ClassView> {
    Ok(Json(site.courses.join_class(&caller.0, &given.code).await?))
}

/// A class, for its members.
#[utoipa::path(get, path = "/api/v1/classes/{id}", params(Address), responses((status = 200, body = ClassView)))]
pub async fn view_class(site: Data<Site>, caller: Caller, at: Path<Address>) -> Answer<ClassView> {
    Ok(Json(site.courses.class(&at.id, &caller.0).await?))
}

/// Change its name, its weights, or whether it takes students. Owner only.
#[utoipa::path(patch, path = "/api/v1/classes/{id}", params(Address), request_body = ClassChange, responses((status = 200, body = ClassView)))]
pub async fn change_class(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
    Json(change): Json<ClassChange>,
) -> Answer<ClassView> {
    Ok(Json(site.courses.change_class(&at.id, &caller.0, change).await?))
}

/// Delete it with its assignments and grades. Owner only.
#[utoipa::path(delete, path = "/api/v1/classes/{id}", params(Address), responses((status = 204)))]
pub async fn delete_class(site: Data<Site>, caller: Caller, at: Path<Address>) -> Done {
    site.courses.delete_class(&at.id, &caller.0).await?;
    done()
}

/// Its people. Staff only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/members", params(Address), responses((status = 200, body = Vec<MemberEntry>)))]
pub async fn class_members(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
) -> Answer<Vec<MemberEntry>> {
    Ok(Json(site.courses.members(&at.id, &caller.0).await?))
}

/// Give a member another role. Owner only.
#[utoipa::path(put, path = "/api/v1/classes/{id}/members/{part}", params(Part), request_body = MemberChange, responses((status = 204)))]
pub async fn change_member(
    site: Data<Site>,
    caller: Caller,
    at: Path<Part>,
    Json(change): Json<MemberChange>,
) -> Done {
    site.courses.change_role(at.both(), &caller.0, change.role).await?;
    done()
}

/// Remove a member. Owner only.
#[utoipa::path(delete, path = "/api/v1/classes/{id}/members/{part}", params(Part), responses((status = 204)))]
pub async fn remove_member(site: Data<Site>, caller: Caller, at: Path<Part>) -> Done {
    site.courses.remove_member(at.both(), &caller.0).await?;
    done()
}

/// Preview a roster, or apply it. The body is the file. Owner only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/roster", params(Address, Import), request_body(content = Vec<u8>, content_type = "application/octet-stream"), responses((status = 200, body = RosterPreview)))]
pub async fn import_roster(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
    import: Query<Import>,
    body: Payload,
) -> Answer<RosterPreview> {
    let choices = import.into_inner().choices()?;
    let file = whole_body(body, roster::MAX_MIB << 20);
    Ok(Json(site.courses.import_roster(&at.id, &caller.0, file, choices).await?))
}

/// Make one student of two, with all their work. Owner only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/merges", params(Address), request_body = Merge, responses((status = 204)))]
pub async fn merge_students(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
    Json(merge): Json<Merge>,
) -> Done {
    site.courses.merge_students(&at.id, &caller.0, merge).await?;
    done()
}

/// Make one-time sign-in links, to print or to mail. Staff only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/invitations", params(Address), request_body = Option<InvitationRequest>, responses((status = 200, body = Vec<Invitation>)))]
pub async fn invite_students(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
    OptionalJson(request): OptionalJson<InvitationRequest>,
) -> Answer<Vec<Invitation>> {
    Ok(Json(site.courses.invite(&at.id, &caller.0, request.unwrap_or_default()).await?))
}

/// Say that one is present, and learn one's game in the lab.
#[utoipa::path(post, path = "/api/v1/classes/{id}/seat", params(Address), responses((status = 200, body = Seating)))]
pub async fn report_to_class(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
) -> Answer<Seating> {
    let seating = site.courses.report_to_class(&at.id, &caller.0).await?;
    Ok(Json(site.courses.open_seat(seating, &caller.0).await?))
}

/// The lab's games, and who is present, idle or stuck. Staff only.
#[utoipa::path(get, path = "/api/v1/classes/{id}/lab", params(Address), responses((status = 200, body = LabMonitor)))]
pub async fn lab_monitor(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
) -> Answer<LabMonitor> {
    Ok(Json(site.courses.monitor(&at.id, &caller.0).await?))
}

/// Start games for everyone present. Staff only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/lab", params(Address), request_body = NewLab, responses((status = 200, body = LabMonitor)))]
pub async fn start_lab(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
    Json(new): Json<NewLab>,
) -> Answer<LabMonitor> {
    Ok(Json(site.courses.start_lab(&at.id, &caller.0, new).await?))
}

/// Pause, extend, end or rematch all games, or move or remove a student. Staff only.
#[utoipa::path(post, path = "/api/v1/classes/{id}/lab/orders", params(Address), request_body = LabOrder, responses((status = 200, body = LabMonitor)))]
pub async fn steer_lab(
    site: Data<Site>,
    caller: Caller,
    at: Path<Address>,
    Json(order): Json<LabOrder>,
) -> Answer<LabMonitor> {
    Ok(Json(site.courses.steer_lab(&at.id, &caller.0, order).await?))
}
