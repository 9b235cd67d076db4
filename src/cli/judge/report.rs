//! What `mutaduel judge` found, as JSON, as tables and as a kill matrix.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use derive_more::Display;
use itertools::Itertools;
use serde::Serialize;

use super::MutantToJudge;
use crate::cli::output::table;
use crate::cli::referee::summary;
use crate::judge::{KillStrength, KillStrengthMatrix, OutcomeMatrix, OutcomeMatrixRow};
use crate::mutation::SourceError;
use crate::mutation::sampling::{MutantPart, MutantSample};
use crate::rules::{FailedTestRun, FailureCause, KillOutcome, Language, RefereeFinding};
use crate::site::csv_files::spreadsheet_safe;
use JudgedMutantStatus::{Invalid, Killed, NotReached, Survived};

/// The result of running a file of tests on a subject's mutants.
#[derive(Serialize)]
pub struct JudgeReport {
    pub tests: Vec<JudgeReportTest>,
    pub mutants: Vec<JudgeReportMutant>,
    /// Killed ÷ all that are valid and not proved equivalent, if there are any.
    pub score: Option<f64>,
    /// The weakest kind of kill that counts.
    kill: KillStrength,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    unwatched: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sample: Option<MutantSample>,
}

/// A test, and whether it passes on the subject.
#[derive(Serialize)]
pub struct JudgeReportTest {
    name: String,
    status: &'static str,
    failure: Option<FailedTestRun>,
}

/// A mutant, and which tests kill it.
#[derive(Serialize)]
pub struct JudgeReportMutant {
    id: String,
    operator: String,
    line: Option<u32>,
    status: JudgedMutantStatus,
    killed_by: Vec<String>,
    /// By the name of the test, for a strong kill.
    causes: BTreeMap<String, FailureCause>,
    /// By the name of a parameterised test, the row that kills.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    rows: BTreeMap<String, String>,
    /// By the name of the test, the strongest kind of its kill.
    kinds: BTreeMap<String, KillStrength>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<MutantPart>,
    /// Why it is invalid.
    error: Option<String>,
    /// The referee's, for a survivor.
    #[serde(flatten)]
    finding: Option<RefereeFinding>,
    /// An earlier survivor that compiles to the same code.
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicate_of: Option<String>,
}

#[derive(Clone, Copy, Display, PartialEq, Serialize)]
#[display(rename_all = "lowercase")]
#[serde(rename_all = "snake_case")]
enum JudgedMutantStatus {
    Killed,
    Survived,
    #[display("not reached")]
    NotReached,
    Invalid,
}

impl JudgeReport {
    pub(super) fn new(
        entries: &[MutantToJudge],
        matrix: &OutcomeMatrix,
        (kill, KillStrengthMatrix { rows, unwatched }): (KillStrength, KillStrengthMatrix),
        sample: Option<MutantSample>,
    ) -> Self {
        let tests = matrix.tests().zip(names(matrix)).map(|(test, name)| JudgeReportTest {
            name,
            status: if test.failure.is_some() { "failed" } else { "passed" },
            failure: test.failure.clone(),
        });
        let tests: Vec<_> = tests.collect();
        let mutants = entries.iter().zip(&matrix.mutants).zip(rows);
        let mutants =
            mutants.map(|((entry, row), kinds)| JudgeReportMutant::new(entry, row, &kinds, &tests));
        let mut report =
            Self { mutants: mutants.collect(), tests, score: None, kill, unwatched, sample };
        report.rescore();
        report
    }

    /// The indices of the valid mutants that no test kills.
    pub fn survivors(&self) -> Vec<usize> {
        let lives = |it: &JudgeReportMutant| matches!(it.status, Survived | NotReached);
        self.mutants.iter().positions(lives).collect()
    }

    pub fn settle(&mut self, mutant: usize, finding: RefereeFinding, duplicate_of: Option<usize>) {
        self.mutants[mutant].finding = Some(finding);
        self.mutants[mutant].duplicate_of = duplicate_of.map(|at| self.mutants[at].id.clone());
        self.rescore();
    }

    pub fn tables(&self, language: Language) -> String {
        let tests = self.tests.iter().map(|test| {
            let why = test
                .failure
                .as_ref()
                .map(|failure| format!("on the subject it {}", failure.in_words(language)));
            [test.name.clone(), test.status.to_owned(), why.unwrap_or_default()]
        });
        let mutants = self.mutants.iter().map(|mutant| {
            let line = mutant.line.map(|line| line.to_string()).unwrap_or_default();
            let status = mutant.status.to_string();
            [mutant.id.clone(), mutant.operator.clone(), line, status, mutant.detail()]
        });
        let counts = [Killed, Survived, NotReached, Invalid]
            .map(|status| format!("{} {status}", self.count(status)));
        let score = self.score.map_or("none".to_owned(), |score| format!("{:.1} %", score * 100.0));
        format!(
            "{}\n{}\n{}Score: {score} ({})\n{}",
            table(["test", "status", ""], tests),
            table(["mutant", "operator", "line", "status", ""], mutants),
            self.findings(),
            counts.join(", "),
            self.remarks(),
        )
    }

    /// What the score rests on, where that is not all strong kills of all mutants.
    fn remarks(&self) -> String {
        let kinds = self.mutants.iter().filter_map(JudgeReportMutant::strongest).sorted();
        let counts =
            kinds.dedup_with_count().map(|(count, kind)| format!("{count} {kind}")).join(", ");
        let mut lines = Vec::new();
        if self.kill != KillStrength::Strong && !counts.is_empty() {
            lines.push(format!("Kills by their strongest kind: {counts}"));
        }
        if !self.unwatched.is_empty() {
            let names = self.unwatched.iter().map(|name| name.escape_debug()).join(", ");
            lines.push(format!("Not watched: {names}"));
        }
        lines.extend(self.sample.map(|sample| sample.to_string()));
        lines.join("\n")
    }

