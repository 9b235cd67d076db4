//! `mutaduel consensus` as a user runs it: its accuracy on labelled sets, and how its time grows.

mod fixtures;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

#[derive(Parser)]
struct Arguments {
    /// A folder with pairs of NAME-labels.csv and NAME-truth.csv
    sets: Option<PathBuf>,
    /// The numbers of made-up labels to time
    #[arg(long, value_delimiter = ',', default_value = "100000,1000000,10000000")]
    sizes: Vec<usize>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    let entries = arguments.sets.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut paths = Vec::from_iter(entries.map(|it| it.unwrap().path().display().to_string()));
    paths.sort();
    for set in paths.iter().filter_map(|path| path.strip_suffix("-labels.csv")) {
        let name = Path::new(set).file_name().unwrap().display();
        for method in ["majority", "dawid-skene"] {
            let (right, all) = score(set, method);
            let percent = 100.0 * right as f64 / all as f64;
            println!("{name:<12} {method:<12} {right:>5} of {all:<5} {percent:.2} %");
        }
    }

    let (file, mut earlier) = (tempfile::NamedTempFile::new().unwrap(), None);
    for size in arguments.sizes {
        make_up(file.path(), size);
        let run = || consensus(file.path()).stdout(Stdio::null()).status().unwrap().success();
        let time = fixtures::median((0..3).map(|_| fixtures::timed(|| assert!(run())).0));
        let growth = earlier.replace(time).map(|it| format!("{:.1} ×", time.div_duration_f64(it)));
        println!("{size:>9} labels {time:>8.2?}   {}", growth.unwrap_or_default());
    }
}

fn consensus(labels: &Path) -> Command {
    let mut command = Command::new(fixtures::BINARY);
    command.arg("consensus").arg(labels).arg("--json");
    command
}

/// How many items get their true label, and how many have one.
fn score(set: &str, method: &str) -> (usize, usize) {
    let reader = csv::Reader::from_path(format!("{set}-truth.csv")).unwrap();
    let truths: HashMap<String, String> = reader.into_deserialize().map(Result::unwrap).collect();
    let labels = format!("{set}-labels.csv");
    let output = consensus(labels.as_ref()).args(["--method", method]).output().unwrap();
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    let is_right = |item: &&Value| {
        truths.get(item["item"].as_str().unwrap()).is_some_and(|truth| item["label"] == **truth)
    };
    (found["items"].as_array().unwrap().iter().filter(is_right).count(), truths.len())
}

/// Five labels for each item and a thousand for each rater, in no order.
fn make_up(path: &Path, size: usize) {
    let (mut rng, mut rows) = (StdRng::seed_from_u64(0), Vec::new());
    let skills = Vec::from_iter((0..(size / 1000).max(5)).map(|_| rng.random_range(0.5..0.9)));
    for item in 0..size / 5 {
        let truth = rng.random_bool(0.4);
        for rater in rand::seq::index::sample(&mut rng, skills.len(), 5) {
            rows.push((item, rater, u8::from(truth == rng.random_bool(skills[rater]))));
        }
    }
    rows.shuffle(&mut rng);
    let mut file = BufWriter::new(File::create(path).unwrap());
    writeln!(file, "item,rater,label").unwrap();
    for (item, rater, label) in rows {
        writeln!(file, "m{item},r{rater},{label}").unwrap();
    }
    file.flush().unwrap();
}
