//! Reads what an analysis wrote: for the project's page, and to download.

use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::ProjectService;
use super::error::ProjectError;
use super::folders::on_disk;
use super::outdated_proofs::is_outdated;
use super::project::{find_project, find_to_change};
use crate::analysis::report::{
    self, AnalysisReport, AnalysisSummary, PATCHES as PATCH_FOLDER, ProjectMutant,
};
use crate::site::{CommonError, Result};
use crate::store::Account;

const MAX_SURVIVORS: usize = 500;
const PATCHES: &str = "mutants.zip";

/// The summary of an analysis, and its surviving mutants.
#[derive(Serialize, TS, ToSchema)]
pub struct ProjectReport {
    pub summary: AnalysisSummary,
    /// The first 500, by impact and without duplicates. Those that no test reaches come last.
    pub survivors: Vec<ProjectMutant>,
    /// How many there are in all.
    pub alive: usize,
}

/// One file of a project, with its mutants.
#[derive(Serialize, TS, ToSchema)]
pub struct ProjectSourceFile {
    pub path: String,
    pub text: String,
    pub mutants: Vec<ProjectMutant>,
}

pub async fn view_report(projects: &ProjectService, id: &str) -> Result<ProjectReport> {
    let out = written_results(projects, id).await?;
    on_disk(move || {
        let report = AnalysisReport::read(&out)?;
        let ranked = report.ranked();
        let alive = ranked.len();
        let survivors = ranked.into_iter().take(MAX_SURVIVORS).cloned().collect();
        Ok(ProjectReport { summary: report.summary, survivors, alive })
    })
    .await
}

/// `path` is looked up in the report, and never on the disk.
pub async fn view_source(
    projects: &ProjectService,
    id: &str,
    path: String,
) -> Result<ProjectSourceFile> {
    let out = written_results(projects, id).await?;
    let found = on_disk(move || {
        let AnalysisReport { files, mut mutants, .. } = AnalysisReport::read(&out)?;
        mutants.retain(|mutant| mutant.file == path);
        let file = files.into_iter().find(|file| file.name == path);
        Ok(file.map(|file| ProjectSourceFile { path, text: file.text, mutants }))
    });
    Ok(found.await?.ok_or(CommonError::NotFound)?)
}

pub async fn download_result(projects: &ProjectService, id: &str, name: String) -> Result<Vec<u8>> {
    let out = written_results(projects, id).await?;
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
            Ok(patch.await?.ok_or(CommonError::NotFound)?)
        }
    }
}

/// All of the results, for a campaign of someone who manages the project.
pub async fn whole_report(
    projects: &ProjectService,
    id: &str,
    asker: &Account,
) -> Result<(String, AnalysisReport)> {
    let store = &projects.site.store;
    let project = find_to_change(store, id, asker).await?;
    // A report comes out before the referee has seen its survivors.
    let is_settled = project.queued_at.is_none() && !is_outdated(store, id).await?;
    is_settled.then_some(()).ok_or(ProjectError::AnalysisRunning)?;
    let out = written_results(projects, id).await?;
    let report = on_disk(move || AnalysisReport::read(&out)).await?;
    if report.summary.partial {
        return Err(ProjectError::NoReport.into());
    }
    Ok((project.body.name, report))
}

pub(super) async fn written_results(projects: &ProjectService, id: &str) -> Result<PathBuf> {
    let out = projects.folders.results(&find_project(&projects.site.store, id).await?.id);
    if out.join(report::DATA).exists() { Ok(out) } else { Err(ProjectError::NoReport.into()) }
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
