//! The packages of a workspace, as `cargo metadata` describes them.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Obstacle;

#[derive(Default, Deserialize)]
pub(super) struct Metadata {
    pub packages: Vec<Package>,
    pub workspace_root: PathBuf,
}

#[derive(Deserialize)]
pub(super) struct Package {
    pub id: String,
    pub name: String,
    pub manifest_path: PathBuf,
    pub targets: Vec<Target>,
    dependencies: Vec<Dependency>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Target {
    pub name: String,
    kind: Vec<String>,
    pub src_path: PathBuf,
    pub edition: String,
    pub doctest: bool,
}

#[derive(Deserialize)]
struct Dependency {
    kind: Option<String>,
    path: Option<PathBuf>,
}

impl Metadata {
    /// Those of the given names, or else all inside the folder.
    pub fn choose(&self, names: &[String], folder: &Path) -> Result<Vec<String>, Obstacle> {
        if let Some(name) = names.iter().find(|it| !self.packages.iter().any(|p| p.name == **it)) {
            let known: Vec<_> = self.packages.iter().map(|package| &*package.name).collect();
            let detail = format!("{name}, only {}", known.join(", "));
            return Err(Obstacle::NoSuchPackage { detail });
        }
        let is_chosen = |package: &&Package| match names {
            [] => package.manifest_path.starts_with(folder),
            _ => names.contains(&package.name),
        };
        let chosen = self.packages.iter().filter(is_chosen).map(|package| package.id.clone());
        Some(Vec::from_iter(chosen)).filter(|it| !it.is_empty()).ok_or(Obstacle::NoTests)
    }

    pub fn package(&self, id: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.id == id)
    }

    pub fn needs_fetching(&self) -> bool {
        let mut dependencies = self.packages.iter().flat_map(|package| &package.dependencies);
        dependencies.any(|dependency| self.member(dependency).is_none())
    }

    /// The ids of the packages whose code runs during the build: macros, and all that they or
    /// build scripts depend on.
    pub fn run_while_building(&self) -> BTreeSet<&str> {
        let needed_by = |package: &'_ Package, kind: Option<&'static str>| -> Vec<&Package> {
            let of_kind = package.dependencies.iter().filter(|it| it.kind.as_deref() == kind);
            of_kind.filter_map(|dependency| self.member(dependency)).collect()
        };
        let macros =
            self.packages.iter().filter(|it| it.targets.iter().any(|t| t.is("proc-macro")));
        let for_scripts = self.packages.iter().flat_map(|it| needed_by(it, Some("build")));
        let (mut pending, mut found) = (Vec::from_iter(macros.chain(for_scripts)), BTreeSet::new());
        while let Some(package) = pending.pop() {
            if found.insert(package.id.as_str()) {
                pending.extend(needed_by(package, None));
            }
        }
        found
    }

    fn member(&self, dependency: &Dependency) -> Option<&Package> {
        self.packages.iter().find(|it| Some(it.folder()) == dependency.path.as_deref())
    }
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    /// What `cargo test` tells a test about its package.
    pub fn variables(&self) -> Vec<(String, OsString)> {
        let field = |name: &str| match self.rest.get(name) {
            Some(Value::String(text)) => text.clone(),
            Some(Value::Array(all)) => Vec::from_iter(all.iter().flat_map(Value::as_str)).join(":"),
            _ => String::new(),
        };
        let fields = "authors description homepage license license_file readme repository \
            rust_version version";
        let fields = fields.split(' ').map(|name| (name.to_uppercase(), field(name)));
        let version = field("version");
        let version = version.split('+').next().unwrap_or_default();
        let (numbers, pre) = version.split_once('-').unwrap_or((version, ""));
        let parts = ["MAJOR", "MINOR", "PATCH", "PRE"].iter().zip(numbers.split('.').chain([pre]));
        let parts = parts.map(|(name, part)| (format!("VERSION_{name}"), part.to_owned()));
        (fields.chain(parts).chain([("NAME".to_owned(), self.name.clone())]))
            .map(|(name, value)| (format!("CARGO_PKG_{name}"), value.into()))
            .chain([("CARGO_MANIFEST_DIR".into(), self.folder().into())])
            .chain([("CARGO_MANIFEST_PATH".into(), self.manifest_path.clone().into())])
            .collect()
    }
}

impl Target {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }

    pub fn is_library(&self) -> bool {
        self.is("proc-macro") || self.kind.iter().any(|kind| kind.ends_with("lib"))
    }

    /// Whether Rust code can use it, which is not so of a `cdylib` or a `staticlib` alone.
    pub fn is_rust_library(&self) -> bool {
        ["lib", "rlib", "dylib", "proc-macro"].into_iter().any(|kind| self.is(kind))
    }
}
