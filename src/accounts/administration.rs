//! The admin's view of everyone: their roles, and who may sign up.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::AccountService;
use super::error::AccountError;
use super::in_app_notices::{AccountNoticeKind, StoredNotice};
use super::one_time_links::{LinkIssuer, LinkPurpose, OneTimeLink, revoke_links};
use super::permissions::require_admin;
use super::registration::new_account;
use super::sessions::sign_out_everywhere;
use crate::rules::PlayerId;
use crate::site::{Result, normalise_code};
use crate::store::{Account, AccountRowUpdate, Store, WriteBatch, impl_record};

/// What others see in place of the name of someone who has deleted their account.
pub const DELETED_NAME: &str = "(deleted)";
const LISTED: i64 = 100;

/// An account as a line in the admin's list.
#[derive(Serialize, TS, ToSchema)]
pub struct AccountListEntry {
    pub id: PlayerId,
    pub name: String,
    pub email: Option<String>,
    pub email_verified: bool,
    /// Whether a roster made the account and nobody has signed in to it yet.
    pub unclaimed: bool,
    pub role: SiteRole,
    pub created_at: i64,
}

/// What a person may do on the site as a whole.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SiteRole {
    Guest,
    Player,
    /// Can make classes and tournaments, and import projects.
    Instructor,
    Admin,
}

/// The admin's request to give someone another role.
#[derive(Deserialize, TS, ToSchema)]
pub struct SiteRoleChange {
    pub role: SiteRole,
}

/// A one-time link that lets someone back into their account.
#[derive(Serialize, TS, ToSchema)]
pub struct AccountRecoveryLink {
    /// On this site. It works once.
    pub path: String,
}

/// Who can become a guest or make an account. A roster can always make one.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SignUpMode {
    #[default]
    Open,
    Code,
    Closed,
}

/// How people may sign up, as the admin has set it.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct SignUpSettings {
    pub sign_up: SignUpMode,
    pub code: String,
}

impl_record!(SignUpSettings, "gate", |_| ("", ""));

pub async fn sign_up_mode(store: &Store) -> Result<SignUpMode> {
    Ok(load_sign_up_settings(store).await?.sign_up)
}

/// `is_invited` says that the code is a class's or a tournament's, which serves as the site's.
pub async fn admit_newcomer(store: &Store, code: Option<&str>, is_invited: bool) -> Result<()> {
    let settings = load_sign_up_settings(store).await?;
    let is_right = is_invited || code.is_some_and(|it| normalise_code(it) == settings.code);
    match settings.sign_up {
        SignUpMode::Closed => Err(AccountError::SignUpClosed)?,
        SignUpMode::Code if !is_right => Err(AccountError::CodeNeeded)?,
        _ => Ok(()),
    }
}

/// The newest whose name or address holds `search`.
pub async fn list_people(
    store: &Store,
    asker: &Account,
    search: &str,
) -> Result<Vec<AccountListEntry>> {
    require_admin(asker)?;
    let found = store.find_accounts(search.trim(), LISTED).await?;
    Ok(found.into_iter().map(AccountListEntry::from).collect())
}

pub async fn set_site_role(
    store: &Store,
    asker: &Account,
    id: &PlayerId,
    role: SiteRole,
) -> Result<()> {
    let person = find_person(store, asker, id).await?;
    if person.email.is_none() || role == SiteRole::Guest {
        Err(AccountError::AccountNeeded)?;
    }
    if role != SiteRole::Admin {
        keep_an_admin(store, &person).await?;
    }
    set_roles(store, &person.id, role == SiteRole::Admin, role == SiteRole::Instructor).await
}

/// Links that a class's staff may hold stop working, since they would now open more.
pub(super) async fn set_roles(
    store: &Store,
    id: &str,
    admin: bool,
    instructor: bool,
) -> Result<()> {
    let mut batch = WriteBatch::default();
    if admin || instructor {
        revoke_links(store, id, |origin| origin.class.is_some(), &mut batch).await?;
    }
    let update =
        AccountRowUpdate { admin: Some(admin), instructor: Some(instructor), ..Default::default() };
    batch.update_account(id, update);
    Ok(store.write(batch).await?)
}

/// The path of a link for someone who is locked out. They are told of it.
pub async fn recovery_link(store: &Store, asker: &Account, id: &PlayerId) -> Result<String> {
    let person = find_person(store, asker, id).await?;
    let purpose = match person.lacks_credentials() && person.roster_email.is_none() {
        true => LinkPurpose::SignIn,
        false => LinkPurpose::Reset,
    };
    let mut batch = WriteBatch::default();
    let path = purpose.issue(&person, LinkIssuer::default(), &mut batch)?;
    if !person.unclaimed {
        AccountNoticeKind::LinkIssued { by: asker.name.clone() }.notify(&person, &mut batch)?;
    }
    store.write(batch).await?;
    Ok(path)
}

/// Refuses anyone but an admin.
pub async fn find_person(store: &Store, asker: &Account, id: &PlayerId) -> Result<Account> {
    require_admin(asker)?;
    let found = store.account(id).await?.filter(|it| !it.deleted);
    Ok(found.ok_or(AccountError::NoSuchAccount)?)
}

/// Refuses if this person is the site's only admin.
pub async fn keep_an_admin(store: &Store, leaving: &Account) -> Result<()> {
    let is_last = leaving.admin && store.admins().await? == 1;
    if is_last { Err(AccountError::LastAdmin)? } else { Ok(()) }
}

pub async fn erase_account(accounts: &AccountService, account: &Account) -> Result<()> {
    let mut batch = WriteBatch::default();
    batch.remove_all::<OneTimeLink>(&account.id);
    batch.remove_all::<StoredNotice>(&account.id);
    accounts.site.store.write(batch).await?;
    sign_out_everywhere(accounts, &account.id).await?;
    // Their moves stay, so a no to research use must stay too.
    let research = account.research.filter(|has_agreed| !has_agreed);
    let id = account.id.clone();
    let blank = Account { id, deleted: true, research, ..new_account(DELETED_NAME.into()) };
    Ok(accounts.site.store.erase_account(&blank).await?)
}

pub(super) async fn load_sign_up_settings(store: &Store) -> Result<SignUpSettings> {
    Ok(store.record("", "").await?.unwrap_or_default())
}

impl From<Account> for AccountListEntry {
    fn from(account: Account) -> Self {
        let role = match &account {
            it if it.admin => SiteRole::Admin,
            it if it.instructor => SiteRole::Instructor,
            it if it.is_guest() => SiteRole::Guest,
            _ => SiteRole::Player,
        };
        Self {
            id: PlayerId(account.id),
            name: account.name,
            email: account.email.or(account.roster_email),
            email_verified: account.email_verified,
            unclaimed: account.unclaimed,
            role,
            created_at: account.created_at,
        }
    }
}
