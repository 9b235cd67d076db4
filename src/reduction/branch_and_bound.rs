//! Branch and bound: tries each killer of the mutant that has fewest, and gives up a branch that
//! cannot beat the best suite. It can pause, so that it can take turns with local search.

use super::kill_matrix::{Set, set_of, words};
use super::lower_bound::{LagrangianBound, whole};
use super::{KillBitMatrix, ReductionStepBudget};

/// The bound of the root holds for the whole search, so it is refined until its stride is this.
const FINEST_STRIDE: f64 = 0.002;
const ROOT_ROUNDS: usize = 30;
const FORK_ROUNDS: usize = 10;
/// Branches are tried by their cost in the relaxation, and then by what they kill.
const COST_WEIGHT: f64 = 1000.0;

/// The exact search for a smallest suite.
pub struct BranchAndBound<'a> {
    kills: &'a KillBitMatrix,
    relaxation: LagrangianBound,
    root_bound: f64,
    /// None once branching has begun.
    root_stride: Option<f64>,
    chosen: Vec<usize>,
    forks: Vec<BranchBoundNode>,
}

struct BranchBoundNode {
    alive: Set,
    /// Without the choices that have been tried.
    allowed: Set,
    /// How many tests are chosen on the way here.
    depth: usize,
    /// Each test, with a bound on the suites of its branch.
    choices: Vec<(usize, usize)>,
    tried: usize,
}

impl<'a> BranchAndBound<'a> {
    pub fn new(kills: &'a KillBitMatrix, budget: &mut ReductionStepBudget) -> Self {
        let mut relaxation = LagrangianBound::new(kills);
        relaxation.load(kills, &kills.dead(), &set_of(kills.tests(), 0..kills.tests()), budget);
        let (chosen, forks) = (Vec::new(), Vec::new());
        Self { kills, relaxation, root_bound: 1.0, root_stride: Some(1.0), chosen, forks }
    }

    /// No suite has fewer tests, given that one has `best`.
    pub fn lower_bound(&self, best: usize) -> usize {
        let open = self.forks.iter().flat_map(|fork| &fork.choices[fork.tried..]);
        match self.root_stride {
            Some(_) => whole(self.root_bound),
            None => open.map(|&(_, bound)| bound).fold(best, usize::min),
        }
    }

    /// A rough guess at the share of the tree that is done.
    pub fn progress(&self) -> f64 {
        let share = |below: f64, fork: &BranchBoundNode| {
            (fork.tried.saturating_sub(1) as f64 + below) / fork.choices.len() as f64
        };
        if self.root_stride.is_some() { 1.0 } else { self.forks.iter().rev().fold(0.0, share) }
    }

    /// Searches until `end` steps are spent, or `best` is proved.
    pub fn advance(&mut self, best: &mut Vec<usize>, end: u64, budget: &mut ReductionStepBudget) {
        while budget.lasts(end) {
            if let Some(stride) = self.root_stride {
                self.refine_root(stride, best, budget);
                continue;
            }
            let Some(fork) = self.forks.last_mut() else { return };
            let Some(&(test, bound)) = fork.choices.get(fork.tried) else {
                self.forks.pop();
                continue;
            };
            fork.tried += 1;
            fork.allowed.remove(test);
            if bound < best.len() {
                let (mut alive, allowed) = (fork.alive.clone(), fork.allowed.clone());
                self.chosen.truncate(fork.depth);
                self.choose(test, &mut alive, budget);
                self.visit(alive, allowed, bound, best, budget);
            }
        }
    }

    fn refine_root(
        &mut self,
        stride: f64,
        best: &mut Vec<usize>,
        budget: &mut ReductionStepBudget,
    ) {
        let bound = self.relaxation.ascend(best.len(), ROOT_ROUNDS, stride, budget);
        let stride = if bound > self.root_bound * 1.001 { stride } else { stride / 2.0 };
        self.root_bound = self.root_bound.max(bound);
        let is_open = whole(self.root_bound) < best.len();
        self.root_stride = Some(stride).filter(|&stride| is_open && stride > FINEST_STRIDE);
        if is_open && self.root_stride.is_none() {
            let all = set_of(self.kills.tests(), 0..self.kills.tests());
            self.visit(self.kills.dead(), all, whole(self.root_bound), best, budget);
        }
    }

