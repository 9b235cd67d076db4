//! Using a one-time link: which account it opens, and which roster rows it proves to be theirs.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::CourseService;
use super::account_merging::{
    AccountMergeReason, can_take_row, merge_accounts, take_unclaimed_rows,
};
use super::class::{Class, ClassMember};
use super::error::CourseError;
use crate::accounts::{
    self, AccountError, AccountService, LinkPurpose, OneTimeLink, Session, UseLinkRequest,
    may_teach,
};
use crate::site::Result;
use crate::store::{Account, Store};

/// The secret part of a one-time link.
#[derive(Deserialize, TS, ToSchema)]
pub struct LinkToken {
    pub token: String,
}

/// What a link's holder sees before they use it.
#[derive(Serialize, TS, ToSchema)]
pub struct SignInLinkPreview {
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
struct ValidSignInLink {
    link: OneTimeLink,
    /// The account that it was made for.
    invited: Account,
    /// That account's place in the class that the link leads to.
    row: Option<ClassMember>,
}

impl ValidSignInLink {
    async fn may_take_row(&self, store: &Store, own: Option<&Account>) -> Result<bool> {
        match (&self.row, own) {
            (Some(row), Some(own)) if self.link.purpose == LinkPurpose::SignIn => {
                can_take_row(store, &row.class, &self.invited, own).await
            }
            _ => Ok(false),
        }
    }
}

pub async fn preview_link(
    accounts: &AccountService,
    visitor: Option<&Account>,
    token: &str,
) -> Result<SignInLinkPreview> {
    let open = open_link(accounts, token).await?;
    let class = match &open.row {
        Some(row) => accounts.site.store.record::<Class>("", &row.class).await?,
        None => None,
    };
    let listed = open.row.as_ref().and_then(|row| row.listed.as_ref());
    Ok(SignInLinkPreview {
        name: listed.map_or(&open.invited.name, |row| &row.name).clone(),
        class: class.map(|class| class.name),
        is_own: visitor.is_some_and(|visitor| visitor.id == open.invited.id),
        can_join: open.may_take_row(&accounts.site.store, visitor).await?,
        address_has_account: holder_of(accounts, &open.invited.roster_email).await?.is_some(),
    })
}

pub async fn use_link(
    courses: &CourseService,
    visitor: Option<Account>,
    given: UseLinkRequest,
) -> Result<Session> {
    // Held throughout, so that a link works once.
    let _identities = courses.identity_lock.lock().await;
    let accounts = &courses.accounts;
    let open = open_link(&courses.accounts, &given.token).await?;
    let entered = match open.link.purpose {
        // Otherwise the address's reader could be led to confirm it for whoever typed it in.
        LinkPurpose::Confirm => visitor
            .filter(|visitor| visitor.id == open.invited.id)
            .ok_or(CourseError::LinkOfOtherAccount)?,
        LinkPurpose::Reset => {
            accounts::set_password(accounts, &open.invited, given.password.unwrap_or_default())
                .await?
        }
        LinkPurpose::SignIn => match own_account(accounts, &open, visitor, given.join).await? {
            Some((own, _)) if open.invited.unclaimed => {
                take_unclaimed_rows(courses, &open.invited, &own, AccountMergeReason::Choice)
                    .await?;
                own
            }
            Some((own, class)) => {
                merge_accounts(courses, &class, &open.invited, &own, AccountMergeReason::Choice)
                    .await?;
                own
            }
            None => open.invited.clone(),
        },
    };
    let entered = accounts::use_up_link(accounts, &open.link, &open.invited, &entered).await?;
    let proved = open.link.origin.mailed_to.filter(|to| entered.email.as_ref() == Some(to));
    if let Some(address) = proved {
        for unclaimed in courses.site.store.unclaimed_accounts(&address).await? {
            take_unclaimed_rows(courses, &unclaimed, &entered, AccountMergeReason::Address).await?;
        }
    }
    accounts::start_session(&accounts.site.store, &entered).await
}

async fn open_link(accounts: &AccountService, token: &str) -> Result<ValidSignInLink> {
    let (link, invited) = accounts::find_link(&accounts.site.store, token).await?;
    let row = match link.origin.class.as_ref().or(invited.invited_by.as_ref()) {
        Some(class) => accounts.site.store.record::<ClassMember>(class, &invited.id).await?,
        None => None,
    };
    if link.origin.class.is_some() && row.is_none() {
        Err(AccountError::BadLink)?;
    }
    Ok(ValidSignInLink { link, invited, row })
}

/// The account that the link's holder has already, if it is to take the row, and the row's class.
async fn own_account(
    accounts: &AccountService,
    open: &ValidSignInLink,
    visitor: Option<Account>,
    join: Option<bool>,
) -> Result<Option<(Account, String)>> {
    if visitor.as_ref().is_some_and(|visitor| visitor.id == open.invited.id) {
        return Ok(None);
    }
    let can_join = open.may_take_row(&accounts.site.store, visitor.as_ref()).await?;
    let own = match (visitor, join) {
        (None, Some(true)) => Err(AccountError::NotSignedIn)?,
        (Some(_), Some(true)) if !can_join => Err(CourseError::CannotTakeRow)?,
        (Some(visitor), Some(true)) => Some(visitor),
        // An instructor who opens a link is trying it out.
        (Some(visitor), None) if can_join && may_teach(&visitor).is_err() => Some(visitor),
        _ if open.invited.unclaimed => {
            let holder = holder_of(accounts, &open.link.origin.mailed_to).await?;
            let holder = holder.filter(|holder| holder.email_verified);
            let may_take = open.may_take_row(&accounts.site.store, holder.as_ref()).await?;
            holder.filter(|_| may_take)
        }
        _ => None,
    };
    Ok(own.zip(open.row.as_ref().map(|row| row.class.clone())))
}

async fn holder_of(accounts: &AccountService, address: &Option<String>) -> Result<Option<Account>> {
    let Some(address) = address else { return Ok(None) };
    Ok(accounts.addresses.holder(address).await?)
}
