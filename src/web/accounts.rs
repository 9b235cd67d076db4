//! Routes for guests, accounts and sessions.

use actix_web::web::Json;
use actix_web::{HttpRequest, HttpResponse};

use super::App;
use super::authentication::{self, AuthUser, MaybeUser};
use super::responses::{HttpResult, JsonResult};
use crate::accounts::{
    self, AccountChange, AdminSetupRequest, Credentials, NewAccount, NewGuest, OwnAccount, Session,
    SitePermissionChange, SitePermissions,
};
use crate::courses;
use crate::site::Result;

/// Play under a name, without an account.
#[utoipa::path(post, path = "/api/v1/guests", request_body = NewGuest, responses((status = 200, body = Session)))]
pub async fn add_guest(app: App, request: HttpRequest, Json(guest): Json<NewGuest>) -> HttpResult {
    admit(&app, &request, guest.code.as_deref()).await?;
    with_cookie(&app, &request, &accounts::add_guest(&app.site.store, guest).await?).await
}

/// Make an account. A guest keeps their id, games and rating.
#[utoipa::path(post, path = "/api/v1/accounts", request_body = NewAccount, responses((status = 200, body = Session)))]
pub async fn register(
    app: App,
    request: HttpRequest,
    visitor: MaybeUser,
    Json(form): Json<NewAccount>,
) -> HttpResult {
    // A guest or a student has been let in before.
    if visitor.0.as_ref().is_none_or(|account| !account.lacks_credentials()) {
        admit(&app, &request, form.code.as_deref()).await?;
    }
    with_cookie(&app, &request, &accounts::register(&app.accounts, visitor.0, form).await?).await
}

/// Sign in.
#[utoipa::path(post, path = "/api/v1/sessions", request_body = Credentials, responses((status = 200, body = Session)))]
pub async fn sign_in(app: App, request: HttpRequest, Json(form): Json<Credentials>) -> HttpResult {
    with_cookie(&app, &request, &accounts::sign_in(&app.accounts, form).await?).await
}

/// Sign out.
#[utoipa::path(delete, path = "/api/v1/sessions", responses((status = 204)))]
pub async fn sign_out(app: App, request: HttpRequest) -> HttpResult {
    if let Some(token) = authentication::token(&request) {
        accounts::sign_out(&app.accounts, &token).await?;
    }
    Ok(HttpResponse::NoContent().cookie(authentication::cookie(&request, None)).finish())
}

/// The caller's account, or null.
#[utoipa::path(get, path = "/api/v1/me", responses((status = 200, body = Option<OwnAccount>)))]
pub async fn me(visitor: MaybeUser) -> Json<Option<OwnAccount>> {
    Json(visitor.0.as_ref().map(OwnAccount::from))
}

/// Change one's name, or one's consent to research use.
#[utoipa::path(patch, path = "/api/v1/me", request_body = AccountChange, responses((status = 200, body = OwnAccount)))]
pub async fn change(
    app: App,
    caller: AuthUser,
    Json(change): Json<AccountChange>,
) -> JsonResult<OwnAccount> {
    Ok(Json(accounts::change_account(&app.site.store, &caller.0, change).await?))
}

/// Become the admin, with the token of the one-time link.
#[utoipa::path(post, path = "/api/v1/admin/setup", request_body = AdminSetupRequest, responses((status = 200, body = OwnAccount)))]
pub async fn make_admin(
    app: App,
    caller: AuthUser,
    Json(claim): Json<AdminSetupRequest>,
) -> JsonResult<OwnAccount> {
    Ok(Json(accounts::make_admin(&app.accounts, &caller.0, claim).await?))
}

/// The instructors, and who may import projects or sign up. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/permissions", responses((status = 200, body = SitePermissions)))]
pub async fn permissions(app: App, caller: AuthUser) -> JsonResult<SitePermissions> {
    Ok(Json(accounts::view_permissions(&app.site, &caller.0).await?))
}

/// Add or remove an instructor, or say who may import projects or sign up. Admin only.
#[utoipa::path(patch, path = "/api/v1/admin/permissions", request_body = SitePermissionChange, responses((status = 200, body = SitePermissions)))]
pub async fn permit(
    app: App,
    caller: AuthUser,
    Json(change): Json<SitePermissionChange>,
) -> JsonResult<SitePermissions> {
    Ok(Json(accounts::change_permissions(&app.accounts, &caller.0, change).await?))
}

async fn admit(app: &App, request: &HttpRequest, code: Option<&str>) -> Result<()> {
    let is_invited = courses::is_invitation(&app.organiser, code).await?;
    accounts::admit_newcomer(&app.site.store, code, is_invited).await?;
    Ok(app.newcomers.admit(request, code.filter(|_| is_invited))?)
}

/// Answers with a new session. It ends the one that a browser loses by that, since nobody could
/// sign out of it any more.
pub async fn with_cookie(app: &App, request: &HttpRequest, session: &Session) -> HttpResult {
    if let Some(replaced) = authentication::browser_token(request) {
        accounts::sign_out(&app.accounts, &replaced).await?;
    }
    let cookie = authentication::cookie(request, Some(&session.token));
    Ok(HttpResponse::Ok().cookie(cookie).json(session))
}
