//! The counts and scores of an analysis: of the whole, by file and by operator.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hash;

use derive_more::Display;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{ProjectMutant, ProjectMutantStatus, ProjectTest, TestLevel};
use crate::mutation::sampling::MutantSample;

/// The totals and scores of an analysis.
#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct AnalysisSummary {
    pub packages: Vec<String>,
    pub tests: u32,
    /// Whether every kill is on record, and not only the first ones.
    #[serde(default)]
    pub full_matrix: bool,
    /// The run ended early, and these are the verdicts that it had.
    #[serde(default)]
    pub partial: bool,
    #[serde(flatten)]
    pub counts: MutantCounts,
    /// The score by the tests of one level alone, where there are any.
    pub unit_score: Option<f64>,
    pub system_score: Option<f64>,
    /// The living mutants that have the same optimised code as another.
    pub duplicates: u32,
    /// The verdicts taken over from an earlier run.
    pub reused: u32,
    pub seconds: AnalysisSeconds,
    pub files: Vec<MutantCountRow>,
    pub operators: Vec<MutantCountRow>,
    pub notes: Vec<AnalysisNote>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sample: Option<MutantSample>,
}

/// How many mutants have each status.
#[derive(Clone, Copy, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct MutantCounts {
    pub total: u32,
    pub killed: u32,
    pub timeout: u32,
    pub survived: u32,
    pub not_reached: u32,
    pub equivalent: u32,
    pub invalid: u32,
    pub inactive: u32,
    pub skipped: u32,
    /// Killed and timed out ÷ those, the living and the skipped. There is none where no mutant is
    /// killed or living.
    pub score: Option<f64>,
}

/// The counts of one file or one operator.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct MutantCountRow {
    pub name: String,
    #[serde(flatten)]
    pub counts: MutantCounts,
}

/// The time that each part of an analysis took.
#[derive(Clone, Copy, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct AnalysisSeconds {
    /// Copying, fetching, and building what is not mutated.
    pub dependencies: f64,
    pub build: f64,
    pub test: f64,
    pub triage: f64,
}

/// A warning about something that the analysis had to leave out.
#[derive(Clone, PartialEq, Display, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "note", rename_all = "snake_case")]
pub enum AnalysisNote {
    #[display("{file} has no mutants, as it could not be parsed: {detail}")]
    Unread { file: String, detail: String },
    #[display("A failing test is left out: {detail}")]
    TestLeftOut { detail: String },
    #[display(
        "{detail} fails once the code has switches in it, so the survivors that it reaches need builds of their own."
    )]
    TestDisturbed { detail: String },
    #[display("These settings of .cargo/mutants.toml have no meaning here: {detail}")]
    SettingsUnused { detail: String },
    #[display(
        "The tests had no loopback, no Unix sockets and no /tmp, as this machine allows no namespaces: {detail}. A test that skips itself without them kills nothing."
    )]
    NoLoopback { detail: String },
    #[display("These files have no mutants, as a program wrote them: {detail}")]
    Generated { detail: String },
}

impl AnalysisSummary {
    /// What a reader of the scores must know where not every mutant is judged.
    pub fn caveat(&self) -> Option<String> {
        let opening =
            if self.partial { "This report is partial: the run ended early. " } else { "" };
        let skipped =
            "The mutants that are not judged count as living, so the true scores may be higher.";
        let is_lowered = self.counts.skipped > 0 && self.counts.score.is_some();
        let caveat = [opening, if is_lowered { skipped } else { "" }].concat();
        (!caveat.is_empty()).then(|| caveat.trim_end().to_owned())
    }

    pub(super) fn count(&mut self, mutants: &[ProjectMutant], tests: &[ProjectTest]) {
        self.counts = MutantCounts::from_mutants(mutants);
        let score_at = |level: TestLevel| {
            let is_killed = |it: &&ProjectMutant| it.kills.iter().any(|kill| kill.level == level);
            let score = self.counts.share(mutants.iter().filter(is_killed).count() as u32);
            score.filter(|_| tests.iter().any(|test| test.level == level))
        };
        (self.unit_score, self.system_score) =
            (score_at(TestLevel::Unit), score_at(TestLevel::System));
        self.duplicates = mutants.iter().filter(|it| it.duplicate_of.is_some()).count() as u32;
        self.files = groups(mutants, |mutant| ((), mutant.file.clone()));
        self.operators = groups(mutants, |mutant| (mutant.operator, mutant.operators()));
        if let Some(sample) = &mut self.sample {
            let MutantCounts { killed, timeout, survived, not_reached, skipped, .. } = self.counts;
            let (dead, alive) = ((killed + timeout) as usize, (survived + not_reached) as usize);
            sample.estimate(dead, dead + alive, skipped as usize);
        }
    }
}

/// `key` gives a group's rank and its name.
fn groups<K: Ord + Hash>(
    mutants: &[ProjectMutant],
    key: fn(&ProjectMutant) -> (K, String),
) -> Vec<MutantCountRow> {
    let groups = BTreeMap::from_iter(mutants.iter().into_group_map_by(|mutant| key(mutant)));
    let group = |((_, name), own)| MutantCountRow { name, counts: MutantCounts::from_mutants(own) };
    groups.into_iter().map(group).collect()
}

impl MutantCounts {
    fn from_mutants<'a>(mutants: impl IntoIterator<Item = &'a ProjectMutant>) -> Self {
        let mut counts = Self::default();
        for mutant in mutants {
            counts.total += 1;
            *match mutant.status {
                ProjectMutantStatus::Killed => &mut counts.killed,
                ProjectMutantStatus::Timeout => &mut counts.timeout,
                ProjectMutantStatus::Survived => &mut counts.survived,
                ProjectMutantStatus::NotReached => &mut counts.not_reached,
                ProjectMutantStatus::Equivalent => &mut counts.equivalent,
                ProjectMutantStatus::Invalid => &mut counts.invalid,
                ProjectMutantStatus::Inactive => &mut counts.inactive,
                ProjectMutantStatus::Skipped => &mut counts.skipped,
            } += 1;
        }
        Self { score: counts.share(counts.killed + counts.timeout), ..counts }
    }

    /// Skipped mutants are not a random sample, so they count as living. The true share is no lower.
    fn share(&self, killed: u32) -> Option<f64> {
        let judged = self.killed + self.timeout + self.survived + self.not_reached;
        (judged > 0).then(|| f64::from(killed) / f64::from(judged + self.skipped))
    }
}

/// Names the statuses that occur.
impl fmt::Display for MutantCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (self.killed, "killed"),
            (self.timeout, "timed out"),
            (self.survived, "survived"),
            (self.not_reached, "not reached"),
            (self.equivalent, "equivalent"),
            (self.invalid, "invalid"),
            (self.inactive, "left out by cfg"),
            (self.skipped, "not judged"),
        ];
        let parts =
            counts.iter().filter(|it| it.0 > 0).map(|(count, word)| format!("{count} {word}"));
        match self.total {
            0 => write!(f, "no mutants"),
            total => write!(f, "{total} mutants: {}", Vec::from_iter(parts).join(", ")),
        }
    }
}
