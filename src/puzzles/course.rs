//! Puzzles in their chapters, in the order in which they are played.

use std::sync::Arc;

use super::error::PuzzleError;
use super::file_error::PuzzleFileResult;
use super::folder_tree::{LoadedPuzzle, PuzzleFolderTree};
use super::puzzle::Puzzle;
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
