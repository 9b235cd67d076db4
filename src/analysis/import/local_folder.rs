//! Copies a folder, with what it needs around it: workspace, path dependencies, files and `.git`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use toml::{Table, Value};
use walkdir::{DirEntry, WalkDir};

use super::referenced_files::{self, normalised};
use super::{CopiedProject, MANIFEST, copy_dot_git, unreadable};
use crate::analysis::working_copy::{create_folder, open_to_all};
use crate::analysis::{Result, VERDICTS};

/// The copied folders keep their places relative to each other.
pub(super) fn copy_with_neighbours(root: &Path, tree: &Path, out: &Path) -> Result<CopiedProject> {
    let (mut seen, mut in_place) = (Vec::new(), Vec::new());
    // The paths of dependencies that lead through a link, each with the folder that it ends at.
    let mut links = Vec::new();
    let mut pending = vec![(root.to_owned(), false)];
    while let Some((folder, is_absolute)) = pending.pop() {
        let list = if is_absolute { &mut in_place } else { &mut seen };
        if list.contains(&folder) {
            continue;
        }
        list.push(folder.clone());
        pending.extend(workspace_around(&folder).map(|workspace| (workspace, is_absolute)));
        for path in paths_named(&folder) {
            let found = folder.join(&path).canonicalize().ok();
            let found = found.filter(|it| it.join(MANIFEST).is_file());
            let written = normalised(&folder.join(&path));
            if !is_absolute && path.is_relative() {
                links.extend(found.clone().filter(|it| *it != written).map(|it| (written, it)));
            }
            pending.extend(found.map(|it| (it, is_absolute || path.is_absolute())));
        }
    }
    let repository = copy_dot_git::top_of(root);
    let named = referenced_files::find(&seen, repository);
    let all = seen.iter().chain(&named).chain(links.iter().map(|(link, _)| link));
    let all = Vec::from_iter(all.map(PathBuf::as_path).chain(repository));
    let top = root.ancestors().find(|top| all.iter().all(|path| path.starts_with(top)));
    // A path may climb out of the top folder and come back into it by name.
    let top = top.and_then(Path::parent).unwrap_or(Path::new("/"));
    let place = |folder: &Path| tree.join(folder.strip_prefix(top).unwrap_or(Path::new("")));
    for folder in &seen {
        if !seen.iter().any(|other| other != folder && folder.starts_with(other)) {
            copy(folder, &place(folder), out)?;
        }
    }
    for path in &named {
        if !path.ancestors().skip(1).any(|folder| named.contains(folder)) {
            copy_named(path, &place(path), out)?;
        }
    }
    for (link, target) in links {
        if place(&link).symlink_metadata().is_err() {
            create_folder(place(&link).parent().unwrap_or(tree))?;
            symlink(place(&target), place(&link))?;
        }
    }
    if let Some(top) = repository {
        in_place.extend(copy_dot_git::copy_local(top, &place(top)).map_err(unreadable)?);
    }
    Ok(CopiedProject { root: place(root), in_place })
}

/// A file or a folder, which may itself be a link.
fn copy_named(path: &Path, place: &Path, out: &Path) -> Result<()> {
    let target = path.canonicalize().map_err(unreadable)?;
    if target.is_dir() {
        return copy(&target, place, out);
    }
    create_folder(place.parent().unwrap_or(place))?;
    if target.is_file() {
        copy_file(&target, place)?;
    }
    Ok(())
}

fn copy_file(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map_err(|cause| unreadable(format!("{}: {cause}", from.display())))?;
    Ok(open_to_all(to)?)
}

/// A link that leads outside the folder is replaced by what it leads to.
pub(super) fn copy(from: &Path, to: &Path, out: &Path) -> Result<()> {
    let is_wanted = |entry: &DirEntry| {
        let path = entry.path();
        let is_product = entry.file_type().is_dir()
            && (path == out || is_left_behind(path, |file| file.exists()));
        entry.depth() == 0 || !is_product
    };
    for entry in WalkDir::new(from).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(unreadable)?;
        let (path, kind) = (entry.path(), entry.file_type());
        let place = to.join(path.strip_prefix(from).unwrap_or(Path::new("")));
        if kind.is_dir() {
            create_folder(&place)?;
        } else if kind.is_file() {
            copy_file(path, &place)?;
        } else if let (true, Ok(target)) = (kind.is_symlink(), path.canonicalize()) {
            match target.strip_prefix(from) {
                Ok(inside) => symlink(to.join(inside), &place)?,
                Err(_) if target.is_file() => copy_file(path, &place)?,
                Err(_) if target.is_dir() && !from.starts_with(&target) => {
                    copy(&target, &place, out)?;
                }
                Err(_) => {}
            }
        }
    }
    Ok(())
}

/// Whether a folder is what version control, a build or an analysis made.
pub(super) fn is_left_behind(folder: &Path, exists: impl Fn(&Path) -> bool) -> bool {
    const NAMES: [&str; 7] =
        [".git", ".hg", ".jj", ".svn", "__MACOSX", "mutants.out", "mutants.out.old"];
    NAMES.iter().any(|name| folder.ends_with(name))
        || folder.ends_with("target") && exists(&folder.with_file_name(MANIFEST))
        || ["CACHEDIR.TAG", VERDICTS].iter().any(|it| exists(&folder.join(it)))
}

fn manifest(folder: &Path) -> Option<Table> {
    fs::read_to_string(folder.join(MANIFEST)).ok()?.trim_start_matches('\u{feff}').parse().ok()
}

/// The folders that a manifest names: its members, its workspace, and every `path`.
pub(super) fn paths_named(folder: &Path) -> Vec<PathBuf> {
    fn search(table: &Table, found: &mut Vec<PathBuf>) {
        for (key, value) in table {
            match value {
                Value::String(path) if key == "path" || key == "workspace" => {
                    found.push(path.into())
                }
                Value::Table(table) if key != "metadata" => search(table, found),
                _ => {}
            }
        }
    }
    let Some(manifest) = manifest(folder) else { return Vec::new() };
    let mut found = members(folder, &manifest);
    search(&manifest, &mut found);
    found
}

fn members(folder: &Path, manifest: &Table) -> Vec<PathBuf> {
    let listed = manifest.get("workspace").and_then(|it| it.get("members")?.as_array());
    let start = glob::Pattern::escape(&folder.to_string_lossy());
    let patterns = listed.into_iter().flatten().filter_map(Value::as_str);
    let paths = patterns.flat_map(|it| glob::glob(&format!("{start}/{it}"))).flatten().flatten();
    paths.filter_map(|path| Some(path.strip_prefix(folder).ok()?.to_owned())).collect()
}

/// The workspace above that lists this package, or that it inherits from.
fn workspace_around(folder: &Path) -> Option<PathBuf> {
    fn inherits(table: &Table) -> bool {
        table.get("workspace").is_some_and(Value::is_bool)
            || table.values().filter_map(Value::as_table).any(inherits)
    }
    let own = manifest(folder).filter(|it| !it.contains_key("workspace"))?;
    let is_workspace = |it: &&Path| manifest(it).is_some_and(|it| it.contains_key("workspace"));
    let workspace = folder.ancestors().skip(1).find(is_workspace)?;
    let is_this = |path: &PathBuf| workspace.join(path).canonicalize().is_ok_and(|it| it == folder);
    (inherits(&own) || paths_named(workspace).iter().any(is_this)).then(|| workspace.to_owned())
}
