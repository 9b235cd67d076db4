//! A few warm JVMs behind one queue. Each has a thread of its own, which replaces it when it dies.
//!
//! A request is one compilation or one run, and carries all that it needs. So jobs take turns after
//! each, and a job of low priority that gets no core holds up nobody.

use std::collections::{BTreeMap, HashMap};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::jvm::{Jvm, NoAnswer};
use super::jvm_launcher::{JvmLauncher, JvmRole};
use crate::judge::{JobThreadsAndStop, JudgeFault};
use crate::sandbox::{self, ProcessExit};

/// Its JVMs start when they are first needed, and end when it is dropped.
pub struct JvmPool(Arc<SharedPool>);

/// What a pool's JVMs are for.
#[derive(Clone, Copy)]
pub struct PoolOptions {
    pub role: JvmRole,
    pub size: usize,
    /// By how much their priority is lowered.
    pub nice: i32,
}

struct SharedPool {
    launcher: Arc<JvmLauncher>,
    options: PoolOptions,
    state: Mutex<PoolState>,
    changed: Condvar,
}

#[derive(Default)]
struct PoolState {
    /// By the sender's priority, and then by a running number.
    waiting: BTreeMap<(u32, u64), Request>,
    /// Each thread, and since when its JVM has been working on one request.
    threads: HashMap<u64, Option<Instant>>,
    idle_threads: usize,
    last_number: u64,
    /// The time that all requests have taken.
    worked: Duration,
    is_closed: bool,
}

struct Request {
    bytes: Vec<u8>,
    reply: Sender<Reply>,
}

pub type Reply = Result<Result<Vec<u8>, NoAnswer>, JudgeFault>;

/// When every JVM has been on one request for this long, a further one is started for the others.
const HELD_UP: Duration = Duration::from_millis(1500);
const SHORT_JOB: Duration = Duration::from_secs(1);
const ATTEMPTS: usize = 3;

impl JvmPool {
    pub fn new(launcher: &Arc<JvmLauncher>, options: PoolOptions) -> Self {
        let launcher = Arc::clone(launcher);
        Self(Arc::new(SharedPool {
            launcher,
            options,
            state: Mutex::default(),
            changed: Condvar::new(),
        }))
    }

    /// A missing answer is the request's own doing: it happened in a JVM that had run nothing else,
    /// or the request took more than its time.
    pub fn ask(&self, bytes: Vec<u8>) -> Reply {
        let job = JobThreadsAndStop::current();
        job.check_not_stopped()?;
        let (reply, replies) = mpsc::channel();
        let mut state = self.0.lock();
        state.last_number += 1;
        let key = (sandbox::priority_rank(), state.last_number);
        state.waiting.insert(key, Request { bytes, reply });
        self.add_thread_if_needed(&mut state);
        drop(state);
        self.0.changed.notify_one();
        loop {
            match replies.recv_timeout(Duration::from_millis(50)) {
                Ok(reply) => return reply,
                Err(RecvTimeoutError::Disconnected) => return Err(JudgeFault::Stopped),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let mut state = self.0.lock();
            // A request that has begun goes on to its end, so that its JVM stays warm.
            job.check_not_stopped().inspect_err(|_| _ = state.waiting.remove(&key))?;
            self.add_thread_if_needed(&mut state);
        }
    }

    /// Starts up to so many JVMs, so that they get ready while the caller does other work.
    pub fn warm_up(&self, count: usize) {
        let mut state = self.0.lock();
        while state.threads.len() < count.min(self.wanted_size(&state)) {
            self.add_thread(&mut state);
        }
    }

    fn add_thread_if_needed(&self, state: &mut PoolState) {
        let is_held_up = |since: &Option<Instant>| since.is_some_and(|at| at.elapsed() > HELD_UP);
        let most = match state.threads.values().all(is_held_up) {
            true => 2 * self.0.options.size,
            false => self.wanted_size(state),
        };
        if state.waiting.len() > state.idle_threads && state.threads.len() < most {
            self.add_thread(state);
        }
    }

    /// At first, a core is left to the JIT compilers. A short job would not repay the last JVM's start.
    fn wanted_size(&self, state: &PoolState) -> usize {
        let size = self.0.options.size;
        if state.worked < SHORT_JOB { (size - 1).max(1) } else { size }
    }

    fn add_thread(&self, state: &mut PoolState) {
        state.last_number += 1;
        let number = state.last_number;
        state.threads.insert(number, None);
        state.idle_threads += 1;
        let pool = Arc::clone(&self.0);
        sandbox::start_thread_at_normal_priority(move || pool.serve(number));
    }
}

impl Drop for JvmPool {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        state.is_closed = true;
        self.0.changed.notify_all();
        drop(self.0.changed.wait_while(state, |state| !state.threads.is_empty()));
    }
}

