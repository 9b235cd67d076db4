//! How much of the judge one player gets: so many runs a minute, and one at a time.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use governor::{DefaultKeyedRateLimiter, Quota};

use super::common_error::CommonError;
use crate::rules::PlayerId;

type PlayersRunningCode = Arc<Mutex<HashSet<PlayerId>>>;

/// Lets each player have one run at a time, and so many in a minute.
pub struct RunRateLimiter {
    per_minute: NonZeroU32,
    rate: DefaultKeyedRateLimiter<PlayerId>,
    running: PlayersRunningCode,
}

/// A player's one run. Dropping it lets them start the next.
pub struct PlayerRunPermit {
    player: PlayerId,
    running: PlayersRunningCode,
}

impl RunRateLimiter {
    pub fn new(per_minute: NonZeroU32) -> Self {
        let rate = DefaultKeyedRateLimiter::keyed(Quota::per_minute(per_minute));

        Self { per_minute, rate, running: PlayersRunningCode::default() }
    }

    pub fn is_idle(&self) -> bool {
        self.running.lock().unwrap().is_empty()
    }

    pub fn admit(&self, player: &PlayerId) -> Result<PlayerRunPermit, CommonError> {
        if !self.running.lock().unwrap().insert(player.clone()) {
            return Err(CommonError::Busy);
        }
        let permit = PlayerRunPermit { player: player.clone(), running: Arc::clone(&self.running) };
        self.rate.retain_recent();
        match self.rate.check_key(player) {
            Ok(()) => Ok(permit),
            Err(_) => Err(CommonError::RateLimited { per_minute: self.per_minute.get() }),
        }
    }
}

impl Drop for PlayerRunPermit {
    fn drop(&mut self) {
        self.running.lock().unwrap().remove(&self.player);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_run_at_a_time_and_so_many_a_minute_for_each_player() {
        let limits = RunRateLimiter::new(NonZeroU32::new(2).unwrap());
        let (ada, bob) = (PlayerId("ada".into()), PlayerId("bob".into()));
        let first = limits.admit(&ada).unwrap();
        assert_eq!(limits.admit(&ada).err(), Some(CommonError::Busy));
        assert!(limits.admit(&bob).is_ok());
        drop(first);
        assert!(limits.admit(&ada).is_ok(), "being refused as busy used up nothing");
        for _ in 0..2 {
            assert_eq!(limits.admit(&ada).err(), Some(CommonError::RateLimited { per_minute: 2 }));
        }
    }
}
