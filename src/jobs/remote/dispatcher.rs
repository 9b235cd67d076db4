//! The server's side. Jobs wait in its own fair line, and go out only as workers have room.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::runtime::Handle;
use tokio::task::JoinSet;

use super::broker::{
    BrokerError, BrokerJobNotice, BrokerLane, HEARTBEAT, NatsBroker, SILENCE, verb,
};
use super::worker_list::{self, WorkerEntry, WorkerListWatch};
use crate::jobs::JobPriority;
use crate::jobs::lane::JobLane;
use crate::jobs::scheduler::LaneScheduler;
use crate::judge::JudgeFault;
use crate::rules::Language;

/// An offer that no worker has asked about for this long is taken to be lost, and is made again.
/// It is longer than the broker takes to give a dead worker's job to another.
const LOST_AFTER: Duration = SILENCE.saturating_mul(3);

pub(in crate::jobs) struct JobDispatcher {
    broker: NatsBroker,
    workers: WorkerListWatch,
    /// A move holds a clone of this from a failed offer until a worker asks about it.
    stalled_moves: Arc<()>,
    pub runtime: Handle,
}

type WorkerAnswer = Result<Vec<u8>, JudgeFault>;

impl JobDispatcher {
    pub async fn open(broker: NatsBroker) -> Result<Arc<Self>, BrokerError> {
        Ok(Arc::new(Self {
            workers: worker_list::listen(broker.clone()).await?,
            broker,
            stalled_moves: Arc::default(),
            runtime: Handle::current(),
        }))
    }

    pub fn workers(&self) -> Vec<WorkerEntry> {
        self.workers.borrow().clone()
    }

    pub fn reaches_a_worker(&self) -> bool {
        self.broker.is_connected()
            && self.workers.borrow().iter().any(|worker| worker.fits)
            && Arc::strong_count(&self.stalled_moves) == 1
    }

    pub fn has_workers(&self, language: Language) -> bool {
        worker_list::cores(&self.workers.borrow(), language) > 0
    }

    /// Whether there are workers, and none of them is for this language.
    pub fn serves_only_others(&self, language: Language) -> bool {
        !self.has_workers(language) && Language::ALL.into_iter().any(|any| self.has_workers(any))
    }

    /// Gives a lane whose jobs go to the workers.
    pub fn lane(
        self: &Arc<Self>,
        language: Language,
        priority: JobPriority,
        slower: Option<Arc<JobLane>>,
    ) -> Arc<JobLane> {
        let lane = JobLane::open(LaneScheduler::new(priority, None), slower);
        let (subject, runtime) = (BrokerLane::Jobs(language, priority), self.runtime.clone());
        let (line, dispatcher, mut sent) = (Arc::clone(&lane), Arc::clone(self), JoinSet::new());
        thread::spawn(move || {
            while runtime.block_on(dispatcher.room(language, &mut sent)).is_some()
                && let Some(turn) = line.next()
            {
                let dispatcher = Arc::clone(&dispatcher);
                let task = async move {
                    if let Some(job) = turn.work().pack() {
                        tokio::select! {
                            answer = dispatcher.send(subject, &job, |_| ()) => turn.work().unpack(answer),
                            () = turn.stopped() => {}
                        }
                    }
                    drop(turn);
                };
                sent.spawn_on(task, &runtime);
            }
        });
        lane
    }

    /// Gives nothing once the server stops.
    async fn room(&self, language: Language, sent: &mut JoinSet<()>) -> Option<()> {
        let mut workers = self.workers.clone();
        while sent.len() >= worker_list::cores(&workers.borrow_and_update(), language) {
            tokio::select! {
                Some(_) = sent.join_next() => {}
                changed = workers.changed() => changed.ok()?,
            }
        }
        Some(())
    }

    /// Outlasts any outage of the broker. Dropping it withdraws the job.
    pub(super) async fn send(
        &self,
        lane: BrokerLane,
        job: &[u8],
        on_progress: impl Fn(&[u8]),
    ) -> WorkerAnswer {
        let mut stall = None;
        loop {
            tokio::select! {
                () = self.broker.reconnection() => {}
                answer = self.offer(lane, job, &on_progress, &mut stall) => match answer {
                    Ok(answer) => return answer,
                    Err(error) => {
                        stall = lane.is_for_moves().then(|| Arc::clone(&self.stalled_moves));
                        tracing::warn!(%error, "a job could not be sent, and waits");
                        tokio::time::sleep(HEARTBEAT).await;
                    }
                }
            }
        }
    }

    /// The first answer counts. A later one finds nobody listening.
    async fn offer(
        &self,
        lane: BrokerLane,
        job: &[u8],
        on_progress: &impl Fn(&[u8]),
        stall: &mut Option<Arc<()>>,
    ) -> Result<WorkerAnswer, BrokerError> {
        let client = &self.broker.client;
        let notice = BrokerJobNotice { inbox: client.new_inbox(), size: job.len() };
        let mut requests = client.subscribe(format!("{}.*.*", notice.inbox)).await?;
        self.broker.publish(lane, &notice).await?;
        let mut answers = HashMap::<usize, Vec<u8>>::new();
        loop {
            let request = match tokio::time::timeout(LOST_AFTER, requests.next()).await {
                Ok(request) => request.ok_or("the connection is closed")?,
                Err(_) if self.has_workers(lane.language()) => {
                    return Err("no worker has taken the job".into());
                }
                // A new offer would forget how many workers this job has already outlived.
                Err(_) => continue,
            };
            *stall = None;
            let rest = &request.subject[notice.inbox.len() + 1..];
            let (asked, number) = rest.split_once('.').ok_or("a request has no number")?;
            let (number, payload) = (number.parse()?, &request.payload[..]);
            let (mut piece, mut end) = (Vec::new(), None);
            match asked {
                verb::READ => {
                    let rest = job.get(number..).unwrap_or_default();
                    piece.extend(&rest[..rest.len().min(self.broker.chunk_size())]);
                }
                verb::WRITE => answers.entry(number).or_default().extend(payload),
                verb::DONE => end = Some(Ok(answers.remove(&number).unwrap_or_default())),
                verb::FAILED => {
                    end = Some(Err(JudgeFault::Worker(String::from_utf8_lossy(payload).into())));
                }
                _ => on_progress(payload),
            }
            client.publish(request.reply.ok_or("a request has no inbox")?, piece.into()).await?;
            if let Some(answer) = end {
                return Ok(answer);
            }
        }
    }
}
