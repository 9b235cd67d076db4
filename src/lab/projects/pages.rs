//! What people see of projects: their own in a list, and one with its state.

use std::time::UNIX_EPOCH;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Projects;
use super::added_tests::is_in_added_tests;
use super::record::{Project, ProjectEnd, ProjectSetup};
use crate::accounts;
use crate::analysis::Progress;
use crate::lab::campaigns::campaigns_over;
use crate::mutation::{Operator, Operators};
use crate::play::Error;
use crate::rules::PlayerId;
use crate::store::Account;

#[derive(Serialize, TS, ToSchema)]
pub struct ProjectList {
    pub may_import: bool,
    /// Whether the end of an analysis is told by e-mail too.
    pub mails: bool,
    pub upload_mib: u32,
    pub operator_sets: Vec<OperatorSet>,
    /// The newest first. For the admin, everyone else's that run or wait follow.
    pub projects: Vec<ProjectEntry>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct OperatorSet {
    pub name: String,
    pub operators: Vec<Operator>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ProjectEntry {
    pub id: String,
    pub name: String,
    pub created_at: i64,
    /// Whether the caller owns it and has not yet had the notice of its end.
    pub unseen: bool,
    /// Exactly one of `queue` and `end` is set.
    pub queue: Option<ProjectQueue>,
    pub end: Option<ProjectEnd>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ProjectQueue {
    /// How many analyses come before it.
    pub ahead: usize,
    pub progress: Progress,
}

#[derive(Serialize, TS, ToSchema)]
pub struct ProjectView {
    #[serde(flatten)]
    pub entry: ProjectEntry,
    /// The owner's name.
    pub owner: String,
    /// When the report last changed, if there is one. It comes out before triage, and again after.
    pub reported_at: Option<i64>,
    /// Only for those who may change the project.
    pub setup: Option<ProjectSetup>,
    /// For those people too: how many campaigns would be deleted with it.
    pub campaigns: Option<usize>,
    /// Whether `end` is the failure of an uploaded version, which has replaced nothing.
    pub upload_failed: bool,
    /// Whether `end` is the failure of the added tests to compile.
    pub added_tests_failed: bool,
}

impl Projects {
    pub async fn list(&self, asker: &Account) -> Result<ProjectList, Error> {
        let mut stored = self.store.projects_of(&asker.id).await?;
        let line = self.store.queued_projects().await?;
        if asker.admin {
            for id in &line {
                stored.extend(self.store.project(id).await?.filter(|it| it.owner != asker.id));
            }
        }
        let mut projects = Vec::new();
        for project in stored {
            projects.push(self.entry(Project::read(project)?, Some(asker), &line).await);
        }
        let set = |(name, operators): (&str, _)| OperatorSet { name: name.to_owned(), operators };
        Ok(ProjectList {
            may_import: accounts::may_import(&self.store, asker).await?,
            mails: self.config.mailer.is_some(),
            upload_mib: self.config.limits.upload_mib,
            operator_sets: Operators::sets().map(set).collect(),
            projects,
        })
    }

    pub async fn view(&self, id: &str, asker: Option<&Account>) -> Result<ProjectView, Error> {
        let project = self.find(id).await?;
        let line = self.store.queued_projects().await?;
        let owner = self.store.account(&PlayerId(project.owner.clone())).await?;
        let written = self.results_written_at(&project.id);
        let reported = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let is_manager = asker.is_some_and(|it| project.is_managed_by(it));
        let campaigns = match is_manager {
            true => Some(campaigns_over(&self.store, &project.id).await?.len()),
            false => None,
        };
        Ok(ProjectView {
            campaigns,
            upload_failed: project.body.upload_failed,
            added_tests_failed: project.obstacle().is_some_and(is_in_added_tests),
            owner: owner.map(|it| it.name).unwrap_or_default(),
            reported_at: reported.map(|it| it.as_millis() as i64),
            setup: is_manager.then(|| project.body.setup.clone()),
            entry: self.entry(project, asker, &line).await,
        })
    }

    async fn entry(
        &self,
        project: Project,
        asker: Option<&Account>,
        line: &[String],
    ) -> ProjectEntry {
        let running = self.running.lock().await;
        let watch = running.as_ref().filter(|it| it.id == project.id).map(|it| &it.watch);
        let queue = project.queued_at.map(|_| ProjectQueue {
            ahead: line.iter().position(|id| *id == project.id).unwrap_or(0),
            progress: watch.map(|it| it.progress()).unwrap_or_default(),
        });
        ProjectEntry {
            unseen: project.unseen && asker.is_some_and(|it| it.id == project.owner),
            id: project.id,
            name: project.body.name,
            created_at: project.created_at,
            end: project.body.end,
            queue,
        }
    }
}
