//! `mutaduel referee`: settles whether one mutant is equivalent to its subject.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::engine_args::EngineArgs;
use super::input_file::InputFile;
use super::subject_args::SubjectArgs;
use super::{CliResult, output};
use crate::judge::test_placement;
use crate::languages;
use crate::referee::RefereeOptions;
use crate::rules::RefereeFinding::{Equivalent, Killable, Unknown};
use crate::rules::{Language, RefereeFinding, RefereeMethod};

/// Settle whether a mutant is equivalent: prove it, or write a test that kills it
#[derive(Args)]
pub struct RefereeArgs {
    #[command(flatten)]
    subject: SubjectArgs,
    /// The whole mutated file
    #[arg(value_name = "MUTANT")]
    mutant: PathBuf,
    /// Prefer a test that calls the subject at most this often
    #[arg(long, value_name = "N", default_value_t = RefereeOptions::default().max_calls)]
    max_calls: u32,
    /// Seed for the search
    #[arg(long, value_name = "N", default_value_t = RefereeOptions::default().seed)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(arguments: RefereeArgs) -> CliResult {
    let source_kib = arguments.engine.limits().source_kib;
    let (file, source) = arguments.subject.read(source_kib)?;
    let mutant = InputFile::read(&arguments.mutant, source_kib)?;
    let engine = arguments.engine.engine()?;
    let judge = &engine.judge;

    let subject = judge.compile(&source).map_err(file.at_fault())?;
    let RefereeArgs { max_calls, seed, json, .. } = arguments;
    let options = RefereeOptions { max_calls, seed, ..RefereeOptions::default() };
    let mut findings = test_placement::access_of_own_tests(&subject)
        .and_then(|access| languages::referee_with_access(&subject, access))
        .and_then(|referee| referee.settle(&[subject.source.edit(&mutant.text)], &options))
        .map_err(file.at_fault())?;
    let finding = findings.remove(0).map_err(|error| mutant.describe(&error))?;
    let text = || format!("{}: {}", summary(&finding), explanation(&finding, source.language));
    match finding {
        Unknown => output::show(json, &json!({ "finding": "unknown", "method": null }), text),
        _ => output::show(json, &finding, text),
    }
}

/// Such as `equivalent (compare)`.
pub fn summary(finding: &RefereeFinding) -> String {
    match finding {
        Equivalent { method } => format!("equivalent ({method:?})").to_lowercase(),
        Killable { method, .. } => format!("killable ({method:?})").to_lowercase(),
        Unknown => "unknown".to_owned(),
    }
}

fn explanation(finding: &RefereeFinding, language: Language) -> String {
    match finding {
        Equivalent { method: RefereeMethod::Compare } => "both compile to the same code.".into(),
        Equivalent { method: RefereeMethod::Exhaust } => "every input was run.".into(),
        Equivalent { .. } => "the solver shows that no input tells them apart.".into(),
        Killable { test, failure, .. } => {
            // The message is outside text, which must not move the terminal's cursor.
            let failure = failure.in_words(language).replace(char::is_control, " ");
            format!("on the mutant, this test {failure}.\n\n{test}")
        }
        Unknown => "neither a proof nor a killing test was found.".into(),
    }
}
