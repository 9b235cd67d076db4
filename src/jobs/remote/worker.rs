//! The worker's side: takes one job for each core and lane, and knows nothing but the broker.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use async_nats::jetstream::{AckKind, Message};
use async_nats::{RequestError, RequestErrorKind};
use futures_util::StreamExt;
use futures_util::future::join_all;
use tokio::sync::watch;
use tokio::time::sleep;

use super::broker::{Broker, BrokerError, Call, Lane, PULSE, ROLL_CALL, SILENCE, Terms, verb};
use super::crew::Greeting;
use super::kinds::{Packed, decode, encode};
use super::project;
use crate::analysis::Watch;
use crate::jobs::{Jobs, Order, Priority};
use crate::judge::{Fault, cores};

/// After so many deliveries without an answer, the job itself is taken to be the cause.
const TRIES: i64 = 3;

struct Worker {
    broker: Broker,
    jobs: Jobs,
    stopping: watch::Receiver<bool>,
    /// While it cannot, the worker does not announce itself, so the server does not count on it.
    can_pull: AtomicBool,
}

/// After `stop`, it finishes the moves that it has begun, and hands back all other work.
pub async fn work(broker: Broker, jobs: Jobs, stop: impl Future<Output = ()>) {
    let (stopper, stopping) = watch::channel(false);
    let worker = Worker { broker, jobs, stopping, can_pull: AtomicBool::new(true) };
    let lanes = [Lane::Moves, Lane::Awaited, Lane::Slow, Lane::Background].repeat(cores());
    let lanes = lanes.into_iter().chain([Lane::Analyses]);
    let present = async {
        tokio::select! {
            () = stop => stopper.send_replace(true),
            never = worker.greet() => never,
        }
    };
    tokio::join!(present, join_all(lanes.map(|lane| worker.serve(lane))));
    tokio::time::timeout(PULSE, worker.broker.client.flush()).await.ok();
}

impl Worker {
    async fn greet(&self) -> bool {
        let (terms, host) = (&self.broker.terms, rustix::system::uname());
        let name = format!("{}:{}", host.nodename().to_string_lossy(), std::process::id());
        let greeting = encode(&Greeting { name, cores: cores(), terms: terms.clone() });
        let mut refused = Vec::new();
        loop {
            if !self.can_pull.load(Ordering::Relaxed) {
                sleep(PULSE).await;
                continue;
            }
            let asking = self.broker.client.request(ROLL_CALL, greeting.clone().into());
            if let (Ok(Ok(reply)), ()) =
                tokio::join!(tokio::time::timeout(PULSE, asking), sleep(PULSE))
                && let Ok(theirs) = decode::<Terms>(&reply.payload)
                && theirs != *terms
                && !refused.contains(&theirs)
            {
                let [server, worker] =
                    [&theirs, terms].map(|it| [&it.version, &it.rustc, &it.limits]);
                for (server, worker) in server.into_iter().zip(worker).filter(|it| it.0 != it.1) {
                    tracing::error!(server, worker, "the server differs, so its jobs are refused");
                }
                refused.push(theirs);
            }
        }
    }

