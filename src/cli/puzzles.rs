//! `mutaduel puzzles check`: proves that puzzles can be solved.

use std::io::{IsTerminal, stderr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};

use super::engine_args::EngineArgs;
use super::{CliResult, output};
use crate::jobs::JobQueue;
use crate::puzzles::{self, PuzzleCheckResult, PuzzleCourse, PuzzleFolderTree};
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
        /// A puzzle's folder, or a folder of them [default: the shipped puzzles]
        dir: Option<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        engine: EngineArgs,
    },
}

#[tokio::main]
pub async fn run(arguments: PuzzlesArgs) -> CliResult {
    let PuzzlesSubcommand::Check { dir, json, engine } = arguments.command;
    let collection =
        dir.map_or_else(|| Ok(PuzzleFolderTree::shipped()), |dir| PuzzleFolderTree::read(&dir))?;
    let engine = engine.engine()?;
    let checked = check(&collection, &JobQueue::start(Arc::new(engine.judge))).await;
    let rows = checked.iter().map(|PuzzleCheckResult { id, kind, ok, .. }| {
        [id.clone(), variant_name(kind), if *ok { "ok" } else { "broken" }.to_owned()]
    });
    let table = || output::table(["puzzle", "kind", "check"], rows);
    output::show(json, &serde_json::json!({ "puzzles": checked }), table)?;
    Ok(all_sound(&checked)?)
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
