//! `mutaduel referee`: settles whether one mutant is equivalent to its subject.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use serde_json::json;

use super::engine::EngineArgs;
use super::input::SourceFile;
use super::{Exit, output};
use crate::referee::{Brief, Referee};
use crate::rules::{Finding, Method};

/// Settle whether a mutant is equivalent: prove it, or write a test that kills it
#[derive(Args)]
pub struct Arguments {
    /// One Rust library file
    #[arg(value_name = "SUBJECT.rs")]
    subject: PathBuf,
    /// The whole mutated file
    #[arg(value_name = "MUTANT.rs")]
    mutant: PathBuf,
    /// Prefer a test that calls the subject at most this often
    #[arg(long, value_name = "N", default_value_t = Brief::default().max_calls)]
    max_calls: u32,
    /// Seed for the search
    #[arg(long, value_name = "N", default_value_t = Brief::default().seed)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(arguments: Arguments) -> Exit {
    let source_kib = arguments.engine.limits().source_kib;
    let source = SourceFile::read(&arguments.subject, source_kib)?;
    let mutant = SourceFile::read(&arguments.mutant, source_kib)?;
    let engine = arguments.engine.engine()?;
    let judge = &engine.judge;

    let subject = judge.subject(&source.text).map_err(|error| source.blame(error))?;
    let brief = Brief { max_calls: arguments.max_calls, seed: arguments.seed, ..Brief::default() };
    let mut findings = judge
        .access_of_own_tests(&subject)
        .and_then(|access| Referee::with_access(judge, &subject, access))
        .and_then(|referee| referee.settle(&[subject.edit(&mutant.text)], &brief))
        .map_err(|error| source.blame(error))?;
    let finding = findings.remove(0).map_err(|rejection| mutant.describe(&rejection))?;
    match (arguments.json, &finding) {
        (true, Finding::Unknown) => output::json(&json!({ "finding": "unknown", "method": null }))?,
        (true, _) => output::json(&finding)?,
        (false, _) => output::print(&format!("{}: {}", summary(&finding), grounds(&finding)))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Such as `equivalent (compare)`.
pub fn summary(finding: &Finding) -> String {
    match finding {
        Finding::Equivalent { method } => format!("equivalent ({method:?})").to_lowercase(),
        Finding::Killable { method, .. } => format!("killable ({method:?})").to_lowercase(),
        Finding::Unknown => "unknown".to_owned(),
    }
}

fn grounds(finding: &Finding) -> String {
    match finding {
        Finding::Equivalent { method: Method::Compare } => "both compile to the same code.".into(),
        Finding::Equivalent { method: Method::Exhaust } => "every input was run.".into(),
        Finding::Equivalent { .. } => "the solver shows that no input tells them apart.".into(),
        Finding::Killable { test, failure, .. } => {
            // A panic's message is outside text, which must not move the terminal's cursor.
            let failure = failure.to_string().replace(char::is_control, " ");
            format!("on the mutant, this test {failure}.\n\n{test}")
        }
        Finding::Unknown => "neither a proof nor a killing test was found.".into(),
    }
}
