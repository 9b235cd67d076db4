//! Removes deleted rows from SQLite's files, and leaves the main file whole at a stop.
//!
//! Old bytes linger in three places. `secure_delete` overwrites a row where it stands. A checkpoint
//! empties the write-ahead log, which holds earlier versions of its page. Only `VACUUM` removes the
//! copies that stay in a page's unused space after SQLite has moved rows between pages.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use diesel::sql_types::BigInt;
use diesel::{QueryableByName, sql_query};
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use tokio::sync::Notify;

use super::connection::DatabaseConnection;
use super::{DatabaseLocation, Result, Store};

/// Every write waits for a `VACUUM`, so a larger file is rebuilt only while nobody writes.
const SMALL_FILE_BYTES: u64 = 16 << 20;
const IDLE_TIME: Duration = Duration::from_secs(60);
/// A rebuild is followed by a pause this many times as long, so deletions cannot slow the site.
const PAUSE_FACTOR: u32 = 50;
const RETRY_PAUSE: Duration = Duration::from_millis(500);
/// Writers wait while a checkpoint waits for readers.
const READER_WAIT_WHILE_SERVING: Duration = Duration::from_millis(20);
/// The same as every connection's own `busy_timeout`.
const READER_WAIT: Duration = Duration::from_secs(10);
/// The `user_version` of a file in which nothing has been deleted since it was rebuilt.
const REBUILT: i64 = 1;

/// What a store on SQLite needs for scrubbing.
pub(super) struct SqliteScrubber {
    file: PathBuf,
    deletions: Notify,
}

#[derive(QueryableByName)]
struct SqlNumberRow {
    #[diesel(sql_type = BigInt)]
    number: i64,
}

#[derive(QueryableByName)]
struct WalCheckpointRow {
    #[diesel(sql_type = BigInt)]
    busy: i64,
}

impl SqliteScrubber {
    /// None for PostgreSQL, whose files are its own server's concern.
    pub fn for_database(database: &DatabaseLocation) -> Option<Arc<Self>> {
        let DatabaseLocation::Sqlite(file) = database else { return None };
        Some(Arc::new(Self { file: file.clone(), deletions: Notify::new() }))
    }
}

impl Store {
    /// Finishes the scrubbing that an earlier run left undone, and goes on after each deletion.
    pub async fn start_scrubbing(&self) {
        let Some(scrubbing) = self.scrubbing.clone() else { return };
        if !log_failure(self.scrub(&scrubbing.file, true).await) {
            scrubbing.deletions.notify_one();
        }
        tokio::spawn(self.clone().scrub_after_deletions(scrubbing));
    }

    /// Call it after a deletion, with the writer's connection given back. The deletion itself has
    /// succeeded, so a failure is only logged, and the background task tries again.
    pub(super) async fn scrub_deleted(&self) {
        let Some(scrubbing) = &self.scrubbing else { return };
        let emptied = async {
            let mut writer = self.writers.get().await?;
            writer.batch_execute("PRAGMA user_version = 0").await?;
            empty_log(&mut writer, READER_WAIT_WHILE_SERVING).await
        };
        log_failure(emptied.await);
        scrubbing.deletions.notify_one();
    }

    /// Takes no more writes, and moves everything into SQLite's main file.
    pub async fn close(&self) -> Result<()> {
        let Some(scrubbing) = &self.scrubbing else { return Ok(()) };
        let mut writer = self.writers.get().await?;
        self.writers.close();
        self.readers.close();
        if !empty_log(&mut writer, READER_WAIT).await? {
            let file = scrubbing.file.display();
            tracing::warn!("another program is reading {file}; it is whole once that has ended");
        } else if needs_rebuild(&mut writer).await? && has_room_to_rebuild(&scrubbing.file)? {
            rebuild(&mut writer).await?;
            empty_log(&mut writer, READER_WAIT).await?;
        }
        Ok(())
    }

    async fn scrub_after_deletions(self, scrubbing: Arc<SqliteScrubber>) {
        loop {
            scrubbing.deletions.notified().await;
            let mut last_write = (None, Instant::now());
            while !self.writers.is_closed() {
                let writes = self.count_writes().await.ok();
                if writes != last_write.0 {
                    last_write = (writes, Instant::now());
                }
                let started = Instant::now();
                let is_idle = last_write.1.elapsed() >= IDLE_TIME;
                let is_done = log_failure(self.scrub(&scrubbing.file, is_idle).await);
                tokio::time::sleep((started.elapsed() * PAUSE_FACTOR).min(IDLE_TIME)).await;
                if is_done {
                    break;
                }
                tokio::time::sleep(RETRY_PAUSE).await;
            }
        }
    }

    /// Gives whether nothing is left to do. A reader, such as a backup, can stand in the way.
    async fn scrub(&self, file: &Path, is_idle: bool) -> Result<bool> {
        let mut writer = self.writers.get().await?;
        if !empty_log(&mut writer, READER_WAIT_WHILE_SERVING).await? {
            return Ok(false);
        }
        if !needs_rebuild(&mut writer).await? {
            return Ok(true);
        }
        let is_small = file.metadata()?.len() <= SMALL_FILE_BYTES;
        if !(is_small || is_idle) || !has_room_to_rebuild(file)? {
            return Ok(false);
        }
        rebuild(&mut writer).await?;
        empty_log(&mut writer, READER_WAIT_WHILE_SERVING).await
    }

    async fn count_writes(&self) -> Result<i64> {
        number(&mut *self.writers.get().await?, "SELECT total_changes() AS number").await
    }
}

/// Gives whether the readers let it finish.
async fn empty_log(writer: &mut DatabaseConnection, wait: Duration) -> Result<bool> {
    let timeout = |wait: Duration| format!("PRAGMA busy_timeout = {}", wait.as_millis());
    writer.batch_execute(&timeout(wait)).await?;
    let checkpoint = sql_query("PRAGMA wal_checkpoint(TRUNCATE)");
    let checkpoint = checkpoint.get_result::<WalCheckpointRow>(writer).await;
    writer.batch_execute(&timeout(READER_WAIT)).await?;
    Ok(checkpoint?.busy == 0)
}

async fn needs_rebuild(writer: &mut DatabaseConnection) -> Result<bool> {
    Ok(number(writer, "SELECT user_version AS number FROM pragma_user_version").await? != REBUILT)
}

async fn rebuild(writer: &mut DatabaseConnection) -> Result<()> {
    Ok(writer.batch_execute(&format!("VACUUM; PRAGMA user_version = {REBUILT}")).await?)
}

/// A rebuild writes a temporary copy, and a second one to the log.
fn has_room_to_rebuild(file: &Path) -> std::io::Result<bool> {
    let disk = rustix::fs::statvfs(file)?;
    Ok(disk.f_bavail * disk.f_frsize > 3 * file.metadata()?.len())
}

async fn number(connection: &mut DatabaseConnection, query: &str) -> Result<i64> {
    Ok(sql_query(query).get_result::<SqlNumberRow>(connection).await?.number)
}

fn log_failure(is_done: Result<bool>) -> bool {
    is_done.unwrap_or_else(|error| {
        tracing::error!("deleted rows could not be removed from the database's files: {error}");
        false
    })
}
