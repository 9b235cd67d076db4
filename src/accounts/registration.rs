//! Makes guests and accounts, and the first admin.

use skillratings::glicko2::Glicko2Rating;

use super::error::AccountError;
use super::forms::{
    self, AccountChange, AdminSetupRequest, NewAccount, NewGuest, OwnAccount, Session, fitted_name,
    normal_email,
};
use super::one_time_links::OneTimeLink;
use super::sessions::start_session;
use super::{AccountService, passwords};
use crate::site::{Result, digest, now, random_id, random_token};
use crate::store::{Account, AccountRowUpdate, Rating, Store, WriteBatch};

pub async fn add_guest(store: &Store, guest: NewGuest) -> Result<Session> {
    let account = new_account(forms::name(&guest.name)?);
    store.add_account(&account).await?;
    start_session(store, &account).await
}

/// Makes an account. A guest becomes it, and so keeps their games and rating.
pub async fn register(
    accounts: &AccountService,
    caller: Option<Account>,
    form: NewAccount,
) -> Result<Session> {
    let name = forms::name(&form.name)?;
    let email = normal_email(&form.email)?;
    forms::check_password(&form.password)?;
    match accounts.addresses.holder(&form.email).await? {
        Some(Account { password_hash: None, .. }) => Err(AccountError::EmailWithoutPassword)?,
        Some(_) => Err(AccountError::EmailTaken)?,
        None => {}
    }
    let email = Some(email);
    let password_hash = Some(passwords::hash_password(form.password).await);
    let saved = match caller.filter(Account::lacks_credentials) {
        Some(guest) => {
            let mut batch = WriteBatch::default();
            batch.remove_all::<OneTimeLink>(&guest.id);
            accounts.site.store.write(batch).await?;
            let (name, email) = (Some(name), Some(email));
            let update = AccountRowUpdate { name, email, password_hash, ..Default::default() };
            accounts.site.store.update_account(&guest.id, &update).await
        }
        None => {
            let account = Account { email, password_hash, ..new_account(name) };
            accounts.site.store.add_account(&account).await.map(|()| account)
        }
    };
    match saved {
        Err(error) if error.is_duplicate() => Err(AccountError::EmailTaken.into()),
        saved => start_session(&accounts.site.store, &saved?).await,
    }
}

pub async fn change_account(
    store: &Store,
    account: &Account,
    change: AccountChange,
) -> Result<OwnAccount> {
    let name = change.name.as_deref().map(forms::name).transpose()?;
    let update = AccountRowUpdate { name, research: change.research, ..Default::default() };
    Ok(OwnAccount::from(&store.update_account(&account.id, &update).await?))
}

/// The token for a new one-time link, as long as the site has no admin.
pub async fn invite_admin(accounts: &AccountService) -> Result<Option<String>> {
    let token = (accounts.site.store.admins().await? == 0).then(random_token);
    *accounts.admin_link.lock().await = token.as_deref().map(digest);
    Ok(token)
}

pub async fn make_admin(
    accounts: &AccountService,
    account: &Account,
    claim: AdminSetupRequest,
) -> Result<OwnAccount> {
    let mut link = accounts.admin_link.lock().await;
    if *link != Some(digest(&claim.token)) {
        Err(AccountError::BadAdminLink)?;
    }
    // A guest who lost their cookie would leave the site with an admin whom nobody can be.
    if account.email.is_none() {
        Err(AccountError::AccountNeeded)?;
    }
    let update = AccountRowUpdate { admin: Some(true), ..Default::default() };
    let account = accounts.site.store.update_account(&account.id, &update).await?;
    *link = None;
    Ok(OwnAccount::from(&account))
}

/// An unclaimed account for someone on a class's roster.
pub fn roster_account(class: &str, name: &str, roster_email: Option<String>) -> Account {
    let invited_by = Some(class.to_owned());
    Account { invited_by, unclaimed: true, roster_email, ..new_account(fitted_name(name)) }
}

pub(super) fn new_account(name: String) -> Account {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    Account {
        id: random_id(),
        name,
        pseudonym: format!("p-{}", random_id()),
        rating: Rating { rating, deviation, volatility },
        created_at: now().0,
        ..Account::default()
    }
}
