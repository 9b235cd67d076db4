//! Stores verdicts as they come, and reuses those of an earlier run that still hold.
//!
//! While code and settings stay the same, a kill holds as long as its test does and nothing that
//! tests rely on has changed. Any other verdict holds only if no test is new.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::AnalysisMonitor;
use super::cargo::CargoRunner;
use super::import::copy_dot_git::GIT;
use super::report::{ProjectMutantStatus, ProjectTestFailure, TestLevel};
use super::sources::ProjectSources;
use super::test_suite::ProjectTestSuite;

pub const FILE: &str = "verdicts.jsonl";

/// The verdicts that are known, in memory and in the output folder.
pub(super) struct VerdictJournal<'a> {
    monitor: &'a AnalysisMonitor,
    /// The key of each chosen mutant.
    keys: Vec<String>,
    state: Mutex<(File, BTreeMap<String, ProjectMutantResult>)>,
    /// How many verdicts are those of an earlier run.
    pub reused: usize,
    /// The keys of the earlier run's verdicts that `reused` has yet to count.
    uncounted: BTreeSet<String>,
}

/// What became of one mutant. Tests are given by their index in the suite.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ProjectMutantResult {
    pub status: ProjectMutantStatus,
    pub kills: Vec<(u32, ProjectTestFailure)>,
    pub reached_by: Vec<u32>,
    pub impact: Option<u32>,
    pub reason: Option<String>,
}

/// The journal's first line: fingerprints of all that the verdicts depend on.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct JournalHeader {
    code: String,
    /// The fingerprints of the tests' helpers, and of every file that is no source.
    support: BTreeSet<String>,
    /// Each test's key and fingerprint.
    tests: Vec<(String, String)>,
    /// The fingerprint of all documentation, where its examples are tests.
    #[serde(default)]
    examples: String,
    full_matrix: bool,
}

impl ProjectMutantResult {
    pub fn with_status(status: ProjectMutantStatus) -> Self {
        Self { status, kills: Vec::new(), reached_by: Vec::new(), impact: None, reason: None }
    }

    pub fn invalid(reason: String) -> Self {
        Self { reason: Some(reason), ..Self::with_status(ProjectMutantStatus::Invalid) }
    }
}

type DigestsByPath = BTreeMap<PathBuf, String>;

/// The fingerprint of each file in the copy, before Cargo or a build script has touched it.
pub(super) fn fingerprint_files(tree: &Path) -> io::Result<DigestsByPath> {
    // Every commit changes `.git`, and would have all mutants judged again.
    let entries = WalkDir::new(tree).into_iter().filter_entry(|entry| entry.file_name() != GIT);
    let files = entries.flatten().filter(|it| it.file_type().is_file());
    files.map(|it| Ok((it.path().to_owned(), digest([fs::read(it.path())?])))).collect()
}

impl<'a> VerdictJournal<'a> {
    pub fn open(
        out: &Path,
        header: &JournalHeader,
        fresh: bool,
        monitor: &'a AnalysisMonitor,
    ) -> io::Result<Self> {
        let path = out.join(FILE);
        let earlier = if fresh { Vec::new() } else { fs::read(&path).unwrap_or_default() };
        let kept = header.still_holding(&String::from_utf8_lossy(&earlier));
        let mut file = tempfile::NamedTempFile::new_in(out)?;
        let mut text = serde_json::to_string(header)? + "\n";
        // The verdicts on mutants that are not chosen this time stay as well.
        kept.iter().try_for_each(|line| append(&mut text, line))?;
        file.write_all(text.as_bytes())?;
        let uncounted = kept.keys().cloned().collect();
        let state = Mutex::new((file.persist(path)?, kept));
        Ok(Self { monitor, keys: Vec::new(), state, reused: 0, uncounted })
    }

    /// Sets the mutants that the numbers in the other methods refer to.
    pub fn choose_mutants(&mut self, sources: &ProjectSources) {
        self.keys = (0..sources.mutants.len()).map(|number| key(sources, number)).collect();
        self.reused += self.keys.iter().filter(|key| self.uncounted.remove(*key)).count();
        let done = self.keys.len() - self.open_mutants().len();
        let mut progress = self.monitor.lock();
        (progress.done, progress.total) = (done as u32, self.keys.len() as u32);
    }

    pub fn open_mutants(&self) -> Vec<usize> {
        let state = self.lock();
        (0..self.keys.len()).filter(|&number| !state.1.contains_key(&self.keys[number])).collect()
    }

    pub fn record(
        &self,
        new: impl IntoIterator<Item = (usize, ProjectMutantResult)>,
    ) -> io::Result<()> {
        let (mut state, mut text) = (self.lock(), String::new());
        for (number, verdict) in new {
            append(&mut text, (&self.keys[number], &verdict))?;
            state.1.insert(self.keys[number].clone(), verdict);
            self.monitor.lock().done += 1;
        }
        state.0.write_all(text.as_bytes())
    }

