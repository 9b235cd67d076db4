//! What the job on the current thread may use, and the flag that stops it.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Fault, cores};
use crate::sandbox::{Finished, Launch, Sandbox, Surroundings};

#[derive(Clone)]
pub struct Allotment {
    /// How many of the job's independent parts may run at once.
    pub threads: usize,
    /// Once this is set, the job's processes are killed and it starts no more.
    pub stop: Option<Arc<AtomicBool>>,
}

thread_local! {
    static CURRENT: RefCell<Allotment> = RefCell::new(Allotment { threads: cores(), stop: None });
}

impl Allotment {
    pub(super) fn current() -> Self {
        CURRENT.with_borrow(Self::clone)
    }

    /// It holds for the calling thread until another is applied.
    pub fn apply(self) {
        CURRENT.set(self);
    }

    /// A stopped process gives a fault, so that it is never taken for a verdict or cached.
    pub(super) fn run(&self, sandbox: &Sandbox, launch: &Launch) -> Result<Finished, Fault> {
        self.check()?;
        let around = Surroundings { stop: self.stop.as_deref(), ..Surroundings::default() };
        let finished = sandbox.run_in(launch, &around)?;
        self.check().map(|()| finished)
    }

    fn check(&self) -> Result<(), Fault> {
        let is_stopped = self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed));
        if is_stopped { Err(Fault::Stopped) } else { Ok(()) }
    }
}
