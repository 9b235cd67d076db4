//! Imports a folder or zip file of Code Defenders' puzzles, and solves each as a player would.
//!
//! They store no solutions. The tests come from the referee, and the attacks from the operators.

mod fixtures;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use clap::Parser;
use mutaduel::jobs::JobQueue;
use mutaduel::puzzles::{self, PuzzleFolderTree};

#[derive(Parser)]
struct Arguments {
    /// Such as `installation/puzzles` in Code Defenders' repository
    #[arg(default_value = "tests/engine/code_defenders")]
    puzzles: PathBuf,
    /// Cargo's flag
    #[arg(long)]
    bench: bool,
}

#[tokio::main]
async fn main() {
    let arguments = Arguments::parse();
    let started = Instant::now();
    let tree = PuzzleFolderTree::read(&arguments.puzzles).unwrap_or_else(|error| panic!("{error}"));
    let jobs = JobQueue::start(Arc::new(fixtures::judge()));
    let checked = puzzles::check(&tree, &jobs, |_, _| {}).await;
    for puzzle in &checked {
        let verdict = match (puzzle.ok, puzzle.solved) {
            (false, _) => "refused",
            (true, false) => "not solved",
            (true, true) => "solved",
        };
        let kind = puzzle.kind.map(|kind| format!("{kind:?}")).unwrap_or_default();
        println!("{:<40} {kind:<7} {verdict}", puzzle.id);
        for note in puzzle.problem.iter().chain(&puzzle.caveat) {
            println!("    {note}");
        }
    }
    let imported = checked.iter().filter(|puzzle| puzzle.ok).count();
    let solved = checked.iter().filter(|puzzle| puzzle.solved).count();
    let seconds = started.elapsed().as_secs_f64();
    println!(
        "Of {} puzzles, {imported} import and {solved} are solved, in {seconds:.1} s.",
        checked.len()
    );
    assert_eq!(solved, checked.len(), "not every puzzle is solved");
}
