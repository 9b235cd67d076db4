//! The files of a subject's crate other than the subject's own, as plain data.

use serde::{Deserialize, Serialize};
use syn::visit::Visit;

use super::step_and_coverage_marks::{InstrumentedCodeKind, Instrumenter};
use crate::languages::rust::parsing::{ParsedFile, PlacedHelper, ROOT_FILE, SUBJECT_MODULE};
use crate::mutation::Splice;

/// Empty for a subject without helpers.
#[derive(Clone, Serialize, Deserialize)]
pub struct CrateFiles(Vec<CrateFile>);

#[derive(Clone, Serialize, Deserialize)]
struct CrateFile {
    name: String,
    path: String,
    text: String,
    /// With its steps counted. It has no coverage, since it is never mutated.
    marked: String,
}

impl CrateFiles {
    pub fn new(subject: &ParsedFile) -> Self {
        let instrument = |PlacedHelper { name, path, file }: &PlacedHelper| {
            let mut counters = Instrumenter::new(InstrumentedCodeKind::Mutant);
            counters.visit_file(&file.file);
            let marked = Splice::apply_all(&file.text, &counters.edits);
            CrateFile { name: name.clone(), path: path.clone(), text: file.text.clone(), marked }
        };
        Self(subject.helpers.iter().map(instrument).collect())
    }

    /// The file that the compiler starts from.
    pub fn root<'a>(&self, subject_path: &'a str) -> &'a str {
        if self.0.iter().any(|file| file.path == ROOT_FILE) { ROOT_FILE } else { subject_path }
    }

    /// Each path, from the subject's folder, with its text.
    pub fn texts(&self, subject_path: &str, counts_steps: bool) -> Vec<(&str, String)> {
        let with_text = self.0.iter().map(|file| {
            let mut text = if counts_steps { &file.marked } else { &file.text }.clone();
            if file.path == ROOT_FILE {
                text += &format!("#[path = \"{subject_path}\"]\npub mod {SUBJECT_MODULE};\n");
            }
            (file.path.as_str(), text)
        });
        with_text.collect()
    }

    /// The name that the user gave to the helper at this path.
    pub fn helper_at(&self, path: &str) -> Option<&str> {
        self.0.iter().find(|file| file.path == path).map(|file| file.name.as_str())
    }
}
