//! `mutaduel serve`: runs the site.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use url::Url;

use super::bounds::BoundArgs;
use super::data::DataArgs;
use super::engine::EngineArgs;
use super::imports::ImportArgs;
use super::service::{connect, stop_signal};
use super::{Exit, output};
use crate::accounts::Accounts;
use crate::courses::{self, Courses};
use crate::jobs::Jobs;
use crate::lab::campaigns::{self, Campaigns};
use crate::lab::health::Health;
use crate::lab::projects::Projects;
use crate::lab::vitals::Vitals;
use crate::play::{Config, Play};
use crate::referee;
use crate::store::{Store, Versions};
use crate::web::{self, Newcomers, Site};

/// Run the site
#[derive(Args)]
pub struct Arguments {
    /// Address and port. 0.0.0.0:8080 lets other machines in, and port 0 takes any free one
    #[arg(long, env = "MUTADUEL_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    data: DataArgs,
    /// Leave the judging to workers, through a broker: nats://TOKEN@HOST:PORT, with USER:PASSWORD
    /// in place of TOKEN if it has users, and tls:// for TLS
    #[arg(long, env = "MUTADUEL_QUEUE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = super::secret::secret::<Url>())]
    queue: Option<Url>,
    /// The bearer token with which Prometheus may read /metrics
    #[arg(long, env = "MUTADUEL_METRICS_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    metrics_token: Option<String>,
    /// A folder of your own puzzles, to check and offer beside the shipped ones
    #[arg(long, env = "MUTADUEL_PUZZLES", value_name = "DIR")]
    puzzles: Option<PathBuf>,
    /// Most moves and trial runs of one player in a minute
    #[arg(long, env = "MUTADUEL_MAX_MOVES_PER_MINUTE", value_name = "N", default_value = "60")]
    max_moves_per_minute: NonZeroU32,
    #[command(flatten)]
    bounds: BoundArgs,
    #[command(flatten)]
    imports: ImportArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

#[tokio::main]
pub async fn run(arguments: Arguments) -> Exit {
    let Arguments {
        listen,
        data,
        queue,
        metrics_token,
        puzzles,
        max_moves_per_minute,
        bounds,
        imports,
        engine,
    } = arguments;
    let (_locks, claim) = data.claim().await?;
    data.refuse_unfinished_restore().await?;
    crate::lab::backup::clear_restore(&data.folder)?;
    // Each player's socket is an open file, and the usual soft limit is 1,024.
    let most = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most })?;
    // Bound first, so that a taken port is told early. Requests wait in its backlog meanwhile.
    let listener = bind(&listen)
        .await
        .map_err(|cause| format!("cannot listen on {listen}: {cause}; choose another --listen"))?;
    let site = site_address(listener.local_addr()?);
    let imports = imports.config(&data.folder, listener.local_addr()?)?;
    let store = Store::open(&data.database()).await?;
    store.start_scrubbing().await;
    let judge = engine.open(&data.folder.join("cache"))?;

    let versions =
        Versions { rustc: judge.rustc_version().to_owned(), referee: referee::VERSION.to_owned() };
    let jobs = match queue {
        Some(url) => {
            let broker = connect(&url, &judge).await?;
            Jobs::through(broker, Arc::new(judge)).await.map_err(|cause| cause.to_string())?
        }
        None => Jobs::start(Arc::new(judge)),
    };
    let course = super::puzzles::course(puzzles.as_deref(), &jobs).await?;
    let labelling =
        campaigns::Config { versions: versions.clone(), tests_per_minute: max_moves_per_minute };
    let config = Config {
        versions,
        moves_per_minute: max_moves_per_minute,
        bounds: bounds.for_play(),
        course,
    };
    let play = Play::start(store.clone(), jobs.clone(), config).await?;
    let (mailer, address) = (imports.mailer.clone(), imports.site.clone());
    let projects = Projects::start(store.clone(), jobs.clone(), imports)
        .await
        .map_err(|cause| format!("{}: {cause}", data.folder.display()))?;
    let sources = (Arc::clone(&play), Arc::clone(&projects));
    let campaigns = Campaigns::start((store.clone(), jobs.clone()), sources, labelling).await?;
    let accounts = Arc::new(Accounts::start(store.clone()).await?);
    let vitals = Vitals {
        store: store.clone(),
        jobs: jobs.clone(),
        play: Arc::clone(&play),
        health: Health::start(store.clone(), jobs.clone(), Arc::clone(&play)),
        data: data.folder,
        metrics_token,
    };
    let rest = courses::Site {
        store: store.clone(),
        jobs,
        accounts: Arc::clone(&accounts),
        play: Arc::clone(&play),
        campaigns: Arc::clone(&campaigns),
        mailer,
        address,
    };
    let courses = Courses::start(rest, max_moves_per_minute).await?;
    if let Some(token) = accounts.invite_admin().await? {
        output::print(&format!("To become the admin, open {site}/admin/setup?token={token}"))?;
    }
    // JSON can take six bytes for one of source, and the refusal should name the source's limit.
    let limits = engine.limits();
    let max_request = (limits.source_kib.max(limits.test_kib) as usize * 6 + 256) * 1024;
    let newcomers = Newcomers::new(bounds.max_newcomers_per_day);
    let parts =
        Site { accounts, newcomers, play, projects, campaigns, courses, vitals, max_request };
    let server = web::serve(listener, parts, stop_signal()?)?;
    output::print(&format!("Mutaduel is at {site}"))?;
    tokio::select! {
        stopped = server => stopped?,
        lost = claim.keep() => return Err(lost.into()),
    }
    store.close().await?;
    Ok(ExitCode::SUCCESS)
}

/// A killed server's child holds its port, until a busy machine gives it a turn to start its program.
async fn bind(address: &str) -> io::Result<TcpListener> {
    let deadline = Instant::now() + Duration::from_secs(3);
    loop {
        match TcpListener::bind(address) {
            Err(cause) if cause.kind() == io::ErrorKind::AddrInUse && Instant::now() < deadline => {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            bound => return bound,
        }
    }
}

fn site_address(bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() {
        format!("http://localhost:{}", bound.port())
    } else {
        format!("http://{bound}")
    }
}
