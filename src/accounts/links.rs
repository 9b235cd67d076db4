//! One-time links: to sign in, to choose a new password, or to confirm an address.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{AccountRefusal, Accounts, Error, digest, now, secrets};
use crate::rules::PlayerId;
use crate::store::{Account, AccountUpdate, Batch, Record};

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

#[derive(Serialize, Deserialize)]
pub struct Link {
    account: String,
    token_hash: String,
    pub purpose: LinkPurpose,
    expires_at: i64,
    #[serde(default)]
    pub origin: LinkOrigin,
}

/// Who made a link, and where it went.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LinkOrigin {
    /// The class whose staff made it.
    pub class: Option<String>,
    /// Whether that was the class's owner, and not an assistant.
    pub by_owner: bool,
    /// Whoever uses the link has proved that they read this address.
    pub mailed_to: Option<String>,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct LinkUse {
    pub token: String,
    /// A link that resets the password needs the new one.
    pub password: Option<String>,
    /// Whether a class's link adds its roster row to the caller's account, or signs in to the
    /// row's own account. By default it adds the row if the caller is signed in and can take it.
    pub join: Option<bool>,
}

impl Record for Link {
    const KIND: &str = "link";

    fn key(&self) -> (&str, &str) {
        (&self.account, &self.token_hash)
    }
}

impl LinkOrigin {
    pub fn mailed_to(address: &str) -> Self {
        Self { mailed_to: Some(address.to_owned()), ..Self::default() }
    }
}

impl LinkPurpose {
    /// Adds a link to the batch, and gives its path.
    pub fn issue(
        self,
        account: &Account,
        origin: LinkOrigin,
        batch: &mut Batch,
    ) -> Result<String, Error> {
        let (page, hours) = match self {
            Self::SignIn => ("welcome", 30 * 24),
            Self::Reset => ("reset", 24),
            Self::Confirm => ("confirm", 24),
        };
        // Short enough to type from a slip of paper.
        let token = secrets::random_code() + &secrets::random_code();
        batch.put(&Link {
            account: account.id.clone(),
            token_hash: digest(&token),
            purpose: self,
            expires_at: now().0 + Duration::from_hours(hours).as_millis() as i64,
            origin,
        })?;
        Ok(format!("/{page}?token={token}"))
    }
}

impl Accounts {
    /// The link with this token and the account that it was made for, if it still works.
    pub async fn find_link(&self, token: &str) -> Result<(Link, Account), Error> {
        let token_hash = digest(&secrets::typed_code(token));
        let link = self.store.records_named::<Link>(&token_hash).await?.pop();
        let link = link.filter(|link| link.expires_at > now().0).ok_or(AccountRefusal::BadLink)?;
        let account = self.store.account(&PlayerId(link.account.clone())).await?;
        Ok((link, account.filter(|account| !account.deleted).ok_or(AccountRefusal::BadLink)?))
    }

    /// Uses up a link that was made for `invited`, and has let its holder into `entered`. Gives
    /// that account as it now is: claimed, and with whatever address the link brought or proved.
    pub async fn spend_link(
        &self,
        link: &Link,
        invited: &Account,
        entered: &Account,
    ) -> Result<Account, Error> {
        let mut update = AccountUpdate {
            unclaimed: Some(false),
            roster_email: Some(None),
            ..Default::default()
        };
        let mut email = entered.email.clone();
        if email.is_none() && (entered.id == invited.id || entered.is_guest()) {
            update.invited_by = invited.invited_by.clone();
            if let Some(offered) = link.origin.mailed_to.as_ref().or(invited.roster_email.as_ref())
                && self.addresses.holder(offered).await?.is_none()
            {
                email = Some(offered.clone());
                update.email = Some(email.clone());
            }
        }
        if email.is_some() && email == link.origin.mailed_to {
            update.email_verified = Some(true);
        }

        let mut batch = Batch::default();
        batch.remove(link);
        if link.purpose == LinkPurpose::SignIn {
            // Spare slips must not outlive the sign-in. That of another class's owner still has a use.
            let is_spare = |other: &LinkOrigin| !other.by_owner || other.class == link.origin.class;
            self.revoke_links(&invited.id, is_spare, &mut batch).await?;
        }
        batch.update_account(&entered.id, update);
        self.store.write(batch).await?;
        Ok(self.store.account(&entered.player_id()).await?.ok_or(AccountRefusal::BadLink)?)
    }

    /// Adds to the batch the removal of some of an account's links.
    pub async fn revoke_links(
        &self,
        account: &str,
        is_revoked: impl Fn(&LinkOrigin) -> bool,
        batch: &mut Batch,
    ) -> Result<(), Error> {
        for link in self.store.records_in::<Link>(account).await? {
            if is_revoked(&link.origin) {
                batch.remove(&link);
            }
        }
        Ok(())
    }
}
