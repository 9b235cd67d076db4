//! What people sign in with: a password, and an e-mail address or a sign-in name.

use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::links::Link;
use super::{AccountRefusal, Accounts, Credentials, Error, Session, forms, secrets};
use crate::store::{Account, AccountUpdate, Batch};
use crate::text;

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct PasswordChange {
    /// Unless the account has none yet.
    pub current: Option<String>,
    pub password: String,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct EmailChange {
    pub email: String,
    /// Needed for another address than the present one, unless the account has no password.
    pub password: Option<String>,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct ResetRequest {
    pub email: String,
}

impl Accounts {
    pub async fn sign_in(&self, credentials: Credentials) -> Result<Session, Error> {
        if credentials.email.trim().len() > forms::MAX_EMAIL {
            Err(AccountRefusal::WrongCredentials)?;
        }
        self.count_attempt(&text::caseless_key(&credentials.email))?;
        for spelling in self.addresses.spellings(&credentials.email) {
            // The password is hashed even where no account is found, so the time gives nothing away.
            let account = self.store.account_signing_in_as(&spelling).await?;
            let hash = account.as_ref().and_then(|account| account.password_hash.clone());
            let is_right = secrets::verify_password(credentials.password.clone(), hash).await;
            if let Some(account) = account.filter(|_| is_right) {
                return self.start_session(&account).await;
            }
        }
        Err(AccountRefusal::WrongCredentials.into())
    }

    pub async fn change_password(
        &self,
        account: &Account,
        change: PasswordChange,
    ) -> Result<Session, Error> {
        if account.is_guest() {
            Err(AccountRefusal::AccountNeeded)?;
        }
        self.confirm_password(account, change.current).await?;
        self.start_session(&self.set_password(account, change.password).await?).await
    }

    /// Refuses unless this is the account's password, or it has none.
    pub async fn confirm_password(
        &self,
        account: &Account,
        typed: Option<String>,
    ) -> Result<(), Error> {
        let Some(hash) = &account.password_hash else { return Ok(()) };
        self.count_attempt(&account.id)?;
        let is_right =
            secrets::verify_password(typed.unwrap_or_default(), Some(hash.clone())).await;
        Ok(is_right.then_some(()).ok_or(AccountRefusal::WrongPassword)?)
    }

    /// Whoever had a link or a session before is out. Gives the account as it now is.
    pub async fn set_password(
        &self,
        account: &Account,
        password: String,
    ) -> Result<Account, Error> {
        forms::check_password(&password)?;
        let update = AccountUpdate {
            password_hash: Some(secrets::hash_password(password).await),
            sign_in_name: match account.email {
                Some(_) => None,
                None => Some(self.sign_in_name_for(account).await?),
            },
            ..Default::default()
        };
        let mut batch = Batch::default();
        batch.remove_all::<Link>(&account.id);
        self.store.write(batch).await?;
        let account = self.store.update_account(&account.id, &update).await?;
        self.sign_out_everywhere(&account).await?;
        Ok(account)
    }

    /// A new address is not verified, and the links that went to the old one stop working.
    pub async fn change_email(
        &self,
        account: &Account,
        change: EmailChange,
    ) -> Result<Account, Error> {
        if account.is_guest() {
            Err(AccountRefusal::AccountNeeded)?;
        }
        let email = forms::email(&change.email)?;
        let holders = self.addresses.holders(&change.email).await?;
        if holders.iter().any(|holder| holder.id == account.id) {
            return Ok(account.clone());
        }
        self.confirm_password(account, change.password).await?;
        if !holders.is_empty() {
            Err(AccountRefusal::EmailTaken)?;
        }
        let update = AccountUpdate {
            email: Some(Some(email)),
            email_verified: Some(false),
            ..Default::default()
        };
        let mut batch = Batch::default();
        batch.remove_all::<Link>(&account.id);
        batch.update_account(&account.id, update);
        match self.store.write(batch).await {
            Err(error) if error.is_duplicate() => Err(AccountRefusal::EmailTaken)?,
            written => written?,
        }
        Ok(self.store.account(&account.player_id()).await?.ok_or(AccountRefusal::NoSuchAccount)?)
    }

    /// The account's sign-in name, or a free one such as `maria-4821`.
    pub async fn sign_in_name_for(&self, account: &Account) -> Result<String, Error> {
        if let Some(own) = &account.sign_in_name {
            return Ok(own.clone());
        }
        let name = account.name.to_lowercase();
        let is_easy_to_type = |word: &&str| word.chars().all(|letter| letter.is_ascii_lowercase());
        let word = name.split_whitespace().find(is_easy_to_type).unwrap_or("student");
        // The range grows, so that the search ends however many share the word.
        for bound in (1..).map(|tries: u64| 10_000 * tries) {
            let candidate = format!("{word}-{}", rand::random_range(1000..bound));
            if self.store.account_signing_in_as(&candidate).await?.is_none() {
                return Ok(candidate);
            }
        }
        unreachable!("the range has no end")
    }

    /// Counts an e-mail that someone has asked for, so that nobody can flood an address.
    pub fn may_mail(&self, address: &str) -> Result<(), AccountRefusal> {
        self.emails.retain_recent();
        let too_many = AccountRefusal::TooManyEmails { per_hour: super::EMAILS_PER_HOUR.get() };
        self.emails.check_key(&address.to_owned()).or(Err(too_many))
    }

    fn count_attempt(&self, key: &str) -> Result<(), AccountRefusal> {
        self.sign_ins.retain_recent();
        let per_minute = super::SIGN_INS_PER_MINUTE.get();
        let too_many = AccountRefusal::TooManyAttempts { per_minute };
        self.sign_ins.check_key(&key.to_owned()).or(Err(too_many))
    }
}
