//! Tells people what someone else has done to their account.
//!
//! A notice cannot be removed, since whoever it warns of may be signed in to that account.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::sessions::ago;
use super::{Accounts, Error, digest, now};
use crate::store::{Account, Batch, Record};

const SHOWN_FOR: Duration = Duration::from_hours(30 * 24);

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct AccountNotice {
    pub at: i64,
    #[serde(flatten)]
    pub event: AccountEvent,
}

/// Classes and people are given by their names.
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AccountEvent {
    /// A class's owner, or the admin, has made a link that opens this account.
    LinkIssued { by: String },
    /// A roster has replaced the address that an earlier one gave this account.
    AddressCorrected { class: String, email: String },
    /// This account's place and work in a class have gone to another account.
    Merged { class: String, into: String },
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredNotice {
    account: String,
    /// The same event again replaces its notice.
    event_hash: String,
    notice: AccountNotice,
}

impl Record for StoredNotice {
    const KIND: &str = "notice";

    fn key(&self) -> (&str, &str) {
        (&self.account, &self.event_hash)
    }
}

impl AccountEvent {
    pub fn tell(self, account: &Account, batch: &mut Batch) -> Result<(), Error> {
        let event_json = serde_json::to_string(&self).map_err(crate::store::Error::from)?;
        Ok(batch.put(&StoredNotice {
            account: account.id.clone(),
            event_hash: digest(&event_json),
            notice: AccountNotice { at: now().0, event: self },
        })?)
    }
}

impl Accounts {
    /// The recent ones, newest first.
    pub async fn notices(&self, account: &Account) -> Result<Vec<AccountNotice>, Error> {
        let stored = self.store.records_in::<StoredNotice>(&account.id).await?;
        let mut notices = Vec::from_iter(stored.into_iter().map(|stored| stored.notice));
        notices.retain(|notice| notice.at > ago(SHOWN_FOR).0);
        notices.sort_by_key(|notice| -notice.at);
        Ok(notices)
    }
}
