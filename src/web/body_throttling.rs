//! Makes large moves take turns, so that decoding and storing them never fills the server's cores.

use std::time::Duration;

use actix_web::{FromRequest, HttpRequest, dev};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

use super::extractors::{limited_body, malformed};
use crate::site::{RequestError, Result};

/// Any test, and a mutant of any ordinary subject, is smaller than this and never waits.
const LARGE: usize = 32 << 10;
/// For all large texts together. The judge cannot compile nearly as much.
const BYTES_PER_SECOND: f64 = (4 << 20) as f64;

static TURN: Mutex<()> = Mutex::const_new(());

/// Call it only for text that has arrived in full, so that a mere promise of text delays nobody.
pub async fn throttle(bytes: usize) {
    if bytes > LARGE {
        let _turn = TURN.lock().await;
        tokio::time::sleep(Duration::from_secs_f64(bytes as f64 / BYTES_PER_SECOND)).await;
    }
}

/// A JSON body that can hold a player's code.
pub struct ThrottledJson<T>(pub T);

impl<T: DeserializeOwned> FromRequest for ThrottledJson<T> {
    type Error = RequestError;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let body = limited_body(request, payload);
        Box::pin(async move {
            let body = body.await?;
            throttle(body.len()).await;
            Ok(Self(serde_json::from_slice(&body).map_err(malformed)?))
        })
    }
}
