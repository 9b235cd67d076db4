//! What must hold on matrices that are too large for brute force.

use super::*;

/// Sparse and dense matrices, with and without essential tests and mutants that nothing kills.
fn large_matrices() -> [KillBitMatrix; 4] {
    let random = &mut seeded(0);
    [(40, 120, 3..=5), (130, 120, 1..=3), (70, 130, 0..=11), (300, 280, 100..=239)]
        .map(|(tests, mutants, killers)| random_matrix(tests, mutants, killers, random))
}

#[test]
fn the_same_seed_and_budget_give_the_same_suite() {
    for kills in large_matrices() {
        for method in ReductionMethod::ALL {
            let [first, second] = [(); 2].map(|()| run(method, &kills, 300_000, 1));
            assert_eq!(first, second, "{method:?}");
        }
    }
}

#[test]
fn a_search_keeps_every_kill_with_no_spare_test_and_is_never_worse_than_ge() {
    for kills in large_matrices() {
        for method in [ReductionMethod::Best, ReductionMethod::Exact] {
            let suites = [0, 5000, 600_000].map(|steps| run(method, &kills, steps, 1));
            let smallest = suites.iter().map(|suite| suite.tests.len()).min();
            for ReducedSuite { tests, lower_bound, .. } in suites {
                assert_eq!(kills.killed_by(&tests), kills.killed());
                assert_eq!(without_redundant(&kills, &tests), tests);
                assert!(tests.len() <= ge(&kills).len() && lower_bound <= smallest, "{method:?}");
            }
        }
    }
}

/// A fault in a heuristic leaves its answers right and only makes them later, so the budget is
/// about three times what the proof takes.
#[test]
fn a_search_soon_beats_greedy_and_proves_its_suite() {
    let [kills, ..] = large_matrices();
    for method in [ReductionMethod::Best, ReductionMethod::Exact] {
        let suite = run(method, &kills, 15_000_000, 1);
        assert!(suite.is_optimal() && suite.tests.len() < greedy(&kills).len(), "{suite:?}");
    }
}

#[test]
fn agc_stays_within_its_subset_and_never_loses_its_fittest_member() {
    let [_, _, kills, _] = large_matrices();
    for (subset, population, tournament, elite) in [(6, 7, 3, 2), (0, 0, 0, 0)] {
        let killed = [0, 10, 50].map(|generations| {
            let settings = GeneticSettings {
                subset: Some(subset),
                population,
                tournament,
                elite,
                generations,
                ..GeneticSettings::default()
            };
            let suite = run_agc(&kills, &settings, 1);
            assert!(suite.tests.len() <= subset.max(1));
            kills.killed_by(&suite.tests)
        });
        assert!(elite == 0 || killed.is_sorted(), "{killed:?}");
    }
}
