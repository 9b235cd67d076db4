//! The error of every request, and how the errors of modules become it.

use serde::Serialize;
use serde_json::{Map, Value};

use super::common_error::CommonError;
use super::error_body::ErrorBody;
use crate::mutation::SourceError;
use crate::rules::{Language, RuleError};
use crate::{judge, store};

pub type Result<T, E = RequestError> = std::result::Result<T, E>;

/// Why a request failed.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Rules(#[from] RuleError),
    #[error(transparent)]
    Source(Box<SourceError>),
    /// A [`ToRequestError`].
    #[error("{}", .1.message)]
    Module(HttpStatus, ErrorBody),
    /// A refused move as it is on record, or a refused seed.
    #[error("{}", .0.message)]
    RefusedMove(ErrorBody),
    /// A refusal of a value whose name occurs several times in the request.
    #[error("{error}")]
    InPart { part: String, error: Box<RequestError> },
    /// The detail is for the log: the judge's and the database's messages can quote hidden code.
    #[error("the judge failed: {0}")]
    Judge(String),
    /// The site lacks the toolchain. Like any fault, it does not count against a player.
    #[error("{0} is off, and `mutaduel doctor` says what to install")]
    LanguageOff(Language),
    #[error("the database failed")]
    Storage,
    #[error("{0}")]
    Internal(String),
}

/// A module's own enum of refusals, which `?` converts into a [`RequestError`].
pub trait ToRequestError: Serialize + ToString {
    fn status(&self) -> HttpStatus;
}

/// Defines a module's enum of refusals. Each variant has its English sentence in `#[error]` and its
/// [`HttpStatus`] after `=>`. Its name in snake case is its code, and its fields are its parameters.
macro_rules! module_error {
    ($(#[doc = $doc:literal])* pub enum $name:ident {
        $($(#[$($attribute:tt)*])* $variant:ident $({ $($fields:tt)* })? => $status:ident,)+
    }) => {
        $(#[doc = $doc])*
        #[derive(Debug, PartialEq, serde::Serialize, ts_rs::TS, thiserror::Error)]
        #[serde(tag = "code", rename_all = "snake_case")]
        pub enum $name {
            $($(#[$($attribute)*])* $variant $({ $($fields)* })?,)+
        }

        impl $crate::site::ToRequestError for $name {
            fn status(&self) -> $crate::site::HttpStatus {
                match self {
                    $(Self::$variant { .. } => $crate::site::HttpStatus::$status,)+
                }
            }
        }
    };
}
pub(crate) use module_error;

/// The status of the answer to a request that failed.
#[derive(Clone, Copy, Debug)]
pub enum HttpStatus {
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    Conflict = 409,
    TooLarge = 413,
    Unprocessable = 422,
    TooManyRequests = 429,
    Internal = 500,
    Unavailable = 503,
    InsufficientStorage = 507,
}

impl RequestError {
    pub fn status(&self) -> HttpStatus {
        match self {
            Self::Rules(RuleError::NotAPlayer | RuleError::Organised) => HttpStatus::Forbidden,
            Self::Rules(RuleError::OutOfRange { .. } | RuleError::ClaimImpossible { .. })
            | Self::Source(_)
            | Self::RefusedMove(_) => HttpStatus::Unprocessable,
            Self::Rules(_) => HttpStatus::Conflict,
            Self::Module(status, _) => *status,
            Self::InPart { error, .. } => error.status(),
            Self::Judge(_) | Self::LanguageOff(_) | Self::Storage => HttpStatus::Unavailable,
            Self::Internal(_) => HttpStatus::Internal,
        }
    }

    pub fn body(&self) -> ErrorBody {
        match self {
            Self::Rules(refusal) => error_body(refusal, refusal),
            Self::Module(_, body) | Self::RefusedMove(body) => body.clone(),
            Self::InPart { part, error } => {
                let mut body = error.body();
                body.parameters.insert("part".into(), part.as_str().into());
                body
            }
            Self::Judge(_) => Self::from(CommonError::JudgeFault).body(),
            &Self::LanguageOff(language) => {
                Self::from(CommonError::LanguageOff { language }).body()
            }
            Self::Storage => Self::from(CommonError::StorageFault).body(),
            Self::Internal(_) => Self::from(CommonError::Internal).body(),
            Self::Source(error) => {
                let mut body = error_body(&error.kind, error);
                if let Some(position) = error.position {
                    body.parameters.insert("position".into(), serde_json::json!(position));
                }
                body
            }
        }
    }

    /// Whether the server has failed, as opposed to having refused the request.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Judge(_) | Self::LanguageOff(_) | Self::Storage | Self::Internal(_))
    }

    /// Says which part of the request holds the refused field.
    pub fn in_part(error: impl Into<Self>, part: impl Into<String>) -> Self {
        Self::InPart { part: part.into(), error: Box::new(error.into()) }
    }

    pub fn internal(cause: impl ToString) -> Self {
        let cause = cause.to_string();
        tracing::error!("{cause}");
        Self::Internal(cause)
    }
}

fn error_body(tagged: &impl Serialize, sentence: &impl ToString) -> ErrorBody {
    let mut parameters = match serde_json::to_value(tagged) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    };
    let code = parameters.remove("code").map(store::variant_name).unwrap_or_default();
    parameters.remove("message");
    ErrorBody { code, message: sentence.to_string(), parameters }
}

impl<E: ToRequestError> From<E> for RequestError {
    fn from(error: E) -> Self {
        Self::Module(error.status(), error_body(&error, &error))
    }
}

impl From<judge::JudgeError> for RequestError {
    fn from(error: judge::JudgeError) -> Self {
        match error {
            judge::JudgeError::Rejected(error) => Self::Source(error.into()),
            judge::JudgeError::Fault(fault) => {
                tracing::error!("the judge failed: {fault}");
                Self::Judge(fault.to_string())
            }
        }
    }
}

impl From<store::StoreError> for RequestError {
    fn from(error: store::StoreError) -> Self {
        tracing::error!("{error}");
        match error {
            store::StoreError::Record(cause) => Self::Internal(cause.to_string()),
            _ => Self::Storage,
        }
    }
}

impl From<serde_json::Error> for RequestError {
    fn from(error: serde_json::Error) -> Self {
        store::StoreError::from(error).into()
    }
}
