//! A private file that gets its name only once it is whole. A killed command leaves none of it.

use std::fs::{File, Permissions};
use std::io::{self, Seek};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, linkat};
use tempfile::NamedTempFile;

/// A file that is being written, and has no name until `publish`.
pub(super) struct AtomicFile {
    pub path: PathBuf,
    folder: PathBuf,
    file: File,
}

impl AtomicFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let folder = std::path::absolute(path)?.with_file_name("");
        let file = tempfile::tempfile_in(&folder)?;
        // A file system without permissions, as on a memory stick, refuses this.
        let _ = file.set_permissions(Permissions::from_mode(0o600));
        Ok(Self { path: path.to_owned(), folder, file })
    }

    pub fn writer(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// The slow part of publishing, for a caller whose files should appear at the same time.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_all()
    }

    /// Replaces any file at its path.
    pub fn publish(&self) -> io::Result<()> {
        self.sync()?;
        let unnamed = format!("/proc/self/fd/{}", self.file.as_raw_fd());
        let link = |name: &Path| Ok(linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        let named = match tempfile::Builder::new().make_in(&self.folder, link) {
            Ok(linked) => linked.into_temp_path(),
            // Some file systems, such as NFS, cannot give a name to a file that has none.
            Err(_) => self.copy()?.into_temp_path(),
        };
        named.persist(&self.path)?;
        File::open(&self.folder)?.sync_all()
    }

    fn copy(&self) -> io::Result<NamedTempFile> {
        let mut copy = NamedTempFile::with_suffix_in(".partial", &self.folder)?;
        let mut original = &self.file;
        original.rewind()?;
        io::copy(&mut original, &mut copy)?;
        copy.as_file().sync_all()?;
        Ok(copy)
    }
}
