//! The parts that the searches are made of, each against a hand calculation.

use std::cell::Cell;

use super::*;

use crate::reduction::kill_matrix::set_of;
use crate::reduction::lower_bound::{LagrangianBound, whole};
use crate::reduction::simplify::simplify;
use crate::reduction::subsumption::uncovered_tests;

fn loaded(kills: &KillBitMatrix, allowed: impl IntoIterator<Item = usize>) -> LagrangianBound {
    let (mut relaxation, allowed) = (LagrangianBound::new(kills), set_of(kills.tests(), allowed));
    relaxation.load(kills, &kills.dead(), &allowed, &mut ReductionStepBudget::steps(u64::MAX));
    relaxation
}

#[test]
fn a_budget_ends_at_its_limit_and_asks_its_condition_only_now_and_then() {
    let mut budget = ReductionStepBudget::steps(10);
    budget.spend(9);
    assert_eq!([budget.is_over(), budget.lasts(9), budget.lasts(10)], [false, false, true]);
    budget.spend(1);
    assert_eq!([budget.is_over(), budget.lasts(99)], [true, false]);

    let looks = Cell::new(0);
    let third_look = || looks.replace(looks.get() + 1) == 2;
    let mut budget = ReductionStepBudget::until(&third_look);
    let steps = [(199_999, 0), (1, 1), (199_999, 1), (2, 2), (199_999, 2), (1, 3)];
    for (spent, looked) in steps {
        budget.spend(spent);
        assert_eq!((looks.get(), budget.is_over()), (looked, looked == 3));
    }
}

#[test]
fn a_matrix_tells_what_a_suite_loses_and_can_grow() {
    let mut kills = matrix("a b - ab");
    assert_eq!((kills.lost_by(&[0]), kills.lost_by(&[0, 1])), (vec![1], vec![]));
    kills.push([1]);
    assert_eq!((kills.killed_by(&[1]), kills.lost_by(&[0])), (3, vec![1, 4]));
    assert_eq!(without_redundant(&matrix("ab ac bc"), &[2, 0, 1]), [2, 0]);
    assert_eq!(dominators(&matrix("-")).score(&matrix("-"), &[]), None);
}

#[test]
fn each_method_has_the_name_that_json_gives_it() {
    for method in ReductionMethod::ALL {
        assert_eq!(serde_json::to_value(method).unwrap(), method.name());
        let suite = run(method, &matrix("a ab"), u64::MAX, 0);
        let is_bounded = matches!(method, ReductionMethod::Best | ReductionMethod::Exact);
        assert_eq!(suite.lower_bound, is_bounded.then_some(1));
        assert_eq!(suite.hard_mutants.is_some(), method == ReductionMethod::Agc);
    }
}

#[test]
fn simplifying_takes_what_is_forced_and_splits_the_rest() {
    // `a` is essential. Then `b` kills less than `c`, which makes `c` essential too.
    let kills = matrix("a ab bc cd cj ef fg eg hi ik hk efg");
    let (taken, parts) = simplify(&kills, &mut ReductionStepBudget::steps(u64::MAX)).unwrap();
    let parts = Vec::from_iter(parts.iter().map(|it| (letters(&it.tests), it.kills.mutants())));
    assert_eq!((letters(&taken), parts), ("ac".into(), vec![("efg".into(), 3), ("hik".into(), 3)]));
    assert!(simplify(&kills, &mut ReductionStepBudget::steps(0)).is_none());
}

#[test]
fn with_no_budget_the_bound_counts_mutants_that_share_no_killer() {
    let kills = matrix("abcd ab cd - ef e");
    assert_eq!(run(ReductionMethod::Best, &kills, 0, 0).lower_bound, Some(3));
    assert_eq!(letters(&uncovered_tests(&kills, &mut ReductionStepBudget::steps(0))), "abcdef");
    assert_eq!(letters(&uncovered_tests(&kills, &mut ReductionStepBudget::steps(u64::MAX))), "ace");
}

#[test]
fn a_relaxation_holds_the_allowed_killers() {
    let relaxation = loaded(&matrix("abc bc cd - bd"), 1..4);
    assert_eq!(Vec::from_iter(relaxation.rows()), [&[1, 2][..], &[1, 2], &[2, 3], &[1, 3]]);
    assert_eq!((&relaxation.tests, &relaxation.gains), (&vec![1, 2, 3], &vec![0, 3, 3, 2]));
    assert_eq!([1, 2, 3, 4].map(|it| relaxation.reach(it)), [3, 6, 8, 8]);
    assert_eq!([1.5, 2.0, 2.000_000_1, 2.001].map(whole), [2, 2, 2, 3]);
}

/// Half of each test in the ring and of none outside it is the best fractional suite, and a price
/// of ½ on each mutant of the ring proves that.
#[test]
fn the_bound_rises_to_the_best_fractional_suite() {
    let mut relaxation = loaded(&matrix("ab bc cd de ea abc abd abcde"), 0..5);
    let budget = &mut ReductionStepBudget::steps(u64::MAX);
    let bounds = [1.0, 0.3, 0.1, 0.01].map(|stride| relaxation.ascend(4, 200, stride, budget));
    assert!(bounds.is_sorted() && (2.49..2.500_001).contains(&bounds[3]), "{bounds:?}");
}

#[test]
fn a_cut_graph_keeps_a_third_for_dominators_and_only_what_they_subsume() {
    let kills = matrix("a b c d cd ab ae af ag");
    let nodes = |most| SubsumptionDag::new(&kills, &dominators(&kills), most).nodes.concat();
    assert_eq!([nodes(9), nodes(8)], [Vec::from_iter(0..9), vec![0, 1, 2, 4, 5, 6, 7, 8]]);
    assert_eq!([nodes(6), nodes(3)], [vec![0, 1, 5, 6, 7, 8], vec![0, 5, 6]]);
}
