//! People who have joined a study and not agreed to its consent text.
//!
//! Their name and worker id are stored only once they agree. Until then the worker id waits in
//! memory, so whoever declines or just leaves has left neither behind.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use super::campaign::{CampaignEvent, ParticipantEvent};
use super::plan::CampaignPlan;
use crate::site::Result;
use crate::store::Store;

/// Worker ids, by campaign and account.
#[derive(Default)]
pub(super) struct PendingConsents(Mutex<HashMap<(String, String), String>>);

impl PendingConsents {
    /// Takes any name or worker id that was stored without consent out of the database.
    pub async fn load(store: &Store) -> Result<Self> {
        let pending = Self::default();
        for stored in store.campaigns_mentioning("\"consent\"").await? {
            if !serde_json::from_str::<CampaignPlan>(&stored.plan)?.asks_consent() {
                continue;
            }
            let (mut joins, mut agreed) = (Vec::new(), HashSet::new());
            for (seq, body) in store.campaign_events(&stored.id).await?.iter().enumerate() {
                match serde_json::from_str(body)? {
                    CampaignEvent::Joined(joined) => joins.push((seq, joined)),
                    CampaignEvent::Acted { who, act: ParticipantEvent::Consented, .. } => {
                        _ = agreed.insert(who)
                    }
                    _ => {}
                }
            }
            let mut changed = Vec::new();
            for (who, (seq, mut joined)) in joins.into_iter().enumerate() {
                if !agreed.contains(&who) && joined.name != joined.pseudonym {
                    pending.remember(&stored.id, &joined.account, joined.worker.take());
                    joined.name = joined.pseudonym.clone();
                    changed.push((seq, serde_json::to_string(&CampaignEvent::Joined(joined))?));
                }
            }
            if !changed.is_empty() {
                store.rewrite_campaign(&stored.id, &changed).await?;
            }
        }
        Ok(pending)
    }

    pub fn remember(&self, campaign: &str, account: &str, worker: Option<String>) {
        self.0.lock().unwrap().extend(worker.map(|worker| (key(campaign, account), worker)));
    }

    pub fn worker(&self, campaign: &str, account: &str) -> Option<String> {
        self.0.lock().unwrap().get(&key(campaign, account)).cloned()
    }

    pub fn forget(&self, campaign: &str, account: &str) {
        self.0.lock().unwrap().remove(&key(campaign, account));
    }

    pub fn forget_campaign(&self, id: &str) {
        self.0.lock().unwrap().retain(|(campaign, _), _| campaign != id);
    }
}

fn key(campaign: &str, account: &str) -> (String, String) {
    (campaign.to_owned(), account.to_owned())
}
