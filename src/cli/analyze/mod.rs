//! `mutaduel analyze`: mutation analysis of a Cargo project.

mod display;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use clap::Args;
use tokio::signal::unix::{SignalKind, signal};

use super::engine_args::EngineArgs;
use super::fail_under::FailUnderArgs;
use super::project_limit_args::ProjectLimitArgs;
use super::sampling_args::SamplingArgs;
use super::{CliResult, at_path, output};
use crate::analysis::report::{AnalysisNote, AnalysisReport};
use crate::analysis::{
    self, AllowedGitHosts, AnalysisError, AnalysisFailure, AnalysisMonitor, AnalysisOptions,
    ProjectLocation,
};
use crate::mutation::EnabledOperators;

/// Run a Cargo project's tests on its mutants, in the sandbox
///
/// It works on a copy. Given the same --out again, it resumes an interrupted run, and after new
/// tests it tries only the survivors.
#[derive(Args)]
pub struct AnalyzeArgs {
    /// A folder, a zip file, or a git URL with an optional #branch
    #[arg(value_name = "FOLDER|ZIP|GIT_URL")]
    project: String,
    /// Folder for mutation-report.json, report.html, matrix.csv and mutants/ID.diff
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// Operators and sets, with commas between them
    #[arg(long, value_name = "LIST", default_value = "default")]
    operators: EnabledOperators,
    #[command(flatten)]
    sampling: SamplingArgs,
    /// Mutate and test only this package [default: every package in the folder]
    #[arg(long = "package", short, alias = "packages", value_name = "NAME", value_delimiter = ',')]
    packages: Vec<String>,
    /// Features to turn on
    #[arg(long, short = 'F', value_name = "LIST")]
    features: Vec<String>,
    /// Turn on every feature
    #[arg(long)]
    all_features: bool,
    /// Leave the default features off
    #[arg(long)]
    no_default_features: bool,
    /// Mutate only the files that match [default: examine_globs of .cargo/mutants.toml]
    #[arg(long = "file", short, alias = "files", value_name = "GLOB")]
    files: Vec<String>,
    /// Leave out the files that match, as exclude_globs of .cargo/mutants.toml does
    #[arg(long, short, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Mutate only the lines that this unified diff changes; - reads standard input
    #[arg(long, value_name = "FILE")]
    in_diff: Option<PathBuf>,
    /// Take only the mutants whose ids this file lists
    #[arg(long, value_name = "FILE")]
    only: Option<PathBuf>,
    /// Add this file to the copy as an integration test
    #[arg(long, value_name = "FILE.rs")]
    add_tests: Vec<PathBuf>,
    /// Run doctests, on the mutants that no other test kills. This is the default
    #[arg(long, overrides_with = "no_doctests")]
    doctests: bool,
    /// Leave doctests out
    #[arg(long)]
    no_doctests: bool,
    /// Also mutate the files whose first comments say that a program wrote them
    #[arg(long)]
    mutate_generated: bool,
    /// Run every test that reaches a mutant, rather than stop at the first kill
    #[arg(long)]
    full_matrix: bool,
    /// Compare the survivors' optimised code, to mark the equivalent and the duplicates
    #[arg(long)]
    referee: bool,
    /// Leave out the tests that fail before any mutation, rather than stop
    #[arg(long)]
    skip_failing: bool,
    /// Ignore the verdicts of earlier runs
    #[arg(long)]
    fresh: bool,
    /// Write the mutants and the reports, and judge nothing
    #[arg(long)]
    list: bool,
    /// Compilers or tests at a time [default: one for each core, or more for tests that mostly wait]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    threshold: FailUnderArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: ProjectLimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(arguments: AnalyzeArgs) -> CliResult<ExitCode> {
    let (origin, options) = (origin(&arguments.project), arguments.options()?);
    let has_change = options.diff.as_ref().is_some_and(|diff| !diff.trim().is_empty());
    let engine = arguments.engine.engine()?;
    let (monitor, out) = (std::sync::Arc::new(AnalysisMonitor::default()), arguments.out.clone());
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let shared_monitor = monitor.clone();
    let mut work = tokio::task::spawn_blocking(move || {
        analysis::analyze(&engine.judge, &origin, &options, &out, &shared_monitor)
    });
    let mut bar = display::AnalysisProgressBar::new();
    let result = loop {
        tokio::select! {
            result = &mut work => break result?,
            _ = interrupt.recv() => monitor.stop(),
            _ = terminate.recv() => monitor.stop(),
            () = tokio::time::sleep(display::REFRESH) => bar.show(monitor.progress()),
        }
    };
    drop(bar);
    if matches!(result, Err(AnalysisFailure::Stopped))
        && let Ok(report) = AnalysisReport::read(&arguments.out)
        && report.summary.partial
    {
        arguments.show(&report)?;
    }
    let report = result.map_err(|error| describe_error(&arguments.project, &error))?;
    arguments.show(&report)?;
    // The diff fits the project, and leaves nothing that could have been judged.
    let is_all_read =
        !report.summary.notes.iter().any(|note| matches!(note, AnalysisNote::Unread { .. }));
    if has_change && is_all_read && report.mutants.is_empty() {
        eprintln!("The diff changes no line that has a mutant.");
        return Ok(ExitCode::SUCCESS);
    }
    Ok(arguments.threshold.exit(report.summary.counts.score))
}

