//! What a project's owner can do with it: run it again, cancel, put the notice away, and delete.

use super::added_tests::is_in_added_tests;
use super::new_version::is_overcome;
use super::record::{Project, ProjectEnd};
use super::runner::stop;
use super::{NewRun, ProjectView, Projects, on_disk, remove_folder};
use crate::accounts::now;
use crate::analysis::Obstacle;
use crate::mutation::normalise;
use crate::play::{Denial, Error};
use crate::store::Account;

impl Projects {
    /// The verdicts that still hold are taken over, so new tests meet only the survivors.
    pub async fn run_again(
        &self,
        id: &str,
        asker: &Account,
        run: NewRun,
    ) -> Result<ProjectView, Error> {
        let changing = self.running.lock().await;
        let mut project = self.find_to_run(id, asker).await?;
        if let Some(options) = run.options {
            options.resolve()?;
            project.body.setup.options = options;
        }
        let options = self.options(&project)?;
        let overcomes = |obstacle: &Obstacle| {
            is_overcome(obstacle, options.skip_failing, !options.no_doctests)
                || (run.tests.is_some() && is_in_added_tests(obstacle))
        };
        // What has failed is tried again only in a run that can get past its obstacle.
        let tries_again = project.obstacle().is_some_and(overcomes);
        let has_finished = matches!(project.body.end, Some(ProjectEnd::Finished { .. }));
        let tests_may_be_at_fault = matches!(
            project.obstacle(),
            Some(Obstacle::DoesNotBuild { .. } | Obstacle::FailingTests { .. })
        );
        if has_finished || (tests_may_be_at_fault && !tries_again) {
            project.restore_working_tests();
        }
        if std::mem::take(&mut project.body.upload_failed) && !tries_again {
            let new_version = self.new_version(&project);
            on_disk(move || new_version.discard()).await?;
        }
        if let Some(tests) = run.tests {
            project.body.setup.tests = normalise(&tests);
        }
        (project.queued_at, project.unseen, project.body.end) = (Some(now().0), false, None);
        self.save(&project).await?;
        drop(changing);
        self.arrivals.notify_one();
        self.view(id, Some(asker)).await
    }

    /// Changes nothing where the analysis has already ended.
    pub async fn cancel(&self, id: &str, asker: &Account) -> Result<ProjectView, Error> {
        let mut running = self.running.lock().await;
        let mut project = self.find_to_change(id, asker).await?;
        if project.queued_at.is_some() {
            project.end(ProjectEnd::Cancelled);
            self.save(&project).await?;
            stop(&mut running, id);
        }
        drop(running);
        self.view(id, Some(asker)).await
    }

    pub async fn dismiss_notice(&self, id: &str, asker: &Account) -> Result<(), Error> {
        let _changing = self.running.lock().await;
        let mut project = self.find_to_change(id, asker).await?;
        project.unseen &= project.owner != asker.id;
        self.save(&project).await
    }

    /// Its campaigns hold its code too, so people delete it through `Campaigns::delete_project`.
    pub(in crate::lab) async fn delete(&self, id: &str, asker: &Account) -> Result<(), Error> {
        let mut running = self.running.lock().await;
        let folder = self.folder(&self.find_to_change(id, asker).await?);
        self.record_file_hashes(id).await?;
        self.store.remove_project(id).await?;
        stop(&mut *self.challenged.lock().await, id);
        stop(&mut *self.settled_again.lock().await, id);
        let was_running = stop(&mut running, id);
        drop(running);
        // An analysis may write until it has stopped, so the runner clears up after it once more.
        on_disk(move || {
            remove_folder(&folder).or_else(|error| was_running.then_some(()).ok_or(error))
        })
        .await
    }

    pub(super) async fn find_to_run(&self, id: &str, asker: &Account) -> Result<Project, Error> {
        let project = self.find_to_change(id, asker).await?;
        self.require_importer(asker).await?;
        if project.queued_at.is_some() {
            return Err(Denial::AnalysisRunning.into());
        }
        self.admit_to_line(&project.owner).await?;
        Ok(project)
    }
}
