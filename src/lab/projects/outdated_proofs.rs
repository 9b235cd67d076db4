//! Settles again the survivors of projects that another version of the referee has seen.
//!
//! The project is analysed into a folder apart. Only the proofs and duplicates are taken from
//! there, so every verdict that its owner knows stays as it is.

use std::sync::Arc;

use tokio::sync::futures::Notified;

use super::record::{Project, ProjectEnd};
use super::results::read_results;
use super::runner::Running;
use super::{INCOMING, Projects, RESULTS, on_disk};
use crate::analysis::report::Report;
use crate::analysis::{self, Options, Watch};
use crate::play::Error;
use crate::play::outdated_proofs::PAUSE_AFTER_FAILURE;
use crate::referee;

impl Projects {
    /// Ends once none is left.
    pub(super) async fn settle_outdated_projects(self: Arc<Self>) {
        loop {
            let changed = self.next_change_of_results();
            let stored = self.store.all_projects().await;
            let mut is_done = stored.is_ok();
            for project in stored.unwrap_or_default() {
                is_done &= matches!(self.settle_again(&project.id).await, Ok(true));
            }
            if is_done {
                return;
            }
            tokio::time::timeout(PAUSE_AFTER_FAILURE, changed).await.ok();
        }
    }

    /// Gives false if it has to wait for the end of the project's own analysis.
    async fn settle_again(&self, id: &str) -> Result<bool, Error> {
        let Some(mut project) = self.outdated(id).await? else { return Ok(true) };
        if project.queued_at.is_some() {
            return Ok(false);
        }
        project.restore_working_tests();
        let has_proofs = self.last_report(id).await?.is_some_and(|report| report.has_proofs());
        let newer = if has_proofs { self.analyse_apart(&project).await? } else { None };

        let _changing = self.running.lock().await;
        let Some(mut project) = self.outdated(id).await? else { return Ok(true) };
        if project.queued_at.is_some() {
            return Ok(false);
        }
        if has_proofs && let Some(mut report) = self.last_report(id).await? {
            report.replace_proofs(newer.as_ref());
            if let Some(end @ ProjectEnd::Finished { .. }) = &mut project.body.end {
                *end = ProjectEnd::finished(&report);
            }
            let results = self.results(&project);
            on_disk(move || report.write_reports(&results)).await?;
        }
        project.body.settled_by = referee::VERSION.to_owned();
        self.save(&project).await?;
        self.results_changed.notify_waiters();
        Ok(true)
    }

    /// Nothing where the project can no longer be analysed, or has been deleted meanwhile.
    async fn analyse_apart(&self, project: &Project) -> Result<Option<Report>, Error> {
        let watch = Arc::new(Watch::default());
        let running = Running { id: project.id.clone(), watch: Arc::clone(&watch) };
        *self.settled_again.lock().await = Some(running);
        let options = Options { skip_failing: true, ..self.options(project)? };
        let incoming = self.config.folder.join(INCOMING);
        let out = on_disk(move || tempfile::tempdir_in(incoming)).await?;
        match self.jobs.analyse((self.origin(project), options), out.path().into(), watch).await {
            Ok(report) => Ok(Some(report)),
            Err(analysis::Error::Project(_) | analysis::Error::Stopped) => Ok(None),
            Err(fault) => {
                Err(Error::internal(format!("settling {} again failed: {fault}", project.id)))
            }
        }
    }

    async fn outdated(&self, id: &str) -> Result<Option<Project>, Error> {
        let project = self.store.project(id).await?.map(Project::read).transpose()?;
        Ok(project.filter(|project| project.body.settled_by != referee::VERSION))
    }

    /// Whether its results may still hold another referee's proofs.
    pub(in crate::lab) async fn is_outdated(&self, id: &str) -> Result<bool, Error> {
        Ok(self.outdated(id).await?.is_some())
    }

    pub(in crate::lab) fn next_change_of_results(&self) -> Notified<'_> {
        self.results_changed.notified()
    }

    pub(in crate::lab) async fn last_report(&self, id: &str) -> Result<Option<Report>, Error> {
        let results = self.config.folder.join(id).join(RESULTS);
        on_disk(move || read_results(&results)).await
    }
}
