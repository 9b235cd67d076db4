//! Shrinks a matrix without changing its minimum, and splits it into parts that share no test.

use super::greedy::essential;
use super::kill_matrix::{Set, set_of, size, words};
use super::subsumption::uncovered_tests;
use super::{DominatorMutants, KillBitMatrix, ReductionStepBudget};

/// No new round starts after this many steps, since some matrices lose only one test in a round.
const PATIENCE: u64 = 1_000_000_000;

/// A matrix in which every mutant is killed, with its hardest mutants first.
pub struct Submatrix {
    pub kills: KillBitMatrix,
    /// The number of each of its tests in the whole matrix.
    pub tests: Vec<usize>,
}

/// Tests that some smallest suite has, and the parts that they leave. Gives nothing if the budget
/// ends first.
pub fn simplify(
    kills: &KillBitMatrix,
    budget: &mut ReductionStepBudget,
) -> Option<(Vec<usize>, Vec<Submatrix>)> {
    let end = budget.spent() + PATIENCE;
    let mut rest = Submatrix { kills: kills.clone(), tests: (0..kills.tests()).collect() };
    let mut taken = Vec::new();
    loop {
        let before = (rest.kills.mutants(), rest.kills.tests());
        let needed = essential(&rest.kills);
        let victims = rest.kills.victims(&needed);
        taken.extend(needed.iter().map(|&test| rest.tests[test]));

        let dominators = DominatorMutants::find(&rest.kills, budget)?.groups;
        let mutants = dominators.iter().map(|group| group[0]).filter(|&it| !victims.contains(it));
        rest.keep(&Vec::from_iter(mutants), &Vec::from_iter(0..before.1), budget)?;
        let tests = uncovered_tests(&rest.kills, budget);
        rest.keep(&Vec::from_iter(0..rest.kills.mutants()), &tests, budget)?;

        if before == (rest.kills.mutants(), rest.kills.tests()) || !budget.lasts(end) {
            return Some((taken, rest.split()));
        }
    }
}

impl Submatrix {
    fn keep(
        &mut self,
        rows: &[usize],
        tests: &[usize],
        budget: &mut ReductionStepBudget,
    ) -> Option<()> {
        let is_all = rows.iter().copied().eq(0..self.kills.mutants());
        if !(budget.is_over() || is_all && tests.len() == self.tests.len()) {
            *self = self.restrict(rows, tests);
            budget.spend(self.kills.rows().iter().map(|row| 4 * (size(row) + words(row))).sum());
        }
        (!budget.is_over()).then_some(())
    }

    fn restrict(&self, mutants: &[usize], tests: &[usize]) -> Self {
        let kills = self.kills.restrict(mutants, tests);
        Self { kills, tests: tests.iter().map(|&test| self.tests[test]).collect() }
    }

    fn split(self) -> Vec<Self> {
        let (rows, columns) = (self.kills.rows(), self.kills.columns());
        let mut unseen_mutants = self.kills.dead();
        let mut unseen_tests = set_of(columns.len(), 0..columns.len());
        let visit = |line: &Set, unseen: &mut Set| {
            let new: Vec<_> = line.intersection(unseen).collect();
            unseen.difference_with(line);
            new
        };
        let mut parts = Vec::new();
        while let Some(first) = unseen_mutants.minimum() {
            let (mut mutants, mut tests) = (Vec::new(), Vec::new());
            let mut waiting = visit(&rows[first], &mut unseen_tests);
            while let Some(test) = waiting.pop() {
                tests.push(test);
                for mutant in visit(&columns[test], &mut unseen_mutants) {
                    mutants.push(mutant);
                    waiting.extend(visit(&rows[mutant], &mut unseen_tests));
                }
            }
            if mutants.len() == rows.len() {
                return vec![self];
            }
            mutants.sort_unstable();
            tests.sort_unstable();
            parts.push(self.restrict(&mutants, &tests));
        }
        parts
    }
}
