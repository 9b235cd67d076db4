//! An instructor's own puzzles: read from a zip file, and offered at addresses that nobody can guess.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::file_error::PuzzleFileError;
use super::file_names::{CHAPTER_PROPERTIES, PUZZLE_PROPERTIES, is_one_of, with_owners};
use crate::site::{Result, UnpackingBudget, UploadedZip};

/// Of the files that belong to puzzles, all together.
const MAX_MIB: u64 = 4;
/// A zip file of chapters' zip files, each with its puzzles' zip files.
const MAX_NESTING: usize = 2;
/// Between the id of an upload and a puzzle's own name.
pub const UPLOAD_SEPARATOR: &str = "--";

/// Texts by their paths.
pub type UploadedPuzzleFiles = BTreeMap<String, String>;

pub fn unzip(bytes: &[u8]) -> Result<UploadedPuzzleFiles> {
    let mut unpacker = PuzzleUnpacker {
        files: UploadedPuzzleFiles::new(),
        text_budget: UnpackingBudget::from_mib(MAX_MIB),
        zip_budget: UnpackingBudget::from_mib(MAX_MIB),
    };
    unpacker.unpack(UploadedZip::open(bytes)?, Path::new(""), 0)?;
    Ok(unpacker.files)
}

struct PuzzleUnpacker {
    files: UploadedPuzzleFiles,
    text_budget: UnpackingBudget,
    /// For the zip files inside, which may have nothing to do with puzzles.
    zip_budget: UnpackingBudget,
}

impl PuzzleUnpacker {
    fn unpack(&mut self, mut zip: UploadedZip, folder: &Path, nesting: usize) -> Result<()> {
        let paths = zip.paths();
        for (file, _) in with_owners(&paths) {
            let bytes = zip.read(file, &mut self.text_budget)?;
            let path = folder.join(file);
            let text =
                crate::text::decode(&bytes).map_err(|error| PuzzleFileError::new(&path, error))?;
            self.files.insert(path.to_string_lossy().into_owned(), text.into_owned());
        }
        if nesting == MAX_NESTING {
            return Ok(());
        }
        // Code Defenders takes a zip file for each puzzle or chapter, so people keep them that way.
        for file in paths.iter().filter(|path| is_one_of(path.extension(), &["zip"])) {
            let unpacked = file.with_extension("");
            if has_folder(&paths, &unpacked) {
                continue;
            }
            let Ok(bytes) = zip.read(file, &mut self.zip_budget) else { continue };
            if let Some(inner) = UploadedZip::open(&bytes).ok().filter(is_from_code_defenders) {
                self.unpack(inner, &folder.join(unpacked), nesting + 1)?;
            }
        }
        Ok(())
    }
}

fn has_folder(sorted_paths: &[PathBuf], folder: &Path) -> bool {
    let first_inside = sorted_paths.partition_point(|path| path.as_path() <= folder);
    sorted_paths.get(first_inside).is_some_and(|path| path.starts_with(folder))
}

fn is_from_code_defenders(zip: &UploadedZip) -> bool {
    let known = [PUZZLE_PROPERTIES, CHAPTER_PROPERTIES];
    zip.paths().iter().any(|path| is_one_of(path.file_name(), &known))
}
