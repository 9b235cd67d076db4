//! The statistics against published values, hand calculations and seeded simulations.

mod equivalence_prior;
mod formulas;
mod groups_and_intervals;
mod labels;
mod retirement_and_points;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{EquivalenceFeatures, EquivalenceVote, MutantPrior, RaterResponse};

const OPEN: MutantPrior = MutantPrior { equivalent: None, is_check: false, prior: None };

fn check(is_equivalent: bool) -> MutantPrior {
    MutantPrior { equivalent: Some(is_equivalent), is_check: true, prior: None }
}

fn says(rater: usize, item: usize, is_equivalent: bool) -> RaterResponse {
    let vote = EquivalenceVote::from_equivalence(is_equivalent);
    RaterResponse { item, rater, first: vote, last: vote, killed: false }
}

/// The features of no mutant in particular, with one of them set.
fn with(change: impl Fn(&mut EquivalenceFeatures)) -> EquivalenceFeatures {
    let mut features = EquivalenceFeatures::default();
    change(&mut features);
    features
}

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
