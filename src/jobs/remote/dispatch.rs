//! The server's side. Jobs wait in its own fair line, and go out only as workers have room.

use std::collections::HashMap;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::runtime::Handle;
use tokio::task::JoinSet;

use super::broker::{Broker, BrokerError, Call, Lane, PULSE, SILENCE, verb};
use super::crew::{self, Crew, WorkerEntry};
use crate::jobs::Priority;
use crate::jobs::pool::Pool;
use crate::jobs::schedule::Schedule;
use crate::judge::Fault;

/// An offer that no worker has asked about for this long is taken to be lost, and is made again.
/// It is longer than the broker takes to give a dead worker's job to another.
const LOST_AFTER: Duration = SILENCE.saturating_mul(3);

pub(in crate::jobs) struct Dispatch {
    broker: Broker,
    crew: Crew,
    /// A move holds a clone of this from a failed offer until a worker asks about it.
    stalled_moves: Arc<()>,
    pub runtime: Handle,
}

type Answer = Result<Vec<u8>, Fault>;

impl Dispatch {
    pub async fn open(broker: Broker) -> Result<Arc<Self>, BrokerError> {
        Ok(Arc::new(Self {
            crew: crew::listen(broker.clone()).await?,
            broker,
            stalled_moves: Arc::default(),
            runtime: Handle::current(),
        }))
    }

    pub fn workers(&self) -> Vec<WorkerEntry> {
        self.crew.borrow().clone()
    }

    pub fn reaches_a_worker(&self) -> bool {
        self.broker.is_connected()
            && self.has_workers()
            && Arc::strong_count(&self.stalled_moves) == 1
    }

    fn has_workers(&self) -> bool {
        crew::cores(&self.crew.borrow()) > 0
    }

    /// Gives a line whose jobs go to the workers.
    pub fn pool(self: &Arc<Self>, priority: Priority, slower: Option<Arc<Pool>>) -> Arc<Pool> {
        let lane = match priority {
            Priority::Move => Lane::Moves,
            Priority::Awaited => Lane::Awaited,
            Priority::Slow => Lane::Slow,
            Priority::Background => Lane::Background,
        };
        let (pool, runtime) =
            (Pool::open(Schedule::new(priority, None), slower), self.runtime.clone());
        let (line, dispatch, mut away) = (Arc::clone(&pool), Arc::clone(self), JoinSet::new());
        thread::spawn(move || {
            while runtime.block_on(dispatch.room(&mut away)).is_some()
                && let Some(turn) = line.next()
            {
                let dispatch = Arc::clone(&dispatch);
                let errand = async move {
                    if let Some(job) = turn.work().pack() {
                        tokio::select! {
                            answer = dispatch.send(lane, &job, |_| ()) => turn.work().unpack(answer),
                            () = turn.stopped() => {}
                        }
                    }
                    drop(turn);
                };
                away.spawn_on(errand, &runtime);
            }
        });
        pool
    }

    /// Gives nothing once the server stops.
    async fn room(&self, away: &mut JoinSet<()>) -> Option<()> {
        let mut crew = self.crew.clone();
        while away.len() >= crew::cores(&crew.borrow_and_update()) {
            tokio::select! {
                Some(_) = away.join_next() => {}
                changed = crew.changed() => changed.ok()?,
            }
        }
        Some(())
    }

    /// Outlasts any outage of the broker. Dropping it withdraws the job.
    pub(super) async fn send(&self, lane: Lane, job: &[u8], on_pulse: impl Fn(&[u8])) -> Answer {
        let mut stall = None;
        loop {
            tokio::select! {
                () = self.broker.reconnection() => {}
                answer = self.offer(lane, job, &on_pulse, &mut stall) => match answer {
                    Ok(answer) => return answer,
                    Err(error) => {
                        stall = (lane == Lane::Moves).then(|| Arc::clone(&self.stalled_moves));
                        tracing::warn!(%error, "a job could not be sent, and waits");
                        tokio::time::sleep(PULSE).await;
                    }
                }
            }
        }
    }

    /// The first answer counts. A later one finds nobody listening.
    async fn offer(
        &self,
        lane: Lane,
        job: &[u8],
        on_pulse: &impl Fn(&[u8]),
        stall: &mut Option<Arc<()>>,
    ) -> Result<Answer, BrokerError> {
        let client = &self.broker.client;
        let call = Call { inbox: client.new_inbox(), size: job.len() };
        let mut requests = client.subscribe(format!("{}.*.*", call.inbox)).await?;
        self.broker.publish(lane, &call).await?;
        let mut answers = HashMap::<usize, Vec<u8>>::new();
        loop {
            let request = match tokio::time::timeout(LOST_AFTER, requests.next()).await {
                Ok(request) => request.ok_or("the connection is closed")?,
                Err(_) if self.has_workers() => return Err("no worker has taken the job".into()),
                // A new offer would forget how many workers this job has already outlived.
                Err(_) => continue,
            };
            *stall = None;
            let rest = &request.subject[call.inbox.len() + 1..];
            let (asked, number) = rest.split_once('.').ok_or("a request has no number")?;
            let (number, payload) = (number.parse()?, &request.payload[..]);
            let (mut piece, mut end) = (Vec::new(), None);
            match asked {
                verb::READ => {
                    let rest = job.get(number..).unwrap_or_default();
                    piece.extend(&rest[..rest.len().min(self.broker.piece())]);
                }
                verb::WRITE => answers.entry(number).or_default().extend(payload),
                verb::DONE => end = Some(Ok(answers.remove(&number).unwrap_or_default())),
                verb::FAILED => {
                    end = Some(Err(Fault::Worker(String::from_utf8_lossy(payload).into())));
                }
                _ => on_pulse(payload),
            }
            client.publish(request.reply.ok_or("a request has no inbox")?, piece.into()).await?;
            if let Some(answer) = end {
                return Ok(answer);
            }
        }
    }
}
