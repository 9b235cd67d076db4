//! Sessions, each under the hash of its token.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::{accounts, sessions};
use super::{Account, Result, Store};
use crate::rules::Timestamp;

/// A session, with the account that it signs in to.
pub struct StoredSession {
    pub account: Account,
    pub created_at: Timestamp,
    pub used_at: Timestamp,
}

impl Store {
    pub async fn session(&self, token_hash: &str) -> Result<Option<StoredSession>> {
        let query = sessions::table
            .inner_join(accounts::table)
            .filter(sessions::token_hash.eq(token_hash))
            .select((Account::as_select(), sessions::created_at, sessions::used_at));
        let row: Option<(Account, i64, Option<i64>)> =
            query.first(&mut self.readers.get().await?).await.optional()?;
        Ok(row.map(|(account, created_at, used_at)| StoredSession {
            account,
            created_at: Timestamp(created_at),
            used_at: Timestamp(used_at.unwrap_or(created_at)),
        }))
    }

    pub async fn add_session(&self, token_hash: &str, account: &str, at: Timestamp) -> Result<()> {
        let row = (
            sessions::token_hash.eq(token_hash),
            sessions::account.eq(account),
            sessions::created_at.eq(at.0),
            sessions::used_at.eq(at.0),
        );
        self.execute(diesel::insert_into(sessions::table).values(row)).await
    }

    pub async fn record_session_use(&self, token_hash: &str, at: Timestamp) -> Result<()> {
        let row = sessions::table.find(token_hash);
        self.execute(diesel::update(row).set(sessions::used_at.eq(at.0))).await
    }

    /// Sessions whose use was never recorded count as started `at`, so an upgrade ends none.
    pub async fn date_sessions(&self, at: Timestamp) -> Result<()> {
        let undated = sessions::table.filter(sessions::used_at.is_null());
        let dates = (sessions::created_at.eq(at.0), sessions::used_at.eq(at.0));
        self.execute(diesel::update(undated).set(dates)).await
    }

    pub async fn remove_session(&self, token_hash: &str) -> Result<()> {
        self.execute(diesel::delete(sessions::table.find(token_hash))).await
    }

    pub async fn remove_sessions(&self, account: &str) -> Result<()> {
        self.execute(diesel::delete(sessions::table.filter(sessions::account.eq(account)))).await
    }

    pub async fn remove_sessions_unused_since(&self, since: Timestamp) -> Result<()> {
        self.execute(diesel::delete(sessions::table.filter(sessions::used_at.lt(since.0)))).await
    }
}
