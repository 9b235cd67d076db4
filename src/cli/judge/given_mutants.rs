//! Reads the mutants of `--mutant`: files, and folders as `mutants --out`, Major or Code Defenders write them.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::WalkDir;

use crate::cli::input_file::InputFile;
use crate::cli::{CliResult, at_path};
use crate::languages;
use crate::rules::Language;

/// A whole mutated file, with its name in the report.
pub struct GivenMutant {
    pub id: String,
    pub text: String,
}

/// A mutant is named by its whole path only where two would have one name.
pub fn read_given_mutants(
    paths: &[PathBuf],
    subject: &Path,
    language: Language,
    limit_kib: u32,
) -> CliResult<Vec<GivenMutant>> {
    let mut named = Vec::new();
    for path in paths {
        match path.is_dir() {
            true => named.extend(mutants_in(path, subject, language)?),
            false => named.push((stem(path), path.clone())),
        }
    }
    let uses = named.iter().unique().counts_by(|(name, _)| name);
    let read = |(name, path): &(String, PathBuf)| {
        let id = if uses[name] > 1 { path.to_string_lossy().into_owned() } else { name.clone() };
        Ok(GivenMutant { id, text: InputFile::read(path, limit_kib)?.text })
    };
    named.iter().map(read).collect()
}

/// Where each mutant has a folder, as in `12/org/example/Stack.java`, it has the name of that
/// folder, and the mutants of other files are left out.
fn mutants_in(
    folder: &Path,
    subject: &Path,
    language: Language,
) -> CliResult<Vec<(String, PathBuf)>> {
    let extension = languages::support(language).extension;
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_visible) {
        let path = entry.map_err(at_path(folder))?.into_path();
        if path.is_file() && path.extension().is_some_and(|found| found == extension) {
            files.push(path.strip_prefix(folder)?.to_owned());
        }
    }
    let is_copy =
        |file: &PathBuf| file.iter().count() > 1 && file.file_name() == subject.file_name();
    let has_folders = files.iter().any(is_copy);
    files.retain(|file| if has_folders { is_copy(file) } else { file.iter().count() == 1 });
    if files.is_empty() {
        let name = subject.file_name().unwrap_or_default().display();
        Err(at_path(folder)(format!(
            "it holds no .{extension} file, and no folder with a {name}"
        )))?;
    }
    let names = match has_folders {
        true => folder_names(&files),
        false => files.iter().map(|file| stem(file)).collect(),
    };
    let named = names.into_iter().zip(files.iter().map(|file| folder.join(file)));
    // Numbers of different lengths then come in their order.
    Ok(named.sorted_by_key(|(name, _)| (name.len(), name.clone())).collect())
}

/// The first folder in which the paths differ, or else the very first.
fn folder_names(files: &[PathBuf]) -> Vec<String> {
    let depth = files.iter().map(|file| file.iter().count() - 1).min().unwrap_or(0);
    let differs = |&level: &usize| !files.iter().map(|file| file.iter().nth(level)).all_equal();
    let level = (0..depth).find(differs).unwrap_or(0);
    let name =
        |file: &PathBuf| file.iter().nth(level).unwrap_or_default().to_string_lossy().into_owned();
    files.iter().map(name).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
