//! The working copy. Outside code may change it at will, so every path is resolved beneath its top.

use std::collections::HashMap;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use rustix::fs::{Mode, OFlags, ResolveFlags, openat2};
use tempfile::TempDir;
use walkdir::WalkDir;

pub(super) struct WorkingCopy {
    /// The job's folder, which outside code cannot move.
    job: PathBuf,
    path: PathBuf,
    backup: Mutex<Option<BackupBeforeTests>>,
}

/// A copy of the working copy, made before the first test that writes.
struct BackupBeforeTests {
    folder: TempDir,
    stamps: FileStamps,
}

/// A file's inode and the time of its last change.
type FileStamp = (u64, i64, i64);
type FileStamps = HashMap<PathBuf, FileStamp>;

const LARGEST_SOURCE: u64 = 64 << 20;

impl WorkingCopy {
    pub fn create(job: &Path) -> io::Result<Self> {
        let path = job.join("tree");
        create_folder(&path)?;
        Ok(Self { job: job.to_owned(), path, backup: Mutex::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The path without links or `..`, if it exists and lies inside the job's folder.
    pub fn resolve(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok().filter(|path| path.starts_with(&self.job))
    }

    pub fn read(&self, path: &Path) -> io::Result<String> {
        let text = io::read_to_string(self.open(path, OFlags::RDONLY)?.take(LARGEST_SOURCE + 1))?;
        if text.len() as u64 > LARGEST_SOURCE {
            let message = format!("it is larger than the limit of {} MiB", LARGEST_SOURCE >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        Ok(text)
    }

    /// Leaves a file that already has this text alone, so that Cargo does not build it again.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        if self.read(path).is_ok_and(|old| old == text) {
            return Ok(());
        }
        let mut file = self.open(path, OFlags::WRONLY | OFlags::CREATE | OFlags::TRUNC)?;
        file.write_all(text.as_bytes())?;
        // The file system's own clock is coarse, and may not have moved since the last build.
        file.set_modified(SystemTime::now())?;
        if let (Some(backup), Ok(name)) = (&mut *self.backup(), path.strip_prefix(&self.path)) {
            fs::write(backup.folder.path().join(name), text)?;
            backup.stamps.insert(name.to_owned(), stamp(&file.metadata()?));
        }
        Ok(())
    }

    /// Cargo then builds again whatever depends on this file.
    pub fn touch(&self, path: &Path) -> io::Result<()> {
        self.open(path, OFlags::RDONLY)?.set_modified(SystemTime::now())
    }

    /// Runs work that may change the copy, then undoes its changes. Nothing else may be running.
    pub fn restoring<T>(
        &self,
        new_folder: impl FnOnce() -> io::Result<TempDir>,
        work: impl FnOnce() -> T,
    ) -> io::Result<T> {
        let mut kept = self.backup();
        let backup = match &mut *kept {
            Some(backup) => backup,
            none => {
                let (folder, mut stamps) = (new_folder()?, HashMap::new());
                self.copy_missing(self.top()?, folder.path(), &mut stamps)?;
                none.insert(BackupBeforeTests { folder, stamps })
            }
        };
        let result = work();
        let mut entries = WalkDir::new(self.top()?).min_depth(1).into_iter();
        while let Some(entry) = entries.next() {
            let (entry, top) = (entry?, &self.path);
            let known = entry.path().strip_prefix(top).ok().and_then(|it| backup.stamps.get(it));
            if known != Some(&stamp(&entry.metadata()?)) {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                remove(entry.path())?;
            }
        }
        self.copy_missing(backup.folder.path(), &self.path, &mut backup.stamps)?;
        Ok(result)
    }

    /// Makes this folder inside the job's a new and empty one.
    pub fn renew(&self, folder: &Path) -> io::Result<()> {
        let parent = folder.parent().and_then(|parent| self.resolve(parent));
        parent.ok_or(io::ErrorKind::NotFound)?;
        if folder.symlink_metadata().is_ok() {
            remove(folder)?;
        }
        create_folder(folder)
    }

    fn top(&self) -> io::Result<&Path> {
        let is_folder = self.path.symlink_metadata()?.is_dir();
        if is_folder { Ok(&self.path) } else { Err(io::ErrorKind::NotADirectory.into()) }
    }

    fn open(&self, path: &Path, flags: OFlags) -> io::Result<File> {
        let name = path.strip_prefix(&self.job).map_err(io::Error::other)?;
        let mode = Mode::from_raw_mode(if flags.contains(OFlags::CREATE) { 0o666 } else { 0 });
        let (job, flags) = (File::open(&self.job)?, flags | OFlags::CLOEXEC | OFlags::NONBLOCK);
        Ok(openat2(job, name, flags, mode, ResolveFlags::BENEATH)?.into())
    }

    fn backup(&self) -> MutexGuard<'_, Option<BackupBeforeTests>> {
        self.backup.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Copies what `to` lacks, following no link, and notes the stamp that each such entry has in the
    /// working copy.
    fn copy_missing(&self, from: &Path, to: &Path, stamps: &mut FileStamps) -> io::Result<()> {
        for entry in WalkDir::new(from).min_depth(1) {
            let entry = entry?;
            let name = entry.path().strip_prefix(from).map_err(io::Error::other)?;
            let place = to.join(name);
            if place.symlink_metadata().is_ok() {
                continue;
            }
            match entry.file_type() {
                kind if kind.is_dir() => create_folder(&place)?,
                kind if kind.is_symlink() => symlink(entry.path().read_link()?, &place)?,
                _ => fs::copy(entry.path(), &place).and_then(|_| open_to_all(&place))?,
            }
            stamps.insert(name.to_owned(), stamp(&self.path.join(name).symlink_metadata()?));
        }
        Ok(())
    }
}

/// A folder's own times change with its entries, which are compared themselves.
fn stamp(metadata: &fs::Metadata) -> FileStamp {
    match metadata.is_dir() {
        true => FileStamp::default(),
        false => (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
    }
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|_| fs::remove_dir_all(path))
}

/// Under root, each confined process is a different user, so all need access. The cache folder
/// above is closed, which keeps everyone else out.
pub(super) fn open_to_all(path: &Path) -> io::Result<()> {
    let is_runnable = path.metadata()?.mode() & 0o100 != 0;
    fs::set_permissions(path, Permissions::from_mode(if is_runnable { 0o777 } else { 0o666 }))
}

pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    let missing: Vec<_> = path.ancestors().take_while(|folder| !folder.is_dir()).collect();
    missing.into_iter().rev().try_for_each(|it| fs::create_dir(it).and_then(|()| open_to_all(it)))
}
