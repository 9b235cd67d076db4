//! The answer to a player's last move in a puzzle, kept so that a repeat of the move gets it again.

use serde::{Deserialize, Serialize};

use super::moves::PuzzleVerdict;
use crate::play::{Error, Problem};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LastMove {
    key: String,
    answer: Result<PuzzleVerdict, Problem>,
}

impl LastMove {
    pub fn new(key: String, answer: &Result<PuzzleVerdict, Error>) -> Self {
        Self { key, answer: answer.clone().map_err(|refusal| refusal.problem()) }
    }

    /// None for any other move.
    pub fn answer_to(&self, key: &str) -> Option<Result<PuzzleVerdict, Error>> {
        (self.key == key).then(|| self.answer.clone().map_err(Error::Illegal))
    }
}
