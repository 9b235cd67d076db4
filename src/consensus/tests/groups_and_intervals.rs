//! Groups and intervals.

use std::collections::HashSet;

use super::{assert_near, seeded};
use crate::consensus::*;

#[test]
fn groups_cross_condition_subject_and_order() {
    for (conditions, subjects) in [(1, 1), (2, 1), (1, 3), (2, 2), (2, 3), (3, 4)] {
        let mut met = HashSet::new();
        for group in groups(conditions, subjects) {
            assert_eq!(HashSet::<_>::from_iter(group.iter().map(|it| it.subject)).len(), subjects);
            for (place, block) in group.into_iter().enumerate() {
                assert!(met.insert((place, block.subject, block.condition)));
            }
        }
        assert_eq!(met.len(), subjects * subjects * conditions);
    }
    assert!(groups(2, 2).iter().all(|group| group[0].condition != group[1].condition));
}

#[test]
fn groups_stay_within_one_person_of_each_other() {
    let (mut sizes, rng) = ([0; 4], &mut seeded(3));
    for _ in 0..30 {
        sizes[assign(&sizes, rng)] += 1;
        assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1);
    }
}

/// The extra hours of sleep of ten patients under two drugs, from Student, "The probable error of
/// a mean" (1908). R's `t.test` gives these intervals for its `sleep` data.
#[test]
fn intervals_match_students_sleep_data() {
    let first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0].map(Some);
    let second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4].map(Some);
    let paired = Vec::from_iter(first.into_iter().zip(second).map(<[_; 2]>::from));
    let apart = [first.map(|it| [it, None]), second.map(|it| [None, it])].concat();
    for (people, low, high) in [(paired, 0.7001, 2.4599), (apart, -0.2055, 3.3655)] {
        let found = difference(&people).unwrap();
        assert_eq!(found.people, people.len());
        assert_near(found.low.unwrap(), low, 1e-4);
        assert_near(found.high.unwrap(), high, 1e-4);
    }
}

#[test]
fn too_few_people_give_no_interval() {
    assert_eq!(mean(&[]), None);
    assert_eq!(mean(&[3.0]), Some(MeanEstimate { people: 1, mean: 3.0, low: None, high: None }));
    let found = difference(&[[Some(1.0), None], [None, Some(3.0)], [None, Some(5.0)]]).unwrap();
    assert_eq!((found.mean, found.low), (3.0, None));
    assert_eq!(difference(&[[Some(1.0), None]]), None);
}

#[test]
fn a_median_lies_between_the_middle_values() {
    let medians = [vec![], vec![9.0, 1.0, 2.0], vec![9.0, 1.0, 2.0, 4.0]].map(median);
    assert_eq!(medians, [None, Some(2.0), Some(3.0)]);
}

#[test]
fn an_interval_is_cut_off_at_the_ends_of_its_measure() {
    let cut = mean(&[0.0, 1.0]).unwrap().within(-1.0..=2.0);
    assert_eq!((cut.low, cut.mean, cut.high), (Some(-1.0), 0.5, Some(2.0)));
}

#[test]
fn people_who_do_not_differ_give_no_interval() {
    let same = difference(&[[[Some(1.0), None]; 2], [[None, Some(3.0)]; 2]].concat()).unwrap();
    assert_eq!((same.low, same.mean, same.high), (None, 2.0, None));
    let rounded = difference(&[[Some(0.1), Some(0.3)], [Some(0.5), Some(0.7)]]).unwrap();
    assert_eq!((rounded.low, rounded.high), (None, None));
}
