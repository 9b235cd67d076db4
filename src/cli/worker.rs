//! `mutaduel worker`: judges for a server elsewhere.

use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use url::Url;

use super::engine::{Engine, EngineArgs};
use super::service::{connect, stop_signal};
use super::{Exit, output};
use crate::jobs::{self, Jobs};
use crate::judge::cores;

/// Judge for a server that runs with --queue
#[derive(Args)]
pub struct Arguments {
    /// The server's broker: nats://TOKEN@HOST:PORT, with USER:PASSWORD in place of TOKEN if it has
    /// users, and tls:// for TLS
    #[arg(long, env = "MUTADUEL_QUEUE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = super::secret::secret::<Url>())]
    queue: Url,
    #[command(flatten)]
    engine: EngineArgs,
}

#[tokio::main]
pub async fn run(Arguments { queue, engine }: Arguments) -> Exit {
    let Engine { judge, _temporary_cache } = engine.engine()?;
    let (broker, stop) = (connect(&queue, &judge).await?, stop_signal()?);
    output::print(&format!("Taking jobs on {} cores, with {}", cores(), judge.rustc_version()))?;
    jobs::work(broker, Jobs::start(Arc::new(judge)), stop).await;
    Ok(ExitCode::SUCCESS)
}
