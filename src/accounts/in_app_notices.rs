//! Tells people what someone else has done to their account.
//!
//! A notice cannot be removed, since whoever it warns of may be signed in to that account.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::site::{Result, ago, digest, now};
use crate::store::{Account, Store, WriteBatch, impl_record};

const SHOWN_FOR: Duration = Duration::from_hours(30 * 24);

/// Something that another person did to an account, and when.
#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct AccountNotice {
    pub at: i64,
    #[serde(flatten)]
    pub event: AccountNoticeKind,
}

/// Classes and people are given by their names.
#[derive(Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AccountNoticeKind {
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

impl_record!(StoredNotice, "notice", |record| (&record.account, &record.event_hash));

impl AccountNoticeKind {
    pub fn notify(self, account: &Account, batch: &mut WriteBatch) -> Result<()> {
        let event_json = serde_json::to_string(&self)?;
        Ok(batch.put(&StoredNotice {
            account: account.id.clone(),
            event_hash: digest(&event_json),
            notice: AccountNotice { at: now().0, event: self },
        })?)
    }
}

/// The recent ones, newest first.
pub async fn list_notices(store: &Store, account: &Account) -> Result<Vec<AccountNotice>> {
    let stored = store.records_in::<StoredNotice>(&account.id).await?;
    let mut notices = Vec::from_iter(stored.into_iter().map(|stored| stored.notice));
    notices.retain(|notice| notice.at > ago(SHOWN_FOR).0);
    notices.sort_by_key(|notice| -notice.at);
    Ok(notices)
}
