//! The answer to a player's last move in a puzzle, kept so that a repeat of the move gets it again.

use serde::{Deserialize, Serialize};

use super::moves::PuzzleMoveVerdict;
use crate::site::{ErrorBody, RequestError, Result};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LastPuzzleMove {
    key: String,
    answer: Result<PuzzleMoveVerdict, ErrorBody>,
}

impl LastPuzzleMove {
    pub fn new(key: String, answer: &Result<PuzzleMoveVerdict>) -> Self {
        Self { key, answer: answer.clone().map_err(|refusal| refusal.body()) }
    }

    /// None for any other move.
    pub fn answer_to(&self, key: &str) -> Option<Result<PuzzleMoveVerdict>> {
        (self.key == key).then(|| self.answer.clone().map_err(RequestError::RefusedMove))
    }
}
