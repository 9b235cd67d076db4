//! How many steps and how much time a test may take.

use std::time::Duration;

use super::runner::Ran;
use super::workshop::Workshop;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub steps: u64,
    pub time: Duration,
}

const LEAST_STEPS: u64 = 3_000_000;

impl Budget {
    pub fn first(shop: &Workshop) -> Self {
        Self { steps: u64::MAX, time: Duration::from_secs(shop.options.limits.test_seconds.into()) }
    }

    /// Enough for a slower way to the same result, while an endless loop ends within a blink. A
    /// thread may spin for as long as another is kept waiting.
    pub fn after(ran: &Ran, shop: &Workshop) -> Self {
        let least = if ran.is_threaded { 100_000_000 } else { LEAST_STEPS };
        let taken = Duration::from_micros(ran.micros);
        let time = shop.options.settings.time_for(taken, taken * 10 + Duration::from_secs(3));
        Self { steps: Self::steps_after(ran.steps, least, shop), time }
    }

    /// For the macros and build scripts of a build.
    pub fn steps_of_build(taken: u64, shop: &Workshop) -> u64 {
        Self::steps_after(taken, LEAST_STEPS, shop)
    }

    fn steps_after(taken: u64, least: u64, shop: &Workshop) -> u64 {
        shop.options.settings.steps_for(taken, taken.saturating_mul(20).saturating_add(least))
    }
}
