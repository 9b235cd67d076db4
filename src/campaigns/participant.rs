//! A person in a campaign, and all that they have done with each mutant.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::study::{QuestionnaireReplies, StudyCondition};
use crate::consensus::EquivalenceVote;
use crate::rules::FailedTestRun;
use crate::site::ErrorBody;

/// A participant as the event of their joining records them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct JoinedParticipant {
    pub account: String,
    pub name: String,
    pub pseudonym: String,
    /// Their id on a crowd platform.
    pub worker: Option<String>,
    /// Their completion code.
    pub code: String,
    pub at: i64,
}

/// A person who has joined a campaign.
#[derive(Default)]
pub struct CampaignParticipant {
    /// Its name and worker id can be given later, with their consent.
    pub joined: JoinedParticipant,
    pub consented_at: Option<i64>,
    pub group: Option<usize>,
    pub before: Option<QuestionnaireReplies>,
    pub after: Option<QuestionnaireReplies>,
    /// The owner has given their place away.
    pub released: bool,
    /// By mutant, from when they first fetched it.
    pub work: BTreeMap<usize, ParticipantMutantWork>,
    /// How many mutants they have answered.
    pub answered: usize,

    pub(super) packet: Option<usize>,
    pub(super) blocks: Vec<AssignedStudyBlock>,
    /// They have answered all that was asked of them.
    pub(super) finished: bool,
    /// Nothing was asked of them, because every mutant had retired when they came.
    pub(super) found_no_work: bool,
    pub(super) pending_test: Option<PendingLabellingTest>,
    /// Mutants that were assigned and are neither answered nor skipped. They are not stored.
    pub(super) assigned: Vec<usize>,
}

/// One subject of a study under one condition, in the order in which it is shown.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct AssignedStudyBlock {
    pub condition: StudyCondition,
    pub mutants: Vec<usize>,
}

/// All that one participant has done with one mutant.
#[derive(Clone, Default)]
pub struct ParticipantMutantWork {
    pub opened_at: i64,
    /// Over all visits.
    pub active_ms: u64,
    pub skipped: bool,
    /// The oldest first.
    pub answers: Vec<GivenAnswer>,
    /// Of its first answer among this person's, from 1.
    pub position: Option<usize>,
    /// A test of theirs tells it from the original.
    pub killed: bool,
    /// That test, or else one that ran the mutant past a budget.
    pub killing_test: Option<String>,
    /// The event of the last skip.
    pub(super) skipped_in: usize,
    /// How many answers there were when they were first shown the verdict.
    pub(super) revealed_after: Option<usize>,
    pub(super) test: Option<RaterTest>,
}

/// An answer as it is recorded.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct GivenAnswer {
    pub call: EquivalenceVote,
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    /// The time on this mutant up to this answer, over all visits.
    pub active_ms: u64,
    pub at: i64,
    /// It was given by a test that killed the mutant.
    pub by_test: bool,
}

/// A participant's test, and what it did to the mutant.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct RaterTest {
    pub source: String,
    pub state: ParticipantTestState,
    /// How it failed on a subject's mutant.
    pub failure: Option<FailedTestRun>,
    /// Why a project's test was refused.
    pub problem: Option<ErrorBody>,
}

/// A test that has been sent and has no verdict yet.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PendingLabellingTest {
    pub mutant: usize,
    pub source: String,
    /// The answer that a kill gives.
    pub answer: GivenAnswer,
}

/// What has come of a participant's test.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ParticipantTestState {
    Running,
    Killed,
    /// The mutant ran past a budget.
    Timeout,
    Survived,
    Refused,
}

/// What a participant has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ParticipantStep {
    Consent,
    Before,
    Bench,
    After,
    Done,
    Released,
}

impl CampaignParticipant {
    pub(super) fn has_answered(&self, mutant: usize) -> bool {
        self.work.get(&mutant).is_some_and(|work| !work.answers.is_empty())
    }

    /// A block opens when those before it are answered, which keeps the order of conditions.
    pub(super) fn open_blocks(&self) -> &[AssignedStudyBlock] {
        let is_pending =
            |block: &AssignedStudyBlock| !block.mutants.iter().all(|&it| self.has_answered(it));
        let current = self.blocks.iter().position(is_pending);
        &self.blocks[..current.map_or(self.blocks.len(), |it| it + 1)]
    }
}

impl RaterTest {
    pub(super) fn new(source: String, state: ParticipantTestState) -> Self {
        Self { source, state, failure: None, problem: None }
    }
}

impl ParticipantMutantWork {
    /// The last answer that was given without knowing the verdict.
    pub(super) fn unbiased(&self) -> Option<&GivenAnswer> {
        self.answers[..self.revealed_after.unwrap_or(self.answers.len())].last()
    }

    /// What the browser reports, held between the last total and the server's own interval.
    pub(super) fn total_ms(&self, reported: Option<u64>, now: i64) -> u64 {
        let interval = u64::try_from(now - self.opened_at).unwrap_or(0);
        reported.unwrap_or(u64::MAX).min(interval).max(self.active_ms)
    }
}
