//! One lane of jobs, and those who take from it: threads here, or the dispatcher to workers.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::JobPriority;
use super::scheduler::{JobAttempt, LaneScheduler, RunningJob};
use super::ticket::QueuedJob;
use crate::judge::{self, JobThreadsAndStop, Judge};
use crate::sandbox;

/// How often a busy lane looks for jobs to stop.
const REVIEW: Duration = Duration::from_millis(20);

pub(super) struct JobLane {
    schedule: Mutex<LaneScheduler>,
    changed: Condvar,
    /// Where a job goes after it has given way. Without one, it lines up here again.
    slower: Option<Arc<JobLane>>,
}

/// A job that has left the line, and counts as running until this is dropped.
pub(super) struct RunningJobGuard {
    run: RunningJob,
    /// Whether other jobs were left waiting when it started.
    is_contended: bool,
    lane: Arc<JobLane>,
}

/// How many jobs are waiting, and how many are running.
#[derive(Default, Serialize, TS, ToSchema)]
pub struct JobCounts {
    pub waiting: usize,
    pub running: usize,
}

impl JobLane {
    /// It has no takers yet.
    pub fn open(schedule: LaneScheduler, slower: Option<Arc<Self>>) -> Arc<Self> {
        let schedule = Mutex::new(schedule);
        let lane = Arc::new(Self { schedule, changed: Condvar::new(), slower });
        let reviewed = Arc::clone(&lane);
        thread::spawn(move || reviewed.keep_reviewing());
        lane
    }

    /// With a thread for each slot. The slow lane leaves one core alone, if there is more than one.
    pub fn local(judge: Arc<Judge>, priority: JobPriority, slower: Option<Arc<Self>>) -> Arc<Self> {
        let cores = judge::cores();
        let slots = if priority == JobPriority::Slow { (cores - 1).max(1) } else { cores };
        let schedule = LaneScheduler::new(priority, Some(slots));
        let takers = slots + schedule.spare_slots();
        let lane = Self::open(schedule, slower);
        for _ in 0..takers {
            let (lane, judge) = (lane.clone(), judge.clone());
            thread::spawn(move || {
                set_thread_priority(priority);
                while let Some(turn) = lane.next() {
                    // While jobs wait, every core has one, and spreading would only take theirs.
                    let stays_on_one_core = match priority {
                        JobPriority::Move | JobPriority::Awaited => turn.is_contended,
                        JobPriority::Slow => true,
                        JobPriority::Background => false,
                    };
                    let threads = if stays_on_one_core { 1 } else { cores };
                    JobThreadsAndStop { threads, stop: Some(Arc::clone(&turn.run.stop)) }.apply();
                    turn.work().perform(&judge, || turn.run.is_stopped());
                }
            });
        }
        lane
    }

    pub fn join(&self, work: Arc<QueuedJob>) {
        self.line_up(JobAttempt { work, stopped_after: Duration::ZERO });
    }

    /// Blocks until there is a job, or the lane is closed.
    pub fn next(self: &Arc<Self>) -> Option<RunningJobGuard> {
        let mut schedule = self.lock();
        schedule.free += 1;
        while !schedule.closed {
            if let Some(run) = schedule.start_next(Instant::now()) {
                schedule.free -= 1;
                schedule.tell_places();
                let is_contended = schedule.waiting().next().is_some();
                return Some(RunningJobGuard { run, is_contended, lane: Arc::clone(self) });
            }
            schedule = self.changed.wait(schedule).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    /// Adds each of its jobs to the counts of moves, or to those of all other jobs.
    pub fn count_jobs(&self, moves: &mut JobCounts, others: &mut JobCounts) {
        let schedule = self.lock();
        for (counts, of_moves) in [(moves, true), (others, false)] {
            let belongs =
                |work: &&QueuedJob| (work.origin.priority == JobPriority::Move) == of_moves;
            counts.waiting += schedule.waiting().filter(belongs).count();
            counts.running += schedule.running().filter(belongs).count();
        }
    }

    pub fn is_idle(&self) -> bool {
        self.lock().is_idle()
    }

    pub fn close(&self) {
        self.lock().closed = true;
        self.changed.notify_all();
    }

    fn line_up(&self, attempt: JobAttempt) {
        self.lock().join(attempt, Instant::now());
        self.changed.notify_all();
    }

    fn keep_reviewing(&self) {
        loop {
            let is_idle = |schedule: &mut LaneScheduler| !schedule.closed && schedule.is_idle();
            drop(self.changed.wait_while(self.lock(), is_idle));
            thread::sleep(REVIEW);
            let (mut schedule, now) = (self.lock(), Instant::now());
            schedule.review(now);
            if schedule.closed {
                return;
            }
            // A spare slot can open just because the running jobs have taken long.
            if schedule.can_start(now) {
                self.changed.notify_all();
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, LaneScheduler> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl RunningJobGuard {
    pub fn work(&self) -> &QueuedJob {
        &self.run.attempt.work
    }

    /// Resolves when the job has to give way, or is no longer wanted.
    pub async fn stopped(&self) {
        while !self.run.is_stopped() {
            tokio::time::sleep(REVIEW).await;
        }
    }
}

impl Drop for RunningJobGuard {
    fn drop(&mut self) {
        let again = self.lane.lock().finish(&self.run, Instant::now());
        self.lane.changed.notify_all();
        if let Some(attempt) = again {
            attempt.work.tell_set_aside();
            self.lane.slower.as_ref().unwrap_or(&self.lane).line_up(attempt);
        }
    }
}

/// For good: a thread that has lowered its priority cannot raise it again.
pub(super) fn set_thread_priority(priority: JobPriority) {
    let nice = |steps| rustix::process::nice(steps).map(drop).map_err(Into::into);
    let lowered = match priority {
        JobPriority::Move => Ok(()),
        // On a core with a move, these get about a sixth and a tenth of the time.
        JobPriority::Awaited => nice(7),
        JobPriority::Slow => nice(10),
        JobPriority::Background => sandbox::run_only_when_idle(),
    };
    if let Err(error) = lowered {
        tracing::warn!(%error, "background work runs at normal priority");
    }
}
