//! How many outside subjects work unedited with their tests, and why the rest do not.
//!
//! `cargo bench --bench outside -- FOLDER [--every N] [--from K] [--sample N]`, and for Java
//! also `--java-tests FOLDER [--helper FILE]…`

mod fixtures;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use mutaduel::judge::{Judge, JudgeError};
use mutaduel::languages;
use mutaduel::languages::rust::runtime::CompileOutcome;
use mutaduel::languages::rust::runtime::Rustc;
use mutaduel::languages::rust::runtime::error_code;
use mutaduel::mutation::SubjectSource;
use mutaduel::rules::DEFAULT_MAX_CALLS;
use mutaduel::rules::{HelperFile, Language};
use serde_json::Value;
use walkdir::WalkDir;

#[derive(Parser)]
struct Arguments {
    /// Holds Rust files with their own tests, or packages with a file in `tests`
    folder: PathBuf,
    /// Take every Nth subject that has tests and needs no other crate or file
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Start at this one, counting from 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    from: usize,
    /// Judge only this many mutants of each subject
    #[arg(long, value_name = "N")]
    sample: Option<String>,
    /// The subjects are Java classes, and this folder has their tests, as XTest.java or X_TEST.java
    #[arg(long, value_name = "FOLDER")]
    java_tests: Option<PathBuf>,
    /// A file that each Java subject gets as a helper
    #[arg(long, value_name = "FILE")]
    helper: Vec<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Case {
    subject: PathBuf,
    tests: Option<PathBuf>,
    helpers: Vec<PathBuf>,
}

#[derive(Default)]
struct Totals {
    working: usize,
    playable: usize,
    /// Of all subjects, and of the playable ones.
    tests: usize,
    offered: usize,
    legal: usize,
    /// By the code of the refusal.
    refusals: BTreeMap<String, usize>,
}

/// The errors for a path, an import or a module file that does not exist.
const UNRESOLVED: [&str; 4] = ["E0432", "E0433", "E0463", "E0583"];

fn main() {
    let arguments = Arguments::parse();
    let judge = fixtures::judge();
    let chosen = match &arguments.java_tests {
        Some(tests) => java_cases(&arguments, tests),
        None => rust_cases(&arguments, &judge),
    };
    let mut totals = Totals::default();
    for case in &chosen {
        let name = case.subject.strip_prefix(&arguments.folder).unwrap_or(&case.subject).display();
        match run_judge(case, arguments.sample.as_deref(), &mut totals) {
            Ok(()) => totals.working += 1,
            Err(why) => println!("judge  {name}: {why}"),
        }
        if let Err(why) = offer_as_moves(&judge, case, &mut totals) {
            println!("game   {name}: {why}");
        }
    }
    let Totals { working, playable, tests, offered, legal, refusals } = totals;
    let share = 100.0 * working as f64 / chosen.len().max(1) as f64;
    println!(
        "\n`judge` takes {working} of {} unedited ({share:.1} %), and ran {tests} tests",
        chosen.len()
    );
    println!("A game takes {playable} subjects, and {legal} of their {offered} tests as moves");
    for (code, count) in refusals {
        println!("{count:>6} refused as {code}");
    }
}

fn rust_cases(arguments: &Arguments, judge: &Judge) -> Vec<Case> {
    let mut cases = find_cases(&arguments.folder);
    let found = cases.len();
    cases.retain(|case| read(case.tests.as_ref().unwrap_or(&case.subject)).contains("#[test]"));
    let tested = cases.len();
    cases.retain(|case| stands_alone(judge, case));
    println!(
        "{found} subjects, {tested} with tests, {} of those need no other crate or file",
        cases.len()
    );

    cases.into_iter().skip(arguments.from).step_by(arguments.every.get()).collect()
}

/// Of every Nth class that has tests, those that plain javac compiles with only the helpers.
fn java_cases(arguments: &Arguments, tests: &Path) -> Vec<Case> {
    let files = |folder| {
        let paths = WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .map(|entry| entry.unwrap().into_path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "java"))
    };
    let test_files: Vec<_> = files(tests).collect();
    let with_tests = files(&arguments.folder).filter_map(|subject| {
        let place = subject.strip_prefix(&arguments.folder).unwrap().with_extension("");
        let names =
            ["Test", "_TEST"].map(|ending| tests.join(format!("{}{ending}.java", place.display())));
        let tests = names.into_iter().find(|name| test_files.contains(name))?;
        Some(Case { subject, tests: Some(tests), helpers: arguments.helper.clone() })
    });
    let all: Vec<_> = with_tests.collect();
    let found = all.len();
    let mut cases: Vec<_> =
        all.into_iter().skip(arguments.from).step_by(arguments.every.get()).collect();
    let taken = cases.len();
    cases.retain(|case| {
        let texts: Vec<_> =
            [&case.subject].into_iter().chain(&case.helpers).map(|path| read(path)).collect();
        let folder = tempfile::TempDir::new().unwrap();
        fixtures::plain_javac::javac(
            folder.path(),
            &Vec::from_iter(texts.iter().map(String::as_str)),
        )
    });
    println!(
        "{found} classes with tests, {taken} taken, {} of those compile on their own",
        cases.len()
    );
    cases
}

