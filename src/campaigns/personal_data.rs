//! One person across campaigns: how they have done, all that they have said, and forgetting them.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use super::CampaignService;
use super::campaign::{CampaignEvent, ParticipantEvent};
use super::label_estimates::known_truth;
use super::owner_actions::delete_campaign;
use crate::accounts::DELETED_NAME;
use crate::site::Result;
use crate::store::Account;

/// Over first answers.
#[derive(Clone, Copy, Default, derive_more::Add, Serialize, TS, ToSchema)]
pub struct LabellingAccuracy {
    pub answered: u32,
    /// Those on mutants that a test, a proof or an argument has settled.
    pub known: u32,
    pub right: u32,
}

/// By account, of the answers given by `until`.
pub async fn label_tallies(
    campaigns: &CampaignService,
    id: &str,
    until: i64,
) -> Result<HashMap<String, LabellingAccuracy>> {
    let campaign = campaigns.lock(id).await?;
    let tallies = campaign.participants.iter().map(|person| {
        let mut tally = LabellingAccuracy::default();
        for (&mutant, work) in &person.work {
            let Some(first) = work.answers.first().filter(|it| it.at <= until) else { continue };
            let truth = known_truth(&campaign, mutant);
            tally.answered += 1;
            tally.known += u32::from(truth.is_some());
            tally.right += u32::from(truth.is_some() && truth == first.call.is_equivalent());
        }
        (person.joined.account.clone(), tally)
    });
    Ok(tallies.collect())
}

pub async fn personal_data(campaigns: &CampaignService, account: &Account) -> Result<Vec<Value>> {
    let mut all = Vec::new();
    for stored in campaigns.site.store.campaigns_of(&account.id).await? {
        let campaign = campaigns.lock(&stored.id).await?;
        let part = campaign.participant_index(account).map(|who| {
            let person = &campaign.participants[who];
            let answers = person.work.iter().map(|(mutant, work)| {
                json!({"mutant": mutant + 1, "answers": work.answers, "test": work.test})
            });
            json!({
                "name": person.joined.name,
                "worker": person.joined.worker,
                "before": person.before,
                "after": person.after,
                "mutants": Vec::from_iter(answers),
            })
        });
        let name = &campaign.plan.name;
        let is_owner = stored.owner == account.id;
        all.push(json!({"id": stored.id, "name": name, "owner": is_owner, "part": part}));
    }
    Ok(all)
}

/// Deletes their own campaigns. In others, their answers stay, without their name or their words.
pub async fn forget_account(campaigns: &CampaignService, account: &Account) -> Result<()> {
    let store = &campaigns.site.store;
    for stored in store.campaigns_of(&account.id).await? {
        if stored.owner == account.id {
            delete_campaign(campaigns, &stored.id, account).await?;
            continue;
        }
        campaigns.pending_consents.forget(&stored.id, &account.id);
        let mut campaign = campaigns.lock(&stored.id).await?;
        let (own, mut changed) = (campaign.participant_index(account), Vec::new());
        for (seq, body) in store.campaign_events(&stored.id).await?.iter().enumerate() {
            let mut event = serde_json::from_str(body)?;
            match &mut event {
                CampaignEvent::Joined(joined) if joined.account == account.id => {
                    (joined.name, joined.worker) = (DELETED_NAME.into(), None);
                }
                CampaignEvent::Acted { who, act, .. } if Some(*who) == own => match act {
                    ParticipantEvent::RepliedBefore(replies)
                    | ParticipantEvent::RepliedAfter(replies) => replies.clear(),
                    ParticipantEvent::Identified { name, worker } => {
                        (*name, *worker) = (DELETED_NAME.into(), None)
                    }
                    ParticipantEvent::Answered { answer, .. } => answer.reason = None,
                    ParticipantEvent::SentTest(pending) => pending.answer.reason = None,
                    _ => continue,
                },
                _ => continue,
            }
            changed.push((seq, serde_json::to_string(&event)?));
        }
        campaign.is_stale = true;
        store.rewrite_campaign(&stored.id, &changed).await?;
    }
    Ok(())
}
