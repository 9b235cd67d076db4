//! Where projects keep their files.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::new_version::UploadedVersion;
use crate::analysis::report::{self, AnalysisReport};
use crate::site::{RequestError, Result};

/// For uploads that are still arriving. No project's id has a dot.
const INCOMING: &str = ".incoming";

/// The two parts of a project's folder.
pub(super) const ARCHIVE: &str = "project.zip";
pub(super) const RESULTS: &str = "results";

/// The folder that holds a folder for each project, by its id.
pub struct ProjectsRootDir(pub PathBuf);

impl ProjectsRootDir {
    pub fn project(&self, id: &str) -> PathBuf {
        self.0.join(id)
    }

    pub fn archive(&self, id: &str) -> PathBuf {
        self.project(id).join(ARCHIVE)
    }

    pub fn results(&self, id: &str) -> PathBuf {
        self.project(id).join(RESULTS)
    }

    pub fn incoming(&self) -> PathBuf {
        self.0.join(INCOMING)
    }

    pub(super) fn new_version(&self, id: &str) -> UploadedVersion {
        UploadedVersion::in_project(self.project(id))
    }

    /// When the project's report last changed, if there is one.
    pub fn results_written_at(&self, id: &str) -> Option<SystemTime> {
        self.results(id).join(report::DATA).metadata().and_then(|file| file.modified()).ok()
    }

    pub async fn last_report(&self, id: &str) -> Result<Option<AnalysisReport>> {
        let results = self.results(id);
        on_disk(move || read_results(&results)).await
    }
}

pub fn remove_folder(folder: &std::path::Path) -> io::Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Keeps work on files off the threads that serve players.
pub(super) async fn on_disk<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(RequestError::internal)?
        .map_err(RequestError::internal)
}

/// Nothing where they are missing or damaged.
pub(super) fn read_results(results: &Path) -> io::Result<Option<AnalysisReport>> {
    use io::ErrorKind::{InvalidData, NotFound, UnexpectedEof};
    match AnalysisReport::read(results) {
        Ok(report) => Ok(Some(report)),
        Err(error) if matches!(error.kind(), NotFound | InvalidData | UnexpectedEof) => Ok(None),
        Err(error) => Err(io::Error::new(error.kind(), format!("{}: {error}", results.display()))),
    }
}
