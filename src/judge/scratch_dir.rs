//! The judge's place on disk: a folder of its own inside the cache, gone when the judge is.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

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
        let starting = lock_for_start(&cache)?;
        if !remove_abandoned(&cache)? {
            let cache = cache.clone();
            thread::Builder::new().spawn(move || remove_abandoned_later(&cache))?;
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

/// Judges start one at a time, so none sees another's folder before it is locked.
fn lock_for_start(cache: &Path) -> io::Result<File> {
    let starting = File::open(cache)?;
    starting.lock()?;
    Ok(starting)
}

/// Clears what killed judges left, which can be a copy of a project that has been deleted since.
/// Gives whether no judge's folder remains.
fn remove_abandoned(cache: &Path) -> io::Result<bool> {
    let remove = |folder: PathBuf| {
        File::open(&folder)
            .is_ok_and(|it| it.try_lock().is_ok() && fs::remove_dir_all(folder).is_ok())
    };
    let entries = fs::read_dir(cache)?.flatten();
    let folders = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    Ok(folders.filter(|entry| !remove(entry.path())).count() == 0)
}

/// On busy cores, a killed judge's children take a while to die. Until then they can hold its lock
/// or write to its folder.
fn remove_abandoned_later(cache: &Path) -> io::Result<()> {
    for seconds in [1, 2, 4, 8, 16, 32, 64, 128] {
        thread::sleep(Duration::from_secs(seconds));
        let _starting = lock_for_start(cache)?;
        remove_abandoned(cache)?;
    }
    Ok(())
}

#[test]
fn a_folder_that_is_still_held_at_the_start_is_removed_once_it_is_free() {
    let cache = TempDir::new().unwrap();
    let left = cache.path().join("judge/running-killed");
    fs::create_dir_all(left.join("job")).unwrap();
    let held = lock_for_start(&left).unwrap();
    let scratch = ScratchDir::open(cache.path()).unwrap();
    assert!(left.exists());
    drop(held);
    let mut looks = (0..1200).inspect(|_| thread::sleep(Duration::from_millis(50)));
    assert!(looks.any(|_| !left.exists()));
    assert!(scratch.folder().is_ok());
}
