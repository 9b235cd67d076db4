//! Runs the analyses one after another, on cores that players leave idle.
//!
//! The queue is in the database, and a project leaves it only when its analysis has ended. So a
//! restart takes it up again, and the analysis goes on from the verdicts that it wrote down.

use std::sync::Arc;
use std::time::Duration;

use super::completion_email::send_notice;
use super::folders::{on_disk, remove_folder};
use super::new_version::{UploadedVersion, is_overcome};
use super::private_code_hashes::record_file_hashes;
use super::project::{AnalysisOutcome, Project, find_project, is_in_added_tests, save_project};
use super::{ProjectService, ProjectsConfig};
use crate::analysis::report::AnalysisReport;
use crate::analysis::{AnalysisFailure, AnalysisMonitor, AnalysisOptions, ProjectLocation};
use crate::site::{RequestError, Result};
use crate::store::Store;

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

pub(super) struct RunningAnalysis {
    pub id: String,
    pub monitor: Arc<AnalysisMonitor>,
}

/// Notes an analysis in `slot`, so that deleting its project stops it.
pub(super) fn register_run(slot: &mut Option<RunningAnalysis>, id: &str) -> Arc<AnalysisMonitor> {
    let monitor = Arc::new(AnalysisMonitor::default());
    *slot = Some(RunningAnalysis { id: id.to_owned(), monitor: Arc::clone(&monitor) });
    monitor
}

/// Gives whether it was running. Whatever that run still finds is ignored.
pub(super) fn stop(running: &mut Option<RunningAnalysis>, id: &str) -> bool {
    running.take_if(|it| it.id == id).map(|it| it.monitor.stop()).is_some()
}

pub(super) async fn run_queue(projects: Arc<ProjectService>) {
    loop {
        match run_next(&projects).await {
            Ok(true) => projects.results_changed.notify_waiters(),
            Ok(false) => projects.arrivals.notified().await,
            // It is in the log, and the database may come back.
            Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
        }
    }
}

/// Gives whether there was one.
async fn run_next(projects: &ProjectService) -> Result<bool> {
    let store = &projects.site.store;
    let mut running = projects.running.lock().await;
    let Some(id) = store.queued_projects().await?.into_iter().next() else { return Ok(false) };
    let mut project = find_project(store, &id).await?;
    let monitor = register_run(&mut running, &id);
    record_file_hashes(projects, &id).await?;
    drop(running);

    let new_version = Some(projects.folders.new_version(&id)).filter(UploadedVersion::exists);
    let end = analyse_project(projects, &project, new_version.as_ref(), monitor).await;

    let mut running = projects.running.lock().await;
    if running.take().is_some() {
        let mut end = end.unwrap_or(AnalysisOutcome::Failed { obstacle: None });
        if let Some(new_version) = new_version
            && settle_new_version(store, &mut project, new_version, &end).await.is_err()
        {
            end = AnalysisOutcome::Failed { obstacle: None };
        }
        record_file_hashes(projects, &id).await?;
        project.end(end);
        project.unseen = true;
        save_project(store, &project).await?;
        send_notice(&projects.site, &project).await?;
    } else if store.project(&id).await?.is_none() {
        let folder = projects.folders.project(&project.id);
        on_disk(move || remove_folder(&folder)).await?;
    } else {
        // A cancelled run may have written its report already.
        record_file_hashes(projects, &id).await?;
    }
    Ok(true)
}

/// Adopts a new version whose analysis has finished, and drops one that no other run could save.
async fn settle_new_version(
    store: &Store,
    project: &mut Project,
    new_version: UploadedVersion,
    end: &AnalysisOutcome,
) -> Result<()> {
    match end {
        AnalysisOutcome::Finished { .. } => {
            project.body.setup.git = None;
            save_project(store, project).await?;
            on_disk(move || new_version.adopt()).await
        }
        AnalysisOutcome::Failed { obstacle: Some(error) } => {
            project.body.upload_failed = true;
            if is_overcome(error, true, true) || is_in_added_tests(error) {
                return Ok(());
            }
            on_disk(move || new_version.discard()).await
        }
        AnalysisOutcome::Failed { obstacle: None } | AnalysisOutcome::Cancelled => Ok(()),
    }
}

/// As the project's own analysis has them.
pub fn analysis_options(config: &ProjectsConfig, project: &Project) -> Result<AnalysisOptions> {
    let setup = &project.body.setup;
    Ok(AnalysisOptions {
        added_tests: Vec::from_iter(Some(setup.tests.clone()).filter(|it| !it.trim().is_empty())),
        hosts: config.hosts,
        limits: config.limits,
        ..setup.options.resolve()?
    })
}

fn analysis_origin(projects: &ProjectService, project: &Project) -> ProjectLocation {
    let archive = ProjectLocation::Zip(projects.folders.archive(&project.id));
    project.body.setup.git.clone().map_or(archive, ProjectLocation::Git)
}

async fn analyse_project(
    projects: &ProjectService,
    project: &Project,
    new_version: Option<&UploadedVersion>,
    monitor: Arc<AnalysisMonitor>,
) -> Result<AnalysisOutcome> {
    let (origin, out) = match new_version {
        Some(version) => (ProjectLocation::Zip(version.archive()), version.results()),
        None => (analysis_origin(projects, project), projects.folders.results(&project.id)),
    };
    let options = analysis_options(&projects.config, project)?;
    match projects.site.jobs.analyse((origin, options), out, monitor).await {
        Ok(report) => Ok(AnalysisOutcome::finished(&report)),
        Err(AnalysisFailure::Project(error)) => {
            Ok(AnalysisOutcome::Failed { obstacle: Some(error) })
        }
        Err(AnalysisFailure::Stopped) => Ok(AnalysisOutcome::Cancelled),
        Err(fault) => {
            Err(RequestError::internal(format!("the analysis of {} failed: {fault}", project.id)))
        }
    }
}

/// Analyses into a temporary folder, and so leaves the project's results alone.
pub(super) async fn analyse_in_scratch(
    projects: &ProjectService,
    project: &Project,
    options: AnalysisOptions,
    monitor: Arc<AnalysisMonitor>,
) -> Result<Result<AnalysisReport, AnalysisFailure>> {
    let incoming = projects.folders.incoming();
    let out = on_disk(move || tempfile::tempdir_in(incoming)).await?;
    let origin = analysis_origin(projects, project);
    Ok(projects.site.jobs.analyse((origin, options), out.path().into(), monitor).await)
}
