//! What an analysis found, and the files that it is written to.

mod diff;
mod page;
mod proofs;
mod stryker;
mod summary;

use std::collections::HashMap;
use std::path::Path;
use std::{fmt, fs, io};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::journal::{self, Verdict};
use super::sources::Sources;
use super::triage::Finding;
use super::verdicts::Court;
use crate::mutation::fewer::MutantPart;
use crate::mutation::{Operator, Splice};
pub use page::percent;
pub use summary::{Counts, Group, Note, Seconds, Summary};

/// The whole of it, for the site and for later commands to read.
pub const DATA: &str = "analysis.json";
pub const STRYKER: &str = "mutation-report.json";
pub const PAGE: &str = "report.html";
/// A folder.
pub const PATCHES: &str = "mutants";
pub const MATRIX: &str = "matrix.csv";

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub summary: Summary,
    /// Those that have mutants.
    pub files: Vec<SourceFile>,
    pub tests: Vec<ProjectTest>,
    /// In the order of the source.
    pub mutants: Vec<ProjectMutant>,
    /// Each mutant's exact edit of its file's text.
    #[serde(default)]
    pub splices: Vec<Splice>,
    /// A fingerprint of the project's code. Tests, comments and layout do not change it.
    #[serde(default)]
    pub code: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SourceFile {
    pub name: String,
    /// Without a byte-order mark, and with plain line ends.
    pub text: String,
    /// The name of its crate, where that is a library that tests can link with.
    #[serde(default)]
    pub library: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ProjectTest {
    /// With its program's root file before it only where another test has the same name.
    pub name: String,
    pub level: Level,
    pub file: String,
    pub line: u32,
}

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
    pub status: Status,
    pub kills: Vec<ProjectKill>,
    /// Places in the list of tests. One that acts while compiling is reached by all of them.
    pub reached_by: Vec<u32>,
    /// For a survivor, how many other places in the code it made run more or less often.
    pub impact: Option<u32>,
    /// A survivor with the same optimised code.
    pub duplicate_of: Option<String>,
    /// The compiler's, for a mutant that is invalid or that breaks the build of a test.
    pub reason: Option<String>,
    /// Those that a higher-order mutant joins. It has the first one's operator and place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<MutantPart>>", optional)]
    pub parts: Vec<MutantPart>,
}

impl ProjectMutant {
    pub fn operators(&self) -> String {
        MutantPart::operators(self.operator, &self.parts)
    }
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct ProjectKill {
    pub test: String,
    pub level: Level,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ProjectMutantStatus")]
#[schema(as = ProjectMutantStatus)]
pub enum Status {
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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TestLevel")]
#[schema(as = TestLevel)]
pub enum Level {
    /// Inside a library or a binary.
    Unit,
    /// Integration tests.
    System,
    Doc,
}

/// How a test failed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TestEnding")]
#[schema(as = TestEnding)]
pub enum Ending {
    Failed,
    /// Its process ended first: by a stack overflow, for want of memory, or by `exit`.
    Crashed,
    Steps,
    Time,
}

impl Ending {
    pub(super) fn is_timeout(self) -> bool {
        matches!(self, Self::Steps | Self::Time)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Failed => "it failed",
            Self::Crashed => "its process ended before it did",
            Self::Steps => "it ran out of steps",
            Self::Time => "it ran out of time",
        })
    }
}

impl Status {
    pub fn is_alive(self) -> bool {
        matches!(self, Self::Survived | Self::NotReached)
    }
}

impl Report {
    pub(super) fn of(court: &Court) -> Self {
        let (sources, suite) = (court.sources, &court.suite);
        let mut uses = HashMap::<&str, usize>::new();
        suite.tests.iter().for_each(|test| *uses.entry(&test.name).or_default() += 1);
        let tests = suite.tests.iter().map(|test| ProjectTest {
            name: if uses[&*test.name] > 1 { &test.key } else { &test.name }.clone(),
            level: suite.programs[test.program].level,
            file: test.file.clone(),
            line: test.line,
        });
        let tests: Vec<_> = tests.collect();
        let mutant = |(number, verdict): (usize, Option<Verdict>)| {
            let (file, mutant) = sources.mutant(number);
            let Verdict { status, kills, mut reached_by, impact, reason } =
                verdict.unwrap_or(Verdict::of(Status::Skipped));
            let kill = |(test, ending): (u32, _)| {
                let test = &tests[test as usize];
                ProjectKill { test: test.name.clone(), level: test.level, ending }
            };
            reached_by.sort_unstable();
            let generated = mutant.generated.clone();
            ProjectMutant {
                id: sources.mutants[number].id.clone(),
                file: file.name.clone(),
                operator: generated.operator,
                line: generated.line,
                column: generated.column,
                original: generated.original,
                replacement: generated.replacement,
                kills: kills.into_iter().map(kill).collect(),
                duplicate_of: None,
                parts: sources.mutants[number].parts.clone(),
                status,
                reached_by,
                impact,
                reason,
            }
        };
        let mutants: Vec<_> =
            court.journal.verdicts().into_iter().enumerate().map(mutant).collect();
        let files =
            sources.mutants.chunk_by(|a, b| a.file == b.file).map(|it| &sources.files[it[0].file]);
        let files = files.map(|it| SourceFile {
            name: it.name.clone(),
            text: it.scheme.text.clone(),
            library: it.library.clone(),
        });
        let mut summary = Summary {
            packages: court.cargo.packages().map(|package| package.name.clone()).collect(),
            tests: tests.len() as u32,
            full_matrix: court.cargo.shop.options.full_matrix,
            reused: court.journal.reused as u32,
            seconds: court.seconds,
            notes: court.notes.clone(),
            sample: sources.sample,
            ..Summary::default()
        };
        summary.count(&mutants, &tests);
        let splices = (0..mutants.len()).map(|it| sources.mutant(it).1.generated.splice.clone());
        let code = Some(journal::digest(sources.code_prints()));
        Self { summary, files: files.collect(), tests, splices: splices.collect(), mutants, code }
    }

