//! What people see of campaigns: their own in a list, one with their place in it, and its leaders.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::Campaign;
use super::creation::may_create;
use super::error::CampaignError;
use super::files_and_mutants::{CampaignMutant, MutantLabellingRole};
use super::joining::is_full;
use super::label_estimates::{is_retired, participant_points, refit_labels_if_due};
use super::labelling_views::{ParticipantProgress, has_completed, participant_progress};
use super::participant::ParticipantStep;
use super::participant_actions::advance_participant;
use super::plan::{CampaignPlan, CampaignSettings, CampaignStatus};
use super::preparation::CampaignPreparation;
use super::study::{CampaignText, StudyDesign};
use super::{CampaignRequestContext, CampaignService};
use crate::consensus::CampaignPoints;
use crate::rules::{LabelSource, Language, PlayerId};
use crate::site::{CommonError, ErrorBody, Result};
use crate::store::{Account, Store};

const LEADERS: usize = 100;

/// The caller's campaigns.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignList {
    pub may_create: bool,
    /// Those that the caller owns or has joined, the newest first.
    pub campaigns: Vec<CampaignListEntry>,
}

/// A campaign in the caller's list.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignListEntry {
    pub id: String,
    pub name: CampaignText,
    pub created_at: i64,
    pub status: CampaignStatus,
    pub is_study: bool,
    /// Whether the caller is its owner or the admin.
    pub is_manager: bool,
}

/// A campaign as the caller sees it.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignView {
    #[serde(flatten)]
    pub entry: CampaignListEntry,
    /// The owner's name.
    pub owner: String,
    /// That of its first file. None while it is being prepared.
    pub language: Option<Language>,
    pub preparation: Option<CampaignPreparation>,
    /// For a manager, why the preparation failed.
    pub failure: Option<ErrorBody>,
    pub study: Option<StudyDesign>,
    pub quota: Option<u32>,
    /// Whether it is a study that has no place left.
    pub is_full: bool,
    /// None for someone who has not joined.
    pub me: Option<ParticipantProgress>,
    /// Only for a manager.
    pub overview: Option<CampaignOverview>,
}

/// A campaign's settings and counts, for its owner.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignOverview {
    pub settings: CampaignSettings,
    #[ts(type = r#""subjects" | "pasted" | "project" | "games" | "example""#)]
    pub source: &'static str,
    pub mutants: usize,
    pub survivors: usize,
    /// Of the survivors.
    pub settled_by_referee: usize,
    pub asked: usize,
    pub anchors: usize,
    /// Of those asked.
    pub retired: usize,
    pub participants: usize,
    pub finished: usize,
    /// How many participants a study takes.
    pub places: Option<usize>,
    /// Without revisions.
    pub answers: usize,
    pub claims: usize,
}

/// The first hundred, and the caller.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignLeaderboard {
    pub rows: Vec<CampaignLeaderboardRow>,
}

/// One participant's line in the leaderboard.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignLeaderboardRow {
    /// Equal points share a rank.
    pub rank: usize,
    pub name: String,
    pub answered: usize,
    pub points: CampaignPoints,
    pub is_me: bool,
}

pub async fn list_campaigns(store: &Store, asker: &Account) -> Result<CampaignList> {
    let mut campaigns = Vec::new();
    for stored in store.campaigns_of(&asker.id).await? {
        let plan = serde_json::from_str(&stored.plan)?;
        let is_manager = asker.admin || asker.id == stored.owner;
        campaigns.push(entry(stored.id, stored.created_at, &plan, is_manager));
    }
    Ok(CampaignList { may_create: may_create(asker), campaigns })
}

pub async fn view_campaign(
    campaigns: &CampaignService,
    id: &str,
    asker: Option<&Account>,
) -> Result<CampaignView> {
    build_view(campaigns, &mut *campaigns.lock(id).await?, asker).await
}

