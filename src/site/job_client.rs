//! Submits jobs for one asker, and reports their place in the judge's queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use tokio::sync::{Notify, watch};

use super::common_error::CommonError;
use super::error::{RequestError, Result};
use crate::jobs::{Job, JobOrigin, JobPriority, JobQueue};

/// How long work that has failed waits for its next try. The failure is in the log.
pub const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(60);

/// Where a player's place in the judge's queue is reported: 1 is next, and 0 is running.
pub type QueuePlaceSender = watch::Sender<usize>;

tokio::task_local! {
    static CALLER_LEFT: Shared<BoxFuture<'static, ()>>;
}

/// Runs `work`, and withdraws its jobs once `left` resolves. Only the waits for the judge are cut
/// short, because a query that is dropped halfway would spoil its connection.
pub async fn until_caller_leaves<T>(
    left: impl Future<Output = ()> + Send + 'static,
    work: impl Future<Output = T>,
) -> T {
    CALLER_LEFT.scope(left.boxed().shared(), work).await
}

async fn caller_left() {
    match CALLER_LEFT.try_with(Shared::clone) {
        Ok(left) => left.await,
        Err(_) => std::future::pending().await,
    }
}

/// The judge's queue, as one player of one game uses it.
#[derive(Clone)]
pub struct JobClient {
    pub jobs: JobQueue,
    pub origin: JobOrigin,
    pub progress: QueuePlaceSender,
    /// Notified when a job has had to give way to quicker ones, or has run for `slow_after`.
    pub slow: Arc<Notify>,
    pub slow_after: Duration,
    /// Resolves when somebody starts to wait for this background work.
    pub urgency: Option<Shared<BoxFuture<'static, ()>>>,
}

impl JobClient {
    pub fn new(jobs: &JobQueue, game: &str, player: &str, priority: JobPriority) -> Self {
        let origin = JobOrigin { game: game.to_owned(), player: player.to_owned(), priority };
        let (progress, slow) = Default::default();
        Self {
            jobs: jobs.clone(),
            origin,
            progress,
            slow,
            slow_after: Duration::MAX,
            urgency: None,
        }
    }

    pub fn urgent_after(self, urgency: impl Future<Output = ()> + Send + 'static) -> Self {
        Self { urgency: Some(urgency.boxed().shared()), ..self }
    }

    pub async fn run<J: Job>(&self, job: J) -> Result<J::Answer> {
        if let Some(language) = self.jobs.missing_language(&job) {
            return Err(RequestError::LanguageOff(language));
        }
        let (cooldowns, player) = (self.jobs.cooldowns(), &self.origin.player);
        if let Some(cooldown) = cooldowns.left(player) {
            self.progress.send_replace(1);
            tokio::time::sleep(cooldown).await;
        }
        let started = Instant::now();
        let is_urgent = self.urgency.clone().and_then(FutureExt::now_or_never).is_some();
        let priority = if is_urgent { JobPriority::Awaited } else { self.origin.priority };
        let ticket = self.jobs.submit(JobOrigin { priority, ..self.origin.clone() }, job);
        let (mut place, booster) = (ticket.place(), ticket.booster());
        let report = async {
            if let Some(urgency) = self.urgency.clone() {
                urgency.await;
                booster.boost();
            }
            loop {
                self.progress.send_replace(*place.borrow_and_update());
                if place.changed().await.is_err() {
                    return std::future::pending().await;
                }
            }
        };
        let (set_aside, mut start) = (ticket.set_aside(), ticket.place());
        let report_slowness = async {
            let has_run_long = async {
                start.wait_for(|&place| place == 0).await.ok();
                tokio::time::sleep(self.slow_after).await;
            };
            tokio::select! {
                () = set_aside => {}
                () = has_run_long => {}
            }
            self.slow.notify_one();
            std::future::pending().await
        };
        let answer = tokio::select! {
            answer = ticket.answer() => answer,
            never = report => never,
            never = report_slowness => never,
            // Nobody is there to read this refusal.
            () = caller_left() => return Err(CommonError::Internal.into()),
        };
        if self.origin.priority != JobPriority::Background && J::hit_time_limit(&answer) {
            cooldowns.impose(player, started.elapsed());
        }
        Ok(answer?)
    }

    /// All of this work shares one turn, on the cores that players leave idle.
    pub fn for_outdated_proofs(jobs: &JobQueue) -> Self {
        Self::new(jobs, "outdated proofs", "outdated proofs", JobPriority::Background)
    }
}
