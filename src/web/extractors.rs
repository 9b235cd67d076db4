//! Reads the bodies of requests, and refuses malformed ones in the same form as all else.

use actix_web::error::JsonPayloadError;
use actix_web::web::{JsonConfig, Path, PathConfig, Payload, QueryConfig, ServiceConfig};
use actix_web::{FromRequest, HttpRequest, dev};
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::App;
use crate::site::{CommonError, RequestError, Result};

/// The `{id}` of a path that has no other part to fill in.
pub type PathId = Path<String>;

/// The `{id}` of a path, as OpenAPI describes it.
#[derive(Deserialize, IntoParams)]
pub struct IdPath {
    pub id: String,
}

/// A body that may be left out. `Option<Json>` would pass over a malformed one too.
pub struct OptionalJson<T>(pub T);

impl<T: DeserializeOwned + Default> FromRequest for OptionalJson<T> {
    type Error = RequestError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let body = limited_body(request, payload);
        Box::pin(async move {
            let given: Option<T> = match body.await?.trim_ascii() {
                [] => None,
                json => serde_json::from_slice(json).map_err(malformed)?,
            };
            Ok(Self(given.unwrap_or_default()))
        })
    }
}

/// The whole body, up to the site's limit on a request.
pub fn limited_body(
    request: &HttpRequest,
    payload: &mut dev::Payload,
) -> impl Future<Output = Result<Vec<u8>, CommonError>> + use<> {
    let limit = request.app_data::<App>().map_or(0, |app| app.max_request);
    let body = Payload::from_request(request, payload);
    async move { whole_body(body.await.map_err(malformed)?, limit).await }
}

/// Reads nothing until it is awaited, so a route can first check who is asking.
pub async fn whole_body(body: Payload, limit: usize) -> Result<Vec<u8>, CommonError> {
    let too_large = CommonError::RequestTooLarge { limit_kib: limit / 1024 };
    Ok(body.to_bytes_limited(limit).await.or(Err(too_large))?.map_err(malformed)?.into())
}

pub fn malformed(cause: impl ToString) -> CommonError {
    // Serde quotes the offending value, however long it is.
    CommonError::BadRequest { detail: cause.to_string().chars().take(300).collect() }
}

/// Makes actix's own refusals of bodies, queries and paths look like the rest.
pub fn for_extractors(config: &mut ServiceConfig, max_request: usize) {
    let refuse = |error| actix_web::Error::from(RequestError::from(error));
    let json = JsonConfig::default().limit(max_request).content_type_required(false);
    config
        .app_data(json.error_handler(move |error, _| match error {
            JsonPayloadError::Overflow { .. } | JsonPayloadError::OverflowKnownLength { .. } => {
                refuse(CommonError::RequestTooLarge { limit_kib: max_request / 1024 })
            }
            JsonPayloadError::Deserialize(cause) => refuse(malformed(cause)),
            other => refuse(malformed(other)),
        }))
        .app_data(QueryConfig::default().error_handler(move |error, _| refuse(malformed(error))))
        .app_data(PathConfig::default().error_handler(move |_, _| refuse(CommonError::NotFound)));
}
