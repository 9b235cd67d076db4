//! Learns from settled mutants how likely another is to be equivalent, by logistic regression.

use std::collections::BTreeMap;

use super::EquivalenceFeatures;
use super::campaign_model::logistic;

/// With fewer of either kind, there is no prior.
const LEAST_OF_EACH: usize = 5;
/// Each weight is held to 0 as by a normal distribution with this inverse variance.
const SHRINKAGE: f64 = 1.0;
const MOST_SWEEPS: usize = 50;
const SETTLED: f64 = 1e-3;
/// Every mutant has this feature, whose weight is the intercept.
const EVERY: &str = "";

/// A model of how likely a mutant is to be equivalent, from its features.
#[derive(Clone, Debug, Default)]
pub struct EquivalencePrior {
    weights: BTreeMap<String, f64>,
}

impl EquivalencePrior {
    /// Each mutant comes with whether it is equivalent.
    pub fn train<'a>(settled: impl IntoIterator<Item = (&'a EquivalenceFeatures, bool)>) -> Self {
        let (mut holders, mut truths) = (BTreeMap::<String, Vec<usize>>::new(), Vec::new());
        for (mutant, (features, is_equivalent)) in settled.into_iter().enumerate() {
            for feature in features.features().into_iter().chain([EVERY.to_owned()]) {
                holders.entry(feature).or_default().push(mutant);
            }
            truths.push(is_equivalent);
        }
        let equivalent = truths.iter().filter(|&&it| it).count();
        if equivalent.min(truths.len() - equivalent) < LEAST_OF_EACH {
            return Self::default();
        }

        // Newton's method on one weight at a time, with short steps so that it cannot overshoot.
        let (mut weights, mut log_odds) = (vec![0.0; holders.len()], vec![0.0; truths.len()]);
        for _ in 0..MOST_SWEEPS {
            let mut longest: f64 = 0.0;
            for ((feature, mutants), weight) in holders.iter().zip(&mut weights) {
                let shrinkage = if feature == EVERY { SHRINKAGE / 100.0 } else { SHRINKAGE };
                let (mut slope, mut curve) = (-shrinkage * *weight, shrinkage);
                for &mutant in mutants {
                    let chance = logistic(log_odds[mutant]);
                    slope += f64::from(truths[mutant]) - chance;
                    curve += chance * (1.0 - chance);
                }
                let step = (slope / curve).clamp(-1.0, 1.0);
                mutants.iter().for_each(|&mutant| log_odds[mutant] += step);
                *weight += step;
                longest = longest.max(step.abs());
            }
            if longest < SETTLED {
                break;
            }
        }
        Self { weights: holders.into_keys().zip(weights).collect() }
    }

    /// The chance that the mutant is equivalent. There is none while too few mutants are settled.
    pub fn equivalent(&self, mutant: &EquivalenceFeatures) -> Option<f64> {
        let features = mutant.features();
        let known = features.iter().filter_map(|feature| self.weights.get(feature));
        Some(logistic(self.weights.get(EVERY)? + known.sum::<f64>()))
    }
}
