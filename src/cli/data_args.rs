//! The flags of every command that uses a site's data.

use std::fs::{self, File, Permissions};
use std::io::ErrorKind;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use clap::Args;
use rustix::fs::{FlockOperation, fcntl_lock};
use rustix::io::Errno;

use super::{CliResult, at_path};
use crate::admin::backup;
use crate::store::{DatabaseLocation, PostgresServerLock};

/// The sticky bit marks a folder that all users share, such as `/tmp`.
const STICKY: u32 = 0o1000;

#[derive(Args)]
pub struct DataFolderArgs {
    /// Folder for the SQLite database, imported projects and compiled code
    #[arg(long = "data", env = "MUTADUEL_DATA", value_name = "DIR", default_value = "data")]
    pub folder: PathBuf,
    /// postgres://USER:PASSWORD@HOST/NAME or sqlite://PATH [default: SQLite in the data folder]
    #[arg(long, env = "MUTADUEL_DATABASE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = super::secret_flags::secret::<DatabaseLocation>())]
    database: Option<DatabaseLocation>,
}

impl DataFolderArgs {
    pub fn database(&self) -> DatabaseLocation {
        self.database.clone().unwrap_or_else(|| DatabaseLocation::in_folder(&self.folder))
    }

    pub fn projects(&self) -> PathBuf {
        self.folder.join("projects")
    }

    /// The file that `serve` would make, where it has not yet.
    pub fn missing_file(&self) -> Option<PathBuf> {
        match self.database() {
            DatabaseLocation::Sqlite(path) if !path.exists() => Some(path),
            _ => None,
        }
    }

    /// The database of a site that a command may read.
    pub async fn readable(&self) -> CliResult<DatabaseLocation> {
        // SQLite makes a file that is not there, so a mistyped folder would read as an empty site.
        if let Some(path) = self.missing_file() {
            let remedy = "give the --data or --database that `serve` runs with";
            Err(format!("{}: there is no database here; {remedy}", path.display()))?;
        }
        self.refuse_unfinished_restore().await?;
        Ok(self.database())
    }

    /// What a killed `restore` leaves would otherwise pass for an empty site.
    pub async fn refuse_unfinished_restore(&self) -> CliResult {
        if backup::is_restore_unfinished(&self.database(), &self.folder).await? {
            let folder = self.folder.display();
            Err(format!("{folder}: a restore into it did not finish; run `restore` again"))?;
        }
        Ok(())
    }

    /// Two servers would each think that they own the games. It also makes the data private.
    pub async fn claim(&self) -> CliResult<(Vec<File>, PostgresServerLock)> {
        let folder = &self.folder;
        fs::create_dir_all(folder).map_err(at_path(folder))?;
        let mut locks = vec![lock(&folder.join("lock"), folder, "data folder")?];
        if let DatabaseLocation::Sqlite(path) = self.database() {
            locks.push(lock(&path.with_added_extension("lock"), &path, "database")?);
        }
        let claim = PostgresServerLock::take(&self.database()).await?;
        self.make_private()?;
        Ok((locks, claim))
    }

    /// Each part is closed as well as the folder, which may be a shared one or another user's.
    fn make_private(&self) -> CliResult {
        let is_shared = self.folder.metadata()?.permissions().mode() & STICKY != 0;
        let projects = self.projects();
        fs::create_dir_all(&projects).map_err(at_path(&projects))?;
        let mut paths = vec![projects];
        paths.extend((!is_shared).then(|| self.folder.clone()));
        if let DatabaseLocation::Sqlite(file) = self.database() {
            paths.extend(["", "-wal", "-shm"].map(|ending| {
                let mut name = file.clone().into_os_string();
                name.push(ending);
                PathBuf::from(name)
            }));
        }
        for path in paths {
            let mode = if path.is_dir() { 0o700 } else { 0o600 };
            match fs::set_permissions(&path, Permissions::from_mode(mode)) {
                Err(cause) if cause.kind() != ErrorKind::NotFound => {
                    tracing::warn!("{} cannot be closed to other users: {cause}", path.display());
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// It ends with the process: unlike an `flock`, it does not live on in a child that has yet to
/// start its program.
fn lock(file: &Path, guarded: &Path, what: &str) -> Result<File, String> {
    let failure = |cause: &dyn ToString| format!("{}: {}", guarded.display(), cause.to_string());
    let file = File::options().append(true).create(true).mode(0o600).open(file);
    let file = file.map_err(|cause| failure(&cause))?;
    match fcntl_lock(&file, FlockOperation::NonBlockingLockExclusive) {
        Ok(()) => Ok(file),
        Err(Errno::AGAIN | Errno::ACCESS) => {
            Err(failure(&format!("another server is using this {what}")))
        }
        Err(cause) => Err(failure(&cause)),
    }
}
