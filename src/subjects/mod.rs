//! Subjects: those that ship, instructors' own, and what is known about their mutants.

pub mod catalogue;
mod instructor_library;
mod job_result_cache;
mod kill_difficulty;
mod kill_matrix;
mod pages;
mod pasted_subject;
mod preview;
mod reduction;
mod seeds;
mod site_mutants_in_play;
mod subject_client;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::jobs::{CheckSubjectJob, JobPriority};
use crate::judge::JudgedSubject;
use crate::mutation::SubjectSource;
use crate::rules::{PlayerId, Subject};
use crate::site::{JobClient, Result, SiteMemoCache, SiteServices, module_error, require_language};
pub use catalogue::{
    SubjectDetails, SubjectDifficulty, SubjectEntry, shipped_subjects, subject_page, subjects_in,
};
pub use instructor_library::{
    LibraryItem, LibraryItemContent, find_subject, library_seeds, library_subject,
};
pub use kill_difficulty::{SubjectMutantDifficulty, rate_mutants};
pub use kill_matrix::{GeneratedMutant, MOST_REPORTED, SubjectMutantKills, cells, count_kills};
pub use pages::SubjectPageService;
pub use pasted_subject::{check_helpers, pasted_subject};
pub use preview::{SubjectMutantRow, SubjectMutantsPreview, preview_subject};
pub use reduction::{MatrixMutant, MatrixTest, ReducedSuites, ReductionInput, ReductionPage};
pub use seeds::{SeedMutant, SubjectSeeds};
pub use site_mutants_in_play::{ABANDONED_AFTER_MS, SiteMutantsInPlay};
pub use subject_client::{REFEREE_BATCH, SubjectClient};

module_error! {
    /// Why a request about a subject is refused.
    pub enum SubjectError {
        #[error("There is no such subject.")]
        NoSuchSubject => NotFound,
        #[error("A subject's tests are hidden while you have a game on it. Finish that first.")]
        PlayingOnSubject => Conflict,
        #[error(
            "A mutant like this one is in play in another game, and its answer would show here. Change another line."
        )]
        InPlayElsewhere => Conflict,
        #[error("A subject can have at most {limit} helper files.")]
        TooManyHelpers { limit: usize } => Unprocessable,
        #[error("The helper files together are larger than the limit of {limit_kib} KiB.")]
        HelpersTooLarge { limit_kib: u32 } => Unprocessable,
        #[error("A helper file cannot be named {name:?}. Use letters, digits and `_`, with `/` between folders, and end with `.{extension}`.")]
        BadHelperName { name: String, extension: &'static str } => Unprocessable,
        #[error("Two helper files are named `{name}`. Remove or rename one.")]
        RepeatedHelper { name: String } => Unprocessable,
    }
}

/// Checks subjects, and knows which of their mutants are in play.
pub struct SubjectService {
    pub site: Arc<SiteServices>,
    pub mutants_in_play: Arc<SiteMutantsInPlay>,
    facts: SiteMemoCache<Arc<JudgedSubject>>,
}

impl SubjectService {
    pub fn new(site: Arc<SiteServices>) -> Self {
        Self { site, mutants_in_play: Arc::default(), facts: SiteMemoCache::default() }
    }

    pub async fn shipped_subject(&self, id: &str, asker: &PlayerId) -> Result<Subject> {
        self.subject(Some(id.to_owned()), subject_page(id)?.into(), asker).await
    }

    pub async fn subject_facts(
        &self,
        subject: impl Into<SubjectSource>,
        asker: &str,
    ) -> Result<Arc<JudgedSubject>> {
        let subject = subject.into();
        check_helpers(&subject, self.site.jobs.judge().limits().source_kib)?;
        // Only what ships is known to compile quickly.
        let is_shipped = catalogue::is_shipped(&subject);
        let priority = if is_shipped { JobPriority::Move } else { JobPriority::Awaited };
        let jobs = JobClient::new(&self.site.jobs, asker, asker, priority);
        let key = serde_json::to_string(&subject)?;
        let check = async { Ok(Arc::new(jobs.run(CheckSubjectJob { subject }).await?)) };
        self.facts.get(&key, check).await
    }

    pub async fn subject(
        &self,
        id: Option<String>,
        source: SubjectSource,
        asker: &PlayerId,
    ) -> Result<Subject> {
        let language = require_language(&self.site, source.language)?;
        let facts = self.subject_facts(source.clone(), &asker.0).await?;
        Ok(Subject {
            helpers: source.helpers().to_vec(),
            id,
            language,
            title: catalogue::title(language, &facts.source),
            source: facts.source.clone(),
            fingerprint: facts.fingerprint.clone(),
            code_lines: facts.code_lines.clone(),
        })
    }

    /// The lines on which a game between people has a mutant in play.
    pub fn withheld_lines(&self, subject: &Subject) -> BTreeSet<u32> {
        self.mutants_in_play.secrets(&subject.fingerprint, None, None).lines
    }
}
