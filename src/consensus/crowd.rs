//! What a campaign's answers say about its mutants and its raters.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::quorum::Quorum;
use super::{Fit, Given, Vote, Votes, dawid_skene};

const KILLABLE: usize = 0;
const EQUIVALENT: usize = 1;
/// A mutant that so many answers of raters who count leave open will not be settled by more.
const MOST_ANSWERS: usize = 15;
/// The prior is learned from mutants that could be settled, and the open ones are not like those.
const SUREST_PRIOR: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Equivalent,
    Killable,
    Unsure,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Item {
    /// Where a test, a proof or the owner has settled it.
    pub equivalent: Option<bool>,
    /// Whether it is one of the known mutants that are mixed in.
    pub is_check: bool,
    /// The chance that it is equivalent, before anyone has answered.
    pub prior: Option<f64>,
}

/// All that one person said about one mutant.
#[derive(Clone, Copy, Debug)]
pub struct Response {
    pub item: usize,
    pub rater: usize,
    pub first: Call,
    pub last: Call,
    /// Whether this person's test was the first to kill it.
    pub killed: bool,
}

/// How often a rater is right, on each kind of mutant.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub on_equivalent: f64,
    pub on_killable: f64,
}

pub struct Crowd {
    pub(super) items: Vec<Item>,
    pub(super) responses: Vec<Response>,
    pub(super) votes: Votes,
    pub(super) quorum: Quorum,
    /// By item, the raters who have answered, the unsure ones too.
    raters: Vec<Vec<usize>>,
    fit: Fit,
    confidence: f64,
}

impl Call {
    pub fn of(is_equivalent: bool) -> Self {
        if is_equivalent { Self::Equivalent } else { Self::Killable }
    }

    /// None for unsure.
    pub fn is_equivalent(self) -> Option<bool> {
        (self != Self::Unsure).then_some(self == Self::Equivalent)
    }
}

impl Crowd {
    /// `responses` are in the order of their first answers.
    pub fn fit(items: &[Item], raters: usize, responses: &[Response], confidence: f64) -> Self {
        let vote = |response: &Response| {
            // A revision on a known mutant may come of having learned the answer.
            let is_known = items[response.item].equivalent.is_some();
            let call = if is_known { response.first } else { response.last };
            let (item, rater) = (response.item as u32, response.rater as u32);
            Some(Vote { item, rater, label: call.is_equivalent()?.into() })
        };
        let votes = Vec::from_iter(responses.iter().filter_map(vote));
        let votes = Votes::of(items.len(), raters, 2, &votes);
        let given = items.iter().map(|item| match (item.equivalent, item.prior) {
            (Some(is_equivalent), _) => Given::Known(is_equivalent.into()),
            (None, Some(prior)) => {
                let prior = prior.clamp(1.0 - SUREST_PRIOR, SUREST_PRIOR);
                Given::Prior([1.0 - prior, prior].into())
            }
            (None, None) => Given::Nothing,
        });
        let fit = dawid_skene(&votes, &Vec::from_iter(given));
        let quorum = Quorum::new(items, raters, responses);
        let mut raters = vec![Vec::new(); items.len()];
        responses.iter().for_each(|response| raters[response.item].push(response.rater));
        let responses = responses.into();
        Self { items: items.into(), responses, votes, quorum, raters, fit, confidence }
    }

    /// Lets any two raters give a label, as in campaigns that were stored without a test of skill.
    pub fn trusting_any_two(self) -> Self {
        Self { quorum: Quorum::ANY_TWO, ..self }
    }

    /// The probability that it is.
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
        let voices = votes.clone().filter(|vote| vote.label as usize == choice.label).count();
        let is_sure = self.items[item].equivalent.is_none()
            && choice.probability >= self.confidence
            && self.quorum.is_met(voices, votes.clone().count())
            && (votes.map(|vote| self.weight(vote)).sum::<f64>() > 0.0) == is_equivalent;
        is_sure.then_some(is_equivalent)
    }

    pub fn is_retired(&self, item: usize) -> bool {
        let counted = self.raters[item].iter().filter(|&&rater| self.quorum.counts(rater));
        self.items[item].equivalent.is_some()
            || counted.count() >= MOST_ANSWERS
            || self.likely(item).is_some()
    }

    pub fn skill(&self, rater: usize) -> Skill {
        let right = |label| self.fit.chance(rater, label, label);
        Skill { on_equivalent: right(EQUIVALENT), on_killable: right(KILLABLE) }
    }

    /// What the vote adds to the log odds that its mutant is equivalent.
    pub(super) fn weight(&self, vote: &Vote) -> f64 {
        let chance = |truth| self.fit.chance(vote.rater as usize, vote.label as usize, truth);
        (chance(EQUIVALENT) / chance(KILLABLE)).ln()
    }
}

/// In bits, of a yes or no with this chance.
pub(super) fn entropy(chance: f64) -> f64 {
    [chance, 1.0 - chance].into_iter().filter(|&it| it > 0.0).map(|it| -it * it.log2()).sum()
}

pub(super) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
