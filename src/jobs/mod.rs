//! The queue of work for the judge. A job carries all its texts, so nothing from here down knows
//! the database.

mod analysis_job;
mod cooldowns;
mod fair_queue;
mod judge_jobs;
mod lane;
mod mutant_jobs;
mod reduction_job;
mod referee_jobs;
mod remote;
mod scheduler;
mod ticket;
mod usage_ledger;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::judge::{Judge, Result};
use crate::rules::Language;
pub use cooldowns::Cooldowns;
pub use judge_jobs::*;
pub use lane::JobCounts;
use lane::JobLane;
pub use mutant_jobs::*;
pub use reduction_job::{ReduceSuiteJob, ReductionResults};
pub use referee_jobs::*;
pub use remote::{BrokerError, NatsBroker, WorkerEntry, run_worker};
use remote::{JobCodec, JobDispatcher};
use ticket::QueuedJob;
pub use ticket::{JobTicket, PriorityBooster};

/// Runs jobs here or on workers. Its threads stop when the last clone and the last ticket are gone.
#[derive(Clone)]
pub struct JobQueue(Arc<JobQueueState>);

struct JobQueueState {
    judge: Arc<Judge>,
    local: PriorityLanes,
    remote: Option<RemoteLanes>,
    faults: AtomicU64,
    cooldowns: Cooldowns,
}

/// Each language has lanes of its own, so that its jobs hold up no others while it has no worker.
struct RemoteLanes {
    dispatcher: Arc<JobDispatcher>,
    by_language: BTreeMap<Language, PriorityLanes>,
}

/// By priority.
type PriorityLanes = [Arc<JobLane>; 4];

/// The usual length of a job that checks one text: a move, or a new subject.
const ONE_TEXT: Duration = Duration::from_millis(250);

/// How busy the queue is, and who works for it.
#[derive(Serialize, TS, ToSchema)]
pub struct QueueStatus {
    pub moves: JobCounts,
    /// The referee, explanations and grading.
    pub background: JobCounts,
    /// Jobs that the judge has failed since the start.
    pub faults: u64,
    /// None where the server judges by itself.
    pub workers: Option<Vec<WorkerEntry>>,
}

/// A piece of work for the judge, with all that it needs.
pub trait Job: Send + Sync + 'static {
    type Answer: Send + 'static;

    /// About how long it takes on ordinary code. It decides how long it waits for a slow job.
    const USUAL_LENGTH: Duration = Duration::from_secs(2);

    /// Gives the same answer every time, so that it is safe to run twice.
    fn run(&self, judge: &Judge) -> Result<Self::Answer>;

    /// Whether its sender's own code ran into a limit on time.
    fn hit_time_limit(_answer: &Result<Self::Answer>) -> bool {
        false
    }
}

/// Whose job it is. Games take turns, and so do the players within a game. The time that a move
/// takes counts against its `player`, and that of any other job against its `game`.
#[derive(Clone, Debug)]
pub struct JobOrigin {
    pub game: String,
    pub player: String,
    pub priority: JobPriority,
}

/// How urgent a job is. Each priority has a lane of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobPriority {
    Move,
    /// Longer work that somebody is waiting for. No move queues behind it, and it never starves.
    Awaited,
    /// Jobs that have given way in the two lanes above. They share all cores but one.
    Slow,
    /// Runs only on cores that have nothing else to do.
    Background,
}

impl JobOrigin {
    fn sender(&self) -> &str {
        if self.priority == JobPriority::Move { &self.player } else { &self.game }
    }
}

impl JobQueue {
    pub fn start(judge: Arc<Judge>) -> Self {
        Self::with(judge, None)
    }

