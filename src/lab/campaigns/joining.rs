//! How a person comes to the bench and leaves it: joining, consent, a seat, and questionnaires.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::{Act, Event};
use super::participant::{Block, CampaignStep, Entrant};
use super::plan::CampaignStatus;
use super::study::{Reply, Study, read_replies};
use super::{Campaign, CampaignView, Campaigns};
use crate::accounts::{digest, now, random_id};
use crate::consensus;
use crate::play::{Denial, Error, one_line};
use crate::store::Account;

const CODE_LENGTH: usize = 10;

#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Joining {
    /// One's id on a crowd platform.
    pub worker: Option<String>,
}

/// Replies are by the id of their question.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum StepRequest {
    Consent,
    Before { replies: BTreeMap<String, Reply> },
    After { replies: BTreeMap<String, Reply> },
}

impl Campaigns {
    /// Changes nothing for someone who has joined, except that they may bring their worker id late.
    pub async fn join(
        &self,
        id: &str,
        asker: &Account,
        joining: Joining,
    ) -> Result<CampaignView, Error> {
        let worker = one_line("worker", joining.worker)?;
        let mut campaign = self.hold(id).await?;
        let place = campaign.place_of(asker);
        let is_undecided = place.map_or(campaign.plan.asks_consent(), |who| {
            campaign.step(who) == CampaignStep::Consent
        });
        if place.is_none() {
            campaign.require_open()?;
            campaign.require_unused(&worker)?;
            let own_code = || random_id()[..CODE_LENGTH].to_uppercase();
            // An owner sees it beside the name, so it must not be the one of the site's exports.
            let pseudonym = format!("p-{}", &digest(&format!("{id}{}", asker.pseudonym))[..8]);
            let mut events = vec![Event::Joined(Entrant {
                account: asker.id.clone(),
                name: if is_undecided { &pseudonym } else { &asker.name }.clone(),
                pseudonym,
                worker: worker.clone().filter(|_| !is_undecided),
                code: campaign.plan.settings.completion_code.clone().unwrap_or_else(own_code),
                at: now().0,
            })];
            if let Some(study) = &campaign.plan.study {
                let who = campaign.participants.len();
                let seat = campaign.seat(study, who)?;
                // Those who read the consent text and leave take no place.
                events.extend(study.consent.is_none().then(|| seat.by(who)));
            }
            self.commit(&mut campaign, events).await?;
        }
        if is_undecided {
            self.undecided.remember(id, &asker.id, worker);
        } else if let Some(who) = place.filter(|_| worker.is_some()) {
            self.identify(&mut campaign, who, worker).await?;
        }
        self.view_of(&mut campaign, Some(asker)).await
    }

    /// Two workers may share a browser, and the second must not get the first one's work and code.
    async fn identify(
        &self,
        campaign: &mut Campaign,
        who: usize,
        worker: Option<String>,
    ) -> Result<(), Error> {
        let person = &campaign.participants[who];
        if person.worker == worker {
            return Ok(());
        }
        if person.worker.is_some() || person.answered > 0 || person.before.is_some() {
            Err(Denial::OtherWorker)?;
        }
        campaign.require_unused(&worker)?;
        let identified = Act::Identified { name: person.name.clone(), worker };
        self.commit(campaign, vec![identified.by(who)]).await
    }

    pub async fn take_step(
        &self,
        id: &str,
        asker: &Account,
        request: StepRequest,
    ) -> Result<CampaignView, Error> {
        let (mut campaign, who) = self.hold_as_participant(id, asker).await?;
        let study = campaign.plan.study.as_ref().ok_or(Denial::WrongStep)?;
        let acts = match (request, campaign.step(who)) {
            (StepRequest::Consent, CampaignStep::Consent) => {
                campaign.require_open()?;
                let worker = self.undecided.worker(id, &asker.id);
                campaign.require_unused(&worker)?;
                let identified = Act::Identified { name: asker.name.clone(), worker };
                vec![Act::Consented, identified, campaign.seat(study, who)?]
            }
            (StepRequest::Before { replies }, CampaignStep::Before) => {
                campaign.require_open()?;
                vec![Act::RepliedBefore(read_replies(&study.before, replies)?)]
            }
            // Whoever has done the work gets their code, even if the study has closed meanwhile.
            (StepRequest::After { replies }, CampaignStep::After) => {
                vec![Act::RepliedAfter(read_replies(&study.after, replies)?)]
            }
            _ => Err(Denial::WrongStep)?,
        };
        self.commit(&mut campaign, acts.into_iter().map(|act| act.by(who)).collect()).await?;
        self.undecided.forget(id, &asker.id);
        self.view_of(&mut campaign, Some(asker)).await
    }
}

impl Campaign {
    pub(super) fn require_open(&self) -> Result<(), Denial> {
        (self.plan.status == CampaignStatus::Open).then_some(()).ok_or(Denial::CampaignNotOpen)
    }

    /// Whether it is a study that has no place left.
    pub(super) fn is_full(&self) -> bool {
        let study = self.plan.study.as_ref().filter(|_| !self.packets.is_empty());
        study.is_some_and(|study| self.seat(study, self.participants.len()).is_err())
    }

    fn require_unused(&self, worker: &Option<String>) -> Result<(), Denial> {
        let is_used = self.participants.iter().any(|person| person.worker == *worker);
        if worker.is_some() && is_used { Err(Denial::WorkerTaken) } else { Ok(()) }
    }

    /// One of the smallest groups, and the first packet that lacks raters. Filling packets one after
    /// another has the same mutants judged under each condition, however few people come.
    fn seat(&self, study: &Study, who: usize) -> Result<Act, Denial> {
        let subjects = self.packets.first().map_or(0, Vec::len);
        let groups = consensus::groups(study.conditions.len(), subjects);
        let (mut sizes, mut holders) = (vec![0; groups.len()], vec![0; self.packets.len()]);
        let staying = self.participants.iter().filter(|it| !it.released);
        for (group, packet) in staying.filter_map(|it| it.group.zip(it.packet)) {
            sizes[group] += 1;
            holders[packet] += 1;
        }
        let packet = holders.iter().position(|&it| it < study.raters).ok_or(Denial::StudyFull)?;
        let mut rng = StdRng::seed_from_u64(u64::from(self.plan.seed) << 32 | who as u64);
        let group = consensus::assign(&sizes, &mut rng);
        let blocks = groups[group].iter().map(|block| Block {
            condition: study.conditions[block.condition],
            mutants: self.shuffled(&self.packets[packet][block.subject], &mut rng),
        });
        Ok(Act::Seated { group, packet, blocks: blocks.collect() })
    }

    /// Each file's mutants stay together.
    fn shuffled(&self, mutants: &[usize], rng: &mut impl Rng) -> Vec<usize> {
        let (mut mutants, mut ranks) = (mutants.to_vec(), Vec::from_iter(0..self.files.len()));
        mutants.shuffle(rng);
        ranks.shuffle(rng);
        mutants.sort_by_key(|&it| ranks[self.mutants[it].file]);
        mutants
    }
}
