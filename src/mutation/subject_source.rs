//! The code of a subject, as it travels to the judge.

use serde::{Deserialize, Serialize};

use super::Splice;
use crate::rules::{HelperFile, Language, Subject};

/// A subject's text, its helper files and its language. Every `Splice` of the subject applies to `text()`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SubjectSource {
    pub language: Language,
    text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    helpers: Vec<HelperFile>,
}

impl SubjectSource {
    pub fn new(language: Language, text: &str) -> Self {
        Self { language, text: normalise(text), helpers: Vec::new() }
    }

    pub fn with_helpers(self, helpers: &[HelperFile]) -> Self {
        let normalised = |helper: &HelperFile| HelperFile {
            name: helper.name.clone(),
            source: normalise(&helper.source),
        };
        Self { helpers: helpers.iter().map(normalised).collect(), ..self }
    }

    /// Another text, such as a mutant's, with the same helpers.
    pub fn with_text(&self, text: &str) -> Self {
        Self::new(self.language, text).with_helpers(&self.helpers)
    }

    pub fn helpers(&self) -> &[HelperFile] {
        &self.helpers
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
        Self::new(subject.language, &subject.source).with_helpers(&subject.helpers)
    }
}

/// The text as a compiler reads it: without a byte-order mark, and with plain line ends. Doing
/// this twice changes nothing more, so offsets into the result stay right.
pub fn normalise(text: &str) -> String {
    let mut lines = text.trim_start_matches('\u{feff}').split('\n');
    let last = lines.next_back().unwrap_or_default();
    lines.flat_map(|line| [line.trim_end_matches('\r'), "\n"]).chain([last]).collect()
}
