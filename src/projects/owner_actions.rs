//! What a project's owner can do with it: run it again, cancel, put the notice away, and delete.

use super::ProjectService;
use super::analysis_queue::{analysis_options, stop};
use super::error::ProjectError;
use super::folders::{on_disk, remove_folder};
use super::import::admit_to_queue;
use super::new_version::is_overcome;
use super::private_code_hashes::record_file_hashes;
use super::project::{
    AnalysisOutcome, Project, find_to_change, is_in_added_tests, require_importer, save_project,
};
use super::project_views::{ProjectView, view_project};
use super::requests::RerunAnalysisRequest;
use crate::analysis::AnalysisError;
use crate::mutation::normalise;
use crate::site::{Result, now};
use crate::store::{Account, Store};

/// The verdicts that still hold are taken over, so new tests meet only the survivors.
pub async fn run_again(
    projects: &ProjectService,
    id: &str,
    asker: &Account,
    run: RerunAnalysisRequest,
) -> Result<ProjectView> {
    let changing = projects.running.lock().await;
    let mut project = find_to_run(&projects.site.store, id, asker).await?;
    if let Some(options) = run.options {
        options.resolve()?;
        project.body.setup.options = options;
    }
    let options = analysis_options(&projects.config, &project)?;
    let overcomes = |error: &AnalysisError| {
        is_overcome(error, options.skip_failing, !options.no_doctests)
            || (run.tests.is_some() && is_in_added_tests(error))
    };
    // What has failed is tried again only in a run that can get past its error.
    let tries_again = project.analysis_error().is_some_and(overcomes);
    let has_finished = matches!(project.body.end, Some(AnalysisOutcome::Finished { .. }));
    let tests_may_be_at_fault = matches!(
        project.analysis_error(),
        Some(AnalysisError::DoesNotBuild { .. } | AnalysisError::FailingTests { .. })
    );
    if has_finished || (tests_may_be_at_fault && !tries_again) {
        project.restore_working_tests();
    }
    if std::mem::take(&mut project.body.upload_failed) && !tries_again {
        let new_version = projects.folders.new_version(&project.id);
        on_disk(move || new_version.discard()).await?;
    }
    if let Some(tests) = run.tests {
        project.body.setup.tests = normalise(&tests);
    }
    (project.queued_at, project.unseen, project.body.end) = (Some(now().0), false, None);
    save_project(&projects.site.store, &project).await?;
    drop(changing);
    projects.arrivals.notify_one();
    view_project(projects, id, Some(asker)).await
}

/// Changes nothing where the analysis has already ended.
pub async fn cancel_analysis(
    projects: &ProjectService,
    id: &str,
    asker: &Account,
) -> Result<ProjectView> {
    let mut running = projects.running.lock().await;
    let mut project = find_to_change(&projects.site.store, id, asker).await?;
    if project.queued_at.is_some() {
        project.end(AnalysisOutcome::Cancelled);
        save_project(&projects.site.store, &project).await?;
        stop(&mut running, id);
    }
    drop(running);
    view_project(projects, id, Some(asker)).await
}

pub async fn dismiss_notice(projects: &ProjectService, id: &str, asker: &Account) -> Result<()> {
    let _changing = projects.running.lock().await;
    let mut project = find_to_change(&projects.site.store, id, asker).await?;
    project.unseen &= project.owner != asker.id;
    save_project(&projects.site.store, &project).await
}

/// Its campaigns hold its code too, so people delete it through `campaigns::delete_project`.
pub async fn delete_project(projects: &ProjectService, id: &str, asker: &Account) -> Result<()> {
    let mut running = projects.running.lock().await;
    let project = find_to_change(&projects.site.store, id, asker).await?;
    let folder = projects.folders.project(&project.id);
    record_file_hashes(projects, id).await?;
    projects.site.store.remove_project(id).await?;
    stop(&mut *projects.killing_test_run.lock().await, id);
    stop(&mut *projects.proof_renewal_run.lock().await, id);
    let was_running = stop(&mut running, id);
    drop(running);
    // An analysis may write until it has stopped, so the runner clears up after it once more.
    on_disk(move || remove_folder(&folder).or_else(|error| was_running.then_some(()).ok_or(error)))
        .await
}

pub(super) async fn find_to_run(store: &Store, id: &str, asker: &Account) -> Result<Project> {
    let project = find_to_change(store, id, asker).await?;
    require_importer(store, asker).await?;
    if project.queued_at.is_some() {
        return Err(ProjectError::AnalysisRunning.into());
    }
    admit_to_queue(store, &project.owner).await?;
    Ok(project)
}
