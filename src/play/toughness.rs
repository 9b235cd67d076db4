//! How hard each of a subject's mutants is to kill, and so how hard the subject is.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::judging::Errand;
use super::{Denial, Difficulty, Error, Play};
use crate::jobs::{FirstTryJob, Priority, RefereeJob};
use crate::mutation::Splice;
use crate::rules::{Finding, Outcome, PlayerId};

/// As in a game with the default settings.
const MAX_CALLS: u32 = 12;
/// The most tests in a first try.
const FIRST_TRY: usize = 60;
const HEARD_TOGETHER: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Toughness {
    /// A first try kills it: simple tests of each path and result, and at the code's constants.
    Easy,
    /// Only the referee's search does.
    Hard,
    Equivalent,
    Unknown,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct MutantToughness {
    /// As in `SubjectMutants`.
    pub id: String,
    pub line: u32,
    pub toughness: Toughness,
}

impl Toughness {
    pub fn is_killable(self) -> bool {
        matches!(self, Self::Easy | Self::Hard)
    }
}

impl Difficulty {
    /// None where no mutant can be killed.
    pub fn from_mutants(mutants: &[Toughness]) -> Option<Self> {
        let hard = mutants.iter().filter(|&&toughness| toughness == Toughness::Hard).count();
        let killable = mutants.iter().filter(|toughness| toughness.is_killable()).count();
        Some(match (10 * hard).checked_div(killable)? {
            0 => Self::Easy,
            1 | 2 => Self::Medium,
            _ => Self::Hard,
        })
    }
}

impl Play {
    /// Found on idle cores. It would answer claims for a viewer who is playing on the subject.
    pub async fn subject_toughness(
        self: &Arc<Self>,
        id: &str,
        viewer: Option<&PlayerId>,
    ) -> Result<Vec<MutantToughness>, Error> {
        let subject = self.shipped_subject(id, &PlayerId(id.to_owned())).await?;
        if self.is_playing_on(viewer, &subject).await? {
            return Err(Denial::PlayingOnSubject.into());
        }
        let errand = Errand::new(&self.jobs, "toughness", id, Priority::Background);
        let fingerprint = subject.fingerprint.clone();
        let play = Arc::clone(self);
        // In a task of its own, so that the answer is kept even if whoever asked has left.
        let task = self.runtime.spawn(async move {
            let work = async {
                let mutants = play.generated(&errand, &subject).await?;
                let edits = mutants.iter().map(|mutant| &mutant.splice).collect();
                let rated = rate_mutants(&errand, &subject.source, edits).await?;
                let entries = mutants.iter().zip(rated).map(|(mutant, toughness)| {
                    MutantToughness { id: mutant.id.clone(), line: mutant.line, toughness }
                });
                Ok(entries.collect())
            };
            play.toughness.get(&subject.source, work).await
        });
        let mut rated: Vec<MutantToughness> = task.await.map_err(Error::internal)??;
        let withheld = self.mutants_in_play.secrets(&fingerprint, None, None).lines;
        rated.retain(|mutant| !withheld.contains(&mutant.line));
        Ok(rated)
    }
}

pub async fn rate_mutants(
    errand: &Errand,
    subject: &str,
    edits: Vec<&Splice>,
) -> Result<Vec<Toughness>, Error> {
    let job = FirstTryJob { subject: subject.to_owned(), max_calls: MAX_CALLS, count: FIRST_TRY };
    let rows = errand.matrix(subject, edits.clone(), &errand.run(job).await?).await?;
    let is_killed = |row: &[Outcome]| row.iter().any(|outcome| outcome.kill().is_some());
    let survivors: Vec<_> = (0..rows.len()).filter(|&index| !is_killed(&rows[index])).collect();
    let mut rated = vec![Toughness::Easy; rows.len()];
    for batch in survivors.chunks(HEARD_TOGETHER) {
        let job = RefereeJob {
            subject: subject.to_owned(),
            mutants: batch.iter().map(|&index| edits[index].apply(subject)).collect(),
            stored_tests: Vec::new(),
            max_calls: MAX_CALLS,
        };
        for (&index, finding) in batch.iter().zip(errand.run(job).await?) {
            rated[index] = match finding {
                Finding::Equivalent { .. } => Toughness::Equivalent,
                _ if finding.kills_within(MAX_CALLS) => Toughness::Hard,
                _ => Toughness::Unknown,
            };
        }
    }
    Ok(rated)
}
