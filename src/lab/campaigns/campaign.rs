//! A campaign's state, and the events that make it.

use std::collections::HashMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::belief::Belief;
use super::material::{Argument, File, Material, Mutant, Packet};
use super::participant::{
    Block, CampaignStep, Entrant, GivenAnswer, KillingTest, KillingTestState, Participant,
    PendingTest,
};
use super::plan::Plan;
use super::study::{Condition, Replies};
use crate::store::{self, Account, Ground, Store};

/// Files, mutants and participants are known by their places here. People see those plus one.
#[derive(Clone)]
pub struct Campaign {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub plan: Plan,
    pub files: Vec<File>,
    pub mutants: Vec<Mutant>,
    pub participants: Vec<Participant>,
    pub(super) packets: Vec<Packet>,
    pub(super) project_code: Option<String>,
    /// When the project's results were written whose kills it last took in.
    pub(super) project_results_at: Option<SystemTime>,
    /// Each participant with each mutant, in the order of their first answers.
    pub(super) answered: Vec<(usize, usize)>,
    /// By mutant, who has answered.
    pub(super) raters: Vec<Vec<usize>>,
    /// By mutant, whose test was the first to kill it.
    pub(super) killers: HashMap<usize, usize>,
    pub(super) belief: Belief,
    /// How many events it has had.
    pub(super) events: usize,
    /// It must be loaded again before it is used.
    pub(super) is_stale: bool,
    places: HashMap<String, usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Joined(Entrant),
    Acted { who: usize, at: i64, act: Act },
    Ruled { mutant: usize, at: i64, argument: Option<Argument> },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Act {
    Consented,
    Identified { name: String, worker: Option<String> },
    Seated { group: usize, packet: usize, blocks: Vec<Block> },
    RepliedBefore(Replies),
    Opened { mutant: usize },
    Answered { mutant: usize, answer: GivenAnswer },
    Skipped { mutant: usize, active_ms: u64 },
    SentTest(PendingTest),
    Tested { mutant: usize, test: Box<KillingTest>, ground: Option<Box<Ground>> },
    Revealed { mutant: usize },
    Finished,
    Resumed,
    RepliedAfter(Replies),
    Released,
}

impl Act {
    pub fn by(self, who: usize) -> Event {
        Event::Acted { who, at: crate::accounts::now().0, act: self }
    }
}

impl Campaign {
    pub async fn load(store: &Store, id: &str) -> Result<Option<Self>, store::Error> {
        let Some(stored) = store.campaign(id).await? else { return Ok(None) };
        // Events first: there are none without material, whatever a server beside us is doing.
        let events = store.campaign_events(id).await?;
        let material = store.campaign_material(id).await?;
        let Material { files, mutants, packets, project_code, .. } =
            material.map_or(Ok(Material::default()), |it| serde_json::from_str(&it))?;
        let mut campaign = Self {
            id: stored.id,
            owner: stored.owner,
            created_at: stored.created_at,
            plan: serde_json::from_str(&stored.plan)?,
            raters: vec![Vec::new(); mutants.len()],
            files,
            mutants,
            packets,
            project_code,
            project_results_at: None,
            participants: Vec::new(),
            answered: Vec::new(),
            killers: HashMap::new(),
            belief: Belief::default(),
            events: 0,
            is_stale: false,
            places: HashMap::new(),
        };
        for event in events {
            campaign.apply(serde_json::from_str(&event)?);
        }
        campaign.pool(store).await?;
        campaign.belief.doubt_prior();
        campaign.refit();
        Ok(Some(campaign))
    }