impl SharedPool {
    fn serve(self: Arc<Self>, number: u64) {
        let _ = rustix::process::nice(self.options.nice);
        let mut jvm = None;
        loop {
            // A failure to start comes again with the next request, and is reported there.
            jvm = jvm.or_else(|| Jvm::start(&self.launcher, self.options.role).ok());
            let is_spare = |state: &PoolState| state.threads.len() > self.options.size;
            let has_nothing_to_do = |state: &mut PoolState| {
                state.waiting.is_empty() && !state.is_closed && !is_spare(state)
            };
            let waited = self.changed.wait_while(self.lock(), has_nothing_to_do);
            let mut state = waited.unwrap_or_else(PoisonError::into_inner);
            state.idle_threads -= 1;
            let Some((_, request)) = state.waiting.pop_first() else {
                drop(jvm);
                state.threads.remove(&number);
                return self.changed.notify_all();
            };
            drop(state);
            let reply = self.answer(&mut jvm, &request.bytes, number);
            let mut state = self.lock();
            let since = state.threads.insert(number, None).flatten();
            state.worked += since.map_or(Duration::ZERO, |since| since.elapsed());
            state.idle_threads += 1;
            drop(state);
            let _ = request.reply.send(reply);
        }
    }

    /// Leaves `warm` empty if the JVM must be replaced.
    fn answer(&self, warm: &mut Option<Jvm>, request: &[u8], thread: u64) -> Reply {
        let role = self.options.role;
        let limits = self.launcher.context.limits();
        // The extra second is for loading the libraries, which falls on a JVM's first requests.
        let (seconds, most_mib) = match role {
            JvmRole::Compile => (limits.compile_seconds + 1, 260),
            JvmRole::Run => (limits.run_seconds + 1, 180),
        };
        let is_closed = || self.lock().is_closed;
        let mut printed = Vec::new();
        for _ in 0..ATTEMPTS {
            let jvm = warm.take().map_or_else(|| Jvm::start(&self.launcher, role), Ok)?;
            let jvm = match jvm.when_ready(&is_closed) {
                Ok(jvm) => jvm,
                Err(NoAnswer::Died(_, last_words)) => {
                    printed = last_words;
                    continue;
                }
                Err(_) => break,
            };
            let is_fresh = jvm.requests_served == 0;
            self.lock().threads.insert(thread, Some(Instant::now()));
            match jvm.ask(request, Duration::from_secs(seconds.into()), &is_closed) {
                Ok((jvm, answer)) => match answer[..] {
                    [_, 1, ..] if !is_fresh => {}
                    [is_spoiled, is_doubtful, ref rest @ ..] => {
                        let is_sound = is_spoiled + is_doubtful == 0;
                        *warm = (is_sound && !jvm.has_grown_past(most_mib << 20)).then_some(jvm);
                        return Ok(Ok(rest.to_vec()));
                    }
                    _ => return Ok(Err(NoAnswer::Died(ProcessExit::Exited(1), answer))),
                },
                // Code inside a JVM cannot send it this signal.
                Err(NoAnswer::Died(ProcessExit::Signalled(libc::SIGKILL), _)) => {
                    printed = b"it was killed from outside".to_vec();
                }
                Err(cause) if is_fresh || matches!(cause, NoAnswer::OutOfTime(_)) => {
                    return Ok(Err(cause));
                }
                Err(_) => {}
            }
        }
        Err(self.launcher.cannot("keep a JVM running", &printed))
    }

    fn lock(&self) -> MutexGuard<'_, PoolState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
