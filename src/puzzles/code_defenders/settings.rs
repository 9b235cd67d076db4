//! The values in a `puzzle.properties` or a `chapter.properties`.

use std::collections::HashMap;

use itertools::Itertools;

use super::properties::{self, Property};
use crate::mutation::Position;
use crate::puzzles::file_error::{PuzzleFileError, PuzzleFileResult};
use crate::puzzles::folder::PuzzleFolder;

/// One such file. A key with an empty value counts as missing, and unknown keys are ignored.
pub(super) struct PropertiesFile<'a> {
    folder: &'a PuzzleFolder,
    name: &'static str,
    properties: HashMap<String, Property>,
}

impl<'a> PropertiesFile<'a> {
    pub fn read(folder: &'a PuzzleFolder, name: &'static str) -> PuzzleFileResult<Self> {
        let text = folder.required(name, "the puzzle's `type` and `title`")?;
        let properties = properties::parse(&text).map_err(|line| {
            let advice = "`\\u` needs four hexadecimal digits. For a backslash, write `\\\\`.";
            folder.mistake(name, advice).at(Position { line, column: 1 })
        })?;
        Ok(Self { folder, name, properties })
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        Some(self.properties.get(key)?.value.trim()).filter(|value| !value.is_empty())
    }

    /// The meaning of the word that the key has, in any letter case.
    pub fn choice<T: Copy>(&self, key: &str, words: &[(&str, T)]) -> PuzzleFileResult<Option<T>> {
        let Some(value) = self.text(key) else { return Ok(None) };
        match words.iter().find(|(word, _)| word.eq_ignore_ascii_case(value)) {
            Some((_, meaning)) => Ok(Some(*meaning)),
            None => {
                let known = words.iter().map(|(word, _)| format!("`{word}`")).join(", ");
                Err(self.mistake(key, format!("`{key}` is `{value}`. Make it one of {known}.")))
            }
        }
    }

    pub fn line_number(&self, key: &str) -> PuzzleFileResult<Option<u32>> {
        let wrong = |_| self.mistake(key, format!("`{key}` must be the number of a line."));
        self.text(key).map(|value| value.parse().map_err(wrong)).transpose()
    }

    pub fn mistake(&self, key: &str, advice: impl ToString) -> PuzzleFileError {
        let line = self.properties.get(key).map(|property| property.line);
        self.folder.mistake(self.name, advice).at(line.map(|line| Position { line, column: 1 }))
    }
}
