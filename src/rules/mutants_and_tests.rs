//! A game's mutants and tests, and the results of running one against the other.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{
    AcceptedTestCode, EquivalenceClaim, FailedTestRun, KillOutcome, MissReason, MutantId,
    MutatedSource, RefereeCorrection, RefereeFinding, RoundEnding, Seat, TestId, Timestamp,
};

/// A mutant that was played in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedMutant {
    pub id: MutantId,
    /// None for the decider's, and for one that the host seeded.
    pub author: Option<Seat>,
    pub edit: MutatedSource,
    /// When its diff is due to be revealed; none once it has been.
    pub reveal_at: Option<Timestamp>,
    /// The results of the tests that ran against it, oldest first.
    pub meetings: Vec<TestOnMutant>,
    /// The referee's finding that the points are based on.
    pub finding: Option<RefereeFinding>,
    /// What a later referee found, where `finding` is a proof that it could not repeat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub later_finding: Option<RefereeFinding>,
}

/// A test that was played in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedTest {
    pub id: TestId,
    /// None for one that the host seeded.
    pub author: Option<Seat>,
    pub purpose: TestPurpose,
    /// The round in which it was written; none outside the rounds of a duel.
    pub round: Option<usize>,
    pub added_at: Timestamp,
    pub code: AcceptedTestCode,
}

/// Why a test was written. Only the first two kinds join their author's suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TestPurpose {
    Preparation,
    Defence,
    Refutation,
    Decider,
}

/// What one test did to a mutant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TestOnMutant {
    pub test: TestId,
    pub outcome: KillOutcome,
    /// Why the test missed. It arrives a moment after the verdict, and only with the diff.
    pub miss: Option<MissReason>,
}

impl PlayedTest {
    pub fn is_in_suite(&self) -> bool {
        matches!(self.purpose, TestPurpose::Preparation | TestPurpose::Defence)
    }
}

impl TestOnMutant {
    pub(super) fn new(test: TestId, outcome: KillOutcome) -> Self {
        let miss = (outcome == KillOutcome::NotReached).then_some(MissReason::NotReached);
        Self { test, outcome, miss }
    }
}

impl PlayedMutant {
    pub fn newest_finding(&self) -> Option<&RefereeFinding> {
        self.later_finding.as_ref().or(self.finding.as_ref())
    }

    /// The oldest test that kills it, and how.
    pub fn killer(&self) -> Option<(TestId, &FailedTestRun)> {
        self.meetings.iter().find_map(|result| Some((result.test, result.outcome.kill()?)))
    }

    /// The tests that ran its change and missed, for a reason not yet known.
    pub fn unexplained(&self) -> impl Iterator<Item = TestId> {
        let missed = self.meetings.iter().filter(|result| result.outcome == KillOutcome::Survived);
        missed.filter(|result| result.miss.is_none()).map(|result| result.test)
    }

    /// The combined result of all the tests that ran against it.
    pub fn outcome(&self) -> KillOutcome {
        match self.killer() {
            Some((_, failure)) => KillOutcome::Killed(failure.clone()),
            None if self.meetings.iter().any(|met| met.outcome == KillOutcome::Survived) => {
                KillOutcome::Survived
            }
            None => KillOutcome::NotReached,
        }
    }
}

/// How a mutant left play, in any mode. The decider's mutant has none of this.
#[derive(Clone, Copy, Debug, Default)]
pub struct MutantEndState<'a> {
    /// None while it is in play.
    pub ending: Option<RoundEnding>,
    /// Who claimed it, and how that went.
    pub claim: Option<(Seat, &'a EquivalenceClaim)>,
    pub correction: Option<RefereeCorrection>,
    /// Whether points wait for the referee's finding on it.
    pub awaits_referee: bool,
}
