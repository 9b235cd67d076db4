//! How each rater confuses the labels.
//!
//! Three lucky answers must not make a rater infallible, so each starts with pseudo-counts, here
//! called imagined answers. They are a Dirichlet prior that is fitted to the raters: many where
//! raters are alike, and few where they differ.

use std::collections::HashMap;

use statrs::function::gamma::digamma;

use super::dawid_skene::add;
use super::{LabelVote, VoteTable};

/// Before anyone has answered: the imagined answers on each true label, and the share that is right.
const PRESUMED: f64 = 6.0;
const PRESUMED_RIGHT: f64 = 0.7;
/// How firmly that is held: the rate of a gamma prior on the imagined answers.
const FIRMNESS: f64 = 1.0;

/// Only the answers that a rater ever gave have a row, so many labels cost no square table each.
pub(super) struct ConfusionMatrices {
    labels: usize,
    /// Each row's rater and answer.
    keys: Vec<(usize, usize)>,
    rows: HashMap<(usize, usize), u32>,
    /// The row of each vote.
    pub vote_rows: Vec<u32>,
    /// By row, then by true label: the expected number of such votes.
    pub counts: Vec<f64>,
    /// By rater, then by true label.
    totals: Vec<f64>,
    /// By answer, then by true label.
    imagined: Vec<f64>,
    /// By true label.
    imagined_totals: Vec<f64>,
}

impl ConfusionMatrices {
    pub fn from_votes(votes: &VoteTable) -> Self {
        let (labels, mut keys, mut rows) = (votes.labels, Vec::new(), HashMap::new());
        let row_of = |vote: &LabelVote| {
            *rows.entry((vote.rater as usize, vote.label as usize)).or_insert_with_key(|&key| {
                keys.push(key);
                keys.len() as u32 - 1
            })
        };
        let vote_rows = votes.all().iter().map(row_of).collect();
        let [counts, totals] = [keys.len(), votes.raters].map(|size| vec![0.0; size * labels]);
        let (imagined, imagined_totals) = (presumed(labels).collect(), vec![PRESUMED; labels]);
        Self { labels, keys, rows, vote_rows, counts, totals, imagined, imagined_totals }
    }

    /// Takes in new counts, with one step of the fixed-point iteration for a Dirichlet prior.
    pub fn learn(&mut self) {
        let labels = self.labels;
        let rise = |count: f64, start: f64| digamma(start + count) - digamma(start);
        let (mut above, mut below) = (vec![0.0; labels * labels], vec![FIRMNESS; labels]);
        self.totals.fill(0.0);
        for (&(rater, answer), counts) in self.keys.iter().zip(self.counts.chunks_exact(labels)) {
            add(&mut self.totals[rater * labels..], counts);
            for (at, &count) in (answer * labels..).zip(counts).filter(|it| *it.1 > f64::EPSILON) {
                above[at] += rise(count, self.imagined[at]);
            }
        }
        for (at, &total) in self.totals.iter().enumerate().filter(|it| *it.1 > f64::EPSILON) {
            below[at % labels] += rise(total, self.imagined_totals[at % labels]);
        }
        self.imagined_totals.fill(0.0);
        for ((at, imagined), presumed) in self.imagined.iter_mut().enumerate().zip(presumed(labels))
        {
            *imagined = (*imagined * above[at] + FIRMNESS * presumed) / below[at % labels];
            self.imagined_totals[at % labels] += *imagined;
        }
    }

    pub fn chance(&self, rater: usize, answer: usize, truth: usize) -> f64 {
        let row = self.rows.get(&(rater, answer));
        let count = row.map_or(0.0, |&row| self.counts[row as usize * self.labels + truth]);
        self.share(count, (rater, answer), truth)
    }

    /// The logarithm of each chance, laid out as `counts` is.
    pub fn logs(&self) -> Vec<f64> {
        let rows = self.keys.iter().zip(self.counts.chunks_exact(self.labels));
        let logs = rows.flat_map(|(&key, counts)| {
            counts.iter().enumerate().map(move |(truth, &count)| self.share(count, key, truth).ln())
        });
        logs.collect()
    }

    fn share(&self, count: f64, (rater, answer): (usize, usize), truth: usize) -> f64 {
        let total = self.totals.get(rater * self.labels + truth).unwrap_or(&0.0);
        (count + self.imagined[answer * self.labels + truth])
            / (total + self.imagined_totals[truth])
    }
}

/// Laid out as the imagined answers are.
fn presumed(labels: usize) -> impl Iterator<Item = f64> {
    let wrong = (1.0 - PRESUMED_RIGHT) / (labels - 1).max(1) as f64;
    let share = move |at| if at % (labels + 1) == 0 { PRESUMED_RIGHT } else { wrong };
    (0..labels * labels).map(move |at| PRESUMED * share(at))
}
