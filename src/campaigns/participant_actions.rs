//! What a participant does while labelling: takes a mutant, answers, skips, and asks for the verdict.

use itertools::Itertools;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::{Campaign, ParticipantEvent};
use super::error::CampaignError;
use super::joining::require_open;
use super::label_estimates::{
    MutantLabelVerdict, mutant_verdict, refit_labels, refit_labels_if_due,
};
use super::labelling_views::{
    LabellingItemView, LabellingPageChanges, LabellingView, board_items, item_view, may_reveal,
    participant_progress,
};
use super::participant::ParticipantStep::{After, Bench, Done};
use super::participant::{GivenAnswer, ParticipantMutantWork};
use super::plan::check_range;
use super::project_kill_runs::run_pending_test;
use super::{CampaignItemAccess, CampaignRequestContext, LockedCampaign};
use crate::consensus::EquivalenceVote;
use crate::rules::PlayerId;
use crate::site::{Result, SiteServices, check_length, now};

/// The current mutant, and one to fetch ahead.
const QUEUE: usize = 2;
const MAX_REASON: usize = 2000;
const MAX_REVISIONS: u32 = 100;

/// A participant's answer on whether a mutant is equivalent.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewAnswer {
    pub call: EquivalenceVote,
    /// From 1 to 5.
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    /// The time on this mutant so far, over all visits. Default: the server's interval.
    pub active_ms: Option<u64>,
}

/// A request to put a mutant off until later.
#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SkipRequest {
    pub active_ms: Option<u64>,
}

/// A participant, and one of the mutants that they may see.
pub(super) struct ParticipantItemAccess {
    pub campaign: LockedCampaign,
    pub who: usize,
    pub mutant: usize,
}

pub async fn view_labelling(context: &CampaignRequestContext) -> Result<LabellingView> {
    let (mut campaign, who) = lock_for_labelling(context).await?;
    let queue = advance_participant(&mut campaign, who).await?;

    Ok(LabellingView {
        items: board_items(&campaign, who),
        queue,
        me: participant_progress(&campaign, who),
        can_answer: require_writable(&campaign, who).is_ok(),
    })
}

/// The first fetch starts the interval that bounds the time on it.
pub async fn open_item(item: &CampaignItemAccess) -> Result<LabellingItemView> {
    let ParticipantItemAccess { mut campaign, who, mutant } = lock_item(item).await?;
    if !campaign.participants[who].work.contains_key(&mutant) {
        campaign.commit(vec![ParticipantEvent::Opened { mutant }.by(who)]).await?;
    }
    // A failure may have kept their test from getting its verdict.
    run_pending_test(&item.context.campaigns, &campaign, who, None);
    Ok(item_view(&campaign, who, mutant))
}

/// The same answer again changes nothing, so a request can be repeated.
pub async fn answer_item(
    item: &CampaignItemAccess,
    new: NewAnswer,
) -> Result<LabellingPageChanges> {
    let locked = lock_item(item).await?;
    let work = locked.work()?;
    let answer = new.given(work)?;
    if work.killed && answer.call != EquivalenceVote::Killable {
        Err(CampaignError::AlreadySettled)?;
    }
    let says = |it: &GivenAnswer| (it.call, it.difficulty, it.reason.clone());
    let is_new = work.answers.last().map(says) != Some(says(&answer));
    let act = is_new.then_some(ParticipantEvent::Answered { mutant: locked.mutant, answer });
    record_acts(&item.context.campaigns.site, locked, act).await
}

/// A mutant that has an answer keeps it.
pub async fn skip_item(
    item: &CampaignItemAccess,
    skip: SkipRequest,
) -> Result<LabellingPageChanges> {
    let locked = lock_item(item).await?;
    let work = locked.work()?;
    let active_ms = work.total_ms(skip.active_ms, now().0);
    let skipped = ParticipantEvent::Skipped { mutant: locked.mutant, active_ms };
    let act = work.answers.is_empty().then_some(skipped);
    record_acts(&item.context.campaigns.site, locked, act).await
}

/// Answers that come after this are kept, and no longer count.
pub async fn reveal_verdict(item: &CampaignItemAccess) -> Result<MutantLabelVerdict> {
    let ParticipantItemAccess { mut campaign, who, mutant } = lock_item(item).await?;
    may_reveal(&campaign, who, mutant).then_some(()).ok_or(CampaignError::NotAnswered)?;
    item.context.require_out_of_play(&campaign, [mutant])?;
    if campaign.participants[who].work[&mutant].revealed_after.is_none() {
        campaign.commit(vec![ParticipantEvent::Revealed { mutant }.by(who)]).await?;
    }
    campaign.load_pooled_evidence().await?;
    refit_labels_if_due(&mut campaign);
    Ok(mutant_verdict(&campaign, mutant))
}

pub(super) async fn lock_item(item: &CampaignItemAccess) -> Result<ParticipantItemAccess> {
    let (campaign, who) = lock_for_labelling(&item.context).await?;
    let mutant = item.number.wrapping_sub(1);
    let open_blocks = campaign.participants[who].open_blocks();
    let is_theirs = match campaign.plan.study {
        Some(_) => open_blocks.iter().any(|block| block.mutants.contains(&mutant)),
        None => campaign.mutants.get(mutant).is_some_and(|it| it.is_shown()),
    };
    is_theirs.then_some(()).ok_or(CampaignError::NoSuchMutant)?;
    Ok(ParticipantItemAccess { campaign, who, mutant })
}

