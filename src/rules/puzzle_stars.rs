//! The stars that a player earns in a puzzle.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A star, once earned, stays.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct PuzzleStars {
    pub solved: bool,
    /// Defend: within par. Attack: killed by the player's own test. Decide: no wrong claim.
    pub mastered: bool,
    /// Solved before any hint was taken.
    pub unaided: bool,
}

impl PuzzleStars {
    pub const ALL: u32 = 3;

    pub fn count(self) -> u32 {
        [self.solved, self.mastered, self.unaided].into_iter().map(u32::from).sum()
    }

    /// Adds the stars for a puzzle that stands solved, after `hints` hints.
    pub fn award_solution(&mut self, is_mastered: bool, hints: usize) {
        self.solved = true;
        self.mastered |= is_mastered;
        self.unaided |= hints == 0;
    }
}
