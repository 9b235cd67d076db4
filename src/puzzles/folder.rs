//! The folders of puzzles and chapters, from the binary, from disk or from an upload.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rust_embed::Embed;
use walkdir::{DirEntry, WalkDir};

use super::file_error::{PuzzleFileError, PuzzleFileResult};
use super::file_names::{
    CLASS_FOLDER, MANIFEST, PUZZLE_PROPERTIES, SOLUTION, SUBJECT, is_one_of, source_name,
    with_owners,
};
use crate::rules::Language;
use crate::text;

const MAX_FILE_KIB: usize = 1024;
/// Deep enough for any course, with the folders of a Java package inside a puzzle.
const MAX_DEPTH: usize = 20;

#[derive(Embed)]
#[folder = "puzzles/course"]
struct ShippedPuzzleFiles;

/// A puzzle's or a chapter's folder.
pub(super) struct PuzzleFolder {
    pub path: PathBuf,
    /// By their paths inside it.
    files: BTreeMap<PathBuf, Vec<u8>>,
}

/// A text, and its path inside a puzzle's folder.
#[derive(Clone)]
pub(super) struct PuzzleFile {
    pub name: String,
    pub text: String,
}

impl PuzzleFolder {
    pub fn shipped() -> Vec<Self> {
        let read = |name: &str| {
            let bytes = ShippedPuzzleFiles::get(name)?.data.into_owned();
            Some((Path::new("puzzles/course").join(name), bytes))
        };
        Self::holding(ShippedPuzzleFiles::iter().filter_map(|name| read(&name)).collect())
    }

    /// The folders of these files.
    pub fn holding(mut files: BTreeMap<PathBuf, Vec<u8>>) -> Vec<Self> {
        let paths: Vec<_> = files.keys().cloned().collect();
        let mut folders = BTreeMap::<&Path, Self>::new();
        for (file, owner) in with_owners(&paths) {
            let empty = || Self { path: owner.to_owned(), files: BTreeMap::new() };
            let inner = file.strip_prefix(owner).unwrap_or(file).to_owned();
            let bytes = files.remove(file).unwrap_or_default();
            folders.entry(owner).or_insert_with(empty).files.insert(inner, bytes);
        }
        folders.into_values().collect()
    }

    /// `root` and the folders under it, but for hidden ones.
    pub fn under(root: &Path) -> PuzzleFileResult<Vec<Self>> {
        let is_visible = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut paths = Vec::new();
        let mut all_folders = BTreeSet::new();
        let entries = WalkDir::new(root).follow_links(true).max_depth(MAX_DEPTH);
        for entry in entries.into_iter().filter_entry(is_visible) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => paths.push(entry.into_path()),
                Ok(entry) => _ = all_folders.insert(entry.into_path()),
                // A link that leads nowhere, or round in a circle.
                Err(error) if error.depth() > 0 && error.path().is_some_and(Path::is_symlink) => {}
                Err(error) => {
                    let cause = error.io_error().map_or(error.to_string(), io::Error::to_string);
                    return Err(PuzzleFileError::new(error.path().unwrap_or(root), cause));
                }
            }
        }
        let files = with_owners(&paths).into_iter().map(|(file, _)| {
            let bytes = read(file).map_err(|cause| PuzzleFileError::new(file, cause))?;
            Ok((file.to_owned(), bytes))
        });
        let mut folders = Self::holding(files.collect::<PuzzleFileResult<_>>()?);
        // A folder without any such file can still be a chapter.
        folders.iter().for_each(|folder| _ = all_folders.remove(&folder.path));
        folders.extend(all_folders.into_iter().map(|path| Self { path, files: BTreeMap::new() }));
        Ok(folders)
    }

    /// Any of its main files makes it one, so that a missing manifest is reported and not passed over.
    pub fn is_puzzle(&self) -> bool {
        let has_source = |stem| !self.languages_of(stem).is_empty();
        self.has(MANIFEST)
            || self.is_from_code_defenders()
            || has_source(SUBJECT)
            || has_source(SOLUTION)
    }

    pub fn is_from_code_defenders(&self) -> bool {
        !self.has(MANIFEST)
            && (self.has(PUZZLE_PROPERTIES) || self.paths_in(CLASS_FOLDER).next().is_some())
    }

    /// The language that its files are in.
    pub fn language(&self) -> Language {
        if self.is_from_code_defenders() {
            return Language::Java;
        }
        let mut found = [SUBJECT, SOLUTION].into_iter().flat_map(|stem| self.languages_of(stem));
        found.next().unwrap_or_default()
    }

    /// The languages in which it has a source file of this name.
    pub fn languages_of(&self, stem: &str) -> Vec<Language> {
        let all = Language::ALL.into_iter();
        all.filter(|&language| self.has(&source_name(stem, language))).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.bytes(name).is_some()
    }

    /// Without a byte-order mark, and with plain line ends.
    pub fn text(&self, name: &str) -> PuzzleFileResult<Option<String>> {
        let Some(bytes) = self.bytes(name) else { return Ok(None) };
        if bytes.len() > MAX_FILE_KIB << 10 {
            return Err(self.mistake(name, format!("This is over {MAX_FILE_KIB} KiB. Shorten it.")));
        }
        let text = text::decode(bytes).map_err(|error| self.mistake(name, error))?;
        Ok(Some(text::with_plain_line_ends(&text)))
    }

    pub fn required(&self, name: &str, contents: &str) -> PuzzleFileResult<String> {
        let missing = || self.mistake(name, format!("This file is missing. It holds {contents}."));
        self.text(name)?.ok_or_else(missing)
    }

    /// The source files at any depth in one of its folders, in the order of their paths.
    pub fn sources_in(&self, inner: &str) -> PuzzleFileResult<Vec<PuzzleFile>> {
        let read = |path: &PathBuf| {
            let name = path.to_string_lossy().into_owned();
            Ok(PuzzleFile { text: self.required(&name, "source code")?, name })
        };
        self.paths_in(inner).map(read).collect()
    }

    pub fn mistake(&self, name: &str, advice: impl ToString) -> PuzzleFileError {
        PuzzleFileError::new(&self.path.join(name), advice)
    }

    fn paths_in(&self, inner: &str) -> impl Iterator<Item = &PathBuf> {
        self.files.keys().filter(move |path| is_one_of(path.iter().next(), &[inner]))
    }

    fn bytes(&self, name: &str) -> Option<&Vec<u8>> {
        self.files.get(Path::new(name)).or_else(|| {
            let mut files = self.files.iter();
            Some(files.find(|(path, _)| path.as_os_str().eq_ignore_ascii_case(name))?.1)
        })
    }
}

/// Reads just past the limit, however large the file is.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take((MAX_FILE_KIB << 10) as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
