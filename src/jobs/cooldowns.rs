//! Keeps a player whose code runs into a limit on time from having a core to themselves.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A player waits so many times as long as their run took, which is less than mending it takes.
const FACTOR: u32 = 4;
const LONGEST: Duration = Duration::from_secs(30);
const REMEMBERED: Duration = Duration::from_secs(60);

/// By player, when their latest cooldown ends.
#[derive(Default)]
pub struct Cooldowns(Mutex<HashMap<String, Instant>>);

impl Cooldowns {
    pub fn impose(&self, player: &str, run: Duration) {
        let mut ends = self.0.lock().unwrap();
        ends.retain(|_, end| end.elapsed() < REMEMBERED);
        ends.insert(player.to_owned(), Instant::now() + LONGEST.min(run * FACTOR));
    }

    /// Zero for a while after a cooldown has ended, and then nothing.
    pub fn left(&self, player: &str) -> Option<Duration> {
        let end = *self.0.lock().unwrap().get(player)?;
        (end.elapsed() < REMEMBERED).then(|| end.saturating_duration_since(Instant::now()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cooldown_is_one_players_own_and_has_a_limit() {
        let cooldowns = Cooldowns::default();
        cooldowns.impose("ada", Duration::from_hours(1));
        cooldowns.impose("bob", Duration::ZERO);
        assert!(cooldowns.left("ada").is_some_and(|it| !it.is_zero() && it <= LONGEST));
        assert_eq!([cooldowns.left("bob"), cooldowns.left("cleo")], [Some(Duration::ZERO), None]);
    }
}
