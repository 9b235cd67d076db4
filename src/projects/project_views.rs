//! What people see of projects: their own in a list, and one with its state.

use std::time::UNIX_EPOCH;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::ProjectService;
use super::project::{AnalysisOutcome, Project, ProjectSetup, find_project, is_in_added_tests};
use crate::accounts::may_import;
use crate::analysis::AnalysisProgress;
use crate::mutation::{EnabledOperators, Operator};
use crate::rules::PlayerId;
use crate::site::Result;
use crate::store::Account;

/// The caller's projects, and what the form for a new one offers.
#[derive(Serialize, TS, ToSchema)]
pub struct ProjectList {
    pub may_import: bool,
    /// Whether the end of an analysis is told by e-mail too.
    pub mails: bool,
    pub upload_mib: u32,
    pub operator_sets: Vec<OperatorPreset>,
    /// The newest first. For the admin, everyone else's that run or wait follow.
    pub projects: Vec<ProjectListEntry>,
}

/// A named set of mutation operators.
#[derive(Serialize, TS, ToSchema)]
pub struct OperatorPreset {
    pub name: String,
    pub operators: Vec<Operator>,
}

/// A project in the caller's list.
#[derive(Serialize, TS, ToSchema)]
pub struct ProjectListEntry {
    pub id: String,
    pub name: String,
    pub created_at: i64,
    /// Whether the caller owns it and has not yet had the notice of its end.
    pub unseen: bool,
    /// Exactly one of `queue` and `end` is set.
    pub queue: Option<AnalysisQueuePosition>,
    pub end: Option<AnalysisOutcome>,
}

/// Where an analysis stands in the queue.
#[derive(Serialize, TS, ToSchema)]
pub struct AnalysisQueuePosition {
    /// How many analyses come before it.
    pub ahead: usize,
    pub progress: AnalysisProgress,
}

/// A project as the caller sees it.
#[derive(Serialize, TS, ToSchema)]
pub struct ProjectView {
    #[serde(flatten)]
    pub entry: ProjectListEntry,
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

pub async fn list_projects(projects: &ProjectService, asker: &Account) -> Result<ProjectList> {
    let mut stored = projects.site.store.projects_of(&asker.id).await?;
    let queued = projects.site.store.queued_projects().await?;
    if asker.admin {
        for id in &queued {
            stored.extend(projects.site.store.project(id).await?.filter(|it| it.owner != asker.id));
        }
    }
    let mut entries = Vec::new();
    for project in stored {
        entries.push(project_entry(projects, Project::read(project)?, Some(asker), &queued).await);
    }
    let set = |(name, operators): (&str, _)| OperatorPreset { name: name.to_owned(), operators };
    Ok(ProjectList {
        may_import: may_import(&projects.site.store, asker).await?,
        mails: projects.site.mailer.is_some(),
        upload_mib: projects.config.limits.upload_mib,
        operator_sets: EnabledOperators::sets().map(set).collect(),
        projects: entries,
    })
}

pub async fn view_project(
    projects: &ProjectService,
    id: &str,
    asker: Option<&Account>,
) -> Result<ProjectView> {
    let project = find_project(&projects.site.store, id).await?;
    let queued = projects.site.store.queued_projects().await?;
    let owner = projects.site.store.account(&PlayerId(project.owner.clone())).await?;
    let written = projects.folders.results_written_at(&project.id);
    let reported = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let is_manager = asker.is_some_and(|it| project.is_managed_by(it));
    let campaigns = match is_manager {
        true => Some(projects.site.store.campaigns_over(&project.id).await?.len()),
        false => None,
    };
    Ok(ProjectView {
        campaigns,
        upload_failed: project.body.upload_failed,
        added_tests_failed: project.analysis_error().is_some_and(is_in_added_tests),
        owner: owner.map(|it| it.name).unwrap_or_default(),
        reported_at: reported.map(|it| it.as_millis() as i64),
        setup: is_manager.then(|| project.body.setup.clone()),
        entry: project_entry(projects, project, asker, &queued).await,
    })
}

async fn project_entry(
    projects: &ProjectService,
    project: Project,
    asker: Option<&Account>,
    queued: &[String],
) -> ProjectListEntry {
    let running = projects.running.lock().await;
    let monitor = running.as_ref().filter(|it| it.id == project.id).map(|it| &it.monitor);
    let queue = project.queued_at.map(|_| AnalysisQueuePosition {
        ahead: queued.iter().position(|id| *id == project.id).unwrap_or(0),
        progress: monitor.map(|it| it.progress()).unwrap_or_default(),
    });
    ProjectListEntry {
        unseen: project.unseen && asker.is_some_and(|it| it.id == project.owner),
        id: project.id,
        name: project.body.name,
        created_at: project.created_at,
        end: project.body.end,
        queue,
    }
}
