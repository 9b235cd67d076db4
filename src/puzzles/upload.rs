//! An instructor's own puzzles: read from a zip file, and offered at addresses that nobody can guess.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use super::error::PuzzleError;
use super::folder::{PuzzleFileError, known_name};
use crate::site::{CommonError, RequestError, Result};

/// Of the files that belong to puzzles, all together.
const MAX_MIB: u64 = 4;
/// Between the id of an upload and a puzzle's own name.
pub const UPLOAD_SEPARATOR: &str = "--";

/// Texts by their paths.
pub type UploadedPuzzleFiles = BTreeMap<String, String>;

pub fn unzip(bytes: &[u8]) -> Result<UploadedPuzzleFiles> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).or(Err(CommonError::NotZip))?;
    let (mut files, mut room) = (UploadedPuzzleFiles::new(), MAX_MIB << 20);
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).or(Err(CommonError::NotZip))?;
        let is_hidden = |path: &Path| {
            path.iter().any(|it| it == "__MACOSX" || it.as_encoded_bytes().starts_with(b"."))
        };
        let path = file.enclosed_name().filter(|it| known_name(it).is_some() && !is_hidden(it));
        let Some(path) = path.filter(|_| file.is_file()) else { continue };
        let mut text = Vec::new();
        (&mut file).take(room + 1).read_to_end(&mut text).or(Err(CommonError::NotZip))?;
        let too_large = CommonError::RequestTooLarge { limit_kib: (MAX_MIB << 10) as usize };
        // The path counts too, or empty files would cost nothing.
        room = room.checked_sub((text.len() + path.as_os_str().len()) as u64).ok_or(too_large)?;
        let text =
            crate::text::decode(&text).map_err(|error| PuzzleFileError::new(&path, error))?;
        files.insert(path.to_string_lossy().into_owned(), text.into_owned());
    }
    Ok(files)
}

impl From<PuzzleFileError> for RequestError {
    fn from(mistake: PuzzleFileError) -> Self {
        PuzzleError::BadPuzzle { detail: mistake.to_string() }.into()
    }
}
