//! A study's groups, and who goes into which.

use itertools::Itertools;
use rand::Rng;
use rand::seq::IndexedRandom;

/// One subject, seen under one condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyBlock {
    pub condition: usize,
    pub subject: usize,
}

/// Each group takes every subject once. Over all groups, each subject meets each condition in each
/// place of the order exactly once.
pub fn groups(conditions: usize, subjects: usize) -> Vec<Vec<StudyBlock>> {
    let group = |number: usize| {
        let block = |place| StudyBlock {
            condition: (number + place) % conditions,
            subject: (number / conditions + place) % subjects,
        };
        (0..subjects).map(block).collect()
    };
    (0..conditions * subjects).map(group).collect()
}

/// One of the smallest groups, by lot, so that nobody can tell where the next person goes.
pub fn assign(sizes: &[usize], rng: &mut impl Rng) -> usize {
    let smallest = (0..sizes.len()).min_set_by_key(|&group| sizes[group]);
    smallest.choose(rng).copied().unwrap_or(0)
}
