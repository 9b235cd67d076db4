//! An instructor's own subjects and puzzles, as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::catalogue::subject_page;
use super::{SubjectClient, SubjectError, SubjectSeeds, SubjectService};
use crate::jobs::JobPriority;
use crate::rules::Subject;
use crate::site::{JobClient, Result, SiteServices, require_language};
use crate::store::{Account, Store, impl_record};

/// A subject, or an upload of puzzles, in an instructor's library.
#[derive(Serialize, Deserialize)]
pub struct LibraryItem {
    pub owner: String,
    pub id: String,
    pub name: String,
    pub created_at: i64,
    pub content: LibraryItemContent,
    #[serde(flatten)]
    pub seeds: SubjectSeeds,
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
        Err(_) => {
            let subject = library_subject(&subjects.site.store, asker, id).await?;
            require_language(&subjects.site, subject.language)?;
            Ok(subject)
        }
    }
}

/// A shipped subject has none.
pub async fn library_seeds(site: &SiteServices, asker: &Account, id: &str) -> Result<SubjectSeeds> {
    let item = site.store.record::<LibraryItem>(&asker.id, id).await?;
    let Some(mut item) = item else { return Ok(SubjectSeeds::default()) };
    let LibraryItemContent::Subject(subject) = &item.content else { return Ok(item.seeds) };
    let jobs = JobClient::new(&site.jobs, &asker.id, &asker.id, JobPriority::Awaited);
    // While the referee worked, the item may have been deleted.
    if item.seeds.settle(&SubjectClient::new(&jobs, subject)).await?
        && site.store.record::<LibraryItem>(&asker.id, id).await?.is_some()
    {
        site.store.put(&item).await?;
    }
    Ok(item.seeds)
}

pub async fn library_subject(store: &Store, asker: &Account, id: &str) -> Result<Subject> {
    match store.record::<LibraryItem>(&asker.id, id).await?.map(|it| it.content) {
        Some(LibraryItemContent::Subject(subject)) => Ok(subject),
        _ => Err(SubjectError::NoSuchSubject)?,
    }
}
