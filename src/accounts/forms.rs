//! What people send to get an account, how it is checked, and what they learn in return.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::AccountError;
use super::permissions::may_teach;
use crate::rules::PlayerId;
use crate::store::Account;
use crate::text;

const MAX_NAME: usize = 40;
pub(super) const MAX_EMAIL: usize = 254;
const MIN_PASSWORD: usize = 8;
const MAX_PASSWORD: usize = 1024;

/// A request to play under a name, without an account.
#[derive(Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewGuest {
    pub name: String,
    /// Where signing up needs one.
    pub code: Option<String>,
}

/// The form for signing up.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewAccount {
    /// Where signing up needs one.
    pub code: Option<String>,
    pub name: String,
    pub email: String,
    pub password: String,
}

/// The form for signing in.
#[derive(Deserialize, TS, ToSchema)]
pub struct Credentials {
    /// Or the sign-in name of an account without an address.
    pub email: String,
    pub password: String,
}

/// A change to one's own account. What is absent stays as it is.
#[derive(Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct AccountChange {
    pub name: Option<String>,
    pub research: Option<bool>,
}

/// A request to become the site's first admin.
#[derive(Deserialize, TS, ToSchema)]
pub struct AdminSetupRequest {
    /// From the link that the server printed.
    pub token: String,
}

/// An account as its owner sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct OwnAccount {
    pub id: PlayerId,
    pub name: String,
    /// None for a guest, and for a student whose roster has none.
    pub email: Option<String>,
    /// Whether they have used a link that was mailed to `email`.
    pub email_verified: bool,
    /// What they can type in place of an address, if they had none when they set a password.
    pub sign_in_name: Option<String>,
    pub guest: bool,
    pub has_password: bool,
    pub admin: bool,
    /// Whether they can make classes and tournaments.
    pub teaches: bool,
    /// Whether they agree to research use; none until they have said.
    pub research: Option<bool>,
    pub rating: i32,
}

/// A new session: the account, and the token that signs in to it.
#[derive(Serialize, TS, ToSchema)]
pub struct Session {
    #[serde(flatten)]
    pub me: OwnAccount,
    /// For `Authorization: Bearer`. Browsers get it as a cookie too.
    pub token: String,
}

impl From<&Account> for OwnAccount {
    fn from(account: &Account) -> Self {
        Self {
            id: account.player_id(),
            name: account.name.clone(),
            email: account.email.clone(),
            email_verified: account.email_verified,
            sign_in_name: account.sign_in_name.clone(),
            guest: account.is_guest(),
            has_password: account.password_hash.is_some(),
            admin: account.admin,
            teaches: may_teach(account).is_ok(),
            research: account.research,
            rating: account.rating.rounded(),
        }
    }
}

pub(super) fn name(typed: &str) -> Result<String, AccountError> {
    let name = text::tidy(typed);
    let is_one_line = !typed.trim().contains(char::is_control);
    if name.chars().count() > MAX_NAME || !is_one_line || text::is_deceptive_name(typed.trim()) {
        return Err(AccountError::BadName { max: MAX_NAME });
    }
    Ok(name.into_owned())
}

/// Makes a name out of any text, for someone who is not there to correct it.
pub fn fitted_name(name: &str) -> String {
    text::tidy(name).chars().take(MAX_NAME).collect()
}

/// The address in its normal form.
pub fn normal_email(typed: &str) -> Result<String, AccountError> {
    let email = text::caseless_key(typed);
    let has_parts =
        email.rsplit_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty());
    let is_one_word = !email.contains(' ') && !typed.trim().contains(char::is_control);
    if !has_parts || !is_one_word || email.len() > MAX_EMAIL {
        return Err(AccountError::BadEmail);
    }
    Ok(email)
}

pub(super) fn check_password(password: &str) -> Result<(), AccountError> {
    if !(MIN_PASSWORD..=MAX_PASSWORD).contains(&password.chars().count()) {
        return Err(AccountError::BadPassword { min: MIN_PASSWORD, max: MAX_PASSWORD });
    }
    Ok(())
}
