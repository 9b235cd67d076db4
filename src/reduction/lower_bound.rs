//! Lower bounds by Lagrangian relaxation.
//!
//! Give each living mutant a price, and let a test cost 1 less the prices of its victims. Then no
//! suite is smaller than the sum of the prices and the negative costs. Any prices give a true
//! bound, and subgradient steps look for the best.

use super::kill_matrix::{Set, words};
use super::{KillBitMatrix, ReductionStepBudget};

/// A bound for some of the mutants holds for all, so of a large matrix only the hardest are loaded.
const MOST_CELLS: usize = 400_000;
/// Far more than rounding adds to a sum of prices.
const TOLERANCE: f64 = 1e-6;

/// The fewest tests that a bound allows.
pub fn whole(bound: f64) -> usize {
    (bound - TOLERANCE).ceil() as usize
}

/// The relaxed problem of the mutants that are loaded into it.
#[derive(Default)]
pub struct LagrangianBound {
    mutants: Vec<usize>,
    /// The loaded mutants' killers, one after another, and where each mutant's start.
    cells: Vec<u32>,
    starts: Vec<usize>,
    /// The tests that kill a loaded mutant.
    pub tests: Vec<usize>,
    /// By test: how many loaded mutants it kills, and its cost at the best prices.
    pub gains: Vec<usize>,
    pub costs: Vec<f64>,
    /// By mutant. They carry over from one load to the next, as a good start.
    prices: Vec<f64>,
}

impl LagrangianBound {
    pub fn new(kills: &KillBitMatrix) -> Self {
        let sizes: Vec<_> = kills.columns().iter().map(super::kill_matrix::size).collect();
        let largest = |row: &Set| row.ones().take(256).map(|test| sizes[test]).max().unwrap_or(1);
        Self {
            gains: vec![0; kills.tests()],
            costs: vec![1.0; kills.tests()],
            prices: kills.rows().iter().map(|row| 1.0 / largest(row) as f64).collect(),
            ..Self::default()
        }
    }

    pub fn load(
        &mut self,
        kills: &KillBitMatrix,
        alive: &Set,
        allowed: &Set,
        budget: &mut ReductionStepBudget,
    ) {
        self.tests.drain(..).for_each(|test| self.gains[test] = 0);
        self.mutants.clear();
        self.cells.clear();
        self.starts.clear();
        self.starts.push(0);
        for mutant in alive.ones() {
            let killers = kills.rows()[mutant].as_slice().iter().zip(allowed.as_slice());
            for (first, (killers, allowed)) in (0..).step_by(usize::BITS as usize).zip(killers) {
                let mut bits = killers & allowed;
                while bits != 0 {
                    self.cells.push(first + bits.trailing_zeros());
                    bits &= bits - 1;
                }
            }
            self.mutants.push(mutant);
            self.starts.push(self.cells.len());
            if self.cells.len() >= MOST_CELLS {
                break;
            }
        }
        self.cells.iter().for_each(|&test| self.gains[test as usize] += 1);
        self.tests.extend(allowed.ones().filter(|&test| self.gains[test] > 0));
        budget.spend(3 * self.cells.len() + (self.mutants.len() + 20) * words(allowed));
    }

    /// The allowed killers of each loaded mutant.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.starts.windows(2).map(|ends| &self.cells[ends[0]..ends[1]])
    }

    /// How many loaded mutants `count` tests kill at most.
    pub fn reach(&self, count: usize) -> usize {
        let mut gains: Vec<_> = self.tests.iter().map(|&test| self.gains[test]).collect();
        let weaker = gains.len().saturating_sub(count);
        if (1..gains.len()).contains(&weaker) {
            gains.select_nth_unstable(weaker);
        }
        gains[weaker..].iter().sum()
    }

    /// Looks for a bound of `goal` tests, for some `rounds`. Gives the best, and leaves its costs.
    pub fn ascend(
        &mut self,
        goal: usize,
        rounds: usize,
        stride: f64,
        budget: &mut ReductionStepBudget,
    ) -> f64 {
        let mut prices: Vec<_> = self.mutants.iter().map(|&mutant| self.prices[mutant]).collect();
        let (mut costs, mut heading) = (self.costs.clone(), vec![0.0; prices.len()]);
        let mut best = f64::NEG_INFINITY;
        for round in 1..=rounds {
            let bound = self.bound(&prices, &mut costs);
            budget.spend(2 * self.cells.len() + 8 * prices.len() + 3 * self.tests.len());
            if bound > best {
                best = bound;
                self.tests.iter().for_each(|&test| self.costs[test] = costs[test]);
                self.mutants.iter().zip(&prices).for_each(|(&it, &price)| self.prices[it] = price);
            }
            if round == rounds || whole(best) >= goal || budget.is_over() {
                break;
            }
            for ((row, heading), &price) in self.rows().zip(&mut heading).zip(&prices) {
                let takers = row.iter().filter(|&&test| costs[test as usize] < 0.0).count();
                // Part of the last heading stays, which damps the zigzag.
                *heading = 1.0 - takers as f64 + 0.5 * *heading;
                if price == 0.0 {
                    *heading = heading.max(0.0);
                }
            }
            let length: f64 = heading.iter().map(|it| it * it).sum();
            if length < TOLERANCE {
                break;
            }
            let step = stride * (goal as f64 - bound) / length;
            for (price, heading) in prices.iter_mut().zip(&heading) {
                *price = (*price + step * heading).clamp(0.0, 1.0);
            }
        }
        best
    }

    fn bound(&self, prices: &[f64], costs: &mut [f64]) -> f64 {
        self.tests.iter().for_each(|&test| costs[test] = 1.0);
        for (row, price) in self.rows().zip(prices).filter(|(_, price)| **price > 0.0) {
            row.iter().for_each(|&test| costs[test as usize] -= price);
        }
        let savings: f64 = self.tests.iter().map(|&test| costs[test].min(0.0)).sum();
        prices.iter().sum::<f64>() + savings
    }
}
