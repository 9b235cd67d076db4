//! Routes for passwords, one's own data, and the admin's list of people.

use actix_web::http::header::ContentDisposition;
use actix_web::web::{Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::accounts::with_cookie;
use super::authentication::{self, AuthUser};
use super::extractors::OptionalJson;
use super::responses::{HttpResult, JsonResult};
use crate::accounts::{
    self, AccountListEntry, AccountNotice, AccountRecoveryLink, EmailChange, OwnAccount,
    PasswordChange, PasswordResetRequest, SignUpMode, SiteRoleChange, UseLinkRequest,
};
use crate::courses::{self, DeleteAccount, LinkToken, SignInLinkPreview};
use crate::rules::PlayerId;
use crate::site::Result;
use crate::store::Account;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PeopleSearchQuery {
    /// Part of a name or an address.
    #[serde(default)]
    search: String,
}

/// How a newcomer can sign up, and get back into an account.
#[derive(Serialize, TS, ToSchema)]
pub struct SignUpOptions {
    sign_up: SignUpMode,
    /// Whether a password can be reset by e-mail.
    mails: bool,
}

/// How a newcomer gets in.
#[utoipa::path(get, path = "/api/v1/welcome", responses((status = 200, body = SignUpOptions)))]
pub async fn welcome(app: App) -> JsonResult<SignUpOptions> {
    let sign_up = accounts::sign_up_mode(&app.site.store).await?;
    Ok(Json(SignUpOptions { sign_up, mails: app.site.mailer.is_some() }))
}

/// Sign in by a one-time link. The answer is a `Session`.
#[utoipa::path(post, path = "/api/v1/sessions/link", request_body = UseLinkRequest, responses((status = 200)))]
pub async fn follow_link(app: App, request: HttpRequest, link: Json<UseLinkRequest>) -> HttpResult {
    let visitor = link_holder(&app, &request).await?;
    with_cookie(&app, &request, &courses::use_link(&app.courses, visitor, link.0).await?).await
}

/// Whom a one-time link is for. It does not use the link up.
#[utoipa::path(post, path = "/api/v1/sessions/link/preview", request_body = LinkToken, responses((status = 200, body = SignInLinkPreview)))]
pub async fn preview_link(
    app: App,
    request: HttpRequest,
    Json(link): Json<LinkToken>,
) -> JsonResult<SignInLinkPreview> {
    let visitor = link_holder(&app, &request).await?;
    Ok(Json(courses::preview_link(&app.accounts, visitor.as_ref(), &link.token).await?))
}

/// An ended session is no error here, since a link is the way to a new one.
async fn link_holder(app: &App, request: &HttpRequest) -> Result<Option<Account>> {
    let Some(token) = authentication::token(request) else { return Ok(None) };
    accounts::identify(&app.site.store, &token).await
}

/// Set one's address, or send the same one again. A link to confirm it is mailed there.
#[utoipa::path(put, path = "/api/v1/me/email", request_body = EmailChange, responses((status = 200, body = OwnAccount)))]
pub async fn change_email(
    app: App,
    caller: AuthUser,
    Json(change): Json<EmailChange>,
) -> JsonResult<OwnAccount> {
    Ok(Json(courses::change_email(&app.accounts, &caller.0, change).await?))
}

/// What others have done to the caller's account in the last 30 days.
#[utoipa::path(get, path = "/api/v1/me/notices", responses((status = 200, body = Vec<AccountNotice>)))]
pub async fn account_notices(app: App, caller: AuthUser) -> JsonResult<Vec<AccountNotice>> {
    Ok(Json(accounts::list_notices(&app.site.store, &caller.0).await?))
}

/// Have a link mailed that resets the password. The answer is the same for an unknown address.
#[utoipa::path(post, path = "/api/v1/password-resets", request_body = PasswordResetRequest, responses((status = 204)))]
pub async fn ask_reset(app: App, Json(request): Json<PasswordResetRequest>) -> Result<()> {
    courses::mail_reset(&app.accounts, request).await
}

/// Set one's password, which ends all other sessions. The answer is a new `Session`.
#[utoipa::path(put, path = "/api/v1/me/password", request_body = PasswordChange, responses((status = 200)))]
pub async fn change_password(
    app: App,
    request: HttpRequest,
    caller: AuthUser,
    Json(change): Json<PasswordChange>,
) -> HttpResult {
    let session = accounts::change_password(&app.accounts, &caller.0, change).await?;
    with_cookie(&app, &request, &session).await
}

/// All that the site holds about the caller.
#[utoipa::path(get, path = "/api/v1/me/data", responses((status = 200)))]
pub async fn own_data(app: App, caller: AuthUser) -> HttpResult {
    let data = courses::personal_data(&app.courses, &caller.0).await?;
    Ok(HttpResponse::Ok().insert_header(ContentDisposition::attachment("mutaduel.json")).json(data))
}

/// Delete one's account. Other people's games stay whole.
#[utoipa::path(delete, path = "/api/v1/me", request_body = Option<DeleteAccount>, responses((status = 204)))]
pub async fn delete_self(
    app: App,
    caller: AuthUser,
    OptionalJson(form): OptionalJson<DeleteAccount>,
) -> Result<()> {
    accounts::confirm_password(&app.accounts, &caller.0, form.password).await?;
    courses::erase_account(&app.courses, &caller.0).await
}

/// Up to 100 people, staff first. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/people", params(PeopleSearchQuery), responses((status = 200, body = Vec<AccountListEntry>)))]
pub async fn list_people(
    app: App,
    caller: AuthUser,
    query: Query<PeopleSearchQuery>,
) -> JsonResult<Vec<AccountListEntry>> {
    Ok(Json(accounts::list_people(&app.site.store, &caller.0, &query.search).await?))
}

/// Give someone another role. Admin only.
#[utoipa::path(put, path = "/api/v1/admin/people/{id}/role", params(("id" = PlayerId, Path)), request_body = SiteRoleChange, responses((status = 204)))]
pub async fn appoint(
    app: App,
    caller: AuthUser,
    id: Path<PlayerId>,
    Json(change): Json<SiteRoleChange>,
) -> Result<()> {
    accounts::set_site_role(&app.site.store, &caller.0, &id, change.role).await
}

/// A link with which someone chooses a new password, or without an address signs in. Admin only.
#[utoipa::path(post, path = "/api/v1/admin/people/{id}/link", params(("id" = PlayerId, Path)), responses((status = 200, body = AccountRecoveryLink)))]
pub async fn personal_link(
    app: App,
    caller: AuthUser,
    id: Path<PlayerId>,
) -> JsonResult<AccountRecoveryLink> {
    let path = accounts::recovery_link(&app.site.store, &caller.0, &id).await?;
    Ok(Json(AccountRecoveryLink { path }))
}

/// Delete someone's account. Admin only.
#[utoipa::path(delete, path = "/api/v1/admin/people/{id}", params(("id" = PlayerId, Path)), responses((status = 204)))]
pub async fn delete_person(app: App, caller: AuthUser, id: Path<PlayerId>) -> Result<()> {
    let person = accounts::find_person(&app.site.store, &caller.0, &id).await?;
    courses::erase_account(&app.courses, &person).await
}
