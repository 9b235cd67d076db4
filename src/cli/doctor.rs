//! `mutaduel doctor`: tries each thing that judging needs, and says how to mend what fails.

use std::error::Error;
use std::fs;
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;
use url::Url;

use super::data::DataArgs;
use super::engine::EngineArgs;
use super::{Exit, output, service};
use crate::analysis::{self, Options, Origin, Watch};
use crate::judge::{self, Fault, Judge, Toolchain};
use crate::rules::Cause;
use crate::sandbox::{self, Sandbox};
use crate::store::Contents;

/// Check the toolchain, the sandbox and the services, and say how to mend each
#[derive(Args)]
pub struct Arguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    data: DataArgs,
    /// The broker for workers, if there is one
    #[arg(long, env = "MUTADUEL_QUEUE", value_name = "URL", hide_env_values = true)]
    #[arg(value_parser = super::secret::secret::<Url>())]
    queue: Option<Url>,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct Check {
    name: &'static str,
    ok: bool,
    detail: String,
    remedy: Option<&'static str>,
}

const RUSTC: &str =
    "Install Rust 1.95 or later from https://rustup.rs for this user, or name a rustc in RUSTC.";
const KERNEL: &str = "Use Linux 5.19 or later with `landlock` in the kernel's `lsm=` list. On macOS or Windows, use a container or WSL 2.";
const OTHER_RUSTC: &str = "This rustc is too old, too new or incomplete. Install Rust 1.95 (`rustup toolchain install 1.95.0`), and name its rustc in RUSTC.";
const LINKER: &str = "Install a C linker as /usr/bin/cc, with the C library's files (Debian: `apt install gcc libc6-dev`).";
const CACHE: &str = "Give --cache a writable folder with free space, that is not mounted `noexec`.";
const SANDBOXED_TOOLS: &str = "Check that every user may read and run the toolchain, and that the --max flags leave it enough time and memory.";
const CARGO: &str = "Install Cargo in the same toolchain as rustc (`rustup component add cargo`). Games work without it, and analyses of projects do not.";
const DATABASE: &str = "Give --data a folder that this user can write. For PostgreSQL, start it, create the database, and check the user and password in --database.";
const BROKER: &str =
    "Start `nats-server --jetstream`, and check the address and the token or password in --queue.";
const CONFINED: &str = "Leave out --unsafe-no-sandbox, and unset MUTADUEL_UNSAFE_NO_SANDBOX.";