    /// An invalid mutant has no row.
    pub fn write_matrix(&self, path: &Path) -> csv::Result<()> {
        let mut file = csv::Writer::from_path(path)?;
        file.write_record(["mutant"].into_iter().chain(self.tests.iter().map(|test| &*test.name)))?;
        for mutant in self.mutants.iter().filter(|mutant| mutant.status != Invalid) {
            let cell = |test: &JudgeReportTest| {
                if mutant.kinds.contains_key(&test.name) { "1" } else { "0" }
            };
            let cells = self.tests.iter().map(cell);
            file.write_record([&*spreadsheet_safe(&mutant.id)].into_iter().chain(cells))?;
        }
        Ok(file.flush()?)
    }

    fn rescore(&mut self) {
        let counted = self.mutants.len() - self.count(Invalid) - self.found("equivalent");
        let killed = self.count(Killed);
        self.score = (counted > 0).then(|| killed as f64 / counted as f64);
        self.sample.iter_mut().for_each(|sample| sample.estimate(killed, counted, 0));
    }

    /// The referee's tests, each once, and its counts.
    fn findings(&self) -> String {
        let mut tests = BTreeMap::<_, Vec<_>>::new();
        for mutant in &self.mutants {
            if let Some(RefereeFinding::Killable { test, .. }) = &mutant.finding {
                tests.entry(test).or_default().push(mutant.id.escape_debug().to_string());
            }
        }
        let tests =
            tests.iter().map(|(test, ids)| format!("// Kills {}\n{test}\n", ids.join(", ")));
        let counts =
            ["equivalent", "killable", "unknown"].map(|it| format!("{} {it}", self.found(it)));
        match self.mutants.iter().any(|mutant| mutant.finding.is_some()) {
            true => format!("{}Survivors: {}\n", tests.collect::<String>(), counts.join(", ")),
            false => String::new(),
        }
    }

    fn found(&self, word: &str) -> usize {
        let findings = self.mutants.iter().filter_map(|mutant| mutant.finding.as_ref());
        findings.filter(|finding| summary(finding).starts_with(word)).count()
    }

    fn count(&self, status: JudgedMutantStatus) -> usize {
        self.mutants.iter().filter(|mutant| mutant.status == status).count()
    }
}

impl JudgeReportMutant {
    fn new(
        entry: &MutantToJudge,
        row: &Result<OutcomeMatrixRow, SourceError>,
        kinds: &[Option<KillStrength>],
        tests: &[JudgeReportTest],
    ) -> Self {
        let outcomes = row.as_ref().map_or(&[][..], |row| &row.outcomes);
        let names = || tests.iter().map(|test| test.name.clone());
        let causes = names().zip(outcomes).filter_map(|(name, it)| Some((name, it.kill()?.cause)));
        let rows = names()
            .zip(outcomes)
            .filter_map(|(name, outcome)| Some((name, outcome.kill()?.row.clone()?)));
        let kills = names().zip(kinds).filter_map(|(name, &it)| Some((name, it?))).collect_vec();
        let status = match row {
            Err(_) => Invalid,
            Ok(_) if !kills.is_empty() => Killed,
            Ok(_) if outcomes.contains(&KillOutcome::Survived) => Survived,
            Ok(_) => NotReached,
        };
        Self {
            id: entry.id.clone(),
            operator: entry.operator.clone(),
            line: row.as_ref().map_or_else(|why| Some(why.position?.line), |row| Some(row.line)),
            status,
            killed_by: kills.iter().map(|(name, _)| name.clone()).collect(),
            causes: causes.collect(),
            rows: rows.collect(),
            kinds: kills.into_iter().collect(),
            parts: entry.parts.clone(),
            error: row.as_ref().err().map(SourceError::to_string),
            finding: None,
            duplicate_of: None,
        }
    }

    fn strongest(&self) -> Option<KillStrength> {
        self.kinds.values().min().copied()
    }

    fn detail(&self) -> String {
        match (self.status, self.finding.as_ref().map(summary), &self.duplicate_of) {
            (Killed, ..) => {
                let kind = self.strongest().filter(|&kind| kind != KillStrength::Strong);
                let kind = kind.map(|kind| format!("{kind}, ")).unwrap_or_default();
                let with_row = |test: &String| match self.rows.get(test) {
                    Some(row) => format!("{test} {row}"),
                    None => test.clone(),
                };
                format!("{kind}by {}", self.killed_by.iter().map(with_row).join(", "))
            }
            (_, Some(found), Some(twin)) => format!("{found}, duplicate of {twin}"),
            (_, Some(found), None) => found,
            _ => self.error.clone().unwrap_or_default(),
        }
    }
}

/// A test keeps its modules only where another has the same name.
fn names(matrix: &OutcomeMatrix) -> Vec<String> {
    fn last(path: &str) -> &str {
        path.rsplit("::").next().unwrap_or(path)
    }
    let paths = matrix.tests().map(|test| test.name.as_str()).collect_vec();
    let uses = paths.iter().counts_by(|path| last(path));
    let shortened = |path| if uses[last(path)] > 1 { path } else { last(path) };
    paths.iter().copied().map(shortened).map(str::to_owned).collect()
}
