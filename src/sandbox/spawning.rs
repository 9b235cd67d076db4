//! Starts processes for threads that run at a lowered priority.
//!
//! A fork locks the memory of the whole server. A thread that loses its core halfway would keep
//! every other thread waiting, so the fork is made at normal priority and the child lowers its own.

use std::io;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Sender};
use std::thread;

use rustix::process::{getpriority_process, setpriority_process};

type SandboxSpawnTask = Box<dyn FnOnce() + Send>;

/// A new thread inherits the priority of its maker, so one ordinary thread makes them all.
static STARTER: LazyLock<(Sender<SandboxSpawnTask>, ThreadPriority)> = LazyLock::new(|| {
    let (sender, tasks) = mpsc::channel::<SandboxSpawnTask>();
    thread::spawn(move || {
        tasks.into_iter().for_each(|task| _ = thread::Builder::new().spawn(task))
    });
    (sender, ThreadPriority::current())
});

/// How the kernel schedules a thread.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ThreadPriority {
    nice: i32,
    is_idle: bool,
}

/// A child is killed when the thread that forked it ends, which it does when this is dropped.
pub(super) struct ParentThreadGuard {
    _alive: Option<Sender<()>>,
}

/// Must first be called from a thread of normal priority.
pub(super) fn prepare() {
    LazyLock::force(&STARTER);
}

/// Also where the calling thread's own priority is lowered, which a new thread would inherit.
pub fn start_thread_at_normal_priority(task: impl FnOnce() + Send + 'static) {
    STARTER.0.send(Box::new(task)).ok();
}

/// 0 for a thread of normal priority, and more the further it has been lowered.
pub fn priority_rank() -> u32 {
    ThreadPriority::lowered()
        .map_or(0, |own| if own.is_idle { u32::MAX } else { own.nice.abs_diff(STARTER.1.nice) })
}

impl ThreadPriority {
    /// The priority of the calling thread, if it has been lowered.
    pub fn lowered() -> Option<Self> {
        Some(Self::current()).filter(|own| own.nice > STARTER.1.nice || own.is_idle)
    }

    /// Called between `fork` and `exec`.
    pub fn apply(self) -> io::Result<()> {
        if self.is_idle {
            return super::run_only_when_idle();
        }
        Ok(setpriority_process(None, self.nice)?)
    }

    fn current() -> Self {
        // SAFETY: the call takes no pointer, and only reads the calling thread's policy.
        let is_idle = unsafe { libc::sched_getscheduler(0) } == libc::SCHED_IDLE;
        Self { nice: getpriority_process(None).unwrap_or_default(), is_idle }
    }
}

pub(super) fn spawn(mut command: Command) -> io::Result<(Child, ParentThreadGuard)> {
    if ThreadPriority::lowered().is_none() {
        return Ok((command.spawn()?, ParentThreadGuard { _alive: None }));
    }
    let ((answer, spawned), (alive, dropped)) = (mpsc::channel(), mpsc::channel());
    let task = move || {
        answer.send(command.spawn()).ok();
        dropped.recv().ok();
    };
    start_thread_at_normal_priority(task);
    let child = spawned.recv().map_err(|_| io::Error::other("no thread could be started"))??;
    Ok((child, ParentThreadGuard { _alive: Some(alive) }))
}
