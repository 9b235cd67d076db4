//! The puzzles in one tree of folders: which folder is a puzzle, its id, and its chapter.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::code_defenders;
use super::course::CourseChapter;
use super::file_error::{PuzzleFileError, PuzzleFileResult};
use super::file_names::{MANIFEST, PUZZLE_PROPERTIES, folder_name, is_one_of, sort_key};
use super::folder::PuzzleFolder;
use super::lesson::{has_lesson, heading, translated};
use super::manifest::PuzzleManifest;
use super::puzzle::{Puzzle, PuzzleKind};
use super::upload::{UPLOAD_SEPARATOR, UploadedPuzzleFiles, unzip};
use crate::rules::Language;
use crate::store::variant_name;

/// The puzzles in one tree of folders, those that cannot be read included.
pub struct PuzzleFolderTree {
    pub(super) entries: Vec<LoadedPuzzle>,
}

/// One puzzle's folder: the puzzle, or why it cannot be read.
pub(super) struct LoadedPuzzle {
    pub id: String,
    /// None where even that cannot be read.
    pub kind: Option<PuzzleKind>,
    pub language: Language,
    /// The puzzle, alone in its chapter.
    pub read: PuzzleFileResult<CourseChapter>,
}

/// Where a puzzle's folder stands among the others.
struct PuzzlePlace<'a> {
    folder: &'a PuzzleFolder,
    /// The folder that names it. For `2-loops/java` that is `2-loops`, and else it is its own.
    named_by: &'a Path,
    /// `java-` for such a version in another language, so that it has ids and stars of its own.
    id_prefix: String,
    lesson: &'a PuzzleFolder,
    /// The folder around it.
    chapter: Option<&'a PuzzleFolder>,
}

type FoldersByPath<'a> = HashMap<&'a Path, &'a PuzzleFolder>;

impl PuzzleFolderTree {
    /// One language's course after the other.
    pub fn shipped() -> Self {
        let mut tree = Self::from_folders(PuzzleFolder::shipped(), Path::new(""));
        tree.entries.sort_by_key(|entry| entry.language as usize);
        tree
    }

    /// `root` is a folder or a zip file.
    pub fn read(root: &Path) -> PuzzleFileResult<Self> {
        if !root.is_file() {
            return Self::from_folders(PuzzleFolder::under(root)?, root).require_puzzles(root);
        }
        let bytes = fs::read(root).map_err(|cause| PuzzleFileError::new(root, cause))?;
        let files = unzip(&bytes).map_err(|error| PuzzleFileError::new(root, error))?;
        Self::from_texts(&root.with_extension(""), &files).require_puzzles(root)
    }

