//! What the job on the current thread may use, and the flag that stops it.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{JudgeFault, cores};

/// The threads that a job may use, and the flag that stops it.
#[derive(Clone)]
pub struct JobThreadsAndStop {
    /// How many of the job's independent parts may run at once.
    pub threads: usize,
    /// Once this is set, the job's processes are killed and it starts no more.
    pub stop: Option<Arc<AtomicBool>>,
}

thread_local! {
    static CURRENT: RefCell<JobThreadsAndStop> = RefCell::new(JobThreadsAndStop { threads: cores(), stop: None });
}

impl JobThreadsAndStop {
    pub fn current() -> Self {
        CURRENT.with_borrow(Self::clone)
    }

    /// It holds for the calling thread until another is applied.
    pub fn apply(self) {
        CURRENT.set(self);
    }

    pub fn check_not_stopped(&self) -> Result<(), JudgeFault> {
        let is_stopped = self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed));
        if is_stopped { Err(JudgeFault::Stopped) } else { Ok(()) }
    }
}
