//! An instructor's own subjects and puzzles. Nobody else sees one until a class or a game uses it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Courses, below, title};
use crate::accounts::{may_teach, now, random_id};
use crate::play::puzzles::{self, Course, PuzzleChapter, PuzzleFiles, Shelf};
use crate::play::{self, Denial, Error};
use crate::rules::{Subject, TestCode};
use crate::store::{Account, Record};

const ITEMS_PER_OWNER: usize = 200;
const PUZZLES_PER_UPLOAD: usize = 60;

#[derive(Serialize, Deserialize)]
pub(super) struct Item {
    owner: String,
    pub id: String,
    name: String,
    created_at: i64,
    content: Content,
    /// The tests that seed battles and melees on a subject.
    #[serde(default)]
    seeds: Vec<TestCode>,
    /// An assignment has these puzzles, so they outlive their place in the library.
    assigned: bool,
    hidden: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Content {
    Subject(Subject),
    Puzzles(PuzzleFiles),
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewLibrarySubject {
    pub source: String,
    /// Default: the first line of its opening doc comment.
    pub name: Option<String>,
    /// One test in each text. They seed the battles and melees of labs on this subject.
    pub tests: Option<Vec<String>>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct LibraryEntry {
    /// It stands where a shipped subject's or a chapter's id does, in labs, assignments and tournaments.
    pub id: String,
    pub name: String,
    pub created_at: i64,
    /// None for a subject.
    pub chapters: Option<Vec<PuzzleChapter>>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct LibrarySubject {
    pub subject: Subject,
    /// The names of the tests that seed its battles and melees.
    pub seeds: Vec<String>,
    pub preview: super::SubjectPreview,
}

impl Record for Item {
    const KIND: &str = "library_item";

    fn key(&self) -> (&str, &str) {
        (&self.owner, &self.id)
    }
}

impl Courses {
    pub async fn library(&self, asker: &Account) -> Result<Vec<LibraryEntry>, Error> {
        may_teach(asker)?;
        let items = self.site.store.records_in::<Item>(&asker.id).await?.into_iter().rev();
        Ok(items.filter(|it| !it.hidden).map(|it| self.library_entry(it)).collect())
    }

    pub async fn add_subject(
        &self,
        asker: &Account,
        new: NewLibrarySubject,
    ) -> Result<LibraryEntry, Error> {
        below(self.library(asker).await?.len(), ITEMS_PER_OWNER)?;
        let _permit = self.limits.admit(&asker.player_id())?;
        let mut subject = self.site.play.subject(None, new.source, &asker.player_id()).await?;
        subject.title =
            title("name", &new.name.filter(|it| !it.trim().is_empty()).unwrap_or(subject.title))?;
        let tests = new.tests.unwrap_or_default();
        let seeds = self.site.play.check_seeds(&subject, tests, &asker.player_id()).await?;
        self.shelve(asker, random_id(), subject.title.clone(), Content::Subject(subject), seeds)
            .await
    }

    /// Each puzzle must pass the checks of `puzzles check`.
    pub async fn add_puzzles(
        &self,
        asker: &Account,
        name: &str,
        zip: impl Future<Output = Result<Vec<u8>, Denial>>,
    ) -> Result<LibraryEntry, Error> {
        below(self.library(asker).await?.len(), ITEMS_PER_OWNER)?;
        let _permit = self.limits.admit(&asker.player_id())?;
        let (id, name, files) = (random_id(), title("name", name)?, puzzles::unzip(&zip.await?)?);
        let shelf = Shelf::uploaded(&id, &files).map_err(Denial::from)?;
        crate::rules::within("puzzles", shelf.size() as u32, 1..=PUZZLES_PER_UPLOAD as u32)?;
        let checked = puzzles::check(&shelf, &self.site.jobs, |_, _| {}).await;
        let problems =
            Vec::from_iter(checked.iter().filter_map(|it| Some(it.problem.as_ref()?.to_string())));
        if !problems.is_empty() {
            Err(Denial::BadPuzzle { detail: problems.join("\n") })?;
        }
        self.site.play.offer_puzzles(&id, Some(Course::of([shelf]).map_err(Denial::from)?));
        self.shelve(asker, id, name, Content::Puzzles(files), Vec::new()).await
    }

    /// The first request waits for the referee.
    pub async fn library_subject(
        &self,
        asker: &Account,
        id: &str,
    ) -> Result<LibrarySubject, Error> {
        may_teach(asker)?;
        let subject = self.own_subject(asker, id).await?;
        let seeds = self.seeds_for(asker, id).await?.into_iter().map(|test| test.name).collect();
        Ok(LibrarySubject { preview: self.preview(&subject, &asker.id).await?, subject, seeds })
    }

    pub async fn delete_from_library(&self, asker: &Account, id: &str) -> Result<(), Error> {
        may_teach(asker)?;
        self.discard(self.site.store.record(&asker.id, id).await?.ok_or(Denial::NotFound)?).await
    }

    pub(super) async fn discard(&self, item: Item) -> Result<(), Error> {
        if item.assigned {
            return Ok(self.site.store.put(&Item { hidden: true, ..item }).await?);
        }
        self.site.play.offer_puzzles(&item.id, None);
        Ok(self.site.store.remove(&item).await?)
    }

    /// A shipped subject, or one from the asker's library.
    pub(super) async fn subject_for(&self, asker: &Account, id: &str) -> Result<Subject, Error> {
        match play::subject_page(id) {
            Ok(_) => self.site.play.shipped_subject(id, &asker.player_id()).await,
            Err(_) => self.own_subject(asker, id).await,
        }
    }

    /// A shipped subject has none.
    pub(super) async fn seeds_for(
        &self,
        asker: &Account,
        id: &str,
    ) -> Result<Vec<TestCode>, Error> {
        let item = self.site.store.record::<Item>(&asker.id, id).await?;
        Ok(item.map(|item| item.seeds).unwrap_or_default())
    }

    /// A chapter of the course, or all those of one of the asker's uploads, which is then kept.
    pub(super) async fn chapters_for(
        &self,
        asker: &Account,
        id: &str,
    ) -> Result<Vec<PuzzleChapter>, Error> {
        let mut chapters = self.site.play.puzzle_map(None).await?.chapters;
        chapters.retain(|it| it.id == id);
        let own = self.site.store.record::<Item>(&asker.id, id).await?;
        if let Some((item, map)) = own.zip(self.site.play.uploaded_puzzles(id)) {
            self.site.store.put(&Item { assigned: true, ..item }).await?;
            chapters = map.chapters;
        }
        if chapters.is_empty() { Err(Denial::NoSuchPuzzle)? } else { Ok(chapters) }
    }

    pub(super) async fn offer_uploads(&self) -> Result<(), Error> {
        for item in self.site.store.all_records::<Item>().await? {
            let Content::Puzzles(files) = &item.content else { continue };
            match Shelf::uploaded(&item.id, files).and_then(|shelf| Course::of([shelf])) {
                Ok(course) => self.site.play.offer_puzzles(&item.id, Some(course)),
                Err(mistake) => {
                    tracing::warn!("the puzzles {} cannot be offered: {mistake}", item.name)
                }
            }
        }
        Ok(())
    }

    async fn own_subject(&self, asker: &Account, id: &str) -> Result<Subject, Error> {
        match self.site.store.record::<Item>(&asker.id, id).await?.map(|it| it.content) {
            Some(Content::Subject(subject)) => Ok(subject),
            _ => Err(Denial::NoSuchSubject)?,
        }
    }

    async fn shelve(
        &self,
        owner: &Account,
        id: String,
        name: String,
        content: Content,
        seeds: Vec<TestCode>,
    ) -> Result<LibraryEntry, Error> {
        let (owner, created_at) = (owner.id.clone(), now().0);
        let item =
            Item { owner, id, name, created_at, content, seeds, assigned: false, hidden: false };
        self.site.store.put(&item).await?;
        Ok(self.library_entry(item))
    }

    fn library_entry(&self, Item { id, name, created_at, content, .. }: Item) -> LibraryEntry {
        let chapters =
            || self.site.play.uploaded_puzzles(&id).map(|it| it.chapters).unwrap_or_default();
        LibraryEntry {
            chapters: matches!(content, Content::Puzzles(_)).then(chapters),
            id,
            name,
            created_at,
        }
    }
}
