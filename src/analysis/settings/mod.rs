//! What a project's `.cargo/mutants.toml`, the settings of cargo-mutants, means for an analysis.

mod cargo_arguments;
mod file;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::cargo::Cargo;
use super::packages::{Metadata, Package, Target};
use super::report::Note;
use super::workshop::Workshop;
use super::{Error, Obstacle, Options};
use crate::judge::{self, Request};
use crate::mutation::inline::{Context, MutantFilter, Role};

const FILE: &str = ".cargo/mutants.toml";

/// The settings that no option of the command stands for.
#[derive(Clone, Default)]
pub struct Settings {
    filter: MutantFilter,
    pub(super) error_values: Vec<String>,
    /// Cargo's profile, where it is not `test`.
    pub(super) profile: Option<String>,
    pub(super) build_timeout_multiplier: f64,
    timeout_multiplier: f64,
    minimum_test_timeout: Duration,
    pub(super) tests: TestChoice,
    /// The folders of the packages that are built only for their tests, and get no mutants.
    unmutated: Vec<PathBuf>,
    mutated: Vec<PathBuf>,
    /// The keys and arguments that have no meaning here.
    unused: Vec<String>,
}

/// Which tests run. An empty list leaves out nothing.
#[derive(Clone, Default)]
pub(super) struct TestChoice {
    packages: Vec<String>,
    targets: Vec<TargetChoice>,
    /// A test's name must hold one of these.
    names: Vec<String>,
    /// A test's name must hold none of these.
    skipped: Vec<String>,
    /// Whether those two match whole names only.
    exact: bool,
    pub include_ignored: bool,
}

#[derive(Clone, PartialEq)]
enum TargetChoice {
    Library,
    Doctests,
    /// A kind of target such as `bin`, and the name of one, if only that one is meant.
    Kind(&'static str, Option<String>),
    All,
}

/// The analysis's options, with what the project's settings add to them.
pub(super) fn apply(shop: &Workshop, root: &Path) -> Result<Options, Error> {
    // Cargo is asked for the workspace's folder only if the file may be there.
    let mut folders = root.ancestors().take_while(|folder| folder.starts_with(shop.tree.path()));
    if !folders.any(|folder| folder.join(FILE).exists()) {
        return Ok(shop.options.clone());
    }
    let cargo = Cargo::open(shop, root.to_owned())?;
    let Some(path) = cargo.locate(FILE) else { return Ok(shop.options.clone()) };
    let file = file::File::parse(&shop.tree.read(&path).map_err(unreadable)?)?;
    for value in &file.error_values {
        check_error_value(shop, value)?;
    }
    if file.copy_vcs == Some(false) {
        super::intake::repository::remove(root, shop.tree.path())?;
    }
    let tests_workspace = file.tests_workspace();
    let mut options = file.merge_into(shop.options.clone())?;
    add_tested_packages(&mut options, &cargo, tests_workspace)?;
    Ok(options)
}

/// Other packages than the mutated ones are chosen too, where their tests are to run.
fn add_tested_packages(options: &mut Options, cargo: &Cargo, is_all: bool) -> Result<(), Obstacle> {
    let Metadata { packages, .. } = &cargo.metadata;
    let settings = &mut options.settings;
    if is_all {
        settings.tests.packages.clear();
    } else if settings.tests.packages.is_empty() {
        return Ok(());
    } else {
        cargo.metadata.choose(&settings.tests.packages, &cargo.root)?;
    }
    options.packages.clear();
    for package in packages {
        if cargo.chosen.contains(&package.id) {
            settings.mutated.push(package.folder().to_owned());
        } else if is_all || settings.tests.packages.contains(&package.name) {
            settings.unmutated.push(package.folder().to_owned());
        } else {
            continue;
        }
        options.packages.push(package.name.clone());
    }
    Ok(())
}

/// The value is written into the project's code, so it must be one expression on one line.
fn check_error_value(shop: &Workshop, value: &str) -> Result<(), Error> {
    let text = format!("fn check() {{ Err({value}); [{value}]; }}");
    let parsed = shop.judge.parse::<serde::de::IgnoredAny>(&Request::Scheme {
        text,
        context: Context {
            role: Role::Skipped,
            operators: None,
            options: Default::default(),
            filter: Default::default(),
            error_values: Vec::new(),
            is_in_program: false,
        },
    });
    if judge::split(parsed)?.is_err() || value.contains('\n') {
        Err(unreadable(format!("`{value}` in error_values is no expression on one line")))?;
    }
    Ok(())
}

fn unreadable(cause: impl std::fmt::Display) -> Obstacle {
    Obstacle::BadSettings { detail: cause.to_string() }
}

impl Settings {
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

    /// The settings only ever lengthen a test's budget, since our switches slow the code down.
    pub(super) fn steps_for(&self, unmutated_steps: u64, usual: u64) -> u64 {
        usual.max((unmutated_steps as f64 * self.timeout_multiplier) as u64)
    }

    pub(super) fn time_for(&self, unmutated_time: Duration, usual: Duration) -> Duration {
        usual.max(unmutated_time.mul_f64(self.timeout_multiplier)).max(self.minimum_test_timeout)
    }

    /// The folder of the profile's products, inside Cargo's target folder.
    pub(super) fn profile_folder(&self) -> &str {
        match self.profile.as_deref() {
            None | Some("dev") => "debug",
            Some("bench") => "release",
            Some(other) => other,
        }
    }

    pub(super) fn note(&self) -> Option<Note> {
        (!self.unused.is_empty()).then(|| Note::SettingsUnused { detail: self.unused.join(", ") })
    }
}

impl TestChoice {
    pub fn takes_package(&self, package: &Package) -> bool {
        self.packages.is_empty() || self.packages.contains(&package.name)
    }

    pub fn takes_target(&self, target: &Target) -> bool {
        let takes = |choice: &TargetChoice| match choice {
            TargetChoice::Library => target.is_library(),
            TargetChoice::Doctests => false,
            TargetChoice::Kind(kind, name) => {
                target.is(kind) && name.as_ref().is_none_or(|name| *name == target.name)
            }
            TargetChoice::All => true,
        };
        self.targets.is_empty() || self.targets.iter().any(takes)
    }

    pub fn takes_name(&self, name: &str) -> bool {
        let matches = |part: &String| if self.exact { name == part } else { name.contains(part) };
        (self.names.is_empty() || self.names.iter().any(matches))
            && !self.skipped.iter().any(matches)
    }
}
