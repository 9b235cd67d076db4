//! The fit, the prior, points and questions, each against its formula written out plainly.

use itertools::Itertools;
use rand::RngExt;
use statrs::function::gamma::digamma;

use super::{OPEN, assert_near, check, says, seeded, with};
use crate::consensus::campaign_model::{entropy, logistic};
use crate::consensus::*;

fn scaled(weights: Vec<f64>) -> Vec<f64> {
    let sum: f64 = weights.iter().sum();
    weights.into_iter().map(|it| it / sum).collect()
}

/// Dawid and Skene's rounds over full tables, with the prior on raters fitted by Minka's iteration.
fn plain_fit(votes: &VoteTable, given: &[LabelPrior]) -> Vec<Vec<f64>> {
    let (labels, all) = (votes.labels, || 0..votes.labels);
    let wrong = 0.3 / (labels - 1) as f64;
    let presumed = |truth, answer| 6.0 * if truth == answer { 0.7 } else { wrong };
    let mut imagined = Vec::from_iter(all().map(|t| Vec::from_iter(all().map(|a| presumed(t, a)))));
    // By rater, true label and answer.
    let mut counts = vec![vec![vec![0.0; labels]; labels]; votes.raters];
    let (mut shares, mut beliefs) =
        (scaled(vec![1.0; labels]), vec![vec![0.0; labels]; given.len()]);
    let voted = (0..given.len()).filter(|&item| !votes.on(item).is_empty()).count();
    for round in 0..100 {
        let mut expected = Vec::from_iter(shares.iter().map(|it| 4.0 * it));
        let (mut found, mut moved) = (vec![4.0 / labels as f64; labels], 0.0);
        for (item, earlier) in beliefs.iter_mut().enumerate() {
            let chance = |vote: &LabelVote, truth: usize| {
                let own = &counts[vote.rater as usize][truth];
                scaled(all().map(|it| own[it] + imagined[truth][it]).collect())[vote.label as usize]
            };
            let (own, weights) = match &given[item] {
                LabelPrior::Prior(weights) => (votes.on(item), weights.to_vec()),
                _ => (votes.on(item), vec![1.0; labels]),
            };
            let prior = scaled(all().map(|it| shares[it] * weights[it]).collect());
            let belief = scaled(Vec::from_iter(all().map(|truth| match given[item] {
                LabelPrior::Known(label) => f64::from(label == truth),
                _ if round == 0 && !own.is_empty() => {
                    own.iter().filter(|it| it.label as usize == truth).count() as f64
                }
                _ => prior[truth] * own.iter().map(|it| chance(it, truth)).product::<f64>(),
            })));
            for label in all() {
                moved += (belief[label] - earlier[label]).abs();
                if !own.is_empty() && !matches!(given[item], LabelPrior::Known(_)) {
                    expected[label] += prior[label];
                    found[label] += belief[label];
                }
            }
            *earlier = belief;
        }
        shares = scaled(all().map(|it| shares[it] * found[it] / expected[it]).collect());
        counts.iter_mut().flatten().for_each(|it| it.fill(0.0));
        for (vote, truth) in votes.all().iter().flat_map(|it| all().map(move |truth| (it, truth))) {
            counts[vote.rater as usize][truth][vote.label as usize] +=
                beliefs[vote.item as usize][truth];
        }
        for (truth, row) in imagined.iter_mut().enumerate() {
            let rise = |count: &dyn Fn(&[f64]) -> f64, start: f64| -> f64 {
                counts.iter().map(|it| digamma(start + count(&it[truth])) - digamma(start)).sum()
            };
            let below = 1.0 + rise(&|it| it.iter().sum(), row.iter().sum());
            for (answer, cell) in row.iter_mut().enumerate() {
                *cell = (*cell * rise(&|it| it[answer], *cell) + presumed(truth, answer)) / below;
            }
        }
        if round > 0 && moved <= 1e-6 * voted as f64 {
            break;
        }
    }
    beliefs
}

#[test]
fn the_fit_is_that_of_full_tables() {
    for (labels, care) in [(2, 0.9), (3, 0.8), (4, 0.1)] {
        let (rng, mut all) = (&mut seeded(labels.into()), Vec::new());
        for (item, rater) in (0..24).flat_map(|item| (0..4).map(move |rater| (item, rater))) {
            let label = if rng.random_bool(care) { item % 5 } else { rng.random_range(0..60) };
            let vote = LabelVote { item, rater, label: label % labels };
            all.extend(rng.random_bool(0.8).then_some(vote));
        }
        let votes = VoteTable::new(30, 4, labels as usize, &all);
        let given = Vec::from_iter((0..30).map(|item| match item % 7 {
            0 => LabelPrior::Known(item % 2),
            1 | 5 => LabelPrior::Prior((1..=labels).map(f64::from).collect()),
            _ => LabelPrior::Nothing,
        }));
        let fit = dawid_skene(&votes, &given);
        for (item, plain) in plain_fit(&votes, &given).iter().enumerate() {
            fit.beliefs(item).iter().zip(plain).for_each(|(a, b)| assert_near(*a, *b, 1e-10));
        }
        // Rater 4 has not voted.
        for rater in 0..5 {
            assert_near((0..votes.labels).map(|it| fit.chance(rater, it, 1)).sum(), 1.0, 1e-10);
        }
    }
}

