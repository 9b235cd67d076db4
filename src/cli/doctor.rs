//! `mutaduel doctor`: tries each thing that judging needs, and says how to mend what fails.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;
use url::Url;

use super::data_args::DataFolderArgs;
use super::engine_args::{CliJudge, EngineArgs};
use super::{CliResult, daemon, output};
use crate::analysis::{self, AnalysisMonitor, AnalysisOptions, ProjectLocation};
use crate::judge::{self, CompiledSubject, Judge, JudgeFault, OutcomeMatrix};
use crate::languages::{self, ToolchainCheck};
use crate::mutation::SubjectSource;
use crate::rules::{FailureCause, Language};
use crate::sandbox::{Sandbox, SandboxError};
use crate::store::DoctorDatabaseStatus;

/// Check each language's toolchain, the sandbox and the services, and say how to mend each
#[derive(Args)]
pub struct DoctorArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    data: DataFolderArgs,
    /// The broker for workers, if there is one
    #[arg(long, env = "MUTADUEL_QUEUE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = super::secret_flags::secret::<Url>())]
    queue: Option<Url>,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct DoctorCheck {
    name: &'static str,
    /// None for a check that concerns every language.
    language: Option<Language>,
    ok: bool,
    /// The language is not installed. That is no failure while another one is.
    off: bool,
    detail: String,
    remedy: Option<&'static str>,
}

const KERNEL: &str = "Use Linux 5.19 or later with `landlock` in the kernel's `lsm=` list. On macOS or Windows, use a container or WSL 2.";
const CACHE: &str = "Give --cache a writable folder with free space, that is not mounted `noexec`.";
const CARGO: &str = "Install Cargo in the same toolchain as the Rust compiler (`rustup component add cargo`). Games work without it, and analyses of projects do not.";
const DATABASE: &str = "Give --data a folder that this user can write. For PostgreSQL, start it, create the database, and check the user and password in --database.";
const BROKER: &str =
    "Start `nats-server --jetstream`, and check the address and the token or password in --queue.";
const CONFINED: &str = "Leave out --unsafe-no-sandbox, and unset MUTADUEL_UNSAFE_NO_SANDBOX.";

