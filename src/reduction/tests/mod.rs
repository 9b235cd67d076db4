//! The methods on small matrices whose answers are known, or found by brute force.

mod building_blocks;
mod large_matrices;

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::StdRng;
use rand::seq::index;
use rand::{RngExt, SeedableRng};

use super::branch_and_bound::BranchAndBound;
use super::greedy::without_redundant;
use super::*;

/// A word for each mutant, with the letters of its killers, or a dash.
fn matrix(text: &str) -> KillBitMatrix {
    let test = |letter: u8| (letter != b'-').then(|| usize::from(letter - b'a'));
    let row = |word: &str| word.bytes().filter_map(test).collect();
    let rows: Vec<Vec<_>> = text.split_whitespace().map(row).collect();
    KillBitMatrix::from_rows(rows.iter().flatten().max().map_or(0, |last| last + 1), rows)
}

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn letters(tests: &[usize]) -> String {
    tests.iter().map(|&test| char::from(b'a' + test as u8)).collect()
}

fn run(method: ReductionMethod, kills: &KillBitMatrix, steps: u64, seed: u64) -> ReducedSuite {
    let random = &mut seeded(seed);
    method.reduce(
        kills,
        &GeneticSettings::default(),
        &mut ReductionStepBudget::steps(steps),
        random,
    )
}

fn run_agc(kills: &KillBitMatrix, settings: &GeneticSettings, seed: u64) -> ReducedSuite {
    agc(kills, settings, &mut ReductionStepBudget::steps(u64::MAX), &mut seeded(seed))
}

fn dominators(kills: &KillBitMatrix) -> DominatorMutants {
    DominatorMutants::find(kills, &mut ReductionStepBudget::steps(u64::MAX)).unwrap()
}

fn brute_force(kills: &KillBitMatrix) -> usize {
    let rows = (0..kills.mutants()).map(|mutant| kills.killers(mutant).map(|it| 1 << it).sum());
    let rows: Vec<u32> = rows.filter(|&row| row != 0).collect();
    let suites = (0..1 << kills.tests()).filter(|suite| rows.iter().all(|row| row & suite != 0));
    suites.map(u32::count_ones).min().unwrap() as usize
}

/// Each mutant has a number of killers in this range.
fn random_matrix(
    tests: usize,
    mutants: usize,
    killers: RangeInclusive<usize>,
    random: &mut StdRng,
) -> KillBitMatrix {
    let row = |_| {
        let killers = random.random_range(killers.clone()).min(tests);
        index::sample(random, tests, killers)
    };
    KillBitMatrix::from_rows(tests, (0..mutants).map(row))
}

/// Rows of about one length seldom subsume each other, so simplifying leaves the search some work.
fn matrices() -> impl Strategy<Value = KillBitMatrix> {
    (0..=14_usize, 0..60_usize, 0..6_usize, 0..3_usize, any::<u64>()).prop_map(
        |(tests, mutants, fewest, spread, seed)| {
            random_matrix(tests, mutants, fewest..=fewest + spread, &mut seeded(seed))
        },
    )
}

/// The lines of the affine space with 3^`dimension` points, as mutants that their points kill.
fn steiner(dimension: u32) -> KillBitMatrix {
    let points = 3_usize.pow(dimension);
    let third = |a: usize, b: usize| -> usize {
        let places = (0..dimension).map(|it| 3_usize.pow(it));
        places.map(|it| (6 - a / it % 3 - b / it % 3) % 3 * it).sum()
    };
    let pairs = (0..points).flat_map(|a| (a + 1..points).map(move |b| [a, b, third(a, b)]));
    KillBitMatrix::from_rows(points, pairs.filter(|[_, b, c]| b < c))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn exact_and_best_prove_what_brute_force_finds(kills in matrices()) {
        let minimum = brute_force(&kills);
        for method in [ReductionMethod::Exact, ReductionMethod::Best] {
            let suite = run(method, &kills, u64::MAX, 0);
            prop_assert_eq!(kills.killed_by(&suite.tests), kills.killed());
            prop_assert_eq!((suite.tests.len(), suite.is_optimal()), (minimum, true));
        }
    }

    /// Local search usually hands the tree a smallest suite, which would hide a wrong cut.
    #[test]
    fn the_tree_alone_finds_the_minimum_and_never_bounds_it_too_high(kills in matrices()) {
        let dead: Vec<_> = kills.dead().ones().collect();
        let mut best: Vec<_> = (0..kills.tests()).collect();
        let (kills, budget) = (kills.restrict(&dead, &best), &mut ReductionStepBudget::steps(u64::MAX));
        prop_assume!(!dead.is_empty());
        let (minimum, mut tree) = (brute_force(&kills), BranchAndBound::new(&kills, budget));
        while tree.lower_bound(best.len()) < best.len() {
            tree.advance(&mut best, budget.spent() + 1, budget);
            prop_assert!(tree.lower_bound(best.len()) <= minimum);
        }
        prop_assert_eq!((best.len(), kills.killed_by(&best)), (minimum, dead.len()));
    }

    #[test]
    fn any_budget_keeps_every_kill_and_gives_a_true_bound(kills in matrices(), power in 0..18_u32) {
        for method in ReductionMethod::ALL {
            let suite = run(method, &kills, 2_u64.pow(power) - 1, 1);
            prop_assert!(suite.tests.is_sorted_by(|a, b| a < b));
            prop_assert!(method == ReductionMethod::Agc || kills.killed_by(&suite.tests) == kills.killed());
            prop_assert!(suite.lower_bound.is_none_or(|bound| bound <= brute_force(&kills)));
        }
    }

    #[test]
    fn the_dominators_are_those_of_the_definition(kills in matrices()) {
        let is_dead = |mutant: &usize| kills.killers(*mutant).next().is_some();
        let subsumes = |a, b| is_dead(&a) && kills.killers(a).all(|test| kills.kills(test, b));
        let all = || 0..kills.mutants();
        let is_top = |&a: &usize| all().all(|b| !subsumes(b, a) || subsumes(a, b));
        let mut found = dominators(&kills).groups.concat();
        found.sort_unstable();
        prop_assert_eq!(found, Vec::from_iter(all().filter(is_dead).filter(is_top)));
    }
}

