//! Routes for guests, accounts and sessions.

use actix_web::web::{Data, Json};
use actix_web::{HttpRequest, HttpResponse};

use super::Site;
use super::caller::{self, Caller, Visitor};
use super::refusal::{Answer, Refused};
use crate::accounts::{
    AccountChange, AdminClaim, Credentials, Me, NewAccount, NewGuest, PermissionChange,
    Permissions, Session,
};

/// Play under a name, without an account.
#[utoipa::path(post, path = "/api/v1/guests", request_body = NewGuest, responses((status = 200, body = Session)))]
pub async fn add_guest(
    site: Data<Site>,
    request: HttpRequest,
    Json(guest): Json<NewGuest>,
) -> Result<HttpResponse, Refused> {
    admit(&site, &request, guest.code.as_deref()).await?;
    with_cookie(&site, &request, &site.accounts.add_guest(guest).await?).await
}

/// Make an account. A guest keeps their id, games and rating.
#[utoipa::path(post, path = "/api/v1/accounts", request_body = NewAccount, responses((status = 200, body = Session)))]
pub async fn register(
    site: Data<Site>,
    request: HttpRequest,
    visitor: Visitor,
    Json(form): Json<NewAccount>,
) -> Result<HttpResponse, Refused> {
    // A guest or a student has been let in before.
    if visitor.0.as_ref().is_none_or(|account| !account.lacks_credentials()) {
        admit(&site, &request, form.code.as_deref()).await?;
    }
    with_cookie(&site, &request, &site.accounts.register(visitor.0, form).await?).await
}

/// Sign in.
#[utoipa::path(post, path = "/api/v1/sessions", request_body = Credentials, responses((status = 200, body = Session)))]
pub async fn sign_in(
    site: Data<Site>,
    request: HttpRequest,
    Json(credentials): Json<Credentials>,
) -> Result<HttpResponse, Refused> {
    with_cookie(&site, &request, &site.accounts.sign_in(credentials).await?).await
}

/// Sign out.
#[utoipa::path(delete, path = "/api/v1/sessions", responses((status = 204)))]
pub async fn sign_out(site: Data<Site>, request: HttpRequest) -> Result<HttpResponse, Refused> {
    if let Some(token) = caller::token(&request) {
        site.accounts.sign_out(&token).await?;
    }
    Ok(HttpResponse::NoContent().cookie(caller::cookie(&request, None)).finish())
}

/// The caller's account, or null.
#[utoipa::path(get, path = "/api/v1/me", responses((status = 200, body = Option<Me>)))]
pub async fn me(visitor: Visitor) -> Json<Option<Me>> {
    Json(visitor.0.as_ref().map(Me::from))
}

/// Change one's name, or one's consent to research use.
#[utoipa::path(patch, path = "/api/v1/me", request_body = AccountChange, responses((status = 200, body = Me)))]
pub async fn change(
    site: Data<Site>,
    caller: Caller,
    Json(change): Json<AccountChange>,
) -> Answer<Me> {
    Ok(Json(site.accounts.change(&caller.0, change).await?))
}

/// Become the admin, with the token of the one-time link.
#[utoipa::path(post, path = "/api/v1/admin/setup", request_body = AdminClaim, responses((status = 200, body = Me)))]
pub async fn make_admin(
    site: Data<Site>,
    caller: Caller,
    Json(claim): Json<AdminClaim>,
) -> Answer<Me> {
    Ok(Json(site.accounts.make_admin(&caller.0, claim).await?))
}

/// The instructors, and who may import projects or sign up. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/permissions", responses((status = 200, body = Permissions)))]
pub async fn permissions(site: Data<Site>, caller: Caller) -> Answer<Permissions> {
    Ok(Json(site.accounts.permissions(&caller.0).await?))
}

/// Add or remove an instructor, or say who may import projects or sign up. Admin only.
#[utoipa::path(patch, path = "/api/v1/admin/permissions", request_body = PermissionChange, responses((status = 200, body = Permissions)))]
pub async fn permit(
    site: Data<Site>,
    caller: Caller,
    Json(change): Json<PermissionChange>,
) -> Answer<Permissions> {
    Ok(Json(site.accounts.change_permissions(&caller.0, change).await?))
}

async fn admit(site: &Site, request: &HttpRequest, code: Option<&str>) -> Result<(), Refused> {
    let is_invited = site.courses.is_invitation(code).await?;
    site.accounts.admit(code, is_invited).await?;
    Ok(site.newcomers.admit(request, code.filter(|_| is_invited))?)
}

/// Answers with a new session. It ends the one that a browser loses by that, since nobody could
/// sign out of it any more.
pub async fn with_cookie(
    site: &Site,
    request: &HttpRequest,
    session: &Session,
) -> Result<HttpResponse, Refused> {
    if let Some(replaced) = caller::browser_token(request) {
        site.accounts.sign_out(&replaced).await?;
    }
    Ok(HttpResponse::Ok().cookie(caller::cookie(request, Some(&session.token))).json(session))
}
