//! What a participant does at the bench: takes a mutant, answers, skips, and asks for the verdict.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::Act;
use super::items::{BenchReceipt, BenchView, ItemView};
use super::participant::{CampaignStep, GivenAnswer, Work};
use super::plan::check_range;
use super::{Campaign, Campaigns, Held, ItemVerdict};
use crate::accounts::now;
use crate::consensus::Call;
use crate::play::{Denial, Error, check_length};
use crate::rules::PlayerId;
use crate::store::Account;

/// The current mutant, and one to fetch ahead.
const QUEUE: usize = 2;
const MAX_REASON: usize = 2000;
const MAX_REVISIONS: u32 = 100;

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewAnswer {
    pub call: Call,
    /// From 1 to 5.
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    /// The time on this mutant so far, over all visits. Default: the server's interval.
    pub active_ms: Option<u64>,
}

#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Skip {
    pub active_ms: Option<u64>,
}

/// A participant, and one of the mutants that they may see.
pub(super) struct Desk {
    pub campaign: Held,
    pub who: usize,
    pub mutant: usize,
}

impl Campaigns {
    pub async fn bench(&self, id: &str, asker: &Account) -> Result<BenchView, Error> {
        let (mut campaign, who) = self.hold_at_bench(id, asker).await?;
        let queue = self.advance(&mut campaign, who).await?;
        let can_answer = campaign.require_writable(who).is_ok();
        Ok(BenchView {
            items: campaign.board(who),
            queue,
            me: campaign.participation(who),
            can_answer,
        })
    }

    /// The first fetch starts the interval that bounds the time on it.
    pub async fn item(
        self: &Arc<Self>,
        id: &str,
        asker: &Account,
        number: usize,
    ) -> Result<ItemView, Error> {
        let Desk { mut campaign, who, mutant } = self.desk(id, asker, number).await?;
        if !campaign.participants[who].work.contains_key(&mutant) {
            self.commit(&mut campaign, vec![Act::Opened { mutant }.by(who)]).await?;
        }
        // A failure may have kept their test from getting its verdict.
        self.run_pending_test(&campaign, who, None);
        Ok(campaign.item(who, mutant))
    }

    /// The same answer again changes nothing, so a request can be repeated.
    pub async fn answer(
        &self,
        id: &str,
        asker: &Account,
        number: usize,
        new: NewAnswer,
    ) -> Result<BenchReceipt, Error> {
        let desk = self.desk(id, asker, number).await?;
        let work = desk.work()?;
        let answer = new.given(work)?;
        if work.killed && answer.call != Call::Killable {
            Err(Denial::AlreadySettled)?;
        }
        let says = |it: &GivenAnswer| (it.call, it.difficulty, it.reason.clone());
        let is_new = work.last().map(says) != Some(says(&answer));
        let act = is_new.then_some(Act::Answered { mutant: desk.mutant, answer });
        self.act(desk, act).await
    }

    /// A mutant that has an answer keeps it.
    pub async fn skip(
        &self,
        id: &str,
        asker: &Account,
        number: usize,
        skip: Skip,
    ) -> Result<BenchReceipt, Error> {
        let desk = self.desk(id, asker, number).await?;
        let work = desk.work()?;
        let active_ms = work.total_ms(skip.active_ms, now().0);
        let act =
            work.answers.is_empty().then_some(Act::Skipped { mutant: desk.mutant, active_ms });
        self.act(desk, act).await
    }

    /// Answers that come after this are kept, and no longer count.
    pub async fn reveal(
        &self,
        id: &str,
        asker: &Account,
        number: usize,
    ) -> Result<ItemVerdict, Error> {
        let Desk { mut campaign, who, mutant } = self.desk(id, asker, number).await?;
        campaign.may_reveal(who, mutant).then_some(()).ok_or(Denial::NotAnswered)?;
        self.require_out_of_play(&campaign, asker, [mutant])?;
        if campaign.participants[who].work[&mutant].revealed_after.is_none() {
            self.commit(&mut campaign, vec![Act::Revealed { mutant }.by(who)]).await?;
        }
        campaign.pool(&self.store).await?;
        campaign.refit_in_time();
        Ok(campaign.verdict(mutant))
    }

    pub(super) async fn desk(
        &self,
        id: &str,
        asker: &Account,
        number: usize,
    ) -> Result<Desk, Error> {
        let (campaign, who) = self.hold_at_bench(id, asker).await?;
        let mutant = number.wrapping_sub(1);
        let is_theirs = match campaign.plan.study {
            Some(_) => {
                let mut blocks = campaign.participants[who].open_blocks().iter();
                blocks.any(|block| block.mutants.contains(&mutant))
            }
            None => campaign.mutants.get(mutant).is_some_and(|it| it.is_shown()),
        };
        if is_theirs { Ok(Desk { campaign, who, mutant }) } else { Err(Denial::NoSuchMutant)? }
    }

