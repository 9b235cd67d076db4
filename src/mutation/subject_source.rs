//! The code of a subject, as it travels to the judge.

use serde::{Deserialize, Serialize};

use super::Splice;
use crate::rules::{Language, Subject};

/// A subject's text and its language. Every `Splice` of the subject applies to `text()`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SubjectSource {
    pub language: Language,
    text: String,
}

impl SubjectSource {
    pub fn new(language: Language, text: &str) -> Self {
        Self { language, text: normalise(text) }
    }

    /// For a text whose sender names no language.
    pub fn in_default_language(text: &str) -> Self {
        Self::new(Language::default(), text)
    }

    /// Without a byte-order mark, and with plain line ends.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A mutant's whole text as an edit of this subject.
    pub fn edit(&self, mutant: &str) -> Splice {
        Splice::between(&self.text, &normalise(mutant))
    }

    pub fn edits(&self, mutants: impl IntoIterator<Item: AsRef<str>>) -> Vec<Splice> {
        mutants.into_iter().map(|mutant| self.edit(mutant.as_ref())).collect()
    }
}

impl From<&Subject> for SubjectSource {
    fn from(subject: &Subject) -> Self {
        Self::new(subject.language, &subject.source)
    }
}

/// The text as a compiler reads it: without a byte-order mark, and with plain line ends. Doing
/// this twice changes nothing more, so offsets into the result stay right.
pub fn normalise(text: &str) -> String {
    let mut lines = text.trim_start_matches('\u{feff}').split('\n');
    let last = lines.next_back().unwrap_or_default();
    lines.flat_map(|line| [line.trim_end_matches('\r'), "\n"]).chain([last]).collect()
}
