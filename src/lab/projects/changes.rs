//! What a project's owner can do with it: run it again, cancel, put the notice away, and delete.

use super::new_version::is_overcome;
use super::record::{Project, ProjectEnd};
use super::runner::stop;
use super::{NewRun, ProjectView, Projects, on_disk, remove_folder};
use crate::accounts::now;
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
        let setup = &mut project.body.setup;
        if let Some(options) = run.options {
            options.resolve()?;
            setup.options = options;
        }
        if let Some(tests) = run.tests {
            setup.tests = normalise(&tests);
        }
        self.drop_failed_upload(&mut project).await?;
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

    /// A new version that has failed is tried again only with the option that gets past its obstacle.
    async fn drop_failed_upload(&self, project: &mut Project) -> Result<(), Error> {
        if !std::mem::take(&mut project.body.upload_failed) {
            return Ok(());
        }
        let options = self.options(project)?;
        if let Some(ProjectEnd::Failed { obstacle: Some(obstacle) }) = &project.body.end
            && is_overcome(obstacle, options.skip_failing, !options.no_doctests)
        {
            return Ok(());
        }
        let new_version = self.new_version(project);
        on_disk(move || new_version.discard()).await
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
