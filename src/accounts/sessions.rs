//! Sessions: how they start, when they expire, and telling open sockets that one has ended.

use std::time::Duration;

use tokio::sync::broadcast::{self, error::RecvError};
use tokio::time::Instant;

use super::{Accounts, Error, Me, Session, digest, now, secrets};
use crate::rules::Timestamp;
use crate::store::Account;

/// A session ends when it has not been used for this long.
const MAX_IDLE: Duration = Duration::from_hours(30 * 24);
/// It also ends at this age, but only if its owner has a password with which to start another.
const MAX_AGE: Duration = Duration::from_hours(180 * 24);
/// Its use is recorded only this often, so that requests need not write.
const USE_RECORDED_EVERY: Duration = Duration::from_hours(1);
/// How often an open socket looks whether its session has expired.
const EXPIRY_CHECKED_EVERY: Duration = Duration::from_mins(5);

/// Tells a long-lived connection when to check its session again.
pub struct SessionWatch {
    pub token: String,
    account: String,
    /// The ids of accounts, as sessions of theirs end.
    endings: broadcast::Receiver<String>,
    next_check: Instant,
}

impl SessionWatch {
    /// Returns when the session may have ended. It is safe to drop in a `select!`.
    pub async fn needs_check(&mut self) {
        loop {
            match tokio::time::timeout_at(self.next_check, self.endings.recv()).await {
                Ok(Ok(account)) if account != self.account => {}
                Ok(Err(RecvError::Closed)) => std::future::pending().await,
                _ => return self.next_check = Instant::now() + EXPIRY_CHECKED_EVERY,
            }
        }
    }
}

impl Accounts {
    /// Whose session this is, unless it has ended.
    pub async fn identify(&self, token: &str) -> Result<Option<Account>, Error> {
        let token_hash = digest(token);
        let Some(session) = self.store.session(&token_hash).await? else { return Ok(None) };
        let is_too_old =
            session.account.password_hash.is_some() && session.created_at < ago(MAX_AGE);
        if is_too_old || session.used_at < ago(MAX_IDLE) {
            return Ok(None);
        }
        // People must be able to read and to delete while the disk is full.
        if session.used_at < ago(USE_RECORDED_EVERY)
            && let Err(error) = self.store.record_session_use(&token_hash, now()).await
        {
            tracing::warn!("a session's use was not recorded: {error}");
        }
        Ok(Some(session.account))
    }

    /// The first check is due at once, since the session may have ended before the watch began.
    pub fn watch_session(&self, account: &Account, token: String) -> SessionWatch {
        SessionWatch {
            token,
            account: account.id.clone(),
            endings: self.session_endings.subscribe(),
            next_check: Instant::now(),
        }
    }

    pub async fn start_session(&self, account: &Account) -> Result<Session, Error> {
        let token = secrets::random_token();
        self.store.add_session(&digest(&token), &account.id, now()).await?;
        Ok(Session { me: Me::from(account), token })
    }

    pub async fn sign_out(&self, token: &str) -> Result<(), Error> {
        let token_hash = digest(token);
        if let Some(session) = self.store.session(&token_hash).await? {
            self.store.remove_session(&token_hash).await?;
            self.session_endings.send(session.account.id).ok();
        }
        Ok(())
    }

    pub(super) async fn sign_out_everywhere(&self, account: &Account) -> Result<(), Error> {
        self.store.remove_sessions(&account.id).await?;
        self.session_endings.send(account.id.clone()).ok();
        Ok(())
    }

    pub(super) async fn tidy_sessions(&self) -> Result<(), Error> {
        self.store.date_sessions(now()).await?;
        Ok(self.store.remove_sessions_unused_since(ago(MAX_IDLE)).await?)
    }
}

pub(super) fn ago(duration: Duration) -> Timestamp {
    Timestamp(now().0 - duration.as_millis() as i64)
}
