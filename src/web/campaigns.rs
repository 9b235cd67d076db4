//! Routes for making, joining and managing labelling campaigns.

use std::sync::Arc;

use actix_web::web::{Json, Path};
use actix_web::{FromRequest, HttpRequest, dev};
use futures_util::TryFutureExt;
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::authentication::{AuthUser, MaybeUser};
use super::extractors::{IdPath, OptionalJson, PathId};
use super::responses::JsonResult;
use crate::campaigns::{
    self, CampaignChange, CampaignItemAccess, CampaignLeaderboard, CampaignList,
    CampaignMutantDetails, CampaignMutantSummary, CampaignRequestContext, CampaignView,
    JoinCampaignRequest, NewCampaign, NewCampaignRuling, ParticipantEntry, StudyStepRequest,
};
use crate::site::Result;

/// The path of a mutant or a participant.
#[derive(Deserialize, IntoParams)]
pub struct CampaignItemPath {
    /// The campaign's id.
    id: String,
    /// From 1.
    number: usize,
}

impl FromRequest for CampaignRequestContext {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, Result<Self, Self::Error>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let parts = <(App, AuthUser, Path<IdPath>)>::from_request(request, payload);
        Box::pin(parts.map_ok(|(app, AuthUser(asker), path)| Self {
            campaigns: Arc::clone(&app.campaigns),
            id: path.into_inner().id,
            asker,
        }))
    }
}

impl FromRequest for CampaignItemAccess {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, Result<Self, Self::Error>>;

    fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future {
        let parts = <(App, AuthUser, Path<CampaignItemPath>)>::from_request(request, payload);
        Box::pin(parts.map_ok(|(app, AuthUser(asker), path)| {
            let CampaignItemPath { id, number } = path.into_inner();
            let campaigns = Arc::clone(&app.campaigns);
            Self { context: CampaignRequestContext { campaigns, id, asker }, number }
        }))
    }
}

/// The campaigns that the caller owns or has joined.
#[utoipa::path(get, path = "/api/v1/campaigns", responses((status = 200, body = CampaignList)))]
pub async fn list_campaigns(app: App, caller: AuthUser) -> JsonResult<CampaignList> {
    Ok(Json(campaigns::list_campaigns(&app.site.store, &caller.0).await?))
}

/// Make a campaign or a study. It is prepared in the background. Not for guests.
#[utoipa::path(post, path = "/api/v1/campaigns", request_body = NewCampaign, responses((status = 200, body = CampaignView)))]
pub async fn create_campaign(
    app: App,
    caller: AuthUser,
    body: Json<NewCampaign>,
) -> JsonResult<CampaignView> {
    Ok(Json(campaigns::create_campaign(&app.campaigns, &caller.0, body.0).await?))
}

/// A campaign without its code, and the caller's step in it.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}", params(IdPath), responses((status = 200, body = CampaignView)))]
pub async fn view_campaign(app: App, visitor: MaybeUser, id: PathId) -> JsonResult<CampaignView> {
    Ok(Json(campaigns::view_campaign(&app.campaigns, &id, visitor.0.as_ref()).await?))
}

/// Rename, close or reopen it, or change what counts. Owner or admin only.
#[utoipa::path(patch, path = "/api/v1/campaigns/{id}", params(IdPath), request_body = CampaignChange, responses((status = 200, body = CampaignView)))]
pub async fn change_campaign(
    context: CampaignRequestContext,
    body: Json<CampaignChange>,
) -> JsonResult<CampaignView> {
    Ok(Json(campaigns::change_campaign(&context, body.0).await?))
}

/// Delete it with all its answers. Owner or admin only.
#[utoipa::path(delete, path = "/api/v1/campaigns/{id}", params(IdPath), responses((status = 204)))]
pub async fn delete_campaign(app: App, caller: AuthUser, id: PathId) -> Result<()> {
    campaigns::delete_campaign(&app.campaigns, &id, &caller.0).await
}

/// Take part. A guest can.
#[utoipa::path(post, path = "/api/v1/campaigns/{id}/join", params(IdPath), request_body = Option<JoinCampaignRequest>, responses((status = 200, body = CampaignView)))]
pub async fn join_campaign(
    context: CampaignRequestContext,
    body: OptionalJson<JoinCampaignRequest>,
) -> JsonResult<CampaignView> {
    Ok(Json(campaigns::join_campaign(&context, body.0).await?))
}

/// Give consent, or reply to the questionnaire before or after.
#[utoipa::path(post, path = "/api/v1/campaigns/{id}/steps", params(IdPath), request_body = StudyStepRequest, responses((status = 200, body = CampaignView)))]
pub async fn take_step(
    context: CampaignRequestContext,
    body: Json<StudyStepRequest>,
) -> JsonResult<CampaignView> {
    Ok(Json(campaigns::take_step(&context, body.0).await?))
}

/// The participants by points. A study has none.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/leaderboard", params(IdPath), responses((status = 200, body = CampaignLeaderboard)))]
pub async fn campaign_leaderboard(
    context: CampaignRequestContext,
) -> JsonResult<CampaignLeaderboard> {
    Ok(Json(campaigns::campaign_leaderboard(&context).await?))
}

/// The mutants that people are asked about, with their verdicts. Owner or admin only.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/mutants", params(IdPath), responses((status = 200, body = Vec<CampaignMutantSummary>)))]
pub async fn dossiers(context: CampaignRequestContext) -> JsonResult<Vec<CampaignMutantSummary>> {
    Ok(Json(campaigns::list_mutants(&context).await?))
}

/// One mutant, with everyone's answers. Owner or admin only.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/mutants/{number}", params(CampaignItemPath), responses((status = 200, body = CampaignMutantDetails)))]
pub async fn mutant_case(item: CampaignItemAccess) -> JsonResult<CampaignMutantDetails> {
    Ok(Json(campaigns::view_mutant(&item).await?))
}

/// Adjudicate a mutant that no test or proof has settled. Owner or admin only.
#[utoipa::path(put, path = "/api/v1/campaigns/{id}/mutants/{number}/ruling", params(CampaignItemPath), request_body = NewCampaignRuling, responses((status = 200, body = CampaignMutantDetails)))]
pub async fn adjudicate(
    item: CampaignItemAccess,
    body: Json<NewCampaignRuling>,
) -> JsonResult<CampaignMutantDetails> {
    Ok(Json(campaigns::rule_on_mutant(&item, Some(body.0)).await?))
}

/// Take a ruling back. Owner or admin only.
#[utoipa::path(delete, path = "/api/v1/campaigns/{id}/mutants/{number}/ruling", params(CampaignItemPath), responses((status = 200, body = CampaignMutantDetails)))]
pub async fn retract_ruling(item: CampaignItemAccess) -> JsonResult<CampaignMutantDetails> {
    Ok(Json(campaigns::rule_on_mutant(&item, None).await?))
}

/// Who has joined, with worker ids and completion codes. Owner or admin only.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/participants", params(IdPath), responses((status = 200, body = Vec<ParticipantEntry>)))]
pub async fn participants(context: CampaignRequestContext) -> JsonResult<Vec<ParticipantEntry>> {
    Ok(Json(campaigns::list_participants(&context).await?))
}

/// End someone's part and free their place. Their answers stay. Owner or admin only.
#[utoipa::path(delete, path = "/api/v1/campaigns/{id}/participants/{number}", params(CampaignItemPath), responses((status = 204)))]
pub async fn release_participant(item: CampaignItemAccess) -> Result<()> {
    campaigns::release_participant(&item).await
}
