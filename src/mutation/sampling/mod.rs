//! Fewer mutants: higher-order ones that each hold several edits, and random samples.

mod higher_order_pairing;
mod sample;

use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Operator, OperatorMutant, Splice};
pub use higher_order_pairing::{HigherOrderPairing, untried_parts};
pub use sample::{MutantSample, SampleSize};

/// By default, every mutant by itself.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SamplingOptions {
    /// How many edits each mutant holds.
    pub order: usize,
    pub pairing: HigherOrderPairing,
    /// Drawn after the pairing.
    pub sample: Option<SampleSize>,
    pub seed: u64,
}

/// One of the first-order mutants in a higher-order one.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct MutantPart {
    pub id: String,
    pub operator: Operator,
    pub line: u32,
}

/// A mutant of any order. A higher-order one has the operator and the place of its first part.
#[derive(Clone)]
pub struct HigherOrderMutant {
    pub mutant: OperatorMutant,
    /// Empty for a first-order mutant.
    pub parts: Vec<MutantPart>,
}

impl Default for SamplingOptions {
    fn default() -> Self {
        Self { order: 1, pairing: HigherOrderPairing::FirstToLast, sample: None, seed: 0 }
    }
}

impl SamplingOptions {
    /// The numbers below `count`, in the order in which a sample draws them.
    pub fn draws(&self, count: usize) -> Vec<usize> {
        let mut numbers = Vec::from_iter(0..count);
        numbers.shuffle(&mut Random::seed_from_u64(self.seed));
        numbers
    }

    /// Keeps the order of what it draws.
    pub fn sampled<T>(&self, all: Vec<T>) -> Vec<T> {
        let Some(size) = self.sample else { return all };
        let mut is_drawn = vec![false; all.len()];
        for index in self.draws(all.len()).into_iter().take(size.count_for(all.len())) {
            is_drawn[index] = true;
        }
        all.into_iter().zip(is_drawn).filter_map(|(it, is_drawn)| is_drawn.then_some(it)).collect()
    }
}

impl HigherOrderMutant {
    /// `parts` are mutants of `text` that do not overlap, in the order of the text.
    pub fn from_parts(text: &str, parts: &[&OperatorMutant]) -> Self {
        let &[first, .., last] = parts else {
            return Self { mutant: parts[0].clone(), parts: Vec::new() };
        };
        let range = first.splice.range.start..last.splice.range.end;
        let (mut new, mut done) = (String::new(), range.start);
        for Splice { range: Range { start, end }, text: own } in parts.iter().map(|it| &it.splice) {
            new.extend([&text[done..*start], own]);
            done = *end;
        }
        let item = format!("{}-", first.item());
        let further = parts[1..].iter().map(|it| it.id.strip_prefix(&item).unwrap_or(&it.id));
        let mutant = OperatorMutant {
            id: further.fold(first.id.clone(), |id, part| format!("{id}+{part}")),
            original: text[range.clone()].to_owned(),
            replacement: new.clone(),
            splice: Splice { range, text: new },
            ..*first
        };
        let part = |it: &&OperatorMutant| MutantPart {
            id: it.id.clone(),
            operator: it.operator,
            line: it.line,
        };
        Self { mutant, parts: parts.iter().map(part).collect() }
    }

    pub fn operators(&self) -> String {
        MutantPart::operators(self.mutant.operator, &self.parts)
    }
}

impl MutantPart {
    /// Such as `ROR+LVR`, or `own` where there are no parts.
    pub fn operators(own: Operator, parts: &[Self]) -> String {
        let further = parts.iter().skip(1);
        further.fold(own.to_string(), |name, part| format!("{name}+{}", part.operator))
    }
}

impl OperatorMutant {
    /// The name of the function or constant, as the id of a first-order mutant has it.
    pub fn item(&self) -> &str {
        self.id.rsplitn(3, '-').last().unwrap_or_default()
    }
}
