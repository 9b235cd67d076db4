//! The admin's view of everyone: their roles, and who may sign up.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{AccountRefusal, Accounts, Error, newcomer, require_admin, secrets};
use crate::rules::PlayerId;
use crate::store::{Account, AccountUpdate, Record};

/// What others see in place of the name of someone who has deleted their account.
pub const NOBODY: &str = "(deleted)";
const LISTED: i64 = 100;

#[derive(Serialize, TS, ToSchema)]
pub struct PersonEntry {
    pub id: PlayerId,
    pub name: String,
    pub email: Option<String>,
    pub role: SiteRole,
    pub created_at: i64,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SiteRole {
    Guest,
    Player,
    /// Can make classes and tournaments, and import projects.
    Instructor,
    Admin,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct SiteRoleChange {
    pub role: SiteRole,
}

#[derive(Serialize, TS, ToSchema)]
pub struct PersonalLink {
    /// On this site. It works once.
    pub path: String,
}

/// Who can become a guest or make an account. A roster can always make one.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SignUp {
    #[default]
    Open,
    Code,
    Closed,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Gate {
    pub sign_up: SignUp,
    pub code: String,
}

impl Record for Gate {
    const KIND: &str = "gate";

    fn key(&self) -> (&str, &str) {
        ("", "")
    }
}

impl Accounts {
    pub async fn sign_up(&self) -> Result<SignUp, Error> {
        Ok(self.gate().await?.sign_up)
    }

    /// `is_invited` says that the code is a class's or a tournament's, which serves as the site's.
    pub async fn admit(&self, code: Option<&str>, is_invited: bool) -> Result<(), Error> {
        let gate = self.gate().await?;
        let is_right = is_invited || code.is_some_and(|it| secrets::typed_code(it) == gate.code);
        match gate.sign_up {
            SignUp::Closed => Err(AccountRefusal::SignUpClosed)?,
            SignUp::Code if !is_right => Err(AccountRefusal::CodeNeeded)?,
            _ => Ok(()),
        }
    }

    /// The newest whose name or address holds `search`.
    pub async fn people(&self, asker: &Account, search: &str) -> Result<Vec<PersonEntry>, Error> {
        require_admin(asker)?;
        let found = self.store.find_accounts(search.trim(), LISTED).await?;
        Ok(found.into_iter().map(PersonEntry::from).collect())
    }

    pub async fn appoint(
        &self,
        asker: &Account,
        id: &PlayerId,
        role: SiteRole,
    ) -> Result<(), Error> {
        let person = self.person(asker, id).await?;
        if person.email.is_none() || role == SiteRole::Guest {
            Err(AccountRefusal::AccountNeeded)?;
        }
        if role != SiteRole::Admin {
            self.keep_an_admin(&person).await?;
        }
        let (admin, instructor) =
            (Some(role == SiteRole::Admin), Some(role == SiteRole::Instructor));
        self.store
            .update_account(&id.0, &AccountUpdate { admin, instructor, ..Default::default() })
            .await?;
        Ok(())
    }

    pub async fn link_for(&self, asker: &Account, id: &PlayerId) -> Result<PersonalLink, Error> {
        Ok(PersonalLink { path: self.issue_link(&self.person(asker, id).await?).await? })
    }

    /// For the admin.
    pub async fn person(&self, asker: &Account, id: &PlayerId) -> Result<Account, Error> {
        require_admin(asker)?;
        let found = self.store.account(id).await?.filter(|it| !it.deleted);
        Ok(found.ok_or(AccountRefusal::NoSuchAccount)?)
    }

    /// Refuses where the site would be left without one if this person went.
    pub async fn keep_an_admin(&self, leaving: &Account) -> Result<(), Error> {
        let is_last = leaving.admin && self.store.admins().await? == 1;
        if is_last { Err(AccountRefusal::LastAdmin)? } else { Ok(()) }
    }

    pub async fn erase(&self, account: &Account) -> Result<(), Error> {
        self.revoke_links(account).await?;
        // Their moves stay, so a no to research use must stay too.
        let research = account.research.filter(|has_agreed| !has_agreed);
        let blank =
            Account { id: account.id.clone(), deleted: true, research, ..newcomer(NOBODY.into()) };
        Ok(self.store.erase_account(&blank).await?)
    }

    pub(super) async fn gate(&self) -> Result<Gate, Error> {
        Ok(self.store.record("", "").await?.unwrap_or_default())
    }
}

impl From<Account> for PersonEntry {
    fn from(account: Account) -> Self {
        let role = match &account {
            it if it.admin => SiteRole::Admin,
            it if it.instructor => SiteRole::Instructor,
            it if it.is_guest() => SiteRole::Guest,
            _ => SiteRole::Player,
        };
        let Account { id, name, email, created_at, .. } = account;
        Self { id: PlayerId(id), name, email, role, created_at }
    }
}
