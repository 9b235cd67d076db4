//! Makes the working copy of a folder, a zip file or a git repository.

pub(super) mod copy_dot_git;
pub(super) mod fetch_proxy;
pub(super) mod git_clone;
mod local_folder;
mod referenced_files;
mod zip_archive;

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use self::copy_dot_git::GIT;
use super::analysis_dir::AnalysisDir;
use super::{AnalysisError, ProjectLocation, Result};

pub(super) struct CopiedProject {
    /// The folder to analyse, inside the working copy.
    pub root: PathBuf,
    /// What is read where it is: dependencies named by an absolute path, and a long git history.
    pub in_place: Vec<PathBuf>,
}

/// `out` is left out of the copy.
pub(super) fn copy(dir: &AnalysisDir, from: &ProjectLocation, out: &Path) -> Result<CopiedProject> {
    let tree = dir.tree.path();
    match from {
        ProjectLocation::Folder(path) => {
            let path = path.canonicalize().map_err(unreadable)?;
            let root = if path.join(MANIFEST).is_file() { path } else { project_in(&path)? };
            return local_folder::copy_with_neighbours(&root, tree, out);
        }
        ProjectLocation::Zip(path) => zip_archive::unpack(path, tree, &dir.options.limits)?,
        ProjectLocation::Git(url) => {
            let clone = git_clone::clone(dir, url)?;
            let files = clone.path().join(git_clone::FILES);
            remove_links_out_of(&files)?;
            local_folder::copy(&files, tree, out)?;
            copy_dot_git::copy_files(&files.join(GIT), &tree.join(GIT), true)?;
        }
    }
    Ok(CopiedProject { root: project_in(tree)?, in_place: Vec::new() })
}

const MANIFEST: &str = "Cargo.toml";

/// The topmost folder with a manifest. Of several, the one that no other depends on.
fn project_in(folder: &Path) -> Result<PathBuf, AnalysisError> {
    let at_depth = |depth| {
        let entries = WalkDir::new(folder).min_depth(depth).max_depth(depth).sort_by_file_name();
        let folders = entries.into_iter().flatten().map(walkdir::DirEntry::into_path);
        let found: Vec<_> = folders.filter(|path| path.join(MANIFEST).is_file()).collect();
        (!found.is_empty()).then_some(found)
    };
    let mut found = (0..4).find_map(at_depth).ok_or(AnalysisError::NoManifest)?;
    let needed_by = |by: &PathBuf| {
        let named = local_folder::paths_named(by).into_iter();
        named.flat_map(|path| by.join(path).canonicalize()).filter(|path| path != by).collect_vec()
    };
    let needed = found.iter().flat_map(needed_by).collect_vec();
    found.retain(|path| !needed.contains(path));
    if let [only] = &found[..] {
        return Ok(only.clone());
    }
    let names = found.iter().flat_map(|path| path.strip_prefix(folder));
    Err(AnalysisError::SeveralProjects { detail: names.map(Path::display).join(", ") })
}

/// Removes every link that does not end at something inside the folder.
fn remove_links_out_of(folder: &Path) -> std::io::Result<()> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let links = entries.filter(|entry| entry.path_is_symlink()).map(walkdir::DirEntry::into_path);
    let outward: Vec<_> =
        links.filter(|link| !link.canonicalize().is_ok_and(|it| it.starts_with(folder))).collect();
    outward.iter().try_for_each(fs::remove_file)
}

fn unreadable(cause: impl std::fmt::Display) -> AnalysisError {
    AnalysisError::Unreadable { detail: cause.to_string() }
}