    async fn serve(&self, lane: Lane) {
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
                tracing::warn!(?lane, %error, "a job was not done");
                sleep(PULSE).await;
            }
        }
    }

    /// The consumer is looked up each time. The broker may have lost it while the last job ran, and
    /// a pull from a consumer that does not exist gets no error, only silence.
    async fn pull(&self, lane: Lane) -> Result<Option<Message>, BrokerError> {
        let consumer = self.broker.consumer(lane).await;
        self.can_pull.store(consumer.is_ok(), Ordering::Relaxed);
        let mut batch = consumer?.batch().max_messages(1).expires(SILENCE).messages().await?;
        batch.next().await.transpose()
    }

    async fn take(&self, lane: Lane, message: &Message) -> Result<(), BrokerError> {
        let Ok(call) = decode::<Call>(&message.payload) else { return message.ack().await };
        let (delivery, watch) = (message.info()?.delivered, Arc::new(Watch::default()));
        let ended = tokio::select! {
            ended = self.answer(lane, (&call, delivery), Arc::clone(&watch)) => ended,
            unwanted = self.pulse(message, &call, &watch) => Err(unwanted),
            () = self.stopped(), if lane != Lane::Moves => Err("the worker is stopping".into()),
        };
        watch.stop();
        match ended {
            Err(error) if !is_unwanted(&error) => {
                message.ack_with(AckKind::Nak(None)).await.and(Err(error))
            }
            _ => message.ack().await,
        }
    }

    async fn answer(
        &self,
        lane: Lane,
        (call, delivery): (&Call, i64),
        watch: Arc<Watch>,
    ) -> Result<(), BrokerError> {
        let answer = match delivery {
            ..=TRIES => self.run(lane, self.fetch(call).await?, watch).await,
            _ => Err(Fault::Worker(format!("{TRIES} tries have ended without an answer"))),
        };
        match answer {
            Ok(answer) => {
                for piece in answer.chunks(self.broker.piece()) {
                    self.ask(call, (verb::WRITE, delivery), piece).await?;
                }
                self.ask(call, (verb::DONE, delivery), &[]).await.map(drop)
            }
            Err(fault) if delivery < TRIES => Err(fault.into()),
            Err(fault) => {
                tracing::error!(%fault, "a job keeps failing, and is given up");
                let cause = fault.to_string().into_bytes();
                let cause = cause.chunks(self.broker.piece()).next().unwrap_or_default();
                self.ask(call, (verb::FAILED, delivery), cause).await.map(drop)
            }
        }
    }

    async fn fetch(&self, call: &Call) -> Result<Vec<u8>, BrokerError> {
        let mut job = Vec::new();
        while job.len() < call.size {
            job.extend(self.ask(call, (verb::READ, job.len() as i64), &[]).await?);
        }
        Ok(job)
    }

    async fn run(&self, lane: Lane, job: Vec<u8>, watch: Arc<Watch>) -> Result<Vec<u8>, Fault> {
        let priority = match lane {
            Lane::Moves => Priority::Move,
            Lane::Awaited => Priority::Awaited,
            Lane::Slow => Priority::Slow,
            Lane::Background => Priority::Background,
            Lane::Analyses => return project::run(&self.jobs, job, watch).await,
        };
        // The server has settled whose turn it is.
        let order = Order { game: String::new(), player: String::new(), priority };
        let answer = self.jobs.submit(order, Packed(job)).answer().await;
        Ok(crate::judge::split(answer)?.expect("a rejection is part of a packed answer"))
    }

    /// Tells the broker and the server that the job is alive, until the server no longer wants it.
    async fn pulse(&self, message: &Message, call: &Call, watch: &Watch) -> BrokerError {
        loop {
            sleep(PULSE).await;
            message.ack_with(AckKind::Progress).await.ok();
            let progress = encode(&watch.progress());
            let asking = self.ask(call, (verb::PULSE, 0), &progress);
            if let Ok(Err(error)) = tokio::time::timeout(PULSE, asking).await
                && is_unwanted(&error)
            {
                return error;
            }
        }
    }

    async fn ask(
        &self,
        call: &Call,
        (verb, number): (&str, i64),
        payload: &[u8],
    ) -> Result<Vec<u8>, BrokerError> {
        let subject = format!("{}.{verb}.{number}", call.inbox);
        Ok(self.broker.client.request(subject, payload.to_vec().into()).await?.payload.into())
    }

    async fn stopped(&self) {
        self.stopping.clone().wait_for(|&it| it).await.ok();
    }
}

/// The server has its answer, has withdrawn the job, or will offer it again when it is back.
fn is_unwanted(error: &BrokerError) -> bool {
    let kind = error.downcast_ref::<RequestError>().map(RequestError::kind);
    kind == Some(RequestErrorKind::NoResponders)
}
