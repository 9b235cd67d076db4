//! A job that tries every method of reduction on one kill matrix, within a budget of steps.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use super::Job;
use crate::judge::{Judge, Result};
use crate::reduction::{
    DominatorMutants, GeneticSettings, KillBitMatrix, ReducedSuite, ReductionMethod,
    ReductionStepBudget, SubsumptionDag, essential,
};

/// For each search. About a second, where no proof ends it sooner.
const STEPS: u64 = 1_000_000_000;
/// As many as a screen can show.
const GRAPH_NODES: usize = 72;

/// Looks for a small suite that keeps every kill, by each method.
pub struct ReduceSuiteJob {
    pub kills: Arc<KillBitMatrix>,
}

/// The suite that each method found, and the subsumption between the mutants.
pub struct ReductionResults {
    /// In the order of `ReductionMethod::ALL`.
    pub suites: Vec<ReducedSuite>,
    pub essential: Vec<usize>,
    pub subsumption: Option<(DominatorMutants, SubsumptionDag)>,
}

impl Job for ReduceSuiteJob {
    type Answer = ReductionResults;

    fn run(&self, _: &Judge) -> Result<Self::Answer> {
        let kills = &*self.kills;
        let settings = GeneticSettings::default();
        let reduce = |method: ReductionMethod| {
            let random = &mut Random::seed_from_u64(0);
            method.reduce(kills, &settings, &mut ReductionStepBudget::steps(STEPS), random)
        };
        let subsumption = DominatorMutants::find(kills, &mut ReductionStepBudget::steps(STEPS))
            .map(|dominators| {
                let graph = SubsumptionDag::new(kills, &dominators, GRAPH_NODES);
                (dominators, graph)
            });
        let suites = ReductionMethod::ALL.map(reduce).into();
        Ok(ReductionResults { suites, essential: essential(kills), subsumption })
    }
}
