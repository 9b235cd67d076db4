//! A person in a campaign, and all that they have done with each mutant.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::study::{Condition, Replies};
use crate::consensus::Call;
use crate::play::{Problem, ProblemShape};
use crate::rules::Failure;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub account: String,
    pub name: String,
    pub pseudonym: String,
    pub worker: Option<String>,
    pub code: String,
    pub at: i64,
}

#[derive(Clone, Default)]
pub struct Participant {
    pub account: String,
    pub name: String,
    pub pseudonym: String,
    /// Their id on a crowd platform.
    pub worker: Option<String>,
    pub joined_at: i64,
    pub consented_at: Option<i64>,
    pub group: Option<usize>,
    pub before: Option<Replies>,
    pub after: Option<Replies>,
    /// The owner has given their place away.
    pub released: bool,
    /// By mutant, from when they first fetched it.
    pub work: BTreeMap<usize, Work>,
    /// How many mutants they have answered.
    pub answered: usize,
    pub(super) code: String,
    pub(super) packet: Option<usize>,
    pub(super) blocks: Vec<Block>,
    /// They have answered all that was asked of them.
    pub(super) finished: bool,
    /// Nothing was asked of them, because every mutant had retired when they came.
    pub(super) found_no_work: bool,
    pub(super) pending_test: Option<PendingTest>,
    /// Missions that were dealt and are neither answered nor skipped. They are not stored.
    pub(super) dealt: Vec<usize>,
}

/// One subject of a study under one condition, in the order in which it is shown.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Block {
    pub condition: Condition,
    pub mutants: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Work {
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
    pub(super) test: Option<KillingTest>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct GivenAnswer {
    pub call: Call,
    pub difficulty: Option<u32>,
    pub reason: Option<String>,
    /// The time on this mutant up to this answer, over all visits.
    pub active_ms: u64,
    pub at: i64,
    /// It was given by a test that killed the mutant.
    pub by_test: bool,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct KillingTest {
    pub source: String,
    pub state: KillingTestState,
    /// How it failed on a subject's mutant.
    pub failure: Option<Failure>,
    /// Why a project's test was refused.
    #[ts(as = "Option<ProblemShape>")]
    pub problem: Option<Problem>,
}

/// A test that has been sent and has no verdict yet.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PendingTest {
    pub mutant: usize,
    pub source: String,
    /// The answer that a kill gives.
    pub answer: GivenAnswer,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum KillingTestState {
    Running,
    Killed,
    /// The mutant ran past a budget.
    Timeout,
    Survived,
    Refused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CampaignStep {
    Consent,
    Before,
    Bench,
    After,
    Done,
    Released,
}

impl Participant {
    pub(super) fn new(entrant: Entrant) -> Self {
        let Entrant { account, name, pseudonym, worker, code, at } = entrant;
        Self { account, name, pseudonym, worker, code, joined_at: at, ..Self::default() }
    }

    pub(super) fn has_answered(&self, mutant: usize) -> bool {
        self.work.get(&mutant).is_some_and(|work| !work.answers.is_empty())
    }

    /// A block opens when those before it are answered, which keeps the order of conditions.
    pub(super) fn open_blocks(&self) -> &[Block] {
        let is_pending = |block: &Block| !block.mutants.iter().all(|&it| self.has_answered(it));
        let current = self.blocks.iter().position(is_pending);
        &self.blocks[..current.map_or(self.blocks.len(), |it| it + 1)]
    }
}

impl KillingTest {
    pub(super) fn new(source: String, state: KillingTestState) -> Self {
        Self { source, state, failure: None, problem: None }
    }
}

impl Work {
    pub fn first(&self) -> Option<&GivenAnswer> {
        self.answers.first()
    }

    pub fn last(&self) -> Option<&GivenAnswer> {
        self.answers.last()
    }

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
