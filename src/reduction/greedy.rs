//! The textbook heuristics. Among equals they take the earlier test.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::kill_matrix::{Set, set_of, size};
use super::subsumption::uncovered_tests;
use super::{KillBitMatrix, ReductionStepBudget};

/// Takes the test that kills most of what is left, and repeats.
pub fn greedy(kills: &KillBitMatrix) -> Vec<usize> {
    complete(kills, Vec::new())
}

/// Takes the essential tests, then goes on greedily.
pub fn ge(kills: &KillBitMatrix) -> Vec<usize> {
    complete(kills, essential(kills))
}

/// Drops each test whose kills another test has too, then is `ge`.
pub fn gre(kills: &KillBitMatrix) -> Vec<usize> {
    let tests = uncovered_tests(kills, &mut ReductionStepBudget::steps(u64::MAX));
    let rest = kills.restrict(&Vec::from_iter(0..kills.mutants()), &tests);
    ge(&rest).into_iter().map(|test| tests[test]).collect()
}

/// The tests that are some mutant's only killer.
pub fn essential(kills: &KillBitMatrix) -> Vec<usize> {
    let lone = kills.rows().iter().filter(|row| row.ones().nth(1).is_none());
    set_of(kills.tests(), lone.flat_map(Set::ones)).ones().collect()
}

fn complete(kills: &KillBitMatrix, mut tests: Vec<usize>) -> Vec<usize> {
    tests.extend(by_gain(kills, 0..kills.tests(), kills.victims(&tests)));
    tests.sort_unstable();
    tests
}

/// The candidates that add a kill to `killed`, each time the one that adds most.
pub(super) fn by_gain(
    kills: &KillBitMatrix,
    candidates: impl IntoIterator<Item = usize>,
    mut killed: Set,
) -> impl Iterator<Item = usize> {
    let columns = kills.columns();
    // Gains only fall, so an old one is a bound, and only the top is counted again.
    let mut gains: BinaryHeap<_> =
        candidates.into_iter().map(|test| (size(&columns[test]), Reverse(test))).collect();
    std::iter::from_fn(move || {
        loop {
            let (bound, Reverse(test)) = gains.pop()?;
            match columns[test].difference_count(&killed) {
                0 => {}
                gain if gain < bound => gains.push((gain, Reverse(test))),
                _ => {
                    killed.union_with(&columns[test]);
                    return Some(test);
                }
            }
        }
    })
}

/// Drops each test that adds no kill to the others, looking at the last one first.
pub(super) fn without_redundant(kills: &KillBitMatrix, tests: &[usize]) -> Vec<usize> {
    let mut killed = Set::with_capacity(kills.mutants());
    let mut firsts = Vec::new();
    for &test in tests {
        let mut first = kills.columns()[test].clone();
        first.difference_with(&killed);
        killed.union_with(&first);
        firsts.push(first);
    }
    killed.clear();
    let mut kept = Vec::new();
    for (&test, first) in tests.iter().zip(firsts).rev() {
        if !first.is_subset(&killed) {
            killed.union_with(&kills.columns()[test]);
            kept.push(test);
        }
    }
    kept.reverse();
    kept
}
