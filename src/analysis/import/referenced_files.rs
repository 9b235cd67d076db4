//! Finds what a folder's sources and manifests name outside it, as in `include_str!("../../README.md")`.
//!
//! Every string that is a relative path counts, so `#[path]`, `concat!` and what a build script or a
//! test opens are found alike. This is only for a folder on the user's own machine, never for an upload.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex::bytes::Regex;
use walkdir::WalkDir;

use super::MANIFEST;
use super::local_folder::is_left_behind;

/// TOML also has strings in single quotes.
static CLIMBING_PATH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"["']([^"'\n]*\.\./[^"\n]*?)(?:"|(?m:'\s*$))"#));
static STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r#""([^"\n]+)""#));
static MODULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmod\s+(?:r#)?(\w+)\s*;"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The files and folders to copy besides `folders`. `repository` is the top of the project's own.
pub(super) fn find(folders: &[PathBuf], repository: Option<&Path>) -> BTreeSet<PathBuf> {
    let is_inside = |path: &Path| folders.iter().any(|folder| path.starts_with(folder));
    let mut pending = Vec::new();
    for folder in folders {
        for file in sources_in(folder) {
            let package = file.ancestors().find(|package| package.join(MANIFEST).is_file());
            pending.push((package.unwrap_or(folder).to_owned(), file));
        }
    }
    let mut found = BTreeSet::new();
    while let Some((package, file)) = pending.pop() {
        for path in paths_named(&file, &package, is_inside(&file)) {
            let holds_project = folders.iter().any(|folder| folder.starts_with(&path));
            if !is_inside(&path)
                && !holds_project
                && !found.contains(&path)
                && may_copy(&path, &package, repository)
            {
                pending.extend(sources_in(&path).map(|source| (package.clone(), source)));
                found.insert(path);
            }
        }
    }
    found
}

/// The path without `.` and `..`, and with its links as they are.
pub(super) fn normalised(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => _ = normal.pop(),
            other => normal.push(other),
        }
    }
    normal
}

/// The Rust files and manifests at or below the path.
fn sources_in(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(path).into_iter().filter_entry(|entry| {
        entry.depth() == 0
            || !entry.file_type().is_dir()
            || !is_left_behind(entry.path(), Path::exists)
    });
    entries.flatten().map(walkdir::DirEntry::into_path).filter(|path| {
        (path.ends_with(MANIFEST) || path.extension().is_some_and(|ending| ending == "rs"))
            && path.is_file()
    })
}

/// The paths that a file names. For a file outside the project, its modules and neighbours count too.
fn paths_named(file: &Path, package: &Path, is_inside: bool) -> Vec<PathBuf> {
    let text = fs::read(file).unwrap_or_default();
    let captured = |pattern: &Regex| {
        let found = pattern.captures_iter(&text);
        Vec::from_iter(found.map(|found| String::from_utf8_lossy(&found[1]).into_owned()))
    };
    let beside = file.parent().unwrap_or(package);
    let mut paths = Vec::new();
    for name in captured(&CLIMBING_PATH) {
        // It may be joined to the package's folder, by `concat!` or `format!`.
        let name = name.rsplit('}').next().unwrap_or_default().trim_start_matches('/');
        paths.extend([beside.join(name), package.join(name)]);
    }
    if !is_inside {
        let relative = captured(&STRING).into_iter().filter(|name| !name.starts_with('/'));
        paths.extend(relative.map(|name| beside.join(name)).filter(|path| path.is_file()));
        for module in captured(&MODULE) {
            for folder in [beside.join(&module), file.with_extension("").join(&module)] {
                paths.extend([folder.with_extension("rs"), folder.join("mod.rs")]);
            }
        }
    }
    paths.iter().map(|path| normalised(path)).collect()
}

/// A string may look like a path by chance, or be a test's example of an attack. So outside the
/// project's repository only single files are taken, none that is hidden and none of the system's.
fn may_copy(path: &Path, package: &Path, repository: Option<&Path>) -> bool {
    let Ok(target) = path.canonicalize() else { return false };
    if repository.is_some_and(|top| target.starts_with(top)) {
        let mut folders = target.ancestors().take_while(|folder| Some(*folder) != repository);
        return !folders.any(|folder| is_left_behind(folder, Path::exists));
    }
    let shared = package.ancestors().find(|folder| target.starts_with(folder));
    let rest =
        shared.filter(|it| it.parent().is_some()).and_then(|it| target.strip_prefix(it).ok());
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    target.is_file() && rest.is_some_and(|rest| !rest.iter().any(is_hidden))
}
