//! An instructor's own subjects and puzzles, as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::catalogue::subject_page;
use super::{SubjectError, SubjectService};
use crate::rules::{AcceptedTestCode, Subject};
use crate::site::Result;
use crate::store::{Account, Store, impl_record};

/// A subject, or an upload of puzzles, in an instructor's library.
#[derive(Serialize, Deserialize)]
pub struct LibraryItem {
    pub owner: String,
    pub id: String,
    pub name: String,
    pub created_at: i64,
    pub content: LibraryItemContent,
    /// The tests that seed battles and melees on a subject.
    #[serde(default)]
    pub seeds: Vec<AcceptedTestCode>,
    /// An assignment has these puzzles, so they outlive their place in the library.
    pub assigned: bool,
    pub hidden: bool,
}

/// What an item of the library holds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LibraryItemContent {
    Subject(Subject),
    /// The texts of their files, by path.
    Puzzles(BTreeMap<String, String>),
}

impl_record!(LibraryItem, "library_item", |record| (&record.owner, &record.id));

/// A shipped subject, or one from the asker's library.
pub async fn find_subject(subjects: &SubjectService, asker: &Account, id: &str) -> Result<Subject> {
    match subject_page(id) {
        Ok(_) => subjects.shipped_subject(id, &asker.player_id()).await,
        Err(_) => library_subject(&subjects.site.store, asker, id).await,
    }
}

/// A shipped subject has none.
pub async fn library_seeds(
    store: &Store,
    asker: &Account,
    id: &str,
) -> Result<Vec<AcceptedTestCode>> {
    let item = store.record::<LibraryItem>(&asker.id, id).await?;
    Ok(item.map(|item| item.seeds).unwrap_or_default())
}

pub async fn library_subject(store: &Store, asker: &Account, id: &str) -> Result<Subject> {
    match store.record::<LibraryItem>(&asker.id, id).await?.map(|it| it.content) {
        Some(LibraryItemContent::Subject(subject)) => Ok(subject),
        _ => Err(SubjectError::NoSuchSubject)?,
    }
}
