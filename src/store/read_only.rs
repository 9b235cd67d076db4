//! Reads a database that a server of any version may be using, and never changes it.

use std::collections::HashMap;
use std::io::{self, BufReader, BufWriter, Seek};

use diesel::dsl::sql;
use diesel::sql_types::Bool;
use diesel::{ConnectionError, ConnectionResult};
use diesel_async::pooled_connection::deadpool::Pool;
use diesel_async::pooled_connection::{AsyncDieselConnectionManager, ManagerConfig};
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use futures_util::FutureExt;

use super::connection::{DatabaseConnection, connect};
use super::{DatabaseDump, DatabaseLocation, Result, Store, StoreError, load, migrations};

/// What `doctor` says about a database.
pub enum DoctorDatabaseStatus {
    Nothing { may_create_tables: bool },
    Site { games: usize, is_older: bool },
}

impl DatabaseLocation {
    pub async fn contents(&self) -> Result<DoctorDatabaseStatus> {
        let mut dump = DatabaseDump::open(self).await?;
        if dump.versions.is_empty() {
            let may_create_tables = self.may_create_tables().await?;
            return Ok(DoctorDatabaseStatus::Nothing { may_create_tables });
        }
        let is_older = migrations::are_pending(&dump.versions)?;
        Ok(DoctorDatabaseStatus::Site { games: dump.ids("games").await?.len(), is_older })
    }

    async fn may_create_tables(&self) -> Result<bool> {
        let Self::Postgres(_) = self else { return Ok(true) };
        let privilege = "coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)";
        let query = diesel::select(sql::<Bool>(privilege));
        Ok(query.get_result(&mut self.connect_to_read().await?).await?)
    }

    pub(super) async fn connect_to_read(&self) -> Result<DatabaseConnection> {
        connect_to_read(self.clone()).await.map_err(|cause| StoreError::Open(self.clone(), cause))
    }
}

impl Store {
    /// A store that refuses every write. A database in an older format is read through a
    /// temporary copy, and only that copy is brought up to date.
    pub async fn open_to_read(database: &DatabaseLocation) -> Result<Self> {
        let dump = DatabaseDump::open(database).await?.require_site()?;
        if !migrations::are_pending(&dump.versions)? {
            return Self::read_only(database).await;
        }
        tracing::info!("this data is from an older version, so a temporary copy is read");
        let folder = tempfile::Builder::new().prefix("mutaduel-").tempdir()?;
        let copy = DatabaseLocation::in_folder(folder.path());
        copy_rows(dump, &copy).await?;
        // The open connection outlives the folder, so a killed command leaves no copy behind.
        Self::read_only(&copy).await
    }

    /// It has one connection, which is opened at once.
    async fn read_only(database: &DatabaseLocation) -> Result<Self> {
        let database = database.clone();
        let mut config = ManagerConfig::default();
        config.custom_setup = Box::new(move |_| connect_to_read(database.clone()).boxed());
        let manager = AsyncDieselConnectionManager::new_with_config("", config);
        let readers = Pool::builder(manager).max_size(1).build();
        let readers = readers.expect("a pool without timeouts always builds");
        let store = Self { writers: readers.clone(), readers, scrubbing: None };
        store.last_heartbeat().await?;
        Ok(store)
    }
}

async fn copy_rows(mut dump: DatabaseDump, copy: &DatabaseLocation) -> Result<()> {
    let mut files = HashMap::new();
    for table in dump.tables() {
        let mut rows = BufWriter::new(tempfile::tempfile()?);
        dump.write(&table, &mut rows).await?;
        let mut file = rows.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.rewind()?;
        files.insert(table, file);
    }
    let versions = std::mem::take(&mut dump.versions);
    drop(dump);
    let rows_of = |table: &str| files.get(table).ok_or(io::ErrorKind::NotFound)?.try_clone();
    load(copy, &versions, |table| rows_of(table).map(BufReader::new)).await
}

async fn connect_to_read(database: DatabaseLocation) -> ConnectionResult<DatabaseConnection> {
    let restriction = match database {
        DatabaseLocation::Postgres(_) => "SET default_transaction_read_only = on",
        DatabaseLocation::Sqlite(_) => "PRAGMA query_only = ON",
    };
    let mut connection = connect(database).await?;
    let restricted = connection.batch_execute(restriction).await;
    restricted.map_err(ConnectionError::CouldntSetupConfiguration)?;
    Ok(connection)
}
