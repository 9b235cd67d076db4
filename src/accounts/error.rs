//! Why a request about an account is refused.

use crate::site::module_error;

module_error! {
    /// Why a request about an account is refused.
    pub enum AccountError {
        #[error("Sign in first, or play as a guest.")]
        NotSignedIn => Unauthorized,
        #[error(
            "A name has 1 to {max} visible characters, on one line, and none that reverses the text."
        )]
        BadName { max: usize } => Unprocessable,
        #[error("That is not an e-mail address.")]
        BadEmail => Unprocessable,
        #[error("A password has {min} to {max} characters.")]
        BadPassword { min: usize, max: usize } => Unprocessable,
        #[error("There is already an account with that e-mail address. Sign in instead.")]
        EmailTaken => Conflict,
        #[error(
            "A class's link has made an account for that address, and it has no password yet. Choose \
             \"Forgotten your password?\", or ask your instructor for a new sign-in slip."
        )]
        EmailWithoutPassword => Conflict,
        #[error(
            "The account with that address has not confirmed it, so it could be anyone's. Check who \
             they are, and change their role in the list of people."
        )]
        EmailUnverified => Conflict,
        #[error(
            "The limit is {per_hour} e-mails an hour to one address. Use one of those, or wait."
        )]
        TooManyEmails { per_hour: u32 } => TooManyRequests,
        #[error("The e-mail address or the password is wrong.")]
        WrongCredentials => Unauthorized,
        #[error("Too many sign-in attempts: the limit is {per_minute} a minute. Wait a moment.")]
        TooManyAttempts { per_minute: u32 } => TooManyRequests,
        #[error("A guest cannot do this. Create an account first.")]
        AccountNeeded => Forbidden,
        #[error(
            "This link has been used or replaced. Until there is an admin, each start prints one."
        )]
        BadAdminLink => Forbidden,
        #[error("Only an admin can do this.")]
        NotAdmin => Forbidden,
        #[error("No account has that e-mail address. Its owner must create one first.")]
        NoSuchAccount => NotFound,
        #[error("Only instructors can do this. Ask the site's admin.")]
        NotInstructor => Forbidden,
        #[error("This link has been used, or has expired. Ask for a new one.")]
        BadLink => Forbidden,
        #[error("That is not your password.")]
        WrongPassword => Forbidden,
        #[error("Signing up here needs a code: the site's, or your class's.")]
        CodeNeeded => Forbidden,
        #[error("This site takes no new players. Sign in, or ask its admin.")]
        SignUpClosed => Forbidden,
        #[error("The site would have no admin. Make someone else one first.")]
        LastAdmin => Conflict,
        #[error("There is no such player.")]
        NoSuchPlayer => NotFound,
    }
}
