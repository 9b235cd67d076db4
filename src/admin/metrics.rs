//! How the server is doing: for its admin's page, for Prometheus, and for a check of its health.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use walkdir::WalkDir;

use super::health_check::{HealthError, check_health, watch_judge};
use crate::games::{GameRegistry, VerdictTimes};
use crate::jobs::QueueStatus;
use crate::site::{RequestError, Result, digest};

/// Below this much free disk nothing new is taken, so that what is under way can end.
const MIN_FREE_DISK_BYTES: u64 = 32 << 20;

/// Measures the server, and refuses writes when the disk is nearly full.
pub struct ServerMonitor {
    games: Arc<GameRegistry>,
    judge_fails: Arc<AtomicBool>,
    data_folder: PathBuf,
    metrics_token: Option<String>,
}

/// Sizes are in bytes.
#[derive(Serialize, TS, ToSchema)]
pub struct SiteStatus {
    pub queue: QueueStatus,
    /// Of projects, running or waiting.
    pub analyses: usize,
    pub verdicts: Option<VerdictTimes>,
    pub games_in_memory: usize,
    /// Of the disk that holds the data folder.
    pub disk_free: u64,
    pub disk_full: bool,
    pub cache: u64,
    pub memory: u64,
    pub open_files: usize,
}

impl ServerMonitor {
    pub fn start(games: Arc<GameRegistry>, data: PathBuf, metrics_token: Option<String>) -> Self {
        let judge_fails = Arc::default();
        tokio::spawn(watch_judge(Arc::clone(&games.subjects), Arc::clone(&judge_fails)));
        Self { games, judge_fails, data_folder: data, metrics_token }
    }

    pub fn require_room(&self) -> Result<(), HealthError> {
        // A disk that cannot be asked will fail the write itself.
        let is_full =
            free_disk_bytes(&self.data_folder).is_ok_and(|bytes| bytes < MIN_FREE_DISK_BYTES);
        if is_full { Err(HealthError::DiskFull) } else { Ok(()) }
    }

    pub async fn require_health(&self) -> Result<()> {
        check_health(&self.games.site, &self.judge_fails).await?;
        Ok(self.require_room()?)
    }

    pub fn is_metrics_token(&self, token: &str) -> bool {
        let expected = self.metrics_token.as_deref().unwrap_or_default();
        !expected.is_empty() && digest(expected) == digest(token)
    }

    pub async fn status(&self) -> Result<SiteStatus> {
        let folder = self.games.site.jobs.judge().context.config.cache.clone();
        let cache = tokio::task::spawn_blocking(move || {
            let entries = WalkDir::new(folder).into_iter().flatten();
            entries.flat_map(|it| it.metadata()).map(|it| it.len()).sum()
        });
        let pages = fs::read_to_string("/proc/self/statm").map_err(RequestError::internal)?;
        let pages = pages.split(' ').nth(1).and_then(|it| it.parse().ok()).unwrap_or(0_u64);
        Ok(SiteStatus {
            queue: self.games.site.jobs.status(),
            analyses: self.games.site.store.queued_projects().await?.len(),
            verdicts: self.games.timings.recent(),
            games_in_memory: self.games.games_in_memory(),
            disk_free: free_disk_bytes(&self.data_folder).map_err(RequestError::internal)?,
            disk_full: self.require_room().is_err(),
            cache: cache.await.map_err(RequestError::internal)?,
            memory: pages * rustix::param::page_size() as u64,
            open_files: fs::read_dir("/proc/self/fd").map_err(RequestError::internal)?.count(),
        })
    }

    /// In the text format of OpenMetrics.
    pub async fn metrics(&self) -> Result<String> {
        let (status, mut registry) = (self.status().await?, Registry::with_prefix("mutaduel"));
        let QueueStatus { moves, background, faults, workers } = status.queue;
        let (fit, unfit): (Vec<_>, Vec<_>) = workers.into_iter().flatten().partition(|it| it.fits);
        let counts = [
            ("moves_waiting", "Moves and other short jobs in line", moves.waiting),
            ("moves_running", "Such jobs with the judge", moves.running),
            ("background_waiting", "Jobs in line that yield to moves", background.waiting),
            ("background_running", "Such jobs with the judge", background.running),
            ("analyses", "Analyses of projects, running or waiting", status.analyses),
            ("workers", "Workers that take jobs", fit.len()),
            ("workers_refused", "Workers with another version, compiler or limits", unfit.len()),
            ("games_in_memory", "Games that are played or watched", status.games_in_memory),
            ("open_files", "Open files and sockets", status.open_files),
        ];
        let sizes = [
            ("disk_free_bytes", "Room on the disk of the data folder", status.disk_free),
            ("cache_bytes", "Compiled code on disk", status.cache),
            ("memory_bytes", "Resident memory of the server process", status.memory),
        ];
        let counts = counts.map(|(name, help, count)| (name, help, count as u64));
        for (name, help, value) in counts.into_iter().chain(sizes) {
            registry.register(name, help, ConstGauge::new(value));
        }
        registry.register("judge_faults", "Jobs that the judge failed", ConstCounter::new(faults));
        let times = self.games.timings.histogram.clone();
        registry.register("verdict_seconds", "From a move's arrival to its verdict", times);
        let mut text = String::new();
        encode(&mut text, &registry).map_err(RequestError::internal)?;
        Ok(text)
    }
}

fn free_disk_bytes(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    Ok(disk.f_bavail * disk.f_frsize)
}
