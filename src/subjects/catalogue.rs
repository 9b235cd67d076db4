//! The subjects that ship inside the binary.

use std::sync::LazyLock;

use rust_embed::Embed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::SubjectError;
use crate::languages;
use crate::mutation::SubjectSource;
use crate::rules::Language;
use crate::site::TranslatedText;

/// A shipped subject as a line in a list.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SubjectEntry {
    pub id: String,
    #[serde(default)]
    pub language: Language,
    pub difficulty: SubjectDifficulty,
    pub title: TranslatedText,
    pub summary: TranslatedText,
}

/// How hard a subject is to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SubjectDifficulty {
    Easy,
    Medium,
    Hard,
}

/// A shipped subject with its source.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct SubjectDetails {
    #[serde(flatten)]
    pub entry: SubjectEntry,
    pub source: String,
}

impl From<SubjectDetails> for SubjectSource {
    fn from(page: SubjectDetails) -> Self {
        Self::new(page.entry.language, &page.source)
    }
}

#[derive(Embed)]
#[folder = "puzzles/subjects"]
struct ShippedSubjectFiles;

static INDEX: LazyLock<Vec<SubjectEntry>> = LazyLock::new(|| {
    serde_json::from_str(&text("index.json")).expect("the embedded index is well formed")
});

/// Those of every language, also of one that is off.
pub fn shipped_subjects() -> &'static [SubjectEntry] {
    &INDEX
}

/// From easy to hard.
pub fn subjects_in(language: Language) -> impl Iterator<Item = &'static SubjectEntry> {
    INDEX.iter().filter(move |entry| entry.language == language)
}

pub fn subject_page(id: &str) -> Result<SubjectDetails, SubjectError> {
    let entry = INDEX.iter().find(|entry| entry.id == id).ok_or(SubjectError::NoSuchSubject)?;
    Ok(SubjectDetails { entry: entry.clone(), source: source(entry) })
}

pub(super) fn is_shipped(subject: &SubjectSource) -> bool {
    subject.helpers().is_empty()
        && subjects_in(subject.language).any(|entry| source(entry) == subject.text())
}

fn source(entry: &SubjectEntry) -> String {
    // Java names a file after its class, so `java_lru_cache` is in `LruCache.java`.
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..];
    let stem: String = match entry.id.strip_prefix("java_") {
        Some(words) => words.split('_').map(capitalise).collect(),
        None => entry.id.clone(),
    };
    text(&format!("{stem}.{}", languages::support(entry.language).extension))
}

fn text(name: &str) -> String {
    let file = ShippedSubjectFiles::get(name).expect("the index names only embedded files");
    String::from_utf8_lossy(&file.data).into_owned()
}

/// What a subject's opening doc comment calls it.
pub(super) fn title(language: Language, source: &str) -> String {
    crate::text::tidy(&(languages::support(language).title)(source)).chars().take(80).collect()
}
