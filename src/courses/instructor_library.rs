//! An instructor's own subjects and puzzles. Nobody else sees one until a class or a game uses it.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::accounts::may_teach;
use crate::games::check_seeds;
use crate::jobs::JobPriority;
use crate::puzzles::{
    self, PuzzleChapter, PuzzleCourse, PuzzleError, PuzzleFolderTree, PuzzleService,
};
use crate::rules::{DEFAULT_MAX_CALLS, HelperFile, Language, Subject};
use crate::site::{
    CommonError, ErrorBody, JobClient, Result, RunRateLimiter, SiteMemoCache, SiteServices, now,
    random_id, require_below, require_in_range, required_line,
};
use crate::store::Account;
use crate::subjects::{
    LibraryItem, LibraryItemContent, SeedMutant, SubjectClient, SubjectMutantRow,
    SubjectMutantsPreview, SubjectService, library_seeds, library_subject, pasted_subject,
    preview_subject,
};

const ITEMS_PER_OWNER: usize = 200;
const PUZZLES_PER_UPLOAD: u32 = 60;

/// A request to add a subject to the caller's library.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NewLibrarySubject {
    pub source: String,
    /// Of `source`. Default: `rust`.
    pub language: Option<Language>,
    /// Further files that `source` needs. They are shown, and never mutated.
    pub helpers: Option<Vec<HelperFile>>,
    /// Default: the start of its doc comment, or else in Java its class's name.
    pub name: Option<String>,
    /// One test in each text. They seed the battles and melees on this subject.
    pub tests: Option<Vec<String>>,
    /// Whole mutated files. They join the pool of assignments, and those that the tests miss seed games.
    pub mutants: Option<Vec<String>>,
    /// Leaves out a test or a mutant that is refused, and adds the rest. Default: false.
    pub skip_refused: Option<bool>,
}

/// The answer to a request to add a subject.
#[derive(Serialize, TS, ToSchema)]
pub struct AddedLibrarySubject {
    #[serde(flatten)]
    pub entry: LibraryEntry,
    /// Why each test or mutant was left out. Its `seed` says which.
    pub refused: Vec<ErrorBody>,
}

/// The answer to an upload of puzzles.
#[derive(Serialize, TS, ToSchema)]
pub struct AddedLibraryPuzzles {
    #[serde(flatten)]
    pub entry: LibraryEntry,
    /// What the check could not show about puzzles that store no solution. In English.
    pub caveats: Vec<String>,
}

/// A subject or an upload of puzzles, in an instructor's list.
#[derive(Serialize, TS, ToSchema)]
pub struct LibraryEntry {
    /// It stands where a shipped subject's or a chapter's id does, in labs, assignments and tournaments.
    pub id: String,
    pub name: String,
    pub created_at: i64,
    /// None for puzzles in several languages.
    pub language: Option<Language>,
    /// None for a subject.
    pub chapters: Option<Vec<PuzzleChapter>>,
}

/// A subject of a library, with a preview of its mutants.
#[derive(Serialize, TS, ToSchema)]
pub struct InstructorSubject {
    pub subject: Subject,
    /// The names of the tests that seed its battles and melees.
    pub seeds: Vec<String>,
    /// The instructor's own mutants.
    pub mutants: Vec<LibraryMutantRow>,
    pub preview: SubjectMutantsPreview,
}

/// A mutant that is kept with a subject.
#[derive(Serialize, TS, ToSchema)]
pub struct LibraryMutantRow {
    #[serde(flatten)]
    pub mutant: SubjectMutantRow,
    /// Whether battles and melees start with it: the tests miss it, and the referee has settled it.
    pub starts_games: bool,
}

/// Adds to, lists and deletes from instructors' libraries.
pub struct InstructorLibrary {
    pub(super) site: Arc<SiteServices>,
    subjects: Arc<SubjectService>,
    puzzles: Arc<PuzzleService>,
    pub(super) limits: Arc<RunRateLimiter>,
    previews: SiteMemoCache<SubjectMutantsPreview>,
}

