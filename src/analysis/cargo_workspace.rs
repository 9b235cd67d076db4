//! The packages of a workspace, as `cargo metadata` describes them.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use cargo_metadata::{Dependency, DependencyKind, Metadata, Package, PackageId, Target};
use serde_json::Value;

use super::AnalysisError;

/// The Cargo workspace that holds the analysed folder.
#[derive(Default)]
pub(super) struct CargoWorkspace {
    pub root: PathBuf,
    pub packages: Vec<Package>,
    /// Each package's `rust-version` as its manifest spells it, by the package's name.
    rust_versions: HashMap<String, String>,
}

impl CargoWorkspace {
    pub fn parse(json: &[u8]) -> serde_json::Result<Self> {
        let mut json: Value = serde_json::from_slice(json)?;
        // cargo_metadata would turn `1.70` into `1.70.0`, and refuse `1`, which Cargo accepts.
        let packages = json.get_mut("packages").and_then(Value::as_array_mut);
        let rust_versions = packages.into_iter().flatten().filter_map(|package| {
            let version = package.get_mut("rust_version")?.take();
            Some((package["name"].as_str()?.to_owned(), version.as_str()?.to_owned()))
        });
        let rust_versions = rust_versions.collect();
        let Metadata { workspace_root, packages, .. } = serde_json::from_value(json)?;
        Ok(Self { root: workspace_root.into(), packages, rust_versions })
    }

    /// The packages with these names. Without names, all the packages inside the folder.
    pub fn choose(&self, names: &[String], folder: &Path) -> Result<Vec<PackageId>, AnalysisError> {
        let known: Vec<_> = self.packages.iter().map(|package| package.name.as_str()).collect();
        if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
            let detail = format!("{name}, only {}", known.join(", "));
            return Err(AnalysisError::NoSuchPackage { detail });
        }
        let is_chosen = |package: &&Package| match names {
            [] => package.manifest_path.starts_with(folder),
            _ => names.contains(&package.name),
        };
        let chosen = self.packages.iter().filter(is_chosen).map(|package| package.id.clone());
        Some(Vec::from_iter(chosen)).filter(|ids| !ids.is_empty()).ok_or(AnalysisError::NoTests)
    }

    pub fn needs_fetching(&self) -> bool {
        let mut dependencies = self.packages.iter().flat_map(|package| &package.dependencies);
        dependencies.any(|dependency| self.member(dependency).is_none())
    }

    /// The packages whose code runs during the build: macros, and all that they or build scripts
    /// depend on.
    pub fn run_while_building(&self) -> BTreeSet<&PackageId> {
        let needed_by = |package: &'_ Package, kind| -> Vec<&Package> {
            let of_kind = package.dependencies.iter().filter(|it| it.kind == kind);
            of_kind.filter_map(|dependency| self.member(dependency)).collect()
        };
        let macros = self.packages.iter().filter(|it| it.targets.iter().any(Target::is_proc_macro));
        let for_scripts = self.packages.iter().flat_map(|it| needed_by(it, DependencyKind::Build));
        let mut pending = Vec::from_iter(macros.chain(for_scripts));
        let mut found = BTreeSet::new();
        while let Some(package) = pending.pop() {
            if found.insert(&package.id) {
                pending.extend(needed_by(package, DependencyKind::Normal));
            }
        }
        found
    }

    /// The environment variables by which `cargo test` tells a test about its package.
    pub fn variables(&self, package: &Package) -> Vec<(String, OsString)> {
        fn text(value: Option<&impl ToString>) -> String {
            value.map(ToString::to_string).unwrap_or_default()
        }
        let variables = [
            ("MANIFEST_DIR", package_folder(package).display().to_string()),
            ("MANIFEST_PATH", package.manifest_path.to_string()),
            ("PKG_AUTHORS", package.authors.join(":")),
            ("PKG_DESCRIPTION", text(package.description.as_ref())),
            ("PKG_HOMEPAGE", text(package.homepage.as_ref())),
            ("PKG_LICENSE", text(package.license.as_ref())),
            ("PKG_LICENSE_FILE", text(package.license_file.as_ref())),
            ("PKG_NAME", package.name.to_string()),
            ("PKG_README", text(package.readme.as_ref())),
            ("PKG_REPOSITORY", text(package.repository.as_ref())),
            ("PKG_RUST_VERSION", text(self.rust_versions.get(package.name.as_str()))),
            ("PKG_VERSION", package.version.to_string()),
            ("PKG_VERSION_MAJOR", package.version.major.to_string()),
            ("PKG_VERSION_MINOR", package.version.minor.to_string()),
            ("PKG_VERSION_PATCH", package.version.patch.to_string()),
            ("PKG_VERSION_PRE", package.version.pre.to_string()),
        ];
        variables.map(|(name, value)| (format!("CARGO_{name}"), value.into())).into()
    }

    fn member(&self, dependency: &Dependency) -> Option<&Package> {
        let path = dependency.path.as_ref()?;
        self.packages.iter().find(|package| path == package_folder(package))
    }
}

pub(super) fn package_folder(package: &Package) -> &Path {
    package.manifest_path.parent().unwrap_or(&package.manifest_path).as_ref()
}

pub(super) fn is_library(target: &Target) -> bool {
    is_rust_library(target) || target.is_cdylib() || target.is_staticlib()
}

/// Whether Rust code can use the target, which is not so of a `cdylib` or a `staticlib` alone.
pub(super) fn is_rust_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_dylib() || target.is_proc_macro()
}

/// Whether the target is a library or a binary, and so no test, example, benchmark or build script.
pub(super) fn is_code(target: &Target) -> bool {
    is_library(target) || target.is_bin()
}
