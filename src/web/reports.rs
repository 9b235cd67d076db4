//! Routes for the reports on a campaign and on games, and for their tables.

use actix_web::HttpResponse;
use actix_web::web::{Path, Query, block};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::AuthUser;
use super::extractors::IdPath;
use super::responses::attachment;
use crate::campaigns::{
    CampaignReportTable, CampaignRequestContext, LabelReport, LabelReportData, TableFormat,
    build_report, campaign_report_data, games_report_data, table_file,
};
use crate::site::{RequestError, Result};
use crate::store::variant_name;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RealNamesQuery {
    /// Names instead of pseudonyms.
    #[serde(default)]
    names: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReportGamesQuery {
    /// Ids of finished games, with commas between them. Default: the caller's own.
    #[serde(default)]
    games: String,
}

/// Which table of a report to download, and in which format.
#[derive(Deserialize, IntoParams)]
pub struct ReportTablePath {
    table: CampaignReportTable,
    #[param(inline)]
    format: TableFormat,
}

/// Counts, times, accuracy and agreement. Owner or admin only.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/report", params(IdPath, RealNamesQuery), responses((status = 200, body = LabelReport)))]
pub async fn campaign_report(
    context: CampaignRequestContext,
    naming: Query<RealNamesQuery>,
) -> Result<HttpResponse> {
    report(campaign_report_data(&context, naming.names).await?).await
}

/// One table of a campaign's report. Owner or admin only.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/report/{table}.{format}", params(IdPath, ReportTablePath, RealNamesQuery), responses((status = 200)))]
pub async fn campaign_table(
    context: CampaignRequestContext,
    file: Path<ReportTablePath>,
    naming: Query<RealNamesQuery>,
) -> Result<HttpResponse> {
    table(campaign_report_data(&context, naming.names).await?, &file).await
}

/// The same figures for a set of finished games.
#[utoipa::path(get, path = "/api/v1/reports/games", params(ReportGamesQuery, RealNamesQuery), responses((status = 200, body = LabelReport)))]
pub async fn games_report(
    app: App,
    caller: AuthUser,
    choice: Query<ReportGamesQuery>,
    naming: Query<RealNamesQuery>,
) -> Result<HttpResponse> {
    let data = games_report_data(&app.site.store, choice.ids(), &caller.0, naming.names);
    report(data.await?).await
}

/// One table of the report on games.
#[utoipa::path(get, path = "/api/v1/reports/games/{table}.{format}", params(ReportTablePath, ReportGamesQuery, RealNamesQuery), responses((status = 200)))]
pub async fn games_table(
    app: App,
    caller: AuthUser,
    file: Path<ReportTablePath>,
    choice: Query<ReportGamesQuery>,
    naming: Query<RealNamesQuery>,
) -> Result<HttpResponse> {
    let data = games_report_data(&app.site.store, choice.ids(), &caller.0, naming.names);
    table(data.await?, &file).await
}

impl ReportGamesQuery {
    fn ids(&self) -> Vec<String> {
        self.games.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect()
    }
}

async fn report(data: LabelReportData) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok()
        .json(block(move || build_report(&data)).await.map_err(RequestError::internal)?))
}

async fn table(data: LabelReportData, file: &ReportTablePath) -> Result<HttpResponse> {
    let ReportTablePath { table, format } = *file;
    let name = format!("{}.{}", variant_name(table), variant_name(format));
    let bytes = block(move || table_file(&data, table, format)).await;
    attachment(name, format.media_type(), bytes.map_err(RequestError::internal)??)
}
