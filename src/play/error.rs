//! Why a request failed, and how that is put to the client.

use serde::Serialize;
use serde_json::{Map, Value};

use super::puzzles::PuzzleRefusal;
use super::{Denial, Problem, SeedPlace};
use crate::accounts::{self, AccountRefusal};
use crate::mutation::Rejection;
use crate::rules::Refusal;
use crate::{judge, store};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error(transparent)]
    Code(Box<Rejection>),
    #[error(transparent)]
    Account(#[from] AccountRefusal),
    #[error(transparent)]
    Puzzle(#[from] PuzzleRefusal),
    #[error(transparent)]
    Denied(#[from] Denial),
    /// A refused move as it is on record, or a refused seed.
    #[error("{}", .0.message)]
    Illegal(Problem),
    /// A refusal of a value whose name occurs several times in the request.
    #[error("{error}")]
    InPart { part: String, error: Box<Error> },
    /// The detail is for the log: the judge's and the database's messages can quote hidden code.
    #[error("the judge failed: {0}")]
    Judge(String),
    #[error("the database failed")]
    Storage,
    #[error("{0}")]
    Internal(String),
}

impl Error {
    pub fn problem(&self) -> Problem {
        match self {
            Self::Rules(refusal) => problem(refusal, refusal),
            Self::Account(refusal) => problem(refusal, refusal),
            Self::Puzzle(refusal) => problem(refusal, refusal),
            Self::Denied(denial) => problem(denial, denial),
            Self::Illegal(problem) => problem.clone(),
            Self::InPart { part, error } => {
                let mut problem = error.problem();
                problem.parameters.insert("part".into(), part.as_str().into());
                problem
            }
            Self::Judge(_) => Self::from(Denial::JudgeFault).problem(),
            Self::Storage => Self::from(Denial::StorageFault).problem(),
            Self::Internal(_) => Self::from(Denial::Internal).problem(),
            Self::Code(rejection) => {
                let mut problem = problem(&rejection.flaw, rejection);
                if let Some(position) = rejection.position {
                    problem.parameters.insert("position".into(), serde_json::json!(position));
                }
                problem
            }
        }
    }

    /// Says which seed a refusal is about.
    pub(super) fn in_seed(self, seed: SeedPlace) -> Self {
        if !matches!(self, Self::Rules(_) | Self::Code(_) | Self::Denied(Denial::RepeatedSeed)) {
            return self;
        }
        let mut problem = self.problem();
        problem.message =
            format!("Seeded {} {}: {}", store::word(seed.kind), seed.index + 1, problem.message);
        problem.parameters.insert("seed".into(), serde_json::json!(seed));
        Self::Illegal(problem)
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

fn problem(tagged: impl Serialize, sentence: impl ToString) -> Problem {
    let mut parameters = match serde_json::to_value(tagged) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    };
    let code = parameters.remove("code").map(store::word).unwrap_or_default();
    Problem { code, message: sentence.to_string(), parameters }
}

impl From<judge::Error> for Error {
    fn from(error: judge::Error) -> Self {
        match error {
            judge::Error::Rejected(rejection) => Self::Code(rejection.into()),
            judge::Error::Fault(fault) => {
                tracing::error!("the judge failed: {fault}");
                Self::Judge(fault.to_string())
            }
        }
    }
}

impl From<accounts::Error> for Error {
    fn from(error: accounts::Error) -> Self {
        match error {
            accounts::Error::Refused(refusal) => refusal.into(),
            accounts::Error::Store(error) => error.into(),
        }
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        tracing::error!("{error}");
        match error {
            store::Error::Record(cause) => Self::Internal(cause.to_string()),
            _ => Self::Storage,
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        store::Error::from(error).into()
    }
}
