//! Prepares a new campaign in the background: gathers its mutants, and gives each a role.

use std::sync::Arc;

use serde::Serialize;
use tokio::task::AbortHandle;
use ts_rs::TS;
use utoipa::ToSchema;

use super::CampaignService;
use super::error::CampaignError;
use super::files_and_mutants::CampaignMutant;
use super::mutant_sources::gather;
use super::plan::{CampaignPlan, CampaignStatus};
use crate::accounts::{AccountError, may_teach};
use crate::rules::PlayerId;
use crate::site::{RequestError, Result};
use crate::store::StoredCampaign;

pub(super) struct CampaignPrepTask {
    pub progress: CampaignPreparation,
    pub task: AbortHandle,
}

/// How far the preparation of a campaign has come.
#[derive(Clone, Copy, Default, Serialize, TS, ToSchema)]
pub struct CampaignPreparation {
    pub stage: CampaignPrepStage,
    /// The survivors that the referee has checked, of all.
    pub done: usize,
    pub total: usize,
}

/// What the preparation of a campaign is doing.
#[derive(Clone, Copy, Default, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CampaignPrepStage {
    #[default]
    Gathering,
    Refereeing,
}

pub(super) async fn resume_preparations(campaigns: &Arc<CampaignService>) -> Result<()> {
    for stored in campaigns.site.store.unprepared_campaigns().await? {
        let plan: CampaignPlan = serde_json::from_str(&stored.plan)?;
        if plan.status == CampaignStatus::Preparing {
            start_preparing(campaigns, stored);
        }
    }
    Ok(())
}

pub(super) fn start_preparing(campaigns: &Arc<CampaignService>, stored: StoredCampaign) {
    let (this, id) = (Arc::clone(campaigns), stored.id.clone());
    let mut preparing = campaigns.preparing.lock().unwrap();
    let task = campaigns.site.runtime.spawn(async move {
        if let Err(error) = prepare(&this, &stored).await {
            // What fails here is in the log, and a restart tries again.
            let _ = record_failure(&this, &stored.id, &error).await;
        }
        this.preparing.lock().unwrap().remove(&stored.id);
    });
    let (progress, task) = (CampaignPreparation::default(), task.abort_handle());
    preparing.insert(id, CampaignPrepTask { progress, task });
}

pub(super) fn tell_progress(campaigns: &CampaignService, id: &str, progress: CampaignPreparation) {
    if let Some(running) = campaigns.preparing.lock().unwrap().get_mut(id) {
        running.progress = progress;
    }
}

async fn prepare(campaigns: &CampaignService, stored: &StoredCampaign) -> Result<()> {
    let store = &campaigns.site.store;
    let plan: CampaignPlan = serde_json::from_str(&stored.plan)?;
    let owner = store.account(&PlayerId(stored.owner.clone())).await?;
    let owner = owner.ok_or(AccountError::NoSuchPlayer)?;
    let material = gather(campaigns, &stored.id, &owner, &plan).await?;

    let has_work = |it: &CampaignMutant| it.is_shown() || it.survived && plan.study.is_none();
    material.mutants.iter().any(has_work).then_some(()).ok_or(CampaignError::NothingToLabel)?;
    let found = material.referee_evidence();

    let mut campaign = campaigns.lock(&stored.id).await?;
    campaign.is_stale = true;
    campaign.plan.status = CampaignStatus::Open;
    let texts = (serde_json::to_string(&campaign.plan)?, serde_json::to_string(&material)?);
    if may_teach(&owner).is_err() {
        campaigns.site.storage.charge(&owner.player_id(), texts.0.len() + texts.1.len());
    }
    Ok(store.save_campaign_material(&stored.id, (&texts.0, &texts.1), &found).await?)
}

async fn record_failure(campaigns: &CampaignService, id: &str, error: &RequestError) -> Result<()> {
    let mut campaign = campaigns.lock(id).await?;
    campaign.plan.status = CampaignStatus::Failed;
    campaign.plan.failure = Some(error.body());
    campaign.save_plan().await
}
