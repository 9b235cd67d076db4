//! What a campaign's owner sees and does: the mutants with their verdicts, rulings, and the people.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::{Campaign, CampaignEvent, ParticipantEvent};
use super::campaign_views::{CampaignView, build_view};
use super::error::CampaignError;
use super::files_and_mutants::{EquivalenceArgument, MutantLabellingRole};
use super::label_estimates::{
    MutantLabelVerdict, is_retired, judged_as, mutant_verdict, refit_labels,
};
use super::labelling_views::participant_progress;
use super::participant::{GivenAnswer, ParticipantStep};
use super::plan::CampaignChange;
use super::reports::{LabelReportData, data_of_campaign};
use super::study::CampaignText;
use super::{CampaignItemAccess, CampaignRequestContext, CampaignService, LockedCampaign};
use crate::accounts::{AccountError, require_admin};
use crate::games::WrongEquivalenceProof;
use crate::rules::{Language, MutantLabel};
use crate::site::{CommonError, Result, now};
use crate::store::Account;

const MAX_ARGUMENT: usize = 10_000;
/// Of the text that an edit removes or inserts, in a list.
const EXCERPT: usize = 200;

/// A mutant in the owner's list.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignMutantSummary {
    pub number: usize,
    pub file: String,
    pub line: u32,
    pub operator: Option<String>,
    pub removed: String,
    pub inserted: String,
    pub is_anchor: bool,
    pub retired: bool,
    pub verdict: MutantLabelVerdict,
}

/// A mutant with its code and everyone's answers.
#[derive(Serialize, TS, ToSchema)]
pub struct CampaignMutantDetails {
    #[serde(flatten)]
    pub summary: CampaignMutantSummary,
    pub language: Language,
    pub original: String,
    pub mutated: String,
    pub answers: Vec<RaterAnswerHistory>,
}

/// All of one participant's answers on one mutant.
#[derive(Serialize, TS, ToSchema)]
pub struct RaterAnswerHistory {
    pub participant: usize,
    pub pseudonym: String,
    pub history: Vec<GivenAnswer>,
}

/// The owner's decision on whether a mutant is equivalent.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewCampaignRuling {
    pub equivalent: bool,
    pub argument: String,
}

/// A participant in the owner's list.
#[derive(Serialize, TS, ToSchema)]
pub struct ParticipantEntry {
    pub number: usize,
    pub name: String,
    pub pseudonym: String,
    pub worker: Option<String>,
    /// In a study, from 1.
    pub group: Option<usize>,
    pub joined_at: i64,
    pub step: ParticipantStep,
    pub answered: usize,
    /// Once they have been given it.
    pub completion_code: Option<String>,
}

pub async fn change_campaign(
    context: &CampaignRequestContext,
    change: CampaignChange,
) -> Result<CampaignView> {
    let mut campaign = context.lock_to_manage().await?;
    campaign.plan = campaign.plan.changed(change)?;
    campaign.save_plan().await?;
    campaign.estimates.note_change();
    refit_labels(&mut campaign);
    build_view(&context.campaigns, &mut campaign, Some(&context.asker)).await
}

pub async fn delete_campaign(campaigns: &CampaignService, id: &str, asker: &Account) -> Result<()> {
    remove_campaign(campaigns, campaigns.lock_to_manage(id, asker).await?).await
}

pub(super) async fn remove_campaign(
    campaigns: &CampaignService,
    mut campaign: LockedCampaign,
) -> Result<()> {
    campaign.is_stale = true;
    let id = &campaign.id;
    campaigns.site.store.remove_campaign(id).await?;
    campaigns.pending_consents.forget_campaign(id);
    campaigns.preparing.lock().unwrap().remove(id).inspect(|it| it.task.abort());
    campaigns.live.lock().unwrap().remove(id);
    Ok(())
}

/// The mutants that people are asked about.
pub async fn list_mutants(context: &CampaignRequestContext) -> Result<Vec<CampaignMutantSummary>> {
    let campaign = context.lock_for_results().await?;
    Ok(campaign.shown_mutants().map(|it| mutant_summary(&campaign, it)).collect())
}

pub async fn view_mutant(item: &CampaignItemAccess) -> Result<CampaignMutantDetails> {
    let campaign = item.context.lock_for_results().await?;
    Ok(mutant_details(&campaign, mutant_by_number(&campaign, item.number)?))
}

/// With no ruling, takes back the one that stands.
pub async fn rule_on_mutant(
    item: &CampaignItemAccess,
    ruling: Option<NewCampaignRuling>,
) -> Result<CampaignMutantDetails> {
    let mut campaign = item.context.lock_for_results().await?;
    let mutant = judged_as(&campaign, mutant_by_number(&campaign, item.number)?);
    if ruling.is_some() && campaign.mutants[mutant].ground.is_some() {
        Err(CampaignError::AlreadySettled)?;
    }
    let argument = ruling.map(NewCampaignRuling::argued).transpose()?;
    campaign.commit(vec![CampaignEvent::Ruled { mutant, at: now().0, argument }]).await?;
    refit_labels(&mut campaign);
    Ok(mutant_details(&campaign, mutant))
}