    pub(super) async fn act(
        &self,
        Desk { mut campaign, who, mutant }: Desk,
        acts: impl IntoIterator<Item = Act>,
    ) -> Result<BenchReceipt, Error> {
        let blocks = campaign.participants[who].open_blocks().len();
        let events: Vec<_> = acts.into_iter().map(|act| act.by(who)).collect();
        if !events.is_empty() {
            let account = PlayerId(campaign.participants[who].account.clone());
            self.play.storage().require_room(&account, false)?;
            self.play.storage().charge(&account, serde_json::to_vec(&events)?.len());
            self.commit(&mut campaign, events).await?;
        }
        Ok(BenchReceipt {
            queue: self.advance(&mut campaign, who).await?,
            item: campaign.item(who, mutant),
            me: campaign.participation(who),
            board_changed: campaign.participants[who].open_blocks().len() != blocks,
        })
    }

    /// Gives the numbers in the queue, and notes when the person has finished.
    pub(super) async fn advance(
        &self,
        campaign: &mut Campaign,
        who: usize,
    ) -> Result<Vec<usize>, Error> {
        campaign.refit_in_time();
        let mut queue = campaign.queue(who);
        if queue.is_empty() && !campaign.participants[who].finished {
            // Their latest answers may call for a further check.
            campaign.refit();
            queue = campaign.queue(who);
        }
        let person = &campaign.participants[who];
        if person.found_no_work && !person.dealt.is_empty() {
            self.commit(campaign, vec![Act::Resumed.by(who)]).await?;
        }
        let person = &campaign.participants[who];
        let quota = campaign.plan.settings.quota.filter(|_| campaign.plan.study.is_none());
        let is_enough = quota.is_some_and(|quota| person.answered >= quota as usize);
        if !person.finished && (queue.is_empty() || is_enough) {
            self.commit(campaign, vec![Act::Finished.by(who)]).await?;
        }
        Ok(queue.into_iter().map(|mutant| mutant + 1).collect())
    }

    async fn hold_at_bench(&self, id: &str, asker: &Account) -> Result<(Held, usize), Error> {
        let (campaign, who) = self.hold_as_participant(id, asker).await?;
        match campaign.step(who) {
            CampaignStep::Bench | CampaignStep::After | CampaignStep::Done => Ok((campaign, who)),
            _ => Err(Denial::WrongStep)?,
        }
    }
}

impl Campaign {
    /// What is new comes first, and then what was skipped, so that skipping ends nobody's work.
    fn queue(&mut self, who: usize) -> Vec<usize> {
        if self.plan.study.is_none() {
            self.deal(who);
        }
        let person = &self.participants[who];
        let is_new =
            |it: &&usize| person.work.get(it).is_none_or(|it| !it.skipped && it.answers.is_empty());
        let own = person.open_blocks().last().into_iter().flat_map(|block| &block.mutants);
        let mut skipped: Vec<_> = person.work.iter().filter(|(_, it)| it.skipped).collect();
        skipped.sort_by_key(|(_, work)| work.skipped_in);
        let new = person.dealt.iter().chain(own.filter(is_new));
        new.chain(skipped.into_iter().map(|(mutant, _)| mutant)).take(QUEUE).copied().collect()
    }

    fn deal(&mut self, who: usize) {
        while self.participants[who].dealt.len() < QUEUE {
            let person = &self.participants[who];
            let met = person.work.iter().filter(|(_, it)| it.skipped || !it.answers.is_empty());
            let twins = (0..self.mutants.len()).filter(|&it| self.mutants[it].twin.is_some());
            let passed = met.map(|(&mutant, _)| mutant).chain(person.dealt.iter().copied());
            let passed: Vec<_> = passed.chain(twins).collect();
            match self.crowd().mission(self.belief.rater(who), &passed, &mut rand::rng()) {
                Some(mission) => self.participants[who].dealt.push(mission),
                None => break,
            }
        }
    }

    /// A study is over for someone who has sent their last questionnaire.
    fn require_writable(&self, who: usize) -> Result<(), Denial> {
        self.require_open()?;
        let is_over = self.plan.study.is_some() && self.participants[who].after.is_some();
        if is_over { Err(Denial::WrongStep) } else { Ok(()) }
    }
}

impl Desk {
    /// Refuses where the person cannot answer now.
    pub fn work(&self) -> Result<&Work, Denial> {
        self.campaign.require_writable(self.who)?;
        self.campaign.participants[self.who].work.get(&self.mutant).ok_or(Denial::ItemNotOpened)
    }
}

impl NewAnswer {
    pub(super) fn given(self, work: &Work) -> Result<GivenAnswer, Error> {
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
