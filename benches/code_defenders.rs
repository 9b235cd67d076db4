//! Imports a folder or zip file of Code Defenders' puzzles, and solves each as a player would.
//!
//! They store no solutions. `puzzles check` takes tests from the referee, and attacks from the operators.

mod fixtures;

use std::path::PathBuf;
use std::process::Command;

use clap::Parser;
use serde::Deserialize;

#[derive(Parser)]
struct Arguments {
    /// Such as `installation/puzzles` in Code Defenders' repository
    #[arg(default_value = "tests/engine/code_defenders")]
    puzzles: PathBuf,
    /// Cargo's flag
    #[arg(long)]
    bench: bool,
}

#[derive(Deserialize)]
struct CheckReport {
    puzzles: Vec<CheckedPuzzle>,
}

#[derive(Deserialize)]
struct CheckedPuzzle {
    id: String,
    kind: Option<String>,
    ok: bool,
    solved: bool,
    problem: Option<String>,
    caveat: Option<String>,
}

fn main() {
    let mut check = Command::new(fixtures::BINARY);
    check.args(["puzzles", "check", "--json"]).arg(Arguments::parse().puzzles);
    check.env("MUTADUEL_CACHE", fixtures::cache());
    let (time, output) = fixtures::timed(|| check.output().unwrap());
    let CheckReport { puzzles } = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    for puzzle in &puzzles {
        let verdict = match (puzzle.ok, puzzle.solved) {
            (false, _) => "refused",
            (true, false) => "not solved",
            (true, true) => "solved",
        };
        println!("{:<40} {:<7} {verdict}", puzzle.id, puzzle.kind.as_deref().unwrap_or_default());
        for note in puzzle.problem.iter().chain(&puzzle.caveat) {
            println!("    {note}");
        }
    }
    let imported = puzzles.iter().filter(|puzzle| puzzle.ok).count();
    let solved = puzzles.iter().filter(|puzzle| puzzle.solved).count();
    let all = puzzles.len();
    println!("Of {all} puzzles, {imported} import and {solved} are solved, in {time:.1?}.");
    assert_eq!(solved, all, "not every puzzle is solved");
}
