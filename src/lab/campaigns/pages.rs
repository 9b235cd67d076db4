//! What people see of campaigns: their own in a list, one with their place in it, and its leaders.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::creation::{Preparation, may_create};
use super::items::Participation;
use super::material::{Mutant, Role};
use super::participant::CampaignStep;
use super::plan::{CampaignSettings, CampaignSource, CampaignStatus, Plan};
use super::study::{Study, Wording};
use super::{Campaign, Campaigns};
use crate::consensus::Points;
use crate::play::{Denial, Error, Problem, ProblemShape};
use crate::rules::{LabelGrounds, PlayerId};
use crate::store::Account;

const LEADERS: usize = 100;

#[derive(Serialize, TS, ToSchema)]
pub struct CampaignList {
    pub may_create: bool,
    /// Those that the caller owns or has joined, the newest first.
    pub campaigns: Vec<CampaignEntry>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct CampaignEntry {
    pub id: String,
    pub name: Wording,
    pub created_at: i64,
    pub status: CampaignStatus,
    pub is_study: bool,
    /// Whether the caller is its owner or the admin.
    pub is_manager: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub struct CampaignView {
    #[serde(flatten)]
    pub entry: CampaignEntry,
    /// The owner's name.
    pub owner: String,
    pub preparation: Option<Preparation>,
    /// For a manager, why the preparation failed.
    #[ts(as = "Option<ProblemShape>")]
    pub failure: Option<Problem>,
    pub study: Option<Study>,
    pub quota: Option<u32>,
    /// Whether it is a study that has no place left.
    pub is_full: bool,
    /// None for someone who has not joined.
    pub me: Option<Participation>,
    /// Only for a manager.
    pub overview: Option<CampaignOverview>,
}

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
    pub rows: Vec<CampaignLeader>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct CampaignLeader {
    /// Equal points share a rank.
    pub rank: usize,
    pub name: String,
    pub answered: usize,
    pub points: Points,
    pub is_me: bool,
}

impl Campaigns {
    pub async fn list(&self, asker: &Account) -> Result<CampaignList, Error> {
        let mut campaigns = Vec::new();
        for stored in self.store.campaigns_of(&asker.id).await? {
            let (plan, is_manager) = (&stored.plan, asker.admin || asker.id == stored.owner);
            campaigns.push(entry(
                stored.id,
                stored.created_at,
                &serde_json::from_str(plan)?,
                is_manager,
            ));
        }
        Ok(CampaignList { may_create: may_create(asker), campaigns })
    }

    pub async fn view(&self, id: &str, asker: Option<&Account>) -> Result<CampaignView, Error> {
        self.view_of(&mut *self.hold(id).await?, asker).await
    }

    pub async fn leaderboard(
        &self,
        id: &str,
        asker: &Account,
    ) -> Result<CampaignLeaderboard, Error> {
        let mut campaign = self.hold(id).await?;
        let me = campaign.place_of(asker);
        if me.is_none() && !campaign.is_managed_by(asker) {
            Err(Denial::NotJoined)?;
        }
        // Points would tell the people in a study how their answers fare.
        campaign.plan.study.is_none().then_some(()).ok_or(Denial::NotFound)?;
        campaign.refit_in_time();
        let names = campaign.distinct_names();
        let people = campaign.participants.iter().enumerate();
        let ranked = people.filter(|(_, it)| it.answered > 0 && !it.released);
        let mut rows = Vec::from_iter(ranked.map(|(who, person)| CampaignLeader {
            rank: 1,
            name: names[who].clone(),
            answered: person.answered,
            points: campaign.points(who),
            is_me: me == Some(who),
        }));
        rows.sort_by_key(|row| Reverse(row.points.total));
        for place in 1..rows.len() {
            let is_level = rows[place].points.total == rows[place - 1].points.total;
            rows[place].rank = if is_level { rows[place - 1].rank } else { place + 1 };
        }
        let shown =
            rows.into_iter().enumerate().filter(|(place, row)| *place < LEADERS || row.is_me);
        Ok(CampaignLeaderboard { rows: shown.map(|(_, row)| row).collect() })
    }

    pub(super) async fn view_of(
        &self,
        campaign: &mut Campaign,
        asker: Option<&Account>,
    ) -> Result<CampaignView, Error> {
        let who = asker.and_then(|it| campaign.place_of(it));
        let may_get_work = |who: &usize| match campaign.step(*who) {
            CampaignStep::Done => campaign.participants[*who].found_no_work,
            step => step == CampaignStep::Bench,
        };
        if let Some(who) = who.filter(may_get_work) {
            // Others may have settled all that was left, or a mutant may be open again.
            self.advance(campaign, who).await?;
        }
        campaign.refit_in_time();
        let owner = self.store.account(&PlayerId(campaign.owner.clone())).await?;
        let is_manager = asker.is_some_and(|it| campaign.is_managed_by(it));
        let progress = self.preparing.lock().unwrap().get(&campaign.id).map(|it| it.progress);
        let plan = &campaign.plan;
        Ok(CampaignView {
            entry: entry(campaign.id.clone(), campaign.created_at, plan, is_manager),
            owner: owner.map(|it| it.name).unwrap_or_default(),
            preparation: (plan.status == CampaignStatus::Preparing)
                .then(|| progress.unwrap_or_default()),
            failure: plan.failure.clone().filter(|_| is_manager),
            study: plan.study.clone(),
            quota: plan.settings.quota,
            is_full: campaign.is_full(),
            me: who.map(|who| campaign.participation(who)),
            overview: is_manager.then(|| campaign.overview()),
        })
    }
}

impl Campaign {
    fn overview(&self) -> CampaignOverview {
        let count = |is: &dyn Fn(&Mutant) -> bool| self.mutants.iter().filter(|it| is(it)).count();
        let by_referee = |it| matches!(it, LabelGrounds::Proof | LabelGrounds::RefereeTest);
        let asked = (0..self.mutants.len()).filter(|&it| self.mutants[it].role == Role::Asked);
        CampaignOverview {
            settings: self.plan.settings.clone(),
            source: match self.plan.source {
                CampaignSource::Subjects { .. } => "subjects",
                CampaignSource::Pasted { .. } => "pasted",
                CampaignSource::Project { .. } => "project",
                CampaignSource::Games { .. } => "games",
                CampaignSource::Example => "example",
            },
            mutants: self.mutants.len(),
            survivors: count(&|it| it.survived),
            settled_by_referee: count(&|it| {
                it.survived && it.ground.as_ref().is_some_and(|it| by_referee(it.grounds))
            }),
            asked: asked.clone().count(),
            anchors: count(&|it| it.role == Role::Anchor),
            retired: asked.filter(|&it| self.is_retired(it)).count(),
            participants: self.participants.len(),
            finished: (0..self.participants.len()).filter(|&who| self.has_completed(who)).count(),
            places: self.plan.study.as_ref().map(|it| it.raters as usize * self.packets.len()),
            answers: self.answered.len(),
            claims: self.mutants.iter().map(|it| it.claims.len()).sum(),
        }
    }
}

fn entry(id: String, created_at: i64, plan: &Plan, is_manager: bool) -> CampaignEntry {
    let (name, status, is_study) = (plan.name.clone(), plan.status, plan.study.is_some());
    CampaignEntry { id, name, created_at, status, is_study, is_manager }
}
