//! Jobs that run on other machines, by way of NATS JetStream.
//!
//! The stream holds only a short notice for each job. The worker that takes it fetches the job
//! from the server and hands back its answer, both in pieces that fit the broker's limit on a
//! message. Until the server has the answer the notice stays unacknowledged, so the broker gives a
//! dead worker's job to another.

mod broker;
mod dispatcher;
mod job_codec;
mod project_analysis;
mod worker;
mod worker_list;

pub use broker::{BrokerError, NatsBroker};
pub(super) use dispatcher::JobDispatcher;
pub(super) use job_codec::{AnyAnswer, JobCodec};
pub use worker::run_worker;
pub use worker_list::WorkerEntry;
