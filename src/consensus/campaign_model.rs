//! What a campaign's answers say about its mutants and its raters.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::quorum::LabelQuorum;
use super::{DawidSkeneFit, LabelPrior, LabelVote, VoteTable, dawid_skene};

const KILLABLE: usize = 0;
const EQUIVALENT: usize = 1;
/// After this many answers from raters who count, a mutant is retired even if it is still open.
const MOST_ANSWERS: usize = 15;
/// The prior is capped, since it is learned from settled mutants and the open ones may differ.
const SUREST_PRIOR: f64 = 0.9;

/// A person's answer to whether a mutant is equivalent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EquivalenceVote {
    Equivalent,
    Killable,
    Unsure,
}

/// What is known about a campaign's mutant besides the answers.
#[derive(Clone, Copy, Debug, Default)]
pub struct MutantPrior {
    /// Where a test, a proof or the owner has settled it.
    pub equivalent: Option<bool>,
    /// Whether it is one of the known mutants that are mixed in.
    pub is_check: bool,
    /// The chance that it is equivalent, before anyone has answered.
    pub prior: Option<f64>,
}

/// All that one person said about one mutant.
#[derive(Clone, Copy, Debug)]
pub struct RaterResponse {
    pub item: usize,
    pub rater: usize,
    pub first: EquivalenceVote,
    pub last: EquivalenceVote,
    /// Whether this person's test was the first to kill it.
    pub killed: bool,
}

/// How often a rater is right, on each kind of mutant.
#[derive(Clone, Copy, Debug)]
pub struct RaterAccuracy {
    pub on_equivalent: f64,
    pub on_killable: f64,
}

/// The model that is fitted to all the answers of a campaign.
pub struct ConsensusModel {
    pub(super) items: Vec<MutantPrior>,
    pub(super) responses: Vec<RaterResponse>,
    pub(super) votes: VoteTable,
    pub(super) quorum: LabelQuorum,
    /// By item, the raters who have answered, the unsure ones too.
    raters: Vec<Vec<usize>>,
    fit: DawidSkeneFit,
    confidence: f64,
}

impl MutantPrior {
    /// Whether it is equivalent, if it is a check.
    pub(super) fn check_truth(&self) -> Option<bool> {
        self.equivalent.filter(|_| self.is_check)
    }
}

impl EquivalenceVote {
    pub fn from_equivalence(is_equivalent: bool) -> Self {
        if is_equivalent { Self::Equivalent } else { Self::Killable }
    }

    /// None for unsure.
    pub fn is_equivalent(self) -> Option<bool> {
        (self != Self::Unsure).then_some(self == Self::Equivalent)
    }
}

impl ConsensusModel {
    /// `responses` are in the order of their first answers.
    pub fn fit(
        items: &[MutantPrior],
        raters: usize,
        responses: &[RaterResponse],
        confidence: f64,
    ) -> Self {
        let vote = |response: &RaterResponse| {
            // A revision on a known mutant may come of having learned the answer.
            let is_known = items[response.item].equivalent.is_some();
            let answer = if is_known { response.first } else { response.last };
            let (item, rater) = (response.item as u32, response.rater as u32);
            Some(LabelVote { item, rater, label: answer.is_equivalent()?.into() })
        };
        let votes = Vec::from_iter(responses.iter().filter_map(vote));
        let votes = VoteTable::new(items.len(), raters, 2, &votes);
        let given = items.iter().map(|item| match (item.equivalent, item.prior) {
            (Some(is_equivalent), _) => LabelPrior::Known(is_equivalent.into()),
            (None, Some(prior)) => {
                let prior = prior.clamp(1.0 - SUREST_PRIOR, SUREST_PRIOR);
                LabelPrior::Prior([1.0 - prior, prior].into())
            }
            (None, None) => LabelPrior::Nothing,
        });
        let fit = dawid_skene(&votes, &Vec::from_iter(given));
        let quorum = LabelQuorum::new(items, raters, responses);
        let mut raters = vec![Vec::new(); items.len()];
        responses.iter().for_each(|response| raters[response.item].push(response.rater));
        let responses = responses.into();
        Self { items: items.into(), responses, votes, quorum, raters, fit, confidence }
    }

    /// Lets any two raters give a label, as in campaigns that were stored without a test of skill.
    pub fn trusting_any_two(self) -> Self {
        Self { quorum: LabelQuorum::ANY_TWO, ..self }
    }

    /// The probability that the mutant is equivalent.
    pub fn equivalent(&self, item: usize) -> f64 {
        self.fit.beliefs(item)[EQUIVALENT]
    }

    /// Whether an unsettled mutant is equivalent, once the answers reach the confidence. Those
    /// that count must reach the quorum, and point that way without the others or the prior.
    pub fn likely(&self, item: usize) -> Option<bool> {
        let choice = self.fit.choice(item);
        let votes = self.votes.on(item).iter();
        let votes = votes.filter(|vote| self.quorum.counts(vote.rater as usize));
        let is_equivalent = choice.label == EQUIVALENT;
        let agreeing = votes.clone().filter(|vote| vote.label as usize == choice.label).count();
        let is_sure = self.items[item].equivalent.is_none()
            && choice.probability >= self.confidence
            && self.quorum.is_met(agreeing, votes.clone().count())
            && (votes.map(|vote| self.weight(vote)).sum::<f64>() > 0.0) == is_equivalent;
        is_sure.then_some(is_equivalent)
    }

    pub fn is_retired(&self, item: usize) -> bool {
        let counted = self.raters[item].iter().filter(|&&rater| self.quorum.counts(rater));
        self.items[item].equivalent.is_some()
            || counted.count() >= MOST_ANSWERS
            || self.likely(item).is_some()
    }

    pub fn skill(&self, rater: usize) -> RaterAccuracy {
        let right = |label| self.fit.chance(rater, label, label);
        RaterAccuracy { on_equivalent: right(EQUIVALENT), on_killable: right(KILLABLE) }
    }

    /// What the vote adds to the log odds that its mutant is equivalent.
    pub(super) fn weight(&self, vote: &LabelVote) -> f64 {
        let chance = |truth| self.fit.chance(vote.rater as usize, vote.label as usize, truth);
        (chance(EQUIVALENT) / chance(KILLABLE)).ln()
    }
}

/// The entropy, in bits, of an event with this chance.
pub(super) fn entropy(chance: f64) -> f64 {
    [chance, 1.0 - chance].into_iter().filter(|&it| it > 0.0).map(|it| -it * it.log2()).sum()
}

pub(super) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
