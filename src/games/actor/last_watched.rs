//! Whether anyone has looked at a game lately. A battle's computer players pause while nobody has.

use std::sync::Mutex;
use std::time::{Duration, Instant};

const REMEMBERED: Duration = Duration::from_mins(5);

#[derive(Default)]
pub(super) struct GameLastWatched(Mutex<Option<Instant>>);

impl GameLastWatched {
    pub fn is_recent(&self) -> bool {
        self.0.lock().unwrap().is_some_and(|seen_at| seen_at.elapsed() < REMEMBERED)
    }

    /// Gives whether nobody was present before.
    pub fn note_visit(&self) -> bool {
        let last = self.0.lock().unwrap().replace(Instant::now());
        last.is_none_or(|seen_at| seen_at.elapsed() >= REMEMBERED)
    }
}
