//! Who may do what, and the admin's means to change that.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::AccountService;
use super::administration::{SignUpMode, SignUpSettings, load_sign_up_settings, set_roles};
use super::error::AccountError;
use super::forms::normal_email;
use crate::rules::Language;
use crate::site::{Result, SiteServices, default_language, random_code, set_default_language};
use crate::store::{Account, Store};

const STUDENTS_IMPORT: &str = "students_import";

/// What the admin has granted.
#[derive(Serialize, TS, ToSchema)]
pub struct SitePermissions {
    /// Whether every account may import projects. A guest never may.
    pub students_import: bool,
    pub instructors: Vec<InstructorListEntry>,
    pub sign_up: SignUpMode,
    /// The site's own, where signing up needs one.
    pub code: Option<String>,
    /// For visitors who have not chosen one, and for new classes.
    pub default_language: Language,
}

/// An instructor as a line in the admin's list.
#[derive(Serialize, TS, ToSchema)]
pub struct InstructorListEntry {
    pub name: String,
    pub email: String,
}

/// A change to what the admin has granted. What is absent stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SitePermissionChange {
    pub students_import: Option<bool>,
    /// The verified e-mail address of an account.
    pub add_instructor: Option<String>,
    pub remove_instructor: Option<String>,
    /// Setting `code` makes a new one.
    pub sign_up: Option<SignUpMode>,
    /// It must be on.
    pub default_language: Option<Language>,
}

pub async fn may_import(store: &Store, account: &Account) -> Result<bool> {
    let is_staff = may_teach(account).is_ok();
    Ok(is_staff || account.email.is_some() && store.is_switched_on(STUDENTS_IMPORT).await?)
}

pub fn may_teach(account: &Account) -> Result<(), AccountError> {
    (account.admin || account.instructor).then_some(()).ok_or(AccountError::NotInstructor)
}

pub fn require_admin(account: &Account) -> Result<(), AccountError> {
    account.admin.then_some(()).ok_or(AccountError::NotAdmin)
}

pub async fn view_permissions(site: &SiteServices, asker: &Account) -> Result<SitePermissions> {
    require_admin(asker)?;
    let store = &site.store;
    let instructors = store.instructors().await?.into_iter();
    let instructors =
        instructors.flat_map(|it| Some(InstructorListEntry { name: it.name, email: it.email? }));
    let SignUpSettings { sign_up, code } = load_sign_up_settings(store).await?;
    Ok(SitePermissions {
        sign_up,
        default_language: default_language(site).await?,
        code: (sign_up == SignUpMode::Code).then_some(code),
        students_import: store.is_switched_on(STUDENTS_IMPORT).await?,
        instructors: instructors.collect(),
    })
}

pub async fn change_permissions(
    accounts: &AccountService,
    asker: &Account,
    change: SitePermissionChange,
) -> Result<SitePermissions> {
    require_admin(asker)?;
    if let Some(language) = change.default_language {
        set_default_language(&accounts.site, language).await?;
    }
    for (email, instructor) in [(change.add_instructor, true), (change.remove_instructor, false)] {
        let Some(email) = email else { continue };
        normal_email(&email)?;
        let account = accounts.addresses.holder(&email).await?;
        let account = account.ok_or(AccountError::NoSuchAccount)?;
        if instructor && !account.email_verified {
            Err(AccountError::EmailUnverified)?;
        }
        set_roles(&accounts.site.store, &account.id, account.admin, instructor).await?;
    }
    if let Some(on) = change.students_import {
        accounts.site.store.switch(STUDENTS_IMPORT, on).await?;
    }
    if let Some(sign_up) = change.sign_up {
        accounts.site.store.put(&SignUpSettings { sign_up, code: random_code() }).await?;
    }
    view_permissions(&accounts.site, asker).await
}
