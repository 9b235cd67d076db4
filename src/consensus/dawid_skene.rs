//! Dawid and Skene's model: each rater confuses labels in a way of their own, and those ways and
//! the true labels are estimated together, by expectation and maximisation.

use super::confusion_matrix::ConfusionMatrices;
use super::{ConsensusLabel, VoteTable};

const MOST_ROUNDS: usize = 100;
/// Done when a round moves an item's beliefs by less than this on average. The largest move would
/// do too, but it grows with the number of items, and so would the rounds.
const SETTLED: f64 = 1e-6;
/// The labels' shares start from so many imagined items, spread evenly.
const IMAGINED: f64 = 4.0;

/// What is known of an item besides its votes.
#[derive(Clone, Debug, Default)]
pub enum LabelPrior {
    #[default]
    Nothing,
    /// A positive weight for each label. How common the labels are overall is still learned.
    Prior(Box<[f64]>),
    Known(usize),
}

/// The estimated labels of the items, and the estimated errors of the raters.
pub struct DawidSkeneFit {
    labels: usize,
    /// By item, then by label.
    beliefs: Vec<f64>,
    shares: Vec<f64>,
    confusion: ConfusionMatrices,
}

/// `given` is by item, and may be empty.
pub fn dawid_skene(votes: &VoteTable, given: &[LabelPrior]) -> DawidSkeneFit {
    let labels = votes.labels;
    let confusion = ConfusionMatrices::from_votes(votes);
    let (beliefs, shares) = (vec![0.0; votes.items() * labels], vec![1.0 / labels as f64; labels]);
    let mut fit = DawidSkeneFit { labels, beliefs, shares, confusion };
    let voted = (0..votes.items()).filter(|&item| !votes.on(item).is_empty()).count();
    for round in 0..MOST_ROUNDS {
        let moved = fit.improve(votes, given, round == 0);
        if round > 0 && moved <= SETTLED * voted as f64 {
            break;
        }
    }
    fit
}

impl DawidSkeneFit {
    /// The probability of each label.
    pub fn beliefs(&self, item: usize) -> &[f64] {
        &self.beliefs[item * self.labels..][..self.labels]
    }

    /// A tie goes to the lowest label.
    pub fn choice(&self, item: usize) -> ConsensusLabel {
        let beliefs = self.beliefs(item).iter().enumerate().rev();
        let (label, &probability) = beliefs.max_by(|a, b| a.1.total_cmp(b.1)).expect("a label");
        ConsensusLabel { label, probability }
    }

    /// The chance that the rater gives this answer where that label is true. A rater without votes
    /// is taken to be like the crowd.
    pub fn chance(&self, rater: usize, answer: usize, truth: usize) -> f64 {
        self.confusion.chance(rater, answer, truth)
    }

    /// One round, in one pass over the votes. It gives how far the beliefs moved.
    fn improve(&mut self, votes: &VoteTable, given: &[LabelPrior], is_first: bool) -> f64 {
        let labels = self.labels;
        let logs = self.confusion.logs();
        let log_shares = Vec::from_iter(self.shares.iter().map(|share| share.ln()));
        let ConfusionMatrices { counts, vote_rows, .. } = &mut self.confusion;
        counts.fill(0.0);
        // Over the open items: what the labels' shares lead one to expect, and what was found.
        let mut expected = Vec::from_iter(self.shares.iter().map(|share| share * IMAGINED));
        let mut found = vec![IMAGINED / labels as f64; labels];
        let (mut prior, mut belief, mut moved) = (vec![0.0; labels], vec![0.0; labels], 0.0);

        for (item, earlier) in self.beliefs.chunks_exact_mut(labels).enumerate() {
            let (rows, given) = (&vote_rows[votes.span(item)], given.get(item));
            prior.copy_from_slice(&self.shares);
            belief.copy_from_slice(&log_shares);
            if let Some(LabelPrior::Prior(weights)) = given {
                prior.iter_mut().zip(weights).for_each(|(share, weight)| *share *= weight);
                normalise(&mut prior);
                belief.iter_mut().zip(&prior).for_each(|(log, share)| *log = share.ln());
            }
            if let Some(&LabelPrior::Known(label)) = given {
                belief.fill(0.0);
                belief[label] = 1.0;
            } else if rows.is_empty() {
                belief.copy_from_slice(&prior);
            } else {
                if is_first {
                    belief.fill(0.0);
                    votes.on(item).iter().for_each(|vote| belief[vote.label as usize] += 1.0);
                } else {
                    rows.iter().for_each(|&row| add(&mut belief, &logs[row as usize * labels..]));
                    let top = belief.iter().copied().fold(f64::MIN, f64::max);
                    belief.iter_mut().for_each(|log| *log = (*log - top).exp());
                }
                normalise(&mut belief);
                add(&mut expected, &prior);
                add(&mut found, &belief);
            }
            rows.iter().for_each(|&row| add(&mut counts[row as usize * labels..], &belief));
            moved += earlier.iter().zip(&belief).map(|(a, b)| (a - b).abs()).sum::<f64>();
            earlier.copy_from_slice(&belief);
        }

        (0..labels).for_each(|label| self.shares[label] *= found[label] / expected[label]);
        normalise(&mut self.shares);
        self.confusion.learn();
        moved
    }
}

/// Adds the terms to the sums, as far as the shorter slice goes.
pub(super) fn add(sums: &mut [f64], terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

fn normalise(weights: &mut [f64]) {
    let sum: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= sum);
}
