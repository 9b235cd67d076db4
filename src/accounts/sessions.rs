//! Sessions: how they start, when they expire, and telling open sockets that one has ended.

use std::time::Duration;

use tokio::sync::broadcast;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::Instant;

use super::AccountService;
use super::forms::{OwnAccount, Session};
use crate::site::{Result, ago, digest, now, random_token};
use crate::store::{Account, Store};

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

/// Whose session this is, unless it has ended.
pub async fn identify(store: &Store, token: &str) -> Result<Option<Account>> {
    let token_hash = digest(token);
    let Some(session) = store.session(&token_hash).await? else { return Ok(None) };
    let is_too_old = session.account.password_hash.is_some() && session.created_at < ago(MAX_AGE);
    if is_too_old || session.used_at < ago(MAX_IDLE) {
        return Ok(None);
    }
    // People must be able to read and to delete while the disk is full.
    if session.used_at < ago(USE_RECORDED_EVERY)
        && let Err(error) = store.record_session_use(&token_hash, now()).await
    {
        tracing::warn!("a session's use was not recorded: {error}");
    }
    Ok(Some(session.account))
}

/// The first check is due at once, since the session may have ended before the watch began.
pub fn watch_session(accounts: &AccountService, account: &Account, token: String) -> SessionWatch {
    let endings = accounts.session_endings.subscribe();
    SessionWatch { token, account: account.id.clone(), endings, next_check: Instant::now() }
}

pub async fn start_session(store: &Store, account: &Account) -> Result<Session> {
    let token = random_token();
    store.add_session(&digest(&token), &account.id, now()).await?;
    Ok(Session { me: OwnAccount::from(account), token })
}

pub async fn sign_out(accounts: &AccountService, token: &str) -> Result<()> {
    let token_hash = digest(token);
    if let Some(session) = accounts.site.store.session(&token_hash).await? {
        accounts.site.store.remove_session(&token_hash).await?;
        accounts.session_endings.send(session.account.id).ok();
    }
    Ok(())
}

pub(super) async fn sign_out_everywhere(accounts: &AccountService, id: &str) -> Result<()> {
    accounts.site.store.remove_sessions(id).await?;
    accounts.session_endings.send(id.to_owned()).ok();
    Ok(())
}

pub(super) async fn tidy_sessions(store: &Store) -> Result<()> {
    store.date_sessions(now()).await?;
    Ok(store.remove_sessions_unused_since(ago(MAX_IDLE)).await?)
}
