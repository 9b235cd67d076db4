//! Keeps a second server off a PostgreSQL database, with a lock that ends with its connection.

use std::time::Duration;

use diesel::dsl::sql;
use diesel::sql_types::Bool;
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};

use super::connection::DatabaseConnection;
use super::{DatabaseLocation, Result, StoreError};

/// The key is "mutaduel" in ASCII.
const LOCK: &str = "pg_try_advisory_lock(7887338284055356780)";
/// When this machine or the network fails, PostgreSQL frees the lock after about 11 s, not hours.
const KEEPALIVE: &str =
    "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 11000";
const PAUSE: Duration = Duration::from_millis(200);
/// PostgreSQL takes a moment to notice that a server was killed.
const TRIES: usize = 15;

/// The lock that lets only this server use a PostgreSQL database.
pub struct PostgresServerLock(Option<(DatabaseLocation, DatabaseConnection)>);

impl PostgresServerLock {
    /// A SQLite file is claimed by a lock beside it, and not here.
    pub async fn take(database: &DatabaseLocation) -> Result<Self> {
        Ok(Self(match database {
            DatabaseLocation::Postgres(_) => Some((database.clone(), lock(database).await?)),
            DatabaseLocation::Sqlite(_) => None,
        }))
    }

    /// Takes the lock again after each outage. It ends only if another server got there first.
    pub async fn keep(self) -> StoreError {
        let Some((database, mut connection)) = self.0 else { return std::future::pending().await };
        loop {
            tokio::time::sleep(5 * PAUSE).await;
            if connection.batch_execute("SELECT 1").await.is_err() {
                match lock(&database).await {
                    Ok(again) => connection = again,
                    Err(StoreError::Taken) => return StoreError::Taken,
                    Err(error) => tracing::error!("{error}"),
                }
            }
        }
    }
}

async fn lock(database: &DatabaseLocation) -> Result<DatabaseConnection> {
    let mut connection = database.connect().await?;
    connection.batch_execute(KEEPALIVE).await?;
    for _ in 0..TRIES {
        if diesel::select(sql::<Bool>(LOCK)).get_result(&mut connection).await? {
            return Ok(connection);
        }
        tokio::time::sleep(PAUSE).await;
    }
    Err(StoreError::Taken)
}
