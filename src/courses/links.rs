//! Using a one-time link: which account it opens, and which roster rows it proves to be theirs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use super::class::{Class, Member};
use super::merging::MergeGround;
use crate::accounts::{AccountRefusal, Link, LinkPurpose, LinkUse, Session, may_teach};
use crate::play::{Denial, Error};
use crate::store::Account;

#[derive(Deserialize, TS, ToSchema)]
pub struct LinkToken {
    pub token: String,
}

/// What a link's holder sees before they use it.
#[derive(Serialize, TS, ToSchema)]
pub struct LinkPreview {
    /// Whom it was made for.
    pub name: String,
    pub class: Option<String>,
    /// Whether it is for the caller's own account.
    pub is_own: bool,
    /// Whether the caller's account can take its roster row.
    pub can_join: bool,
    /// Whether the row's address belongs to another account, which may be the holder's too.
    pub address_has_account: bool,
}

/// A link that works.
struct OpenLink {
    link: Link,
    /// The account that it was made for.
    invited: Account,
    /// That account's place in the class that the link leads to.
    row: Option<Member>,
}

impl Courses {
    pub async fn preview_link(
        &self,
        visitor: Option<&Account>,
        token: &str,
    ) -> Result<LinkPreview, Error> {
        let open = self.open_link(token).await?;
        let class = match &open.row {
            Some(row) => self.site.store.record::<Class>("", &row.class).await?,
            None => None,
        };
        let listed = open.row.as_ref().and_then(|row| row.listed.as_ref());
        Ok(LinkPreview {
            name: listed.map_or(&open.invited.name, |row| &row.name).clone(),
            class: class.map(|class| class.name),
            is_own: visitor.is_some_and(|visitor| visitor.id == open.invited.id),
            can_join: self.can_join(&open, visitor).await?,
            address_has_account: self.holder_of(&open.invited.roster_email).await?.is_some(),
        })
    }

    pub async fn use_link(
        &self,
        visitor: Option<Account>,
        given: LinkUse,
    ) -> Result<Session, Error> {
        // Held throughout, so that a link works once.
        let _identities = self.identities.lock().await;
        let accounts = &self.site.accounts;
        let open = self.open_link(&given.token).await?;
        let entered = match open.link.purpose {
            // Otherwise the address's reader could be led to confirm it for whoever typed it in.
            LinkPurpose::Confirm => visitor
                .filter(|visitor| visitor.id == open.invited.id)
                .ok_or(AccountRefusal::LinkOfOtherAccount)?,
            LinkPurpose::Reset => {
                accounts.set_password(&open.invited, given.password.unwrap_or_default()).await?
            }
            LinkPurpose::SignIn => match self.own_account(&open, visitor, given.join).await? {
                Some((own, _)) if open.invited.unclaimed => {
                    self.take_unclaimed_rows(&open.invited, &own, MergeGround::Choice).await?;
                    own
                }
                Some((own, class)) => {
                    self.merge(&class, &open.invited, &own, MergeGround::Choice).await?;
                    own
                }
                None => open.invited.clone(),
            },
        };
        let entered = accounts.spend_link(&open.link, &open.invited, &entered).await?;
        let proved = open.link.origin.mailed_to.filter(|to| entered.email.as_ref() == Some(to));
        if let Some(address) = proved {
            for unclaimed in self.site.store.unclaimed_accounts(&address).await? {
                self.take_unclaimed_rows(&unclaimed, &entered, MergeGround::Address).await?;
            }
        }
        Ok(accounts.start_session(&entered).await?)
    }

    async fn open_link(&self, token: &str) -> Result<OpenLink, Error> {
        let (link, invited) = self.site.accounts.find_link(token).await?;
        let row = match link.origin.class.as_ref().or(invited.invited_by.as_ref()) {
            Some(class) => self.site.store.record::<Member>(class, &invited.id).await?,
            None => None,
        };
        if link.origin.class.is_some() && row.is_none() {
            Err(AccountRefusal::BadLink)?;
        }
        Ok(OpenLink { link, invited, row })
    }

    /// The account that the link's holder has already, if it is to take the row, and the row's class.
    async fn own_account(
        &self,
        open: &OpenLink,
        visitor: Option<Account>,
        join: Option<bool>,
    ) -> Result<Option<(Account, String)>, Error> {
        if visitor.as_ref().is_some_and(|visitor| visitor.id == open.invited.id) {
            return Ok(None);
        }
        let can_join = self.can_join(open, visitor.as_ref()).await?;
        let own = match (visitor, join) {
            (None, Some(true)) => Err(AccountRefusal::NotSignedIn)?,
            (Some(_), Some(true)) if !can_join => Err(Denial::CannotTakeRow)?,
            (Some(visitor), Some(true)) => Some(visitor),
            // An instructor who opens a link is trying it out.
            (Some(visitor), None) if can_join && may_teach(&visitor).is_err() => Some(visitor),
            _ if open.invited.unclaimed => {
                let holder = self.holder_of(&open.link.origin.mailed_to).await?;
                let holder = holder.filter(|holder| holder.email_verified);
                if self.can_join(open, holder.as_ref()).await? { holder } else { None }
            }
            _ => None,
        };
        Ok(own.zip(open.row.as_ref().map(|row| row.class.clone())))
    }

    async fn can_join(&self, open: &OpenLink, own: Option<&Account>) -> Result<bool, Error> {
        match (&open.row, own) {
            (Some(row), Some(own)) if open.link.purpose == LinkPurpose::SignIn => {
                self.can_take_row(&row.class, &open.invited, own).await
            }
            _ => Ok(false),
        }
    }

    async fn holder_of(&self, address: &Option<String>) -> Result<Option<Account>, Error> {
        let Some(address) = address else { return Ok(None) };
        Ok(self.site.accounts.addresses.holder(address).await?)
    }
}