    fn choose(&mut self, test: usize, alive: &mut Set, budget: &mut ReductionStepBudget) {
        self.chosen.push(test);
        alive.difference_with(&self.kills.columns()[test]);
        budget.spend(words(alive) + 50);
    }

    /// Takes each test that is some mutant's last killer, and then ends the branch or forks it.
    fn visit(
        &mut self,
        mut alive: Set,
        mut allowed: Set,
        bound: usize,
        best: &mut Vec<usize>,
        budget: &mut ReductionStepBudget,
    ) {
        loop {
            // How many more tests a better suite can have.
            let Some(room) = best.len().checked_sub(self.chosen.len() + 1) else { return };
            if alive.is_clear() {
                return best.clone_from(&self.chosen);
            }
            let forced = match room {
                0 => return,
                1 => Vec::from_iter(self.killer_of_all(&alive, &mut allowed, budget)),
                _ => {
                    self.relaxation.load(self.kills, &alive, &allowed, budget);
                    let rows = || self.relaxation.rows();
                    match rows().map(<[_]>::len).min() {
                        Some(0) => return,
                        Some(1) => {
                            rows().filter(|it| it.len() == 1).map(|it| it[0] as usize).collect()
                        }
                        _ => return self.fork(alive, allowed, (bound, room), budget),
                    }
                }
            };
            if forced.is_empty() {
                return;
            }
            for test in forced {
                if allowed.contains(test) {
                    allowed.remove(test);
                    self.choose(test, &mut alive, budget);
                }
            }
        }
    }

    /// Narrows `allowed` to the tests that kill all that is alive.
    fn killer_of_all(
        &self,
        alive: &Set,
        allowed: &mut Set,
        budget: &mut ReductionStepBudget,
    ) -> Option<usize> {
        for mutant in alive.ones() {
            allowed.intersect_with(&self.kills.rows()[mutant]);
            budget.spend(words(allowed));
            if allowed.is_clear() {
                break;
            }
        }
        allowed.minimum()
    }

    fn fork(
        &mut self,
        alive: Set,
        mut allowed: Set,
        (bound, room): (usize, usize),
        budget: &mut ReductionStepBudget,
    ) {
        let (depth, relaxed) = (self.chosen.len(), &mut self.relaxation);
        let loaded = relaxed.rows().len();
        if relaxed.reach(room) < loaded {
            return;
        }
        let rounds = if room <= 2 { 1 } else { FORK_ROUNDS };
        let mut rest = relaxed.ascend(room + 1, rounds, 1.0, budget);
        if whole(rest) > room {
            return;
        }
        // Taking a test raises the bound by its cost, and leaves the others only so much to kill.
        let others = relaxed.reach(room - 1);
        for &test in &relaxed.tests {
            if whole(rest + relaxed.costs[test]) > room || relaxed.gains[test] + others < loaded {
                allowed.remove(test);
            }
        }
        let open = |row| killers(row, &allowed);
        let urgency = |&row: &_| {
            let gains = open(row).map(|test| relaxed.gains[test]);
            gains.fold((0, 0), |(count, sum), gain| (count + 1, sum - gain as isize))
        };
        budget.spend(relaxed.rows().map(|row| 2 * row.len() + 5).sum());
        let mut tests: Vec<_> =
            open(relaxed.rows().min_by_key(urgency).unwrap_or_default()).collect();
        let key = |test: usize| relaxed.costs[test] * COST_WEIGHT - relaxed.gains[test] as f64;
        tests.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
        let choice = |test: usize| {
            let with = whole(rest + relaxed.costs[test].max(0.0));
            // The later branches go without it, and so without what it saved.
            rest -= relaxed.costs[test].min(0.0);
            (test, bound.max(depth + with))
        };
        let choices: Vec<_> = tests.into_iter().map(choice).collect();
        if !choices.is_empty() {
            self.forks.push(BranchBoundNode { alive, allowed, depth, choices, tried: 0 });
        }
    }
}

fn killers(row: &[u32], allowed: &Set) -> impl Iterator<Item = usize> {
    row.iter().map(|&test| test as usize).filter(|&test| allowed.contains(test))
}
