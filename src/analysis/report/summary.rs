//! The counts and scores of an analysis: of the whole, by file and by operator.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Level, ProjectMutant, ProjectTest, Status};
use crate::mutation::fewer::Sample;

#[derive(Clone, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "AnalysisSummary")]
#[schema(as = AnalysisSummary)]
pub struct Summary {
    pub packages: Vec<String>,
    pub tests: u32,
    /// Whether every kill is on record, and not only the first ones.
    #[serde(default)]
    pub full_matrix: bool,
    /// The run ended early, and these are the verdicts that it had.
    #[serde(default)]
    pub partial: bool,
    #[serde(flatten)]
    pub counts: Counts,
    /// The score by the tests of one level alone, where there are any.
    pub unit_score: Option<f64>,
    pub system_score: Option<f64>,
    /// The living mutants that have the same optimised code as another.
    pub duplicates: u32,
    /// The verdicts taken over from an earlier run.
    pub reused: u32,
    pub seconds: Seconds,
    pub files: Vec<Group>,
    pub operators: Vec<Group>,
    pub notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sample: Option<Sample>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "MutantCounts")]
#[schema(as = MutantCounts)]
pub struct Counts {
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

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "MutantGroup")]
#[schema(as = MutantGroup)]
pub struct Group {
    pub name: String,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "AnalysisSeconds")]
#[schema(as = AnalysisSeconds)]
pub struct Seconds {
    /// Copying, fetching, and building what is not mutated.
    pub dependencies: f64,
    pub build: f64,
    pub test: f64,
    pub triage: f64,
}

/// What the analysis had to go without.
#[derive(Clone, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "note", rename_all = "snake_case")]
#[ts(rename = "AnalysisNote")]
#[schema(as = AnalysisNote)]
pub enum Note {
    Unread { file: String, detail: String },
    TestLeftOut { detail: String },
    TestDisturbed { detail: String },
    SettingsUnused { detail: String },
    NoLoopback { detail: String },
    Generated { detail: String },
}

impl Summary {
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
        self.counts = Counts::of(mutants);
        let score_at = |level: Level| {
            let killed =
                mutants.iter().filter(|it| it.kills.iter().any(|kill| kill.level == level));
            self.counts
                .share(killed.count() as u32)
                .filter(|_| tests.iter().any(|it| it.level == level))
        };
        (self.unit_score, self.system_score) = (score_at(Level::Unit), score_at(Level::System));
        self.duplicates = mutants.iter().filter(|it| it.duplicate_of.is_some()).count() as u32;
        self.files = groups(mutants, |mutant| ((), mutant.file.clone()));
        self.operators = groups(mutants, |mutant| (mutant.operator, mutant.operators()));
        if let Some(sample) = &mut self.sample {
            let Counts { killed, timeout, survived, not_reached, skipped, .. } = self.counts;
            let (dead, alive) = ((killed + timeout) as usize, (survived + not_reached) as usize);
            sample.estimate(dead, dead + alive, skipped as usize);
        }
    }
}

/// `key` gives a group's rank and its name.
fn groups<K: Ord>(mutants: &[ProjectMutant], key: fn(&ProjectMutant) -> (K, String)) -> Vec<Group> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    mutants.iter().for_each(|mutant| groups.entry(key(mutant)).or_default().push(mutant));
    groups.into_iter().map(|((_, name), own)| Group { name, counts: Counts::of(own) }).collect()
}

impl Counts {
    fn of<'a>(mutants: impl IntoIterator<Item = &'a ProjectMutant>) -> Self {
        let mut counts = Self::default();
        for mutant in mutants {
            counts.total += 1;
            *match mutant.status {
                Status::Killed => &mut counts.killed,
                Status::Timeout => &mut counts.timeout,
                Status::Survived => &mut counts.survived,
                Status::NotReached => &mut counts.not_reached,
                Status::Equivalent => &mut counts.equivalent,
                Status::Invalid => &mut counts.invalid,
                Status::Inactive => &mut counts.inactive,
                Status::Skipped => &mut counts.skipped,
            } += 1;
        }
        Self { score: counts.share(counts.killed + counts.timeout), ..counts }
    }

    /// The skipped are no random part of all, so they count as living: the true share is no lower.
    fn share(&self, killed: u32) -> Option<f64> {
        let judged = self.killed + self.timeout + self.survived + self.not_reached;
        (judged > 0).then(|| f64::from(killed) / f64::from(judged + self.skipped))
    }
}

/// Names the statuses that occur.
impl fmt::Display for Counts {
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

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unread { file, detail } => {
                write!(f, "{file} has no mutants, as it could not be parsed: {detail}")
            }
            Self::SettingsUnused { detail } => {
                write!(f, "These settings of .cargo/mutants.toml have no meaning here: {detail}")
            }
            Self::TestLeftOut { detail } => write!(f, "A failing test is left out: {detail}"),
            Self::NoLoopback { detail } => write!(
                f,
                "The tests had no loopback, no Unix sockets and no /tmp, as this machine allows no namespaces: {detail}. A test that skips itself without them kills nothing."
            ),
            Self::Generated { detail } => {
                write!(f, "These files have no mutants, as a program wrote them: {detail}")
            }
            Self::TestDisturbed { detail } => write!(
                f,
                "{detail} fails once the code has switches in it, so the survivors that it reaches need builds of their own."
            ),
        }
    }
}
