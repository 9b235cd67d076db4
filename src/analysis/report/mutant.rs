//! What a report says about one mutant.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::mutation::Operator;
use crate::mutation::sampling::MutantPart;

/// One mutant of a project, with its verdict.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct ProjectMutant {
    pub id: String,
    pub file: String,
    pub operator: Operator,
    /// Where `original` starts.
    pub line: u32,
    pub column: u32,
    pub original: String,
    pub replacement: String,
    pub status: ProjectMutantStatus,
    pub kills: Vec<ProjectKill>,
    /// Indices into the list of tests. Every test reaches a mutant that acts while compiling.
    pub reached_by: Vec<u32>,
    /// For a survivor, how many other places in the code it made run more or less often.
    pub impact: Option<u32>,
    /// A survivor with the same optimised code.
    pub duplicate_of: Option<String>,
    /// The compiler's error, for a mutant that is invalid or that breaks the build of a test.
    pub reason: Option<String>,
    /// The parts of a higher-order mutant. Its operator and place are those of the first part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<MutantPart>>", optional)]
    pub parts: Vec<MutantPart>,
}

impl ProjectMutant {
    pub fn operators(&self) -> String {
        MutantPart::operators(self.operator, &self.parts)
    }
}

/// A test that failed on a mutant.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct ProjectKill {
    pub test: String,
    pub level: TestLevel,
    pub ending: ProjectTestFailure,
}

/// The verdict on a project's mutant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ProjectMutantStatus {
    Killed,
    /// Killed, but only by a budget.
    Timeout,
    Survived,
    NotReached,
    Equivalent,
    /// It does not compile.
    Invalid,
    /// Under a `cfg` that does not hold in this build.
    Inactive,
    /// Not judged: past the limit on builds, only listed, or the run ended early.
    Skipped,
}

/// Whether a test is a unit test, an integration test or a doctest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum TestLevel {
    /// Inside a library or a binary.
    Unit,
    /// Integration tests.
    System,
    Doc,
}

/// How a test failed.
#[derive(Clone, Copy, Debug, PartialEq, Display, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ProjectTestFailure {
    #[display("it failed")]
    Failed,
    /// Its process ended first: by a stack overflow, for want of memory, or by `exit`.
    #[display("its process ended before it did")]
    Crashed,
    #[display("it ran out of steps")]
    Steps,
    #[display("it ran out of time")]
    Time,
}

impl ProjectTestFailure {
    pub fn is_timeout(self) -> bool {
        matches!(self, Self::Steps | Self::Time)
    }
}

impl ProjectMutantStatus {
    pub fn is_alive(self) -> bool {
        matches!(self, Self::Survived | Self::NotReached)
    }
}
