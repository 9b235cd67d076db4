//! A campaign's state, and the events that make it.

use std::collections::HashMap;
use std::time::SystemTime;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::files_and_mutants::{
    CampaignMaterial, CampaignMutant, CampaignSourceFile, EquivalenceArgument, MutantPacket,
};
use super::label_estimates::{LabelEstimates, refit_labels, refit_labels_if_due};
use super::participant::{
    AssignedStudyBlock, CampaignParticipant, GivenAnswer, JoinedParticipant, ParticipantStep,
    ParticipantTestState, PendingLabellingTest, RaterTest,
};
use super::plan::CampaignPlan;
use super::study::{QuestionnaireReplies, StudyCondition};
use crate::site::{Result, now};
use crate::store::{Account, CampaignWrite, PooledEvidence, Store, StoreError};

/// Files, mutants and participants are known by their places here. People see those plus one.
pub struct Campaign {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub plan: CampaignPlan,
    pub files: Vec<CampaignSourceFile>,
    pub mutants: Vec<CampaignMutant>,
    pub participants: Vec<CampaignParticipant>,
    pub(super) packets: Vec<MutantPacket>,
    pub(super) project_code: Option<String>,
    /// When the project's results were written whose kills it last took in.
    pub(super) project_results_at: Option<SystemTime>,
    /// Each participant with each mutant, in the order of their first answers.
    pub(super) answered: Vec<(usize, usize)>,
    /// By mutant, who has answered.
    pub(super) raters: Vec<Vec<usize>>,
    /// By mutant, whose test was the first to kill it.
    pub(super) killers: HashMap<usize, usize>,
    pub(super) estimates: LabelEstimates,
    /// How many events it has had.
    pub(super) events: usize,
    /// It must be loaded again before it is used.
    pub(super) is_stale: bool,
    /// By account, the index in `participants`.
    places: HashMap<String, usize>,
    store: Store,
}

/// An entry of a campaign's log.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum CampaignEvent {
    Joined(JoinedParticipant),
    Acted { who: usize, at: i64, act: ParticipantEvent },
    Ruled { mutant: usize, at: i64, argument: Option<EquivalenceArgument> },
}

/// What a participant has done.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ParticipantEvent {
    Consented,
    Identified { name: String, worker: Option<String> },
    Seated { group: usize, packet: usize, blocks: Vec<AssignedStudyBlock> },
    RepliedBefore(QuestionnaireReplies),
    Opened { mutant: usize },
    Answered { mutant: usize, answer: GivenAnswer },
    Skipped { mutant: usize, active_ms: u64 },
    SentTest(PendingLabellingTest),
    Tested { mutant: usize, test: Box<RaterTest>, ground: Option<Box<PooledEvidence>> },
    Revealed { mutant: usize },
    Finished,
    Resumed,
    RepliedAfter(QuestionnaireReplies),
    Released,
}

impl ParticipantEvent {
    pub fn by(self, who: usize) -> CampaignEvent {
        CampaignEvent::Acted { who, at: now().0, act: self }
    }
}

