//! Routes with which a campaign's participants judge mutants.

use actix_web::web::Json;

use super::campaigns::CampaignItemPath;
use super::extractors::{IdPath, OptionalJson};
use super::responses::JsonResult;
use crate::campaigns::{
    self, CampaignItemAccess, CampaignRequestContext, LabellingItemView, LabellingPageChanges,
    LabellingView, MutantLabelVerdict, NewAnswer, RaterKillAttempt, SkipRequest,
};

/// The caller's board, and the mutants that come next.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/bench", params(IdPath), responses((status = 200, body = LabellingView)))]
pub async fn bench(context: CampaignRequestContext) -> JsonResult<LabellingView> {
    Ok(Json(campaigns::view_labelling(&context).await?))
}

/// A mutant with its whole file. The first fetch starts the interval that bounds `active_ms`.
#[utoipa::path(get, path = "/api/v1/campaigns/{id}/items/{number}", params(CampaignItemPath), responses((status = 200, body = LabellingItemView)))]
pub async fn item(item: CampaignItemAccess) -> JsonResult<LabellingItemView> {
    Ok(Json(campaigns::open_item(&item).await?))
}

/// Answer, or revise one's answer.
#[utoipa::path(post, path = "/api/v1/campaigns/{id}/items/{number}/answers", params(CampaignItemPath), request_body = NewAnswer, responses((status = 200, body = LabellingPageChanges)))]
pub async fn answer_item(
    item: CampaignItemAccess,
    body: Json<NewAnswer>,
) -> JsonResult<LabellingPageChanges> {
    Ok(Json(campaigns::answer_item(&item, body.0).await?))
}

/// Put a mutant off until the others are answered.
#[utoipa::path(post, path = "/api/v1/campaigns/{id}/items/{number}/skip", params(CampaignItemPath), request_body = Option<SkipRequest>, responses((status = 200, body = LabellingPageChanges)))]
pub async fn skip_item(
    item: CampaignItemAccess,
    body: OptionalJson<SkipRequest>,
) -> JsonResult<LabellingPageChanges> {
    Ok(Json(campaigns::skip_item(&item, body.0).await?))
}

/// Run a test on the mutant. A project's is put in line, and the item tells how it ends.
#[utoipa::path(post, path = "/api/v1/campaigns/{id}/items/{number}/tests", params(CampaignItemPath), request_body = RaterKillAttempt, responses((status = 200, body = LabellingPageChanges)))]
pub async fn test_item(
    item: CampaignItemAccess,
    body: Json<RaterKillAttempt>,
) -> JsonResult<LabellingPageChanges> {
    Ok(Json(campaigns::try_test(&item, body.0).await?))
}

/// What the referee and the others say, once one has answered. Later revisions no longer count.
#[utoipa::path(post, path = "/api/v1/campaigns/{id}/items/{number}/reveal", params(CampaignItemPath), responses((status = 200, body = MutantLabelVerdict)))]
pub async fn reveal_item(item: CampaignItemAccess) -> JsonResult<MutantLabelVerdict> {
    Ok(Json(campaigns::reveal_verdict(&item).await?))
}
