//! An uploaded version of a project. It replaces the last one only once its analysis has finished.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::NamedTempFile;

use super::folders::{ARCHIVE, RESULTS, remove_folder};
use crate::analysis::{AnalysisError, VERDICTS};

/// It lies in a folder of its own inside the project's, with an archive and results like the project.
#[derive(Clone)]
pub(super) struct UploadedVersion {
    project: PathBuf,
    folder: PathBuf,
}

impl UploadedVersion {
    pub fn in_project(project: PathBuf) -> Self {
        Self { folder: project.join("next"), project }
    }

    pub fn exists(&self) -> bool {
        self.archive().exists()
    }

    pub fn archive(&self) -> PathBuf {
        self.folder.join(ARCHIVE)
    }

    pub fn results(&self) -> PathBuf {
        self.folder.join(RESULTS)
    }

    /// Its analysis starts from a copy of the project's verdicts, and keeps those that still hold.
    pub fn store(&self, archive: NamedTempFile) -> io::Result<()> {
        self.discard()?;
        fs::create_dir_all(self.results())?;
        let verdicts = self.project.join(RESULTS).join(VERDICTS);
        if verdicts.exists() {
            fs::copy(verdicts, self.results().join(VERDICTS))?;
        }
        archive.persist(self.archive())?;
        Ok(())
    }

    /// The archive moves last, so after a crash the analysis and this step are simply done again.
    pub fn adopt(&self) -> io::Result<()> {
        let (current, old) = (self.project.join(RESULTS), self.folder.join(".old"));
        remove_folder(&old)?;
        rename_if_present(&current, &old)?;
        fs::rename(self.results(), current)?;
        fs::rename(self.archive(), self.project.join(ARCHIVE))?;
        self.discard()
    }

    pub fn discard(&self) -> io::Result<()> {
        remove_folder(&self.folder)
    }
}

/// Whether a run with these options gets past the error that stopped a new version.
pub(super) fn is_overcome(error: &AnalysisError, skip_failing: bool, doctests: bool) -> bool {
    match error {
        AnalysisError::FailingTests { .. } => skip_failing,
        AnalysisError::NoTests => doctests,
        _ => false,
    }
}

fn rename_if_present(from: &Path, to: &Path) -> io::Result<()> {
    if from.exists() { fs::rename(from, to) } else { Ok(()) }
}
