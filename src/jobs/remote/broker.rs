//! The connection to NATS, and the names and messages that a server and its workers share.

use std::collections::BTreeMap;
use std::time::Duration;

use async_nats::connection::State;
use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::stream::{self, RetentionPolicy, StorageType, Stream};
use async_nats::{Client, ConnectOptions, Event, jetstream};
use derive_more::Display;
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::sync::watch;
use url::{Position, Url};

use crate::jobs::JobPriority;
use crate::judge::{Judge, JudgeLimits};
use crate::rules::Language;

pub(super) const HEARTBEAT: Duration = Duration::from_secs(1);
/// A worker that has been silent for this long counts as dead.
pub(super) const SILENCE: Duration = Duration::from_secs(5);
/// Where workers announce themselves.
pub(super) const WORKERS_SUBJECT: &str = "mutaduel.workers";
const LARGEST_PIECE: usize = 512 << 10;

type Result<T> = std::result::Result<T, BrokerError>;

/// Any failure on the way to or from the broker.
pub type BrokerError = Box<dyn std::error::Error + Send + Sync>;

/// A connection to NATS.
#[derive(Clone)]
pub struct NatsBroker {
    pub(super) client: Client,
    pub(super) versions: JudgeVersions,
    jetstream: jetstream::Context,
    connections: watch::Receiver<()>,
}

/// All that a verdict depends on. For each language, each such set has subjects of its own, so a
/// job never reaches a worker that would judge it otherwise.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct JudgeVersions {
    pub version: String,
    /// The compiler's version, for each language that is on.
    #[serde(default)]
    pub toolchains: BTreeMap<Language, String>,
    pub limits: String,
}

/// Each of these has a subject of its own at the broker.
#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub(super) enum BrokerLane {
    #[display("{_1:?}")]
    Jobs(Language, JobPriority),
    Analyses,
}

impl BrokerLane {
    pub fn language(self) -> Language {
        match self {
            Self::Jobs(language, _) => language,
            Self::Analyses => Language::Rust,
        }
    }

    pub fn is_for_moves(self) -> bool {
        matches!(self, Self::Jobs(_, JobPriority::Move))
    }
}

/// The server answers requests on `INBOX.VERB.NUMBER` for as long as it wants the job done.
#[derive(Serialize, Deserialize)]
pub(super) struct BrokerJobNotice {
    pub inbox: String,
    pub size: usize,
}

/// The number is an offset for `READ`, and else that of the delivery.
pub(super) mod verb {
    pub const READ: &str = "read";
    pub const HEARTBEAT: &str = "pulse";
    pub const WRITE: &str = "write";
    pub const DONE: &str = "done";
    pub const FAILED: &str = "failed";
}

impl NatsBroker {
    /// After this first connection, it reconnects for ever.
    pub async fn connect(url: &Url, judge: &Judge) -> Result<Self> {
        let (connected, connections) = watch::channel(());
        let note = move |event| {
            match event {
                Event::Connected => connected.send_replace(()),
                event => tracing::warn!(%event, "trouble with the broker"),
            }
            async {}
        };
        let mut options = ConnectOptions::new()
            .ping_interval(SILENCE)
            .reconnect_delay_callback(|tries| HEARTBEAT * u32::from(tries > 1))
            .event_callback(note);
        let plain = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        match (url.username(), url.password()) {
            (user, Some(password)) => {
                options = options.user_and_password(plain(user), plain(password))
            }
            ("", None) => {}
            (token, None) => options = options.token(plain(token)),
        }
        // The client can log the address, so it gets one without the secrets.
        let address = format!("{}://{}", url.scheme(), &url[Position::BeforeHost..]);
        let client = options.connect(address).await?;
        let jetstream = jetstream::new(client.clone());
        let broker =
            Self { client, versions: JudgeVersions::for_judge(judge), jetstream, connections };
        let remedy = |cause| format!("{cause}; start nats-server with --jetstream");
        broker.stream().await.map_err(remedy)?;
        Ok(broker)
    }

    pub(super) fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// Resolves at the next new connection, by which the broker may have forgotten anything.
    pub(super) fn reconnection(&self) -> impl Future<Output = ()> + use<> {
        let mut connections = self.connections.clone();
        connections.mark_unchanged();
        async move { _ = connections.changed().await }
    }

    pub(super) async fn publish(&self, lane: BrokerLane, notice: &BrokerJobNotice) -> Result<()> {
        let stored = self.jetstream.publish(self.subject(lane), serde_json::to_vec(notice)?.into());
        if let Err(error) = stored.await?.await {
            self.stream().await?;
            return Err(error.into());
        }
        Ok(())
    }

    pub(super) async fn consumer(&self, lane: BrokerLane) -> Result<PullConsumer> {
        let name = self.subject(lane).replace('.', "-");
        let config = pull::Config {
            durable_name: Some(name.clone()),
            filter_subject: self.subject(lane),
            ack_wait: SILENCE,
            // Each core of each worker waits by itself.
            max_waiting: 10_000,
            max_ack_pending: 10_000,
            ..Default::default()
        };
        Ok(self.stream().await?.get_or_create_consumer(&name, config).await?)
    }

    pub(super) fn chunk_size(&self) -> usize {
        self.client.max_payload().min(LARGEST_PIECE)
    }

    async fn stream(&self) -> Result<Stream> {
        let config = stream::Config {
            name: "MUTADUEL_JOBS".into(),
            subjects: vec!["mutaduel.jobs.>".into()],
            retention: RetentionPolicy::WorkQueue,
            // The server offers its jobs again anyway, and a killed broker can leave damaged files.
            storage: StorageType::Memory,
            ..Default::default()
        };
        Ok(self.jetstream.get_or_create_stream(config).await?)
    }

    fn subject(&self, lane: BrokerLane) -> String {
        let JudgeVersions { version, toolchains, limits } = &self.versions;
        let toolchain = toolchains.get(&lane.language()).map_or("", String::as_str);
        let digest = Sha256::digest(format!("{version}\n{toolchain}\n{limits}"));
        format!("mutaduel.jobs.{}.{lane}", hex::encode(&digest[..8]))
    }
}

/// It goes up when jobs or their answers travel in another form.
const JOB_FORMAT: u32 = 3;

impl JudgeVersions {
    /// The languages in which both sides give the same verdicts.
    pub fn shared_languages(&self, other: &Self) -> Vec<Language> {
        let is_same_judge = self.version == other.version && self.limits == other.limits;
        let is_shared = |language: &Language| {
            is_same_judge && self.toolchains.get(language) == other.toolchains.get(language)
        };
        self.toolchains.keys().copied().filter(is_shared).collect()
    }

    fn for_judge(judge: &Judge) -> Self {
        let (package, referee) = (env!("CARGO_PKG_VERSION"), crate::referee::VERSION);
        Self {
            version: format!("{package}+referee.{referee}.jobs.{JOB_FORMAT}"),
            toolchains: judge.toolchain_versions(),
            limits: format!("{:?}", JudgeLimits { cache_mib: 0, ..*judge.limits() }),
        }
    }
}
