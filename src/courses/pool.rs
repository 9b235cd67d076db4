//! Sorts a subject's mutants by whether a legal test can kill them: for previews, and for grading.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Courses;
use crate::jobs::{GenerateJob, Priority, ProposeJob, RefereeJob};
use crate::mutation::{Operators, Splice};
use crate::play::judging::Errand;
use crate::play::{Difficulty, Error};
use crate::rules::{Finding, Subject};

/// For a test in a solo suite, as in a game.
pub(super) const MAX_CALLS: u32 = 12;
/// So many tests of one simple call each stand for a beginner's first try.
const FIRST_TRY: usize = 10;
const HEARD_TOGETHER: usize = 32;

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct PoolMutant {
    pub line: u32,
    /// None for one that a student wrote.
    pub operator: Option<String>,
    pub original: String,
    pub replacement: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Toughness {
    /// One of ten simple tests kills it.
    Easy,
    /// Only the referee's search does.
    Hard,
    Equivalent,
    Unknown,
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
    pub toughness: Toughness,
}

/// A mutant, with the edit that makes it.
pub(super) type Candidate = (PoolMutant, Splice);

impl Toughness {
    pub(super) fn is_killable(self) -> bool {
        matches!(self, Self::Easy | Self::Hard)
    }
}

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
            let count = |wanted| sorted.iter().filter(|&&it| it == wanted).count();
            let (hard, killable) =
                (count(Toughness::Hard), count(Toughness::Hard) + count(Toughness::Easy));
            let difficulty = (10 * hard).checked_div(killable).map(|tenths| match tenths {
                0 => Difficulty::Easy,
                1 | 2 => Difficulty::Medium,
                _ => Difficulty::Hard,
            });
            let mutants = candidates.into_iter().zip(sorted);
            let mutants =
                mutants.map(|((mutant, _), toughness)| PreviewMutant { mutant, toughness });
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
    let (source, max_calls) = (&subject.source, MAX_CALLS);
    let text = |at: usize| candidates[at].1.apply(source);
    let propose =
        ProposeJob { subject: source.clone(), max_calls, calls_each: 1, count: FIRST_TRY, seed: 0 };
    let edits = candidates.iter().map(|(_, edit)| edit).collect();
    let rows = errand.matrix(source, edits, &errand.run(propose).await?).await?;
    let first = |row: &Vec<crate::rules::Outcome>| match row.iter().any(|it| it.kill().is_some()) {
        true => Toughness::Easy,
        false => Toughness::Unknown,
    };
    let mut sorted = Vec::from_iter(rows.iter().map(first));
    let open = Vec::from_iter((0..sorted.len()).filter(|&at| sorted[at] == Toughness::Unknown));
    for batch in open.chunks(HEARD_TOGETHER) {
        let mutants = batch.iter().copied().map(text).collect();
        let job =
            RefereeJob { subject: source.clone(), mutants, stored_tests: Vec::new(), max_calls };
        for (&at, finding) in batch.iter().zip(errand.run(job).await?) {
            sorted[at] = match finding {
                Finding::Equivalent { .. } => Toughness::Equivalent,
                _ if finding.kills_within(max_calls) => Toughness::Hard,
                _ => Toughness::Unknown,
            };
        }
    }
    Ok(sorted)
}
