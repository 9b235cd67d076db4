//! Reads the Rust files that commands are given, and words what is wrong with them.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::judge::Error;
use crate::mutation::{Flaw, Position, Rejection};
use crate::text;

pub struct SourceFile {
    pub path: PathBuf,
    pub text: String,
}

impl SourceFile {
    /// Reads no more than the limit, however large the file is.
    pub fn read(path: &Path, limit_kib: u32) -> Result<Self, String> {
        let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
        let (limit, mut bytes) = (u64::from(limit_kib) << 10, Vec::new());
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(|error| named(&error))?;
        if bytes.len() as u64 > limit {
            return Err(named(&Flaw::TooLarge { limit_kib }));
        }
        let text = text::decode(&bytes).map_err(|error| named(&error))?;
        let text = text::with_plain_line_ends(&text);
        Ok(Self { path: path.to_owned(), text })
    }

    /// The message for an error that came of judging this file.
    pub fn blame(&self, error: Error) -> String {
        match error {
            Error::Rejected(rejection) => self.describe(&rejection),
            Error::Fault(fault) => format!("{fault}. `mutaduel doctor` checks this machine."),
        }
    }

    pub fn describe(&self, rejection: &Rejection) -> String {
        let place = rejection
            .position
            .map_or_else(String::new, |Position { line, column }| format!(":{line}:{column}"));
        format!("{}{place}: {}", self.path.display(), rejection.flaw)
    }
}
