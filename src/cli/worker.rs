//! `mutaduel worker`: judges for a server elsewhere.

use std::sync::Arc;

use clap::Args;
use itertools::Itertools;
use url::Url;

use super::daemon::{connect, open_languages, stop_signal};
use super::engine_args::{CliJudge, EngineArgs};
use super::{CliResult, output};
use crate::jobs::{self, JobQueue};
use crate::judge::cores;

/// Judge for a server that runs with --queue
#[derive(Args)]
pub struct WorkerArgs {
    /// The server's broker: nats://TOKEN@HOST:PORT, with USER:PASSWORD in place of TOKEN if it has
    /// users, and tls:// for TLS
    #[arg(long, env = "MUTADUEL_QUEUE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = super::secret_flags::secret::<Url>())]
    queue: Url,
    #[command(flatten)]
    engine: EngineArgs,
}

#[tokio::main]
pub async fn run(WorkerArgs { queue, engine }: WorkerArgs) -> CliResult {
    let CliJudge { judge, _temporary_cache } = engine.engine()?;
    open_languages(&judge)?;
    let (broker, stop) = (connect(&queue, &judge).await?, stop_signal()?);
    let toolchains = judge.toolchain_versions().values().join(", ");
    output::print(&format!("Taking jobs on {} cores, with {toolchains}", cores()))?;
    jobs::run_worker(broker, JobQueue::start(Arc::new(judge)), stop).await;
    Ok(())
}
