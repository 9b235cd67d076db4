//! Puzzles in their chapters, in the order in which they are played.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::error::PuzzleError;
use super::folder::{
    MANIFEST, PuzzleFileError, PuzzleFileResult, PuzzleFolder, folder_name, sort_key,
};
use super::lesson::{heading, translated};
use super::manifest::PuzzleManifest;
use super::puzzle::{Puzzle, PuzzleKind};
use super::upload::{UPLOAD_SEPARATOR, UploadedPuzzleFiles};
use crate::site::TranslatedText;

/// The puzzles that the site offers, by chapter.
pub struct PuzzleCourse {
    pub(super) chapters: Vec<CourseChapter>,
}

pub(super) struct CourseChapter {
    pub id: String,
    pub title: TranslatedText,
    pub summary: TranslatedText,
    pub puzzles: Vec<Arc<Puzzle>>,
}

/// The puzzles in one tree of folders, those that cannot be read included.
pub struct PuzzleFolderTree {
    pub(super) entries: Vec<LoadedPuzzle>,
}

/// One puzzle's folder: the puzzle, or why it cannot be read.
pub(super) struct LoadedPuzzle {
    pub id: String,
    /// None where even that cannot be read.
    pub kind: Option<PuzzleKind>,
    /// The puzzle, alone in its chapter.
    pub read: PuzzleFileResult<CourseChapter>,
}

impl PuzzleFolderTree {
    pub fn shipped() -> Self {
        Self::from_folders(PuzzleFolder::shipped())
    }

    pub fn read(root: &Path) -> PuzzleFileResult<Self> {
        Self::from_folders(PuzzleFolder::under(root)?).require_puzzles(root)
    }

    pub(super) fn require_puzzles(self, root: &Path) -> PuzzleFileResult<Self> {
        if self.entries.is_empty() {
            let advice = format!("There is no puzzle here. Each is a folder with a {MANIFEST}.");
            return Err(PuzzleFileError::new(root, advice));
        }
        Ok(self)
    }

    pub(super) fn from_folders(mut folders: Vec<PuzzleFolder>) -> Self {
        folders.sort_by_cached_key(|folder| sort_key(&folder.path));
        let mut taken = HashMap::new();
        let entries = folders.iter().filter(|folder| folder.is_puzzle()).map(|folder| {
            let id = folder_name(&folder.path);
            let read = match taken.insert(id.clone(), &folder.path) {
                None => in_chapter(folder, &folders),
                Some(other) => {
                    let advice = format!("{} is called `{id}` too. Rename one.", other.display());
                    Err(PuzzleFileError::new(&folder.path, advice))
                }
            };
            let kind = PuzzleManifest::read(folder).ok().map(|manifest| manifest.kind);
            LoadedPuzzle { id, kind, read }
        });
        Self { entries: entries.collect() }
    }

    pub fn uploaded(id: &str, files: &UploadedPuzzleFiles) -> PuzzleFileResult<Self> {
        // The files of one puzzle may lie at the top, with no folder to name it.
        let files =
            files.iter().map(|(path, text)| (Path::new("puzzles").join(path), text.clone().into()));
        let mut collection = Self::from_folders(PuzzleFolder::holding(files))
            .require_puzzles(Path::new("The zip file"))?;
        let chapters = collection.entries.iter_mut().flat_map(|entry| &mut entry.read);
        for puzzle in chapters.flat_map(|it| &mut it.puzzles).filter_map(Arc::get_mut) {
            puzzle.id = format!("{id}{UPLOAD_SEPARATOR}{}", puzzle.id);
        }
        Ok(collection)
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }
}

/// A puzzle's chapter is the folder around it.
fn in_chapter(folder: &PuzzleFolder, all: &[PuzzleFolder]) -> PuzzleFileResult<CourseChapter> {
    let puzzle = Puzzle::read(folder)?;
    let around = all.iter().find(|it| Some(&*it.path) == folder.path.parent() && !it.is_puzzle());
    let id = folder_name(&around.unwrap_or(folder).path);
    let written = around.map(heading).transpose()?.flatten();
    let [title, summary] = written.unwrap_or_else(|| [translated(&id, &id), translated("", "")]);
    Ok(CourseChapter { id, title, summary, puzzles: vec![Arc::new(puzzle)] })
}

impl PuzzleCourse {
    /// A puzzle takes the place of an earlier one of its name, and chapters of one name are merged.
    pub fn from_collections(
        collections: impl IntoIterator<Item = PuzzleFolderTree>,
    ) -> PuzzleFileResult<Self> {
        let mut chapters: Vec<CourseChapter> = Vec::new();
        for LoadedPuzzle { id, read, .. } in collections.into_iter().flat_map(|it| it.entries) {
            let mut new = read?;
            let mut earlier = chapters.iter_mut().flat_map(|chapter| &mut chapter.puzzles);
            if let Some(earlier) = earlier.find(|puzzle| puzzle.id == id) {
                *earlier = new.puzzles.remove(0);
                tracing::info!("{} replaces the shipped puzzle {id}", earlier.folder.display());
            } else if let Some(chapter) = chapters.iter_mut().find(|it| it.id == new.id) {
                chapter.puzzles.append(&mut new.puzzles);
            } else {
                chapters.push(new);
            }
        }
        Ok(Self { chapters })
    }

    pub(super) fn puzzles(&self) -> impl Iterator<Item = &Arc<Puzzle>> {
        self.chapters.iter().flat_map(|chapter| &chapter.puzzles)
    }

    pub(super) fn find(&self, id: &str) -> Result<(&CourseChapter, &Arc<Puzzle>), PuzzleError> {
        let found = self.chapters.iter().find_map(|chapter| {
            Some((chapter, chapter.puzzles.iter().find(|puzzle| puzzle.id == id)?))
        });
        found.ok_or(PuzzleError::NoSuchPuzzle)
    }
}