pub async fn campaign_leaderboard(context: &CampaignRequestContext) -> Result<CampaignLeaderboard> {
    let mut campaign = context.campaigns.lock(&context.id).await?;
    let me = campaign.participant_index(&context.asker);
    if me.is_none() && !campaign.is_managed_by(&context.asker) {
        Err(CampaignError::NotJoined)?;
    }
    // Points would tell the people in a study how their answers fare.
    campaign.plan.study.is_none().then_some(()).ok_or(CommonError::NotFound)?;
    refit_labels_if_due(&mut campaign);
    let names = campaign.distinct_names();
    let people = campaign.participants.iter().enumerate();
    let ranked = people.filter(|(_, it)| it.answered > 0 && !it.released);
    let mut rows = Vec::from_iter(ranked.map(|(who, person)| CampaignLeaderboardRow {
        rank: 1,
        name: names[who].clone(),
        answered: person.answered,
        points: participant_points(&campaign, who),
        is_me: me == Some(who),
    }));
    rows.sort_by_key(|row| Reverse(row.points.total));
    for place in 1..rows.len() {
        let is_level = rows[place].points.total == rows[place - 1].points.total;
        rows[place].rank = if is_level { rows[place - 1].rank } else { place + 1 };
    }
    let shown = rows.into_iter().enumerate().filter(|(place, row)| *place < LEADERS || row.is_me);
    Ok(CampaignLeaderboard { rows: shown.map(|(_, row)| row).collect() })
}

pub(super) async fn build_view(
    campaigns: &CampaignService,
    campaign: &mut Campaign,
    asker: Option<&Account>,
) -> Result<CampaignView> {
    let who = asker.and_then(|it| campaign.participant_index(it));
    let may_get_work = |who: &usize| match campaign.step(*who) {
        ParticipantStep::Done => campaign.participants[*who].found_no_work,
        step => step == ParticipantStep::Bench,
    };
    if let Some(who) = who.filter(may_get_work) {
        // Others may have settled all that was left, or a mutant may be open again.
        advance_participant(campaign, who).await?;
    }
    refit_labels_if_due(campaign);
    let owner = campaigns.site.store.account(&PlayerId(campaign.owner.clone())).await?;
    let is_manager = asker.is_some_and(|it| campaign.is_managed_by(it));
    let progress = campaigns.preparing.lock().unwrap().get(&campaign.id).map(|it| it.progress);
    let plan = &campaign.plan;
    Ok(CampaignView {
        language: campaign.files.first().map(|file| file.language()),
        entry: entry(campaign.id.clone(), campaign.created_at, plan, is_manager),
        owner: owner.map(|it| it.name).unwrap_or_default(),
        preparation: (plan.status == CampaignStatus::Preparing)
            .then(|| progress.unwrap_or_default()),
        failure: plan.failure.clone().filter(|_| is_manager),
        study: plan.study.clone(),
        quota: plan.settings.quota,
        is_full: is_full(campaign),
        me: who.map(|who| participant_progress(campaign, who)),
        overview: is_manager.then(|| campaign_overview(campaign)),
    })
}

fn campaign_overview(campaign: &Campaign) -> CampaignOverview {
    let count =
        |is: &dyn Fn(&CampaignMutant) -> bool| campaign.mutants.iter().filter(|it| is(it)).count();
    let by_referee = |it| matches!(it, LabelSource::Proof | LabelSource::RefereeTest);
    let asked = (0..campaign.mutants.len())
        .filter(|&it| campaign.mutants[it].role == MutantLabellingRole::Asked);
    let participants = 0..campaign.participants.len();
    CampaignOverview {
        settings: campaign.plan.settings.clone(),
        source: (&campaign.plan.source).into(),
        mutants: campaign.mutants.len(),
        survivors: count(&|it| it.survived),
        settled_by_referee: count(&|it| {
            it.survived && it.ground.as_ref().is_some_and(|it| by_referee(it.grounds))
        }),
        asked: asked.clone().count(),
        anchors: count(&|it| it.role == MutantLabellingRole::Anchor),
        retired: asked.filter(|&it| is_retired(campaign, it)).count(),
        participants: campaign.participants.len(),
        finished: participants.filter(|&who| has_completed(campaign, who)).count(),
        places: campaign.plan.study.as_ref().map(|it| it.raters as usize * campaign.packets.len()),
        answers: campaign.answered.len(),
        claims: campaign.mutants.iter().map(|it| it.claims.len()).sum(),
    }
}

fn entry(id: String, created_at: i64, plan: &CampaignPlan, is_manager: bool) -> CampaignListEntry {
    let (name, status, is_study) = (plan.name.clone(), plan.status, plan.study.is_some());
    CampaignListEntry { id, name, created_at, status, is_study, is_manager }
}
