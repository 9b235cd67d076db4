//! `mutaduel analyze` beside cargo-mutants, on the mutants that both make.
//!
//! `cargo bench --bench analysis -- [FOLDER | NAME@VERSION]…` needs `cargo-mutants` on the `PATH`,
//! and the network for a crate that Cargo has not cached.

mod fixtures;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use mutaduel::analysis::report::{AnalysisReport, ProjectMutantStatus};
use serde_json::Value;
use tempfile::TempDir;

const CRATES: [&str; 3] = ["strsim@0.11.1", "hexf-parse@0.2.1", "version_check@0.9.5"];

fn main() -> ExitCode {
    let mut crates: Vec<_> = env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    if crates.is_empty() {
        crates.extend(CRATES.map(str::to_owned));
    }
    let disagreements: usize = crates.iter().map(|name| compare(name)).sum();
    ExitCode::from(u8::from(disagreements > 0))
}

/// Gives the number of mutants on which the verdicts differ.
fn compare(name: &str) -> usize {
    let work = TempDir::new().unwrap();
    let project = Path::new(name).canonicalize().unwrap_or_else(|_| download(name, work.path()));
    let (all_wall, all) = analyze(&project, &work.path().join("all"), &[]);
    let listed = output(cargo_mutants(&project).args(["--list", "--json"]));
    let theirs: Vec<Value> = serde_json::from_str(&listed).unwrap();
    let shared = in_common(&all, &theirs);

    let ids = work.path().join("ids");
    fs::write(&ids, Vec::from_iter(shared.values().cloned()).join("\n")).unwrap();
    let only = ["--only", ids.to_str().unwrap()];
    let (our_wall, ours) = analyze(&project, &work.path().join("shared"), &only);
    let (their_wall, their_build, verdicts) = run_theirs(&project, work.path(), &shared);
    assert_eq!(verdicts.len(), shared.len());

    let mut disagreements = 0;
    for (description, theirs) in &verdicts {
        let status = ours.mutants.iter().find(|it| it.id == shared[description]).unwrap().status;
        let agrees = match status {
            ProjectMutantStatus::Killed | ProjectMutantStatus::Timeout => {
                theirs == "CaughtMutant" || theirs == "Timeout"
            }
            ProjectMutantStatus::Invalid => theirs == "Unviable",
            ProjectMutantStatus::Skipped => false,
            _ => theirs == "MissedMutant",
        };
        if !agrees {
            disagreements += 1;
            println!("  {description}: {theirs} there, {status:?} here");
        }
    }
    let (our_time, their_time) =
        (our_wall - ours.summary.seconds.dependencies, their_wall - their_build);
    let (count, all_time) = (shared.len(), all_wall - all.summary.seconds.dependencies);
    println!(
        "{name}: {count} mutants in common, of {} there and {} here",
        theirs.len(),
        all.mutants.len()
    );
    println!("  the same verdict        {} of {count}", count - disagreements);
    for (what, theirs, ours) in [
        ("to the last verdict", their_time, our_time),
        ("cold, in all", their_wall, our_wall),
        ("with all of ours", their_time, all_time),
    ] {
        println!(
            "  {what:<22}  cargo-mutants {theirs:6.1} s   mutaduel {ours:5.1} s   {:5.1} ×",
            theirs / ours
        );
    }
    disagreements
}

fn analyze(project: &Path, out: &Path, more: &[&str]) -> (f64, AnalysisReport) {
    let mut command = Command::new(fixtures::BINARY);
    command
        .arg("analyze")
        .arg(project)
        .arg("--out")
        .arg(out)
        .args(["--jobs", "2", "--no-doctests"])
        .args(more);
    let (wall, _) = fixtures::timed(|| output(command.env("MUTADUEL_CACHE", fixtures::cache())));
    (wall.as_secs_f64(), AnalysisReport::read(out).unwrap())
}

