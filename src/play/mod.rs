//! Games as they are played: the lobby, one task per live game, and the pages around them.

mod calls;
mod catalogue;
pub mod computer;
mod creation;
mod drawing;
mod error;
mod faults;
mod findings;
mod generated;
pub mod judging;
mod limits;
mod lobby;
mod memo;
mod mutants_in_play;
mod offers;
mod open_games;
pub mod outdated_proofs;
mod pages;
mod presence;
mod problem;
mod profile;
pub mod puzzles;
mod ratings;
pub(crate) mod reduction;
mod report;
mod requests;
mod seeds;
mod storage;
mod table;
mod tables;
mod techniques;
mod texts;
mod timings;
mod toughness;
mod withdrawal;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::runtime::Handle;

pub use calls::{Calls, GameCall};
pub use catalogue::{subject_page, subjects};
pub use creation::{computer_player, organised_game, person};
pub use error::Error;
pub use findings::{Findings, Inquiry};
pub use judging::Progress;
pub use limits::{Limits, Permit};
pub use lobby::Wait;
pub(crate) use memo::Memo;
pub use mutants_in_play::MutantsInPlay;
pub use offers::{SeedOffer, SeedOfferRequest};
pub use pages::*;
pub use presence::{PresenceGuard, SitePresence};
pub use problem::{Denial, FieldFault, Problem, ProblemShape};
pub use requests::*;
pub use storage::Storage;
pub use table::{Activity, Answered, Snag, Snapshot, Table, Verdict};
pub use texts::{check_length, check_name, one_line};
pub use timings::{Timings, VerdictTimes};
pub use toughness::{MutantToughness, Toughness, rate_mutants};

use crate::jobs::Jobs;
use crate::judge::SubjectFacts;
use crate::rules::Timestamp;
use crate::store::{Store, Versions};

/// Everything that games share.
pub struct Play {
    store: Store,
    jobs: Jobs,
    versions: Versions,
    /// Games outlive the requests that open them, so their tasks run here.
    runtime: Handle,
    limits: limits::Limits,
    open_games: open_games::OpenGames,
    mutants_in_play: Arc<MutantsInPlay>,
    calls: Calls,
    presence: SitePresence,
    storage: Storage,
    timings: Timings,
    tables: tables::Tables,
    down_since: Timestamp,
    started_at: Timestamp,
    outdated_proof_stored: tokio::sync::Notify,
    wants_pulse: AtomicBool,
    lobby: lobby::Lobby,
    subjects: memo::Memo<Arc<SubjectFacts>>,
    matrices: memo::Memo<KillMatrix>,
    replacements: memo::Memo<Vec<Replacement>>,
    reports: memo::Memo<GameReport>,
    game_matrices: memo::Memo<report::GameMatrix>,
    reductions: memo::Memo<Arc<reduction::Reduction>>,
    techniques: memo::Memo<crate::jobs::SubjectTechniques>,
    toughness: memo::Memo<Vec<MutantToughness>>,
    findings: Findings,
    course: Arc<puzzles::Course>,
    uploads: puzzles::Uploads,
    prepared: memo::Memo<Arc<puzzles::Prepared>>,
    /// Held while a game's end is stored, since two ends can change the same rating.
    finishing: tokio::sync::Mutex<()>,
}

pub struct Config {
    pub versions: Versions,
    pub moves_per_minute: NonZeroU32,
    pub bounds: Bounds,
    pub course: puzzles::Course,
}

/// What one account may have. The bounds of the whole site are multiples of these.
pub struct Bounds {
    pub open_games: usize,
    pub computer_players: usize,
    pub stored_bytes_per_day: usize,
}

impl Play {
    /// Resumes the games that were being played, and opens the lobby.
    pub async fn start(store: Store, jobs: Jobs, config: Config) -> Result<Arc<Self>, Error> {
        let (lobby, arrivals) = lobby::Lobby::new();
        let Bounds { open_games, computer_players, stored_bytes_per_day } = config.bounds;
        let play = Arc::new(Self {
            down_since: store.last_pulse().await?,
            started_at: crate::accounts::now(),
            outdated_proof_stored: tokio::sync::Notify::new(),
            wants_pulse: AtomicBool::new(false),
            store,
            jobs,
            versions: config.versions,
            runtime: Handle::current(),
            limits: limits::Limits::new(config.moves_per_minute),
            open_games: open_games::OpenGames::new(open_games, computer_players),
            mutants_in_play: Arc::default(),
            calls: Calls::default(),
            presence: SitePresence::default(),
            storage: Storage::new(stored_bytes_per_day),
            timings: Timings::new(),
            tables: tables::Tables::default(),
            lobby,
            subjects: memo::Memo::default(),
            matrices: memo::Memo::default(),
            replacements: memo::Memo::default(),
            reports: memo::Memo::default(),
            game_matrices: memo::Memo::default(),
            reductions: memo::Memo::default(),
            techniques: memo::Memo::default(),
            toughness: memo::Memo::default(),
            findings: Findings::default(),
            course: Arc::new(config.course),
            uploads: puzzles::Uploads::default(),
            prepared: memo::Memo::default(),
            finishing: tokio::sync::Mutex::default(),
        });
        play.resume().await?;
        tokio::spawn(Arc::clone(&play).keep_pulse());
        tokio::spawn(Arc::clone(&play).run_lobby(arrivals));
        tokio::spawn(Arc::clone(&play).keep_proofs_current());
        Ok(play)
    }

    pub fn calls(&self) -> &Calls {
        &self.calls
    }

    pub fn presence(&self) -> &SitePresence {
        &self.presence
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }

    pub fn mutants_in_play(&self) -> &MutantsInPlay {
        &self.mutants_in_play
    }

    pub fn timings(&self) -> &Timings {
        &self.timings
    }
}
