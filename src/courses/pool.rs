//! Sorts a subject's mutants by whether a legal test can kill them: for previews, and for grading.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use crate::jobs::{GenerateJob, Priority};
use crate::mutation::{Operators, Splice};
use crate::play::judging::Errand;
use crate::play::{Difficulty, Error, Toughness, rate_mutants};
use crate::rules::Subject;

/// For a test in a solo suite, as in a game.
pub(super) const MAX_CALLS: u32 = 12;

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct PoolMutant {
    pub line: u32,
    /// None for one that a student wrote.
    pub operator: Option<String>,
    pub original: String,
    pub replacement: String,
}

#[derive(Clone, Serialize, TS, ToSchema)]
pub struct SubjectPreview {
    pub mutants: Vec<PreviewMutant>,
    /// By the share of the killable mutants that are hard: under a tenth, under three tenths, or more.
    pub difficulty: Option<Difficulty>,
}

#[derive(Clone, Serialize, TS, ToSchema)]
pub struct PreviewMutant {
    #[serde(flatten)]
    pub mutant: PoolMutant,
    /// Where the edit starts, from 1.
    pub column: usize,
    pub toughness: Toughness,
}

/// A mutant, with the edit that makes it.
pub(super) type Candidate = (PoolMutant, Splice);

impl Courses {
    pub(super) async fn preview(
        &self,
        subject: &Subject,
        owner: &str,
    ) -> Result<SubjectPreview, Error> {
        let work = async {
            let errand = self.errand(owner);
            let candidates = generated(&errand, subject).await?;
            let sorted = sort(&errand, subject, &candidates).await?;
            let difficulty = Difficulty::from_mutants(&sorted);
            let mutants = candidates.into_iter().zip(sorted).map(|((mutant, edit), toughness)| {
                let line = subject.source[..edit.range.start].rsplit('\n').next();
                let column = line.unwrap_or_default().chars().count() + 1;
                PreviewMutant { mutant, column, toughness }
            });
            Ok(SubjectPreview { mutants: mutants.collect(), difficulty })
        };
        self.previews.get(&subject.source, work).await
    }

    /// On the cores that players leave idle. Each `owner` gets its turn there.
    pub(super) fn errand(&self, owner: &str) -> Errand {
        Errand::new(&self.site.jobs, owner, owner, Priority::Background)
    }
}

pub(super) async fn generated(errand: &Errand, subject: &Subject) -> Result<Vec<Candidate>, Error> {
    let job = GenerateJob {
        subject: subject.source.clone(),
        operators: Operators::default(),
        most: None,
    };
    let candidates = errand.run(job).await?.to_vec().into_iter().map(|it| {
        let (operator, original, replacement) =
            (Some(it.operator.to_string()), it.original, it.replacement);
        (PoolMutant { line: it.line, operator, original, replacement }, it.splice)
    });
    Ok(candidates.collect())
}

pub(super) async fn sort(
    errand: &Errand,
    subject: &Subject,
    candidates: &[Candidate],
) -> Result<Vec<Toughness>, Error> {
    rate_mutants(errand, &subject.source, candidates.iter().map(|(_, edit)| edit).collect()).await
}
