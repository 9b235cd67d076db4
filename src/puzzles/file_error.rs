//! A mistake in one of a puzzle's files, as its author is told of it.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::error::PuzzleError;
use crate::mutation::Position;
use crate::site::RequestError;

pub(super) type PuzzleFileResult<T = ()> = Result<T, PuzzleFileError>;

/// What is wrong with one file, and what its author should do.
#[derive(Clone, Debug, thiserror::Error)]
pub struct PuzzleFileError {
    file: PathBuf,
    position: Option<Position>,
    advice: String,
}

impl PuzzleFileError {
    pub(super) fn new(file: &Path, advice: impl ToString) -> Self {
        Self { file: file.to_owned(), position: None, advice: advice.to_string() }
    }

    pub(super) fn at(self, position: impl Into<Option<Position>>) -> Self {
        Self { position: position.into(), ..self }
    }
}

impl fmt::Display for PuzzleFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(Position { line, column }) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.advice)
    }
}

impl Serialize for PuzzleFileError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<PuzzleFileError> for RequestError {
    fn from(mistake: PuzzleFileError) -> Self {
        PuzzleError::BadPuzzle { detail: mistake.to_string() }.into()
    }
}
