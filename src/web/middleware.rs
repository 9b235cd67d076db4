//! What every request passes through.

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::middleware::{DefaultHeaders, Next};
use tokio::sync::oneshot;

use super::App;
use super::responses::HttpError;
use crate::site::{CommonError, RequestError, until_caller_leaves};

/// Inline styles are CodeMirror's.
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    frame-ancestors 'none'; base-uri 'none'";

pub async fn guard(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let acts = !request.method().is_safe() || request.headers().contains_key(header::UPGRADE);
    if acts && is_cross_site(&request) {
        return Err(RequestError::from(HttpError::CrossSite).into());
    }
    // On a full disk the admin must still be able to sign in and to delete.
    let writes = !request.method().is_safe() && request.method() != Method::DELETE;
    if writes
        && request.path() != "/api/v1/sessions"
        && let Some(app) = request.app_data::<App>()
    {
        app.monitor.require_room().map_err(RequestError::from)?;
    }
    // On a task of its own, a handler runs to its end even if the client hangs up. A query that is
    // dropped halfway would leave its SQLite connection unusable.
    // Anyone can read a game's pages, so the judge works on those only while somebody waits.
    let is_game_page = !acts && request.match_info().as_str().starts_with("/api/v1/games/");
    let (_present, gone) = oneshot::channel::<()>();
    let left =
        async move { if is_game_page { _ = gone.await } else { std::future::pending().await } };
    let handling = async move { next.call(request).await };
    let handler = actix_web::rt::spawn(until_caller_leaves(left, handling));
    handler.await.map_err(|_| RequestError::from(CommonError::Internal))?
}

pub fn headers() -> DefaultHeaders {
    DefaultHeaders::new()
        .add((header::CONTENT_SECURITY_POLICY, POLICY))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        // A game's address is its invitation.
        .add((header::REFERRER_POLICY, "same-origin"))
        .add((header::CACHE_CONTROL, "no-store"))
}

/// Browsers send `Origin` with whatever can act, and scripts have no cookie to be ridden on.
fn is_cross_site(request: &ServiceRequest) -> bool {
    request.headers().get(header::ORIGIN).is_some_and(|origin| {
        let host = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        !host.is_some_and(|(_, host)| host.eq_ignore_ascii_case(request.connection_info().host()))
    })
}
