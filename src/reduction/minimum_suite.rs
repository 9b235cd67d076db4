//! `best` and `exact`: simplify the matrix, then let local search and branch and bound take turns
//! on each part, until every part is proved or the budget ends.

use itertools::Itertools;
use rand::Rng;

use super::branch_and_bound::BranchAndBound;
use super::greedy::{ge, without_redundant};
use super::kill_matrix::{Set, size};
use super::local_search::SuiteLocalSearch;
use super::simplify::{Submatrix, simplify};
use super::{KillBitMatrix, ReducedSuite, ReductionStepBudget};

/// Gives the turns of local search and of the tree, from the tree's progress.
type ReductionTimeSplit = fn(f64) -> (u64, u64);

/// Turns start short, so that an easy proof comes at once, and double up to the longest.
const FIRST_TURN: u64 = 20_000;
const LONGEST_TURN: u64 = 10_000_000;
/// Branch and bound that has done less than this share of its work is unlikely to finish.
const HOPEFUL: f64 = 1e-4;

/// Spends most of the budget on finding a smaller suite, unless a proof seems near.
pub const BEST: ReductionTimeSplit = |progress| if progress < HOPEFUL { (8, 1) } else { (3, 6) };

/// Spends nearly all the budget on the proof. A little local search gives it a suite to beat.
pub const EXACT: ReductionTimeSplit = |_| (1, 8);

pub fn search(
    kills: &KillBitMatrix,
    shares: ReductionTimeSplit,
    budget: &mut ReductionStepBudget,
    random: &mut impl Rng,
) -> ReducedSuite {
    let bounded =
        |tests, bound| ReducedSuite { tests, lower_bound: Some(bound), hard_mutants: None };
    let first = without_redundant(kills, &ge(kills));
    let Some((mut tests, parts)) = simplify(kills, budget) else {
        return bounded(first, disjoint_mutants(kills));
    };
    let mut searches: Vec<_> = parts.iter().map(|it| MinimumSuiteSearch::new(it, shares)).collect();
    let mut turn = FIRST_TURN;
    while !budget.is_over() && searches.iter().any(|search| search.is_open()) {
        searches.iter_mut().for_each(|search| search.advance(turn, budget, random));
        turn = LONGEST_TURN.min(2 * turn);
    }

    let lower_bound = tests.len() + searches.iter().map(|it| it.lower_bound).sum::<usize>();
    for MinimumSuiteSearch { part, suite, .. } in searches {
        tests.extend(suite.iter().map(|&test| part.tests[test]));
    }
    tests.sort_unstable();
    let tests = without_redundant(kills, &tests);
    bounded(if tests.len() <= first.len() { tests } else { first }, lower_bound)
}

/// The two searches on one part, and the suite that they both try to beat.
struct MinimumSuiteSearch<'a> {
    part: &'a Submatrix,
    shares: ReductionTimeSplit,
    suite: Vec<usize>,
    lower_bound: usize,
    local: Option<SuiteLocalSearch<'a>>,
    tree: Option<BranchAndBound<'a>>,
}

impl<'a> MinimumSuiteSearch<'a> {
    fn new(part: &'a Submatrix, shares: ReductionTimeSplit) -> Self {
        let suite = without_redundant(&part.kills, &ge(&part.kills));
        let lower_bound = disjoint_mutants(&part.kills);
        Self { part, shares, suite, lower_bound, local: None, tree: None }
    }

    fn is_open(&self) -> bool {
        self.suite.len() != self.lower_bound
    }

    fn advance(&mut self, turn: u64, budget: &mut ReductionStepBudget, random: &mut impl Rng) {
        let kills = &self.part.kills;
        let progress = self.tree.as_ref().map_or(0.0, BranchAndBound::progress);
        let (searching, proving) = (self.shares)(progress);
        if self.is_open() && !budget.is_over() {
            let local =
                self.local.get_or_insert_with(|| SuiteLocalSearch::new(kills, &self.suite, budget));
            let end = budget.spent() + searching * turn;
            local.advance(&mut self.suite, (self.lower_bound, end), budget, random);
        }
        if self.is_open() && !budget.is_over() {
            let tree = self.tree.get_or_insert_with(|| BranchAndBound::new(kills, budget));
            tree.advance(&mut self.suite, budget.spent() + proving * turn, budget);
            self.lower_bound = self.lower_bound.max(tree.lower_bound(self.suite.len()));
        }
    }
}

/// A quick bound: mutants that share no killer need a test each.
fn disjoint_mutants(kills: &KillBitMatrix) -> usize {
    let rows = kills.rows().iter().filter(|row| !row.is_clear());
    let (mut used, mut count) = (Set::with_capacity(kills.tests()), 0);
    for row in rows.sorted_by_cached_key(|row| size(row)) {
        if row.is_disjoint(&used) {
            used.union_with(row);
            count += 1;
        }
    }
    count
}
