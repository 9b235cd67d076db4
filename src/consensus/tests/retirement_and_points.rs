//! Retirement, the next question, and points.

use rand::RngExt;

use super::{OPEN, assert_near, check, says, seeded};
use crate::consensus::*;

#[test]
fn the_prior_never_settles_a_label_alone() {
    let items = [MutantPrior { prior: Some(0.999), ..OPEN }];
    let likely = |calls: &[bool]| {
        let responses = Vec::from_iter((0..).zip(calls).map(|(rater, &it)| says(rater, 0, it)));
        ConsensusModel::fit(&items, 9, &responses, 0.6).likely(0)
    };
    assert_eq!([likely(&[]), likely(&[true]), likely(&[true, false])], [None; 3]);
    assert_eq!(likely(&[true; 5]), Some(true));
}

#[test]
fn without_checks_of_both_kinds_a_label_takes_five_raters() {
    for items in [&[OPEN][..], &[OPEN, check(false)]] {
        let crowd = |raters: usize| {
            let agreed = Vec::from_iter((0..raters).map(|rater| says(rater, 0, true)));
            ConsensusModel::fit(items, raters, &agreed, 0.6)
        };
        assert_eq!([2, 4, 5].map(|raters| crowd(raters).is_retired(0)), [false, false, true]);
        assert_eq!(crowd(2).trusting_any_two().likely(0), Some(true));
    }
}

/// Item 0 is open, and six checks follow, equivalent and killable in turn. Each rater is a text
/// with their answer to each item: `e`, `k`, or a dot for none.
fn crowd_with_checks(raters: &[&str]) -> ConsensusModel {
    let items =
        Vec::from_iter([OPEN].into_iter().chain([true, false].repeat(3).into_iter().map(check)));
    let mut responses = Vec::new();
    for (rater, answers) in raters.iter().enumerate() {
        let given = answers.char_indices().filter(|&(_, answer)| answer != '.');
        responses.extend(given.map(|(item, answer)| says(rater, item, answer == 'e')));
    }
    ConsensusModel::fit(&items, raters.len(), &responses, 0.6)
}

#[test]
fn with_checks_a_label_takes_three_raters_who_have_shown_skill() {
    for (third, has_skill) in [
        ("eek", true),
        ("eekee", true),
        ("eekekke", true),
        ("e", false),
        ("ee.e.e", false),
        ("eekk", false),
        ("eekeek", false),
        ("eeeeeee", false),
    ] {
        let crowd = crowd_with_checks(&["eekek", "eekek", third]);
        assert_eq!(crowd.likely(0), has_skill.then_some(true), "{third}");
    }
}

#[test]
fn raters_without_skill_neither_retire_a_mutant_nor_outvote_those_with_it() {
    assert!(!crowd_with_checks(&["e"; 20]).is_retired(0));
    let divided = [&["eekek"; 3][..], &["kekek"; 4], &["e"; 20]].concat();
    assert_eq!(crowd_with_checks(&divided).likely(0), None);
}

#[test]
fn a_rater_whose_answer_does_not_count_yet_is_dealt_checks() {
    let rng = &mut seeded(0);
    let mut next = |raters: &[&str]| crowd_with_checks(raters).next_question(0, &[], rng);
    assert!(next(&["ee"]).is_some_and(|item| item > 1));
    assert_eq!(next(&["eek"]), None, "they have shown skill");
    assert_eq!(next(&["ee", "eek", "eek", "eek"]), None, "the mutant has retired");
}

#[test]
fn a_mutant_retires_at_the_confidence_or_when_asking_is_of_no_use() {
    let agreed = Vec::from_iter((0..5).map(|rater| says(rater, 0, false)));
    assert_eq!(ConsensusModel::fit(&[OPEN], 5, &agreed, 0.9).likely(0), Some(false));
    assert!(!ConsensusModel::fit(&[OPEN], 5, &agreed, 0.999).is_retired(0));
    let unsure = |rater| RaterResponse { last: EquivalenceVote::Unsure, ..says(rater, 0, true) };
    let crowd = ConsensusModel::fit(&[OPEN], 15, &Vec::from_iter((0..15).map(unsure)), 0.9);
    assert_eq!((crowd.is_retired(0), crowd.likely(0), crowd.equivalent(0)), (true, None, 0.5));
}

