//! Means and differences, with 95 % intervals by Student's t.

use std::ops::RangeInclusive;

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};
use ts_rs::TS;
use utoipa::ToSchema;

/// Values that are equal but for rounding have a smaller standard error than this.
const ROUNDING_ERROR: f64 = 1e-9;

/// A mean over people, with its 95 % interval where there are at least two and they differ.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS, ToSchema)]
pub struct MeanEstimate {
    pub people: usize,
    pub mean: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

struct SampleStatistics {
    size: usize,
    mean: f64,
    /// The variance of the mean. It is no number for a single value.
    variance: f64,
}

/// Takes one value for each person, since one person's answers are not independent.
pub fn mean(values: &[f64]) -> Option<MeanEstimate> {
    let sample = SampleStatistics::from_values(values)?;
    Some(sample.estimate(sample.freedom()))
}

/// The second condition less the first, from each person's value under each. It is paired where
/// anyone has both, and then rests on those people alone. Otherwise it is Welch's.
pub fn difference(people: &[[Option<f64>; 2]]) -> Option<MeanEstimate> {
    let paired = people.iter().filter_map(|&[first, second]| Some(second? - first?));
    mean(&Vec::from_iter(paired)).or_else(|| {
        let under = |at: usize| {
            SampleStatistics::from_values(&Vec::from_iter(people.iter().filter_map(|it| it[at])))
        };
        let (first, second) = (under(0)?, under(1)?);
        let variance = first.variance + second.variance;
        let doubt = [&first, &second].map(|it| it.variance.powi(2) / it.freedom());
        let freedom = variance.powi(2) / (doubt[0] + doubt[1]);
        let size = first.size + second.size;
        Some(SampleStatistics { size, mean: second.mean - first.mean, variance }.estimate(freedom))
    })
}

pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(values[last / 2].midpoint(values[last.div_ceil(2)]))
}

impl MeanEstimate {
    /// Cuts the interval off at the values that its measure can take.
    pub fn within(self, possible: RangeInclusive<f64>) -> Self {
        let (least, most) = possible.into_inner();
        let [low, high] = [self.low, self.high].map(|end| end.map(|it| it.clamp(least, most)));
        Self { low, high, ..self }
    }
}

impl SampleStatistics {
    fn from_values(values: &[f64]) -> Option<Self> {
        let size = values.len() as f64;
        let mean = values.iter().sum::<f64>() / size;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        let variance = squares / (size - 1.0) / size;
        (!values.is_empty()).then_some(Self { size: values.len(), mean, variance })
    }

    fn freedom(&self) -> f64 {
        self.size as f64 - 1.0
    }

    fn estimate(&self, freedom: f64) -> MeanEstimate {
        // A few people who happen to agree would give an interval of no width, as if it were certain.
        let has_spread = self.variance.sqrt() > ROUNDING_ERROR;
        let student = StudentsT::new(0.0, 1.0, freedom).ok().filter(|_| has_spread);
        let margin = student.map(|it| it.inverse_cdf(0.975) * self.variance.sqrt());
        let (low, high) = margin.map(|margin| (self.mean - margin, self.mean + margin)).unzip();
        MeanEstimate { people: self.size, mean: self.mean, low, high }
    }
}