pub fn run(arguments: DoctorArgs) -> CliResult<ExitCode> {
    let mut checks = check_toolchains(arguments.engine.java_libs.as_deref());
    let installed = checks.iter().filter(|check| check.ok && !check.off);
    let installed: Vec<_> = installed.filter_map(|check| check.language).collect();
    let sandbox = Sandbox::new().map(|_| "Landlock and seccomp are available".to_owned());
    let has_sandbox = sandbox.is_ok();
    checks.push(DoctorCheck::new("sandbox", KERNEL, sandbox));
    if has_sandbox && let Some(&first) = installed.first() {
        match arguments.engine.engine() {
            Ok(CliJudge { judge, _temporary_cache }) => {
                checks.extend(
                    installed.iter().flat_map(|&language| check_language(&judge, language)),
                );
                let answer = arguments.queue.as_ref().map(|queue| broker(queue, &judge));
                checks.extend(answer.map(|answer| DoctorCheck::new("broker", BROKER, answer)));
            }
            Err(fault) => checks.push(DoctorCheck::diagnose("judge", first, Err(fault.into()))),
        }
    }
    checks.push(DoctorCheck::new("database", DATABASE, database(&arguments.data)));

    let ok = checks.iter().all(|check| check.ok);
    let json = serde_json::json!({ "ok": ok, "checks": checks });
    output::show(arguments.json, &json, || checks.iter().map(DoctorCheck::line).collect())?;
    Ok(if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_toolchains(java_libraries: Option<&Path>) -> Vec<DoctorCheck> {
    let check = |language| {
        let found = (toolchain_check(language).find_toolchain)(java_libraries);
        DoctorCheck::diagnose("toolchain", language, found.map_err(Into::into))
    };
    let mut checks = Language::ALL.map(check);
    if checks.iter().any(|check| check.ok) {
        let is_wanted = |language| (toolchain_check(language).is_asked_for)(java_libraries);
        for check in checks.iter_mut().filter(|check| !check.language.is_some_and(is_wanted)) {
            check.off = !check.ok;
            check.ok = true;
        }
    }
    checks.into()
}

fn check_language(judge: &Judge, language: Language) -> Vec<DoctorCheck> {
    let diagnose = |name, result| DoctorCheck::diagnose(name, language, result);
    if let Err(fault) = judge.runtime(language) {
        return vec![diagnose("judge", Err(fault.into()))];
    }
    let mut checks = vec![
        diagnose("judge", check_judge(judge, language)),
        diagnose("confinement", check_confinement(judge, language)),
    ];
    checks
        .extend((language == Language::Rust).then(|| diagnose("analysis", check_analysis(judge))));
    checks
}

impl DoctorCheck {
    fn new(
        name: &'static str,
        remedy: &'static str,
        result: Result<String, impl ToString>,
    ) -> Self {
        let remedy = result.is_err().then_some(remedy);
        let detail = result.unwrap_or_else(|error| error.to_string());
        Self { name, language: None, ok: remedy.is_none(), off: false, detail, remedy }
    }

    /// For a check that involves several programs, so that the remedy depends on the error.
    fn diagnose(name: &'static str, language: Language, result: CliResult<String>) -> Self {
        let remedy = result.as_ref().err().map_or("", |error| remedy_for(&**error, language));
        Self { language: Some(language), ..Self::new(name, remedy, result) }
    }

    fn line(&self) -> String {
        let remedy = self.remedy.map_or_else(String::new, |remedy| format!("{:20}{remedy}\n", ""));
        let verdict = match self {
            Self { off: true, .. } => "off",
            Self { ok: true, .. } => "ok",
            _ => "FAILED",
        };
        let language = self.language.map_or_else(String::new, |language| format!("{language}: "));
        format!("{verdict:8}{:12}{language}{}\n{remedy}", self.name, self.detail)
    }
}

/// A failure whose remedy the check itself knows.
#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
struct FailureWithRemedy {
    detail: String,
    remedy: &'static str,
}

fn remedy_for(error: &(dyn Error + 'static), language: Language) -> &'static str {
    if let Some(FailureWithRemedy { remedy, .. }) = error.downcast_ref() {
        return remedy;
    }
    let fault = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(judge::JudgeError::Fault(fault)), _)
        | (_, Some(analysis::AnalysisFailure::Fault(fault))) => Some(fault),
        _ => error.downcast_ref(),
    };
    fault.and_then(toolchain_check(language).remedy).unwrap_or(match fault {
        Some(
            JudgeFault::Cache { .. }
            | JudgeFault::Io(_)
            | JudgeFault::Sandbox(SandboxError::Launch { .. }),
        ) => CACHE,
        _ => ToolchainCheck::SANDBOXED_TOOLS,
    })
}

fn toolchain_check(language: Language) -> &'static ToolchainCheck {
    &languages::support(language).toolchain_check
}

fn compile_sum(
    judge: &Judge,
    language: Language,
) -> Result<Arc<CompiledSubject>, judge::JudgeError> {
    let ToolchainCheck { sum_function, sum_body, .. } = toolchain_check(language);
    judge.compile(&SubjectSource::new(language, &sum_function(sum_body)))
}

#[tokio::main]
async fn database(data: &DataFolderArgs) -> CliResult<String> {
    if let Some(path) = data.missing_file() {
        return Ok(format!("none yet; `serve` will make {}", path.display()));
    }
    let database = data.readable().await?;
    Ok(match database.contents().await? {
        DoctorDatabaseStatus::Nothing { may_create_tables: false } => {
            Err(format!("{database} is empty, and this user may not create tables in it"))?
        }
        DoctorDatabaseStatus::Nothing { .. } => {
            format!("{database} is empty; `serve` will make its tables")
        }
        DoctorDatabaseStatus::Site { games, is_older: false } => {
            format!("{database} holds {games} games")
        }
        DoctorDatabaseStatus::Site { games, is_older: true } => format!(
            "{database} holds {games} games in an older format, which `serve` will bring up to date"
        ),
    })
}

#[tokio::main]
async fn broker(queue: &Url, judge: &Judge) -> Result<String, String> {
    daemon::connect(queue, judge).await.map(|_| "it answers, with JetStream".into())
}

fn check_judge(judge: &Judge, language: Language) -> CliResult<String> {
    let subject = compile_sum(judge, language)?;
    let ToolchainCheck { sum_function, wrong_body, endless_loop, sum_test, .. } =
        *toolchain_check(language);
    let mutants = subject.source.edits([wrong_body, endless_loop].map(sum_function));
    let matrix = OutcomeMatrix::run(&subject, &[sum_test.to_string()], &mutants)?;
    let causes: Vec<_> =
        matrix.mutants.iter().flatten().map(|row| Some(row.outcomes[0].kill()?.cause)).collect();
    if causes != [Some(FailureCause::WrongValue), Some(FailureCause::Steps)] {
        return Err(format!("a wrong sum and an endless loop gave {causes:?}").into());
    }
    Ok("compiled a test, and killed a wrong sum and an endless loop".to_owned())
}

fn check_analysis(judge: &Judge) -> CliResult<String> {
    let cargo = analysis::cargo_program(judge)?;
    if !cargo.exists() {
        let detail = format!("there is no {}", cargo.display());
        Err(FailureWithRemedy { detail, remedy: CARGO })?;
    }
    let folder = tempfile::tempdir()?;
    let project = folder.path().join("project");
    fs::create_dir_all(project.join("src"))?;
    let manifest = "[package]\nname = \"sum\"\nedition = \"2024\"\n[workspace]";
    fs::write(project.join("Cargo.toml"), manifest)?;
    let ToolchainCheck { sum_function, sum_body, sum_test, .. } = toolchain_check(Language::Rust);
    fs::write(project.join("src/lib.rs"), format!("{}\n{sum_test}\n", sum_function(sum_body)))?;
    let options = AnalysisOptions { operators: "AOR".parse()?, ..AnalysisOptions::default() };
    let (origin, out) = (ProjectLocation::Folder(project), folder.path().join("results"));
    let report = analysis::analyze(judge, &origin, &options, &out, &AnalysisMonitor::default())?;
    let mutants = report.mutants.len();
    if report.summary.counts.score != Some(1.0) {
        return Err(format!("a test of a sum did not kill all its {mutants} mutants").into());
    }
    Ok(format!("built a Cargo project, and its test killed all {mutants} mutants"))
}

/// Aims only at a file and a listener that it makes itself.
fn check_confinement(judge: &Judge, language: Language) -> CliResult<String> {
    let (file, listener) =
        (tempfile::NamedTempFile::new()?, std::net::TcpListener::bind("127.0.0.1:0")?);
    let tests = (toolchain_check(language).confinement_tests)(
        file.path(),
        &listener.local_addr()?.to_string(),
    );
    let matrix = OutcomeMatrix::run(&*compile_sum(judge, language)?, &[tests], &[])?;
    match matrix.tests().find(|test| test.failure.is_some()) {
        Some(test) => {
            let detail = format!("a test could {}", test.name.replace('_', " "));
            Err(FailureWithRemedy { detail, remedy: CONFINED }.into())
        }
        None => Ok("a test could neither read a file nor open a connection".to_owned()),
    }
}
