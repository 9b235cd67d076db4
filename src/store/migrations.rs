//! Brings a database up to date, and refuses one that a later version has written.

use diesel::backend::Backend;
use diesel::migration::MigrationSource;
use diesel::sqlite::Sqlite;
use diesel_async::AsyncMigrationHarness;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::Connection;
use super::{Error, Result};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

/// With `only`, the database is left in the format that those versions make.
pub(super) fn run(connection: Connection, only: Option<&[String]>) -> Result<()> {
    match connection {
        Connection::Postgres(it) => run_with(AsyncMigrationHarness::new(it), only),
        Connection::Sqlite(it) => run_with(AsyncMigrationHarness::new(it), only),
    }
}

pub(super) fn refuse_newer(versions: &[String]) -> Result<()> {
    let known = MigrationSource::<Sqlite>::migrations(&MIGRATIONS).map_err(Error::Migrate)?;
    let is_known =
        |version: &&String| known.iter().any(|it| it.name().version() == (*version).into());
    versions
        .iter()
        .filter(|it| !is_known(it))
        .max()
        .map_or(Ok(()), |it| Err(Error::Newer(it.clone())))
}

/// Whether a database that has had these versions lacks any of this program's.
pub(super) fn are_pending(versions: &[String]) -> Result<bool> {
    refuse_newer(versions)?;
    let known = MigrationSource::<Sqlite>::migrations(&MIGRATIONS).map_err(Error::Migrate)?;
    Ok(versions.len() < known.len())
}

fn run_with<B: Backend>(
    mut harness: impl MigrationHarness<B>,
    only: Option<&[String]>,
) -> Result<()> {
    let applied = harness.applied_migrations().map_err(Error::Migrate)?;
    let applied = Vec::from_iter(applied.iter().map(ToString::to_string));
    refuse_newer(&applied)?;
    let is_wanted = |version: &String| only.is_none_or(|only| only.contains(version));
    if !applied.iter().all(is_wanted) {
        return Err(Error::NotEmpty);
    }
    let mut pending = harness.pending_migrations(MIGRATIONS).map_err(Error::Migrate)?;
    pending.retain(|it| is_wanted(&it.name().version().to_string()));
    harness.run_migrations(&pending).map(drop).map_err(Error::Migrate)
}
