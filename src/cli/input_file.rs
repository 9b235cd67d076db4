//! Reads the source files that commands are given, and words what is wrong with them.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::at_path;
use crate::judge::JudgeError;
use crate::mutation::{SourceError, SourceErrorKind};
use crate::text;

/// A source file that was named on the command line.
pub struct InputFile {
    pub path: PathBuf,
    pub text: String,
}

impl InputFile {
    /// Reads no more than the limit, however large the file is.
    pub fn read(path: &Path, limit_kib: u32) -> Result<Self, String> {
        let (limit, mut bytes) = (u64::from(limit_kib) << 10, Vec::new());
        let file = File::open(path).map_err(at_path(path))?;
        file.take(limit + 1).read_to_end(&mut bytes).map_err(at_path(path))?;
        if bytes.len() as u64 > limit {
            return Err(at_path(path)(SourceErrorKind::TooLarge { limit_kib }));
        }
        let text = text::decode(&bytes).map_err(at_path(path))?;
        let text = text::with_plain_line_ends(&text);
        Ok(Self { path: path.to_owned(), text })
    }

    /// For `map_err`: words an error that came of judging this file.
    pub fn at_fault(&self) -> impl Fn(JudgeError) -> String {
        |error| match error {
            JudgeError::Rejected(error) => self.describe(&error),
            JudgeError::Fault(fault) => format!("{fault}. `mutaduel doctor` checks this machine."),
        }
    }

    pub fn describe(&self, error: &SourceError) -> String {
        let place = error.position.map(|at| format!(":{}:{}", at.line, at.column));
        format!("{}{}: {}", self.path.display(), place.unwrap_or_default(), error.kind)
    }
}
