//! Queries and migrations: the same ones on SQLite and PostgreSQL.

mod accounts;
mod achievements;
mod campaigns;
mod claim;
mod connection;
mod dump;
mod erasure;
mod evidence;
mod games;
mod grounds;
mod log;
mod migrations;
mod moves;
mod outdated_proofs;
mod permissions;
mod postgres;
mod projects;
mod puzzles;
mod reading;
mod records;
mod schema;
mod scrubbing;
mod sessions;

use serde::Serialize;

pub use accounts::{Account, AccountUpdate, Rating};
pub use achievements::Earned;
pub use campaigns::{CampaignCommit, StoredCampaign};
pub use claim::Claim;
pub use connection::{Database, Store};
pub use dump::{Dump, load};
pub use evidence::{Evidence, Versions};
pub use games::Seating;
pub use grounds::Ground;
pub use log::{Commit, Log, Rerating};
pub use moves::StoredMove;
pub use outdated_proofs::OutdatedProof;
pub use projects::StoredProject;
pub use puzzles::{PuzzleProgress, StoredPuzzleMove};
pub use reading::Contents;
pub use records::{Batch, Record};

/// Keeps a query within SQLite's limit on parameters.
const ASKED_TOGETHER: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot open {0}: {1}")]
    Open(Database, diesel::ConnectionError),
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

impl Error {
    pub fn is_duplicate(&self) -> bool {
        use diesel::result::{DatabaseErrorKind::UniqueViolation, Error::DatabaseError};
        matches!(self, Self::Query(DatabaseError(UniqueViolation, _)))
    }
}

type Result<T> = std::result::Result<T, Error>;

/// The name under which a variant without fields appears in JSON, and so in columns and exports.
pub fn word(variant: impl Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(word)) => word,
        _ => String::new(),
    }
}

fn parse_all<T: serde::de::DeserializeOwned>(texts: &[String]) -> Result<Vec<T>> {
    texts.iter().map(|text| Ok(serde_json::from_str(text)?)).collect()
}