impl InstructorLibrary {
    /// Offers the uploaded puzzles again.
    pub async fn start(
        subjects: Arc<SubjectService>,
        puzzles: Arc<PuzzleService>,
        limits: Arc<RunRateLimiter>,
    ) -> Result<Self> {
        let site = Arc::clone(&subjects.site);
        let library = Self { site, subjects, puzzles, limits, previews: SiteMemoCache::default() };
        library.offer_uploads().await?;
        Ok(library)
    }

    pub async fn list(&self, asker: &Account) -> Result<Vec<LibraryEntry>> {
        may_teach(asker)?;
        let items = self.site.store.records_in::<LibraryItem>(&asker.id).await?.into_iter().rev();
        Ok(items.filter(|it| !it.hidden).map(|it| self.library_entry(it)).collect())
    }

    pub async fn add_subject(
        &self,
        asker: &Account,
        new: NewLibrarySubject,
    ) -> Result<AddedLibrarySubject> {
        require_below(self.list(asker).await?.len(), ITEMS_PER_OWNER)?;
        let _permit = self.limits.admit(&asker.player_id())?;
        let source = pasted_subject(new.language, &new.source, new.helpers.as_deref());
        let mut subject = self.subjects.subject(None, source, &asker.player_id()).await?;
        let name = new.name.filter(|name| !name.trim().is_empty()).unwrap_or(subject.title);
        subject.title = required_line("name", &name)?;
        let tests = new.tests.unwrap_or_default();
        let mutants = new.mutants.unwrap_or_default();
        let jobs = JobClient::new(&self.site.jobs, &asker.id, &asker.id, JobPriority::Awaited);
        let client = SubjectClient::new(&jobs, &subject);
        let (seeds, refused) =
            check_seeds(&client, tests, mutants, new.skip_refused == Some(true)).await?;
        let item = new_item(asker, subject.title.clone(), LibraryItemContent::Subject(subject));
        Ok(AddedLibrarySubject { entry: self.add(LibraryItem { seeds, ..item }).await?, refused })
    }

    /// Each puzzle must pass the checks of `puzzles check`.
    pub async fn add_puzzles(
        &self,
        asker: &Account,
        name: &str,
        zip: impl Future<Output = Result<Vec<u8>, CommonError>>,
    ) -> Result<AddedLibraryPuzzles> {
        require_below(self.list(asker).await?.len(), ITEMS_PER_OWNER)?;
        let _permit = self.limits.admit(&asker.player_id())?;
        let id = random_id();
        let name = required_line("name", name)?;
        let files = puzzles::unzip(&zip.await?)?;
        let collection = PuzzleFolderTree::uploaded(&id, &files)?;
        require_in_range("puzzles", collection.size() as u32, 1..=PUZZLES_PER_UPLOAD)?;
        let checked = puzzles::check(&collection, &self.site.jobs, |_, _| {}).await;
        let errors = checked.iter().filter_map(|it| it.problem.as_ref()).collect_vec();
        if !errors.is_empty() {
            Err(PuzzleError::BadPuzzle { detail: errors.iter().join("\n") })?;
        }
        self.puzzles.offer_puzzles(&id, Some(PuzzleCourse::from_collections([collection])?));
        let item = LibraryItem { id, ..new_item(asker, name, LibraryItemContent::Puzzles(files)) };
        let caveats = checked.iter().filter_map(|puzzle| Some(puzzle.caveat.as_ref()?.to_string()));
        Ok(AddedLibraryPuzzles { entry: self.add(item).await?, caveats: caveats.collect() })
    }