impl AnalyzeArgs {
    fn show(&self, report: &AnalysisReport) -> CliResult {
        report.summary.notes.iter().for_each(|note| tracing::warn!("{note}"));
        output::show(self.json, &report.summary, || display::tables(report, &self.out, self.list))
    }

    fn options(&self) -> Result<AnalysisOptions, String> {
        let only = self.only.as_deref().map(read).transpose()?;
        Ok(AnalysisOptions {
            operators: self.operators.clone(),
            sampling: self.sampling.sampling(),
            packages: self.packages.clone(),
            features: self.features.clone(),
            all_features: self.all_features,
            no_default_features: self.no_default_features,
            files: self.files.clone(),
            exclude: self.exclude.clone(),
            diff: self.in_diff.as_deref().map(read).transpose()?,
            only: only.map(|text| text.split_whitespace().map(str::to_owned).collect()),
            added_tests: self.add_tests.iter().map(|path| read(path)).collect::<Result<_, _>>()?,
            no_doctests: self.no_doctests,
            mutate_generated: self.mutate_generated,
            full_matrix: self.full_matrix,
            referee: self.referee,
            skip_failing: self.skip_failing,
            fresh: self.fresh,
            list: self.list,
            jobs: self.jobs.map(usize::from),
            hosts: AllowedGitHosts::Any,
            limits: self.limits.limits(),
            ..AnalysisOptions::default()
        })
    }
}

fn origin(project: &str) -> ProjectLocation {
    use ProjectLocation::{Folder, Git, Zip};
    let path = Path::new(project);
    let is_bare_repository = path.join("HEAD").is_file() && path.join("objects").is_dir();
    match path.canonicalize() {
        _ if analysis::is_url(project) => Git(project.to_owned()),
        Ok(path) if is_bare_repository => Git(format!("file://{}", path.display())),
        Ok(path) if path.ends_with("Cargo.toml") => Folder(path.with_file_name("")),
        _ if path.is_dir() => Folder(path.to_owned()),
        _ => Zip(path.to_owned()),
    }
}

/// A diff may hold lines of files in any encoding.
fn read(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = match path.to_str() {
        Some("-") => io::Read::read_to_end(&mut io::stdin(), &mut bytes).map(|_| bytes),
        _ => fs::read(path),
    };
    let bytes = read.map_err(at_path(path))?;
    Ok(crate::mutation::normalise(&String::from_utf8_lossy(&bytes)))
}

fn describe_error(project: &str, error: &AnalysisFailure) -> String {
    let advice = match error {
        AnalysisFailure::Project(AnalysisError::FailingTests { .. }) => {
            "\nEach test runs in a process of its own, with no network but loopback, and without files \
             outside the project. Mend these, or leave them out with --skip-failing."
        }
        AnalysisFailure::Fault(_) => ". `mutaduel doctor` checks this machine.",
        _ => "",
    };
    format!("{project}: {error}{advice}")
}
