//! The workers that a server has heard from lately.

use std::collections::BTreeMap;
use std::time::Instant;

use futures_util::StreamExt;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use ts_rs::TS;
use utoipa::ToSchema;

use super::broker::{BrokerError, HEARTBEAT, JudgeVersions, NatsBroker, SILENCE, WORKERS_SUBJECT};
use crate::rules::Language;

/// A worker that the server has heard from lately.
#[derive(Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct WorkerEntry {
    /// Its host and process id.
    pub name: String,
    pub cores: usize,
    pub version: String,
    /// The versions of its compilers.
    #[serde(rename = "rustc")]
    pub toolchain: String,
    /// Those whose jobs it gets: its version, limits and compiler for them are the server's.
    pub languages: Vec<Language>,
    /// Whether there is any such language.
    pub fits: bool,
}

/// The server answers it with its own versions.
#[derive(Serialize, Deserialize)]
pub(super) struct WorkerHello {
    pub name: String,
    pub cores: usize,
    pub terms: JudgeVersions,
}

pub(super) type WorkerListWatch = watch::Receiver<Vec<WorkerEntry>>;

pub(super) async fn listen(broker: NatsBroker) -> Result<WorkerListWatch, BrokerError> {
    let mut greetings = broker.client.subscribe(WORKERS_SUBJECT).await?;
    let (own, (workers, listed)) =
        (serde_json::to_vec(&broker.versions)?, watch::channel(Vec::new()));
    tokio::spawn(async move {
        let mut heard = BTreeMap::new();
        while !workers.is_closed() {
            if let Ok(Some(message)) = tokio::time::timeout(HEARTBEAT, greetings.next()).await
                && let Ok(WorkerHello { name, cores, terms }) =
                    serde_json::from_slice(&message.payload)
                && let Some(reply) = message.reply
            {
                let languages = terms.shared_languages(&broker.versions);
                let fits = !languages.is_empty();
                let entry = WorkerEntry {
                    name: name.clone(),
                    cores,
                    version: terms.version,
                    toolchain: terms.toolchains.values().join(", "),
                    languages,
                    fits,
                };
                if heard.insert(name.clone(), (entry, Instant::now())).is_none() {
                    tracing::info!(name, cores, fits, "a worker has come");
                }
                broker.client.publish(reply, own.clone().into()).await.ok();
            }
            for (name, _) in heard.extract_if(.., |_, it| it.1.elapsed() > SILENCE) {
                tracing::warn!(name, "a worker has gone");
            }
            let now = Vec::from_iter(heard.values().map(|it| it.0.clone()));
            workers.send_if_modified(|old| std::mem::replace(old, now) != *old);
        }
    });
    Ok(listed)
}

pub(super) fn cores(workers: &[WorkerEntry], language: Language) -> usize {
    let able = workers.iter().filter(|worker| worker.languages.contains(&language));
    able.map(|worker| worker.cores).sum()
}
