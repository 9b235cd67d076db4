//! Runs `mutaduel reduce` on hard matrices and on large ones, and checks each answer.
//!
//! `cargo bench --bench reduction -- FOLDER` adds the CSV files of that folder.

mod fixtures;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

const LARGE: (usize, usize) = (20_000, 2000);

fn main() {
    println!("{:<34} greedy  best  bound  optimal  search  with reading", "matrix");
    for folder in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{folder}: {error}"));
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        files.sort();
        for file in files.iter().filter(|file| file.extension().is_some_and(|it| it == "csv")) {
            measure(&file.file_stem().unwrap().to_string_lossy(), file);
        }
    }

    let squares = squares(7);
    made("7-cube (best known 144)", (squares.len(), 7 << 7), |row, test| {
        squares[row].contains(&test)
    });
    let random = &mut Random::seed_from_u64(0);
    for share in [0.002, 0.05, 0.5] {
        let name = format!("20,000 × 2,000, {} % at random", 100.0 * share);
        made(&name, LARGE, |_, _| random.random_bool(share));
    }
    // As in a project: a function's mutants meet the few tests that reach it, and most die easily.
    made("20,000 × 2,000, in 400 functions", LARGE, |mutant, test| {
        let (function, ease) = (mutant / 50, (mutant % 50 + 5) as f64 / 60.0);
        test.abs_diff(function * 5) < 8 && random.random_bool(ease)
    });
}

/// The faces of a cube of many dimensions, each by its four edges.
fn squares(dimensions: usize) -> Vec<[usize; 4]> {
    let edge = |corner: usize, along: usize| corner * dimensions + along;
    let planes = (0..dimensions).flat_map(|a| (0..a).map(move |b| (a, b)));
    let faces = planes.flat_map(|(a, b)| {
        let corners = (0..1 << dimensions).filter(move |corner| corner & (1 << a | 1 << b) == 0);
        corners
            .map(move |at| [edge(at, a), edge(at, b), edge(at | 1 << b, a), edge(at | 1 << a, b)])
    });
    faces.collect()
}

fn made(name: &str, (mutants, tests): (usize, usize), mut kills: impl FnMut(usize, usize) -> bool) {
    let file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut out = BufWriter::new(File::create(file.path()).unwrap());
    writeln!(out, "mutant{}", String::from_iter((0..tests).map(|test| format!(",t{test}"))))
        .unwrap();
    for mutant in 0..mutants {
        let cells = (0..tests).map(|test| if kills(mutant, test) { ",1" } else { ",0" });
        writeln!(out, "m{mutant}{}", String::from_iter(cells)).unwrap();
    }
    out.flush().unwrap();
    measure(name, file.path());
}

fn measure(name: &str, file: &Path) {
    let reduce = |method: &str| {
        let mut command = Command::new(fixtures::BINARY);
        let output =
            command.arg("reduce").arg(file).args(["--method", method, "--json"]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let (greedy, (time, best)) = (reduce("greedy"), fixtures::timed(|| reduce("best")));
    assert_eq!(best["killed"], greedy["killed"]);
    assert_eq!(best["lost"], Value::Array(Vec::new()));
    let [first, size] = [&greedy, &best].map(|it| it["tests"].as_array().unwrap().len());
    let (bound, optimal) = (best["lower_bound"].as_u64().unwrap(), best["optimal"] == true);
    let (search, whole) = (best["seconds"].as_f64().unwrap(), time.as_secs_f64());
    println!(
        "{name:<34} {first:>6} {size:>5} {bound:>6} {optimal:>8} {search:>5.2} s {whole:>11.2} s"
    );
}
