//! Majority, Dawid-Skene and alpha.

use rand::RngExt;

use super::{assert_near, seeded};
use crate::consensus::*;

/// A text for each rater, with a digit for each item, or a dot for no vote.
fn votes(labels: usize, raters: &[&str]) -> VoteTable {
    let mut all = Vec::new();
    for (rater, text) in (0..).zip(raters) {
        let given = (0..).zip(text.chars()).filter_map(|(item, it)| Some((item, it.to_digit(10)?)));
        all.extend(given.map(|(item, label)| LabelVote { item, rater, label }));
    }
    VoteTable::new(raters[0].len(), raters.len(), labels, &all)
}

/// The data and the result are from Klaus Krippendorff, "Computing Krippendorff's
/// Alpha-Reliability" (2011): four observers, twelve units, nominal values, some missing.
#[test]
fn alpha_matches_the_published_example() {
    let observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."];
    assert_near(alpha(&votes(6, &observers)).unwrap(), 0.743, 0.0005);
}

#[test]
fn alpha_needs_pairs_and_variety() {
    assert_eq!(alpha(&votes(2, &["01", "01"])), Some(1.0));
    assert_eq!(alpha(&votes(2, &["01", "10"])), Some(-0.5));
    assert_eq!(alpha(&votes(2, &["0.", ".1"])), None);
    assert_eq!(alpha(&votes(2, &["110", "11."])), None);
}

#[test]
fn a_majority_has_its_share_and_a_tie_goes_to_the_lowest_label() {
    let choices = majority(&votes(3, &["22.", "21.", "0..", "2.."]));
    let choice = |label, probability| Some(ConsensusLabel { label, probability });
    assert_eq!(choices, [choice(2, 0.75), choice(1, 0.5), None]);
}

#[test]
fn a_later_vote_replaces_an_earlier_one() {
    let given = [(1, 0, 0), (0, 0, 1), (1, 1, 0), (1, 0, 1), (2, 0, 0)]
        .map(|(item, rater, label)| LabelVote { item, rater, label });
    let votes = VoteTable::new(3, 2, 2, &given);
    assert_eq!([votes.on(0), votes.on(1), votes.on(2)], [&given[1..2], &given[2..4], &given[4..]]);
}

#[test]
fn dawid_skene_finds_the_good_raters_among_any_number_of_labels() {
    for labels in [2, 3, 7] {
        let rng = &mut seeded(labels.into());
        let truths = Vec::from_iter((0..150 * labels).map(|_| rng.random_range(0..labels)));
        let mut all = Vec::new();
        for (rater, care) in (0..).zip([0.9, 0.8, 0.7, 0.1, 0.1, 0.0, 0.0, 0.0]) {
            for (item, &truth) in (0..).zip(&truths) {
                let label = if rng.random_bool(care) { truth } else { rng.random_range(0..labels) };
                all.push(LabelVote { item, rater, label });
            }
        }
        let votes = VoteTable::new(truths.len(), 8, labels as usize, &all);
        let (fit, majority) = (dawid_skene(&votes, &[]), majority(&votes));
        let wrong = |label: &dyn Fn(usize) -> usize| {
            (0..truths.len()).filter(|&item| label(item) != truths[item] as usize).count()
        };
        let by_fit = wrong(&|item| fit.choice(item).label);
        let by_majority = wrong(&|item| majority[item].unwrap().label);
        assert!(by_fit * 2 < by_majority, "{labels}: {by_fit}, {by_majority}");
        let right = |rater| (0..votes.labels).map(|it| fit.chance(rater, it, it)).sum::<f64>();
        assert_near(right(0) / f64::from(labels), 0.9 + 0.1 / f64::from(labels), 0.1);
        assert_near(right(7) / f64::from(labels), 1.0 / f64::from(labels), 0.05);
    }
}

#[test]
fn known_items_expose_a_majority_that_is_wrong() {
    let (right, wrong) = ("01".repeat(11), "10".repeat(11));
    let votes = votes(2, &[&right, &wrong, &wrong]);
    assert_eq!(dawid_skene(&votes, &[]).choice(21).label, 0);
    let known = Vec::from_iter((0..20).map(|item| LabelPrior::Known(item % 2)));
    let fit = dawid_skene(&votes, &known);
    assert_eq!((fit.beliefs(0), fit.choice(21).label), (&[1.0, 0.0][..], 1));
}

#[test]
fn a_prior_breaks_a_tie_and_stands_where_nobody_voted() {
    let priors = [[0.2, 0.8], [0.8, 0.2], [0.3, 0.7]].map(|it| LabelPrior::Prior(it.into()));
    let fit = dawid_skene(&votes(2, &["00.", "11."]), &priors);
    assert_eq!([0, 1].map(|item| fit.choice(item).label), [1, 0]);
    assert_near(fit.beliefs(2)[1], 0.7, 1e-6);
}

#[test]
fn one_label_and_very_many_votes_are_still_probabilities() {
    assert_eq!(dawid_skene(&votes(1, &["0"]), &[]).beliefs(0), [1.0]);
    assert_eq!(dawid_skene(&votes(2, &["10"; 5000]), &[]).beliefs(0), [0.0, 1.0]);
}