impl Campaign {
    pub async fn load(store: &Store, id: &str) -> Result<Option<Self>, StoreError> {
        let Some(stored) = store.campaign(id).await? else { return Ok(None) };
        // Events first: there are none without material, whatever a server beside us is doing.
        let events = store.campaign_events(id).await?;
        let material = CampaignMaterial::load(store, id).await?.unwrap_or_default();
        let CampaignMaterial { files, mutants, packets, project_code, .. } = material;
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
            estimates: LabelEstimates::default(),
            events: 0,
            is_stale: false,
            places: HashMap::new(),
            store: store.clone(),
        };
        for event in events {
            campaign.apply(serde_json::from_str(&event)?);
        }
        campaign.load_pooled_evidence().await?;
        campaign.estimates.note_settled_mutant();
        refit_labels(&mut campaign);
        Ok(Some(campaign))
    }

    /// Stores the events, and only then applies them.
    pub(super) async fn commit(&mut self, events: Vec<CampaignEvent>) -> Result<()> {
        let is_answer = |event: &CampaignEvent| {
            matches!(event, CampaignEvent::Acted { act: ParticipantEvent::Answered { .. }, .. })
        };
        if !self.plan.requires_skill && events.iter().any(is_answer) {
            self.plan.requires_skill = true;
            self.save_plan().await?;
        }
        let bodies: Vec<_> = events.iter().map(serde_json::to_string).try_collect()?;
        let mut member = None;
        let mut evidence = None;
        for event in &events {
            match event {
                CampaignEvent::Joined(joined) => member = Some(joined.account.as_str()),
                CampaignEvent::Acted {
                    act: ParticipantEvent::Tested { mutant, ground: Some(found), .. },
                    ..
                } => {
                    evidence = Some((&self.mutants[*mutant].fingerprint, &**found));
                }
                _ => {}
            }
        }
        // A request that fails or is dropped here leaves it unknown what the database holds.
        self.is_stale = true;
        let (campaign, seq) = (&self.id, self.events);
        let commit = CampaignWrite { campaign, seq, events: &bodies, member, evidence };
        self.store.commit_to_campaign(&commit).await?;
        self.is_stale = false;
        events.into_iter().for_each(|event| self.apply(event));
        refit_labels_if_due(self);
        Ok(())
    }

    pub(super) async fn save_plan(&mut self) -> Result<()> {
        self.is_stale = true;
        self.store.update_campaign_plan(&self.id, &serde_json::to_string(&self.plan)?).await?;
        self.is_stale = false;
        Ok(())
    }

    pub(super) async fn load_pooled_evidence(&mut self) -> Result<(), StoreError> {
        if apply_pooled_evidence(&self.store, &mut self.mutants).await? {
            self.estimates.note_settled_mutant();
        }
        Ok(())
    }

    fn apply(&mut self, event: CampaignEvent) {
        self.events += 1;
        match event {
            CampaignEvent::Joined(joined) => {
                self.places.insert(joined.account.clone(), self.participants.len());
                self.participants.push(CampaignParticipant { joined, ..Default::default() });
            }
            CampaignEvent::Acted { who, at, act } => self.apply_act(who, at, act),
            CampaignEvent::Ruled { mutant, argument, .. } => {
                self.mutants[mutant].ruling = argument;
                self.estimates.note_settled_mutant();
            }
        }
    }

    fn apply_act(&mut self, who: usize, at: i64, act: ParticipantEvent) {
        use ParticipantEvent::*;
        let person = &mut self.participants[who];
        match act {
            Consented => person.consented_at = Some(at),
            Identified { name, worker } => {
                (person.joined.name, person.joined.worker) = (name, worker)
            }
            Seated { group, packet, blocks } => {
                (person.group, person.packet, person.blocks) = (Some(group), Some(packet), blocks);
            }
            RepliedBefore(replies) => person.before = Some(replies),
            Opened { mutant } => person.work.entry(mutant).or_default().opened_at = at,
            Answered { mutant, answer } => {
                let work = person.work.entry(mutant).or_default();
                if work.answers.is_empty() {
                    person.answered += 1;
                    work.position = Some(person.answered);
                    self.answered.push((who, mutant));
                    self.raters[mutant].push(who);
                }
                (work.skipped, work.active_ms) = (false, work.active_ms.max(answer.active_ms));
                work.answers.push(answer);
                person.assigned.retain(|&it| it != mutant);
                self.estimates.note_change();
            }
            Skipped { mutant, active_ms } => {
                let work = person.work.entry(mutant).or_default();
                (work.skipped, work.skipped_in, work.active_ms) = (true, self.events, active_ms);
                person.assigned.retain(|&it| it != mutant);
            }
            SentTest(pending) => {
                let running = RaterTest::new(pending.source.clone(), ParticipantTestState::Running);
                person.work.entry(pending.mutant).or_default().test = Some(running);
                person.pending_test = Some(pending);
            }
            Tested { mutant, test, ground } => {
                person.pending_test = None;
                let work = person.work.entry(mutant).or_default();
                if ground.is_some() && !work.killed {
                    work.killing_test = Some(test.source.clone());
                }
                work.killed |= test.state == ParticipantTestState::Killed;
                work.test = Some(*test);
                let Some(ground) = ground else { return };
                self.mutants[mutant].learn(*ground);
                // The verdict shows a killing test, so one that comes after it earns nothing.
                if work.revealed_after.is_none()
                    && self.mutants[mutant].is_equivalent() == Some(false)
                {
                    self.killers.entry(mutant).or_insert(who);
                }
                self.estimates.note_settled_mutant();
            }
            Revealed { mutant } => {
                let work = person.work.entry(mutant).or_default();
                work.revealed_after.get_or_insert(work.answers.len());
            }
            Finished => {
                person.finished = true;
                person.found_no_work = person.answered == 0;
            }
            Resumed => {
                person.finished = false;
                person.found_no_work = false;
            }
            RepliedAfter(replies) => person.after = Some(replies),
            Released => person.released = true,
        }
    }

    pub(super) fn is_managed_by(&self, account: &Account) -> bool {
        account.admin || account.id == self.owner
    }

    pub(super) fn participant_index(&self, account: &Account) -> Option<usize> {
        self.places.get(&account.id).copied()
    }

    /// By participant, with namesakes numbered in the order of joining.
    pub fn distinct_names(&self) -> Vec<String> {
        crate::text::distinct_names(self.participants.iter().map(|person| &*person.joined.name))
    }

    pub fn mutated(&self, mutant: usize) -> String {
        let CampaignMutant { file, splice, .. } = &self.mutants[mutant];
        splice.apply(&self.files[*file].text)
    }

    pub fn step(&self, who: usize) -> ParticipantStep {
        let (person, study) = (&self.participants[who], self.plan.study.as_ref());
        match study {
            _ if person.released => ParticipantStep::Released,
            Some(it) if it.consent.is_some() && person.consented_at.is_none() => {
                ParticipantStep::Consent
            }
            Some(it) if !it.before.is_empty() && person.before.is_none() => ParticipantStep::Before,
            _ if !person.finished => ParticipantStep::Bench,
            Some(it) if !it.after.is_empty() && person.after.is_none() => ParticipantStep::After,
            _ => ParticipantStep::Done,
        }
    }

    /// How the mutant is shown to this person.
    pub fn condition(&self, who: usize, mutant: usize) -> StudyCondition {
        let block = self.participants[who].blocks.iter().find(|it| it.mutants.contains(&mutant));
        block.map_or(StudyCondition::SideBySide, |block| block.condition)
    }

    /// The mutants that people are asked about.
    pub fn shown_mutants(&self) -> impl Iterator<Item = usize> {
        self.mutants.iter().positions(CampaignMutant::is_shown)
    }
}

/// Takes in what any game or campaign has found. Gives whether any of it was new.
pub(super) async fn apply_pooled_evidence(
    store: &Store,
    mutants: &mut [CampaignMutant],
) -> Result<bool, StoreError> {
    let wanted = mutants.iter().enumerate().filter(|(_, it)| it.survived || it.is_shown());
    let places: HashMap<_, _> = wanted.map(|(place, it)| (it.fingerprint.clone(), place)).collect();
    let mut is_new = false;
    for (fingerprint, found) in store.pooled_evidence(&Vec::from_iter(places.keys())).await? {
        is_new |= mutants[places[&fingerprint]].learn(found);
    }
    Ok(is_new)
}
