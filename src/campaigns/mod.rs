//! Campaigns in which people judge whether surviving mutants are equivalent, and studies of them.
//!
//! A campaign's address is its invitation. Its state is its material and a log of events. The ones
//! in use are kept in memory, each behind a lock that is held from reading to writing.

mod campaign;
mod campaign_views;
mod creation;
mod error;
mod files_and_mutants;
mod joiners_before_consent;
mod joining;
mod label_estimates;
mod labelling_views;
mod mutant_sources;
mod mutants_to_label;
mod outdated_proofs;
mod owner_actions;
mod participant;
mod participant_actions;
mod participant_tests;
mod personal_data;
mod plan;
mod preparation;
mod project_changes;
mod project_kill_runs;
mod reports;
mod request_access;
mod study;

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use tokio::sync::{Mutex as Lock, OwnedMappedMutexGuard, OwnedMutexGuard};

use crate::projects::ProjectService;
use crate::site::{Result, RunRateLimiter, SiteServices};
use crate::store::Account;
use crate::subjects::SubjectService;
pub use campaign::Campaign;
pub use campaign_views::{
    CampaignLeaderboard, CampaignList, CampaignView, campaign_leaderboard, list_campaigns,
    view_campaign,
};
pub use creation::create_campaign;
pub use error::CampaignError;
use joiners_before_consent::PendingConsents;
pub use joining::{JoinCampaignRequest, StudyStepRequest, join_campaign, take_step};
pub use label_estimates::{MutantLabelVerdict, counted_answer, mutant_verdict};
pub use labelling_views::{LabellingItemView, LabellingPageChanges, LabellingView};
use outdated_proofs::settle_outdated_campaigns;
pub use owner_actions::{
    CampaignMutantDetails, CampaignMutantSummary, NewCampaignRuling, ParticipantEntry,
    campaign_report_data, change_campaign, delete_campaign, list_mutants, list_participants,
    referee_faults, release_participant, rule_on_mutant, view_mutant,
};
pub use participant_actions::{
    NewAnswer, SkipRequest, answer_item, open_item, reveal_verdict, skip_item, view_labelling,
};
pub use participant_tests::{RaterKillAttempt, try_test};
pub use personal_data::{LabellingAccuracy, forget_account, label_tallies, personal_data};
pub use plan::{CampaignChange, NewCampaign};
use preparation::{CampaignPrepTask, resume_preparations};
pub use project_changes::delete_project;
use project_changes::{follow_projects, take_in_later_kills};
pub use reports::{
    CampaignReportTable, LabelReport, LabelReportData, TableFormat, build_report,
    games_report_data, table_file,
};
pub use request_access::{CampaignItemAccess, CampaignRequestContext};
pub use study::StudyCondition;

/// Past this many campaigns in memory, the idle ones are dropped.
const MAX_IN_MEMORY: usize = 64;

/// The campaigns that are in memory, and the work that runs for them.
pub struct CampaignService {
    site: Arc<SiteServices>,
    subjects: Arc<SubjectService>,
    projects: Arc<ProjectService>,
    /// A project's test takes minutes, so it must not count against the limits of games.
    limits: RunRateLimiter,
    live: Mutex<HashMap<String, Arc<Lock<Option<Campaign>>>>>,
    preparing: Mutex<HashMap<String, CampaignPrepTask>>,
    /// The tests of projects that wait or run, by campaign and participant.
    testing: Mutex<HashSet<(String, usize)>>,
    pending_consents: PendingConsents,
}

type LockedCampaign = OwnedMappedMutexGuard<Option<Campaign>, Campaign>;

impl CampaignService {
    /// Starts again the preparations that a stop cut off.
    pub async fn start(
        subjects: Arc<SubjectService>,
        projects: Arc<ProjectService>,
        tests_per_minute: NonZeroU32,
    ) -> Result<Arc<Self>> {
        let campaigns = Arc::new(Self {
            pending_consents: PendingConsents::load(&subjects.site.store).await?,
            site: Arc::clone(&subjects.site),
            subjects,
            projects,
            limits: RunRateLimiter::new(tests_per_minute),
            live: Mutex::default(),
            preparing: Mutex::default(),
            testing: Mutex::default(),
        });
        resume_preparations(&campaigns).await?;
        tokio::spawn(settle_outdated_campaigns(Arc::clone(&campaigns)));
        tokio::spawn(follow_projects(Arc::clone(&campaigns)));
        Ok(campaigns)
    }

    async fn lock(&self, id: &str) -> Result<LockedCampaign> {
        let known = self.live.lock().unwrap().get(id).cloned();
        let slot = match known {
            Some(slot) => slot,
            None => {
                self.site.store.campaign(id).await?.ok_or(CampaignError::NoSuchCampaign)?;
                let mut live = self.live.lock().unwrap();
                if live.len() >= MAX_IN_MEMORY {
                    live.retain(|_, slot| Arc::strong_count(slot) > 1);
                }
                Arc::clone(live.entry(id.to_owned()).or_default())
            }
        };
        let mut slot = slot.lock_owned().await;
        if slot.as_ref().is_none_or(|campaign| campaign.is_stale) {
            *slot = Campaign::load(&self.site.store, id).await?;
        }
        let mut campaign = OwnedMutexGuard::try_map(slot, Option::as_mut)
            .or(Err(CampaignError::NoSuchCampaign))?;
        take_in_later_kills(&self.projects, &mut campaign).await?;
        Ok(campaign)
    }

    /// Refuses anyone but its owner and the admin.
    pub async fn lock_to_manage(&self, id: &str, asker: &Account) -> Result<LockedCampaign> {
        let campaign = self.lock(id).await?;
        let is_manager = campaign.is_managed_by(asker);
        if is_manager { Ok(campaign) } else { Err(CampaignError::NotCampaignOwner)? }
    }
}
