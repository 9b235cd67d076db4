//! What people send to get an account, how it is checked, and what they learn in return.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::PlayerId;
use crate::store::Account;
use crate::text;

const MAX_NAME: usize = 40;
pub(super) const MAX_EMAIL: usize = 254;
const MIN_PASSWORD: usize = 8;
const MAX_PASSWORD: usize = 1024;

#[derive(Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewGuest {
    pub name: String,
    /// Where signing up needs one.
    pub code: Option<String>,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewAccount {
    /// Where signing up needs one.
    pub code: Option<String>,
    pub name: String,
    pub email: String,
    pub password: String,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct Credentials {
    /// Or the sign-in name of an account without an address.
    pub email: String,
    pub password: String,
}

#[derive(Debug, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct AccountChange {
    pub name: Option<String>,
    pub research: Option<bool>,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct AdminClaim {
    /// From the link that the server printed.
    pub token: String,
}

/// An account as its owner sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct Me {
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

#[derive(Serialize, TS, ToSchema)]
pub struct Session {
    #[serde(flatten)]
    pub me: Me,
    /// For `Authorization: Bearer`. Browsers get it as a cookie too.
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum AccountRefusal {
    #[error("Sign in first, or play as a guest.")]
    NotSignedIn,
    #[error(
        "A name has 1 to {max} visible characters, on one line, and none that reverses the text."
    )]
    BadName { max: usize },
    #[error("That is not an e-mail address.")]
    BadEmail,
    #[error("A password has {min} to {max} characters.")]
    BadPassword { min: usize, max: usize },
    #[error("There is already an account with that e-mail address. Sign in instead.")]
    EmailTaken,
    #[error(
        "A class's link has made an account for that address, and it has no password yet. Choose \
         \"Forgotten your password?\", or ask your instructor for a new sign-in slip."
    )]
    EmailWithoutPassword,
    #[error(
        "The account with that address has not confirmed it, so it could be anyone's. Check who \
         they are, and change their role in the list of people."
    )]
    EmailUnverified,
    #[error("The limit is {per_hour} e-mails an hour to one address. Use one of those, or wait.")]
    TooManyEmails { per_hour: u32 },
    #[error("Sign in to the account that asked for this link, and then open it again.")]
    LinkOfOtherAccount,
    #[error("The e-mail address or the password is wrong.")]
    WrongCredentials,
    #[error("Too many sign-in attempts: the limit is {per_minute} a minute. Wait a moment.")]
    TooManyAttempts { per_minute: u32 },
    #[error("A guest cannot do this. Create an account first.")]
    AccountNeeded,
    #[error("This link has been used or replaced. Until there is an admin, each start prints one.")]
    BadAdminLink,
    #[error("Only an admin can do this.")]
    NotAdmin,
    #[error("No account has that e-mail address. Its owner must create one first.")]
    NoSuchAccount,
    #[error("Only instructors can do this. Ask the site's admin.")]
    NotInstructor,
    #[error("This link has been used, or has expired. Ask for a new one.")]
    BadLink,
    #[error("That is not your password.")]
    WrongPassword,
    #[error("Signing up here needs a code: the site's, or your class's.")]
    CodeNeeded,
    #[error("This site takes no new players. Sign in, or ask its admin.")]
    SignUpClosed,
    #[error("The site would have no admin. Make someone else one first.")]
    LastAdmin,
}

impl From<&Account> for Me {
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
            teaches: super::may_teach(account).is_ok(),
            research: account.research,
            rating: account.rating.rounded(),
        }
    }
}

pub(super) fn name(typed: &str) -> Result<String, AccountRefusal> {
    let name = text::tidy(typed);
    let is_one_line = !typed.trim().contains(char::is_control);
    if name.chars().count() > MAX_NAME || !is_one_line || text::is_deceptive_name(typed.trim()) {
        return Err(AccountRefusal::BadName { max: MAX_NAME });
    }
    Ok(name.into_owned())
}

/// Makes a name out of any text, for someone who is not there to correct it.
pub fn fitted_name(name: &str) -> String {
    text::tidy(name).chars().take(MAX_NAME).collect()
}

/// The address in its normal form.
pub fn email(typed: &str) -> Result<String, AccountRefusal> {
    let email = text::caseless_key(typed);
    let has_parts =
        email.rsplit_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty());
    let is_one_word = !email.contains(' ') && !typed.trim().contains(char::is_control);
    if !has_parts || !is_one_word || email.len() > MAX_EMAIL {
        return Err(AccountRefusal::BadEmail);
    }
    Ok(email)
}

pub(super) fn check_password(password: &str) -> Result<(), AccountRefusal> {
    if !(MIN_PASSWORD..=MAX_PASSWORD).contains(&password.chars().count()) {
        return Err(AccountRefusal::BadPassword { min: MIN_PASSWORD, max: MAX_PASSWORD });
    }
    Ok(())
}