    /// The first request waits for the referee.
    pub async fn library_subject(&self, asker: &Account, id: &str) -> Result<InstructorSubject> {
        may_teach(asker)?;
        let subject = library_subject(&self.site.store, asker, id).await?;
        let seeds = library_seeds(&self.site, asker, id).await?;
        let row = |seed: &SeedMutant| LibraryMutantRow {
            mutant: SubjectMutantRow::with_edit(&subject.source, &seed.edit).0,
            starts_games: seed.for_game(DEFAULT_MAX_CALLS).is_some(),
        };
        let mutants = seeds.mutants.iter().map(row).collect();
        let seeds = seeds.tests.into_iter().map(|test| test.name).collect();
        let jobs = JobClient::new(&self.site.jobs, &asker.id, &asker.id, JobPriority::Background);
        let client = SubjectClient::new(&jobs, &subject);
        let key = serde_json::to_string(&client.subject)?;
        let preview = self.previews.get(&key, preview_subject(&client)).await?;
        Ok(InstructorSubject { preview, subject, seeds, mutants })
    }

    pub async fn delete_from_library(&self, asker: &Account, id: &str) -> Result<()> {
        may_teach(asker)?;
        self.discard(self.site.store.record(&asker.id, id).await?.ok_or(CommonError::NotFound)?)
            .await
    }

    pub(super) async fn discard(&self, item: LibraryItem) -> Result<()> {
        if item.assigned {
            return Ok(self.site.store.put(&LibraryItem { hidden: true, ..item }).await?);
        }
        self.puzzles.offer_puzzles(&item.id, None);
        Ok(self.site.store.remove(&item).await?)
    }

    /// A chapter of the course, or all those of one of the asker's uploads, which is then kept.
    pub(super) async fn chapters_for(
        &self,
        asker: &Account,
        id: &str,
    ) -> Result<Vec<PuzzleChapter>> {
        let mut chapters = self.puzzles.chapters();
        chapters.retain(|it| it.id == id);
        let own = self.site.store.record::<LibraryItem>(&asker.id, id).await?;
        if let Some((item, map)) = own.zip(self.puzzles.uploaded_puzzles(id)) {
            self.site.store.put(&LibraryItem { assigned: true, ..item }).await?;
            chapters = map.chapters;
        }
        if chapters.is_empty() { Err(PuzzleError::NoSuchPuzzle)? } else { Ok(chapters) }
    }

    async fn offer_uploads(&self) -> Result<()> {
        for item in self.site.store.all_records::<LibraryItem>().await? {
            let LibraryItemContent::Puzzles(files) = &item.content else { continue };
            match PuzzleFolderTree::uploaded(&item.id, files)
                .and_then(|collection| PuzzleCourse::from_collections([collection]))
            {
                Ok(course) => self.puzzles.offer_puzzles(&item.id, Some(course)),
                Err(error) => {
                    tracing::warn!("the puzzles {} cannot be offered: {error}", item.name)
                }
            }
        }
        Ok(())
    }

    async fn add(&self, item: LibraryItem) -> Result<LibraryEntry> {
        self.site.store.put(&item).await?;
        Ok(self.library_entry(item))
    }

    fn library_entry(&self, item: LibraryItem) -> LibraryEntry {
        let LibraryItem { id, name, created_at, content, .. } = item;
        let uploaded =
            || self.puzzles.uploaded_puzzles(&id).map(|it| it.chapters).unwrap_or_default();
        let chapters = matches!(content, LibraryItemContent::Puzzles(_)).then(uploaded);
        let language = match content {
            LibraryItemContent::Subject(subject) => Some(subject.language),
            LibraryItemContent::Puzzles(_) => {
                let puzzles = chapters.iter().flatten().flat_map(|chapter| &chapter.puzzles);
                puzzles.map(|puzzle| puzzle.language).all_equal_value().ok()
            }
        };
        LibraryEntry { id, name, created_at, language, chapters }
    }
}

fn new_item(owner: &Account, name: String, content: LibraryItemContent) -> LibraryItem {
    LibraryItem {
        owner: owner.id.clone(),
        id: random_id(),
        name,
        created_at: now().0,
        content,
        seeds: Default::default(),
        assigned: false,
        hidden: false,
    }
}
