//! One-time links: to sign in, to choose a new password, or to confirm an address.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::AccountService;
use super::error::AccountError;
use crate::rules::PlayerId;
use crate::site::{Result, digest, normalise_code, now, random_code};
use crate::store::{Account, AccountRowUpdate, Store, WriteBatch, impl_record};

/// What a one-time link does.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkPurpose {
    /// For an account without a password.
    SignIn,
    /// It takes a new password, and ends all other sessions.
    Reset,
    /// It verifies the address, and works only for someone who is signed in to its account.
    Confirm,
}

/// A link as it is stored, under the hash of its token.
#[derive(Serialize, Deserialize)]
pub struct OneTimeLink {
    account: String,
    token_hash: String,
    pub purpose: LinkPurpose,
    expires_at: i64,
    #[serde(default)]
    pub origin: LinkIssuer,
}

/// Who made a link, and where it went.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LinkIssuer {
    /// The class whose staff made it.
    pub class: Option<String>,
    /// Whether that was the class's owner, and not an assistant.
    pub by_owner: bool,
    /// Whoever uses the link has proved that they read this address.
    pub mailed_to: Option<String>,
}

/// A request to use a one-time link.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct UseLinkRequest {
    pub token: String,
    /// A link that resets the password needs the new one.
    pub password: Option<String>,
    /// Whether a class's link adds its roster row to the caller's account, or signs in to the
    /// row's own account. By default it adds the row if the caller is signed in and can take it.
    pub join: Option<bool>,
}

impl_record!(OneTimeLink, "link", |record| (&record.account, &record.token_hash));

impl LinkIssuer {
    pub fn mailed_to(address: &str) -> Self {
        Self { mailed_to: Some(address.to_owned()), ..Self::default() }
    }
}

impl LinkPurpose {
    /// Adds a link to the batch, and gives its path.
    pub fn issue(
        self,
        account: &Account,
        origin: LinkIssuer,
        batch: &mut WriteBatch,
    ) -> Result<String> {
        let (page, hours) = match self {
            Self::SignIn => ("welcome", 30 * 24),
            Self::Reset => ("reset", 24),
            Self::Confirm => ("confirm", 24),
        };
        // Short enough to type from a slip of paper.
        let token = random_code() + &random_code();
        batch.put(&OneTimeLink {
            account: account.id.clone(),
            token_hash: digest(&token),
            purpose: self,
            expires_at: now().0 + Duration::from_hours(hours).as_millis() as i64,
            origin,
        })?;
        Ok(format!("/{page}?token={token}"))
    }
}

/// The link with this token and the account that it was made for, if it still works.
pub async fn find_link(store: &Store, token: &str) -> Result<(OneTimeLink, Account)> {
    let token_hash = digest(&normalise_code(token));
    let link = store.records_named::<OneTimeLink>(&token_hash).await?.pop();
    let link = link.filter(|link| link.expires_at > now().0).ok_or(AccountError::BadLink)?;
    let account = store.account(&PlayerId(link.account.clone())).await?;
    Ok((link, account.filter(|account| !account.deleted).ok_or(AccountError::BadLink)?))
}

/// Uses up a link that was made for `invited`, and has let its holder into `entered`. Gives
/// that account as it now is: claimed, and with whatever address the link brought or proved.
pub async fn use_up_link(
    accounts: &AccountService,
    link: &OneTimeLink,
    invited: &Account,
    entered: &Account,
) -> Result<Account> {
    let mut update =
        AccountRowUpdate { unclaimed: Some(false), roster_email: Some(None), ..Default::default() };
    let mut email = entered.email.clone();
    if email.is_none() && (entered.id == invited.id || entered.is_guest()) {
        update.invited_by = invited.invited_by.clone();
        if let Some(offered) = link.origin.mailed_to.as_ref().or(invited.roster_email.as_ref())
            && accounts.addresses.holder(offered).await?.is_none()
        {
            email = Some(offered.clone());
            update.email = Some(email.clone());
        }
    }
    if email.is_some() && email == link.origin.mailed_to {
        update.email_verified = Some(true);
    }

    let mut batch = WriteBatch::default();
    batch.remove(link);
    if link.purpose == LinkPurpose::SignIn {
        // Spare slips must not outlive the sign-in. That of another class's owner still has a use.
        let is_spare = |other: &LinkIssuer| !other.by_owner || other.class == link.origin.class;
        revoke_links(&accounts.site.store, &invited.id, is_spare, &mut batch).await?;
    }
    batch.update_account(&entered.id, update);
    accounts.site.store.write(batch).await?;
    Ok(accounts.site.store.account(&entered.player_id()).await?.ok_or(AccountError::BadLink)?)
}

/// Adds to the batch the removal of some of an account's links.
pub async fn revoke_links(
    store: &Store,
    account: &str,
    is_revoked: impl Fn(&LinkIssuer) -> bool,
    batch: &mut WriteBatch,
) -> Result<()> {
    for link in store.records_in::<OneTimeLink>(account).await? {
        if is_revoked(&link.origin) {
            batch.remove(&link);
        }
    }
    Ok(())
}
