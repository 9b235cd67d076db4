//! The judge's place on disk: a folder of its own inside the cache, gone when the judge is.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::JudgeFault;

/// The folder in which one judge makes its temporary folders.
pub struct ScratchDir {
    /// Shared by all judges of this user, and closed to every other user.
    pub cache: PathBuf,
    own: TempDir,
    /// Held while this judge lives, so that others leave its folder alone.
    _lock: File,
}

const PREFIX: &str = "running-";

impl ScratchDir {
    pub fn open(cache: &Path) -> Result<Self, JudgeFault> {
        Self::create(&cache.join("judge"))
            .map_err(|cause| JudgeFault::Cache { folder: cache.to_owned(), cause })
    }

    fn create(cache: &Path) -> io::Result<Self> {
        DirBuilder::new().recursive(true).mode(0o700).create(cache)?;
        let cache = cache.canonicalize()?;
        // Judges start one at a time, so none sees another's folder before it is locked.
        let starting = File::open(&cache)?;
        starting.lock()?;
        for entry in fs::read_dir(&cache)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(PREFIX) {
                // Its own judge may be removing it just now.
                let _ = remove_if_abandoned(&entry.path());
            }
        }
        let own = TempDir::with_prefix_in(PREFIX, &cache)?;
        let lock = File::open(own.path())?;
        lock.lock()?;
        starting.unlock()?;
        Ok(Self { cache, own, _lock: lock })
    }

    /// Open to all, because under root each confined process is another user. Only they can get
    /// past the closed folder above it.
    pub fn folder(&self) -> io::Result<TempDir> {
        let folder = TempDir::with_prefix_in("job-", &self.own)?;
        fs::set_permissions(&folder, Permissions::from_mode(0o777))?;
        Ok(folder)
    }
}

/// Clears what a killed judge left. That can be a copy of a project which has been deleted since.
fn remove_if_abandoned(folder: &Path) -> io::Result<()> {
    let handle = File::open(folder)?;
    if handle.try_lock().is_ok() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
