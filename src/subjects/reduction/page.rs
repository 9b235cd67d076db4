//! What people see of a reduction: a part of the matrix, the graph, and the methods side by side.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::reduction::ReductionMethod;
use crate::rules::Language;
use crate::subjects::kill_matrix::GeneratedMutant;

/// How few tests keep every kill of a kill matrix, by each method.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct ReductionPage {
    /// Of the tests and the mutants.
    pub language: Language,
    /// False where only each mutant's first kills are known. Every suite still keeps every kill,
    /// but nothing is proved, no test is essential, and there is no graph.
    pub complete: bool,
    pub all_tests: usize,
    pub all_mutants: usize,
    /// How many further mutants are left out, since a game has one in play on their lines.
    pub withheld: usize,
    /// By all the tests.
    pub killed: usize,
    /// The size of the smallest suite that any method found.
    pub kept: usize,
    /// No fewer tests keep every kill.
    pub lower_bound: Option<usize>,
    /// At most 200, those of the smallest suite first.
    pub tests: Vec<ReductionTestRow>,
    /// At most 600, in the order of the source.
    pub mutants: Vec<ReductionMutant>,
    pub methods: Vec<ReducedSuiteRow>,
    pub graph: Option<SubsumptionGraph>,
}

/// The test of one column of a kill matrix.
#[derive(Clone, Debug, Default, Serialize, TS, ToSchema)]
pub struct MatrixTest {
    pub name: String,
    /// None in a project.
    pub source: Option<String>,
    /// The name of the player who wrote it, in a game.
    pub author: Option<String>,
    /// Whether the referee wrote it.
    pub proposed: bool,
}

/// A test, and its part in the smallest suite.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct ReductionTestRow {
    #[serde(flatten)]
    pub test: MatrixTest,
    pub kills: usize,
    pub role: TestRedundancy,
}

/// Whether the smallest suite needs a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TestRedundancy {
    /// Some mutant's only killer, and so in every suite that keeps every kill.
    Essential,
    /// Any other test of the smallest suite.
    Kept,
    /// It adds no kill to the smallest suite.
    Redundant,
}

/// The mutant of one row of a kill matrix.
#[derive(Clone, Debug, Default, Serialize, TS, ToSchema)]
pub struct MatrixMutant {
    pub id: String,
    /// In a project.
    pub file: Option<String>,
    pub line: u32,
    /// None for one that a player planted.
    pub column: Option<u32>,
    /// Both are cut short after 120 characters.
    pub original: String,
    pub replacement: String,
    /// The name of the player who planted it, in a game.
    pub author: Option<String>,
}

/// A mutant with its row of the matrix.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct ReductionMutant {
    #[serde(flatten)]
    pub mutant: MatrixMutant,
    /// A character for each of `tests`: `K` killed, `s` known to be reached and alive, else `.`.
    pub row: String,
    /// How many of all the tests kill it.
    pub kills: usize,
    pub dominator: bool,
}

/// The suite that one method of reduction found.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct ReducedSuiteRow {
    pub method: ReductionMethod,
    pub tests: usize,
    pub killed: usize,
    /// The share of the dominators that its suite kills.
    pub dominator_score: Option<f64>,
    /// True only where it is proved that no fewer tests keep every kill.
    pub optimal: bool,
}

/// Which mutants are killed by every test that kills others.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SubsumptionGraph {
    /// How many groups of dominators there are in all.
    pub dominators: usize,
    /// Those groups ÷ the groups and the living mutants: the score without the subsumed mutants.
    pub score: Option<f64>,
    pub all_nodes: usize,
    /// At most 72, the one with fewest killers first.
    pub nodes: Vec<SubsumptionNode>,
}

/// Mutants that the same tests kill.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SubsumptionNode {
    pub size: usize,
    /// The first few, as places in `mutants`.
    pub mutants: Vec<usize>,
    /// The earlier nodes that subsume it directly. A dominator has none.
    pub parents: Vec<usize>,
}

impl From<GeneratedMutant> for MatrixMutant {
    fn from(mutant: GeneratedMutant) -> Self {
        let GeneratedMutant { id, line, column, original, replacement, .. } = mutant;
        Self { id, line, column: Some(column), original, replacement, ..Self::default() }
    }
}