    pub fn verdicts(&self) -> Vec<Option<ProjectMutantResult>> {
        let state = self.lock();
        self.keys.iter().map(|key| state.1.get(key).cloned()).collect()
    }

    fn lock(&self) -> MutexGuard<'_, (File, BTreeMap<String, ProjectMutantResult>)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl JournalHeader {
    pub fn new(
        cargo: &CargoRunner,
        sources: &ProjectSources,
        suite: &ProjectTestSuite,
        files: &DigestsByPath,
    ) -> Self {
        let options = cargo.dir.options;
        let prints = sources.files.iter().map(|file| (&file.name, &file.scheme.prints));
        let selection = cargo.tidy(&cargo.selection()[cargo.chosen.len() * 2..].join(" "));
        let network = if cargo.dir.no_loopback.is_none() { "loopback" } else { "no network" };
        let compiler = cargo.dir.rustc.toolchain.version.as_str();
        let settings = [env!("CARGO_PKG_VERSION"), compiler, &selection, network];
        let names = cargo.packages().map(|package| package.name.as_str());

        let parsed: BTreeSet<_> = sources.files.iter().map(|file| &file.path).collect();
        let others = files.iter().filter(|(path, _)| !parsed.contains(path)).map(|(_, it)| it);
        let helpers = prints.clone().flat_map(|(_, prints)| &prints.helpers);
        let support: BTreeSet<_> = others.chain(helpers).cloned().collect();
        let documented = sources.files.iter().filter(|_| !options.no_doctests);
        let documentation: BTreeMap<_, _> =
            documented.map(|file| (&file.name, digest([file.documentation()]))).collect();

        let named = prints.flat_map(|(file, prints)| {
            prints.tests.iter().map(|(name, print)| ((file.as_str(), name.as_str()), print))
        });
        let by_name = named.into_group_map();
        let tests = suite.tests.iter().map(|test| {
            if suite.programs[test.program].level == TestLevel::Doc {
                return (test.key.clone(), digest(documentation.get(&test.file)));
            }
            let name = test.name.rsplit("::").next().unwrap_or_default();
            let prints = by_name.get(&(test.file.as_str(), name));
            (test.key.clone(), digest(prints.into_iter().flatten()))
        });
        let code = digest(sources.code_prints().chain(settings).chain(names));
        let examples = digest(documentation.values());
        Self { code, support, tests: tests.collect(), examples, full_matrix: options.full_matrix }
    }

    /// The earlier verdicts that still hold. A line that a crash cut short is ignored.
    fn still_holding(&self, journal: &str) -> BTreeMap<String, ProjectMutantResult> {
        let mut lines = journal.lines();
        let earlier = lines.next().and_then(|line| serde_json::from_str::<Self>(line).ok());
        let Some(earlier) = earlier.filter(|it| it.code == self.code) else {
            return BTreeMap::new();
        };
        let places: HashMap<_, u32> = self.tests.iter().zip(0..).collect();
        let renumbered = |test: u32| places.get(earlier.tests.get(test as usize)?).copied();
        let keeps_kills = earlier.support.is_subset(&self.support) && !self.full_matrix;
        let is_same = earlier.support == self.support
            && earlier.tests == self.tests
            && earlier.examples == self.examples
            && (earlier.full_matrix || !self.full_matrix);
        let holding = |(key, mut verdict): (String, ProjectMutantResult)| {
            let kills = verdict.kills.iter().filter_map(|&(it, how)| Some((renumbered(it)?, how)));
            verdict.kills = kills.collect();
            verdict.reached_by =
                verdict.reached_by.iter().filter_map(|&it| renumbered(it)).collect();
            let is_invalid = verdict.status == ProjectMutantStatus::Invalid;
            (is_same || is_invalid || keeps_kills && !verdict.kills.is_empty())
                .then_some((key, verdict))
        };
        lines.filter_map(|line| serde_json::from_str(line).ok()).filter_map(holding).collect()
    }
}

fn key(sources: &ProjectSources, number: usize) -> String {
    let generated = &sources.mutant(number).1.generated;
    let words = [&generated.original, &generated.replacement].map(|it| it.split_whitespace());
    format!("{} {}", sources.mutants[number].id, digest(words.into_iter().flatten()))
}

fn append(text: &mut String, line: (&String, &ProjectMutantResult)) -> io::Result<()> {
    *text += &(serde_json::to_string(&line)? + "\n");
    Ok(())
}

pub(super) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let add = |hash: Sha256, part| hash.chain_update(part).chain_update([0]);
    let hash = parts.into_iter().fold(Sha256::new(), add);
    hex::encode(&hash.finalize()[..12])
}
