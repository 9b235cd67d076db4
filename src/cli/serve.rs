//! `mutaduel serve`: runs the site.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::runtime::Handle;
use url::Url;

use super::daemon::{connect, open_languages, stop_signal};
use super::data_args::DataFolderArgs;
use super::engine_args::EngineArgs;
use super::player_limit_args::QuotaArgs;
use super::project_and_mail_args::ProjectAndMailArgs;
use super::{CliResult, at_path, output};
use crate::accounts::{self, AccountService};
use crate::admin::{ServerMonitor, backup};
use crate::campaigns::CampaignService;
use crate::courses::{CourseService, InstructorLibrary, SuiteGrader, resume_labs};
use crate::games::{GameRegistry, GameReports, OrganisedGameService};
use crate::jobs::JobQueue;
use crate::projects::ProjectService;
use crate::puzzles::PuzzleService;
use crate::site::{RunRateLimiter, SitePresence, SiteServices, StorageQuota};
use crate::store::Store;
use crate::subjects::{SubjectPageService, SubjectService};
use crate::tournaments::resume_tournaments;
use crate::web::{self, AppState, SignUpLimiter};

/// Run the site
#[derive(Args)]
pub struct ServeArgs {
    /// Address and port. 0.0.0.0:8080 lets other machines in, and port 0 takes any free one
    #[arg(long, env = "MUTADUEL_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    #[command(flatten)]
    data: DataFolderArgs,
    /// Leave the judging to workers, through a broker: nats://TOKEN@HOST:PORT, with USER:PASSWORD
    /// in place of TOKEN if it has users, and tls:// for TLS
    #[arg(long, env = "MUTADUEL_QUEUE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = super::secret_flags::secret::<Url>())]
    queue: Option<Url>,
    /// The bearer token with which Prometheus may read /metrics
    #[arg(long, env = "MUTADUEL_METRICS_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    metrics_token: Option<String>,
    /// A folder of your own puzzles, to check and offer beside the shipped ones
    #[arg(long, env = "MUTADUEL_PUZZLES", value_name = "DIR")]
    puzzles: Option<PathBuf>,
    #[command(flatten)]
    quotas: QuotaArgs,
    #[command(flatten)]
    project_args: ProjectAndMailArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

#[tokio::main]
pub async fn run(arguments: ServeArgs) -> CliResult {
    let ServeArgs { listen, data, queue, metrics_token, puzzles, quotas, project_args, engine } =
        arguments;
    let (_locks, claim) = data.claim().await?;
    data.refuse_unfinished_restore().await?;
    backup::clear_restore(&data.folder)?;
    // Each player's socket is an open file, and the usual soft limit is 1,024.
    let most = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most })?;
    // Bound first, so that a taken port is told early. Requests wait in its backlog meanwhile.
    let listener = bind(&listen)
        .await
        .map_err(|cause| format!("cannot listen on {listen}: {cause}; choose another --listen"))?;
    let address = site_address(listener.local_addr()?);
    let public_address = project_args.public_address(listener.local_addr()?)?;
    let mailer = project_args.mailer()?;
    let store = Store::open(&data.database()).await?;
    store.start_scrubbing().await;
    let judge = engine.open(&data.folder.join("cache"))?;
    open_languages(&judge)?;

    let jobs = match queue {
        Some(url) => {
            let broker = connect(&url, &judge).await?;
            let jobs = JobQueue::with_workers(broker, Arc::new(judge)).await;
            jobs.map_err(|cause| cause.to_string())?
        }
        None => JobQueue::start(Arc::new(judge)),
    };
    let course = super::puzzles::course(puzzles.as_deref(), &jobs).await?;
    let site = Arc::new(SiteServices {
        store: store.clone(),
        jobs,
        runtime: Handle::current(),
        limits: RunRateLimiter::new(quotas.max_moves_per_minute),
        storage: StorageQuota::new(quotas.stored_bytes_per_day()),
        presence: SitePresence::default(),
        mailer,
        address: public_address,
    });
    let subjects = Arc::new(SubjectService::new(site.clone()));
    let puzzles = Arc::new(PuzzleService::new(site.clone(), course));
    let games = GameRegistry::start(subjects.clone(), quotas.for_games()).await?;
    let projects = ProjectService::start(site.clone(), data.projects(), project_args.config())
        .await
        .map_err(at_path(&data.folder))?;
    let moves_per_minute = quotas.max_moves_per_minute;
    let campaigns =
        CampaignService::start(subjects.clone(), projects.clone(), moves_per_minute).await?;
    let accounts = Arc::new(AccountService::start(site.clone()).await?);
    let monitor = ServerMonitor::start(games.clone(), data.folder, metrics_token);
    let course_limits = Arc::new(RunRateLimiter::new(moves_per_minute));
    let library =
        InstructorLibrary::start(subjects.clone(), puzzles.clone(), course_limits.clone());
    let library = Arc::new(library.await?);
    let organiser = OrganisedGameService::start(games.clone()).await?;
    resume_labs(&organiser).await?;
    resume_tournaments(&organiser).await?;
    let courses = CourseService {
        site: site.clone(),
        accounts: accounts.clone(),
        subjects: subjects.clone(),
        organiser: organiser.clone(),
        campaigns: campaigns.clone(),
        library: library.clone(),
        limits: course_limits,
        grader: Arc::new(SuiteGrader::new(site.clone())),
        identity_lock: Arc::default(),
    };
    if let Some(token) = accounts::invite_admin(&accounts).await? {
        output::print(&format!("To become the admin, open {address}/admin/setup?token={token}"))?;
    }
    // JSON can take six bytes for one of source, and the refusal should name the source's limit.
    let limits = engine.limits();
    let max_request = (limits.source_kib.max(limits.test_kib) as usize * 6 + 256) * 1024;
    let state = AppState {
        site,
        accounts,
        newcomers: SignUpLimiter::new(quotas.max_newcomers_per_day),
        subject_pages: Arc::new(SubjectPageService::new(subjects.clone())),
        game_reports: GameReports::new(subjects.clone()),
        subjects,
        games,
        organiser,
        puzzles,
        projects,
        campaigns,
        library,
        courses,
        monitor,
        max_request,
    };
    let server = web::serve(listener, state, stop_signal()?)?;
    output::print(&format!("Mutaduel is at {address}"))?;
    tokio::select! {
        stopped = server => stopped?,
        lost = claim.keep() => return Err(lost.into()),
    }
    store.close().await?;
    Ok(())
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