    pub(super) async fn pool(&mut self, store: &Store) -> Result<(), store::Error> {
        if pool(store, &mut self.mutants).await? {
            self.belief.doubt_prior();
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, event: Event) {
        self.events += 1;
        match event {
            Event::Joined(entrant) => {
                self.places.insert(entrant.account.clone(), self.participants.len());
                self.participants.push(Participant::new(entrant));
            }
            Event::Acted { who, at, act } => self.apply_act(who, at, act),
            Event::Ruled { mutant, argument, .. } => {
                self.mutants[mutant].ruling = argument;
                self.belief.doubt_prior();
            }
        }
    }

    fn apply_act(&mut self, who: usize, at: i64, act: Act) {
        let person = &mut self.participants[who];
        match act {
            Act::Consented => person.consented_at = Some(at),
            Act::Identified { name, worker } => (person.name, person.worker) = (name, worker),
            Act::Seated { group, packet, blocks } => {
                (person.group, person.packet, person.blocks) = (Some(group), Some(packet), blocks);
            }
            Act::RepliedBefore(replies) => person.before = Some(replies),
            Act::Opened { mutant } => person.work.entry(mutant).or_default().opened_at = at,
            Act::Answered { mutant, answer } => {
                let work = person.work.entry(mutant).or_default();
                if work.answers.is_empty() {
                    person.answered += 1;
                    work.position = Some(person.answered);
                    self.answered.push((who, mutant));
                    self.raters[mutant].push(who);
                }
                (work.skipped, work.active_ms) = (false, work.active_ms.max(answer.active_ms));
                work.answers.push(answer);
                person.dealt.retain(|&it| it != mutant);
                self.belief.doubt();
            }
            Act::Skipped { mutant, active_ms } => {
                let work = person.work.entry(mutant).or_default();
                (work.skipped, work.skipped_in, work.active_ms) = (true, self.events, active_ms);
                person.dealt.retain(|&it| it != mutant);
            }
            Act::SentTest(pending) => {
                let running = KillingTest::new(pending.source.clone(), KillingTestState::Running);
                person.work.entry(pending.mutant).or_default().test = Some(running);
                person.pending_test = Some(pending);
            }
            Act::Tested { mutant, test, ground } => {
                person.pending_test = None;
                let work = person.work.entry(mutant).or_default();
                if ground.is_some() && !work.killed {
                    work.killing_test = Some(test.source.clone());
                }
                work.killed |= test.state == KillingTestState::Killed;
                work.test = Some(*test);
                let Some(ground) = ground else { return };
                self.mutants[mutant].learn(*ground);
                // The verdict shows a killing test, so one that comes after it earns nothing.
                if work.revealed_after.is_none()
                    && self.mutants[mutant].is_equivalent() == Some(false)
                {
                    self.killers.entry(mutant).or_insert(who);
                }
                self.belief.doubt_prior();
            }
            Act::Revealed { mutant } => {
                let work = person.work.entry(mutant).or_default();
                work.revealed_after.get_or_insert(work.answers.len());
            }
            Act::Finished => {
                person.finished = true;
                person.found_no_work = person.answered == 0;
            }
            Act::Resumed => {
                person.finished = false;
                person.found_no_work = false;
            }
            Act::RepliedAfter(replies) => person.after = Some(replies),
            Act::Released => person.released = true,
        }
    }

    pub(super) fn is_managed_by(&self, account: &Account) -> bool {
        account.admin || account.id == self.owner
    }

    pub(super) fn place_of(&self, account: &Account) -> Option<usize> {
        self.places.get(&account.id).copied()
    }

    /// By participant, with namesakes numbered in the order of joining.
    pub fn distinct_names(&self) -> Vec<String> {
        crate::text::distinct_names(self.participants.iter().map(|person| &*person.name))
    }

    pub fn mutated(&self, mutant: usize) -> String {
        let Mutant { file, splice, .. } = &self.mutants[mutant];
        splice.apply(&self.files[*file].text)
    }

    pub fn step(&self, who: usize) -> CampaignStep {
        let (person, study) = (&self.participants[who], self.plan.study.as_ref());
        match study {
            _ if person.released => CampaignStep::Released,
            Some(it) if it.consent.is_some() && person.consented_at.is_none() => {
                CampaignStep::Consent
            }
            Some(it) if !it.before.is_empty() && person.before.is_none() => CampaignStep::Before,
            _ if !person.finished => CampaignStep::Bench,
            Some(it) if !it.after.is_empty() && person.after.is_none() => CampaignStep::After,
            _ => CampaignStep::Done,
        }
    }

    /// In a study, which of this person's blocks holds the mutant.
    pub fn block(&self, who: usize, mutant: usize) -> Option<usize> {
        self.participants[who].blocks.iter().position(|block| block.mutants.contains(&mutant))
    }

    pub fn condition(&self, who: usize, mutant: usize) -> Condition {
        let block = self.block(who, mutant).map(|it| &self.participants[who].blocks[it]);
        block.map_or(Condition::SideBySide, |block| block.condition)
    }
}

/// Takes in what any game or campaign has found. Gives whether any of it was new.
pub(super) async fn pool(store: &Store, mutants: &mut [Mutant]) -> Result<bool, store::Error> {
    let wanted = mutants.iter().enumerate().filter(|(_, it)| it.survived || it.is_shown());
    let places: HashMap<_, _> = wanted.map(|(place, it)| (it.fingerprint.clone(), place)).collect();
    let mut is_new = false;
    for (fingerprint, found) in store.pooled_grounds(&Vec::from_iter(places.keys())).await? {
        is_new |= mutants[places[&fingerprint]].learn(found);
    }
    Ok(is_new)
}
