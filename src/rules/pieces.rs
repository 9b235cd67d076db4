//! The pieces on the board: mutants, tests, and what happened when they met.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Edit, Failure, Finding, Miss, MutantId, Outcome, Seat, TestCode, TestId, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mutant {
    pub id: MutantId,
    /// None for the decider's, and for one that the host seeded.
    pub author: Option<Seat>,
    pub edit: Edit,
    /// When its diff is due to be revealed; none once it has been.
    pub reveal_at: Option<Timestamp>,
    /// In the order in which they happened.
    pub meetings: Vec<Meeting>,
    /// The points follow from this one.
    pub finding: Option<Finding>,
    /// What a later referee found, where `finding` is a proof that it could not repeat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub later_finding: Option<Finding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub id: TestId,
    /// None for one that the host seeded.
    pub author: Option<Seat>,
    pub purpose: Purpose,
    /// The round in which it was written; none outside the rounds of a duel.
    pub round: Option<usize>,
    pub added_at: Timestamp,
    pub code: TestCode,
}

/// Why a test was written. Only the first two kinds join their author's suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Preparation,
    Defence,
    Refutation,
    Decider,
}

/// What one test did to a mutant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Meeting {
    pub test: TestId,
    pub outcome: Outcome,
    /// Why the test missed. It arrives a moment after the verdict, and only with the diff.
    pub miss: Option<Miss>,
}

impl Test {
    pub fn is_in_suite(&self) -> bool {
        matches!(self.purpose, Purpose::Preparation | Purpose::Defence)
    }
}

impl Meeting {
    pub(super) fn new(test: TestId, outcome: Outcome) -> Self {
        let miss = (outcome == Outcome::NotReached).then_some(Miss::NotReached);
        Self { test, outcome, miss }
    }
}

impl Mutant {
    pub fn newest_finding(&self) -> Option<&Finding> {
        self.later_finding.as_ref().or(self.finding.as_ref())
    }

    /// The oldest test that kills it, and how.
    pub fn killer(&self) -> Option<(TestId, &Failure)> {
        self.meetings.iter().find_map(|meeting| Some((meeting.test, meeting.outcome.kill()?)))
    }

    /// The tests that ran its change and missed, for a reason not yet known.
    pub fn unexplained(&self) -> impl Iterator<Item = TestId> {
        self.meetings
            .iter()
            .filter(|meeting| meeting.outcome == Outcome::Survived && meeting.miss.is_none())
            .map(|meeting| meeting.test)
    }

    /// What all the tests that it met did to it together.
    pub fn outcome(&self) -> Outcome {
        match self.killer() {
            Some((_, failure)) => Outcome::Killed(failure.clone()),
            None if self.meetings.iter().any(|met| met.outcome == Outcome::Survived) => {
                Outcome::Survived
            }
            None => Outcome::NotReached,
        }
    }
}
