//! `mutaduel puzzles check`: proves that puzzles can be solved.

use std::io::{IsTerminal, stderr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};

use super::engine_args::EngineArgs;
use super::{CliResult, output};
use crate::jobs::JobQueue;
use crate::puzzles::{self, PuzzleCheckResult, PuzzleCourse, PuzzleFolderTree};
use crate::rules::Language;
use crate::store::variant_name;

/// Work with puzzles
#[derive(Args)]
pub struct PuzzlesArgs {
    #[command(subcommand)]
    command: PuzzlesSubcommand,
}

#[derive(Subcommand)]
enum PuzzlesSubcommand {
    /// Prove that each puzzle starts unsolved, and that its solution earns every star
    Check {
        /// A puzzle's folder, a folder of them, or a zip file [default: the shipped puzzles]
        dir: Option<PathBuf>,
        /// Check only the puzzles in this language: rust or java
        #[arg(long, value_parser = parse_language)]
        language: Option<Language>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        engine: EngineArgs,
    },
}

#[tokio::main]
pub async fn run(arguments: PuzzlesArgs) -> CliResult {
    let PuzzlesSubcommand::Check { dir, language, json, engine } = arguments.command;
    let own = dir.as_deref().map(PuzzleFolderTree::read).transpose()?;
    let engine = engine.engine()?;
    let jobs = JobQueue::start(Arc::new(engine.judge));
    let mut collection = own.unwrap_or_else(PuzzleFolderTree::shipped);
    if let Some(wanted) = language {
        collection.retain_languages(|language| language == wanted);
    } else if dir.is_none() {
        for off in Language::ALL.into_iter().filter(|&language| !jobs.offers(language)) {
            eprintln!(
                "note: the {} puzzles are left out. See `mutaduel doctor`.",
                variant_name(off)
            );
        }
        collection.retain_languages(|language| jobs.offers(language));
    }
    if collection.size() == 0 {
        return Err("there is no puzzle to check in that language".to_owned().into());
    }
    let checked = check(&collection, &jobs).await;
    output::show(json, &serde_json::json!({ "puzzles": checked }), || table(&checked))?;
    for caveat in checked.iter().filter_map(|puzzle| puzzle.caveat.as_ref()) {
        eprintln!("note: {caveat}");
    }
    Ok(all_sound(&checked)?)
}

fn parse_language(name: &str) -> Result<Language, String> {
    let is_named = |language: &Language| variant_name(language).eq_ignore_ascii_case(name);
    let known = Language::ALL.map(variant_name).join(", ");
    Language::ALL.into_iter().find(is_named).ok_or(format!("the languages are {known}"))
}

fn table(checked: &[PuzzleCheckResult]) -> String {
    let rows = checked.iter().map(|puzzle| {
        let verdict = match (puzzle.ok, puzzle.solved) {
            (false, _) => "broken",
            (true, false) => "no solution found",
            (true, true) => "ok",
        };
        [puzzle.id.clone(), variant_name(puzzle.kind), verdict.to_owned()]
    });
    output::table(["puzzle", "kind", "check"], rows)
}

/// The shipped puzzles, with those in `own` once they are proved: a wrong answer would mark a
/// whole class wrong.
pub async fn course(own: Option<&Path>, jobs: &JobQueue) -> CliResult<PuzzleCourse> {
    let own = own.map(PuzzleFolderTree::read).transpose()?;
    if let Some(own) = &own {
        tracing::info!("checking your own puzzles");
        all_sound(&check(own, jobs).await)?;
    }
    Ok(PuzzleCourse::from_collections([PuzzleFolderTree::shipped()].into_iter().chain(own))?)
}

async fn check(collection: &PuzzleFolderTree, jobs: &JobQueue) -> Vec<PuzzleCheckResult> {
    let show = |done, all| {
        if stderr().is_terminal() {
            eprint!("\rChecked {done} of {all}{}", if done == all { "\n" } else { "" });
        }
    };
    puzzles::check(collection, jobs, show).await
}

fn all_sound(checked: &[PuzzleCheckResult]) -> Result<(), String> {
    let errors: Vec<_> =
        checked.iter().filter_map(|it| Some(it.problem.as_ref()?.to_string())).collect();
    match &errors[..] {
        [] => Ok(()),
        [only] => Err(only.clone()),
        several => Err(format!("{} puzzles are broken:\n{}", several.len(), several.join("\n"))),
    }
}
