//! Why a request is refused, for causes that several modules share.

use serde::Serialize;
use ts_rs::TS;

use super::module_error;
use crate::rules::Language;

module_error! {
    /// Why a request of any kind is refused.
    pub enum CommonError {
        #[error("The request is malformed: {detail}.")]
        BadRequest { detail: String } => BadRequest,
        /// A malformed request whose fault is in one value that a person has typed.
        #[serde(rename = "bad_request")]
        #[error("The request is malformed: {detail}.")]
        BadField { detail: String, field: String, fault: FieldErrorKind } => BadRequest,
        #[error("There is nothing at this address.")]
        NotFound => NotFound,
        #[error("`{field}` is longer than the limit of {limit} characters.")]
        TooLong { field: String, limit: usize } => Unprocessable,
        #[error(
            "`{field}` is invisible, or has a hidden character that reverses the text. Type it again."
        )]
        HiddenCharacters { field: String } => Unprocessable,
        #[error("The request is larger than the limit of {limit_kib} KiB.")]
        RequestTooLarge { limit_kib: usize } => TooLarge,
        #[error("The limit is {per_minute} moves and trial runs a minute. Wait a moment.")]
        RateLimited { per_minute: u32 } => TooManyRequests,
        #[error("The limit is one move or trial run at a time, and your last is still running.")]
        Busy => TooManyRequests,
        #[error("You have stored as much as one player may in a day. Go on tomorrow.")]
        StoredTooMuch => TooManyRequests,
        #[error("That is not a zip file, or it is damaged.")]
        NotZip => Unprocessable,
        #[error("The limit of {limit} is reached. Delete one first.")]
        TooMany { limit: usize } => TooManyRequests,
        #[error("`{field}` must be between {min} and {max}.")]
        OutOfRange { field: String, min: u32, max: u32 } => Unprocessable,
        #[error("The judge failed, through no fault of yours. Nothing was counted: try again.")]
        JudgeFault => Unavailable,
        #[error(
            "The server cannot use its database just now. Nothing stored is lost: try again soon."
        )]
        StorageFault => Unavailable,
        #[error("This site cannot run {language} just now. Ask its admin to install what `mutaduel doctor` names.")]
        LanguageOff { language: Language } => Unavailable,
        #[error("The server failed. Try again.")]
        Internal => Internal,
    }
}

/// What is wrong with a typed value, where no other code says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FieldErrorKind {
    Empty,
    NotOneLine,
    NotADate,
    NotAnIdentifier,
    Repeated,
    StartsWithDash,
    NeedsOneSubject,
}

impl CommonError {
    pub fn bad_field(field: &str, fault: FieldErrorKind) -> Self {
        let complaint = match fault {
            FieldErrorKind::Empty => "is empty",
            FieldErrorKind::NotOneLine => "must be one line of text",
            FieldErrorKind::NotADate => "must be milliseconds since 1970",
            FieldErrorKind::NotAnIdentifier => "takes small letters, digits and `_`",
            FieldErrorKind::Repeated => "is the same as an earlier one",
            FieldErrorKind::StartsWithDash => "has a name that starts with `-`",
            FieldErrorKind::NeedsOneSubject => "needs a single subject",
        };
        Self::BadField { detail: format!("`{field}` {complaint}"), field: field.to_owned(), fault }
    }

    pub fn bad_request(detail: impl ToString) -> Self {
        Self::BadRequest { detail: detail.to_string() }
    }
}
