//! Makes rustdoc keep each example as a program, so that it is compiled once for many mutants and
//! runs like any other test.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use itertools::Itertools;

use super::analysis_dir::error_output;
use super::build_output::BuildOutput;
use super::cargo::CargoRunner;
use super::cargo_workspace::package_folder;
use super::harness_protocol::{self, ListedTest, ProjectRunReport};
use super::report::{AnalysisNote, TestLevel};
use super::test_suite::{ProjectTestKind, ProjectTestSuite, TestBinary, refuse_or_note};
use super::{AnalysisError, Result};
use crate::sandbox::{ProcessExit, ProcessOutput};
use DoctestBuildOutcome::{Broken, Checked, Runs};

/// An example's name without its line, which a mutant may shift, and its number among those of that
/// name.
pub(super) type DoctestId = (String, usize);

struct Doctest {
    /// Such as `src/lib.rs - add (line 12)`.
    name: String,
    file: String,
    line: u32,
    outcome: DoctestBuildOutcome,
}

enum DoctestBuildOutcome {
    /// It was compiled to a program, and this task runs that.
    Runs(ProjectTestKind),
    /// It is marked `no_run` or `compile_fail`, and the compiler did what that expects.
    Checked,
    Broken,
}

#[derive(Default)]
pub(super) struct RebuiltDoctests {
    /// The names of the examples for which the compiler no longer does what they expect.
    pub broken: Vec<String>,
    /// What a watched build ran of the project's code.
    pub ran: Option<ProjectRunReport>,
}

/// Adds the doctests to the suite. Gives a note for each that is left out.
pub(super) fn find(
    cargo: &CargoRunner,
    build: &BuildOutput,
    suite: &mut ProjectTestSuite,
) -> Result<Vec<AnalysisNote>> {
    let Some(finished) = compile(cargo)? else { return Ok(Vec::new()) };
    let found = examples(cargo, &finished);
    if found.is_empty() && finished.ending != ProcessExit::Exited(0) {
        let detail = cargo.tidy(&error_output(&finished));
        return Err(AnalysisError::DoesNotBuild { detail }.into());
    }
    let (mut failing, mut tests) = (Vec::new(), Vec::new());
    for (id, Doctest { name, file, line, outcome }) in found {
        match outcome {
            _ if !cargo.dir.options.settings.tests.takes_name(&name) => continue,
            Broken => {
                failing.push(format!("{name}: the example does not compile as it should"));
                continue;
            }
            Checked => {}
            Runs(task) => tests.push(ListedTest { name: name.clone(), file, line, task }),
        }
        suite.examples.insert(id, name);
    }
    let notes = refuse_or_note(cargo, failing)?;

    let mut packages: Vec<_> = cargo.packages().collect();
    // A package's folder may hold those of others.
    packages.sort_by_key(|package| std::cmp::Reverse(package_folder(package).components().count()));
    packages.retain(|package| package.targets.iter().any(|target| target.doctest));
    for (count, package) in (1..).zip(&packages) {
        let Some(library) = package.targets.iter().find(|target| target.doctest) else { continue };
        // The last package also takes the examples of files outside every package.
        let own = tests.extract_if(.., |ListedTest { file, .. }| {
            count == packages.len()
                || cargo.workspace.root.join(file).starts_with(package_folder(package))
        });
        let program = TestBinary::new(cargo, build, package, library, TestLevel::Doc);
        let own = own.collect();
        if cargo.dir.options.settings.tests.takes_package(package) {
            suite.add(cargo, program, own);
        }
    }
    Ok(notes)
}

/// Compiles the examples against the code as it now is. One that no longer compiles has no
/// program, and so fails when it is run.
pub(super) fn rebuild(
    cargo: &CargoRunner,
    suite: &mut ProjectTestSuite,
) -> Result<RebuiltDoctests> {
    if suite.examples.is_empty() {
        return Ok(RebuiltDoctests::default());
    }
    let Some(finished) = compile(cargo)? else { return Ok(RebuiltDoctests::default()) };
    let (mut found, mut broken) = (examples(cargo, &finished), Vec::new());
    for (id, name) in &suite.examples {
        match found.remove(id).map(|example| example.outcome) {
            None | Some(Broken) => broken.push(name.clone()),
            Some(Checked) => {}
            Some(Runs(task)) => {
                if let Some(test) = suite.tests.iter_mut().find(|test| test.name == *name) {
                    test.task = task;
                }
            }
        }
    }
    Ok(RebuiltDoctests { broken, ran: harness_protocol::build_report(&finished) })
}

/// rustdoc starts `true` in place of each example, so one that fails although it has a program is
/// meant to panic.
fn examples(cargo: &CargoRunner, finished: &ProcessOutput) -> BTreeMap<DoctestId, Doctest> {
    let printed = String::from_utf8_lossy(&finished.stdout);
    let results = printed.lines().filter_map(|line| {
        let (name, result) = line.strip_prefix("test ")?.rsplit_once(" ... ")?;
        let (item, rest) = name.rsplit_once("(line ")?;
        let (line, kind) = rest.split_once(')')?;
        Some((item.split_once(" - ")?.0, line.parse::<u32>().ok()?, item, name, kind, result))
    });

    let (mut at_line, mut namesakes, mut found) = (HashMap::new(), HashMap::new(), BTreeMap::new());
    for (file, line, item, name, kind, result) in results.sorted_unstable() {
        let stem = file.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        // A macro can give many examples one line, and rustdoc then numbers their folders.
        let number =
            *at_line.entry((stem.clone(), line)).and_modify(|count| *count += 1).or_insert(0);
        let path = folder(cargo).join(format!("{stem}_{line}_{number}/rust_out"));
        let outcome = match (result, kind) {
            ("ok", "") => Runs(ProjectTestKind::Program { path, succeeds: true }),
            ("ok", _) => Checked,
            ("FAILED", "") if path.exists() => {
                Runs(ProjectTestKind::Program { path, succeeds: false })
            }
            ("FAILED", _) => Broken,
            _ => continue,
        };
        let count = *namesakes.entry(item).and_modify(|count| *count += 1).or_insert(0);
        let example = Doctest { name: name.to_owned(), file: file.to_owned(), line, outcome };
        found.insert((item.to_owned(), count), example);
    }
    found
}

/// Gives nothing where no package has doctests.
fn compile(cargo: &CargoRunner) -> Result<Option<ProcessOutput>> {
    if cargo.dir.options.no_doctests || !cargo.targets().any(|target| target.doctest) {
        return Ok(None);
    }
    cargo.dir.tree.renew(&folder(cargo))?;
    let mut flags = cargo.harness_flags();
    let own = ["-Zunstable-options", "--merge-doctests=no", "--test-runtool=true"];
    flags.extend(own.map(str::to_owned));
    flags.push(format!("--persist-doctests={}", folder(cargo).display()));
    let variables = [
        ("CARGO_ENCODED_RUSTDOCFLAGS".to_owned(), flags.join("\x1f").into()),
        // Keeping the programs is an unstable feature. Only rustdoc is told so, and no build script.
        ("RUSTDOC".to_owned(), cargo.dir.harness.join("launcher").into()),
    ];
    let command = [&["test", "--doc", "--no-fail-fast"][..], &cargo.selection()].concat();
    let passed_on = ["--format=pretty".to_owned(), format!("--test-threads={}", cargo.dir.jobs())];
    cargo.run(&command, &passed_on, &variables).map(Some)
}

fn folder(cargo: &CargoRunner) -> PathBuf {
    cargo.dir.job().join("doctests")
}
