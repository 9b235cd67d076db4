//! The Java files of an import: taken out of their zip files, and decoded.

use std::path::Path;

use super::{ImportError, LeftOutFile, UploadedPart};
use crate::site::{RequestError, Result, UnpackingBudget, UploadedZip};
use crate::text;

/// Of the Java files of one import, all together.
const MAX_MIB: u64 = 8;
const MAX_FILES: usize = 2000;

/// A Java file, and what a report calls it.
pub(super) struct UploadedSource {
    pub file: String,
    pub text: String,
}

/// Reads the parts of one import, within limits that they share.
pub(super) struct SourceReader {
    budget: UnpackingBudget,
    files_seen: usize,
    pub left_out: Vec<LeftOutFile>,
}

impl SourceReader {
    pub fn new() -> Self {
        Self { budget: UnpackingBudget::from_mib(MAX_MIB), files_seen: 0, left_out: Vec::new() }
    }

    /// Each part is a zip file, or one Java file. A refusal names the request's `field`.
    pub fn read(&mut self, field: &str, parts: &[UploadedPart]) -> Result<Vec<UploadedSource>> {
        let mut sources = Vec::new();
        for part in parts {
            self.read_part(part, &mut sources).map_err(|error| RequestError::InPart {
                part: field.to_owned(),
                error: Box::new(error),
            })?;
        }
        Ok(sources)
    }

    fn read_part(&mut self, part: &UploadedPart, sources: &mut Vec<UploadedSource>) -> Result<()> {
        if is_java(Path::new(&part.file_name)) {
            self.count(1)?;
            sources.extend(self.decode(part.file_name.clone(), &part.bytes));
            return Ok(());
        }
        let mut zip = UploadedZip::open(&part.bytes)?;
        let paths = zip.paths();
        self.count(paths.len())?;
        for path in paths {
            let file = format!("{}/{}", part.file_name, path.display());
            if is_java(&path) {
                let bytes = zip.read(&path, &mut self.budget)?;
                sources.extend(self.decode(file, &bytes));
            } else {
                self.left_out.push(LeftOutFile::new(&file, ImportError::NotJavaFile));
            }
        }
        Ok(())
    }

    fn count(&mut self, files: usize) -> Result<(), ImportError> {
        self.files_seen += files;
        match self.files_seen > MAX_FILES {
            true => Err(ImportError::TooManyImportedFiles { limit: MAX_FILES }),
            false => Ok(()),
        }
    }

    fn decode(&mut self, file: String, bytes: &[u8]) -> Option<UploadedSource> {
        match source_text(bytes) {
            Ok(text) => return Some(UploadedSource { file, text }),
            Err(error) => self.left_out.push(LeftOutFile::new(&file, error)),
        }
        None
    }
}

pub(super) fn source_text(bytes: &[u8]) -> Result<String, ImportError> {
    let decoded =
        text::decode(bytes).map_err(|error| ImportError::UnreadableText { line: error.line });
    Ok(text::with_plain_line_ends(&decoded?))
}

fn is_java(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("java"))
}
