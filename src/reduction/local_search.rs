//! Local search for a smaller suite. It swaps tests in a suite that is one test too small, and
//! raises the weight of each mutant that stays alive, until some suite kills them all.

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use super::kill_matrix::{Set, size, words};
use super::{KillBitMatrix, ReductionStepBudget};

/// Improves a suite by swapping tests in and out.
pub struct SuiteLocalSearch<'a> {
    killers: SparseKillLists<'a>,
    victims: SparseKillLists<'a>,
    suite: Vec<usize>,
    tests: Vec<ReductionSwapScore>,
    mutants: Vec<LocalSearchMutant>,
    alive: Vec<usize>,
    swaps: u64,
    /// The test that was added last. It stays for at least one swap.
    newest: Option<usize>,
}

#[derive(Clone)]
struct ReductionSwapScore {
    /// For a test in the suite, the weight of the mutants that only it kills. For any other, the
    /// weight of the living mutants that it would kill.
    worth: u64,
    moved_at: u64,
    /// A test that has left returns only after one of its mutants has died or come back to life.
    may_enter: bool,
}

#[derive(Clone)]
struct LocalSearchMutant {
    weight: u64,
    killers: u32,
    /// The numbers of its killers in the suite, XORed: with one killer, that one.
    killer: u32,
    /// Its place among the living.
    place: usize,
}

impl<'a> SuiteLocalSearch<'a> {
    pub fn new(
        kills: &'a KillBitMatrix,
        suite: &[usize],
        budget: &mut ReductionStepBudget,
    ) -> Self {
        let test = |victims| ReductionSwapScore {
            worth: size(victims) as u64,
            moved_at: 0,
            may_enter: true,
        };
        let mutant = |place| LocalSearchMutant { weight: 1, killers: 0, killer: 0, place };
        let mut local = Self {
            killers: SparseKillLists::new(kills.rows()),
            victims: SparseKillLists::new(kills.columns()),
            suite: Vec::new(),
            tests: kills.columns().iter().map(test).collect(),
            mutants: (0..kills.mutants()).map(mutant).collect(),
            alive: (0..kills.mutants()).collect(),
            swaps: 0,
            newest: None,
        };
        suite.iter().for_each(|&test| local.add(test, budget));
        local
    }

    /// Searches until `end` steps are spent, or `best` is down to `bound` tests.
    pub fn advance(
        &mut self,
        best: &mut Vec<usize>,
        (bound, end): (usize, u64),
        budget: &mut ReductionStepBudget,
        random: &mut impl Rng,
    ) {
        while best.len() > bound.max(1) && budget.lasts(end) {
            if self.alive.is_empty() && self.suite.len() < best.len() {
                best.clone_from(&self.suite);
                continue;
            }
            self.swaps += 1;
            while self.suite.len() + 2 > best.len() {
                self.remove_cheapest(budget);
            }
            if !self.alive.is_empty() {
                let mutant = self.alive[random.random_range(0..self.alive.len())];
                self.add(self.best_killer(mutant, budget), budget);
                self.weigh_the_living(budget);
            }
        }
    }

    fn best_killer(&self, mutant: usize, budget: &mut ReductionStepBudget) -> usize {
        let mut best = None;
        self.killers.each(mutant, budget, |test| {
            let ReductionSwapScore { worth, moved_at, may_enter } = self.tests[test];
            best = best.max(Some((may_enter, worth, Reverse(moved_at), test)));
        });
        best.expect("in a part, every mutant has a killer").3
    }

    fn add(&mut self, test: usize, budget: &mut ReductionStepBudget) {
        let Self { killers, victims, tests, mutants, alive, .. } = self;
        let (worth, mut inner) = (tests[test].worth, 0);
        victims.each(test, budget, |number| {
            let LocalSearchMutant { weight, killers: before, killer, place } = mutants[number];
            mutants[number].killers += 1;
            mutants[number].killer ^= test as u32;
            if before == 1 {
                tests[killer as usize].worth -= weight;
            } else if before == 0 {
                alive.swap_remove(place);
                if let Some(&moved) = alive.get(place) {
                    mutants[moved].place = place;
                }
                inner += killers.visit(number, |other| {
                    tests[other].worth -= weight;
                    tests[other].may_enter = true;
                });
            }
        });
        budget.spend(inner);
        self.tests[test] = ReductionSwapScore { worth, moved_at: self.swaps, may_enter: true };
        self.suite.push(test);
        self.newest = Some(test);
    }

    fn remove_cheapest(&mut self, budget: &mut ReductionStepBudget) {
        let Self { killers, victims, suite, tests, mutants, alive, .. } = self;
        let cost = |&place: &usize| {
            let test = &tests[suite[place]];
            (Some(suite[place]) == self.newest, test.worth, test.moved_at)
        };
        let test = suite.swap_remove((0..suite.len()).min_by_key(cost).unwrap_or(0));
        let (worth, mut inner) = (tests[test].worth, 2 * suite.len() + 40);
        victims.each(test, budget, |number| {
            let mutant = &mut mutants[number];
            mutant.killers -= 1;
            mutant.killer ^= test as u32;
            if mutant.killers == 1 {
                tests[mutant.killer as usize].worth += mutant.weight;
            } else if mutant.killers == 0 {
                mutant.place = alive.len();
                alive.push(number);
                inner += killers.visit(number, |other| {
                    tests[other].worth += mutant.weight;
                    tests[other].may_enter = true;
                });
            }
        });
        budget.spend(inner);
        self.tests[test] = ReductionSwapScore { worth, moved_at: self.swaps, may_enter: false };
    }

    fn weigh_the_living(&mut self, budget: &mut ReductionStepBudget) {
        for &mutant in &self.alive {
            self.mutants[mutant].weight += 1;
            self.killers.each(mutant, budget, |test| self.tests[test].worth += 1);
        }
    }
}

/// Rows or columns. A list is quicker to go through, but a dense line would be 32 times as large.
struct SparseKillLists<'a> {
    sets: &'a [Set],
    lists: Vec<Option<Box<[u32]>>>,
}

impl<'a> SparseKillLists<'a> {
    fn new(sets: &'a [Set]) -> Self {
        let list = |set: &Set| {
            let is_short = size(set) <= 128 + 4 * words(set);
            is_short.then(|| set.ones().map(|member| member as u32).collect())
        };
        Self { sets, lists: sets.iter().map(list).collect() }
    }

    fn each(&self, line: usize, budget: &mut ReductionStepBudget, action: impl FnMut(usize)) {
        budget.spend(self.visit(line, action));
    }

    /// Gives the steps that it took.
    fn visit(&self, line: usize, mut action: impl FnMut(usize)) -> usize {
        match &self.lists[line] {
            Some(list) => {
                list.iter().for_each(|&member| action(member as usize));
                2 * list.len() + 10
            }
            None => 3 * self.sets[line].ones().map(action).count(),
        }
    }
}
