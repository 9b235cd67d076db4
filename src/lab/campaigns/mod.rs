//! Campaigns in which people judge whether surviving mutants are equivalent, and studies of them.
//!
//! A campaign's address is its invitation. Its state is its material and a log of events. The ones
//! in use are kept in memory, each behind a lock that is held from reading to writing.

mod belief;
mod bench;
mod campaign;
mod casting;
mod creation;
mod gathering;
mod items;
mod joining;
mod killing;
mod later_runs;
mod managing;
mod material;
mod outdated_proofs;
mod pages;
mod participant;
mod personal;
mod plan;
mod project_tests;
mod projects;
mod secrets;
mod study;
mod undecided;

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use tokio::runtime::Handle;
use tokio::sync::{Mutex as Lock, OwnedMappedMutexGuard, OwnedMutexGuard};

pub use belief::ItemVerdict;
pub use bench::{NewAnswer, Skip};
pub use campaign::Campaign;
pub use items::{BenchReceipt, BenchView, ItemView};
pub use joining::{Joining, StepRequest};
pub use killing::NewKillingTest;
pub use managing::{MutantCase, MutantDossier, NewRuling, ParticipantEntry, excerpt};
pub use pages::{CampaignLeaderboard, CampaignList, CampaignView};
pub use participant::{CampaignStep, Work};
pub use personal::LabelTally;
pub use plan::{CampaignChange, NewCampaign};
pub(super) use projects::campaigns_over;
pub use study::{Condition, Reply, Wording};

use super::projects::Projects;
use super::reports::Facts;
use crate::jobs::Jobs;
use crate::play::{Denial, Error, Limits, Play};
use crate::store::{Account, CampaignCommit, Store, Versions};
use campaign::{Act, Event};
use undecided::Undecided;

/// Past this many campaigns in memory, the idle ones are dropped.
const KEPT: usize = 64;

pub struct Campaigns {
    store: Store,
    jobs: Jobs,
    play: Arc<Play>,
    projects: Arc<Projects>,
    versions: Versions,
    /// Preparations and projects' tests outlive their requests, so they run here.
    runtime: Handle,
    /// Its own, since a project's test takes minutes and must not hold up its author's games.
    limits: Limits,
    live: Mutex<HashMap<String, Arc<Lock<Option<Campaign>>>>>,
    preparing: Mutex<HashMap<String, creation::Preparing>>,
    /// The tests of projects that wait or run, by campaign and participant.
    testing: Mutex<HashSet<(String, usize)>>,
    undecided: Undecided,
}

pub struct Config {
    pub versions: Versions,
    pub tests_per_minute: NonZeroU32,
}

type Held = OwnedMappedMutexGuard<Option<Campaign>, Campaign>;

impl Campaigns {
    /// Starts again the preparations that a stop cut off.
    pub async fn start(
        (store, jobs): (Store, Jobs),
        (play, projects): (Arc<Play>, Arc<Projects>),
        config: Config,
    ) -> Result<Arc<Self>, Error> {
        let campaigns = Arc::new(Self {
            undecided: Undecided::load(&store).await?,
            store,
            jobs,
            play,
            projects,
            versions: config.versions,
            runtime: Handle::current(),
            limits: Limits::new(config.tests_per_minute),
            live: Mutex::default(),
            preparing: Mutex::default(),
            testing: Mutex::default(),
        });
        campaigns.resume_preparations().await?;
        tokio::spawn(Arc::clone(&campaigns).settle_outdated_campaigns());
        tokio::spawn(Arc::clone(&campaigns).follow_projects());
        Ok(campaigns)
    }

    /// For its owner or the admin, with all that is known by now.
    pub async fn facts(&self, id: &str, asker: &Account, names: bool) -> Result<Facts, Error> {
        Ok(Facts::of_campaign(&*self.hold_to_study(id, asker).await?, names))
    }

    /// With no games, takes the asker's own.
    pub async fn facts_of_games(
        &self,
        mut games: Vec<String>,
        asker: &Account,
        names: bool,
    ) -> Result<Facts, Error> {
        self.admit_games(asker, &mut games).await?;
        Facts::of_games(&self.store, &games, asker, names).await
    }

    async fn hold(&self, id: &str) -> Result<Held, Error> {
        let known = self.live.lock().unwrap().get(id).cloned();
        let slot = match known {
            Some(slot) => slot,
            None => {
                self.store.campaign(id).await?.ok_or(Denial::NoSuchCampaign)?;
                let mut live = self.live.lock().unwrap();
                if live.len() >= KEPT {
                    live.retain(|_, slot| Arc::strong_count(slot) > 1);
                }
                Arc::clone(live.entry(id.to_owned()).or_default())
            }
        };
        let mut slot = slot.lock_owned().await;
        if slot.as_ref().is_none_or(|campaign| campaign.is_stale) {
            *slot = Campaign::load(&self.store, id).await?;
        }
        let mut campaign =
            OwnedMutexGuard::try_map(slot, Option::as_mut).or(Err(Denial::NoSuchCampaign))?;
        self.take_in_later_kills(&mut campaign).await?;
        Ok(campaign)
    }

    async fn hold_to_manage(&self, id: &str, asker: &Account) -> Result<Held, Error> {
        let campaign = self.hold(id).await?;
        if campaign.is_managed_by(asker) { Ok(campaign) } else { Err(Denial::NotCampaignOwner)? }
    }

    /// Takes in what games and other campaigns have found since it was loaded.
    async fn hold_to_study(&self, id: &str, asker: &Account) -> Result<Held, Error> {
        let mut campaign = self.hold_to_manage(id, asker).await?;
        self.require_out_of_play(&campaign, asker, 0..campaign.mutants.len())?;
        campaign.pool(&self.store).await?;
        campaign.refit();
        Ok(campaign)
    }

    /// With the asker's place among the participants.
    async fn hold_as_participant(&self, id: &str, asker: &Account) -> Result<(Held, usize), Error> {
        let campaign = self.hold(id).await?;
        let who = campaign.place_of(asker).ok_or(Denial::NotJoined)?;
        Ok((campaign, who))
    }

    /// Stores the events, and only then applies them.
    async fn commit(&self, campaign: &mut Campaign, events: Vec<Event>) -> Result<(), Error> {
        let is_answer =
            |event: &Event| matches!(event, Event::Acted { act: Act::Answered { .. }, .. });
        if !campaign.plan.requires_skill && events.iter().any(is_answer) {
            campaign.plan.requires_skill = true;
            self.save_plan(campaign).await?;
        }
        let bodies = events.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        let (mut member, mut ground) = (None, None);
        for event in &events {
            match event {
                Event::Joined(entrant) => member = Some(entrant.account.as_str()),
                Event::Acted { act: Act::Tested { mutant, ground: Some(found), .. }, .. } => {
                    ground = Some((&campaign.mutants[*mutant].fingerprint, &**found));
                }
                _ => {}
            }
        }
        // A request that fails or is dropped here leaves it unknown what the database holds.
        campaign.is_stale = true;
        let (id, seq) = (&campaign.id, campaign.events);
        let commit = CampaignCommit { campaign: id, seq, events: &bodies, member, ground };
        self.store.commit_to_campaign(&commit).await?;
        campaign.is_stale = false;
        events.into_iter().for_each(|event| campaign.apply(event));
        campaign.refit_in_time();
        Ok(())
    }

    async fn save_plan(&self, campaign: &mut Campaign) -> Result<(), Error> {
        campaign.is_stale = true;
        self.store.replan_campaign(&campaign.id, &serde_json::to_string(&campaign.plan)?).await?;
        campaign.is_stale = false;
        Ok(())
    }
}
