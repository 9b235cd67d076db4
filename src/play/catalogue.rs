//! The subjects that ship inside the binary.

use std::sync::LazyLock;

use rust_embed::Embed;

use super::{Denial, SubjectEntry, SubjectPage};

#[derive(Embed)]
#[folder = "puzzles/subjects"]
struct Files;

static INDEX: LazyLock<Vec<SubjectEntry>> = LazyLock::new(|| {
    serde_json::from_str(&text("index.json")).expect("the embedded index is well formed")
});

/// From easy to hard.
pub fn subjects() -> &'static [SubjectEntry] {
    &INDEX
}

pub fn subject_page(id: &str) -> Result<SubjectPage, Denial> {
    let entry = INDEX.iter().find(|entry| entry.id == id).ok_or(Denial::NoSuchSubject)?;
    Ok(SubjectPage { entry: entry.clone(), source: text(&format!("{id}.rs")) })
}

pub(super) fn is_shipped(source: &str) -> bool {
    INDEX.iter().any(|entry| text(&format!("{}.rs", entry.id)) == source)
}

fn text(name: &str) -> String {
    let file = Files::get(name).expect("the index names only embedded files");
    String::from_utf8_lossy(&file.data).into_owned()
}

/// The first line of a subject's opening doc comment.
pub(super) fn title(source: &str) -> String {
    let first = source.trim_start().lines().next().and_then(|line| line.strip_prefix("//!"));
    crate::text::tidy(first.unwrap_or_default()).chars().take(80).collect()
}
