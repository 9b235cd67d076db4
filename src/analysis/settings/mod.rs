//! What a project's `.cargo/mutants.toml`, the settings of cargo-mutants, means for an analysis.

mod cargo_arguments;
mod mutants_toml;

use std::path::{Path, PathBuf};
use std::time::Duration;

use cargo_metadata::{Package, Target, TargetKind};

use super::analysis_dir::AnalysisDir;
use super::cargo::CargoRunner;
use super::cargo_workspace::{is_library, package_folder};
use super::inline_schemata::{FileSchemata, ModuleRole, MutantFilter, SchemataOptions};
use super::report::AnalysisNote;
use super::{AnalysisError, AnalysisOptions, Result};
use crate::judge;

const FILE: &str = ".cargo/mutants.toml";

/// The settings that no option of the command stands for.
#[derive(Clone, Default)]
pub struct ProjectSettings {
    filter: MutantFilter,
    pub(super) error_values: Vec<String>,
    /// Cargo's profile, where it is not `test`.
    pub(super) profile: Option<String>,
    pub(super) build_timeout_multiplier: f64,
    pub(super) timeout_multiplier: f64,
    pub(super) minimum_test_timeout: Duration,
    pub(super) tests: TestFilter,
    /// The folders of the packages that are built only for their tests, and get no mutants.
    unmutated: Vec<PathBuf>,
    mutated: Vec<PathBuf>,
    /// The keys and arguments that have no meaning here.
    unused: Vec<String>,
}

/// Which tests run. An empty list leaves out nothing.
#[derive(Clone, Default)]
pub(super) struct TestFilter {
    packages: Vec<String>,
    targets: Vec<CargoTargetSelector>,
    /// A test's name must hold one of these.
    names: Vec<String>,
    /// A test's name must hold none of these.
    skipped: Vec<String>,
    /// Whether those two match whole names only.
    exact: bool,
    pub include_ignored: bool,
}

#[derive(Clone, PartialEq)]
enum CargoTargetSelector {
    Library,
    Doctests,
    /// The targets of one kind, or only the one with this name.
    Kind(TargetKind, Option<String>),
    All,
}

/// The analysis's options, with what the project's settings add to them.
pub(super) fn apply(dir: &AnalysisDir, root: &Path) -> Result<AnalysisOptions> {
    // Cargo is asked for the workspace's folder only if the file may be there.
    let mut folders = root.ancestors().take_while(|folder| folder.starts_with(dir.tree.path()));
    if !folders.any(|folder| folder.join(FILE).exists()) {
        return Ok(dir.options.clone());
    }
    let cargo = CargoRunner::open(dir, root.to_owned())?;
    let Some(path) = cargo.locate(FILE) else { return Ok(dir.options.clone()) };
    let file = mutants_toml::MutantsToml::parse(&dir.tree.read(&path).map_err(unreadable)?)?;
    for value in &file.error_values {
        check_error_value(dir, value)?;
    }
    if file.copy_vcs == Some(false) {
        super::import::copy_dot_git::remove(root, dir.tree.path())?;
    }
    let tests_workspace = file.tests_workspace();
    let mut options = dir.options.clone();
    file.merge_into(&mut options)?;
    add_tested_packages(&mut options, &cargo, tests_workspace)?;
    Ok(options)
}

/// Other packages than the mutated ones are chosen too, where their tests are to run.
fn add_tested_packages(
    options: &mut AnalysisOptions,
    cargo: &CargoRunner,
    is_all: bool,
) -> Result<(), AnalysisError> {
    let settings = &mut options.settings;
    if is_all {
        settings.tests.packages.clear();
    } else if settings.tests.packages.is_empty() {
        return Ok(());
    } else {
        cargo.workspace.choose(&settings.tests.packages, &cargo.root)?;
    }
    options.packages.clear();
    for package in &cargo.workspace.packages {
        if cargo.chosen.contains(&package.id) {
            settings.mutated.push(package_folder(package).to_owned());
        } else if is_all || settings.tests.packages.contains(&package.name) {
            settings.unmutated.push(package_folder(package).to_owned());
        } else {
            continue;
        }
        options.packages.push(package.name.to_string());
    }
    Ok(())
}

/// The value is written into the project's code, so it must be one expression on one line.
fn check_error_value(dir: &AnalysisDir, value: &str) -> Result<()> {
    let text = format!("fn check() {{ Err({value}); [{value}]; }}");
    let context = SchemataOptions {
        role: ModuleRole::Skipped,
        operators: None,
        options: Default::default(),
        filter: Default::default(),
        error_values: Vec::new(),
        is_in_program: false,
    };
    let parsed = judge::split_rejection(FileSchemata::read(dir.rustc, &text, &context))?;
    if parsed.is_err() || value.contains('\n') {
        Err(unreadable(format!("`{value}` in error_values is no expression on one line")))?;
    }
    Ok(())
}

fn unreadable(cause: impl std::fmt::Display) -> AnalysisError {
    AnalysisError::BadSettings { detail: cause.to_string() }
}

impl ProjectSettings {
    pub(super) fn filter_for(&self, file: &Path, workspace: &Path) -> MutantFilter {
        let file = file.strip_prefix(workspace).unwrap_or(file).to_string_lossy().into_owned();
        MutantFilter { file, ..self.filter.clone() }
    }

    /// Whether the file's package gets mutants. A package's folder may hold those of others.
    pub(super) fn mutates(&self, file: &Path) -> bool {
        let depth = |folders: &[PathBuf]| {
            let holders = folders.iter().filter(|folder| file.starts_with(folder));
            holders.map(|folder| folder.iter().count()).max()
        };
        depth(&self.mutated) >= depth(&self.unmutated)
    }

    /// The folder of the profile's products, inside Cargo's target folder.
    pub(super) fn profile_folder(&self) -> &str {
        match self.profile.as_deref() {
            None | Some("dev") => "debug",
            Some("bench") => "release",
            Some(other) => other,
        }
    }

    pub(super) fn note(&self) -> Option<AnalysisNote> {
        (!self.unused.is_empty())
            .then(|| AnalysisNote::SettingsUnused { detail: self.unused.join(", ") })
    }
}

impl TestFilter {
    pub fn takes_package(&self, package: &Package) -> bool {
        self.packages.is_empty() || self.packages.contains(&package.name)
    }

    pub fn takes_target(&self, target: &Target) -> bool {
        let takes = |choice: &CargoTargetSelector| match choice {
            CargoTargetSelector::Library => is_library(target),
            CargoTargetSelector::Doctests => false,
            CargoTargetSelector::Kind(kind, name) => {
                target.kind.contains(kind) && name.as_ref().is_none_or(|name| *name == target.name)
            }
            CargoTargetSelector::All => true,
        };
        self.targets.is_empty() || self.targets.iter().any(takes)
    }

    pub fn takes_name(&self, name: &str) -> bool {
        let matches = |part: &String| if self.exact { name == part } else { name.contains(part) };
        (self.names.is_empty() || self.names.iter().any(matches))
            && !self.skipped.iter().any(matches)
    }
}