pub async fn list_participants(context: &CampaignRequestContext) -> Result<Vec<ParticipantEntry>> {
    let campaign = context.lock_to_manage().await?;
    let names = campaign.distinct_names();
    let entries = campaign.participants.iter().enumerate().map(|(who, person)| {
        let progress = participant_progress(&campaign, who);
        ParticipantEntry {
            number: who + 1,
            name: names[who].clone(),
            pseudonym: person.joined.pseudonym.clone(),
            worker: person.joined.worker.clone(),
            group: person.group.map(|it| it + 1),
            joined_at: person.joined.at,
            step: progress.step,
            answered: progress.answered,
            completion_code: progress.completion_code,
        }
    });
    Ok(entries.collect())
}

/// Their answers stay. In a study, the next person takes their place.
pub async fn release_participant(item: &CampaignItemAccess) -> Result<()> {
    let mut campaign = item.context.lock_to_manage().await?;
    let who = item.number.wrapping_sub(1);
    if !campaign.participants.get(who).ok_or(AccountError::NoSuchPlayer)?.released {
        campaign.commit(vec![ParticipantEvent::Released.by(who)]).await?;
    }
    Ok(())
}

/// The proofs that a participant's test has contradicted, for the admin.
pub async fn referee_faults(
    campaigns: &CampaignService,
    asker: &Account,
) -> Result<Vec<WrongEquivalenceProof>> {
    require_admin(asker)?;
    let mut faults = Vec::new();
    for id in campaigns.site.store.contradicting_campaigns().await? {
        let campaign = campaigns.lock(&id).await?;
        let worked = campaign.participants.iter().flat_map(|it| &it.work);
        for &place in BTreeSet::from_iter(worked.filter(|it| it.1.killed).map(|it| it.0)) {
            let mutant = &campaign.mutants[place];
            let pooled = campaigns.site.store.pooled_evidence(&[&mutant.fingerprint]).await?;
            let with = |label| pooled.iter().map(|it| &it.1).find(|it| it.label == label);
            let method = with(MutantLabel::Equivalent).and_then(|it| it.method);
            let test = with(MutantLabel::Killable).and_then(|it| it.test.clone());
            faults.extend(method.zip(test).map(|(method, test)| WrongEquivalenceProof {
                mutant: mutant.fingerprint.clone(),
                subject: campaign.files[mutant.file].as_subject(),
                source: campaign.mutated(place),
                method,
                test,
            }));
        }
    }
    Ok(faults)
}

/// For its owner or the admin, with all that is known by now.
pub async fn campaign_report_data(
    context: &CampaignRequestContext,
    names: bool,
) -> Result<LabelReportData> {
    Ok(data_of_campaign(&*context.lock_for_results().await?, names))
}

fn mutant_by_number(campaign: &Campaign, number: usize) -> Result<usize, CampaignError> {
    let place = number.wrapping_sub(1);
    campaign.mutants.get(place).map(|_| place).ok_or(CampaignError::NoSuchMutant)
}

pub fn mutant_summary(campaign: &Campaign, place: usize) -> CampaignMutantSummary {
    let (mutant, file) = (&campaign.mutants[place], &campaign.files[campaign.mutants[place].file]);
    CampaignMutantSummary {
        number: place + 1,
        file: file.path.clone(),
        line: mutant.line,
        operator: mutant.operator.clone(),
        removed: excerpt(&file.text[mutant.splice.range.clone()]),
        inserted: excerpt(&mutant.splice.text),
        is_anchor: mutant.role == MutantLabellingRole::Anchor,
        retired: is_retired(campaign, place),
        verdict: mutant_verdict(campaign, place),
    }
}

fn mutant_details(campaign: &Campaign, place: usize) -> CampaignMutantDetails {
    let history = |&who: &usize| RaterAnswerHistory {
        participant: who + 1,
        pseudonym: campaign.participants[who].joined.pseudonym.clone(),
        history: campaign.participants[who].work[&place].answers.clone(),
    };
    CampaignMutantDetails {
        summary: mutant_summary(campaign, place),
        language: campaign.files[campaign.mutants[place].file].language(),
        original: campaign.files[campaign.mutants[place].file].text.clone(),
        mutated: campaign.mutated(place),
        answers: campaign.raters[place].iter().map(history).collect(),
    }
}

pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(EXCERPT).collect()
}

impl NewCampaignRuling {
    fn argued(self) -> Result<EquivalenceArgument, CommonError> {
        let text = CampaignText::Plain(self.argument.trim().to_owned());
        text.check("argument", MAX_ARGUMENT)?;
        Ok(EquivalenceArgument { equivalent: self.equivalent, text, by_model: false })
    }
}
