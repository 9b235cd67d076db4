//! `mutaduel judge`: runs a file of tests on mutants of a subject.

mod report;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::engine::EngineArgs;
use super::fewer::FewerArgs;
use super::input::SourceFile;
use super::threshold::Threshold;
use super::{Exit, output};
use crate::judge::{Error, Fault, Judge, KillKind, Subject};
use crate::mutation::fewer::{Joined, MutantPart, Sample};
use crate::mutation::{Operators, Splice, normalise};
use crate::referee::{Brief, Referee};
use crate::rules::Finding;
use report::Report;

/// Run every test on mutants of a subject, in the sandbox
#[derive(Args)]
pub struct Arguments {
    /// One Rust library file
    #[arg(value_name = "SUBJECT.rs")]
    subject: PathBuf,
    /// `#[test]` functions; the subject's items are in scope [default: the subject's own tests]
    #[arg(value_name = "TESTS.rs")]
    tests: Option<PathBuf>,
    /// A whole mutated file; give the flag once for each [default: generated mutants]
    #[arg(long = "mutant", value_name = "FILE", conflicts_with = "order")]
    mutants: Vec<PathBuf>,
    /// Operators and sets, separated by commas. The sets are default, major, selective and all
    #[arg(long, value_name = "LIST", default_value = "default")]
    operators: Operators,
    #[command(flatten)]
    fewer: FewerArgs,
    /// What counts as a kill. Each kind takes in those listed before it
    #[arg(long, value_name = "KIND", default_value = "strong", ignore_case = true)]
    kill: Kill,
    /// Write the kill matrix, with a row for each mutant and a column for each test
    #[arg(long, value_name = "OUT.csv")]
    matrix: Option<PathBuf>,
    /// Settle the survivors, mark duplicates, and leave equivalent mutants out of the score
    #[arg(long)]
    referee: bool,
    #[command(flatten)]
    threshold: Threshold,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kill {
    /// The test fails
    Strong,
    /// The result of a public call differs, asserted or not
    Functional,
    /// The state differs at the return of any of the subject's functions
    FlexibleWeak,
    /// The mutated expression's value differs
    Weak,
}

impl From<Kill> for KillKind {
    fn from(kill: Kill) -> Self {
        match kill {
            Kill::Strong => Self::Strong,
            Kill::Functional => Self::Functional,
            Kill::FlexibleWeak => Self::FlexibleWeak,
            Kill::Weak => Self::Weak,
        }
    }
}

/// A mutant to judge, given or generated.
struct Entry {
    id: String,
    operator: String,
    edit: Splice,
    parts: Vec<MutantPart>,
}

impl From<Joined> for Entry {
    fn from(joined: Joined) -> Self {
        let (operator, Joined { mutant, parts }) = (joined.operators(), joined);
        Self { id: mutant.id, operator, edit: mutant.splice, parts }
    }
}

/// A file of tests is no move, so only its compilation limits it.
const TESTS_KIB: u32 = 4096;

pub fn run(arguments: Arguments) -> Exit {
    let source_kib = arguments.engine.limits().source_kib;
    let source = SourceFile::read(&arguments.subject, source_kib)?;
    let tests =
        arguments.tests.as_ref().map(|path| SourceFile::read(path, TESTS_KIB)).transpose()?;
    let tests = tests.filter(|tests| normalise(&tests.text) != normalise(&source.text));
    let uses_own_tests = tests.is_none();
    let given = arguments.mutants.iter().map(|path| SourceFile::read(path, source_kib));
    let given = given.collect::<Result<Vec<_>, _>>()?;
    let engine = arguments.engine.engine()?;
    let judge = &engine.judge;

    let subject = judge.subject(&source.text).map_err(|error| source.blame(error))?;
    let (subject, tests) = match tests {
        Some(tests) => (subject, tests),
        None => {
            let (subject, text) =
                judge.with_own_tests(&subject).map_err(|error| source.blame(error))?;
            (subject, SourceFile { path: source.path.clone(), text })
        }
    };
    if uses_own_tests {
        let baseline = judge.matrix(&subject, std::slice::from_ref(&tests.text), &[]);
        if baseline.map_err(|error| source.blame(error))?.tests().next().is_none() {
            let path = source.path.display();
            Err(format!("{path} has no #[test] function. Name a file of tests after it."))?;
        }
    }
    let (fewer, kill) = (arguments.fewer.fewer(), arguments.kill.into());
    let (entries, sample) = if given.is_empty() {
        let generated = judge.generate_fewer(&subject, &arguments.operators, &fewer);
        let (generated, sample) = generated.map_err(|error| source.blame(error))?;
        (generated.into_iter().map(Entry::from).collect(), sample)
    } else {
        let entries = fewer.sampled(given_entries(judge, &subject, &given)?);
        let sample = fewer.sample.map(|_| Sample::new(entries.len(), given.len(), fewer.seed));
        (entries, sample)
    };
    let edits: Vec<_> = entries.iter().map(|entry| entry.edit.clone()).collect();
    let (subject, matrix) =
        judge.matrix_of_file(subject, &tests.text, &edits).map_err(|error| tests.blame(error))?;
    if !uses_own_tests && matrix.misses_subject(&subject, &tests.text) {
        Err(format!(
            "No test runs any code of {}, since {} defines functions of the same names. \
             To use a file's own tests, give only that file.",
            source.path.display(),
            tests.path.display()
        ))?;
    }
    let kinds = judge.kinds(&subject, (&tests.text, &edits), &matrix, kill);
    let kinds = kinds.map_err(|error| tests.blame(error))?;
    let mut report = Report::new(&entries, &matrix, (kill, kinds), sample);
    if report.tests.is_empty() {
        tracing::warn!("{} has no #[test] function", tests.path.display());
    }

    if arguments.referee {
        let brief = Brief { seed: fewer.seed, ..Brief::default() };
        settle(judge, subject, &entries, &brief, &mut report)
            .map_err(|error| source.blame(error))?;
    }

    if let Some(path) = &arguments.matrix {
        report.write_matrix(path).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    if arguments.json {
        output::json(&report)?
    } else {
        output::print(&report.tables())?
    }
    Ok(arguments.threshold.exit(report.score))
}

fn settle(
    judge: &Judge,
    subject: Arc<Subject>,
    entries: &[Entry],
    brief: &Brief,
    report: &mut Report,
) -> Result<(), Error> {
    let survivors = report.survivors();
    tracing::info!("the referee has {} survivors to settle", survivors.len());
    let edits: Vec<_> = survivors.iter().map(|&mutant| entries[mutant].edit.clone()).collect();
    let access = subject.test_access();
    let subject = judge.without_tests(subject)?;
    let referee = Referee::with_access(judge, &subject, access)?;
    let findings = referee.settle(&edits, brief)?.into_iter().zip(referee.duplicates(&edits)?);
    for (&mutant, (finding, twin)) in survivors.iter().zip(findings) {
        report.settle(mutant, finding.unwrap_or(Finding::Unknown), twin.map(|at| survivors[at]));
    }
    Ok(())
}

/// Each is named after its file, with the folders only where two would have one name.
fn given_entries(
    judge: &Judge,
    subject: &Subject,
    files: &[SourceFile],
) -> Result<Vec<Entry>, Fault> {
    let mut by_stem = HashMap::<_, HashSet<_>>::new();
    for file in files {
        by_stem.entry(file.path.file_stem()).or_default().insert(&file.path);
    }
    let entry = |file: &SourceFile| {
        let stem = file.path.file_stem().unwrap_or_default();
        let shared = by_stem[&file.path.file_stem()].len() > 1;
        let id = if shared { file.path.as_os_str() } else { stem }.to_string_lossy().into_owned();
        let edit = judge.edit_keeping_tests(subject, &file.text)?;
        Ok(Entry { id, operator: "given".to_owned(), edit, parts: Vec::new() })
    };
    files.iter().map(entry).collect()
}
