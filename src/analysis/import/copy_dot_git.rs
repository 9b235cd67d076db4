//! Gives the copy its `.git`, which build scripts read for a version or a commit.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::local_folder::is_left_behind;
use crate::analysis::working_copy::{create_folder, open_to_all};

pub(in crate::analysis) const GIT: &str = ".git";
/// Builds do not read these parts of `.git`, which can be large or tie it to its old place.
const LEFT_OUT: [&str; 6] = ["commondir", "gitdir", "hooks", "lfs", "modules", "worktrees"];
/// These keys of `.git/config` tie it to its old place, or can hold a token.
const LEFT_OUT_KEYS: [&str; 3] = ["bare", "extraheader", "worktree"];
/// A longer history is read where it is.
const MAX_COPIED_OBJECTS: u64 = 200 << 20;

/// The top folder of the repository that holds this one. What lies in a build folder is no part of it.
pub(super) fn top_of(folder: &Path) -> Option<&Path> {
    let mut folders = folder.ancestors();
    let top = folders.find(|top| top.join(GIT).exists() || is_left_behind(top, Path::exists))?;
    top.join(GIT).exists().then_some(top)
}

/// Makes `to` a self-contained repository, even from a worktree or a submodule, whose `.git` is a
/// file that names another folder. Gives the folder of objects, if that is not copied.
pub(super) fn copy_local(top: &Path, to: &Path) -> io::Result<Option<PathBuf>> {
    let follow = |folder: &Path, file: &str| {
        let text = fs::read_to_string(folder.join(file)).ok()?;
        folder.join(text.trim().trim_start_matches("gitdir: ")).canonicalize().ok()
    };
    let own = follow(top, GIT).unwrap_or_else(|| top.join(GIT));
    let shared = follow(&own, "commondir").unwrap_or_else(|| own.clone());
    if !own.join("HEAD").is_file() || !shared.join("objects").is_dir() {
        return Ok(None);
    }
    let place = to.join(GIT);
    if place.is_file() || place.is_symlink() {
        fs::remove_file(&place)?;
    }
    let objects = shared.join("objects");
    let sizes = WalkDir::new(&objects).into_iter().flatten().flat_map(|entry| entry.metadata());
    let is_large = sizes.map(|metadata| metadata.len()).sum::<u64>() > MAX_COPIED_OBJECTS;
    copy_files(&shared, &place, !is_large)?;
    if own != shared {
        copy_files(&own, &place, false)?;
    }
    if is_large {
        create_folder(&place.join("objects/info"))?;
        fs::write(place.join("objects/info/alternates"), objects.as_os_str().as_encoded_bytes())?;
    }
    if let Ok(config) = fs::read_to_string(place.join("config")) {
        let is_kept = |line: &&str| {
            let key = line.split('=').next().unwrap_or_default().trim();
            !LEFT_OUT_KEYS.iter().any(|left_out| key.eq_ignore_ascii_case(left_out))
        };
        let kept = String::from_iter(config.split_inclusive('\n').filter(is_kept));
        fs::write(place.join("config"), kept)?;
    }
    Ok(is_large.then_some(objects))
}

/// Takes the repository that holds `root` out of the copy again.
pub(in crate::analysis) fn remove(root: &Path, tree: &Path) -> io::Result<()> {
    let folders = root.ancestors().take_while(|folder| folder.starts_with(tree));
    folders.map(|it| it.join(GIT)).filter(|git| git.is_dir()).try_for_each(fs::remove_dir_all)
}

/// Copies the contents of a `.git` folder, following no link.
pub(super) fn copy_files(from: &Path, to: &Path, with_objects: bool) -> io::Result<()> {
    let entries = WalkDir::new(from).into_iter().filter_entry(|entry| {
        let name = entry.file_name();
        let is_left_out = LEFT_OUT.iter().any(|left_out| name == *left_out);
        entry.depth() != 1 || !is_left_out && (with_objects || name != "objects")
    });
    for entry in entries.flatten() {
        let place = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            create_folder(&place)?;
        } else if entry.file_type().is_file() {
            match fs::copy(entry.path(), &place) {
                // git may be at work in the repository, and remove its lock files at any time.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                copied => copied.and_then(|_| open_to_all(&place))?,
            }
        }
    }
    Ok(())
}
