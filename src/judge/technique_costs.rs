//! Finds what each technique for cheaper mutation costs on a subject, and what it loses.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::weak_kills::weak_kills;
use super::{CompiledSubject, KillStrength, OutcomeMatrix, Result, generate_sampled};
use crate::mutation::EnabledOperators;
use crate::mutation::sampling::{HigherOrderPairing, SampleSize, SamplingOptions};
use crate::rules::KillOutcome;
use CostTechnique::*;
/// What each technique for cheaper mutation costs on one subject.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct SubjectTechniqueCosts {
    /// The pool of tests.
    pub tests: u32,
    /// The full set, and how many of it the pool kills.
    pub mutants: u32,
    pub killed: u32,
    /// Each figure is a mean over this many seeded orders of the pool, and draws of a sample.
    pub rounds: u32,
    pub techniques: Vec<TechniqueCost>,
}

/// The runs that one technique needs, and the kills that it keeps.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct TechniqueCost {
    pub technique: CostTechnique,
    /// For `mutaduel judge`.
    pub flags: String,
    pub mutants: u32,
    /// Runs of a test, where each mutant meets those that reach it until one kills it.
    pub runs: f64,
    /// What the technique reports for the whole pool.
    pub score: Option<f64>,
    /// The tests in its adequate suite: those that killed a mutant first.
    pub suite: f64,
    /// Of the pool's kills in the full set, the share that this suite makes too.
    pub kept: Option<f64>,
    /// The same in the worst round.
    pub least_kept: Option<f64>,
}

/// A way to judge fewer mutants, or to judge them sooner.
#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CostTechnique {
    Full,
    Major,
    Selective,
    SampleHalf,
    SampleQuarter,
    SampleTenth,
    FirstToLast,
    DifferentOperators,
    RandomPairs,
    ThirdOrder,
    Functional,
    FlexibleWeak,
    Weak,
}

const ROUNDS: u32 = 30;

/// For each test, nothing where it does not reach the mutant, and else whether it kills it.
type KillMatrixRow = Vec<Option<bool>>;

/// `file` holds the pool of tests, and `tests` says how many those are.
pub fn compare_techniques(
    subject: &CompiledSubject,
    file: String,
    tests: usize,
) -> Result<SubjectTechniqueCosts> {
    let rows =
        |operators: &_, sampling, weakest| kill_rows(subject, &file, operators, sampling, weakest);
    let (default, plain) = (EnabledOperators::default(), SamplingOptions::default());
    let [full, functional, flexible, weak] = rows(&default, plain, KillStrength::Weak)?;

    let mut techniques = Vec::new();
    let mut add = |technique, flags: &str, rows: &[KillMatrixRow], sample| {
        techniques.push(cost((technique, flags), rows, sample, &full));
    };
    add(Full, "", &full, None);
    for (technique, set) in [(Major, "major"), (Selective, "selective")] {
        let operators = set.parse().expect("it names a set");
        let [strong, ..] = rows(&operators, plain, KillStrength::Strong)?;
        add(technique, &format!("--operators {set}"), &strong, None);
    }
    for (technique, percent) in [(SampleHalf, 50), (SampleQuarter, 25), (SampleTenth, 10)] {
        let size = SampleSize::Share(f64::from(percent) / 100.0);
        add(technique, &format!("--sample {percent}%"), &full, Some(size));
    }
    for (technique, order, pairing, flag) in [
        (FirstToLast, 2, HigherOrderPairing::FirstToLast, "first-to-last"),
        (DifferentOperators, 2, HigherOrderPairing::DifferentOperators, "different-operators"),
        (RandomPairs, 2, HigherOrderPairing::Random, "random"),
        (ThirdOrder, 3, HigherOrderPairing::FirstToLast, "first-to-last"),
    ] {
        let sampling = SamplingOptions { order, pairing, ..plain };
        let [strong, ..] = rows(&default, sampling, KillStrength::Strong)?;
        add(technique, &format!("--order {order} --pairing {flag}"), &strong, None);
    }
    add(Functional, "--kill functional", &functional, None);
    add(FlexibleWeak, "--kill flexible-weak", &flexible, None);
    add(Weak, "--kill weak", &weak, None);
    Ok(SubjectTechniqueCosts {
        tests: tests as u32,
        mutants: full.len() as u32,
        killed: full.iter().filter(|row| row.contains(&Some(true))).count() as u32,
        rounds: ROUNDS,
        techniques,
    })
}