    pub fn uploaded(id: &str, files: &UploadedPuzzleFiles) -> PuzzleFileResult<Self> {
        // The files of one puzzle may lie at the top, with no folder to name it.
        let mut collection = Self::from_texts(Path::new("puzzles"), files)
            .require_puzzles(Path::new("The zip file"))?;
        let chapters = collection.entries.iter_mut().flat_map(|entry| &mut entry.read);
        for puzzle in chapters.flat_map(|chapter| &mut chapter.puzzles).filter_map(Arc::get_mut) {
            puzzle.id = format!("{id}{UPLOAD_SEPARATOR}{}", puzzle.id);
        }
        Ok(collection)
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn retain_languages(&mut self, is_wanted: impl Fn(Language) -> bool) {
        self.entries.retain(|entry| is_wanted(entry.language));
    }

    fn from_texts(root: &Path, files: &UploadedPuzzleFiles) -> Self {
        let files = files.iter().map(|(path, text)| (root.join(path), text.clone().into()));
        Self::from_folders(PuzzleFolder::holding(files.collect()), root)
    }

    fn require_puzzles(self, root: &Path) -> PuzzleFileResult<Self> {
        if self.entries.is_empty() {
            let advice = format!(
                "There is no puzzle here. Each is a folder with a {MANIFEST} or a \
                 {PUZZLE_PROPERTIES}."
            );
            return Err(PuzzleFileError::new(root, advice));
        }
        Ok(self)
    }

    fn from_folders(mut folders: Vec<PuzzleFolder>, root: &Path) -> Self {
        folders.sort_by_cached_key(|folder| sort_key(&folder.path));
        let by_path: FoldersByPath = folders.iter().map(|folder| (&*folder.path, folder)).collect();
        let mut taken = HashMap::new();
        let entries = folders.iter().filter(|folder| folder.is_puzzle()).map(|folder| {
            let place = PuzzlePlace::find(folder, &by_path);
            let mut id = format!("{}{}", place.id_prefix, folder_name(place.named_by));
            let mut kind = PuzzleManifest::read(folder).ok().map(|manifest| manifest.kind);
            if folder.is_from_code_defenders() {
                id = unused_address(&folder.path, root, &taken);
                kind = code_defenders::read_kind(folder).ok();
            }
            let read = match taken.insert(id.clone(), &*folder.path) {
                None => place.read(id.clone()),
                Some(other) => {
                    let advice = format!("{} is called `{id}` too. Rename one.", other.display());
                    Err(PuzzleFileError::new(&folder.path, advice))
                }
            };
            LoadedPuzzle { id, kind, language: folder.language(), read }
        });
        Self { entries: entries.collect() }
    }
}

/// Code Defenders puts no rules on folders' names, so a repeated one gets a number.
fn unused_address(folder: &Path, root: &Path, taken: &HashMap<String, &Path>) -> String {
    let chapter = folder.parent().filter(|parent| is_inside(parent, root));
    let address = code_defenders::address(chapter, folder);
    let numbered = (2..).map(|number| format!("{address}-{number}"));
    let mut candidates = [address.clone()].into_iter().chain(numbered);
    candidates.find(|candidate| !taken.contains_key(candidate)).unwrap_or_default()
}

fn is_inside(folder: &Path, root: &Path) -> bool {
    folder != root && folder.starts_with(root)
}

impl<'a> PuzzlePlace<'a> {
    fn find(folder: &'a PuzzleFolder, all: &FoldersByPath<'a>) -> Self {
        let language = variant_name(folder.language());
        let is_version = folder.language() != Language::default()
            && !folder.is_from_code_defenders()
            && is_one_of(folder.path.file_name(), &[&language]);
        let outer = folder.path.parent().filter(|_| is_version);
        let named_by = outer.unwrap_or(&folder.path);
        let shared_lesson = outer.and_then(|outer| all.get(outer)).filter(|_| !has_lesson(folder));
        let around = named_by.parent().and_then(|parent| all.get(parent));
        Self {
            folder,
            named_by,
            id_prefix: outer.map(|_| format!("{language}-")).unwrap_or_default(),
            lesson: shared_lesson.copied().unwrap_or(folder),
            chapter: around.copied().filter(|around| !around.is_puzzle()),
        }
    }

    fn read(&self, id: String) -> PuzzleFileResult<CourseChapter> {
        let puzzle = match self.folder.is_from_code_defenders() {
            true => code_defenders::read_puzzle(self.folder, id)?,
            false => Puzzle::read(self.folder, self.lesson, id)?,
        };
        // A puzzle with nothing around it is a chapter of its own.
        let name = folder_name(self.chapter.map_or(self.named_by, |chapter| &chapter.path));
        let written = match self.chapter {
            Some(chapter) if has_lesson(chapter) => heading(chapter, puzzle.language)?,
            Some(chapter) => code_defenders::heading(chapter)?,
            None => None,
        };
        let [title, summary] =
            written.unwrap_or_else(|| [translated(&name, &name), translated("", "")]);
        let id = format!("{}{name}", self.id_prefix);
        Ok(CourseChapter { id, title, summary, puzzles: vec![Arc::new(puzzle)] })
    }
}
