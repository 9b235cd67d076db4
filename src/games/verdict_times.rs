//! How long players have waited for verdicts.

use std::collections::VecDeque;
use std::sync::Mutex;

use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::Millis;

const REMEMBERED: usize = 1000;

/// Records how long moves with code wait for their verdicts.
pub struct VerdictTimeRecorder {
    /// In seconds, since the start.
    pub histogram: Histogram,
    recent: Mutex<VecDeque<u64>>,
}

/// Over the latest moves with code, up to a thousand.
#[derive(Serialize, TS, ToSchema)]
pub struct VerdictTimes {
    pub moves: usize,
    pub median_ms: u64,
    pub p95_ms: u64,
}

impl VerdictTimeRecorder {
    pub(super) fn new() -> Self {
        let histogram = Histogram::new(exponential_buckets(0.05, 2.0, 11));
        Self { histogram, recent: Mutex::default() }
    }

    pub(super) fn note(&self, Millis(wait): Millis) {
        self.histogram.observe(wait as f64 / 1000.0);
        let mut recent = self.recent.lock().unwrap();
        recent.push_front(wait);
        recent.truncate(REMEMBERED);
    }

    pub fn recent(&self) -> Option<VerdictTimes> {
        let mut all = Vec::from(self.recent.lock().unwrap().clone());
        all.sort_unstable();
        let at = |percent| all.get(all.len() * percent / 100).copied();
        Some(VerdictTimes { moves: all.len(), median_ms: at(50)?, p95_ms: at(95)? })
    }
}
