//! Brings a database up to date, and refuses one that a later version has written.

use diesel::backend::Backend;
use diesel::migration::MigrationSource;
use diesel::sqlite::Sqlite;
use diesel_async::AsyncMigrationHarness;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::DatabaseConnection;
use super::{Result, StoreError};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

/// With `only`, the database is left in the format that those versions make.
pub(super) fn run(connection: DatabaseConnection, only: Option<&[String]>) -> Result<()> {
    match connection {
        DatabaseConnection::Postgres(it) => run_with(AsyncMigrationHarness::new(it), only),
        DatabaseConnection::Sqlite(it) => run_with(AsyncMigrationHarness::new(it), only),
    }
}

pub(super) fn refuse_newer(versions: &[String]) -> Result<()> {
    let known = MigrationSource::<Sqlite>::migrations(&MIGRATIONS).map_err(StoreError::Migrate)?;
    let is_known =
        |version: &&String| known.iter().any(|it| it.name().version() == (*version).into());
    let newest = versions.iter().filter(|version| !is_known(version)).max();
    newest.map_or(Ok(()), |version| Err(StoreError::Newer(version.clone())))
}

/// Whether a database that has had these versions lacks any of this program's.
pub(super) fn are_pending(versions: &[String]) -> Result<bool> {
    refuse_newer(versions)?;
    let known = MigrationSource::<Sqlite>::migrations(&MIGRATIONS).map_err(StoreError::Migrate)?;
    Ok(versions.len() < known.len())
}

fn run_with<B: Backend>(mut db: impl MigrationHarness<B>, only: Option<&[String]>) -> Result<()> {
    let applied = db.applied_migrations().map_err(StoreError::Migrate)?;
    let applied = Vec::from_iter(applied.iter().map(ToString::to_string));
    refuse_newer(&applied)?;
    let is_wanted = |version: &String| only.is_none_or(|only| only.contains(version));
    if !applied.iter().all(is_wanted) {
        return Err(StoreError::NotEmpty);
    }
    let mut pending = db.pending_migrations(MIGRATIONS).map_err(StoreError::Migrate)?;
    pending.retain(|it| is_wanted(&it.name().version().to_string()));
    db.run_migrations(&pending).map(drop).map_err(StoreError::Migrate)
}
