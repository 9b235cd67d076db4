//! What a campaign's owner sees and does: the mutants with their verdicts, rulings, and the people.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::campaign::{Act, Event};
use super::material::{Argument, Role};
use super::participant::{CampaignStep, GivenAnswer};
use super::study::Wording;
use super::{Campaign, CampaignChange, CampaignView, Campaigns, Held, ItemVerdict};
use crate::accounts::{now, require_admin};
use crate::play::{Denial, Error, RefereeFault, check_length};
use crate::rules::Label;
use crate::store::Account;

const MAX_ARGUMENT: usize = 10_000;
/// Of the text that an edit removes or inserts, in a list.
const EXCERPT: usize = 200;

#[derive(Serialize, TS, ToSchema)]
pub struct MutantDossier {
    pub number: usize,
    pub file: String,
    pub line: u32,
    pub operator: Option<String>,
    pub removed: String,
    pub inserted: String,
    pub is_anchor: bool,
    pub retired: bool,
    pub verdict: ItemVerdict,
}

#[derive(Serialize, TS, ToSchema)]
pub struct MutantCase {
    #[serde(flatten)]
    pub dossier: MutantDossier,
    pub original: String,
    pub mutated: String,
    pub answers: Vec<RaterHistory>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RaterHistory {
    pub participant: usize,
    pub pseudonym: String,
    pub history: Vec<GivenAnswer>,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRuling {
    pub equivalent: bool,
    pub argument: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ParticipantEntry {
    pub number: usize,
    pub name: String,
    pub pseudonym: String,
    pub worker: Option<String>,
    /// In a study, from 1.
    pub group: Option<usize>,
    pub joined_at: i64,
    pub step: CampaignStep,
    pub answered: usize,
    /// Once they have been given it.
    pub completion_code: Option<String>,
}

impl Campaigns {
    pub async fn change(
        &self,
        id: &str,
        asker: &Account,
        change: CampaignChange,
    ) -> Result<CampaignView, Error> {
        let mut campaign = self.hold_to_manage(id, asker).await?;
        campaign.plan = campaign.plan.changed(change)?;
        self.save_plan(&mut campaign).await?;
        campaign.belief.doubt();
        campaign.refit();
        self.view_of(&mut campaign, Some(asker)).await
    }

    pub async fn delete(&self, id: &str, asker: &Account) -> Result<(), Error> {
        self.remove(self.hold_to_manage(id, asker).await?).await
    }

    pub(super) async fn remove(&self, mut campaign: Held) -> Result<(), Error> {
        campaign.is_stale = true;
        let id = &campaign.id;
        self.store.remove_campaign(id).await?;
        self.undecided.forget_campaign(id);
        self.stop_preparing(id);
        self.live.lock().unwrap().remove(id);
        Ok(())
    }

    /// The mutants that people are asked about.
    pub async fn dossiers(&self, id: &str, asker: &Account) -> Result<Vec<MutantDossier>, Error> {
        let campaign = self.hold_to_study(id, asker).await?;
        let shown = (0..campaign.mutants.len()).filter(|&it| campaign.mutants[it].is_shown());
        Ok(shown.map(|it| campaign.dossier(it)).collect())
    }

    pub async fn case(
        &self,
        id: &str,
        asker: &Account,
        number: usize,
    ) -> Result<MutantCase, Error> {
        let campaign = self.hold_to_study(id, asker).await?;
        Ok(campaign.case(campaign.numbered(number)?))
    }

    /// With no ruling, takes back the one that stands.
    pub async fn rule(
        &self,
        id: &str,
        asker: &Account,
        number: usize,
        ruling: Option<NewRuling>,
    ) -> Result<MutantCase, Error> {
        let mut campaign = self.hold_to_study(id, asker).await?;
        let mutant = campaign.numbered(number)?;
        let mutant = campaign.mutants[mutant].twin.unwrap_or(mutant);
        if ruling.is_some() && campaign.mutants[mutant].ground.is_some() {
            Err(Denial::AlreadySettled)?;
        }
        let argument = ruling.map(NewRuling::argued).transpose()?;
        self.commit(&mut campaign, vec![Event::Ruled { mutant, at: now().0, argument }]).await?;
        campaign.refit();
        Ok(campaign.case(mutant))
    }

    pub async fn participants(
        &self,
        id: &str,
        asker: &Account,
    ) -> Result<Vec<ParticipantEntry>, Error> {
        let campaign = self.hold_to_manage(id, asker).await?;
        let names = campaign.distinct_names();
        let entries = campaign.participants.iter().enumerate().map(|(who, person)| {
            let standing = campaign.participation(who);
            ParticipantEntry {
                number: who + 1,
                name: names[who].clone(),
                pseudonym: person.pseudonym.clone(),
                worker: person.worker.clone(),
                group: person.group.map(|it| it + 1),
                joined_at: person.joined_at,
                step: standing.step,
                answered: standing.answered,
                completion_code: standing.completion_code,
            }
        });
        Ok(entries.collect())
    }

    /// Their answers stay. In a study, the next person takes their place.
    pub async fn release(&self, id: &str, asker: &Account, number: usize) -> Result<(), Error> {
        let (mut campaign, who) = (self.hold_to_manage(id, asker).await?, number.wrapping_sub(1));
        if !campaign.participants.get(who).ok_or(Denial::NoSuchPlayer)?.released {
            self.commit(&mut campaign, vec![Act::Released.by(who)]).await?;
        }
        Ok(())
    }

    /// The proofs that a participant's test has contradicted, for the admin.
    pub async fn referee_faults(&self, asker: &Account) -> Result<Vec<RefereeFault>, Error> {
        require_admin(asker)?;
        let mut faults = Vec::new();
        for id in self.store.contradicting_campaigns().await? {
            let campaign = self.hold(&id).await?;
            let worked = campaign.participants.iter().flat_map(|it| &it.work);
            for &place in BTreeSet::from_iter(worked.filter(|it| it.1.killed).map(|it| it.0)) {
                let mutant = &campaign.mutants[place];
                let pooled = self.store.pooled_grounds(&[&mutant.fingerprint]).await?;
                let with = |label| pooled.iter().map(|it| &it.1).find(|it| it.label == label);
                let method = with(Label::Equivalent).and_then(|it| it.method);
                let test = with(Label::Killable).and_then(|it| it.test.clone());
                faults.extend(method.zip(test).map(|(method, test)| RefereeFault {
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
}

impl Campaign {
    fn numbered(&self, number: usize) -> Result<usize, Denial> {
        number.checked_sub(1).filter(|&it| it < self.mutants.len()).ok_or(Denial::NoSuchMutant)
    }

    pub fn dossier(&self, place: usize) -> MutantDossier {
        let (mutant, file) = (&self.mutants[place], &self.files[self.mutants[place].file]);
        MutantDossier {
            number: place + 1,
            file: file.path.clone(),
            line: mutant.line,
            operator: mutant.operator.clone(),
            removed: excerpt(&file.text[mutant.splice.range.clone()]),
            inserted: excerpt(&mutant.splice.text),
            is_anchor: mutant.role == Role::Anchor,
            retired: self.is_retired(place),
            verdict: self.verdict(place),
        }
    }

    fn case(&self, place: usize) -> MutantCase {
        let history = |&who: &usize| RaterHistory {
            participant: who + 1,
            pseudonym: self.participants[who].pseudonym.clone(),
            history: self.participants[who].work[&place].answers.clone(),
        };
        MutantCase {
            dossier: self.dossier(place),
            original: self.files[self.mutants[place].file].text.clone(),
            mutated: self.mutated(place),
            answers: self.raters[place].iter().map(history).collect(),
        }
    }
}

pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(EXCERPT).collect()
}

impl NewRuling {
    fn argued(self) -> Result<Argument, Denial> {
        let text = self.argument.trim();
        check_length("argument", text, MAX_ARGUMENT)?;
        if text.is_empty() {
            return Err(Denial::bad_field("argument", crate::play::FieldFault::Empty));
        }
        let text = Wording::Plain(text.to_owned());
        Ok(Argument { equivalent: self.equivalent, text, by_model: false })
    }
}
