//! Who is asking, by bearer token or cookie.

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

use super::App;
use crate::accounts::{self, AccountError};
use crate::rules::PlayerId;
use crate::site::{CommonError, RequestError, Result};
use crate::store::Account;

const COOKIE: &str = "mutaduel";

/// Someone who is signed in, as a guest or with an account.
pub struct AuthUser(pub Account);

/// Anyone.
pub struct MaybeUser(pub Option<Account>);

impl MaybeUser {
    pub fn id(&self) -> Option<PlayerId> {
        self.0.as_ref().map(Account::player_id)
    }
}

impl FromRequest for MaybeUser {
    type Error = RequestError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        // On a task of its own, because actix drops an extractor as soon as another one fails.
        let lookup = actix_web::rt::spawn(identify(request.clone()));
        lookup.map(|found| found.unwrap_or(Err(CommonError::Internal.into()))).boxed_local()
    }
}

impl FromRequest for AuthUser {
    type Error = RequestError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let visitor = MaybeUser::from_request(request, payload);
        async { Ok(Self(visitor.await?.0.ok_or(AccountError::NotSignedIn)?)) }.boxed_local()
    }
}

async fn identify(request: HttpRequest) -> Result<MaybeUser> {
    let app: &App = request.app_data().expect("the app holds the site");
    let Some(token) = token(&request) else { return Ok(MaybeUser(None)) };
    match accounts::identify(&app.site.store, &token).await? {
        // A script with a wrong token must be told. A stale cookie only makes its browser a stranger.
        None if bearer(&request).is_some() => Err(AccountError::NotSignedIn.into()),
        account => {
            if let Some(account) = account.as_ref().filter(|_| shows_presence(request.path())) {
                app.site.presence.note(&account.id);
            }
            Ok(MaybeUser(account))
        }
    }
}

/// A client without a socket is present while it plays or works. Signing up or joining a class does
/// not count, since people do that ahead of time.
fn shows_presence(path: &str) -> bool {
    let activities = ["calls", "games", "puzzles", "subjects", "campaigns", "assignments"];
    path.split('/').any(|part| activities.contains(&part))
}

pub fn token(request: &HttpRequest) -> Option<String> {
    bearer(request).or_else(|| Some(request.cookie(COOKIE)?.value().to_owned()))
}

/// The cookie's token, if a browser has sent it. Scripts send no `Origin`, and may keep old tokens.
pub fn browser_token(request: &HttpRequest) -> Option<String> {
    request.headers().get(header::ORIGIN)?;
    Some(request.cookie(COOKIE)?.value().to_owned())
}

fn bearer(request: &HttpRequest) -> Option<String> {
    let (scheme, token) =
        request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim().to_owned())
}

/// The session cookie, or with no token, its removal.
pub fn cookie(request: &HttpRequest, token: Option<&str>) -> Cookie<'static> {
    Cookie::build(COOKIE, token.unwrap_or_default().to_owned())
        .path("/")
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(request.connection_info().scheme() == "https")
        .max_age(if token.is_some() { Duration::days(400) } else { Duration::ZERO })
        .finish()
}
