//! Who may do what, and the admin's means to change that.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::people::Gate;
use super::{AccountRefusal, Accounts, Error, SignUp, forms, random_code};
use crate::store::{Account, Store};

const STUDENTS_IMPORT: &str = "students_import";

#[derive(Serialize, TS, ToSchema)]
pub struct Permissions {
    /// Whether every account may import projects. A guest never may.
    pub students_import: bool,
    pub instructors: Vec<Instructor>,
    pub sign_up: SignUp,
    /// The site's own, where signing up needs one.
    pub code: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Instructor {
    pub name: String,
    pub email: String,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct PermissionChange {
    pub students_import: Option<bool>,
    /// The verified e-mail address of an account.
    pub add_instructor: Option<String>,
    pub remove_instructor: Option<String>,
    /// Setting `code` makes a new one.
    pub sign_up: Option<SignUp>,
}

pub async fn may_import(store: &Store, account: &Account) -> Result<bool, Error> {
    let is_staff = may_teach(account).is_ok();
    Ok(is_staff || account.email.is_some() && store.is_switched_on(STUDENTS_IMPORT).await?)
}

pub fn may_teach(account: &Account) -> Result<(), AccountRefusal> {
    (account.admin || account.instructor).then_some(()).ok_or(AccountRefusal::NotInstructor)
}

pub fn require_admin(account: &Account) -> Result<(), AccountRefusal> {
    account.admin.then_some(()).ok_or(AccountRefusal::NotAdmin)
}

impl Accounts {
    pub async fn permissions(&self, asker: &Account) -> Result<Permissions, Error> {
        require_admin(asker)?;
        let instructors = self.store.instructors().await?.into_iter();
        let instructors =
            instructors.flat_map(|it| Some(Instructor { name: it.name, email: it.email? }));
        let Gate { sign_up, code } = self.gate().await?;
        Ok(Permissions {
            sign_up,
            code: (sign_up == SignUp::Code).then_some(code),
            students_import: self.store.is_switched_on(STUDENTS_IMPORT).await?,
            instructors: instructors.collect(),
        })
    }

    pub async fn change_permissions(
        &self,
        asker: &Account,
        change: PermissionChange,
    ) -> Result<Permissions, Error> {
        require_admin(asker)?;
        for (email, instructor) in
            [(change.add_instructor, true), (change.remove_instructor, false)]
        {
            let Some(email) = email else { continue };
            forms::email(&email)?;
            let account = self.addresses.holder(&email).await?;
            let account = account.ok_or(AccountRefusal::NoSuchAccount)?;
            if instructor && !account.email_verified {
                Err(AccountRefusal::EmailUnverified)?;
            }
            self.set_roles(&account, account.admin, instructor).await?;
        }
        if let Some(on) = change.students_import {
            self.store.switch(STUDENTS_IMPORT, on).await?;
        }
        if let Some(sign_up) = change.sign_up {
            self.store.put(&Gate { sign_up, code: random_code() }).await?;
        }
        self.permissions(asker).await
    }
}
