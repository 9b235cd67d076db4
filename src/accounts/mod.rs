//! Who is asking: guests, accounts, sessions and the admin.

mod addresses;
mod credentials;
mod forms;
mod links;
mod notices;
mod people;
mod permissions;
mod secrets;
mod sessions;

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota};
use skillratings::glicko2::Glicko2Rating;
use tokio::sync::{Mutex, broadcast};

pub use addresses::AddressBook;
pub use credentials::{EmailChange, PasswordChange, ResetRequest};
pub use forms::{
    AccountChange, AccountRefusal, AdminClaim, Credentials, Me, NewAccount, NewGuest, Session,
    email, fitted_name,
};
pub use links::{Link, LinkOrigin, LinkPurpose, LinkUse};
pub use notices::{AccountEvent, AccountNotice};
pub use people::{NOBODY, PersonEntry, PersonalLink, SignUp, SiteRoleChange};
pub use permissions::{PermissionChange, Permissions, may_import, may_teach, require_admin};
pub use secrets::{digest, random_code, random_id, typed_code};
pub use sessions::SessionWatch;

use crate::rules::Timestamp;
use crate::store::{self, Account, AccountUpdate, Batch, Rating, Store};

const SIGN_INS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const EMAILS_PER_HOUR: NonZeroU32 = NonZeroU32::new(3).unwrap();
/// A socket that falls further behind checks its session anyway.
const ENDINGS_BUFFERED: usize = 1024;

pub struct Accounts {
    store: Store,
    pub addresses: AddressBook,
    /// By e-mail address, since a whole class shares one network address.
    sign_ins: DefaultKeyedRateLimiter<String>,
    /// E-mails that people have asked for, by address.
    emails: DefaultKeyedRateLimiter<String>,
    /// The ids of accounts, as sessions of theirs end.
    session_endings: broadcast::Sender<String>,
    /// The digest of the one-time link's token, while it is unused.
    admin_link: Mutex<Option<String>>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] AccountRefusal),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// The server's clock.
pub fn now() -> Timestamp {
    Timestamp(jiff::Timestamp::now().as_millisecond())
}

impl Accounts {
    pub async fn start(store: Store) -> Result<Self, Error> {
        let accounts = Self {
            addresses: AddressBook::load(store.clone()).await?,
            store,
            sign_ins: DefaultKeyedRateLimiter::keyed(Quota::per_minute(SIGN_INS_PER_MINUTE)),
            emails: DefaultKeyedRateLimiter::keyed(Quota::per_hour(EMAILS_PER_HOUR)),
            session_endings: broadcast::Sender::new(ENDINGS_BUFFERED),
            admin_link: Mutex::new(None),
        };
        accounts.tidy_sessions().await?;
        Ok(accounts)
    }

    pub async fn add_guest(&self, guest: NewGuest) -> Result<Session, Error> {
        let account = newcomer(forms::name(&guest.name)?);
        self.store.add_account(&account).await?;
        self.start_session(&account).await
    }

    /// Makes an account. A guest becomes it, and so keeps their games and rating.
    pub async fn register(
        &self,
        caller: Option<Account>,
        form: NewAccount,
    ) -> Result<Session, Error> {
        let name = forms::name(&form.name)?;
        let email = forms::email(&form.email)?;
        forms::check_password(&form.password)?;
        match self.addresses.holder(&form.email).await? {
            Some(Account { password_hash: None, .. }) => Err(AccountRefusal::EmailWithoutPassword)?,
            Some(_) => Err(AccountRefusal::EmailTaken)?,
            None => {}
        }
        let email = Some(email);
        let password_hash = Some(secrets::hash_password(form.password).await);
        let saved = match caller.filter(Account::lacks_credentials) {
            Some(guest) => {
                let mut batch = Batch::default();
                batch.remove_all::<Link>(&guest.id);
                self.store.write(batch).await?;
                let update = AccountUpdate {
                    name: Some(name),
                    email: Some(email),
                    password_hash,
                    ..Default::default()
                };
                self.store.update_account(&guest.id, &update).await
            }
            None => {
                let account = Account { email, password_hash, ..newcomer(name) };
                self.store.add_account(&account).await.map(|()| account)
            }
        };
        match saved {
            Err(error) if error.is_duplicate() => Err(AccountRefusal::EmailTaken.into()),
            saved => self.start_session(&saved?).await,
        }
    }

    pub async fn change(&self, account: &Account, change: AccountChange) -> Result<Me, Error> {
        let name = change.name.as_deref().map(forms::name).transpose()?;
        let update = AccountUpdate { name, research: change.research, ..Default::default() };
        Ok(Me::from(&self.store.update_account(&account.id, &update).await?))
    }

    /// The token for a new one-time link, as long as the site has no admin.
    pub async fn invite_admin(&self) -> Result<Option<String>, Error> {
        let token = (self.store.admins().await? == 0).then(secrets::random_token);
        *self.admin_link.lock().await = token.as_deref().map(digest);
        Ok(token)
    }

    pub async fn make_admin(&self, account: &Account, claim: AdminClaim) -> Result<Me, Error> {
        let mut link = self.admin_link.lock().await;
        if *link != Some(digest(&claim.token)) {
            Err(AccountRefusal::BadAdminLink)?;
        }
        // A guest who lost their cookie would leave the site with an admin whom nobody can be.
        if account.email.is_none() {
            Err(AccountRefusal::AccountNeeded)?;
        }
        let update = AccountUpdate { admin: Some(true), ..Default::default() };
        let account = self.store.update_account(&account.id, &update).await?;
        *link = None;
        Ok(Me::from(&account))
    }
}

/// An unclaimed account for someone on a class's roster.
pub fn invitee(class: &str, name: &str, roster_email: Option<String>) -> Account {
    Account {
        invited_by: Some(class.to_owned()),
        unclaimed: true,
        roster_email,
        ..newcomer(fitted_name(name))
    }
}

fn newcomer(name: String) -> Account {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    Account {
        id: random_id(),
        name,
        email: None,
        email_verified: false,
        sign_in_name: None,
        password_hash: None,
        admin: false,
        instructor: false,
        research: None,
        pseudonym: format!("p-{}", random_id()),
        rating: Rating { rating, deviation, volatility },
        created_at: now().0,
        invited_by: None,
        unclaimed: false,
        roster_email: None,
        deleted: false,
    }
}
