//! The refusals that only Java has.

use serde::Serialize;
use ts_rs::TS;

use crate::mutation::{Position, SourceError, SourceErrorKind};

/// What is wrong with a text, where that needs the words of Java to say.
#[derive(Serialize, TS, thiserror::Error, Debug)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum JavaSourceError {
    #[error("This is not valid Java: {detail}.")]
    JavaSyntax { detail: String },
    #[error("Write the character itself in place of the escape `{escape}`.")]
    UnicodeEscape { escape: String },
}

impl JavaSourceError {
    pub fn at(self, position: impl Into<Position>) -> SourceError {
        SourceErrorKind::from(self).at(position)
    }
}

impl From<JavaSourceError> for SourceErrorKind {
    fn from(error: JavaSourceError) -> Self {
        Self::of_language(&error)
    }
}
