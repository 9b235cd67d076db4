//! Queries and migrations: the same ones on SQLite and PostgreSQL.

mod account_erasure;
mod accounts;
mod achievements;
mod campaigns;
mod connection;
mod dump;
mod game_evidence;
mod game_lists;
mod game_log;
mod json_records;
mod migrations;
mod moves;
mod outdated_proofs;
mod pooled_evidence;
mod postgres;
mod projects;
mod puzzles;
mod read_only;
mod schema;
mod server_lock;
mod sessions;
mod sqlite_scrubbing;
mod switches;

use serde::Serialize;

pub use accounts::{Account, AccountRowUpdate, Rating};
pub use achievements::EarnedAchievement;
pub use campaigns::{CampaignWrite, StoredCampaign};
pub use connection::{DatabaseLocation, Store};
pub use dump::{DatabaseDump, load};
pub use game_evidence::{GameEvidence, ToolVersions};
pub use game_lists::PlayerGameRow;
pub use game_log::{GameCommit, GameLog, RatingUpdate};
pub(crate) use json_records::impl_record;
pub use json_records::{StorableAsJson, WriteBatch};
pub use moves::StoredMove;
pub use outdated_proofs::OutdatedProof;
pub use pooled_evidence::PooledEvidence;
pub use projects::StoredProject;
pub use puzzles::{PuzzleProgress, StoredPuzzleMove};
pub use read_only::DoctorDatabaseStatus;
pub use server_lock::PostgresServerLock;

/// Keeps a query within SQLite's limit on parameters.
const IDS_PER_QUERY: usize = 500;

/// Why the database could not be opened, read or written.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot open {0}: {1}")]
    Open(DatabaseLocation, diesel::ConnectionError),
    #[error("cannot connect to the database: {0}")]
    Connect(#[from] diesel_async::pooled_connection::deadpool::PoolError),
    #[error("cannot bring the database up to date: {0}")]
    Migrate(Box<dyn std::error::Error + Send + Sync>),
    #[error("this data is from a newer version of Mutaduel (its format is {0}); install that one")]
    Newer(String),
    #[error("another server is using this database")]
    Taken,
    #[error("the database is in use already; restore into a new data folder or an empty database")]
    NotEmpty,
    #[error("this database holds no site; give the --data or --database that `serve` runs with")]
    NoSite,
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("a query failed: {0}")]
    Query(#[from] diesel::result::Error),
    #[error("the database holds a record that cannot be read: {0}")]
    Record(#[from] serde_json::Error),
}

impl StoreError {
    pub fn is_duplicate(&self) -> bool {
        use diesel::result::{DatabaseErrorKind::UniqueViolation, Error::DatabaseError};
        matches!(self, Self::Query(DatabaseError(UniqueViolation, _)))
    }
}

type Result<T> = std::result::Result<T, StoreError>;

/// The name under which a variant without fields appears in JSON, and so in columns and exports.
pub fn variant_name(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(word)) => word,
        _ => String::new(),
    }
}

fn parse_all<T: serde::de::DeserializeOwned>(texts: &[String]) -> Result<Vec<T>> {
    texts.iter().map(|text| Ok(serde_json::from_str(text)?)).collect()
}
