//! Opening either database, and running queries on it.

use std::fs::File;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use diesel::{ConnectionError, ConnectionResult, SqliteConnection};
use diesel_async::methods::ExecuteDsl;
use diesel_async::pooled_connection::deadpool::Pool;
use diesel_async::pooled_connection::{AsyncDieselConnectionManager, ManagerConfig};
use diesel_async::sync_connection_wrapper::SyncConnectionWrapper;
use diesel_async::{AsyncConnection, AsyncPgConnection, SimpleAsyncConnection};
use futures_util::FutureExt;

use super::sqlite_scrubbing::SqliteScrubber;
use super::{Result, StoreError, migrations, postgres};

const POOL_SIZE: usize = 8;
/// A full sync, because a move that has been acknowledged must survive a power cut.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";

/// The pools of connections to one database. Every query is a method of it.
#[derive(Clone)]
pub struct Store {
    pub(super) readers: Pool<DatabaseConnection>,
    /// SQLite takes one writer at a time, so there this pool holds one connection.
    pub(super) writers: Pool<DatabaseConnection>,
    pub(super) scrubbing: Option<Arc<SqliteScrubber>>,
}

/// Where the database is. It prints without the URL, which can hold a password.
#[derive(Clone, derive_more::Display)]
pub enum DatabaseLocation {
    #[display("{}", _0.display())]
    Sqlite(PathBuf),
    #[display("PostgreSQL")]
    Postgres(String),
}

type AsyncSqliteConnection = SyncConnectionWrapper<SqliteConnection>;

// A pool holds a handful, and the derive takes no box.
/// A connection to either kind of database.
#[allow(clippy::large_enum_variant)]
#[derive(diesel::MultiConnection)]
#[diesel_async]
pub enum DatabaseConnection {
    Postgres(AsyncPgConnection),
    Sqlite(AsyncSqliteConnection),
}

impl DatabaseLocation {
    pub fn in_folder(data: &Path) -> Self {
        Self::Sqlite(data.join("mutaduel.sqlite"))
    }

    /// A connection outside the pools, which migrates nothing.
    pub(super) async fn connect(&self) -> Result<DatabaseConnection> {
        connect(self.clone()).await.map_err(|cause| StoreError::Open(self.clone(), cause))
    }
}

impl std::fmt::Debug for DatabaseLocation {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, formatter)
    }
}

impl std::str::FromStr for DatabaseLocation {
    type Err = &'static str;

    fn from_str(url: &str) -> std::result::Result<Self, Self::Err> {
        match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.to_owned())),
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            _ => Err("expected postgres://USER:PASSWORD@HOST/NAME or sqlite://PATH"),
        }
    }
}

impl Store {
    /// Connects and runs the pending migrations. Needs the multi-threaded runtime.
    pub async fn open(database: &DatabaseLocation) -> Result<Self> {
        migrations::run(database.connect().await?, None)?;
        let readers = pool(database, POOL_SIZE);
        let writers = match database {
            DatabaseLocation::Sqlite(_) => pool(database, 1),
            DatabaseLocation::Postgres(_) => readers.clone(),
        };
        Ok(Self { readers, writers, scrubbing: SqliteScrubber::for_database(database) })
    }

    /// Runs one statement that writes, outside any transaction.
    pub(super) async fn execute(&self, query: impl ExecuteDsl<DatabaseConnection>) -> Result<()> {
        ExecuteDsl::execute(query, &mut *self.writers.get().await?).await?;
        Ok(())
    }
}

fn pool(database: &DatabaseLocation, size: usize) -> Pool<DatabaseConnection> {
    let is_postgres = matches!(database, DatabaseLocation::Postgres(_));
    let database = database.clone();
    let mut config = ManagerConfig::default();
    config.custom_setup = Box::new(move |_| connect(database.clone()).boxed());
    let manager = AsyncDieselConnectionManager::new_with_config("", config);
    let pool = Pool::builder(manager).max_size(size);
    let pool = if is_postgres { postgres::with_timeouts(pool) } else { pool };
    pool.build().expect("only a pool with timeouts and no runtime fails to build")
}

/// Chooses the variant itself: the derived `establish` falls through to SQLite on any error.
pub(super) async fn connect(database: DatabaseLocation) -> ConnectionResult<DatabaseConnection> {
    match database {
        DatabaseLocation::Postgres(url) => {
            postgres::connect(&url).await.map(DatabaseConnection::Postgres)
        }
        DatabaseLocation::Sqlite(path) => {
            // SQLite would let everyone read a new file. Its log takes the permissions of this one.
            // If the file cannot be made, SQLite says why.
            let _ = File::options().write(true).create_new(true).mode(0o600).open(&path);
            let mut connection = AsyncSqliteConnection::establish(&path.to_string_lossy()).await?;
            let setup = connection.batch_execute(SQLITE_SETUP).await;
            setup.map_err(ConnectionError::CouldntSetupConfiguration)?;
            Ok(DatabaseConnection::Sqlite(connection))
        }
    }
}
