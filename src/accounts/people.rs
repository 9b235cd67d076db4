//! The admin's view of everyone: their roles, and who may sign up.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::notices::StoredNotice;
use super::{
    AccountEvent, AccountRefusal, Accounts, Error, Link, LinkOrigin, LinkPurpose, newcomer,
    require_admin, secrets,
};
use crate::rules::PlayerId;
use crate::store::{Account, AccountUpdate, Batch, Record};

/// What others see in place of the name of someone who has deleted their account.
pub const NOBODY: &str = "(deleted)";
const LISTED: i64 = 100;

#[derive(Serialize, TS, ToSchema)]
pub struct PersonEntry {
    pub id: PlayerId,
    pub name: String,
    pub email: Option<String>,
    pub email_verified: bool,
    /// Whether a roster made the account and nobody has signed in to it yet.
    pub unclaimed: bool,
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
        self.set_roles(&person, role == SiteRole::Admin, role == SiteRole::Instructor).await
    }

    /// Links that a class's staff may hold stop working, since they would now open more.
    pub(super) async fn set_roles(
        &self,
        person: &Account,
        admin: bool,
        instructor: bool,
    ) -> Result<(), Error> {
        let mut batch = Batch::default();
        if admin || instructor {
            self.revoke_links(&person.id, |origin| origin.class.is_some(), &mut batch).await?;
        }
        let update = AccountUpdate {
            admin: Some(admin),
            instructor: Some(instructor),
            ..Default::default()
        };
        batch.update_account(&person.id, update);
        Ok(self.store.write(batch).await?)
    }

    /// For someone who is locked out. They are told of it.
    pub async fn link_for(&self, asker: &Account, id: &PlayerId) -> Result<PersonalLink, Error> {
        let person = self.person(asker, id).await?;
        let purpose = match person.lacks_credentials() && person.roster_email.is_none() {
            true => LinkPurpose::SignIn,
            false => LinkPurpose::Reset,
        };
        let mut batch = Batch::default();
        let path = purpose.issue(&person, LinkOrigin::default(), &mut batch)?;
        if !person.unclaimed {
            AccountEvent::LinkIssued { by: asker.name.clone() }.tell(&person, &mut batch)?;
        }
        self.store.write(batch).await?;
        Ok(PersonalLink { path })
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
        let mut batch = Batch::default();
        batch.remove_all::<Link>(&account.id);
        batch.remove_all::<StoredNotice>(&account.id);
        self.store.write(batch).await?;
        self.sign_out_everywhere(account).await?;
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
