//! `mutaduel judge`: runs a file of tests on mutants of a subject.

mod given_mutants;
mod report;
mod wider_limits;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::engine_args::EngineArgs;
use super::fail_under::FailUnderArgs;
use super::input_file::InputFile;
use super::sampling_args::SamplingArgs;
use super::subject_args::SubjectArgs;
use super::{CliResult, at_path, output};
use crate::judge::{
    CompiledSubject, Judge, JudgeError, KillStrength, OutcomeMatrix, generate_sampled,
    test_placement, weak_kills,
};
use crate::languages;
use crate::mutation::sampling::{HigherOrderMutant, MutantPart, MutantSample};
use crate::mutation::{EnabledOperators, Splice, normalise};
use crate::referee::RefereeOptions;
use crate::rules::RefereeFinding;
use given_mutants::{GivenMutant, read_given_mutants};
use report::JudgeReport;
use wider_limits::JudgedTests;

/// Run every test on mutants of a subject, in the sandbox
#[derive(Args)]
pub struct JudgeArgs {
    #[command(flatten)]
    subject: SubjectArgs,
    /// A file of tests; the subject's items are in scope [default: a Rust subject's own tests]
    #[arg(value_name = "TESTS")]
    tests: Option<PathBuf>,
    /// A whole mutated file, or a folder of them; give the flag once for each [default: generated mutants]
    #[arg(long = "mutant", value_name = "PATH", conflicts_with = "order")]
    mutants: Vec<PathBuf>,
    /// Operators and sets, separated by commas. The sets are default, major, selective and all
    #[arg(long, value_name = "LIST", default_value = "default")]
    operators: EnabledOperators,
    #[command(flatten)]
    sampling: SamplingArgs,
    /// What counts as a kill. Each kind takes in those listed before it
    #[arg(long, value_name = "KIND", default_value = "strong", ignore_case = true)]
    kill: KillStrengthArg,
    /// Write the kill matrix, with a row for each mutant and a column for each test
    #[arg(long, value_name = "OUT.csv")]
    matrix: Option<PathBuf>,
    /// Settle the survivors, mark duplicates, and leave equivalent mutants out of the score
    #[arg(long)]
    referee: bool,
    #[command(flatten)]
    threshold: FailUnderArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum KillStrengthArg {
    /// The test fails
    Strong,
    /// The result of a public call differs, asserted or not
    Functional,
    /// The state differs at the return of any of the subject's functions
    FlexibleWeak,
    /// The mutated expression's value differs
    Weak,
}

impl From<KillStrengthArg> for KillStrength {
    fn from(kill: KillStrengthArg) -> Self {
        match kill {
            KillStrengthArg::Strong => Self::Strong,
            KillStrengthArg::Functional => Self::Functional,
            KillStrengthArg::FlexibleWeak => Self::FlexibleWeak,
            KillStrengthArg::Weak => Self::Weak,
        }
    }
}

/// A mutant to judge, given or generated.
struct MutantToJudge {
    id: String,
    operator: String,
    edit: Splice,
    parts: Vec<MutantPart>,
}

impl From<HigherOrderMutant> for MutantToJudge {
    fn from(joined: HigherOrderMutant) -> Self {
        let (operator, HigherOrderMutant { mutant, parts }) = (joined.operators(), joined);
        Self { id: mutant.id, operator, edit: mutant.splice, parts }
    }
}

/// A file of tests is no move, so only its compilation limits it.
const TESTS_KIB: u32 = 4096;

pub fn run(arguments: JudgeArgs) -> CliResult<ExitCode> {
    let source_kib = arguments.engine.limits().source_kib;
    let (source, subject) = arguments.subject.read(source_kib)?;
    let language = subject.language;
    let test_noun = languages::support(language).conventions.test_noun;
    let tests =
        arguments.tests.as_ref().map(|path| InputFile::read(path, TESTS_KIB)).transpose()?;
    let tests = tests.filter(|tests| normalise(&tests.text) != normalise(&source.text));
    let uses_own_tests = tests.is_none();
    let given = read_given_mutants(&arguments.mutants, &source.path, language, source_kib)?;
    let engine = arguments.engine.engine()?;
    let judge = &engine.judge;

    let subject = judge.compile(&subject).map_err(source.at_fault())?;
    let no_tests =
        || format!("{} has no {test_noun}. Name a file of tests after it.", source.path.display());
    let (subject, tests) = match tests {
        Some(tests) => (subject, tests),
        None => {
            let own = test_placement::with_own_tests(judge, &subject).map_err(source.at_fault())?;
            let (subject, text) = own.ok_or_else(no_tests)?;
            (subject, InputFile { path: source.path.clone(), text })
        }
    };
    if uses_own_tests {
        let baseline = OutcomeMatrix::run(&subject, std::slice::from_ref(&tests.text), &[]);
        if baseline.map_err(source.at_fault())?.tests().next().is_none() {
            Err(no_tests())?;
        }
    }
    let (sampling, kill) = (arguments.sampling.sampling(), arguments.kill.into());
    let (entries, sample) = if given.is_empty() {
        let generated = generate_sampled(&subject, &arguments.operators, &sampling);
        let (generated, sample) = generated.map_err(source.at_fault())?;
        (generated.into_iter().map(MutantToJudge::from).collect(), sample)
    } else {
        let entries = sampling.sampled(given_entries(&subject, &given)?);
        let sample =
            sampling.sample.map(|_| MutantSample::new(entries.len(), given.len(), sampling.seed));
        (entries, sample)
    };
    let edits: Vec<_> = entries.iter().map(|entry| entry.edit.clone()).collect();
    let (subject, matrix) = test_placement::matrix_of_file(judge, subject, &tests.text, &edits)
        .map_err(tests.at_fault())?;
    let judged = JudgedTests { subject, matrix, engine };
    let judged = judged.with_enough_room(&arguments.engine, &tests.text, &edits);
    let JudgedTests { engine, subject, matrix } = judged.map_err(tests.at_fault())?;
    if !uses_own_tests && matrix.misses_subject(&subject, &tests.text) {
        Err(format!(
            "No test runs any code of {}, since {} defines functions of the same names. \
             To use a file's own tests, give only that file.",
            source.path.display(),
            tests.path.display()
        ))?;
    }
    let kinds = weak_kills(&subject, (&tests.text, &edits), &matrix, kill);
    let kinds = kinds.map_err(tests.at_fault())?;
    let mut report = JudgeReport::new(&entries, &matrix, (kill, kinds), sample);
    if report.tests.is_empty() {
        tracing::warn!("{} has no {test_noun}", tests.path.display());
    }

    if arguments.referee {
        let options = RefereeOptions { seed: sampling.seed, ..RefereeOptions::default() };
        settle(&engine.judge, subject, &entries, &options, &mut report)
            .map_err(source.at_fault())?;
    }

    if let Some(path) = &arguments.matrix {
        report.write_matrix(path).map_err(at_path(path))?;
    }
    output::show(arguments.json, &report, || report.tables(language))?;
    Ok(arguments.threshold.exit(report.score))
}

fn settle(
    judge: &Judge,
    subject: Arc<CompiledSubject>,
    entries: &[MutantToJudge],
    options: &RefereeOptions,
    report: &mut JudgeReport,
) -> Result<(), JudgeError> {
    let survivors = report.survivors();
    tracing::info!("the referee has {} survivors to settle", survivors.len());
    let edits: Vec<_> = survivors.iter().map(|&mutant| entries[mutant].edit.clone()).collect();
    let access = subject.test_access();
    let subject = test_placement::without_tests(judge, subject)?;
    let referee = languages::referee_with_access(&subject, access)?;
    let findings = referee.settle(&edits, options)?.into_iter().zip(referee.duplicates(&edits)?);
    for (&mutant, (finding, twin)) in survivors.iter().zip(findings) {
        let finding = finding.unwrap_or(RefereeFinding::Unknown);
        report.settle(mutant, finding, twin.map(|at| survivors[at]));
    }
    Ok(())
}

fn given_entries(
    subject: &CompiledSubject,
    given: &[GivenMutant],
) -> CliResult<Vec<MutantToJudge>> {
    let entry = |GivenMutant { id, text }: &GivenMutant| {
        let edit = test_placement::edit_keeping_tests(subject, text)?;
        Ok(MutantToJudge { id: id.clone(), operator: "given".to_owned(), edit, parts: Vec::new() })
    };
    given.iter().map(entry).collect()
}