/// Gives the whole time, that of its first build, and each mutant's verdict. All of that build is
/// counted as dependencies, which is in cargo-mutants' favour.
fn run_theirs(
    project: &Path,
    work: &Path,
    shared: &HashMap<String, String>,
) -> (f64, f64, Vec<(String, String)>) {
    let escaped =
        |name: &String| -> String {
            name.chars()
                .map(|it| {
                    if it.is_ascii_punctuation() { format!("\\x{:x}", it as u8) } else { it.into() }
                })
                .collect()
        };
    let mut command = cargo_mutants(project);
    command.args(shared.keys().map(|name| format!("--re=^{}$", escaped(name))));
    command.args(["--jobs=2", "--cap-lints=true", "--test-workspace=true", "--output"]).arg(work);
    // It builds without debugging information too.
    command.env("CARGO_PROFILE_TEST_DEBUG", "false").env("CARGO_PROFILE_DEV_DEBUG", "false");
    let (wall, _) = fixtures::timed(|| command.args(["--", "--lib", "--tests"]).output().unwrap());
    let outcomes: Value =
        serde_json::from_slice(&fs::read(work.join("mutants.out/outcomes.json")).unwrap()).unwrap();
    let (baseline, mutants) = outcomes["outcomes"].as_array().unwrap().split_first().unwrap();
    assert_eq!(baseline["summary"], "Success");
    let verdict = |it: &Value| (text(&it["scenario"]["Mutant"]["name"]), text(&it["summary"]));
    let verdicts = mutants.iter().map(verdict).filter(|(name, _)| shared.contains_key(name));
    (
        wall.as_secs_f64(),
        baseline["phase_results"][0]["duration"].as_f64().unwrap(),
        verdicts.collect(),
    )
}

/// For each of their mutants that has the same tokens as one of ours, its name and our id.
fn in_common(ours: &AnalysisReport, theirs: &[Value]) -> HashMap<String, String> {
    let source = |name: &str| ours.files.iter().find(|file| file.name == name).map(|it| &*it.text);
    let offset = |text: &str, line: u64, column: u64| -> usize {
        let start: usize = text.split_inclusive('\n').take(line as usize - 1).map(str::len).sum();
        start + text[start..].chars().take(column as usize - 1).map(char::len_utf8).sum::<usize>()
    };
    let key = |file: &str, parts: [&str; 3]| {
        let tokens = parts.concat().parse::<proc_macro2::TokenStream>().ok()?.to_string();
        Some((file.to_owned(), tokens.replace(' ', "")))
    };
    let ids = ours.mutants.iter().filter_map(|it| {
        let text = source(&it.file)?;
        let (before, rest) = text.split_at(offset(text, it.line.into(), it.column.into()));
        Some((key(&it.file, [before, &it.replacement, &rest[it.original.len()..]])?, &it.id))
    });
    let ids: HashMap<_, _> = ids.collect();
    let shared = theirs.iter().filter_map(|it| {
        let (file, span) = (it["file"].as_str()?, &it["span"]);
        let whole = source(file)?;
        let at = |end: &str| {
            Some(offset(whole, span[end]["line"].as_u64()?, span[end]["column"].as_u64()?))
        };
        let parts = [&whole[..at("start")?], it["replacement"].as_str()?, &whole[at("end")?..]];
        Some((text(&it["name"]), (*ids.get(&key(file, parts)?)?).clone()))
    });
    shared.collect()
}

/// Has Cargo fetch the crate, and gives the folder that it unpacks it into.
fn download(name: &str, work: &Path) -> PathBuf {
    let (name, version) = name.split_once('@').expect("a folder, or NAME@VERSION");
    let package = "[package]\nname = \"wants\"\n[lib]\npath = \"lib.rs\"\n[workspace]\n";
    fs::write(work.join("Cargo.toml"), format!("{package}[dependencies]\n{name} = \"={version}\""))
        .unwrap();
    let metadata =
        output(Command::new("cargo").args(["metadata", "--format-version=1"]).current_dir(work));
    let metadata: Value = serde_json::from_str(&metadata).unwrap();
    let package = metadata["packages"].as_array().unwrap().iter().find(|it| it["name"] == name);
    // A copy, since cargo-mutants has Cargo write a lock file beside the manifest.
    let (unpacked, copy) =
        (PathBuf::from(text(&package.unwrap()["manifest_path"])), work.join(name));
    output(Command::new("cp").arg("-r").arg(unpacked.with_file_name("")).arg(&copy));
    fs::remove_file(work.join("Cargo.toml")).unwrap();
    copy
}

fn cargo_mutants(project: &Path) -> Command {
    let mut command = Command::new("cargo-mutants");
    command.args(["mutants", "--workspace", "--dir"]).arg(project).env_remove("CARGO_TARGET_DIR");
    command
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}