#[test]
fn each_heuristic_avoids_a_trap_of_the_one_before() {
    for (text, by_greedy, by_ge, by_gre) in [
        ("ab ab ac ac b c", "abc", "bc", "bc"),
        ("ab ab ac ac bd ce", "abc", "abc", "bc"),
        ("ab - ab", "a", "a", "a"),
        ("- -", "", "", ""),
    ] {
        let found = [greedy, ge, gre].map(|method| letters(&method(&matrix(text))));
        assert_eq!(found, [by_greedy, by_ge, by_gre], "{text}");
    }
}

#[test]
fn steiner_systems_get_their_known_minimum_and_a_proof_only_where_there_is_one() {
    let small = run(ReductionMethod::Exact, &steiner(3), u64::MAX, 0);
    assert_eq!((small.tests.len(), small.is_optimal()), (18, true));
    let large = run(ReductionMethod::Best, &steiner(4), 10_000_000, 0);
    assert_eq!((large.tests.len(), large.is_optimal()), (61, false));
}

#[test]
fn parts_that_share_no_test_are_proved_one_by_one() {
    let part = steiner(2);
    let rows = (0..40).flat_map(|copy| (0..part.mutants()).map(move |mutant| (copy, mutant)));
    let rows = rows.map(|(copy, mutant)| part.killers(mutant).map(move |test| test * 40 + copy));
    let suite =
        run(ReductionMethod::Exact, &KillBitMatrix::from_rows(9 * 40, rows), 100_000_000, 0);
    assert_eq!((suite.tests.len(), suite.is_optimal()), (5 * 40, true));
}

#[test]
fn a_stop_condition_ends_the_search() {
    let (kills, random) = (steiner(4), &mut seeded(0));
    let suite = search(&kills, EXACT, &mut ReductionStepBudget::until(&|| true), random);
    assert_eq!((kills.killed_by(&suite.tests), suite.is_optimal()), (kills.mutants(), false));
}

#[test]
fn agc_drops_tests_that_add_no_kill_and_finds_the_hard_mutant() {
    let kills = matrix("abcdef abcdef abcde - f abcde abcdef");
    // A subset of one mutant can change only by mutation, which is rare.
    let settings = GeneticSettings { generations: 500, ..GeneticSettings::default() };
    for seed in 0..10 {
        let suite = run_agc(&kills, &settings, seed);
        assert_eq!(kills.killed_by(&suite.tests), 6);
        assert_eq!(suite.hard_mutants.unwrap(), [4]);
        assert_eq!(suite.tests.len(), 2);
    }
}

#[test]
fn agc_improves_on_its_first_generation_and_loses_kills_when_its_subsets_are_too_small() {
    let kills = KillBitMatrix::from_rows(60, (0..20).map(|mutant| [mutant, mutant + 20]));
    let killed = |subset, generations| {
        let settings =
            GeneticSettings { subset: Some(subset), generations, ..GeneticSettings::default() };
        kills.killed_by(&run_agc(&kills, &settings, 0).tests)
    };
    assert!(killed(25, 0) < 18);
    assert_eq!((killed(25, 50), killed(5, 50)), (20, 5));
}

#[test]
fn the_graph_joins_twins_and_leaves_out_edges_that_follow_from_others() {
    let kills = matrix("abc a ab - c a bc");
    let dominators = dominators(&kills);
    assert_eq!(dominators.groups, [vec![1, 5], vec![4]]);
    assert_eq!([&[0][..], &[1]].map(|it| dominators.score(&kills, it)), [Some(0.5), Some(0.0)]);

    let graph = SubsumptionDag::new(&kills, &dominators, 10);
    assert_eq!(graph.nodes, [vec![1, 5], vec![4], vec![2], vec![6], vec![0]]);
    assert_eq!(graph.edges, [(0, 2), (1, 3), (2, 4), (3, 4)]);
    let top = SubsumptionDag::new(&kills, &dominators, 3);
    assert_eq!((top.nodes, top.whole), (vec![vec![1, 5], vec![2], vec![0]], 5));
}
