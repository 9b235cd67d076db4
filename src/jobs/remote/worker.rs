//! The worker's side: takes one job for each core, language and lane, and knows nothing but the broker.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use async_nats::jetstream::{AckKind, Message};
use async_nats::{RequestError, RequestErrorKind};
use futures_util::StreamExt;
use futures_util::future::join_all;
use itertools::iproduct;
use tokio::sync::watch;
use tokio::time::sleep;

use super::broker::{
    BrokerError, BrokerJobNotice, BrokerLane, HEARTBEAT, JudgeVersions, NatsBroker, SILENCE,
    WORKERS_SUBJECT, verb,
};
use super::job_codec::{SerializedJob, decode, encode};
use super::project_analysis;
use super::worker_list::WorkerHello;
use crate::analysis::AnalysisMonitor;
use crate::jobs::{JobOrigin, JobPriority, JobQueue};
use crate::judge::{JudgeFault, cores};
use crate::rules::Language;

/// After so many deliveries without an answer, the job itself is taken to be the cause.
const TRIES: i64 = 3;

struct JudgeWorkerProcess {
    broker: NatsBroker,
    jobs: JobQueue,
    stopping: watch::Receiver<bool>,
    /// While it cannot, the worker does not announce itself, so the server does not count on it.
    can_pull: AtomicBool,
}

/// A job that the worker has taken from the broker.
struct TakenJob<'a> {
    worker: &'a JudgeWorkerProcess,
    lane: BrokerLane,
    notice: BrokerJobNotice,
    /// How often the broker has handed it out, this time included.
    delivery: i64,
    monitor: Arc<AnalysisMonitor>,
}

/// After `stop`, it finishes the moves that it has begun, and hands back all other work.
pub async fn run_worker(broker: NatsBroker, jobs: JobQueue, stop: impl Future<Output = ()>) {
    use JobPriority::*;
    let (stopper, stopping) = watch::channel(false);
    let worker = JudgeWorkerProcess { broker, jobs, stopping, can_pull: AtomicBool::new(true) };

    let priorities = [Move, Awaited, Slow, Background].repeat(cores());
    let lanes = iproduct!(Language::ALL, priorities)
        .map(|(language, priority)| BrokerLane::Jobs(language, priority))
        .chain([BrokerLane::Analyses])
        .filter(|lane| worker.broker.versions.toolchains.contains_key(&lane.language()));
    let present = async {
        tokio::select! {
            () = stop => stopper.send_replace(true),
            never = worker.greet() => never,
        }
    };
    tokio::join!(present, join_all(lanes.map(|lane| worker.serve(lane))));
    tokio::time::timeout(HEARTBEAT, worker.broker.client.flush()).await.ok();
}

impl JudgeWorkerProcess {
    async fn greet(&self) -> bool {
        let (ours, host) = (&self.broker.versions, rustix::system::uname());
        let name = format!("{}:{}", host.nodename().to_string_lossy(), std::process::id());
        let greeting = encode(&WorkerHello { name, cores: cores(), terms: ours.clone() });
        let mut refused = Vec::new();
        loop {
            if !self.can_pull.load(Ordering::Relaxed) {
                sleep(HEARTBEAT).await;
                continue;
            }
            let asking = self.broker.client.request(WORKERS_SUBJECT, greeting.clone().into());
            if let (Ok(Ok(reply)), ()) =
                tokio::join!(tokio::time::timeout(HEARTBEAT, asking), sleep(HEARTBEAT))
                && let Ok(theirs) = decode::<JudgeVersions>(&reply.payload)
                && theirs != *ours
                && !refused.contains(&theirs)
            {
                log_differences(&theirs, ours);
                refused.push(theirs);
            }
        }
    }

    async fn serve(&self, lane: BrokerLane) {
        loop {
            let pulled = tokio::select! {
                biased;
                () = self.stopped() => return,
                () = self.broker.reconnection() => continue,
                pulled = self.pull(lane) => pulled,
            };
            let served = match pulled {
                Ok(Some(message)) => self.take(lane, &message).await,
                other => other.map(drop),
            };
            // The pause also lets a sound worker get the job that this one has failed.
            if let Err(error) = served {
                tracing::warn!(%lane, %error, "a job was not done");
                sleep(HEARTBEAT).await;
            }
        }
    }

    /// The consumer is looked up each time. The broker may have lost it while the last job ran, and
    /// a pull from a consumer that does not exist gets no error, only silence.
    async fn pull(&self, lane: BrokerLane) -> Result<Option<Message>, BrokerError> {
        let consumer = self.broker.consumer(lane).await;
        self.can_pull.store(consumer.is_ok(), Ordering::Relaxed);
        let mut batch = consumer?.batch().max_messages(1).expires(SILENCE).messages().await?;
        batch.next().await.transpose()
    }

