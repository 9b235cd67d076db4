//! A project as it is stored, and who may change it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::ProjectError;
use super::requests::ProjectOptions;
use crate::accounts::may_import;
use crate::analysis::AnalysisError;
use crate::analysis::report::AnalysisReport;
use crate::referee;
use crate::site::Result;
use crate::store::{Account, Store, StoredProject};

/// An imported Cargo project.
pub struct Project {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub queued_at: Option<i64>,
    pub unseen: bool,
    pub(super) body: StoredProjectDetails,
}

/// The part of a project that is stored as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredProjectDetails {
    pub name: String,
    pub setup: ProjectSetup,
    /// How the last analysis ended.
    pub end: Option<AnalysisOutcome>,
    /// The last analysis was of a new version, and an error kept that from replacing the old one.
    #[serde(default)]
    pub upload_failed: bool,
    /// The version of the referee that made the proofs in its results.
    #[serde(default)]
    pub settled_by: String,
    /// The added tests to return to if the run with `setup.tests` fails, where they are known.
    #[serde(default)]
    pub working_tests: Option<String>,
}

/// What is analysed, and how.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct ProjectSetup {
    /// None for a zip file.
    pub git: Option<String>,
    pub options: ProjectOptions,
    /// A further file of integration tests, or nothing.
    pub tests: String,
}

/// How a project's analysis ended.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum AnalysisOutcome {
    Finished {
        score: Option<f64>,
        /// The mutants that survived or were not reached, less the duplicates.
        alive: usize,
    },
    /// Without an error in the project, the fault is the server's.
    Failed {
        obstacle: Option<AnalysisError>,
    },
    Cancelled,
}

impl AnalysisOutcome {
    pub(super) fn finished(report: &AnalysisReport) -> Self {
        Self::Finished { score: report.summary.counts.score, alive: report.ranked().len() }
    }
}

impl Project {
    pub fn read(stored: StoredProject) -> Result<Self> {
        let StoredProject { id, owner, created_at, queued_at, unseen, body } = stored;
        Ok(Self { id, owner, created_at, queued_at, unseen, body: serde_json::from_str(&body)? })
    }

    pub fn stored(&self) -> Result<StoredProject> {
        Ok(StoredProject {
            id: self.id.clone(),
            owner: self.owner.clone(),
            created_at: self.created_at,
            queued_at: self.queued_at,
            unseen: self.unseen,
            body: serde_json::to_string(&self.body)?,
        })
    }

    pub fn is_managed_by(&self, account: &Account) -> bool {
        account.admin || account.id == self.owner
    }

    /// What stopped its last analysis.
    pub fn analysis_error(&self) -> Option<&AnalysisError> {
        match &self.body.end {
            Some(AnalysisOutcome::Failed { obstacle }) => obstacle.as_ref(),
            _ => None,
        }
    }

    pub fn end(&mut self, end: AnalysisOutcome) {
        if matches!(end, AnalysisOutcome::Finished { .. }) {
            self.body.settled_by = referee::VERSION.to_owned();
        }
        (self.queued_at, self.body.end) = (None, Some(end));
    }

    /// Returns to the added tests of the last run that finished. Call it before `end` is cleared.
    pub fn restore_working_tests(&mut self) {
        let are_broken = self.analysis_error().is_some_and(is_in_added_tests);
        let body = &mut self.body;
        match (&body.end, &body.working_tests) {
            (Some(AnalysisOutcome::Finished { .. }), _) => {
                body.working_tests = Some(body.setup.tests.clone());
            }
            (_, Some(working)) => body.setup.tests.clone_from(working),
            (_, None) if are_broken => body.setup.tests.clear(),
            (_, None) => {}
        }
    }
}

/// One from git has no folder until it has been analysed.
pub fn has_files(project: &StoredProject) -> serde_json::Result<bool> {
    let StoredProjectDetails { setup, end, .. } = serde_json::from_str(&project.body)?;
    Ok(setup.git.is_none() || matches!(end, Some(AnalysisOutcome::Finished { .. })))
}

/// What the analysis calls the file of the tests that an owner adds on the site.
pub(super) const TEST_FILE: &str = "tests/added_1.rs";

/// Whether the compiler's errors are in the added tests.
pub(super) fn is_in_added_tests(error: &AnalysisError) -> bool {
    matches!(error, AnalysisError::DoesNotBuild { detail } if detail.contains(TEST_FILE))
}

pub(super) async fn find_project(store: &Store, id: &str) -> Result<Project> {
    // PostgreSQL refuses a NUL, even in a question.
    let stored = if id.contains('\0') { None } else { store.project(id).await? };
    Project::read(stored.ok_or(ProjectError::NoSuchProject)?)
}

pub async fn find_to_change(store: &Store, id: &str, asker: &Account) -> Result<Project> {
    let project = find_project(store, id).await?;
    if project.is_managed_by(asker) { Ok(project) } else { Err(ProjectError::NotProjectOwner)? }
}

pub(super) async fn save_project(store: &Store, project: &Project) -> Result<()> {
    Ok(store.update_project(&project.stored()?).await?)
}

pub(super) async fn require_importer(store: &Store, asker: &Account) -> Result<()> {
    let may = may_import(store, asker).await?;
    if may { Ok(()) } else { Err(ProjectError::MayNotImport.into()) }
}
