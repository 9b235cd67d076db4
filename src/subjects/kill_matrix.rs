//! A subject's generated mutants and their kill matrix, as pages show them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::mutation::{Operator, OperatorMutant};
use crate::rules::KillOutcome;

/// A subject's generated mutants, against the tests of its finished games.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SubjectMutantKills {
    pub mutants: Vec<GeneratedMutant>,
    /// How many of those tests kill each mutant. None while the viewer is playing on this subject.
    pub kills: Option<Vec<Option<usize>>>,
    /// Where a running game has a mutant in play. Nothing is told about the mutants of these lines.
    pub withheld_lines: Vec<u32>,
    /// None for a stranger, and while the viewer is playing on this subject.
    pub matrix: Option<KillMatrix>,
}

/// A mutant that an operator made, as pages show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GeneratedMutant {
    pub id: String,
    pub operator: Operator,
    pub line: u32,
    pub column: u32,
    pub original: String,
    pub replacement: String,
}

/// What each test does to each mutant.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct KillMatrix {
    pub tests: Vec<PublicSubjectTest>,
    /// A row per mutant and a character per test: `K` killed, `s` survived, `.` not reached,
    /// `?` withheld.
    pub rows: Vec<String>,
}

/// A test that anyone who is signed in may read.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PublicSubjectTest {
    pub name: String,
    pub source: String,
    /// Whether the referee wrote it, because finished games have left too few.
    pub proposed: bool,
}

/// Anyone can ask for a game's report, and a pasted subject can have tens of thousands of mutants.
/// Past this many the report takes an even spread, and says so. No shipped subject comes near it.
pub const MOST_REPORTED: usize = 1500;

/// One row of a `KillMatrix`.
pub fn cells(outcomes: &[KillOutcome]) -> String {
    let cell = |outcome: &KillOutcome| match outcome {
        KillOutcome::Killed(_) => 'K',
        KillOutcome::Survived => 's',
        KillOutcome::NotReached => '.',
    };
    outcomes.iter().map(cell).collect()
}

impl From<&OperatorMutant> for GeneratedMutant {
    fn from(mutant: &OperatorMutant) -> Self {
        let OperatorMutant { id, operator, line, column, original, replacement, .. } =
            mutant.clone();
        Self { id, operator, line, column, original, replacement }
    }
}

/// How many tests of a row kill its mutant.
pub fn count_kills(row: &[KillOutcome]) -> usize {
    row.iter().filter_map(KillOutcome::kill).count()
}
