//! How the server is doing: for its admin's page, for Prometheus, and for a check of its health.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use walkdir::WalkDir;

use super::health::Health;
use crate::accounts::digest;
use crate::jobs::{Jobs, QueueStatus};
use crate::play::{Denial, Error, Play, VerdictTimes};
use crate::store::Store;

/// Below this much free disk nothing new is taken, so that what is under way can end.
const RESERVE: u64 = 32 << 20;

pub struct Vitals {
    pub store: Store,
    pub jobs: Jobs,
    pub play: Arc<Play>,
    pub health: Arc<Health>,
    pub data: PathBuf,
    pub metrics_token: Option<String>,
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

impl Vitals {
    pub fn require_room(&self) -> Result<(), Denial> {
        // A disk that cannot be asked will fail the write itself.
        if free(&self.data).is_ok_and(|it| it < RESERVE) { Err(Denial::DiskFull) } else { Ok(()) }
    }

    pub async fn require_health(&self) -> Result<(), Denial> {
        self.health.check().await.and(self.require_room())
    }

    pub fn is_metrics_token(&self, token: &str) -> bool {
        self.metrics_token
            .as_deref()
            .is_some_and(|it| !it.is_empty() && digest(it) == digest(token))
    }

    pub async fn status(&self) -> Result<SiteStatus, Error> {
        let folder = self.jobs.judge().cache().to_owned();
        let cache = tokio::task::spawn_blocking(move || {
            let entries = WalkDir::new(folder).into_iter().flatten();
            entries.flat_map(|it| it.metadata()).map(|it| it.len()).sum()
        });
        let pages = fs::read_to_string("/proc/self/statm").map_err(Error::internal)?;
        let pages = pages.split(' ').nth(1).and_then(|it| it.parse().ok()).unwrap_or(0_u64);
        Ok(SiteStatus {
            queue: self.jobs.status(),
            analyses: self.store.queued_projects().await?.len(),
            verdicts: self.play.timings().recent(),
            games_in_memory: self.play.games_in_memory(),
            disk_free: free(&self.data).map_err(Error::internal)?,
            disk_full: self.require_room().is_err(),
            cache: cache.await.map_err(Error::internal)?,
            memory: pages * rustix::param::page_size() as u64,
            open_files: fs::read_dir("/proc/self/fd").map_err(Error::internal)?.count(),
        })
    }

    /// In the text format of OpenMetrics.
    pub async fn metrics(&self) -> Result<String, Error> {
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
            ("workers_refused", "Workers with another version, rustc or limits", unfit.len()),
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
        let times = self.play.timings().histogram.clone();
        registry.register("verdict_seconds", "From a move's arrival to its verdict", times);
        let mut text = String::new();
        encode(&mut text, &registry).map_err(Error::internal)?;
        Ok(text)
    }
}

fn free(folder: &Path) -> io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    Ok(disk.f_bavail * disk.f_frsize)
}