pub(super) async fn record_acts(
    site: &SiteServices,
    ParticipantItemAccess { mut campaign, who, mutant }: ParticipantItemAccess,
    acts: impl IntoIterator<Item = ParticipantEvent>,
) -> Result<LabellingPageChanges> {
    let blocks = campaign.participants[who].open_blocks().len();
    let events: Vec<_> = acts.into_iter().map(|act| act.by(who)).collect();
    if !events.is_empty() {
        let account = PlayerId(campaign.participants[who].joined.account.clone());
        site.storage.require_room(&account, false)?;
        site.storage.charge(&account, serde_json::to_vec(&events)?.len());
        campaign.commit(events).await?;
    }
    Ok(LabellingPageChanges {
        queue: advance_participant(&mut campaign, who).await?,
        item: item_view(&campaign, who, mutant),
        me: participant_progress(&campaign, who),
        board_changed: campaign.participants[who].open_blocks().len() != blocks,
    })
}

/// Gives the numbers in the queue, and notes when the person has finished.
pub(super) async fn advance_participant(campaign: &mut Campaign, who: usize) -> Result<Vec<usize>> {
    refit_labels_if_due(campaign);
    let mut queue = next_mutants(campaign, who);
    if queue.is_empty() && !campaign.participants[who].finished {
        // Their latest answers may call for a further check.
        refit_labels(campaign);
        queue = next_mutants(campaign, who);
    }
    let person = &campaign.participants[who];
    if person.found_no_work && !person.assigned.is_empty() {
        campaign.commit(vec![ParticipantEvent::Resumed.by(who)]).await?;
    }
    let person = &campaign.participants[who];
    let quota = campaign.plan.settings.quota.filter(|_| campaign.plan.study.is_none());
    let is_enough = quota.is_some_and(|quota| person.answered >= quota as usize);
    if !person.finished && (queue.is_empty() || is_enough) {
        campaign.commit(vec![ParticipantEvent::Finished.by(who)]).await?;
    }
    Ok(queue.into_iter().map(|mutant| mutant + 1).collect())
}

async fn lock_for_labelling(context: &CampaignRequestContext) -> Result<(LockedCampaign, usize)> {
    let (campaign, who) = context.lock_as_participant().await?;
    let may_label = matches!(campaign.step(who), Bench | After | Done);
    if may_label { Ok((campaign, who)) } else { Err(CampaignError::WrongStep)? }
}

/// What is new comes first, and then what was skipped, so that skipping ends nobody's work.
fn next_mutants(campaign: &mut Campaign, who: usize) -> Vec<usize> {
    if campaign.plan.study.is_none() {
        assign_mutants(campaign, who);
    }
    let person = &campaign.participants[who];
    let is_new =
        |it: &&usize| person.work.get(it).is_none_or(|it| !it.skipped && it.answers.is_empty());
    let own = person.open_blocks().last().into_iter().flat_map(|block| &block.mutants);
    let skipped = person.work.iter().filter(|(_, work)| work.skipped);
    let skipped = skipped.sorted_by_key(|(_, work)| work.skipped_in);
    let new = person.assigned.iter().chain(own.filter(is_new));
    new.chain(skipped.map(|(mutant, _)| mutant)).take(QUEUE).copied().collect()
}

fn assign_mutants(campaign: &mut Campaign, who: usize) {
    while campaign.participants[who].assigned.len() < QUEUE {
        let person = &campaign.participants[who];
        let met = person.work.iter().filter(|(_, it)| it.skipped || !it.answers.is_empty());
        let twins = campaign.mutants.iter().positions(|mutant| mutant.twin.is_some());
        let passed = met.map(|(&mutant, _)| mutant).chain(person.assigned.iter().copied());
        let passed: Vec<_> = passed.chain(twins).collect();
        let rater = campaign.estimates.rater(who);
        let next = campaign.estimates.crowd.next_question(rater, &passed, &mut rand::rng());
        let Some(mutant) = next else { break };
        campaign.participants[who].assigned.push(mutant);
    }
}

/// A study is over for someone who has sent their last questionnaire.
fn require_writable(campaign: &Campaign, who: usize) -> Result<(), CampaignError> {
    require_open(campaign)?;
    let is_over = campaign.plan.study.is_some() && campaign.participants[who].after.is_some();
    if is_over { Err(CampaignError::WrongStep) } else { Ok(()) }
}

impl ParticipantItemAccess {
    /// Refuses where the person cannot answer now.
    pub fn work(&self) -> Result<&ParticipantMutantWork, CampaignError> {
        require_writable(&self.campaign, self.who)?;
        let person = &self.campaign.participants[self.who];
        person.work.get(&self.mutant).ok_or(CampaignError::ItemNotOpened)
    }
}

impl NewAnswer {
    pub(super) fn given(self, work: &ParticipantMutantWork) -> Result<GivenAnswer> {
        let Self { call, difficulty, reason, active_ms } = self;
        difficulty.map_or(Ok(()), |it| check_range("difficulty", it as usize, 1..=5))?;
        let reason = reason.map(|it| it.trim().to_owned()).filter(|it| !it.is_empty());
        check_length("reason", reason.as_deref().unwrap_or_default(), MAX_REASON)?;
        check_range("revisions", work.answers.len(), 0..=MAX_REVISIONS)?;
        let at = now().0;
        let active_ms = work.total_ms(active_ms, at);
        Ok(GivenAnswer { call, difficulty, reason, active_ms, at, by_test: false })
    }
}
