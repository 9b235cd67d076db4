//! An instructor's own puzzles: read from a zip file, and offered at addresses that nobody can guess.

use std::collections::{BTreeMap, HashMap};
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::{Arc, RwLock};

use super::course::{Course, Shelf};
use super::folder::{Folder, Mistake, known_name};
use super::view::{Earned, PuzzleMap};
use crate::play::{Denial, Play};

/// Of the files that belong to puzzles, all together.
const MAX_MIB: u64 = 4;
/// Between the id of an upload and a puzzle's own name.
pub const JOINT: &str = "--";

/// Texts by their paths.
pub type PuzzleFiles = BTreeMap<String, String>;

#[derive(Default)]
pub(in crate::play) struct Uploads(RwLock<HashMap<String, Arc<Course>>>);

pub fn unzip(bytes: &[u8]) -> Result<PuzzleFiles, Denial> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(Denial::NotZip))?;
    let (mut files, mut room) = (PuzzleFiles::new(), MAX_MIB << 20);
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).or(Err(Denial::NotZip))?;
        let is_hidden = |path: &Path| {
            path.iter().any(|it| it == "__MACOSX" || it.as_encoded_bytes().starts_with(b"."))
        };
        let path = file.enclosed_name().filter(|it| known_name(it).is_some() && !is_hidden(it));
        let Some(path) = path.filter(|_| file.is_file()) else { continue };
        let mut text = Vec::new();
        (&mut file).take(room + 1).read_to_end(&mut text).or(Err(Denial::NotZip))?;
        let too_large = Denial::RequestTooLarge { limit_kib: (MAX_MIB << 10) as usize };
        // The path counts too, or empty files would cost nothing.
        room = room.checked_sub((text.len() + path.as_os_str().len()) as u64).ok_or(too_large)?;
        let text =
            crate::text::decode(&text).map_err(|error| Mistake::new(&path, error))?.into_owned();
        files.insert(path.to_string_lossy().into_owned(), text);
    }
    Ok(files)
}

impl Shelf {
    pub fn uploaded(id: &str, files: &PuzzleFiles) -> Result<Self, Mistake> {
        // The files of one puzzle may lie at the top, with no folder to name it.
        let files =
            files.iter().map(|(path, text)| (Path::new("puzzles").join(path), text.clone().into()));
        let mut shelf = Self::of(Folder::holding(files)).filled(Path::new("The zip file"))?;
        let chapters = shelf.entries.iter_mut().flat_map(|entry| &mut entry.read);
        for puzzle in chapters.flat_map(|it| &mut it.puzzles).filter_map(Arc::get_mut) {
            puzzle.id = format!("{id}{JOINT}{}", puzzle.id);
        }
        Ok(shelf)
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }
}

impl From<Mistake> for Denial {
    fn from(mistake: Mistake) -> Self {
        Self::BadPuzzle { detail: mistake.to_string() }
    }
}

impl Play {
    /// With no course, withdraws the upload.
    pub fn offer_puzzles(&self, id: &str, course: Option<Course>) {
        let mut uploads = self.uploads.0.write().unwrap();
        match course {
            Some(course) => uploads.insert(id.to_owned(), Arc::new(course)),
            None => uploads.remove(id),
        };
    }

    pub fn uploaded_puzzles(&self, id: &str) -> Option<PuzzleMap> {
        Some(self.uploads.0.read().unwrap().get(id)?.map(&Earned::new()))
    }

    pub(super) fn course_of(&self, puzzle: &str) -> Arc<Course> {
        let uploads = self.uploads.0.read().unwrap();
        let own = puzzle.split_once(JOINT).and_then(|(upload, _)| uploads.get(upload));
        Arc::clone(own.unwrap_or(&self.course))
    }
}
