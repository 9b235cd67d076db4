//! The names of a puzzle's files, and which files of a tree belong to which folder.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::languages;
use crate::rules::Language;

pub(super) const MANIFEST: &str = "puzzle.toml";
pub(super) const ENGLISH: &str = "en.md";
pub(super) const PORTUGUESE: &str = "pt-BR.md";
/// These four take their language's extension.
pub(super) const SUBJECT: &str = "subject";
pub(super) const TESTS: &str = "tests";
pub(super) const START: &str = "start";
pub(super) const SOLUTION: &str = "solution";
pub(super) const HELPERS_FOLDER: &str = "helpers";

/// The names that Code Defenders uses.
pub(super) const PUZZLE_PROPERTIES: &str = "puzzle.properties";
pub(super) const CHAPTER_PROPERTIES: &str = "chapter.properties";
pub(super) const CLASS_FOLDER: &str = "cut";
pub(super) const DEPENDENCIES_FOLDER: &str = "deps";
pub(super) const MUTANTS_FOLDER: &str = "mutants";
pub(super) const TESTS_FOLDER: &str = "tests";

/// `subject` in Java is `subject.java`.
pub(super) fn source_name(stem: &str, language: Language) -> String {
    format!("{stem}.{}", languages::support(language).extension)
}

pub(super) fn language_of(file: &Path) -> Option<Language> {
    languages::with_extension(file.extension()?.to_str()?)
}

/// Case is ignored, as it is on the systems that many authors write on.
pub(super) fn is_one_of(name: Option<&OsStr>, known: &[&str]) -> bool {
    name.is_some_and(|name| known.iter().any(|known| name.eq_ignore_ascii_case(known)))
}

/// The files that belong to a puzzle or a chapter, each with that folder.
pub(super) fn with_owners(paths: &[PathBuf]) -> Vec<(&Path, &Path)> {
    let mut source_folders = HashMap::<&Path, &[&str]>::new();
    for (path, folder) in paths.iter().filter_map(|path| Some((path, path.parent()?))) {
        if is_one_of(path.file_name(), &[MANIFEST]) {
            source_folders.insert(folder, &[HELPERS_FOLDER]);
        } else if is_one_of(path.file_name(), &[PUZZLE_PROPERTIES]) {
            source_folders.entry(folder).or_insert(&[CLASS_FOLDER, MUTANTS_FOLDER, TESTS_FOLDER]);
        }
    }
    let owned = paths.iter().map(|path| Some((path.as_path(), owner(path, &source_folders)?)));
    owned.flatten().collect()
}

/// `source_folders` has, for each puzzle's folder, the folders in it that hold source files.
fn owner<'a>(file: &'a Path, source_folders: &HashMap<&Path, &[&str]>) -> Option<&'a Path> {
    let parent = file.parent()?;
    let language = language_of(file);
    let nearest = parent.ancestors().find_map(|folder| Some((folder, source_folders.get(folder)?)));
    if let Some((puzzle, inner)) = nearest.filter(|_| language.is_some())
        && is_one_of(parent.strip_prefix(puzzle).ok()?.iter().next(), inner)
    {
        return Some(puzzle);
    }
    let fixed = [MANIFEST, ENGLISH, PORTUGUESE, PUZZLE_PROPERTIES, CHAPTER_PROPERTIES];
    let is_known = is_one_of(file.file_name(), &fixed)
        || language.is_some() && is_one_of(file.file_stem(), &[SUBJECT, TESTS, START, SOLUTION]);
    if language == Some(Language::Java)
        && is_one_of(parent.file_name(), &[CLASS_FOLDER])
        && !source_folders.contains_key(parent)
    {
        // So that a missing `puzzle.properties` is reported, and not passed over.
        return parent.parent();
    }
    is_known.then_some(parent)
}

/// A folder's name without the number that puts it in order: `02-loops` is `loops`.
pub(super) fn folder_name(folder: &Path) -> String {
    numbered(&whole_name(folder)).1.to_owned()
}

pub(super) fn whole_name(folder: &Path) -> String {
    // A path such as `.` has a name only once it is resolved.
    let resolved = folder.file_name().is_none().then(|| folder.join(".").canonicalize().ok());
    let resolved = resolved.flatten();
    let name = resolved.as_deref().unwrap_or(folder).file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// Sorts folders by their numbers, so that `2-b` comes before `10-a`, and then by name.
pub(super) fn sort_key(folder: &Path) -> Vec<(u64, String)> {
    let place = |name: &str| (numbered(name).0, name.to_owned());
    folder.iter().map(|name| place(&name.to_string_lossy())).collect()
}

fn numbered(name: &str) -> (u64, &str) {
    let parts = name.split_once(['-', '_']).filter(|(_, rest)| !rest.is_empty());
    let numbered = parts.and_then(|(number, rest)| Some((number.parse().ok()?, rest)));
    numbered.unwrap_or((name.parse().unwrap_or(u64::MAX), name))
}
