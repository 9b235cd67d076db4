//! How a person enters a campaign and leaves it: joining, consent, a seat, and questionnaires.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::CampaignRequestContext;
use super::campaign::{Campaign, CampaignEvent, ParticipantEvent};
use super::campaign_views::{CampaignView, build_view};
use super::error::CampaignError;
use super::participant::{AssignedStudyBlock, JoinedParticipant, ParticipantStep};
use super::plan::CampaignStatus;
use super::study::{QuestionReply, StudyDesign, read_replies};
use crate::consensus;
use crate::site::{Result, digest, now, one_line, random_id};

const CODE_LENGTH: usize = 10;

/// A request to join a campaign.
#[derive(Default, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct JoinCampaignRequest {
    /// One's id on a crowd platform.
    pub worker: Option<String>,
}

/// Replies are by the id of their question.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum StudyStepRequest {
    Consent,
    Before { replies: BTreeMap<String, QuestionReply> },
    After { replies: BTreeMap<String, QuestionReply> },
}

/// Changes nothing for someone who has joined, except that they may bring their worker id late.
pub async fn join_campaign(
    context: &CampaignRequestContext,
    joining: JoinCampaignRequest,
) -> Result<CampaignView> {
    let CampaignRequestContext { campaigns, id, asker } = context;
    let worker = one_line("worker", joining.worker)?;
    let mut campaign = campaigns.lock(id).await?;
    let place = campaign.participant_index(asker);
    let is_undecided = place
        .map_or(campaign.plan.asks_consent(), |who| campaign.step(who) == ParticipantStep::Consent);
    if place.is_none() {
        require_open(&campaign)?;
        require_unused(&campaign, &worker)?;
        let own_code = || random_id()[..CODE_LENGTH].to_uppercase();
        // An owner sees it beside the name, so it must not be the one of the site's exports.
        let pseudonym = format!("p-{}", &digest(&format!("{id}{}", asker.pseudonym))[..8]);
        let mut events = vec![CampaignEvent::Joined(JoinedParticipant {
            account: asker.id.clone(),
            name: if is_undecided { &pseudonym } else { &asker.name }.clone(),
            pseudonym,
            worker: worker.clone().filter(|_| !is_undecided),
            code: campaign.plan.settings.completion_code.clone().unwrap_or_else(own_code),
            at: now().0,
        })];
        if let Some(study) = &campaign.plan.study {
            let who = campaign.participants.len();
            let seat = assign_seat(&campaign, study, who)?;
            // Those who read the consent text and leave take no place.
            events.extend(study.consent.is_none().then(|| seat.by(who)));
        }
        campaign.commit(events).await?;
    }
    if is_undecided {
        campaigns.pending_consents.remember(id, &asker.id, worker);
    } else if let Some(who) = place.filter(|_| worker.is_some()) {
        identify(&mut campaign, who, worker).await?;
    }
    build_view(&context.campaigns, &mut campaign, Some(&context.asker)).await
}

/// Two workers may share a browser, and the second must not get the first one's work and code.
async fn identify(campaign: &mut Campaign, who: usize, worker: Option<String>) -> Result<()> {
    let person = &campaign.participants[who];
    if person.joined.worker == worker {
        return Ok(());
    }
    if person.joined.worker.is_some() || person.answered > 0 || person.before.is_some() {
        Err(CampaignError::OtherWorker)?;
    }
    require_unused(campaign, &worker)?;
    let identified = ParticipantEvent::Identified { name: person.joined.name.clone(), worker };
    campaign.commit(vec![identified.by(who)]).await
}

