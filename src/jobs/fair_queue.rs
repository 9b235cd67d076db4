//! A waiting line in which games take turns, and so do the players of each game.

use std::time::{Duration, Instant};

use itertools::Itertools;

/// Each job of the same game that has its turn first sets a job back by this much.
const TURN: Duration = Duration::from_millis(500);

/// It is kept in the order in which the items are served.
pub(super) struct FairQueue<T>(Vec<JobQueueEntry<T>>);

struct JobQueueEntry<T> {
    due: Instant,
    game: String,
    player: String,
    item: T,
}

impl<T> Default for FairQueue<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> FairQueue<T> {
    /// The item stands as if it had come at `arrival`. That may be in the future, but it is served
    /// earlier when nothing else waits.
    pub fn join(&mut self, (game, player): (&str, &str), arrival: Instant, item: T) {
        let of_game = self.0.iter().filter(|place| place.game == game);
        let waiting = of_game.counts_by(|place| place.player.as_str());
        let own_turn = waiting.get(player).map_or(1, |count| count + 1);
        let turns_before: usize = waiting.values().map(|&count| count.min(own_turn)).sum();
        let due = arrival + TURN * turns_before as u32;
        let index = self.0.partition_point(|place| place.due <= due);
        let entry = JobQueueEntry { due, game: game.to_owned(), player: player.to_owned(), item };
        self.0.insert(index, entry);
    }

    pub fn remove(&mut self, index: usize) -> T {
        self.0.remove(index).item
    }

    pub fn retain(&mut self, stays: impl Fn(&T) -> bool) {
        self.0.retain(|place| stays(&place.item));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The order in which all would be served, if nobody else came.
    pub fn in_order(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|place| &place.item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_player_or_game_does_not_hold_up_the_others() {
        let (mut line, now) = (FairQueue::default(), Instant::now());
        line.join(("heavy", "duda"), now + 10 * TURN, "d1");
        for item in ["a1", "a2", "a3", "a4"] {
            line.join(("big", "ana"), now, item);
        }
        line.join(("big", "bia"), now, "b1");
        line.join(("small", "caio"), now, "c1");
        line.join(("small", "caio"), now, "c2");

        let fair = ["a1", "c1", "a2", "b1", "c2", "a3", "a4", "d1"];
        assert_eq!(Vec::from_iter(line.in_order().copied()), fair);
        assert_eq!(fair.map(|_| line.remove(0)), fair);
        assert!(line.is_empty());
    }
}
