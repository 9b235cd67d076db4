//! Keeps one player's endless loops from holding up a battle.
//!
//! Moves count in order, so a slow one delays those behind it. After a refusal that was slow to
//! come, or a run past the time limit, that player's next move is first judged outside the queue.
//! It joins the queue only if other moves have to meet it. A move that turns out to be slow
//! leaves the queue too, and comes back at its end with its verdict.

use std::collections::HashSet;
use std::time::Duration;

use crate::rules::{JudgedAction, Millis, Seat};
use crate::site::{RequestError, Result};

/// About twice what a compilation takes.
const SLOW: Millis = Millis(200);
/// A move leaves the queue when it has run for this long, and four times the game's quickest.
const PATIENCE: Duration = Duration::from_secs(1);

/// Notes which players have sent slow moves.
#[derive(Default)]
pub(super) struct SlowMoveTracker {
    /// The players whose next move is first judged outside the queue.
    pub slow_seats: HashSet<Seat>,
    /// The shortest wait for an accepted test or mutant.
    quickest: Option<Duration>,
}

impl SlowMoveTracker {
    pub fn note(&mut self, seat: Seat, judged: &Result<JudgedAction>, wait: Millis) {
        if matches!(judged, Err(RequestError::Source(_))) && wait.0 > SLOW.0 {
            self.slow_seats.insert(seat);
        } else if matches!(judged, Ok(JudgedAction::Mutant(..) | JudgedAction::Test(..))) {
            let wait = Duration::from_millis(wait.0);
            self.quickest = Some(self.quickest.map_or(wait, |quickest| quickest.min(wait)));
        }
    }

    pub fn slow_after(&self) -> Duration {
        PATIENCE.max(4 * self.quickest.unwrap_or_default())
    }
}