/// At the optimum, each weight equals the errors of the mutants that have its feature.
#[test]
fn the_prior_is_the_optimum_of_a_ridge_regression() {
    let [yes, no] = [true, false].map(|reached| with(|it| it.reached = Some(reached)));
    let settled = (0..6).map(|at| (&yes, at < 5)).chain((0..14).map(|at| (&no, at < 1)));
    let prior = EquivalencePrior::train(settled);
    let [high, low] = [&yes, &no].map(|it| prior.equivalent(it).unwrap());
    let [over, under] = [5.0 - 6.0 * high, 1.0 - 14.0 * low];
    let log_odds = |chance: f64| (chance / (1.0 - chance)).ln();
    assert_near(log_odds(high) - log_odds(low), over - under, 0.01);
    assert_near(over + under, 0.0, 0.02);

    let has_prior = |equivalent, all| {
        let prior = EquivalencePrior::train((0..all).map(|at| (&yes, at < equivalent)));
        prior.equivalent(&yes).is_some()
    };
    assert_eq!([has_prior(5, 10), has_prior(5, 9), has_prior(95, 99)], [true, false, false]);
}

#[test]
fn an_answer_earns_the_doubt_before_it_times_its_agreement_with_the_rest() {
    let (rng, sign) = (&mut seeded(2), |it| if it { 1.0 } else { -1.0 });
    let settled = |at: usize| at.is_multiple_of(5).then_some(at.is_multiple_of(2));
    let items = Vec::from_iter((0..60).map(|at| MutantPrior { equivalent: settled(at), ..OPEN }));
    let mut responses = Vec::new();
    for (item, rater) in (0..60).flat_map(|item| (0..3).map(move |it| (item, (item + it) % 4))) {
        responses.push(says(rater, item, rng.random_bool(if item % 2 == 0 { 0.9 } else { 0.25 })));
    }
    let crowd = ConsensusModel::fit(&items, 4, &responses, 0.9);
    for (rater, points) in (0..).zip(crowd.points()) {
        let own = crowd.votes.all().iter().filter(|it| it.rater == rater);
        let habit = own.clone().map(|it| sign(it.label == 1)).sum::<f64>() / 45.0;
        let won = own.map(|vote| {
            let (item, weight) = (vote.item as usize, |it| crowd.weight(it));
            let others = crowd.votes.on(item).iter().filter(|it| it.rater != rater);
            let earlier: f64 =
                crowd.votes.on(item).iter().take_while(|it| *it != vote).map(weight).sum();
            let (chance, others) = (crowd.equivalent(item), others.map(weight).sum::<f64>());
            let (start, verdict) = items[item].equivalent.map_or_else(
                || {
                    let start = (chance / (1.0 - chance)).ln() - others - weight(vote);
                    (start, ((start + others) / 2.0).tanh())
                },
                |truth| (0.0, sign(truth)),
            );
            (sign(vote.label == 1) - habit) * entropy(logistic(start + earlier)) * verdict
        });
        assert_near(points.information.into(), 10.0 * won.sum::<f64>(), 0.5);
    }
    assert_eq!([0.0, 0.5, 1.0].map(entropy), [0.0, 1.0, 0.0]);
}

#[test]
fn checks_grow_rarer_with_each_one_answered_down_to_one_in_twenty() {
    let items = [vec![OPEN], vec![check(true); 21]].concat();
    for (answered, share) in [(1, 0.32), (4, 0.125), (20, 0.05)] {
        let (first, last) = (EquivalenceVote::Unsure, EquivalenceVote::Unsure);
        let answer = |item| RaterResponse { item, rater: 0, first, last, killed: false };
        let crowd =
            ConsensusModel::fit(&items, 1, &Vec::from_iter((1..=answered).map(answer)), 0.9);
        let rng = &mut seeded(0);
        let checks = (0..2000).filter(|_| crowd.next_question(0, &[], rng) != Some(0)).count();
        assert_near(checks as f64 / 2000.0, share, 0.025);
    }
    let mixed = choose_checks(&Vec::from_iter(0..9), &Vec::from_iter(9..18), 11, &mut seeded(0));
    assert!(mixed.len() == 10 && !mixed.iter().map(|&it| it > 8).is_sorted(), "{mixed:?}");
}

/// One who is right on 70 % removes 0.119 bits at even odds, 0.114 at 60 % and 0.100 at 70 %.
#[test]
fn missions_within_a_tenth_of_the_best_are_dealt_alike() {
    let items = [0.3, 0.4, 0.5, 0.6, 0.7, 0.99].map(|it| MutantPrior { prior: Some(it), ..OPEN });
    let (crowd, rng) = (ConsensusModel::fit(&items, 0, &[], 0.9), &mut seeded(0));
    let asked = (0..50).flat_map(|_| crowd.next_question(0, &[], rng));
    assert_eq!(asked.sorted().dedup().collect_vec(), [1, 2, 3]);
    assert_near(crowd.equivalent(5), 0.9, 1e-9);
}

#[test]
fn fifteen_answers_retire_a_mutant_and_a_label_can_have_dissent() {
    let crowd = |calls: &[EquivalenceVote]| {
        let answer =
            |(rater, &last)| RaterResponse { item: 0, rater, first: last, last, killed: false };
        let responses = Vec::from_iter(calls.iter().enumerate().map(answer));
        ConsensusModel::fit(&[OPEN], calls.len(), &responses, 0.5)
    };
    let is_retired = |answers| crowd(&vec![EquivalenceVote::Unsure; answers]).is_retired(0);
    assert_eq!([14, 15, 16].map(is_retired), [false, true, true]);
    let calls =
        [true, true, false, false, false, false, false].map(EquivalenceVote::from_equivalence);
    assert_eq!(crowd(&calls).likely(0), Some(false));
}
