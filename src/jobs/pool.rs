//! One lane of jobs, and those who take from it: threads here, or the dispatcher to workers.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Priority;
use super::schedule::{Attempt, Run, Schedule};
use super::ticket::Work;
use crate::judge::{self, Allotment, Judge};
use crate::sandbox;

/// How often a busy lane looks for jobs to stop.
const REVIEW: Duration = Duration::from_millis(20);

pub(super) struct Pool {
    state: Mutex<State>,
    changed: Condvar,
    /// Where a job goes after it has given way. Without one, it lines up here again.
    slower: Option<Arc<Pool>>,
}

struct State {
    schedule: Schedule,
    closed: bool,
}

/// A job that has left the line, and counts as running until this is dropped.
pub(super) struct Turn {
    run: Run,
    /// Whether other jobs were left waiting when it started.
    is_contended: bool,
    pool: Arc<Pool>,
}

#[derive(Default, Serialize, TS, ToSchema)]
pub struct Backlog {
    pub waiting: usize,
    pub running: usize,
}

impl Pool {
    /// It has no takers yet.
    pub fn open(schedule: Schedule, slower: Option<Arc<Self>>) -> Arc<Self> {
        let state = Mutex::new(State { schedule, closed: false });
        let pool = Arc::new(Self { state, changed: Condvar::new(), slower });
        let reviewed = Arc::clone(&pool);
        thread::spawn(move || reviewed.keep_reviewing());
        pool
    }

    /// With a thread for each slot. The slow lane leaves one core alone, if there is more than one.
    pub fn local(judge: &Arc<Judge>, priority: Priority, slower: Option<Arc<Self>>) -> Arc<Self> {
        let cores = judge::cores();
        let slots = if priority == Priority::Slow { (cores - 1).max(1) } else { cores };
        let schedule = Schedule::new(priority, Some(slots));
        let takers = slots + schedule.spare_slots();
        let pool = Self::open(schedule, slower);
        for _ in 0..takers {
            let (pool, judge) = (pool.clone(), judge.clone());
            thread::spawn(move || {
                assume(priority);
                while let Some(turn) = pool.next() {
                    // While jobs wait, every core has one, and spreading would only take theirs.
                    let stays_on_one_core = match priority {
                        Priority::Move | Priority::Awaited => turn.is_contended,
                        Priority::Slow => true,
                        Priority::Background => false,
                    };
                    let threads = if stays_on_one_core { 1 } else { cores };
                    Allotment { threads, stop: Some(Arc::clone(&turn.run.stop)) }.apply();
                    turn.work().perform(&judge, || turn.run.is_stopped());
                }
            });
        }
        pool
    }

    pub fn join(&self, work: Arc<Work>) {
        self.line_up(Attempt { work, stopped_after: Duration::ZERO });
    }

    /// Blocks until there is a job, or the pool is closed.
    pub fn next(self: &Arc<Self>) -> Option<Turn> {
        let mut state = self.lock();
        state.schedule.free += 1;
        while !state.closed {
            if let Some(run) = state.schedule.start_next(Instant::now()) {
                state.schedule.free -= 1;
                state.schedule.tell_places();
                let is_contended = state.schedule.waiting().next().is_some();
                return Some(Turn { run, is_contended, pool: Arc::clone(self) });
            }
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    /// Counts the jobs that `counts` accepts.
    pub fn add_to(&self, backlog: &mut Backlog, counts: impl Fn(Priority) -> bool) {
        let schedule = &self.lock().schedule;
        backlog.waiting += schedule.waiting().filter(|work| counts(work.order.priority)).count();
        backlog.running += schedule.running().filter(|work| counts(work.order.priority)).count();
    }

    pub fn close(&self) {
        self.lock().closed = true;
        self.changed.notify_all();
    }

    fn line_up(&self, attempt: Attempt) {
        self.lock().schedule.join(attempt, Instant::now());
        self.changed.notify_all();
    }

    fn keep_reviewing(&self) {
        loop {
            let is_idle = |state: &mut State| !state.closed && state.schedule.is_idle();
            drop(self.changed.wait_while(self.lock(), is_idle));
            thread::sleep(REVIEW);
            let (mut state, now) = (self.lock(), Instant::now());
            state.schedule.review(now);
            if state.closed {
                return;
            }
            // A spare slot can open just because the running jobs have taken long.
            if state.schedule.can_start(now) {
                self.changed.notify_all();
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Turn {
    pub fn work(&self) -> &Work {
        &self.run.attempt.work
    }

    /// Resolves when the job has to give way, or is no longer wanted.
    pub async fn stopped(&self) {
        while !self.run.is_stopped() {
            tokio::time::sleep(REVIEW).await;
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let again = self.pool.lock().schedule.finish(&self.run, Instant::now());
        self.pool.changed.notify_all();
        if let Some(attempt) = again {
            attempt.work.tell_set_aside();
            self.pool.slower.as_ref().unwrap_or(&self.pool).line_up(attempt);
        }
    }
}

/// For good: a thread that has lowered its priority cannot raise it again.
pub(super) fn assume(priority: Priority) {
    let nice = |steps| rustix::process::nice(steps).map(drop).map_err(Into::into);
    let lowered = match priority {
        Priority::Move => Ok(()),
        // On a core with a move, these get about a sixth and a tenth of the time.
        Priority::Awaited => nice(7),
        Priority::Slow => nice(10),
        Priority::Background => sandbox::run_only_when_idle(),
    };
    if let Err(error) = lowered {
        tracing::warn!(%error, "background work runs at normal priority");
    }
}
