//! Routes for those who run the server.

use actix_web::web::Json;
use actix_web::{FromRequest, HttpRequest, HttpResponse};

use super::App;
use super::authentication::{self, AuthUser};
use super::responses::JsonResult;
use crate::accounts::require_admin;
use crate::admin::SiteStatus;
use crate::site::Result;

/// Answers 200 while moves can be stored and judged.
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
pub async fn health(app: App) -> Result<&'static str> {
    app.monitor.require_health().await.map(|()| "ok\n")
}

/// The queue, verdict times, workers and disk. Admin only.
#[utoipa::path(get, path = "/api/v1/admin/status", responses((status = 200, body = SiteStatus)))]
pub async fn status(app: App, caller: AuthUser) -> JsonResult<SiteStatus> {
    require_admin(&caller.0)?;
    Ok(Json(app.monitor.status().await?))
}

/// The same for Prometheus. For the admin, or the bearer of the server's `--metrics-token`.
#[utoipa::path(get, path = "/metrics", responses((status = 200, body = String)))]
pub async fn metrics(app: App, request: HttpRequest) -> Result<HttpResponse> {
    if !authentication::token(&request).is_some_and(|it| app.monitor.is_metrics_token(&it)) {
        require_admin(&AuthUser::extract(&request).await?.0)?;
    }
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(format).body(app.monitor.metrics().await?))
}
