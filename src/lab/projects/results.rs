//! Reads what an analysis wrote: for the project's page, and to download.

use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Projects, RESULTS, on_disk};
use crate::analysis::report::{self, PATCHES as PATCH_FOLDER, ProjectMutant, Report, Summary};
use crate::play::{Denial, Error};
use crate::store::Account;

const MAX_SURVIVORS: usize = 500;
const PATCHES: &str = "mutants.zip";

#[derive(Serialize, TS, ToSchema)]
pub struct ProjectReport {
    pub summary: Summary,
    /// The first 500, by impact and without duplicates. Those that no test reaches come last.
    pub survivors: Vec<ProjectMutant>,
    /// How many there are in all.
    pub alive: usize,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ProjectSource {
    pub path: String,
    pub text: String,
    pub mutants: Vec<ProjectMutant>,
}

impl Projects {
    pub async fn report(&self, id: &str) -> Result<ProjectReport, Error> {
        let out = self.written_results(id).await?;
        on_disk(move || {
            let report = Report::read(&out)?;
            let ranked = report.ranked();
            let alive = ranked.len();
            let survivors = ranked.into_iter().take(MAX_SURVIVORS).cloned().collect();
            Ok(ProjectReport { summary: report.summary, survivors, alive })
        })
        .await
    }

    /// `path` is looked up in the report, and never on the disk.
    pub async fn source(&self, id: &str, path: String) -> Result<ProjectSource, Error> {
        let out = self.written_results(id).await?;
        let found = on_disk(move || {
            let Report { files, mut mutants, .. } = Report::read(&out)?;
            mutants.retain(|mutant| mutant.file == path);
            let file = files.into_iter().find(|file| file.name == path);
            Ok(file.map(|file| ProjectSource { path, text: file.text, mutants }))
        });
        Ok(found.await?.ok_or(Denial::NotFound)?)
    }

    pub async fn download(&self, id: &str, name: String) -> Result<Vec<u8>, Error> {
        let out = self.written_results(id).await?;
        match name.as_str() {
            report::PAGE | report::STRYKER | report::MATRIX => {
                on_disk(move || fs::read(out.join(name))).await
            }
            PATCHES => on_disk(move || zipped(&out.join(PATCH_FOLDER))).await,
            _ => {
                // The name is compared with what is there, and never becomes part of a path.
                let patch = on_disk(move || {
                    let mut patches = fs::read_dir(out.join(PATCH_FOLDER))?.flatten();
                    let patch = patches.find(|it| it.file_name() == *name);
                    patch.map(|it| fs::read(it.path())).transpose()
                });
                Ok(patch.await?.ok_or(Denial::NotFound)?)
            }
        }
    }

    /// All of the results, for a campaign of someone who manages the project.
    pub(in crate::lab) async fn whole_report(
        &self,
        id: &str,
        asker: &Account,
    ) -> Result<(String, Report), Error> {
        let project = self.find_to_change(id, asker).await?;
        // A report comes out before the referee has seen its survivors.
        let is_settled = project.queued_at.is_none() && !self.is_outdated(id).await?;
        is_settled.then_some(()).ok_or(Denial::AnalysisRunning)?;
        let out = self.written_results(id).await?;
        let report = on_disk(move || Report::read(&out)).await?;
        if report.summary.partial {
            return Err(Denial::NoReport.into());
        }
        Ok((project.body.name, report))
    }

    /// When the report last changed, if there is one.
    pub(in crate::lab) fn results_written_at(&self, id: &str) -> Option<SystemTime> {
        let report = self.config.folder.join(id).join(RESULTS).join(report::DATA);
        report.metadata().and_then(|metadata| metadata.modified()).ok()
    }

    pub(super) async fn written_results(&self, id: &str) -> Result<PathBuf, Error> {
        let out = self.results(&self.find(id).await?);
        if out.join(report::DATA).exists() { Ok(out) } else { Err(Denial::NoReport.into()) }
    }
}

/// Nothing where they are missing or damaged.
pub(super) fn read_results(results: &Path) -> io::Result<Option<Report>> {
    use io::ErrorKind::{InvalidData, NotFound, UnexpectedEof};
    match Report::read(results) {
        Ok(report) => Ok(Some(report)),
        Err(error) if matches!(error.kind(), NotFound | InvalidData | UnexpectedEof) => Ok(None),
        Err(error) => Err(io::Error::new(error.kind(), format!("{}: {error}", results.display()))),
    }
}

fn zipped(folder: &Path) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{PATCH_FOLDER}/{}", entry.file_name().display());
        zip.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(entry.path())?, &mut zip)?;
    }
    Ok(zip.finish()?.into_inner())
}
