//! What an analysis found, and the files that it is written to.

mod assemble;
mod html;
mod mutant;
mod patches;
mod stryker;
mod summary;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::compare_optimised_code::SameCodeVerdict;
use super::sources::ProjectSources;
use crate::mutation::Splice;
use ProjectMutantStatus::*;
pub(super) use assemble::assemble;
pub use html::percent;

pub use mutant::{ProjectKill, ProjectMutant, ProjectMutantStatus, ProjectTestFailure, TestLevel};

pub use summary::{AnalysisNote, AnalysisSeconds, AnalysisSummary, MutantCountRow, MutantCounts};

/// The whole report, for the site and for later commands to read.
pub const DATA: &str = "analysis.json";
pub const STRYKER: &str = "mutation-report.json";
pub const PAGE: &str = "report.html";
/// The folder with a patch for each mutant.
pub const PATCHES: &str = "mutants";
pub const MATRIX: &str = "matrix.csv";

/// All that an analysis found, as `analysis.json` holds it.
#[derive(Serialize, Deserialize)]
pub struct AnalysisReport {
    pub summary: AnalysisSummary,
    /// The files that have mutants.
    pub files: Vec<ReportedFile>,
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

/// A source file that has mutants.
#[derive(Serialize, Deserialize)]
pub struct ReportedFile {
    pub name: String,
    /// Without a byte-order mark, and with plain line ends.
    pub text: String,
    /// The name of its crate, where that is a library that tests can link with.
    #[serde(default)]
    pub library: Option<String>,
}

/// One test or doctest of the project.
#[derive(Serialize, Deserialize)]
pub struct ProjectTest {
    /// Its program's root file is put in front only where another test has the same name.
    pub name: String,
    pub level: TestLevel,
    pub file: String,
    pub line: u32,
}

impl AnalysisReport {
    pub fn read(out: &Path) -> io::Result<Self> {
        Ok(serde_json::from_slice(&fs::read(out.join(DATA))?)?)
    }

    /// The living mutants that are worth a person's time, the one with most impact first.
    pub fn ranked(&self) -> Vec<&ProjectMutant> {
        let is_listed = |it: &&ProjectMutant| it.status.is_alive() && it.duplicate_of.is_none();
        let rank = |it: &&ProjectMutant| (it.status == NotReached, Reverse(it.impact));
        self.mutants.iter().filter(is_listed).sorted_by_key(rank).collect()
    }

    pub(super) fn survivors(&self) -> Vec<usize> {
        self.mutants.iter().positions(|mutant| mutant.status.is_alive()).collect()
    }

    pub(super) fn mark(&mut self, findings: &HashMap<usize, SameCodeVerdict>) {
        for (&number, finding) in findings {
            match finding {
                SameCodeVerdict::Equivalent => self.mutants[number].status = Equivalent,
                SameCodeVerdict::Duplicate(of) => {
                    self.mutants[number].duplicate_of = Some(self.mutants[*of].id.clone())
                }
            }
        }
        self.summary.count(&self.mutants, &self.tests);
    }

    pub(super) fn write(&self, out: &Path, sources: &ProjectSources) -> io::Result<()> {
        patches::write_all(&out.join(PATCHES), sources)?;
        self.write_reports(out)
    }

    pub fn write_reports(&self, out: &Path) -> io::Result<()> {
        let stryker = serde_json::to_string(&stryker::to_json(self))?;
        let texts = [
            (PAGE, html::render(self, &stryker).into_bytes()),
            (STRYKER, stryker.into_bytes()),
            (MATRIX, kill_matrix_csv(self)?),
            (DATA, serde_json::to_vec(self)?),
        ];
        // Each file is replaced in one step, since the site may be reading the last run's report.
        for (name, text) in texts {
            let draft = out.join(format!(".{name}"));
            fs::write(&draft, text).and_then(|()| fs::rename(&draft, out.join(name)))?;
        }
        Ok(())
    }

    /// Whether the referee has marked any mutant as equivalent or as a duplicate.
    pub fn has_proofs(&self) -> bool {
        self.summary.counts.equivalent + self.summary.duplicates > 0
    }

    /// Takes the referee's findings from a newer analysis of the same code, or else removes them all.
    pub fn replace_proofs(&mut self, newer: Option<&Self>) {
        let newer = newer.filter(|newer| self.has_same_code(newer));
        let edits = newer.into_iter().flat_map(|newer| newer.mutants.iter().zip(&newer.splices));
        let by_edit: HashMap<_, _> = edits.map(|(new, splice)| (edit(new, splice), new)).collect();
        let mut first_duplicates = HashMap::new();
        for (place, mutant) in self.mutants.iter_mut().enumerate() {
            mutant.duplicate_of = None;
            if mutant.status == Equivalent {
                mutant.status = if mutant.reached_by.is_empty() { NotReached } else { Survived };
            }
            let new = self.splices.get(place).and_then(|splice| by_edit.get(&edit(mutant, splice)));
            match new.filter(|_| mutant.status.is_alive()) {
                Some(new) if new.status == Equivalent => mutant.status = new.status,
                Some(new) => {
                    let group = new.duplicate_of.as_ref().unwrap_or(&new.id);
                    let first = first_duplicates.entry(group).or_insert_with(|| mutant.id.clone());
                    mutant.duplicate_of = Some(first.clone()).filter(|first| *first != mutant.id);
                }
                None => {}
            }
        }
        self.summary.count(&self.mutants, &self.tests);
    }

    /// Compares only the files that both reports have.
    fn has_same_code(&self, other: &Self) -> bool {
        let texts: HashMap<_, _> = self.files.iter().map(|file| (&file.name, &file.text)).collect();
        other.files.iter().all(|file| texts.get(&file.name).is_none_or(|text| **text == file.text))
    }
}

/// Unlike an id, this identifies a mutant even after the operators have changed.
fn edit(mutant: &ProjectMutant, splice: &Splice) -> (String, Range<usize>, String) {
    (mutant.file.clone(), splice.range.clone(), splice.text.clone())
}

/// A mutant that no test could run on has no row.
fn kill_matrix_csv(report: &AnalysisReport) -> io::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer(Vec::new());
    // A name that starts with a path could pass for a formula.
    let is_plain = |name: &str| name.starts_with(|it: char| it.is_alphanumeric() || it == '_');
    let title = |name: &str| format!("{}{name}", if is_plain(name) { "" } else { "./" });
    let names = report.tests.iter().map(|test| title(&test.name));
    file.write_record(["mutant".to_owned()].into_iter().chain(names))?;
    let was_run = |it: &&ProjectMutant| !matches!(it.status, Invalid | Inactive | Skipped);
    for mutant in report.mutants.iter().filter(was_run) {
        let kills = |test: &ProjectTest| mutant.kills.iter().any(|kill| kill.test == test.name);
        let cells = report.tests.iter().map(|test| if kills(test) { "1" } else { "0" });
        file.write_record([&*mutant.id].into_iter().chain(cells))?;
    }
    file.into_inner().map_err(|error| error.into_error())
}
