//! Routes, websockets and the embedded front end. No rules and no queries.

mod accounts;
mod assets;
mod assignments;
mod battles;
mod bench;
mod caller;
mod calls;
mod campaigns;
mod classes;
mod games;
mod guard;
mod library;
mod line;
mod newcomers;
mod openapi;
mod pacing;
mod pages;
mod people;
mod projects;
mod protocol;
mod puzzles;
mod reduction;
mod refusal;
mod reports;
mod routes;
mod sockets;
mod tournaments;
mod vitals;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::dev::Server;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{self, Data};
use actix_web::{App, HttpServer};

use crate::accounts::Accounts;
use crate::courses::Courses;
use crate::lab::campaigns::Campaigns;
use crate::lab::projects::Projects;
use crate::lab::vitals::Vitals;
use crate::play::Play;
pub use newcomers::Newcomers;
use routes::resource;

/// Seconds that requests get to finish when the server stops. Sockets would use up any amount.
const STOP_GRACE: u64 = 1;

pub struct Site {
    pub accounts: Arc<Accounts>,
    pub newcomers: Newcomers,
    pub play: Arc<Play>,
    pub projects: Arc<Projects>,
    pub campaigns: Arc<Campaigns>,
    pub courses: Arc<Courses>,
    pub vitals: Vitals,
    /// The largest request body or socket message, in bytes.
    pub max_request: usize,
}

/// Serves until `stop`, and then until the moves under way are answered.
pub fn serve(
    listener: TcpListener,
    site: Site,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<Server> {
    let play = Arc::clone(&site.play);
    let drained = async move {
        stop.await;
        play.drain().await;
    };
    let site = Data::new(site);
    let app = move || {
        App::new()
            .app_data(Data::clone(&site))
            .configure(|config| refusal::for_extractors(config, site.max_request))
            .wrap(from_fn(guard::guard))
            .wrap(guard::headers())
            .service(resource("/healthz").get(vitals::health))
            .service(resource("/metrics").get(vitals::metrics))
            .service(
                web::scope("/api/v1")
                    .configure(routes::sockets)
                    .service(web::scope("").wrap(Compress::default()).configure(routes::api)),
            )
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
