//! `mutaduel mutants`: lists the generated mutants of a subject, and writes them out.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use serde_json::{Value, json};

use super::engine_args::EngineArgs;
use super::sampling_args::SamplingArgs;
use super::subject_args::SubjectArgs;
use super::{CliResult, at_path, output};
use crate::judge::generate_sampled;
use crate::languages;
use crate::mutation::sampling::HigherOrderMutant;
use crate::mutation::{EnabledOperators, OperatorMutant, SubjectSource};

/// List the generated mutants of a subject that compile
#[derive(Args)]
pub struct MutantsArgs {
    #[command(flatten)]
    subject: SubjectArgs,
    /// Operators and sets, separated by commas. The sets are default, major, selective and all
    #[arg(long, value_name = "LIST", default_value = "default")]
    operators: EnabledOperators,
    #[command(flatten)]
    sampling: SamplingArgs,
    /// Write each mutant, as a whole file, to ID.rs or ID.java in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(arguments: MutantsArgs) -> CliResult {
    let (file, source) = arguments.subject.read(arguments.engine.limits().source_kib)?;
    let engine = arguments.engine.engine()?;
    let subject = engine.judge.compile(&source).map_err(file.at_fault())?;
    let mutants = generate_sampled(&subject, &arguments.operators, &arguments.sampling.sampling());
    let (mutants, _) = mutants.map_err(file.at_fault())?;
    if let Some(folder) = &arguments.out {
        write(&mutants, &subject.source, folder).map_err(at_path(folder))?;
    }
    let json = json!({ "mutants": Vec::from_iter(mutants.iter().map(listed)) });
    output::show(arguments.json, &json, || table(&mutants))
}

fn write(mutants: &[HigherOrderMutant], subject: &SubjectSource, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let extension = languages::support(subject.language).extension;
    mutants.iter().try_for_each(|HigherOrderMutant { mutant, .. }| {
        let path = folder.join(format!("{}.{extension}", mutant.id));
        fs::write(path, mutant.splice.apply(subject.text()))
    })
}

fn listed(joined: &HigherOrderMutant) -> Value {
    let OperatorMutant { id, line, column, original, replacement, .. } = &joined.mutant;
    json!({
        "id": id, "operator": joined.operators(), "line": line, "column": column,
        "original": original, "replacement": replacement, "parts": joined.parts,
    })
}

fn table(mutants: &[HigherOrderMutant]) -> String {
    if mutants.is_empty() {
        return "These operators find nothing to change. Try `--operators all`.".to_owned();
    }
    let rows = mutants.iter().map(|HigherOrderMutant { mutant: it, .. }| {
        let place = format!("{}:{}", it.line, it.column);
        [it.id.clone(), place, it.original.clone(), it.replacement.clone()]
    });
    let table = output::table(["mutant", "at", "original", "replacement"], rows);
    format!("{table}\nMutants: {}", mutants.len())
}
