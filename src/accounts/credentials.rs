//! What people sign in with: a password, and an e-mail address or a sign-in name.

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::AccountError;
use super::forms::{self, Credentials, Session, normal_email};
use super::one_time_links::OneTimeLink;
use super::sessions::{sign_out_everywhere, start_session};
use super::{AccountService, EMAILS_PER_HOUR, SIGN_INS_PER_MINUTE, passwords};
use crate::site::Result;
use crate::store::{Account, AccountRowUpdate, Store, WriteBatch};
use crate::text;

/// A request to set one's password.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct PasswordChange {
    /// Unless the account has none yet.
    pub current: Option<String>,
    pub password: String,
}

/// A request to set one's e-mail address.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct EmailChange {
    pub email: String,
    /// Needed for another address than the present one, unless the account has no password.
    pub password: Option<String>,
}

/// A request for an e-mail with a link that resets the password.
#[derive(Deserialize, TS, ToSchema)]
pub struct PasswordResetRequest {
    pub email: String,
}

pub async fn sign_in(accounts: &AccountService, credentials: Credentials) -> Result<Session> {
    if credentials.email.trim().len() > forms::MAX_EMAIL {
        Err(AccountError::WrongCredentials)?;
    }
    count_attempt(accounts, &text::caseless_key(&credentials.email))?;
    for spelling in accounts.addresses.spellings(&credentials.email) {
        // The password is hashed even where no account is found, so the time gives nothing away.
        let account = accounts.site.store.account_signing_in_as(&spelling).await?;
        let hash = account.as_ref().and_then(|account| account.password_hash.clone());
        let is_right = passwords::verify_password(credentials.password.clone(), hash).await;
        if let Some(account) = account.filter(|_| is_right) {
            return start_session(&accounts.site.store, &account).await;
        }
    }
    Err(AccountError::WrongCredentials.into())
}

pub async fn change_password(
    accounts: &AccountService,
    account: &Account,
    change: PasswordChange,
) -> Result<Session> {
    if account.is_guest() {
        Err(AccountError::AccountNeeded)?;
    }
    confirm_password(accounts, account, change.current).await?;
    let account = set_password(accounts, account, change.password).await?;
    start_session(&accounts.site.store, &account).await
}

/// Refuses unless this is the account's password, or it has none.
pub async fn confirm_password(
    accounts: &AccountService,
    account: &Account,
    typed: Option<String>,
) -> Result<()> {
    let Some(hash) = &account.password_hash else { return Ok(()) };
    count_attempt(accounts, &account.id)?;
    let is_right = passwords::verify_password(typed.unwrap_or_default(), Some(hash.clone())).await;
    Ok(is_right.then_some(()).ok_or(AccountError::WrongPassword)?)
}

/// Ends all links and sessions of the account. Gives the account as it now is.
pub async fn set_password(
    accounts: &AccountService,
    account: &Account,
    password: String,
) -> Result<Account> {
    forms::check_password(&password)?;
    let update = AccountRowUpdate {
        password_hash: Some(passwords::hash_password(password).await),
        sign_in_name: match account.email {
            Some(_) => None,
            None => Some(sign_in_name_for(&accounts.site.store, account).await?),
        },
        ..Default::default()
    };
    let mut batch = WriteBatch::default();
    batch.remove_all::<OneTimeLink>(&account.id);
    accounts.site.store.write(batch).await?;
    let account = accounts.site.store.update_account(&account.id, &update).await?;
    sign_out_everywhere(accounts, &account.id).await?;
    Ok(account)
}

/// A new address is not verified, and the links that went to the old one stop working.
pub async fn change_email(
    accounts: &AccountService,
    account: &Account,
    change: EmailChange,
) -> Result<Account> {
    if account.is_guest() {
        Err(AccountError::AccountNeeded)?;
    }
    let email = normal_email(&change.email)?;
    let holders = accounts.addresses.holders(&change.email).await?;
    if holders.iter().any(|holder| holder.id == account.id) {
        return Ok(account.clone());
    }
    confirm_password(accounts, account, change.password).await?;
    if !holders.is_empty() {
        Err(AccountError::EmailTaken)?;
    }
    let email = Some(Some(email));
    let update = AccountRowUpdate { email, email_verified: Some(false), ..Default::default() };
    let mut batch = WriteBatch::default();
    batch.remove_all::<OneTimeLink>(&account.id);
    batch.update_account(&account.id, update);
    match accounts.site.store.write(batch).await {
        Err(error) if error.is_duplicate() => Err(AccountError::EmailTaken)?,
        written => written?,
    }
    let changed = accounts.site.store.account(&account.player_id()).await?;
    Ok(changed.ok_or(AccountError::NoSuchAccount)?)
}

/// The account's sign-in name, or a free one such as `maria-4821`.
pub async fn sign_in_name_for(store: &Store, account: &Account) -> Result<String> {
    if let Some(own) = &account.sign_in_name {
        return Ok(own.clone());
    }
    let name = account.name.to_lowercase();
    let is_easy_to_type = |word: &&str| word.chars().all(|letter| letter.is_ascii_lowercase());
    let word = name.split_whitespace().find(is_easy_to_type).unwrap_or("student");
    // The range grows, so that the search ends however many share the word.
    for bound in (1..).map(|tries: u64| 10_000 * tries) {
        let candidate = format!("{word}-{}", rand::random_range(1000..bound));
        if store.account_signing_in_as(&candidate).await?.is_none() {
            return Ok(candidate);
        }
    }
    unreachable!("the range has no end")
}

/// Counts an e-mail that someone has asked for, so that nobody can flood an address.
pub fn may_mail(accounts: &AccountService, address: &str) -> Result<(), AccountError> {
    accounts.emails.retain_recent();
    let too_many = AccountError::TooManyEmails { per_hour: EMAILS_PER_HOUR.get() };
    accounts.emails.check_key(&address.to_owned()).or(Err(too_many))
}

fn count_attempt(accounts: &AccountService, key: &str) -> Result<(), AccountError> {
    accounts.sign_ins.retain_recent();
    let too_many = AccountError::TooManyAttempts { per_minute: SIGN_INS_PER_MINUTE.get() };
    accounts.sign_ins.check_key(&key.to_owned()).or(Err(too_many))
}
