//! The queue of work for the judge. A job carries all its texts, so nothing from here down knows
//! the database.

mod analysing;
mod glancing;
mod judging;
mod ledger;
mod legal;
mod line;
mod naming;
mod offering;
mod pool;
mod reducing;
mod refereeing;
mod remote;
mod rests;
mod sampling;
mod schedule;
mod techniques;
mod ticket;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::judge::{Error, Judge};
pub use glancing::GlanceJob;
pub use judging::{
    CountJob, EachTestJob, ExplainJob, GenerateJob, MatrixJob, MutantJob, SubjectJob, TestJob,
    TestRulesJob, WarmJob,
};
pub use legal::LegalJob;
pub use naming::FingerprintJob;
pub use offering::OfferJob;
pub use pool::Backlog;
use pool::Pool;
pub use reducing::{ReduceJob, Reductions};
pub use refereeing::{FirstTryJob, ProposeJob, RefereeJob};
use remote::Dispatch;
pub use remote::{Broker, BrokerError, WorkerEntry, work};
pub use rests::Rests;
pub use sampling::SampleJob;
pub use techniques::{SubjectTechniques, TechniquesJob};
use ticket::Work;
pub use ticket::{Hurry, Ticket};

/// The threads stop when the last clone and the last ticket are gone.
#[derive(Clone)]
pub struct Jobs(Arc<Pools>);

struct Pools {
    judge: Arc<Judge>,
    local: Lanes,
    remote: Option<(Arc<Dispatch>, Lanes)>,
    faults: AtomicU64,
    rests: Rests,
}

/// By priority.
type Lanes = [Arc<Pool>; 4];

/// The usual length of a job that checks one text: a move, or a new subject.
const ONE_TEXT: Duration = Duration::from_millis(250);

#[derive(Serialize, TS, ToSchema)]
pub struct QueueStatus {
    pub moves: Backlog,
    /// The referee, explanations and grading.
    pub background: Backlog,
    /// Jobs that the judge has failed since the start.
    pub faults: u64,
    /// None where the server judges by itself.
    pub workers: Option<Vec<WorkerEntry>>,
}

pub trait Job: Send + Sync + 'static {
    type Answer: Send + 'static;

    /// About how long it takes on ordinary code. It decides how long it waits for a slow job.
    const USUAL_LENGTH: Duration = Duration::from_secs(2);

    /// Gives the same answer every time, so that it is safe to run twice.
    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error>;

    /// Whether its sender's own code ran into a limit on time.
    fn overran(_answer: &Result<Self::Answer, Error>) -> bool {
        false
    }
}

/// Whose job it is. Games take turns, and so do the players within a game. The time that a move
/// takes counts against its `player`, and that of any other job against its `game`.
#[derive(Clone, Debug)]
pub struct Order {
    pub game: String,
    pub player: String,
    pub priority: Priority,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Move,
    /// Longer work that somebody is waiting for. No move queues behind it, and it never starves.
    Awaited,
    /// Jobs that have given way in the two lanes above. They share all cores but one.
    Slow,
    /// Runs only on cores that have nothing else to do.
    Background,
}

impl Order {
    fn sender(&self) -> &str {
        if self.priority == Priority::Move { &self.player } else { &self.game }
    }
}

impl Jobs {
    pub fn start(judge: Arc<Judge>) -> Self {
        Self::with(judge, None)
    }

    /// The judge only states the terms. Workers do all that compiles or parses outside code.
    pub async fn through(broker: Broker, judge: Arc<Judge>) -> Result<Self, BrokerError> {
        let dispatch = Dispatch::open(broker).await?;
        let lanes = open_lanes(|priority, slower| dispatch.pool(priority, slower));
        Ok(Self::with(judge, Some((dispatch, lanes))))
    }

    fn with(judge: Arc<Judge>, remote: Option<(Arc<Dispatch>, Lanes)>) -> Self {
        let local = open_lanes(|priority, slower| Pool::local(&judge, priority, slower));
        let (faults, rests) = Default::default();
        Self(Arc::new(Pools { judge, local, remote, faults, rests }))
    }

    /// Dropping the ticket withdraws the job, and stops it if it is running.
    pub fn submit<J: Job>(&self, order: Order, job: J) -> Ticket<J::Answer> {
        Ticket::issue(self.clone(), order, job)
    }

    pub fn judge(&self) -> &Judge {
        &self.0.judge
    }

    pub fn rests(&self) -> &Rests {
        &self.0.rests
    }

    /// Whether a move that is submitted now would get to a judge, here or on a worker.
    pub fn reaches_a_judge(&self) -> bool {
        self.0.remote.as_ref().is_none_or(|(dispatch, _)| dispatch.reaches_a_worker())
    }

    pub fn status(&self) -> QueueStatus {
        let (mut moves, mut background) = Default::default();
        for pool in self.0.lanes().flatten() {
            pool.add_to(&mut moves, |priority| priority == Priority::Move);
            pool.add_to(&mut background, |priority| priority != Priority::Move);
        }
        let workers = self.0.remote.as_ref().map(|it| it.0.workers());
        QueueStatus { moves, background, faults: self.0.faults.load(Ordering::Relaxed), workers }
    }

    fn enqueue(&self, priority: Priority, work: Arc<Work>) {
        let remote = self.0.remote.as_ref().filter(|_| work.can_travel());
        remote.map_or(&self.0.local, |it| &it.1)[priority as usize].join(work);
    }
}

/// `open` gets a lane's priority, and the lane for its jobs that have given way.
fn open_lanes(open: impl Fn(Priority, Option<Arc<Pool>>) -> Arc<Pool>) -> Lanes {
    let slow = open(Priority::Slow, None);
    let [moves, awaited] =
        [Priority::Move, Priority::Awaited].map(|priority| open(priority, Some(Arc::clone(&slow))));
    [moves, awaited, slow, open(Priority::Background, None)]
}

impl Pools {
    fn lanes(&self) -> impl Iterator<Item = &Lanes> {
        self.remote.iter().map(|it| &it.1).chain([&self.local])
    }
}

impl Drop for Pools {
    fn drop(&mut self) {
        self.lanes().flatten().for_each(|it| it.close());
    }
}
