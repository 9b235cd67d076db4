//! Routes for passwords, one's own data, and the admin's list of people.

use actix_web::http::header::ContentDisposition;
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::Site;
use super::accounts::with_cookie;
use super::caller::{self, Caller};
use super::refusal::{Answer, Done, OptionalJson, Refused, done};
use crate::accounts::{
    AccountNotice, EmailChange, LinkUse, Me, PasswordChange, PersonEntry, PersonalLink,
    ResetRequest, SignUp, SiteRoleChange,
};
use crate::courses::{Farewell, LinkPreview, LinkToken};
use crate::rules::PlayerId;
use crate::store::Account;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Who {
    id: PlayerId,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Part of a name or an address.
    #[serde(default)]
    search: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Welcome {
    sign_up: SignUp,
    /// Whether a password can be reset by e-mail.
    mails: bool,
}

/// How a newcomer gets in.
#[utoipa::path(get, path = "/api/v1/welcome", responses((status = 200, body = Welcome)))]
pub async fn welcome(site: Data<Site>) -> Answer<Welcome> {
    Ok(Json(Welcome { sign_up: site.accounts.sign_up().await?, mails: site.courses.mails() }))
}

/// Sign in by a one-time link. The answer is a `Session`.
#[utoipa::path(post, path = "/api/v1/sessions/link", request_body = LinkUse, responses((status = 200)))]
pub async fn follow_link(
    site: Data<Site>,
    request: HttpRequest,
    Json(link): Json<LinkUse>,
) -> Result<HttpResponse, Refused> {
    let visitor = link_holder(&site, &request).await?;
    with_cookie(&site, &request, &site.courses.use_link(visitor, link).await?).await
}

/// Whom a one-time link is for. It does not use the link up.
#[utoipa::path(post, path = "/api/v1/sessions/link/preview", request_body = LinkToken, responses((status = 200, body = LinkPreview)))]
pub async fn preview_link(
    site: Data<Site>,
    request: HttpRequest,
    Json(link): Json<LinkToken>,
) -> Answer<LinkPreview> {
    let visitor = link_holder(&site, &request).await?;
    Ok(Json(site.courses.preview_link(visitor.as_ref(), &link.token).await?))
}

/// An ended session is no error here, since a link is the way to a new one.
async fn link_holder(site: &Site, request: &HttpRequest) -> Result<Option<Account>, Refused> {
    let Some(token) = caller::token(request) else { return Ok(None) };
    Ok(site.accounts.identify(&token).await?)
}

/// Set one's address, or send the same one again. A link to confirm it is mailed there.
#[utoipa::path(put, path = "/api/v1/me/email", request_body = EmailChange, responses((status = 200, body = Me)))]
pub async fn change_email(
    site: Data<Site>,
    caller: Caller,
    Json(change): Json<EmailChange>,
) -> Answer<Me> {
    Ok(Json(site.courses.change_email(&caller.0, change).await?))
}

/// What others have done to the caller's account in the last 30 days.
#[utoipa::path(get, path = "/api/v1/me/notices", responses((status = 200, body = Vec<AccountNotice>)))]
pub async fn account_notices(site: Data<Site>, caller: Caller) -> Answer<Vec<AccountNotice>> {
    Ok(Json(site.accounts.notices(&caller.0).await?))
}

/// Have a link mailed that resets the password. The answer is the same for an unknown address.
#[utoipa::path(post, path = "/api/v1/password-resets", request_body = ResetRequest, responses((status = 204)))]
pub async fn ask_reset(site: Data<Site>, Json(request): Json<ResetRequest>) -> Done {
    site.courses.mail_reset(request).await?;
    done()
}

/// Set one's password, which ends all other sessions. The answer is a new `Session`.
#[utoipa::path(put, path = "/api/v1/me/password", request_body = PasswordChange, responses((status = 200)))]
pub async fn change_password(
    site: Data<Site>,
    request: HttpRequest,
    caller: Caller,
    Json(change): Json<PasswordChange>,
) -> Result<HttpResponse, Refused> {
    with_cookie(&site, &request, &site.accounts.change_password(&caller.0, change).await?).await
}

/// All that the site holds about the caller.
#[utoipa::path(get, path = "/api/v1/me/data", responses((status = 200)))]
pub async fn own_data(site: Data<Site>, caller: Caller) -> Result<HttpResponse, Refused> {
    let data = site.courses.own_data(&caller.0).await?;
    Ok(HttpResponse::Ok().insert_header(ContentDisposition::attachment("mutaduel.json")).json(data))
}

/// Delete one's account. Other people's games stay whole.
#[utoipa::path(delete, path = "/api/v1/me", request_body = Option<Farewell>, responses((status = 204)))]
pub async fn delete_self(
    site: Data<Site>,
    caller: Caller,
    OptionalJson(farewell): OptionalJson<Farewell>,
) -> Done {
    site.accounts.confirm_password(&caller.0, farewell.unwrap_or_default().password).await?;
    site.courses.erase(&caller.0).await?;
    done()
}

/// Up to 100 people, staff first. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/people", params(Search), responses((status = 200, body = Vec<PersonEntry>)))]
pub async fn list_people(
    site: Data<Site>,
    caller: Caller,
    query: Query<Search>,
) -> Answer<Vec<PersonEntry>> {
    Ok(Json(site.accounts.people(&caller.0, &query.search).await?))
}

/// Give someone another role. Admin only.
#[utoipa::path(put, path = "/api/v1/admin/people/{id}/role", params(Who), request_body = SiteRoleChange, responses((status = 204)))]
pub async fn appoint(
    site: Data<Site>,
    caller: Caller,
    at: Path<Who>,
    Json(change): Json<SiteRoleChange>,
) -> Done {
    site.accounts.appoint(&caller.0, &at.id, change.role).await?;
    done()
}

/// A link with which someone chooses a new password, or without an address signs in. Admin only.
#[utoipa::path(post, path = "/api/v1/admin/people/{id}/link", params(Who), responses((status = 200, body = PersonalLink)))]
pub async fn personal_link(
    site: Data<Site>,
    caller: Caller,
    at: Path<Who>,
) -> Answer<PersonalLink> {
    Ok(Json(site.accounts.link_for(&caller.0, &at.id).await?))
}

/// Delete someone's account. Admin only.
#[utoipa::path(delete, path = "/api/v1/admin/people/{id}", params(Who), responses((status = 204)))]
pub async fn delete_person(site: Data<Site>, caller: Caller, at: Path<Who>) -> Done {
    site.courses.erase(&site.accounts.person(&caller.0, &at.id).await?).await?;
    done()
}
