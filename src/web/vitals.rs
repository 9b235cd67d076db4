//! Routes for those who run the server.

use actix_web::web::{Data, Json};
use actix_web::{FromRequest, HttpRequest, HttpResponse};

use super::Site;
use super::caller::{self, Caller};
use super::refusal::{Answer, Refused};
use crate::accounts::require_admin;
use crate::lab::vitals::SiteStatus;

/// Answers 200 while moves can be stored and judged.
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
pub async fn health(site: Data<Site>) -> Result<&'static str, Refused> {
    Ok(site.vitals.require_health().await.map(|()| "ok\n")?)
}

/// The queue, verdict times, workers and disk. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/status", responses((status = 200, body = SiteStatus)))]
pub async fn status(site: Data<Site>, caller: Caller) -> Answer<SiteStatus> {
    require_admin(&caller.0)?;
    Ok(Json(site.vitals.status().await?))
}

/// The same for Prometheus. For the admin, or the bearer of the server's `--metrics-token`.
#[utoipa::path(get, path = "/metrics", responses((status = 200, body = String)))]
pub async fn metrics(site: Data<Site>, request: HttpRequest) -> Result<HttpResponse, Refused> {
    if !caller::token(&request).is_some_and(|it| site.vitals.is_metrics_token(&it)) {
        require_admin(&Caller::extract(&request).await?.0)?;
    }
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(format).body(site.vitals.metrics().await?))
}
