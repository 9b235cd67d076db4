//! What games show about a mutant, and the label that this evidence adds up to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{FailureCause, Game, MutantId, PlayedMutant, RefereeFinding, RefereeMethod, Seat};

/// What is known about whether a mutant is equivalent. The weakest label comes first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum MutantLabel {
    #[default]
    Open,
    LikelyKillable,
    LikelyEquivalent,
    AdjudicatedKillable,
    AdjudicatedEquivalent,
    Timeout,
    Equivalent,
    Killable,
}

/// What a label rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LabelSource {
    /// A test of the suite whose survivors a campaign takes.
    Suite,
    PlayerTest,
    RefereeTest,
    ParticipantTest,
    Proof,
    /// The written argument of a campaign's owner.
    Argument,
    /// An argument that a language model wrote.
    ModelArgument,
    Judgements,
}

impl MutantLabel {
    pub fn for_kill(cause: FailureCause) -> Self {
        if cause.is_budget() { Self::Timeout } else { Self::Killable }
    }

    /// Gives none for a label that rests on opinions, or on nothing.
    pub fn is_equivalent(self) -> Option<bool> {
        match self {
            Self::Open | Self::LikelyKillable | Self::LikelyEquivalent => None,
            Self::AdjudicatedKillable | Self::Timeout | Self::Killable => Some(false),
            Self::AdjudicatedEquivalent | Self::Equivalent => Some(true),
        }
    }
}

/// One piece of evidence about a mutant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "grounds", rename_all = "snake_case")]
pub enum MutantEvidence {
    PlayerTest { author: Option<Seat>, test: String, cause: FailureCause },
    RefereeTest { method: RefereeMethod, test: String, cause: FailureCause },
    Proof { method: RefereeMethod },
}

impl MutantEvidence {
    pub fn from_finding(finding: RefereeFinding) -> Option<Self> {
        match finding {
            RefereeFinding::Equivalent { method } => Some(Self::Proof { method }),
            RefereeFinding::Killable { method, test, failure, .. } => {
                Some(Self::RefereeTest { method, test, cause: failure.cause })
            }
            RefereeFinding::Unknown => None,
        }
    }

    pub fn test(&self) -> Option<&str> {
        match self {
            Self::PlayerTest { test, .. } | Self::RefereeTest { test, .. } => Some(test),
            Self::Proof { .. } => None,
        }
    }

    /// The label that this alone supports. A mutant takes the greatest that its evidence supports.
    pub fn label(&self) -> MutantLabel {
        match self {
            Self::Proof { .. } => MutantLabel::Equivalent,
            Self::PlayerTest { cause, .. } | Self::RefereeTest { cause, .. } => {
                MutantLabel::for_kill(*cause)
            }
        }
    }
}

pub(super) fn evidence_on(game: &Game, mutant: &PlayedMutant) -> Vec<(MutantId, MutantEvidence)> {
    // Of the tests that kill it, only those that everyone is shown: the oldest, or in the
    // decider each player's.
    let shown = if game.is_decider(mutant.id) { game.members.len() } else { 1 };
    let kills = mutant.meetings.iter().filter_map(|result| {
        let (cause, test) = (result.outcome.kill()?.cause, game.test(result.test));
        let source = test.code.source.clone();
        Some(MutantEvidence::PlayerTest { author: test.author, test: source, cause })
    });
    let found = mutant.finding.clone().and_then(MutantEvidence::from_finding);
    kills.take(shown).chain(found).map(|grounds| (mutant.id, grounds)).collect()
}
