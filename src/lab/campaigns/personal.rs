//! One person across campaigns: how they have done, all that they have said, and forgetting them.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Campaigns;
use super::campaign::{Act, Event};
use crate::accounts::NOBODY;
use crate::play::Error;
use crate::store::Account;

/// Over first answers.
#[derive(Clone, Copy, Default, Serialize, TS, ToSchema)]
pub struct LabelTally {
    pub answered: u32,
    /// Those on mutants that a test, a proof or an argument has settled.
    pub known: u32,
    pub right: u32,
}

impl Campaigns {
    /// Refuses anyone but its owner and the admin.
    pub async fn require_manager(&self, id: &str, asker: &Account) -> Result<(), Error> {
        self.hold_to_manage(id, asker).await.map(drop)
    }

    /// By account, of the answers given by `until`.
    pub async fn tallies(
        &self,
        id: &str,
        until: i64,
    ) -> Result<HashMap<String, LabelTally>, Error> {
        let campaign = self.hold(id).await?;
        let tallies = campaign.participants.iter().map(|person| {
            let mut tally = LabelTally::default();
            for (&mutant, work) in &person.work {
                let Some(first) = work.first().filter(|it| it.at <= until) else { continue };
                let truth = campaign.truth(mutant);
                tally.answered += 1;
                tally.known += u32::from(truth.is_some());
                tally.right += u32::from(truth.is_some() && truth == first.call.is_equivalent());
            }
            (person.account.clone(), tally)
        });
        Ok(tallies.collect())
    }

    pub async fn own_data(&self, account: &Account) -> Result<Vec<Value>, Error> {
        let mut all = Vec::new();
        for stored in self.store.campaigns_of(&account.id).await? {
            let campaign = self.hold(&stored.id).await?;
            let part = campaign.place_of(account).map(|who| {
                let person = &campaign.participants[who];
                let answers = person.work.iter().map(|(mutant, work)| {
                    json!({"mutant": mutant + 1, "answers": work.answers, "test": work.test})
                });
                json!({
                    "name": person.name,
                    "worker": person.worker,
                    "before": person.before,
                    "after": person.after,
                    "mutants": Vec::from_iter(answers),
                })
            });
            let is_owner = stored.owner == account.id;
            all.push(json!({"id": stored.id, "name": campaign.plan.name, "owner": is_owner, "part": part}));
        }
        Ok(all)
    }

    /// Deletes their own campaigns. In others, their answers stay, without their name or their words.
    pub async fn forget(&self, account: &Account) -> Result<(), Error> {
        for stored in self.store.campaigns_of(&account.id).await? {
            if stored.owner == account.id {
                self.delete(&stored.id, account).await?;
                continue;
            }
            self.undecided.forget(&stored.id, &account.id);
            let mut campaign = self.hold(&stored.id).await?;
            let (own, mut changed) = (campaign.place_of(account), Vec::new());
            for (seq, body) in self.store.campaign_events(&stored.id).await?.iter().enumerate() {
                let mut event = serde_json::from_str(body)?;
                match &mut event {
                    Event::Joined(entrant) if entrant.account == account.id => {
                        (entrant.name, entrant.worker) = (NOBODY.into(), None);
                    }
                    Event::Acted { who, act, .. } if Some(*who) == own => match act {
                        Act::RepliedBefore(replies) | Act::RepliedAfter(replies) => replies.clear(),
                        Act::Identified { name, worker } => {
                            (*name, *worker) = (NOBODY.into(), None)
                        }
                        Act::Answered { answer, .. } => answer.reason = None,
                        Act::SentTest(pending) => pending.answer.reason = None,
                        _ => continue,
                    },
                    _ => continue,
                }
                changed.push((seq, serde_json::to_string(&event)?));
            }
            campaign.is_stale = true;
            self.store.rewrite_campaign(&stored.id, &changed).await?;
        }
        Ok(())
    }
}
