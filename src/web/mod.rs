//! Routes, websockets and the embedded front end. No rules and no queries.

mod account_management;
mod accounts;
mod assets;
mod assignments;
mod authentication;
mod battles;
mod body_throttling;
mod calls_to_games;
mod campaigns;
mod class_import;
mod classes;
mod extractors;
mod game_sockets;
mod games;
mod labelling;
mod library;
mod middleware;
mod monitoring;
mod projects;
mod protocol;
mod puzzles;
mod reports;
mod responses;
mod routes;
mod sign_up_limits;
mod subjects_and_players;
mod suite_reduction;
mod tournaments;
mod websocket;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::HttpServer;
use actix_web::dev::Server;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{self, Data};

use crate::accounts::AccountService;
use crate::admin::ServerMonitor;
use crate::campaigns::CampaignService;
use crate::courses::{CourseService, InstructorLibrary};
use crate::games::{GameRegistry, GameReports, OrganisedGameService};
use crate::projects::ProjectService;
use crate::puzzles::PuzzleService;
use crate::site::SiteServices;
use crate::subjects::{SubjectPageService, SubjectService};
use extractors::for_extractors;
pub use sign_up_limits::SignUpLimiter;

/// Seconds that requests get to finish when the server stops. Sockets would use up any amount.
const STOP_GRACE: u64 = 1;

/// What a handler extracts to reach the site's features.
type App = Data<AppState>;

/// Every feature of the running site.
pub struct AppState {
    pub site: Arc<SiteServices>,
    pub accounts: Arc<AccountService>,
    pub newcomers: SignUpLimiter,
    pub subjects: Arc<SubjectService>,
    pub subject_pages: Arc<SubjectPageService>,
    pub games: Arc<GameRegistry>,
    pub game_reports: GameReports,
    pub organiser: Arc<OrganisedGameService>,
    pub puzzles: Arc<PuzzleService>,
    pub projects: Arc<ProjectService>,
    pub campaigns: Arc<CampaignService>,
    pub library: Arc<InstructorLibrary>,
    pub courses: CourseService,
    pub monitor: ServerMonitor,
    /// The largest request body or socket message, in bytes.
    pub max_request: usize,
}

/// Serves until `stop`, and then until the moves under way are answered.
pub fn serve(
    listener: TcpListener,
    state: AppState,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<Server> {
    let games = Arc::clone(&state.games);
    let drained = async move {
        stop.await;
        games.drain().await;
    };
    let state = Data::new(state);
    let app = move || {
        actix_web::App::new()
            .app_data(Data::clone(&state))
            .configure(|config| for_extractors(config, state.max_request))
            .wrap(from_fn(middleware::guard))
            .wrap(middleware::headers())
            .configure(routes::configure)
            .service(
                web::scope("").wrap(Compress::default()).default_service(web::to(assets::serve)),
            )
    };
    Ok(HttpServer::new(app)
        .tcp_nodelay(true)
        // Otherwise a client that has hung up goes unnoticed until its answer is written.
        .h1_allow_half_closed(false)
        .shutdown_signal(drained)
        .shutdown_timeout(STOP_GRACE)
        .listen(listener)?
        .run())
}