/// By each kind of kill, from the strongest. Kinds past `weakest` find nothing more.
fn kill_rows(
    subject: &CompiledSubject,
    file: &str,
    operators: &EnabledOperators,
    sampling: SamplingOptions,
    weakest: KillStrength,
) -> Result<[Vec<KillMatrixRow>; 4]> {
    use KillStrength::*;
    let (mutants, _) = generate_sampled(subject, operators, &sampling)?;
    let edits: Vec<_> = mutants.into_iter().map(|it| it.mutant.splice).collect();
    let matrix = OutcomeMatrix::run(subject, &[file.to_owned()], &edits)?;
    let kinds = weak_kills(subject, (file, &edits), &matrix, weakest)?.rows;
    Ok([Strong, Functional, FlexibleWeak, Weak].map(|kind| {
        let cell = |(outcome, found): (&KillOutcome, &Option<KillStrength>)| {
            (*outcome != KillOutcome::NotReached).then(|| found.is_some_and(|it| it <= kind))
        };
        let rows = matrix.mutants.iter().zip(&kinds);
        let valid = rows.filter_map(|(row, kinds)| Some((row.as_ref().ok()?, kinds)));
        valid.map(|(row, kinds)| row.outcomes.iter().zip(kinds).map(cell).collect()).collect()
    }))
}

/// In each round the tests come in a new order, and one stays if it kills a mutant that still lives.
fn cost(
    (technique, flags): (CostTechnique, &str),
    rows: &[KillMatrixRow],
    sample: Option<SampleSize>,
    full: &[KillMatrixRow],
) -> TechniqueCost {
    let tests = full.first().or(rows.first()).map_or(0, Vec::len);
    let killed_by = |suite: &[usize]| {
        full.iter().filter(|row| suite.iter().any(|&test| row[test] == Some(true))).count()
    };
    let (mut mutants, mut runs, mut killed, mut suites, mut kept) = (0, 0, 0, 0, Vec::new());
    for seed in 0..ROUNDS.into() {
        let mut order = Vec::from_iter(0..tests);
        order.shuffle(&mut Random::seed_from_u64(!seed));
        let mut alive = SamplingOptions { sample, seed, ..SamplingOptions::default() }
            .sampled(Vec::from_iter(rows));
        mutants = alive.len();
        order.retain(|&test| {
            runs += alive.iter().filter(|row| row[test].is_some()).count();
            alive.extract_if(.., |row| row[test] == Some(true)).count() > 0
        });
        (killed, suites) = (killed + mutants - alive.len(), suites + order.len());
        kept.push(killed_by(&order));
    }
    let mean = |sum: usize| sum as f64 / f64::from(ROUNDS);
    let share = |part: f64, whole: usize| (whole > 0).then(|| part / whole as f64);
    let all = killed_by(&Vec::from_iter(0..tests));
    TechniqueCost {
        technique,
        flags: flags.to_owned(),
        mutants: mutants as u32,
        runs: mean(runs),
        score: share(mean(killed), mutants),
        suite: mean(suites),
        kept: share(mean(kept.iter().sum()), all),
        least_kept: kept.iter().min().and_then(|&least| share(least as f64, all)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suite_that_kills_fewer_mutants_keeps_less() {
        let full = [vec![Some(true), None], vec![None, Some(true)], vec![Some(false); 2]];
        let figures = |rows: &[KillMatrixRow], sample| {
            let it = cost((CostTechnique::Full, ""), rows, sample, &full);
            (it.mutants, it.runs, it.score, it.suite, it.kept, it.least_kept)
        };
        assert_eq!(figures(&full, None), (3, 4.0, Some(2.0 / 3.0), 2.0, Some(1.0), Some(1.0)));
        let half = (1, 1.0, Some(1.0), 1.0, Some(0.5), Some(0.5));
        assert_eq!(figures(&full[..1], None), half);
        assert_eq!(figures(&full[..2], Some(SampleSize::Count(1))), half);
        assert_eq!(figures(&[], None), (0, 0.0, None, 0.0, Some(0.0), Some(0.0)));
    }
}