    pub fn read(out: &Path) -> io::Result<Self> {
        Ok(serde_json::from_slice(&fs::read(out.join(DATA))?)?)
    }

    /// The living mutants that are worth a person's time, the one with most impact first.
    pub fn ranked(&self) -> Vec<&ProjectMutant> {
        let alive =
            self.mutants.iter().filter(|it| it.status.is_alive() && it.duplicate_of.is_none());
        let mut ranked: Vec<_> = alive.collect();
        ranked.sort_by_key(|it| (it.status == Status::NotReached, std::cmp::Reverse(it.impact)));
        ranked
    }

    pub(super) fn survivors(&self) -> Vec<usize> {
        (0..self.mutants.len()).filter(|&number| self.mutants[number].status.is_alive()).collect()
    }

    pub(super) fn mark(&mut self, findings: &HashMap<usize, Finding>) {
        for (&number, finding) in findings {
            match finding {
                Finding::Equivalent => self.mutants[number].status = Status::Equivalent,
                Finding::Duplicate(of) => {
                    self.mutants[number].duplicate_of = Some(self.mutants[*of].id.clone())
                }
            }
        }
        self.summary.count(&self.mutants, &self.tests);
    }

    pub(super) fn write(&self, out: &Path, sources: &Sources) -> io::Result<()> {
        diff::write_all(&out.join(PATCHES), sources)?;
        self.write_reports(out)
    }

    pub fn write_reports(&self, out: &Path) -> io::Result<()> {
        let stryker = serde_json::to_string(&stryker::of(self))?;
        let texts = [
            (PAGE, page::of(self, &stryker).into_bytes()),
            (STRYKER, stryker.into_bytes()),
            (MATRIX, self.matrix()?),
            (DATA, serde_json::to_vec(self)?),
        ];
        // The site may be reading the last run's.
        for (name, text) in texts {
            let draft = out.join(format!(".{name}"));
            fs::write(&draft, text).and_then(|()| fs::rename(&draft, out.join(name)))?;
        }
        Ok(())
    }

    /// A mutant that no test could run on has no row.
    fn matrix(&self) -> io::Result<Vec<u8>> {
        let mut file = csv::Writer::from_writer(Vec::new());
        // A name that starts with a path could pass for a formula.
        let is_plain = |name: &str| name.starts_with(|it: char| it.is_alphanumeric() || it == '_');
        let names = self
            .tests
            .iter()
            .map(|it| format!("{}{}", if is_plain(&it.name) { "" } else { "./" }, it.name));
        file.write_record(["mutant".to_owned()].into_iter().chain(names))?;
        let was_run = |it: &&ProjectMutant| {
            !matches!(it.status, Status::Invalid | Status::Inactive | Status::Skipped)
        };
        for mutant in self.mutants.iter().filter(was_run) {
            let kills = |test: &ProjectTest| mutant.kills.iter().any(|kill| kill.test == test.name);
            let cells = self.tests.iter().map(|test| if kills(test) { "1" } else { "0" });
            file.write_record([&*mutant.id].into_iter().chain(cells))?;
        }
        file.into_inner().map_err(|error| error.into_error())
    }
}
