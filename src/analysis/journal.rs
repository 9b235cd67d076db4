//! Writes verdicts down as they come, and takes over those of an earlier run that still hold.
//!
//! While code and settings stay the same, a kill holds as long as its test does and nothing that
//! tests rely on has changed. Any other verdict holds only if no test is new.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::Watch;
use super::cargo::Cargo;
use super::intake::repository::GIT;
use super::report::{Ending, Level, Status};
use super::sources::Sources;
use super::suite::Suite;

pub const FILE: &str = "verdicts.jsonl";

pub(super) struct Journal<'a> {
    sources: &'a Sources,
    watch: &'a Watch,
    state: Mutex<(File, Vec<Option<Verdict>>)>,
    /// How many verdicts are those of an earlier run.
    pub reused: usize,
    /// The earlier run's verdicts on mutants that are not among these.
    spare: BTreeMap<String, Verdict>,
}

/// Tests are known by their places in the suite.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Verdict {
    pub status: Status,
    pub kills: Vec<(u32, Ending)>,
    pub reached_by: Vec<u32>,
    pub impact: Option<u32>,
    pub reason: Option<String>,
}

/// The first line: all that the verdicts rest on.
#[derive(PartialEq, Serialize, Deserialize)]
struct Grounds {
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

impl Verdict {
    pub fn of(status: Status) -> Self {
        Self { status, kills: Vec::new(), reached_by: Vec::new(), impact: None, reason: None }
    }

