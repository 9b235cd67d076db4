//! Runs the analyses one after another, on cores that players leave idle.
//!
//! The line is in the database, and a project leaves it only when its analysis has ended. So a
//! restart takes it up again, and the analysis goes on from the verdicts that it wrote down.

use std::sync::Arc;
use std::time::Duration;

use super::added_tests::is_in_added_tests;
use super::new_version::{NewVersion, is_overcome};
use super::record::{Project, ProjectEnd};
use super::{Projects, on_disk, remove_folder};
use crate::analysis::{self, Options, Origin, Watch};
use crate::play::Error;

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(5);

pub(super) struct Running {
    pub id: String,
    pub watch: Arc<Watch>,
}

/// Gives whether it was running. Whatever that run still finds is ignored.
pub(super) fn stop(running: &mut Option<Running>, id: &str) -> bool {
    running.take_if(|it| it.id == id).map(|it| it.watch.stop()).is_some()
}

impl Projects {
    pub(super) async fn work(self: Arc<Self>) {
        loop {
            match self.run_next().await {
                Ok(true) => self.results_changed.notify_waiters(),
                Ok(false) => self.arrivals.notified().await,
                // It is in the log, and the database may come back.
                Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
            }
        }
    }

    /// Gives whether there was one.
    async fn run_next(&self) -> Result<bool, Error> {
        let mut running = self.running.lock().await;
        let Some(id) = self.store.queued_projects().await?.into_iter().next() else {
            return Ok(false);
        };
        let (mut project, watch) = (self.find(&id).await?, Arc::new(Watch::default()));
        *running = Some(Running { id: id.clone(), watch: Arc::clone(&watch) });
        self.record_file_hashes(&id).await?;
        drop(running);

        let new_version = Some(self.new_version(&project)).filter(NewVersion::exists);
        let end = self.analyse(&project, new_version.as_ref(), watch).await;

        let mut running = self.running.lock().await;
        if running.take().is_some() {
            let mut end = end.unwrap_or(ProjectEnd::Failed { obstacle: None });
            if let Some(new_version) = new_version
                && self.settle(&mut project, new_version, &end).await.is_err()
            {
                end = ProjectEnd::Failed { obstacle: None };
            }
            self.record_file_hashes(&id).await?;
            project.end(end);
            project.unseen = true;
            self.save(&project).await?;
            self.send_notice(&project).await?;
        } else if self.store.project(&id).await?.is_none() {
            let folder = self.folder(&project);
            on_disk(move || remove_folder(&folder)).await?;
        } else {
            // A cancelled run may have written its report already.
            self.record_file_hashes(&id).await?;
        }
        Ok(true)
    }

    /// Adopts a new version whose analysis has finished, and drops one that no other run could save.
    async fn settle(
        &self,
        project: &mut Project,
        new_version: NewVersion,
        end: &ProjectEnd,
    ) -> Result<(), Error> {
        match end {
            ProjectEnd::Finished { .. } => {
                project.body.setup.git = None;
                self.save(project).await?;
                on_disk(move || new_version.adopt()).await
            }
            ProjectEnd::Failed { obstacle: Some(obstacle) } => {
                project.body.upload_failed = true;
                if is_overcome(obstacle, true, true) || is_in_added_tests(obstacle) {
                    return Ok(());
                }
                on_disk(move || new_version.discard()).await
            }
            ProjectEnd::Failed { obstacle: None } | ProjectEnd::Cancelled => Ok(()),
        }
    }

    /// As the project's own analysis has them.
    pub(super) fn options(&self, project: &Project) -> Result<Options, Error> {
        let setup = &project.body.setup;
        Ok(Options {
            added_tests: Vec::from_iter(
                Some(setup.tests.clone()).filter(|it| !it.trim().is_empty()),
            ),
            hosts: self.config.hosts,
            limits: self.config.limits,
            ..setup.options.resolve()?
        })
    }

    pub(super) fn origin(&self, project: &Project) -> Origin {
        project.body.setup.git.clone().map_or(Origin::Zip(self.archive(project)), Origin::Git)
    }

    async fn analyse(
        &self,
        project: &Project,
        new_version: Option<&NewVersion>,
        watch: Arc<Watch>,
    ) -> Result<ProjectEnd, Error> {
        let (origin, out) = match new_version {
            Some(version) => (Origin::Zip(version.archive()), version.results()),
            None => (self.origin(project), self.results(project)),
        };
        match self.jobs.analyse((origin, self.options(project)?), out, watch).await {
            Ok(report) => Ok(ProjectEnd::finished(&report)),
            Err(analysis::Error::Project(it)) => Ok(ProjectEnd::Failed { obstacle: Some(it) }),
            Err(analysis::Error::Stopped) => Ok(ProjectEnd::Cancelled),
            Err(fault) => {
                Err(Error::internal(format!("the analysis of {} failed: {fault}", project.id)))
            }
        }
    }
}
