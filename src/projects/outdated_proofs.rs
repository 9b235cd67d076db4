//! Settles again the survivors of projects that another version of the referee has seen.
//!
//! The project is analysed into a folder apart. Only the proofs and duplicates are taken from
//! there, so every verdict that its owner knows stays as it is.

use std::sync::Arc;

use super::ProjectService;
use super::analysis_queue::{analyse_in_scratch, analysis_options, register_run};
use super::folders::on_disk;
use super::project::{AnalysisOutcome, Project, save_project};
use crate::analysis::report::AnalysisReport;
use crate::analysis::{AnalysisFailure, AnalysisOptions};
use crate::referee;
use crate::site::{PAUSE_AFTER_FAILURE, RequestError, Result};
use crate::store::Store;

/// Ends once none is left.
pub(super) async fn settle_outdated_projects(projects: Arc<ProjectService>) {
    loop {
        let changed = projects.results_changed.notified();
        let stored = projects.site.store.all_projects().await;
        let mut is_done = stored.is_ok();
        for project in stored.unwrap_or_default() {
            is_done &= matches!(settle_again(&projects, &project.id).await, Ok(true));
        }
        if is_done {
            return;
        }
        tokio::time::timeout(PAUSE_AFTER_FAILURE, changed).await.ok();
    }
}

/// Gives false if it has to wait for the end of the project's own analysis.
async fn settle_again(projects: &ProjectService, id: &str) -> Result<bool> {
    let Some(mut project) = find_outdated(&projects.site.store, id).await? else { return Ok(true) };
    if project.queued_at.is_some() {
        return Ok(false);
    }
    project.restore_working_tests();
    let has_proofs =
        projects.folders.last_report(id).await?.is_some_and(|report| report.has_proofs());
    let newer = if has_proofs { reanalyse(projects, &project).await? } else { None };

    let _changing = projects.running.lock().await;
    let Some(mut project) = find_outdated(&projects.site.store, id).await? else { return Ok(true) };
    if project.queued_at.is_some() {
        return Ok(false);
    }
    if has_proofs && let Some(mut report) = projects.folders.last_report(id).await? {
        report.replace_proofs(newer.as_ref());
        if let Some(end @ AnalysisOutcome::Finished { .. }) = &mut project.body.end {
            *end = AnalysisOutcome::finished(&report);
        }
        let results = projects.folders.results(&project.id);
        on_disk(move || report.write_reports(&results)).await?;
    }
    project.body.settled_by = referee::VERSION.to_owned();
    save_project(&projects.site.store, &project).await?;
    projects.results_changed.notify_waiters();
    Ok(true)
}

/// Nothing where the project can no longer be analysed, or has been deleted meanwhile.
async fn reanalyse(projects: &ProjectService, project: &Project) -> Result<Option<AnalysisReport>> {
    let monitor = register_run(&mut *projects.proof_renewal_run.lock().await, &project.id);
    let options =
        AnalysisOptions { skip_failing: true, ..analysis_options(&projects.config, project)? };
    match analyse_in_scratch(projects, project, options, monitor).await? {
        Ok(report) => Ok(Some(report)),
        Err(AnalysisFailure::Project(_) | AnalysisFailure::Stopped) => Ok(None),
        Err(fault) => {
            Err(RequestError::internal(format!("settling {} again failed: {fault}", project.id)))
        }
    }
}

async fn find_outdated(store: &Store, id: &str) -> Result<Option<Project>> {
    let project = store.project(id).await?.map(Project::read).transpose()?;
    Ok(project.filter(|project| project.body.settled_by != referee::VERSION))
}

/// Whether its results may still hold another referee's proofs.
pub async fn is_outdated(store: &Store, id: &str) -> Result<bool> {
    Ok(find_outdated(store, id).await?.is_some())
}
