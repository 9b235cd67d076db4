//! How far an analysis has come, for another thread to show, and the means to stop it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{AnalysisFailure, Result};

/// Shared with a running analysis, to read its progress and to stop it.
#[derive(Default)]
pub struct AnalysisMonitor {
    progress: Mutex<AnalysisProgress>,
    pub(super) stop: AtomicBool,
}

/// How far an analysis has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct AnalysisProgress {
    pub stage: AnalysisStage,
    /// The mutants that are dealt with, of all. Both are 0 until the mutants are known.
    pub done: u32,
    pub total: u32,
}

/// The stages of an analysis, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AnalysisStage {
    #[default]
    Waiting,
    Fetching,
    Building,
    Checking,
    Mutating,
    Testing,
    Triage,
}

impl AnalysisMonitor {
    pub fn progress(&self) -> AnalysisProgress {
        *self.lock()
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }

    /// Takes over the progress of an analysis that runs on a worker.
    pub fn set_progress(&self, progress: AnalysisProgress) {
        *self.lock() = progress;
    }

    pub fn check_not_stopped(&self) -> Result<()> {
        if self.stop.load(Ordering::Relaxed) { Err(AnalysisFailure::Stopped) } else { Ok(()) }
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, AnalysisProgress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