    async fn take(&self, lane: BrokerLane, message: &Message) -> Result<(), BrokerError> {
        let Ok(notice) = decode::<BrokerJobNotice>(&message.payload) else {
            return message.ack().await;
        };
        let delivery = message.info()?.delivered;
        let job = TakenJob { worker: self, lane, notice, delivery, monitor: Arc::default() };
        let is_move = lane.is_for_moves();
        let ended = tokio::select! {
            ended = job.answer() => ended,
            unwanted = job.send_heartbeats(message) => Err(unwanted),
            () = self.stopped(), if !is_move => Err("the worker is stopping".into()),
        };
        job.monitor.stop();
        match ended {
            Err(error) if !is_unwanted(&error) => {
                message.ack_with(AckKind::Nak(None)).await.and(Err(error))
            }
            _ => message.ack().await,
        }
    }

    async fn stopped(&self) {
        self.stopping.clone().wait_for(|&it| it).await.ok();
    }
}

impl TakenJob<'_> {
    async fn answer(&self) -> Result<(), BrokerError> {
        let (delivery, broker) = (self.delivery, &self.worker.broker);
        let answer = match delivery {
            ..=TRIES => self.run(self.fetch().await?).await,
            _ => Err(JudgeFault::Worker(format!("{TRIES} tries have ended without an answer"))),
        };
        match answer {
            Ok(answer) => {
                for piece in answer.chunks(broker.chunk_size()) {
                    self.ask(verb::WRITE, delivery, piece).await?;
                }
                self.ask(verb::DONE, delivery, &[]).await.map(drop)
            }
            Err(fault) if delivery < TRIES => Err(fault.into()),
            Err(fault) => {
                tracing::error!(%fault, "a job keeps failing, and is given up");
                let cause = fault.to_string().into_bytes();
                let cause = cause.chunks(broker.chunk_size()).next().unwrap_or_default();
                self.ask(verb::FAILED, delivery, cause).await.map(drop)
            }
        }
    }

    async fn fetch(&self) -> Result<Vec<u8>, BrokerError> {
        let mut job = Vec::new();
        while job.len() < self.notice.size {
            job.extend(self.ask(verb::READ, job.len() as i64, &[]).await?);
        }
        Ok(job)
    }

    async fn run(&self, job: Vec<u8>) -> Result<Vec<u8>, JudgeFault> {
        let BrokerLane::Jobs(_, priority) = self.lane else {
            return project_analysis::run(&self.worker.jobs, job, self.monitor.clone()).await;
        };
        // The server has settled whose turn it is.
        let origin = JobOrigin { game: String::new(), player: String::new(), priority };
        let answer = self.worker.jobs.submit(origin, SerializedJob(job)).answer().await;
        Ok(crate::judge::split_rejection(answer)?.expect("a rejection is part of a packed answer"))
    }

    /// Tells the broker and the server that the job is alive, until the server no longer wants it.
    async fn send_heartbeats(&self, message: &Message) -> BrokerError {
        loop {
            sleep(HEARTBEAT).await;
            message.ack_with(AckKind::Progress).await.ok();
            let progress = encode(&self.monitor.progress());
            let asking = self.ask(verb::HEARTBEAT, 0, &progress);
            if let Ok(Err(error)) = tokio::time::timeout(HEARTBEAT, asking).await
                && is_unwanted(&error)
            {
                return error;
            }
        }
    }

    async fn ask(&self, verb: &str, number: i64, payload: &[u8]) -> Result<Vec<u8>, BrokerError> {
        let subject = format!("{}.{verb}.{number}", self.notice.inbox);
        let reply = self.worker.broker.client.request(subject, payload.to_vec().into()).await?;
        Ok(reply.payload.into())
    }
}

/// The server has its answer, has withdrawn the job, or will offer it again when it is back.
fn is_unwanted(error: &BrokerError) -> bool {
    let kind = error.downcast_ref::<RequestError>().map(RequestError::kind);
    kind == Some(RequestErrorKind::NoResponders)
}

fn log_differences(theirs: &JudgeVersions, ours: &JudgeVersions) {
    for (server, worker) in [(&theirs.version, &ours.version), (&theirs.limits, &ours.limits)] {
        if server != worker {
            tracing::error!(server, worker, "the server differs, so its jobs are refused");
        }
    }
    for (language, server) in &theirs.toolchains {
        match ours.toolchains.get(language) {
            Some(worker) if worker == server => {}
            Some(worker) => {
                tracing::error!(
                    server,
                    worker,
                    "the server differs, so its jobs in {language} are refused"
                );
            }
            None => {
                tracing::warn!("this worker has no {language}, so it leaves those jobs to others")
            }
        }
    }
}
