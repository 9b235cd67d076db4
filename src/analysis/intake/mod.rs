//! Makes the working copy of a folder, a zip file or a git repository.

mod archive;
mod folder;
pub(super) mod git;
mod named_files;
pub(super) mod network;
pub(super) mod repository;

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::workshop::Workshop;
use super::{Error, Obstacle, Origin};

pub(super) struct Copy {
    /// The folder to analyse, inside the workshop's tree.
    pub root: PathBuf,
    /// What is read where it is: dependencies named by an absolute path, and a long git history.
    pub in_place: Vec<PathBuf>,
}

/// `out` is left out of the copy.
pub(super) fn copy(shop: &Workshop, origin: &Origin, out: &Path) -> Result<Copy, Error> {
    let tree = shop.tree.path();
    match origin {
        Origin::Folder(path) => {
            let path = path.canonicalize().map_err(unreadable)?;
            let root = if path.join(MANIFEST).is_file() { path } else { project_in(&path)? };
            return folder::copy_with_neighbours(&root, tree, out);
        }
        Origin::Zip(path) => archive::unpack(path, tree, &shop.options.limits)?,
        Origin::Git(url) => {
            let clone = git::clone(shop, url)?;
            let files = clone.path().join(git::FILES);
            remove_links_out_of(&files)?;
            folder::copy(&files, tree, out)?;
            repository::copy_clone(&files, tree)?;
        }
    }
    Ok(Copy { root: project_in(tree)?, in_place: Vec::new() })
}

const MANIFEST: &str = "Cargo.toml";

/// The topmost folder with a manifest. Of several, the one that no other depends on.
fn project_in(folder: &Path) -> Result<PathBuf, Obstacle> {
    let at_depth = |depth| {
        let entries = WalkDir::new(folder).min_depth(depth).max_depth(depth).sort_by_file_name();
        let folders = entries.into_iter().flatten().map(walkdir::DirEntry::into_path);
        let found: Vec<_> = folders.filter(|path| path.join(MANIFEST).is_file()).collect();
        (!found.is_empty()).then_some(found)
    };
    let mut found = (0..4).find_map(at_depth).ok_or(Obstacle::NoManifest)?;
    let needed: Vec<_> = (found.iter())
        .flat_map(|it| folder::paths_named(it).into_iter().map(move |path| (it.clone(), path)))
        .filter_map(|(by, path)| by.join(path).canonicalize().ok().filter(|path| *path != by))
        .collect();
    found.retain(|path| !needed.contains(path));
    match &found[..] {
        [only] => Ok(only.clone()),
        _ => {
            let names = found.iter().flat_map(|path| path.strip_prefix(folder));
            let names: Vec<_> = names.map(Path::to_string_lossy).collect();
            Err(Obstacle::SeveralProjects { detail: names.join(", ") })
        }
    }
}

/// Removes every link that does not end at something inside the folder, and gives their names.
fn remove_links_out_of(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let links = entries.filter(|entry| entry.path_is_symlink()).map(walkdir::DirEntry::into_path);
    let outward: Vec<_> =
        links.filter(|link| !link.canonicalize().is_ok_and(|it| it.starts_with(folder))).collect();
    outward.iter().try_for_each(fs::remove_file)?;
    Ok(outward)
}

fn unreadable(cause: impl std::fmt::Display) -> Obstacle {
    Obstacle::Unreadable { detail: cause.to_string() }
}