pub async fn take_step(
    context: &CampaignRequestContext,
    step: StudyStepRequest,
) -> Result<CampaignView> {
    let CampaignRequestContext { campaigns, id, asker } = context;
    let (mut campaign, who) = context.lock_as_participant().await?;
    let study = campaign.plan.study.as_ref().ok_or(CampaignError::WrongStep)?;
    let acts = match (step, campaign.step(who)) {
        (StudyStepRequest::Consent, ParticipantStep::Consent) => {
            require_open(&campaign)?;
            let worker = campaigns.pending_consents.worker(id, &asker.id);
            require_unused(&campaign, &worker)?;
            let identified = ParticipantEvent::Identified { name: asker.name.clone(), worker };
            vec![ParticipantEvent::Consented, identified, assign_seat(&campaign, study, who)?]
        }
        (StudyStepRequest::Before { replies }, ParticipantStep::Before) => {
            require_open(&campaign)?;
            vec![ParticipantEvent::RepliedBefore(read_replies(&study.before, replies)?)]
        }
        // Whoever has done the work gets their code, even if the study has closed meanwhile.
        (StudyStepRequest::After { replies }, ParticipantStep::After) => {
            vec![ParticipantEvent::RepliedAfter(read_replies(&study.after, replies)?)]
        }
        _ => Err(CampaignError::WrongStep)?,
    };
    campaign.commit(acts.into_iter().map(|act| act.by(who)).collect()).await?;
    campaigns.pending_consents.forget(id, &asker.id);
    build_view(&context.campaigns, &mut campaign, Some(&context.asker)).await
}

pub(super) fn require_open(campaign: &Campaign) -> Result<(), CampaignError> {
    let is_open = campaign.plan.status == CampaignStatus::Open;
    if is_open { Ok(()) } else { Err(CampaignError::CampaignNotOpen) }
}

/// Whether it is a study that has no place left.
pub(super) fn is_full(campaign: &Campaign) -> bool {
    let study = campaign.plan.study.as_ref().filter(|_| !campaign.packets.is_empty());
    study.is_some_and(|study| assign_seat(campaign, study, campaign.participants.len()).is_err())
}

fn require_unused(campaign: &Campaign, worker: &Option<String>) -> Result<(), CampaignError> {
    let is_used = campaign.participants.iter().any(|person| person.joined.worker == *worker);
    if worker.is_some() && is_used { Err(CampaignError::WorkerTaken) } else { Ok(()) }
}

/// One of the smallest groups, and the first packet that lacks raters. Filling packets one after
/// another has the same mutants judged under each condition, however few people come.
fn assign_seat(
    campaign: &Campaign,
    study: &StudyDesign,
    who: usize,
) -> Result<ParticipantEvent, CampaignError> {
    let subjects = campaign.packets.first().map_or(0, Vec::len);
    let groups = consensus::groups(study.conditions.len(), subjects);
    let (mut sizes, mut holders) = (vec![0; groups.len()], vec![0; campaign.packets.len()]);
    let staying = campaign.participants.iter().filter(|it| !it.released);
    for (group, packet) in staying.filter_map(|it| it.group.zip(it.packet)) {
        sizes[group] += 1;
        holders[packet] += 1;
    }
    let packet =
        holders.iter().position(|&it| it < study.raters).ok_or(CampaignError::StudyFull)?;
    let mut rng = StdRng::seed_from_u64(u64::from(campaign.plan.seed) << 32 | who as u64);
    let group = consensus::assign(&sizes, &mut rng);
    let blocks = groups[group].iter().map(|block| AssignedStudyBlock {
        condition: study.conditions[block.condition],
        mutants: shuffle_by_file(campaign, &campaign.packets[packet][block.subject], &mut rng),
    });
    Ok(ParticipantEvent::Seated { group, packet, blocks: blocks.collect() })
}

/// Each file's mutants stay together.
fn shuffle_by_file(campaign: &Campaign, mutants: &[usize], rng: &mut impl Rng) -> Vec<usize> {
    let (mut mutants, mut ranks) = (mutants.to_vec(), Vec::from_iter(0..campaign.files.len()));
    mutants.shuffle(rng);
    ranks.shuffle(rng);
    mutants.sort_by_key(|&it| ranks[campaign.mutants[it].file]);
    mutants
}