    /// This judge only gives its versions. Workers do all that compiles or parses outside code.
    pub async fn with_workers(broker: NatsBroker, judge: Arc<Judge>) -> Result<Self, BrokerError> {
        let dispatcher = JobDispatcher::open(broker).await?;
        let lanes =
            |language| open_lanes(|priority, slower| dispatcher.lane(language, priority, slower));
        let languages = judge.toolchain_versions().into_keys();
        let by_language = languages.map(|language| (language, lanes(language))).collect();
        Ok(Self::with(judge, Some(RemoteLanes { dispatcher, by_language })))
    }

    fn with(judge: Arc<Judge>, remote: Option<RemoteLanes>) -> Self {
        let local = open_lanes(|priority, slower| JobLane::local(judge.clone(), priority, slower));
        let (faults, cooldowns) = Default::default();
        Self(Arc::new(JobQueueState { judge, local, remote, faults, cooldowns }))
    }

    /// Dropping the ticket withdraws the job, and stops it if it is running.
    pub fn submit<J: Job>(&self, origin: JobOrigin, job: J) -> JobTicket<J::Answer> {
        JobTicket::issue(self.clone(), origin, job)
    }

    pub fn judge(&self) -> &Judge {
        &self.0.judge
    }

    pub fn cooldowns(&self) -> &Cooldowns {
        &self.0.cooldowns
    }

    /// Whether new games may be made in this language. That needs its toolchain here, and on one
    /// of the workers unless none is connected at all.
    pub fn offers(&self, language: Language) -> bool {
        let is_unserved = |remote: &RemoteLanes| remote.dispatcher.serves_only_others(language);
        self.judge().runtime(language).is_ok() && !self.0.remote.as_ref().is_some_and(is_unserved)
    }

    /// The job's language, if the server lacks its toolchain.
    pub fn missing_language<J: Job>(&self, job: &J) -> Option<Language> {
        let language = (JobCodec::for_job::<J>()?.language)(job);
        self.judge().runtime(language).is_err().then_some(language)
    }

    /// Whether a move that is submitted now would get to a judge, here or on a worker.
    pub fn reaches_a_judge(&self) -> bool {
        let Some(RemoteLanes { dispatcher, by_language }) = &self.0.remote else { return true };
        let is_stuck = |(&language, lanes): (&Language, &PriorityLanes)| {
            !dispatcher.has_workers(language) && !lanes[JobPriority::Move as usize].is_idle()
        };
        dispatcher.reaches_a_worker() && !by_language.iter().any(is_stuck)
    }

    pub fn status(&self) -> QueueStatus {
        let (mut moves, mut background) = Default::default();
        self.0.lanes().flatten().for_each(|lane| lane.count_jobs(&mut moves, &mut background));
        let workers = self.0.remote.as_ref().map(|remote| remote.dispatcher.workers());
        QueueStatus { moves, background, faults: self.0.faults.load(Ordering::Relaxed), workers }
    }

    fn enqueue(&self, priority: JobPriority, work: Arc<QueuedJob>) {
        let remote = self.0.remote.as_ref().zip(work.language());
        let remote = remote.and_then(|(remote, language)| remote.by_language.get(&language));
        remote.unwrap_or(&self.0.local)[priority as usize].join(work);
    }
}

/// `open` gets a lane's priority, and the lane for its jobs that have given way.
fn open_lanes(open: impl Fn(JobPriority, Option<Arc<JobLane>>) -> Arc<JobLane>) -> PriorityLanes {
    let slow = open(JobPriority::Slow, None);
    let [moves, awaited] = [JobPriority::Move, JobPriority::Awaited]
        .map(|priority| open(priority, Some(Arc::clone(&slow))));
    [moves, awaited, slow, open(JobPriority::Background, None)]
}

impl JobQueueState {
    fn lanes(&self) -> impl Iterator<Item = &PriorityLanes> {
        self.remote.iter().flat_map(|remote| remote.by_language.values()).chain([&self.local])
    }
}

impl Drop for JobQueueState {
    fn drop(&mut self) {
        self.lanes().flatten().for_each(|it| it.close());
    }
}
