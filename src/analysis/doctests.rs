//! Has rustdoc keep each example as a program, so that it is compiled once for many mutants, and
//! runs where the other tests do.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use super::build::Build;
use super::cargo::Cargo;
use super::report::{Level, Note};
use super::runner::{self, Ran};
use super::suite::{Program, Suite, Task, refuse_or_note};
use super::workshop::complaint;
use super::{Error, Obstacle};
use crate::sandbox::{Ending, Finished};

/// An example's name without its line, which a mutant may shift, and a count among its namesakes.
pub(super) type ExampleId = (String, usize);

struct Example {
    /// Such as `src/lib.rs - add (line 12)`.
    name: String,
    file: String,
    line: u32,
    outcome: Outcome,
}

enum Outcome {
    Program {
        path: PathBuf,
        should_panic: bool,
    },
    /// It is marked `no_run` or `compile_fail`, and the compiler did what that expects.
    Checked,
    Broken,
}

#[derive(Default)]
pub(super) struct Rebuilt {
    /// The names of the examples for which the compiler no longer does what they expect.
    pub broken: Vec<String>,
    /// What a watched build ran of the project's code.
    pub ran: Option<Ran>,
}

pub(super) fn find(
    cargo: &Cargo,
    build: &Build,
    suite: &mut Suite,
    notes: &mut Vec<Note>,
) -> Result<(), Error> {
    let Some(finished) = compile(cargo)? else { return Ok(()) };
    let found = examples(cargo, &finished);
    if found.is_empty() && finished.ending != Ending::Exited(0) {
        return Err(Obstacle::DoesNotBuild { detail: cargo.tidy(&complaint(&finished)) }.into());
    }
    let (mut failing, mut tests) = (Vec::new(), Vec::new());
    for (id, Example { name, file, line, outcome }) in found {
        match outcome {
            _ if !cargo.shop.options.settings.tests.takes_name(&name) => continue,
            Outcome::Broken => {
                failing.push(format!("{name}: the example does not compile as it should"));
                continue;
            }
            Outcome::Checked => {}
            Outcome::Program { path, should_panic } => {
                let task = Task::Program { path, succeeds: !should_panic };
                tests.push(((name.clone(), file, line), task));
            }
        }
        suite.examples.insert(id, name);
    }
    refuse_or_note(cargo, failing, notes)?;

    let mut packages: Vec<_> = cargo.packages().collect();
    // A package's folder may hold those of others.
    packages.sort_by_key(|package| std::cmp::Reverse(package.folder().components().count()));
    packages.retain(|package| package.targets.iter().any(|target| target.doctest));
    for (count, package) in (1..).zip(&packages) {
        let Some(library) = package.targets.iter().find(|target| target.doctest) else { continue };
        // The last package also takes the examples of files outside every package.
        let own = tests.extract_if(.., |((_, file, _), _)| {
            count == packages.len()
                || cargo.metadata.workspace_root.join(file).starts_with(package.folder())
        });
        let program = Program::new(cargo, build, package, &library.src_path, Level::Doc);
        let own = own.collect();
        if cargo.shop.options.settings.tests.takes_package(package) {
            suite.add(cargo, program, own);
        }
    }
    Ok(())
}

/// Compiles the examples against the code as it now is. One that no longer compiles has no
/// program, and so fails when it is run.
pub(super) fn rebuild(cargo: &Cargo, suite: &mut Suite) -> Result<Rebuilt, Error> {
    if suite.examples.is_empty() {
        return Ok(Rebuilt::default());
    }
    let Some(finished) = compile(cargo)? else { return Ok(Rebuilt::default()) };
    let (mut found, mut broken) = (examples(cargo, &finished), Vec::new());
    for (id, name) in &suite.examples {
        match found.remove(id).map(|example| example.outcome) {
            None | Some(Outcome::Broken) => broken.push(name.clone()),
            Some(Outcome::Checked) => {}
            Some(Outcome::Program { path, should_panic }) => {
                if let Some(test) = suite.tests.iter_mut().find(|test| test.name == *name) {
                    test.task = Task::Program { path, succeeds: !should_panic };
                }
            }
        }
    }
    Ok(Rebuilt { broken, ran: runner::build_report(&finished) })
}

/// rustdoc starts `true` in place of each example, so one that fails although it has a program is
/// meant to panic.
fn examples(cargo: &Cargo, finished: &Finished) -> BTreeMap<ExampleId, Example> {
    let printed = String::from_utf8_lossy(&finished.stdout);
    let results = printed.lines().filter_map(|line| {
        let (name, result) = line.strip_prefix("test ")?.rsplit_once(" ... ")?;
        let (item, rest) = name.rsplit_once("(line ")?;
        let (line, kind) = rest.split_once(')')?;
        Some((item.split_once(" - ")?.0, line.parse::<u32>().ok()?, item, name, kind, result))
    });
    let mut results: Vec<_> = results.collect();
    results.sort_unstable();
    let (mut at_line, mut namesakes, mut found) = (HashMap::new(), HashMap::new(), BTreeMap::new());
    for (file, line, item, name, kind, result) in results {
        let stem = file.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        // A macro can give many examples one line, and rustdoc then numbers their folders.
        let number =
            *at_line.entry((stem.clone(), line)).and_modify(|count| *count += 1).or_insert(0);
        let path = folder(cargo).join(format!("{stem}_{line}_{number}/rust_out"));
        let outcome = match (result, kind) {
            ("ok", "") => Outcome::Program { path, should_panic: false },
            ("ok", _) => Outcome::Checked,
            ("FAILED", "") if path.exists() => Outcome::Program { path, should_panic: true },
            ("FAILED", _) => Outcome::Broken,
            _ => continue,
        };
        let count = *namesakes.entry(item).and_modify(|count| *count += 1).or_insert(0);
        let example = Example { name: name.to_owned(), file: file.to_owned(), line, outcome };
        found.insert((item.to_owned(), count), example);
    }
    found
}

/// Gives nothing where no package has doctests.
fn compile(cargo: &Cargo) -> Result<Option<Finished>, Error> {
    let mut targets = cargo.packages().flat_map(|package| &package.targets);
    if cargo.shop.options.no_doctests || !targets.any(|target| target.doctest) {
        return Ok(None);
    }
    cargo.shop.tree.renew(&folder(cargo))?;
    let mut flags = cargo.harness_flags();
    flags.extend(
        ["-Zunstable-options", "--merge-doctests=no", "--test-runtool=true"].map(str::to_owned),
    );
    flags.push(format!("--persist-doctests={}", folder(cargo).display()));
    let variables = [
        ("CARGO_ENCODED_RUSTDOCFLAGS".to_owned(), flags.join("\x1f").into()),
        // Keeping the programs is an unstable feature. Only rustdoc is told so, and no build script.
        ("RUSTDOC".to_owned(), cargo.shop.harness.join("launcher").into()),
    ];
    let command = [&["test", "--doc", "--no-fail-fast"][..], &cargo.selection()].concat();
    let passed_on = ["--format=pretty".to_owned(), format!("--test-threads={}", cargo.shop.jobs())];
    cargo.run(&command, &passed_on, &variables).map(Some)
}

fn folder(cargo: &Cargo) -> PathBuf {
    cargo.shop.job().join("doctests")
}
