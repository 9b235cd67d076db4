//! Unpacks a zip file within its limits, writing nothing outside its folder.

use std::collections::HashSet;
use std::fs::{self, File, Permissions};
use std::io::{self, BufReader, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;

use super::copy_dot_git::GIT;
use super::local_folder::is_left_behind;
use super::{remove_links_out_of, unreadable};
use crate::analysis::working_copy::create_folder;
use crate::analysis::{AnalysisError, AnalysisLimits, Result};

pub(super) fn unpack(path: &Path, tree: &Path, limits: &AnalysisLimits) -> Result<()> {
    let damaged =
        |cause: &dyn std::fmt::Display| AnalysisError::NotZip { detail: cause.to_string() };
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata()?.len() > u64::from(limits.upload_mib) << 20 {
        return Err(AnalysisError::TooLarge { limit_mib: limits.upload_mib }.into());
    }
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|it| damaged(&it))?;
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|it| damaged(&it))?;
        names.push((index, inner_path(&String::from_utf8_lossy(entry.name_raw()))?, entry.size()));
    }
    let all: HashSet<_> = names.iter().map(|(_, name, _)| name.clone()).collect();
    names.retain(|(_, name, _)| {
        let is_litter = name.file_name().is_none_or(|it| it.as_encoded_bytes().starts_with(b"._"));
        let is_product = |folder: &Path| {
            !folder.ends_with(GIT) && is_left_behind(folder, |file| all.contains(file))
        };
        !is_litter && !name.ancestors().any(is_product)
    });
    let mut room = u64::from(limits.unpacked_mib) << 20;
    let size = |names: &[(usize, PathBuf, u64)]| {
        names.iter().fold(0u64, |sum, (.., size)| sum.saturating_add(*size))
    };
    // Few builds read `.git`, so a project is not refused for the size of its history.
    if names.len() > limits.files as usize || size(&names) > room {
        names.retain(|(_, name, _)| !is_in_git(name));
    }
    if names.len() > limits.files as usize {
        return Err(AnalysisError::TooManyFiles { limit: limits.files }.into());
    }
    let too_large = AnalysisError::TooLargeUnpacked { limit_mib: limits.unpacked_mib };
    if size(&names) > room {
        return Err(too_large.into());
    }

    let mut links = Vec::new();
    for (index, name, _) in names {
        let failed = |cause: io::Error| damaged(&format!("{}: {cause}", name.display()));
        let mut entry = archive.by_index(index).map_err(|it| damaged(&it))?;
        let place = tree.join(&name);
        if entry.is_dir() || entry.name_raw().ends_with(b"\\") {
            create_folder(&place).map_err(failed)?;
            continue;
        }
        create_folder(place.parent().unwrap_or(tree)).map_err(failed)?;
        if entry.is_symlink() {
            // Installed hooks are often links to outside the project.
            if !is_in_git(&name) {
                links.push((io::read_to_string(entry.take(4096)).map_err(failed)?, name));
            }
            continue;
        }
        let mut file = File::create(&place).map_err(failed)?;
        let runnable = entry.unix_mode().unwrap_or_default() & 0o111;
        file.set_permissions(Permissions::from_mode(0o666 | runnable))?;
        // The sizes that an archive states may be false.
        let written = io::copy(&mut entry.by_ref().take(room + 1), &mut file).map_err(failed)?;
        room = room.checked_sub(written).ok_or_else(|| too_large.clone())?;
    }
    link(tree, &links)
}

fn is_in_git(name: &Path) -> bool {
    name.iter().any(|part| part == GIT)
}

/// Links come last, and every folder is there before them, so nothing is written through one.
fn link(tree: &Path, links: &[(String, PathBuf)]) -> Result<()> {
    for (target, name) in links {
        let escapes = || AnalysisError::Escapes { detail: name.display().to_string() };
        let mut depth = name.components().count() - 1;
        for part in Path::new(target).components() {
            depth = match part {
                Component::Normal(_) => depth + 1,
                Component::CurDir => depth,
                Component::ParentDir if depth > 0 => depth - 1,
                _ => return Err(escapes().into()),
            };
        }
        if fs::symlink_metadata(tree.join(name)).is_ok() {
            return Err(escapes().into());
        }
        symlink(target, tree.join(name)).map_err(unreadable)?;
    }
    // Links that each stay inside may still lead out together.
    remove_links_out_of(tree)?;
    Ok(())
}

/// Windows tools write backslashes.
fn inner_path(name: &str) -> Result<PathBuf, AnalysisError> {
    let name = name.replace('\\', "/");
    let parts = Path::new(&name).components().filter(|part| *part != Component::CurDir);
    let path = PathBuf::from_iter(parts);
    let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    if is_inside { Ok(path) } else { Err(AnalysisError::Escapes { detail: name }) }
}
