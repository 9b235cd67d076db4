//! The size of a random sample of mutants, and what its score says about all of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use statrs::distribution::{DiscreteCDF, Hypergeometric};
use ts_rs::TS;
use utoipa::ToSchema;

/// How many mutants to draw.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SampleSize {
    Count(usize),
    /// Above 0, and at most 1.
    Share(f64),
}

/// How many mutants were drawn at random, and from how many.
#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
pub struct MutantSample {
    pub drawn: u32,
    /// The mutants that it was drawn from.
    pub population: u32,
    pub seed: u64,
    /// With 95 % confidence, the score of them all lies from the first to the second.
    pub interval: Option<[f64; 2]>,
}

/// The chance of missing the score, on each side.
const TAIL: f64 = 0.025;

impl SampleSize {
    /// At least one, where there is one.
    pub fn count_for(self, population: usize) -> usize {
        let wanted = match self {
            Self::Count(count) => count,
            Self::Share(share) => (share * population as f64).round() as usize,
        };
        wanted.max(1).min(population)
    }
}

impl FromStr for SampleSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let share = |text: &str, whole: f64| {
            let share = text.trim().parse::<f64>().ok()? / whole;
            (share > 0.0 && share <= 1.0).then_some(Self::Share(share))
        };
        let size = match (text.trim().strip_suffix('%'), text.trim().parse::<usize>()) {
            (Some(percent), _) => share(percent, 100.0),
            (None, Ok(count)) => (count > 0).then_some(Self::Count(count)),
            (None, Err(_)) => share(text, 1.0),
        };
        size.ok_or("give a number of mutants such as 200, or a share such as 10% or 0.1")
    }
}

impl MutantSample {
    pub fn new(drawn: usize, population: usize, seed: u64) -> Self {
        Self { drawn: drawn as u32, population: population as u32, seed, interval: None }
    }

    /// The exact interval for drawing without replacement. Of those drawn, `judged` are killed or
    /// living. The `unjudged` are no random part, so each end takes them all to go its own way.
    pub fn estimate(&mut self, killed: usize, judged: usize, unjudged: usize) {
        let unseen = u64::from(self.population - self.drawn);
        let (killed, counted) = (killed as u64, (judged + unjudged) as u64);
        let all = counted + unseen;
        // The most of all that can have a fate which only `seen` of the sample have.
        let most = |seen: u64| {
            let is_plausible = |&count: &u64| {
                Hypergeometric::new(all, count, counted).is_ok_and(|it| it.cdf(seen) > TAIL)
            };
            seen + Vec::from_iter(seen + 1..=seen + unseen).partition_point(is_plausible) as u64
        };
        let ends = [all - most(counted - killed), most(killed + unjudged as u64)];
        self.interval = (judged > 0).then(|| ends.map(|end| end as f64 / all as f64));
    }
}

impl fmt::Display for MutantSample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { drawn, population, seed, interval } = self;
        write!(f, "A sample of {drawn} of {population} mutants, with seed {seed}.")?;
        interval.map(|it| it.map(|end| end * 100.0)).map_or(Ok(()), |[low, high]| {
            write!(f, " With 95 % confidence, the score of all is {low:.1} to {high:.1} %.")
        })
    }
}

#[cfg(test)]
mod tests {
    use statrs::distribution::Discrete;

    use super::*;
    use crate::mutation::sampling::SamplingOptions;

    fn interval(killed: usize, drawn: usize, population: usize) -> [f64; 2] {
        let mut sample = MutantSample::new(drawn, population, 0);
        sample.estimate(killed, drawn, 0);
        sample.interval.unwrap()
    }

    #[test]
    fn sizes_are_counts_or_shares() {
        let size = |text: &str| text.parse::<SampleSize>().ok().map(|it| it.count_for(50));
        assert_eq!(
            ["20", "10%", "0.5", "1", "1.0", "0.1 %", "99"].map(size),
            [20, 5, 25, 1, 50, 1, 50].map(Some)
        );
        assert_eq!(["0", "0%", "101%", "1.5", "-3", "NaN", "half", ""].map(size), [None; 8]);
    }

    #[test]
    fn the_interval_is_clopper_and_pearsons_among_many_and_closes_on_the_whole() {
        let rounded = |ends: [f64; 2]| ends.map(|end| (end * 1e3).round());
        assert_eq!(rounded(interval(8, 10, 1 << 20)), [444.0, 975.0]);
        assert_eq!(rounded(interval(10, 10, 1 << 20)), [692.0, 1000.0]);
        assert_eq!(interval(8, 10, 10), [0.8, 0.8]);
    }

    #[test]
    fn mutants_without_a_verdict_widen_the_interval() {
        let mut sample = MutantSample::new(100, 200, 0);
        sample.estimate(2, 3, 97);
        assert_eq!(sample.interval, Some([interval(2, 100, 200)[0], interval(99, 100, 200)[1]]));
    }

    #[test]
    fn at_least_nineteen_intervals_in_twenty_hold_the_score() {
        for (size, killed) in [(30, 240), (150, 150), (60, 285)] {
            let holds_score = |seen| {
                let [low, high] = interval(seen, size, 300);
                (low..=high).contains(&(killed as f64 / 300.0))
            };
            let holds = |&seed: &u64| {
                let sample = Some(SampleSize::Count(size));
                let sampling = SamplingOptions { sample, seed, ..Default::default() };
                let drawn = sampling.sampled(Vec::from_iter(0..300));
                holds_score(drawn.iter().filter(|&&it| it < killed).count())
            };
            let held = (0..1000).filter(holds).count();
            // 950, less three standard errors of a thousand draws.
            assert!((930..1000).contains(&held), "{held} for {size}");

            let chances = Hypergeometric::new(300, killed as u64, size as u64).unwrap();
            let holding = (size.saturating_sub(300 - killed)..=size).filter(|&it| holds_score(it));
            assert!(holding.map(|seen| chances.pmf(seen as u64)).sum::<f64>() >= 0.95);
        }
    }
}
