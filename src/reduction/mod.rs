//! Small suites that keep every kill, and the mutants that subsume the others.
//!
//! Mutants and tests are numbers from 0. There is no clock here: callers pass in a budget, and chance.

mod branch_and_bound;
mod genetic;
mod greedy;
mod kill_matrix;
mod local_search;
mod lower_bound;
mod minimum_suite;
mod search_budget;
mod simplify;
mod subsumption;
#[cfg(test)]
mod tests;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use genetic::GeneticSettings;
use genetic::agc;
pub use greedy::{essential, ge, gre, greedy};
pub use kill_matrix::KillBitMatrix;
use minimum_suite::{BEST, EXACT, search};
pub use search_budget::ReductionStepBudget;
pub use subsumption::{DominatorMutants, SubsumptionDag};

/// An algorithm that looks for a small suite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReductionMethod {
    #[default]
    Best,
    Exact,
    Greedy,
    Ge,
    Gre,
    Agc,
}

/// The suite that a method found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReducedSuite {
    /// In ascending order.
    pub tests: Vec<usize>,
    /// No suite with fewer tests keeps every kill. Only from `best` and `exact`.
    pub lower_bound: Option<usize>,
    /// The mutants that escape most tests, the hardest first. Only from `agc`.
    pub hard_mutants: Option<Vec<usize>>,
}

impl ReductionMethod {
    pub const ALL: [Self; 6] =
        [Self::Best, Self::Exact, Self::Greedy, Self::Ge, Self::Gre, Self::Agc];

    pub fn name(self) -> &'static str {
        ["best", "exact", "greedy", "ge", "gre", "agc"][self as usize]
    }

    pub fn reduce(
        self,
        kills: &KillBitMatrix,
        settings: &GeneticSettings,
        budget: &mut ReductionStepBudget,
        random: &mut impl Rng,
    ) -> ReducedSuite {
        let plain = |tests| ReducedSuite { tests, ..ReducedSuite::default() };

        match self {
            Self::Best => search(kills, BEST, budget, random),
            Self::Exact => search(kills, EXACT, budget, random),
            Self::Greedy => plain(greedy(kills)),
            Self::Ge => plain(ge(kills)),
            Self::Gre => plain(gre(kills)),
            Self::Agc => agc(kills, settings, budget, random),
        }
    }
}

impl ReducedSuite {
    pub fn is_optimal(&self) -> bool {
        self.lower_bound == Some(self.tests.len())
    }
}
