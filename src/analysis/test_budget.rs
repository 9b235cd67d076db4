//! How many steps and how much time a test may take.

use std::time::Duration;

use super::analysis_dir::AnalysisDir;
use super::harness_protocol::ProjectRunReport;

#[derive(Clone, Copy)]
pub(super) struct TestBudget {
    pub steps: u64,
    pub time: Duration,
}

impl TestBudget {
    pub fn first(dir: &AnalysisDir) -> Self {
        Self { steps: u64::MAX, time: Duration::from_secs(dir.options.limits.test_seconds.into()) }
    }

    /// Allows a slower way to the same result, but soon ends an endless loop.
    pub fn after(ran: &ProjectRunReport, dir: &AnalysisDir) -> Self {
        let taken = Duration::from_micros(ran.micros);
        let settings = &dir.options.settings;
        let asked = taken.mul_f64(settings.timeout_multiplier).max(settings.minimum_test_timeout);
        let time = asked.max(taken * 10 + Duration::from_secs(3));
        Self { steps: Self::steps_after(ran.steps, ran.is_threaded, dir), time }
    }

    /// A threaded test gets more steps, since one thread may spin while another waits. The settings
    /// only ever lengthen a budget, since the switches slow the code down.
    pub fn steps_after(taken: u64, is_threaded: bool, dir: &AnalysisDir) -> u64 {
        let least = if is_threaded { 100_000_000 } else { 3_000_000 };
        let asked = (taken as f64 * dir.options.settings.timeout_multiplier) as u64;
        asked.max(taken.saturating_mul(20).saturating_add(least))
    }
}
