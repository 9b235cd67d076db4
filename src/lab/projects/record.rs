//! All that is kept of a project, but for its files.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::ProjectOptions;
use crate::analysis::Obstacle;
use crate::analysis::report::Report;
use crate::play::Error;
use crate::referee;
use crate::store::{Account, StoredProject};

pub(super) struct Project {
    pub id: String,
    pub owner: String,
    pub created_at: i64,
    pub queued_at: Option<i64>,
    pub unseen: bool,
    pub body: Body,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Body {
    pub name: String,
    pub setup: ProjectSetup,
    /// How the last analysis ended.
    pub end: Option<ProjectEnd>,
    /// The last analysis was of a new version, and an obstacle kept that from replacing the old one.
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

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum ProjectEnd {
    Finished {
        score: Option<f64>,
        /// The mutants that survived or were not reached, less the duplicates.
        alive: usize,
    },
    /// Without an obstacle, the fault is the server's.
    Failed {
        obstacle: Option<Obstacle>,
    },
    Cancelled,
}

impl ProjectEnd {
    pub(super) fn finished(report: &Report) -> Self {
        Self::Finished { score: report.summary.counts.score, alive: report.ranked().len() }
    }
}

impl Project {
    pub fn read(stored: StoredProject) -> Result<Self, Error> {
        let StoredProject { id, owner, created_at, queued_at, unseen, body } = stored;
        Ok(Self { id, owner, created_at, queued_at, unseen, body: serde_json::from_str(&body)? })
    }

    pub fn stored(&self) -> Result<StoredProject, Error> {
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
    pub fn obstacle(&self) -> Option<&Obstacle> {
        match &self.body.end {
            Some(ProjectEnd::Failed { obstacle }) => obstacle.as_ref(),
            _ => None,
        }
    }

    pub fn end(&mut self, end: ProjectEnd) {
        if matches!(end, ProjectEnd::Finished { .. }) {
            self.body.settled_by = referee::VERSION.to_owned();
        }
        (self.queued_at, self.body.end) = (None, Some(end));
    }
}