pub fn run(arguments: Arguments) -> Exit {
    let mut checks = vec![
        Check::new("toolchain", RUSTC, Toolchain::find().map(|found| found.version)),
        Check::new(
            "sandbox",
            KERNEL,
            Sandbox::new().map(|_| "Landlock and seccomp are available".to_owned()),
        ),
    ];
    if checks.iter().all(|check| check.ok) {
        match arguments.engine.engine() {
            Ok(engine) => {
                checks.push(Check::diagnose("judge", kills(&engine.judge)));
                checks.push(Check::diagnose("confinement", confines(&engine.judge)));
                checks.push(Check::diagnose("analysis", analyses(&engine.judge)));
                let answer = arguments.queue.as_ref().map(|it| broker(it, &engine.judge));
                checks.extend(answer.map(|it| Check::new("broker", BROKER, it)));
            }
            Err(fault) => checks.push(Check::diagnose("judge", Err(fault.into()))),
        }
    }
    checks.push(Check::new("database", DATABASE, database(&arguments.data)));

    let ok = checks.iter().all(|check| check.ok);
    if arguments.json {
        output::json(&serde_json::json!({ "ok": ok, "checks": checks }))?;
    } else {
        output::print(&checks.iter().map(Check::line).collect::<String>())?;
    }
    Ok(if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Check {
    fn new(
        name: &'static str,
        remedy: &'static str,
        result: Result<String, impl ToString>,
    ) -> Self {
        match result {
            Ok(detail) => Self { name, ok: true, detail, remedy: None },
            Err(error) => Self { name, ok: false, detail: error.to_string(), remedy: Some(remedy) },
        }
    }

    /// For a check that involves several programs, so that the remedy depends on the error.
    fn diagnose(name: &'static str, result: Result<String, Box<dyn Error>>) -> Self {
        let remedy = result.as_ref().err().map_or("", |error| remedy_for(&**error));
        Self::new(name, remedy, result)
    }

    fn line(&self) -> String {
        let remedy = self.remedy.map_or_else(String::new, |remedy| format!("{:20}{remedy}\n", ""));
        format!(
            "{:8}{:12}{}\n{remedy}",
            if self.ok { "ok" } else { "FAILED" },
            self.name,
            self.detail
        )
    }
}

/// A failure whose remedy the check itself knows.
#[derive(Debug, thiserror::Error)]
#[error("{detail}")]
struct KnownFailure {
    detail: String,
    remedy: &'static str,
}

fn remedy_for(error: &(dyn Error + 'static)) -> &'static str {
    if let Some(KnownFailure { remedy, .. }) = error.downcast_ref() {
        return remedy;
    }
    let fault = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(judge::Error::Fault(fault)), _) | (_, Some(analysis::Error::Fault(fault))) => {
            Some(fault)
        }
        _ => error.downcast_ref(),
    };
    match fault {
        Some(Fault::NoCompiler(_)) => RUSTC,
        Some(Fault::Toolchain { .. }) => OTHER_RUSTC,
        Some(Fault::Linker(_)) => LINKER,
        Some(Fault::Cache { .. } | Fault::Io(_)) => CACHE,
        Some(Fault::Sandbox(sandbox::Error::Launch { program, .. }))
            if program.file_name().is_some_and(|name| name != "rustc" && name != "cargo") =>
        {
            CACHE
        }
        _ => SANDBOXED_TOOLS,
    }
}

#[tokio::main]
async fn database(data: &DataArgs) -> Result<String, Box<dyn Error>> {
    if let Some(path) = data.missing_file() {
        return Ok(format!("none yet; `serve` will make {}", path.display()));
    }
    let database = data.readable().await?;
    Ok(match database.contents().await? {
        Contents::Nothing { may_create_tables: false } => {
            Err(format!("{database} is empty, and this user may not create tables in it"))?
        }
        Contents::Nothing { .. } => format!("{database} is empty; `serve` will make its tables"),
        Contents::Site { games, is_older: false } => format!("{database} holds {games} games"),
        Contents::Site { games, is_older: true } => format!(
            "{database} holds {games} games in an older format, which `serve` will bring up to date"
        ),
    })
}

#[tokio::main]
async fn broker(queue: &Url, judge: &Judge) -> Result<String, String> {
    service::connect(queue, judge).await.map(|_| "it answers, with JetStream".into())
}

const SUBJECT: &str = "pub fn sum(a: i32, b: i32) -> i32 { a + b }";

fn kills(judge: &Judge) -> Result<String, Box<dyn Error>> {
    let subject = judge.subject(SUBJECT)?;
    let mutants = subject.edits(&[SUBJECT.replace('+', "-"), SUBJECT.replace("a + b", "loop {}")]);
    let matrix = judge.matrix(
        &subject,
        &["#[test] fn t() { assert_eq!(sum(1, 1), 2); }".to_owned()],
        &mutants,
    )?;
    let causes: Vec<_> =
        matrix.mutants.iter().flatten().map(|row| Some(row.outcomes[0].kill()?.cause)).collect();
    if causes != [Some(Cause::WrongValue), Some(Cause::Steps)] {
        return Err(format!("a wrong sum and an endless loop gave {causes:?}").into());
    }
    Ok("compiled a test, and killed a wrong sum and an endless loop".to_owned())
}

fn analyses(judge: &Judge) -> Result<String, Box<dyn Error>> {
    let cargo = judge.toolchain().rustc.with_file_name("cargo");
    if !cargo.exists() {
        Err(KnownFailure { detail: format!("there is no {}", cargo.display()), remedy: CARGO })?;
    }
    let folder = tempfile::tempdir()?;
    let project = folder.path().join("project");
    fs::create_dir_all(project.join("src"))?;
    fs::write(
        project.join("Cargo.toml"),
        "[package]\nname = \"sum\"\nedition = \"2024\"\n[workspace]",
    )?;
    let test = "#[test] fn adds() { assert_eq!(sum(7, 3), 10); }";
    fs::write(project.join("src/lib.rs"), format!("{SUBJECT}\n{test}\n"))?;
    let options = Options { operators: "AOR".parse()?, ..Options::default() };
    let (origin, out) = (Origin::Folder(project), folder.path().join("results"));
    let report = analysis::analyze(judge, &origin, &options, &out, &Watch::default())?;
    let mutants = report.mutants.len();
    if report.summary.counts.score != Some(1.0) {
        return Err(format!("a test of a sum did not kill all its {mutants} mutants").into());
    }
    Ok(format!("built a Cargo project, and its test killed all {mutants} mutants"))
}

/// Aims only at a file and a listener that it makes itself.
fn confines(judge: &Judge) -> Result<String, Box<dyn Error>> {
    let (file, listener) =
        (tempfile::NamedTempFile::new()?, std::net::TcpListener::bind("127.0.0.1:0")?);
    let (path, address) = (file.path(), listener.local_addr()?.to_string());
    let tests = format!(
        "#[test] fn read_a_file() {{ assert!(std::fs::read({path:?}).is_err()); }}
         #[test] fn open_a_connection() {{ assert!(std::net::TcpStream::connect({address:?}).is_err()); }}"
    );
    let matrix =
        judge.subject(SUBJECT).and_then(|subject| judge.matrix(&subject, &[tests], &[]))?;
    match matrix.tests().find(|test| test.failure.is_some()) {
        Some(test) => {
            let detail = format!("a test could {}", test.name.replace('_', " "));
            Err(KnownFailure { detail, remedy: CONFINED }.into())
        }
        None => Ok("a test could neither read a file nor open a connection".to_owned()),
    }
}