/// In a package with a `tests` folder, the subject is its example solution or else its library.
/// Elsewhere each Rust file is a subject with its own tests.
fn find_cases(folder: &Path) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let path = entry.unwrap().into_path();
        let libraries =
            [".meta/example.rs", ".meta/exemplar.rs", "src/lib.rs"].map(|name| path.join(name));
        let library = libraries.into_iter().find(|library| library.is_file());
        if let (Some(subject), true) = (library, path.join("tests").is_dir()) {
            let files = WalkDir::new(path.join("tests")).max_depth(1).sort_by_file_name();
            let files = files
                .into_iter()
                .map(|entry| entry.unwrap().into_path())
                .filter(|file| is_rust(file));
            cases.extend(files.map(|tests| Case {
                subject: subject.clone(),
                tests: Some(tests),
                helpers: Vec::new(),
            }));
            walk.skip_current_dir();
        } else if is_rust(&path) {
            cases.push(Case { subject: path, tests: None, helpers: Vec::new() });
        }
    }
    cases
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
}

fn read(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
}

/// Asks plain rustc, in the sandbox. A file of tests calls the subject as its manifest says.
fn stands_alone(judge: &Judge, case: &Case) -> bool {
    let workspace = Rustc::downcast(judge.runtime(Language::Rust).unwrap()).build_dir().unwrap();
    let resolves = |arguments: &[&str]| match workspace.rustc("2021", arguments).unwrap() {
        CompileOutcome::Refused(errors) => {
            !errors.iter().any(|error| UNRESOLVED.contains(&error_code(error)))
        }
        CompileOutcome::Done | CompileOutcome::TooCostly => true,
    };
    workspace.write("subject.rs", &read(&case.subject)).unwrap();
    let Some(tests) = &case.tests else {
        return resolves(&["subject.rs", "--test", "--emit=metadata"]);
    };
    workspace.write("tests.rs", &read(tests)).unwrap();
    let library =
        format!("--extern={}=libsubject.rmeta", crate_name(tests.ancestors().nth(2).unwrap()));
    resolves(&["subject.rs", "--crate-type=rlib", "--emit=metadata"])
        && resolves(&["tests.rs", "--test", "--emit=metadata", &library])
}

fn crate_name(package: &Path) -> String {
    let manifest: toml::Table = read(&package.join("Cargo.toml")).parse().unwrap();
    let name =
        ["lib", "package"].iter().find_map(|table| manifest.get(*table)?.get("name")?.as_str());
    name.unwrap().replace('-', "_")
}

/// A subject works if the command succeeds, all its tests pass, and they kill a mutant, if any exists.
fn run_judge(case: &Case, sample: Option<&str>, totals: &mut Totals) -> Result<(), String> {
    let mut command = Command::new(fixtures::BINARY);
    command.arg("judge").arg(&case.subject).args(&case.tests).arg("--json");
    command.args(case.helpers.iter().flat_map(|helper| [Path::new("--helper"), helper]));
    command.args(sample.iter().flat_map(|size| ["--sample", size]));
    let output = command.env("MUTADUEL_CACHE", fixtures::cache()).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().to_owned());
    }
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let tests = report["tests"].as_array().unwrap();
    totals.tests += tests.len();
    let failed: Vec<_> = tests.iter().filter(|test| test["status"] != "passed").collect();
    match failed.first() {
        Some(first) => Err(format!(
            "{} of {} tests fail, the first is {} with {}",
            failed.len(),
            tests.len(),
            first["name"],
            first["failure"]
        )),
        None if tests.is_empty() => Err("no test ran".to_owned()),
        None if report["score"] == 0.0 => Err("no mutant was killed".to_owned()),
        None => Ok(()),
    }
}

fn offer_as_moves(judge: &Judge, case: &Case, totals: &mut Totals) -> Result<(), JudgeError> {
    let extension = case.subject.extension().unwrap().to_str().unwrap();
    let helper = |path: &PathBuf| HelperFile {
        name: path.file_name().unwrap().to_string_lossy().into(),
        source: read(path),
    };
    let subject =
        SubjectSource::new(languages::with_extension(extension).unwrap(), &read(&case.subject))
            .with_helpers(&Vec::from_iter(case.helpers.iter().map(helper)));
    mutaduel::judge::admit_subject(judge, &subject)?;
    let file = case.tests.as_deref().map(read);
    let offer = mutaduel::judge::offer_tests(
        judge,
        &subject,
        file.as_deref(),
        DEFAULT_MAX_CALLS,
        usize::MAX,
    )?;
    totals.playable += 1;
    totals.offered += offer.total;
    for test in offer.tests {
        match test.verdict {
            Ok(_) => totals.legal += 1,
            Err(rejection) => {
                let flaw = serde_json::to_value(&rejection.kind).unwrap();
                *totals.refusals.entry(flaw["code"].as_str().unwrap().to_owned()).or_default() += 1;
            }
        }
    }
    Ok(())
}
