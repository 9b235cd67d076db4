//! Has rustdoc keep each example as a program, so that it is compiled once for all mutants.

use std::path::PathBuf;

use super::cargo::{Build, Cargo};
use super::report::{Level, Note};
use super::runner::Listed;
use super::suite::{Program, Suite, Task, refuse_or_note};
use super::workshop::complaint;
use super::{Error, Obstacle};
use crate::sandbox::{Ending, Finished};

/// Runs them once, which tells the examples that run from those that only compile.
pub(super) fn find(
    cargo: &Cargo,
    build: &Build,
    suite: &mut Suite,
    notes: &mut Vec<Note>,
) -> Result<(), Error> {
    let finished = compile(cargo, None)?;
    let printed = String::from_utf8_lossy(&finished.stdout);
    let results = printed.lines().filter_map(|it| it.strip_prefix("test ")?.rsplit_once(" ... "));
    let named = |wanted| results.clone().filter(move |it| it.1 == wanted).map(|(name, _)| name);
    let failing: Vec<_> =
        named("FAILED").map(|name| format!("{name}: the example fails")).collect();
    if failing.is_empty() && finished.ending != Ending::Exited(0) {
        return Err(Obstacle::DoesNotBuild { detail: cargo.tidy(&complaint(&finished)) }.into());
    }
    refuse_or_note(cargo, failing, notes)?;

    let mut examples: Vec<_> = named("ok").filter_map(|name| example(cargo, name)).collect();
    examples.sort_by(|a, b| a.0.cmp(&b.0));
    let mut packages: Vec<_> = cargo.packages().collect();
    // A package's folder may hold those of others.
    packages.sort_by_key(|package| std::cmp::Reverse(package.folder().components().count()));
    for package in packages {
        let Some(library) = package.targets.iter().find(|it| it.is_library()) else { continue };
        let is_own = |it: &mut (Listed, Task)| {
            cargo.locate(&it.0.1).is_some_and(|file| file.starts_with(package.folder()))
        };
        let program = Program::new(cargo, build, package, &library.src_path, Level::Doc);
        let own = examples.extract_if(.., is_own).collect();
        if cargo.shop.options.settings.tests.takes_package(package) {
            suite.add(cargo, program, own);
        }
    }
    Ok(())
}

/// An example that no longer compiles has no program, and so fails.
pub(super) fn rebuild(cargo: &Cargo) -> Result<(), Error> {
    compile(cargo, Some("--no-run")).map(drop)
}

/// For a name such as `src/lib.rs - add (line 12)`. That of one that only compiles goes on.
fn example(cargo: &Cargo, name: &str) -> Option<(Listed, Task)> {
    let (file, _) = name.split_once(" - ")?;
    let line = name.strip_suffix(')')?.rsplit_once("(line ")?.1.parse().ok()?;
    let stem = file.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let path = folder(cargo).join(format!("{stem}_{line}_0/rust_out"));
    let test = (name.to_owned(), file.to_owned(), line);
    path.exists().then_some((test, Task::Program { path, succeeds: true }))
}

fn compile(cargo: &Cargo, flag: Option<&str>) -> Result<Finished, Error> {
    if !cargo.packages().flat_map(|package| &package.targets).any(|target| target.doctest) {
        return Ok(Finished { ending: Ending::Exited(0), stdout: Vec::new(), stderr: Vec::new() });
    }
    cargo.shop.tree.renew(&folder(cargo))?;
    let mut flags = cargo.harness_flags();
    flags.extend(
        ["-Zunstable-options", "--merge-doctests=no"].into_iter().chain(flag).map(str::to_owned),
    );
    flags.push(format!("--persist-doctests={}", folder(cargo).display()));
    let variables = [
        ("CARGO_ENCODED_RUSTDOCFLAGS".to_owned(), flags.join("\x1f").into()),
        // Keeping the programs is an unstable feature. Only rustdoc is told so, and no build script.
        ("RUSTDOC".to_owned(), cargo.shop.harness.join("launcher").into()),
    ];
    let command = [&["test", "--doc", "--no-fail-fast"][..], &cargo.selection()].concat();
    cargo.run(&command, &["--format=pretty".to_owned()], &variables)
}

fn folder(cargo: &Cargo) -> PathBuf {
    cargo.shop.job().join("doctests")
}
