//! The folders of puzzles and chapters, from the binary or from disk, and their authors' mistakes.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rust_embed::Embed;
use serde::{Serialize, Serializer};

use crate::mutation::Position;
use crate::text;

pub(super) const MANIFEST: &str = "puzzle.toml";
pub(super) const SUBJECT: &str = "subject.rs";
pub(super) const TESTS: &str = "tests.rs";
pub(super) const START: &str = "start.rs";
pub(super) const SOLUTION: &str = "solution.rs";
pub(super) const ENGLISH: &str = "en.md";
pub(super) const PORTUGUESE: &str = "pt-BR.md";
const FILES: [&str; 7] = [MANIFEST, SUBJECT, TESTS, START, SOLUTION, ENGLISH, PORTUGUESE];

const MAX_FILE_KIB: usize = 1024;
/// Deep enough for any course, and an end to a loop of symbolic links.
const MAX_DEPTH: usize = 5;

#[derive(Embed)]
#[folder = "puzzles/course"]
struct ShippedPuzzleFiles;

/// Of its files, only those with the names above are read.
#[derive(Default)]
pub(super) struct PuzzleFolder {
    pub path: PathBuf,
    files: BTreeMap<&'static str, Vec<u8>>,
}

pub(super) type PuzzleFileResult<T = ()> = Result<T, PuzzleFileError>;

/// What is wrong with one file, and what its author should do.
#[derive(Clone, Debug, thiserror::Error)]
pub struct PuzzleFileError {
    file: PathBuf,
    position: Option<Position>,
    advice: String,
}

impl PuzzleFolder {
    pub fn shipped() -> Vec<Self> {
        let read = |name: &str| {
            let bytes = ShippedPuzzleFiles::get(name)?.data.into_owned();
            Some((Path::new("puzzles/course").join(name), bytes))
        };
        Self::holding(ShippedPuzzleFiles::iter().filter_map(|name| read(&name)))
    }

    /// The folders of these files.
    pub fn holding(files: impl Iterator<Item = (PathBuf, Vec<u8>)>) -> Vec<Self> {
        let mut folders = BTreeMap::<PathBuf, Self>::new();
        for (path, bytes) in files {
            if let (Some(known), Some(parent)) = (known_name(&path), path.parent()) {
                let empty = || Self { path: parent.to_owned(), ..Self::default() };
                let folder = folders.entry(parent.to_owned()).or_insert_with(empty);
                folder.files.insert(known, bytes);
            }
        }
        folders.into_values().collect()
    }

    /// `root` and the folders under it, but for hidden ones.
    pub fn under(root: &Path) -> PuzzleFileResult<Vec<Self>> {
        let (mut folders, mut waiting) = (Vec::new(), vec![(root.to_owned(), 0)]);
        while let Some((path, depth)) = waiting.pop() {
            let entries = fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            let mut files = BTreeMap::new();
            for entry in entries.map_err(|cause| PuzzleFileError::new(&path, cause))? {
                let inner = entry.path();
                if inner.is_dir() {
                    let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
                    waiting.extend((depth < MAX_DEPTH && !is_hidden).then_some((inner, depth + 1)));
                } else if let Some(known) = known_name(&inner).filter(|_| inner.is_file()) {
                    let bytes =
                        read(&inner).map_err(|cause| PuzzleFileError::new(&inner, cause))?;
                    files.insert(known, bytes);
                }
            }
            folders.push(Self { path, files });
        }
        Ok(folders)
    }

    /// Any of these files makes it one, so that a missing manifest is reported and not passed over.
    pub fn is_puzzle(&self) -> bool {
        [MANIFEST, SUBJECT, SOLUTION].iter().any(|name| self.files.contains_key(name))
    }

    /// Without a byte-order mark, and with plain line ends.
    pub fn text(&self, name: &str) -> PuzzleFileResult<Option<String>> {
        let Some(bytes) = self.files.get(name) else { return Ok(None) };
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

    pub fn mistake(&self, name: &str, advice: impl ToString) -> PuzzleFileError {
        PuzzleFileError::new(&self.path.join(name), advice)
    }
}

/// A folder's name without the number that puts it in order: `02-loops` is `loops`.
pub(super) fn folder_name(folder: &Path) -> String {
    // A path such as `.` has a name only once it is resolved.
    let resolved = folder.file_name().is_none().then(|| folder.join(".").canonicalize().ok());
    let resolved = resolved.flatten();
    let name = resolved.as_deref().unwrap_or(folder).file_name().unwrap_or_default();
    numbered(&name.to_string_lossy()).1.to_owned()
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

/// Case is ignored, as it is on the systems that many authors write on.
pub(super) fn known_name(file: &Path) -> Option<&'static str> {
    let name = file.file_name()?;
    FILES.into_iter().find(|known| name.eq_ignore_ascii_case(known))
}

/// Reads just past the limit, however large the file is.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take((MAX_FILE_KIB << 10) as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl PuzzleFileError {
    pub(super) fn new(file: &Path, advice: impl ToString) -> Self {
        Self { file: file.to_owned(), position: None, advice: advice.to_string() }
    }

    pub(super) fn at(self, position: impl Into<Option<Position>>) -> Self {
        Self { position: position.into(), ..self }
    }
}

impl fmt::Display for PuzzleFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(Position { line, column }) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.advice)
    }
}

impl Serialize for PuzzleFileError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