    pub fn invalid(reason: String) -> Self {
        Self { reason: Some(reason), ..Self::of(Status::Invalid) }
    }
}

/// The fingerprint of each file in the copy, before Cargo or a build script has touched it.
pub(super) fn fingerprint_files(tree: &Path) -> io::Result<BTreeMap<std::path::PathBuf, String>> {
    // Every commit changes `.git`, and would have all mutants judged again.
    let entries = WalkDir::new(tree).into_iter().filter_entry(|entry| entry.file_name() != GIT);
    let files = entries.flatten().filter(|it| it.file_type().is_file());
    files.map(|it| Ok((it.path().to_owned(), digest([fs::read(it.path())?])))).collect()
}

impl<'a> Journal<'a> {
    pub fn open(
        out: &Path,
        cargo: &Cargo<'a>,
        (sources, suite): (&'a Sources, &Suite),
        files: &BTreeMap<std::path::PathBuf, String>,
    ) -> io::Result<Self> {
        let (grounds, path) = (Grounds::of(cargo, sources, suite, files), out.join(FILE));
        let earlier = if cargo.shop.options.fresh { None } else { fs::read(&path).ok() };
        let mut kept =
            grounds.still_holding(&String::from_utf8_lossy(&earlier.unwrap_or_default()));
        let mut file = tempfile::NamedTempFile::new_in(out)?;
        let mut text = serde_json::to_string(&grounds)? + "\n";
        // Those of mutants that are not chosen this time stay as well.
        kept.iter().try_for_each(|line| append(&mut text, line))?;
        file.write_all(text.as_bytes())?;
        let verdicts: Vec<_> =
            (0..sources.mutants.len()).map(|it| kept.remove(&key(sources, it))).collect();
        let (reused, watch) = (verdicts.iter().flatten().count(), cargo.shop.watch);
        (watch.lock().done, watch.lock().total) = (reused as u32, verdicts.len() as u32);
        Ok(Self {
            sources,
            watch,
            state: Mutex::new((file.persist(path)?, verdicts)),
            reused,
            spare: kept,
        })
    }

    /// Goes on with other mutants of the same code, and keeps the verdicts that it has.
    pub fn turn_to(&mut self, sources: &'a Sources) {
        let earlier = self.verdicts().into_iter().enumerate();
        let mut known: HashMap<_, _> =
            earlier.map(|(number, it)| (key(self.sources, number), it)).collect();
        let verdicts = (0..sources.mutants.len()).map(|number| {
            let key = key(sources, number);
            known
                .remove(&key)
                .unwrap_or_else(|| self.spare.remove(&key).inspect(|_| self.reused += 1))
        });
        let verdicts: Vec<_> = verdicts.collect();
        self.watch.lock().done = verdicts.iter().flatten().count() as u32;
        self.watch.lock().total = verdicts.len() as u32;
        self.sources = sources;
        self.lock().1 = verdicts;
    }

    pub fn open_mutants(&self) -> Vec<usize> {
        self.lock().1.iter().enumerate().filter(|(_, it)| it.is_none()).map(|(it, _)| it).collect()
    }

    pub fn record(&self, verdicts: impl IntoIterator<Item = (usize, Verdict)>) -> io::Result<()> {
        let (mut state, mut text) = (self.lock(), String::new());
        for (number, verdict) in verdicts {
            append(&mut text, (&key(self.sources, number), &verdict))?;
            state.1[number] = Some(verdict);
            self.watch.lock().done += 1;
        }
        state.0.write_all(text.as_bytes())
    }

    pub fn verdicts(&self) -> Vec<Option<Verdict>> {
        self.lock().1.clone()
    }

    fn lock(&self) -> MutexGuard<'_, (File, Vec<Option<Verdict>>)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Grounds {
    fn of(
        cargo: &Cargo,
        sources: &Sources,
        suite: &Suite,
        files: &BTreeMap<std::path::PathBuf, String>,
    ) -> Self {
        let options = cargo.shop.options;
        let prints = sources.files.iter().map(|file| (&file.name, &file.scheme.prints));
        let selection = cargo.tidy(&cargo.selection()[cargo.chosen.len() * 2..].join(" "));
        let network = if cargo.shop.no_loopback.is_none() { "loopback" } else { "no network" };
        let settings =
            [env!("CARGO_PKG_VERSION"), cargo.shop.judge.rustc_version(), &selection, network];
        let names = cargo.packages().map(|package| package.name.as_str());

        let parsed: BTreeSet<_> = sources.files.iter().map(|file| &file.path).collect();
        let others = files.iter().filter(|(path, _)| !parsed.contains(path)).map(|(_, it)| it);
        let helpers = prints.clone().flat_map(|(_, prints)| &prints.helpers);
        let support: BTreeSet<_> = others.chain(helpers).cloned().collect();
        let documented = sources.files.iter().filter(|_| !options.no_doctests);
        let documentation: BTreeMap<_, _> =
            documented.map(|file| (&file.name, digest([file.documentation()]))).collect();

        let mut by_name = HashMap::<_, Vec<&String>>::new();
        for (file, prints) in prints {
            prints.tests.iter().for_each(|(name, it)| {
                by_name.entry((file.as_str(), name.as_str())).or_default().push(it)
            });
        }
        let tests = suite.tests.iter().map(|test| {
            if suite.programs[test.program].level == Level::Doc {
                return (test.key.clone(), digest(documentation.get(&test.file)));
            }
            let name = test.name.rsplit("::").next().unwrap_or_default();
            (
                test.key.clone(),
                digest(by_name.get(&(test.file.as_str(), name)).into_iter().flatten()),
            )
        });
        let code = digest(sources.code_prints().chain(settings).chain(names));
        let examples = digest(documentation.values());
        Self { code, support, tests: tests.collect(), examples, full_matrix: options.full_matrix }
    }

    /// A line that a crash cut short is no verdict.
    fn still_holding(&self, journal: &str) -> BTreeMap<String, Verdict> {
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
        let holding = |(key, mut verdict): (String, Verdict)| {
            verdict.kills = verdict
                .kills
                .iter()
                .filter_map(|&(it, how)| Some((renumbered(it)?, how)))
                .collect();
            verdict.reached_by =
                verdict.reached_by.iter().filter_map(|&it| renumbered(it)).collect();
            let is_invalid = verdict.status == Status::Invalid;
            (is_same || is_invalid || keeps_kills && !verdict.kills.is_empty())
                .then_some((key, verdict))
        };
        lines.filter_map(|line| serde_json::from_str(line).ok()).filter_map(holding).collect()
    }
}

fn key(sources: &Sources, number: usize) -> String {
    let generated = &sources.mutant(number).1.generated;
    let words = [&generated.original, &generated.replacement].map(|it| it.split_whitespace());
    format!("{} {}", sources.mutants[number].id, digest(words.into_iter().flatten()))
}

fn append(text: &mut String, line: (&String, &Verdict)) -> io::Result<()> {
    *text += &(serde_json::to_string(&line)? + "\n");
    Ok(())
}

pub(super) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let hash = parts
        .into_iter()
        .fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update([0]));
    hex::encode(&hash.finalize()[..12])
}