#[test]
fn opinions_never_outvote_a_test() {
    let responses = Vec::from_iter((0..9).map(|rater| says(rater, 0, true)));
    let killed = MutantPrior { equivalent: Some(false), ..OPEN };
    let crowd = ConsensusModel::fit(&[killed], 9, &responses, 0.9);
    assert_eq!((crowd.equivalent(0), crowd.likely(0), crowd.is_retired(0)), (0.0, None, true));
}

#[test]
fn a_mission_is_the_most_uncertain_mutant_that_the_person_has_not_had() {
    let items = [0.9, 0.5, 0.75].map(|prior| MutantPrior { prior: Some(prior), ..OPEN });
    let unsure = RaterResponse { last: EquivalenceVote::Unsure, ..says(0, 1, true) };
    let (crowd, rng) = (ConsensusModel::fit(&items, 1, &[unsure], 0.95), &mut seeded(0));
    assert_eq!(crowd.next_question(7, &[], rng), Some(1));
    assert_eq!(crowd.next_question(0, &[], rng), Some(2));
    assert_eq!(crowd.next_question(0, &[2], rng), Some(0));
    assert_eq!(crowd.next_question(0, &[0, 2], rng), None);
}

#[test]
fn checks_are_mixed_in_by_halves_while_something_is_open() {
    let rng = &mut seeded(1);
    let mut chosen = choose_checks(&[0, 1], &[9, 8, 7, 6], 10, rng);
    chosen.sort();
    assert_eq!((chosen, choose_checks(&[], &[1], 10, rng)), (vec![0, 1, 8, 9], vec![]));

    let (crowd, mut dealt) =
        (ConsensusModel::fit(&[OPEN, check(true), check(false)], 0, &[], 0.9), [0; 3]);
    (0..2000).for_each(|_| dealt[crowd.next_question(0, &[], rng).unwrap()] += 1);
    for (count, expected) in dealt.into_iter().zip([1000.0, 500.0, 500.0]) {
        assert_near(count.into(), expected, 70.0);
    }
    assert_eq!(crowd.next_question(0, &[0], rng), None);
}

#[test]
fn kills_and_first_answers_on_checks_earn_points() {
    let responses = [
        says(0, 0, true),
        RaterResponse { killed: true, ..says(0, 1, false) },
        RaterResponse { last: EquivalenceVote::Equivalent, ..says(1, 0, false) },
        RaterResponse { first: EquivalenceVote::Unsure, ..says(1, 1, false) },
    ];
    let points = ConsensusModel::fit(&[check(true), check(false)], 2, &responses, 0.9).points();
    assert_eq!(points[0], CampaignPoints { kills: 25, checks: 20, information: 0, total: 45 });
    assert_eq!(points[1], CampaignPoints { kills: 0, checks: -10, information: 0, total: -10 });
}

/// Four in five mutants are equivalent, and two checks in three, so habits would pay if they could.
#[test]
fn guessing_and_habit_earn_nothing_on_average() {
    const RUNS: u64 = 40;
    let mut means = [0.0; 7];
    for seed in 0..RUNS {
        let (rng, mut items, mut responses) = (&mut seeded(seed), Vec::new(), Vec::new());
        for item in 0..60 {
            let truth = if item < 12 { item % 3 > 0 } else { rng.random_bool(0.8) };
            items.push(if item < 12 { check(truth) } else { OPEN });
            let careful = if truth { 0.85 } else { 0.15 };
            let odds = [careful, 0.5, 0.8, 1.0, 0.0, careful, careful];
            responses.extend((0..).zip(odds).map(|(at, it)| says(at, item, rng.random_bool(it))));
        }
        let points = ConsensusModel::fit(&items, 7, &responses, 0.95).points();
        assert_eq!((points[3].total, points[4].total), (0, 0));
        for (mean, points) in means.iter_mut().zip(points) {
            *mean += f64::from(points.total) / RUNS as f64;
        }
    }
    assert!(means[0] > 150.0 && means[1].abs().max(means[2].abs()) < 15.0, "{means:?}");
}
