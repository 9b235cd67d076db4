//! A finished game as a zipped project in its language.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::languages;
use crate::rules::GameView;

/// Takes a view, so that it holds nothing that its caller may not see.
pub fn project_zip(game: &GameView, edition: &str) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in (languages::support(game.subject.language).project_files)(game, edition) {
        zip.start_file(format!("mutaduel-{}/{path}", game.id), SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
