//! Repeats the experiment of Oliveira, Camilo-Junior and Vincenzi (2013) on Rust versions of its
//! four programs. Each pool has every combination of a few values, and the judge gives its matrix.

#[path = "../puzzles/subjects/bubble_sort.rs"]
mod bubble_sort;
mod fixtures;
#[path = "fixtures/four_balls_subject.rs"]
mod four_balls;
#[path = "../puzzles/subjects/middle_of_three.rs"]
mod middle_of_three;
#[path = "../puzzles/subjects/triangle.rs"]
mod triangle;

use mutaduel::judge::{Judge, OutcomeMatrix};
use mutaduel::mutation::EnabledOperators;
use mutaduel::reduction::{GeneticSettings, KillBitMatrix, ReductionMethod, ReductionStepBudget};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use crate::fixtures::rust;

const RUNS: u64 = 30;

fn main() {
    let judge = fixtures::judge();
    let programs = [
        ("Bubble sort", include_str!("../puzzles/subjects/bubble_sort.rs"), sortings()),
        ("Four balls", include_str!("fixtures/four_balls_subject.rs"), weighings()),
        ("Middle of three", include_str!("../puzzles/subjects/middle_of_three.rs"), middles()),
        ("Triangle", include_str!("../puzzles/subjects/triangle.rs"), triangles()),
    ];
    println!(
        "A score is the share of the pool's kills. An optimum has them all, in the fewest tests."
    );
    for (name, subject, pool) in programs {
        let kills = matrix(&judge, subject, &pool);
        let (tests, mutants, killed) = (kills.tests(), kills.mutants(), kills.killed());
        let minimum = ReductionMethod::Exact.reduce(
            &kills,
            &GeneticSettings::default(),
            &mut ReductionStepBudget::steps(u64::MAX),
            &mut Random::seed_from_u64(0),
        );
        assert!(minimum.is_optimal());
        let minimum = minimum.tests.len();
        println!(
            "\n{name}: {tests} tests kill {killed} of {mutants} mutants. The minimum is {minimum}."
        );
        println!("  {:<22} score   size  reduction  all kills  optimum", "method");
        for times in [2, 3] {
            let settings =
                GeneticSettings { subset: Some(times * minimum), ..GeneticSettings::default() };
            let label = format!("agc, subsets of {}", times * minimum);
            measure(&label, ReductionMethod::Agc, &settings, &kills, minimum);
        }
        for method in [
            ReductionMethod::Exact,
            ReductionMethod::Best,
            ReductionMethod::Greedy,
            ReductionMethod::Ge,
            ReductionMethod::Gre,
        ] {
            measure(method.name(), method, &GeneticSettings::default(), &kills, minimum);
        }
    }
}

fn measure(
    label: &str,
    method: ReductionMethod,
    settings: &GeneticSettings,
    kills: &KillBitMatrix,
    minimum: usize,
) {
    let run = |seed| {
        let random = &mut Random::seed_from_u64(seed);
        let tests =
            method.reduce(kills, settings, &mut ReductionStepBudget::steps(u64::MAX), random).tests;
        (kills.killed_by(&tests), tests.len())
    };
    let runs: Vec<_> = (0..RUNS).map(run).collect();
    let mean = |sum: usize| sum as f64 / RUNS as f64;
    let score = mean(runs.iter().map(|run| run.0).sum()) / kills.killed() as f64;
    let size = mean(runs.iter().map(|run| run.1).sum());
    let reduction = 100.0 * (1.0 - size / kills.tests() as f64);
    let whole = runs.iter().filter(|run| run.0 == kills.killed()).count();
    let optimal = runs.iter().filter(|&&run| run == (kills.killed(), minimum)).count();
    println!(
        "  {label:<21} {score:.4}  {size:>5.2}  {reduction:>7.1} %  {whole:>6}/{RUNS}  {optimal:>4}/{RUNS}"
    );
}

fn matrix(judge: &Judge, subject: &str, pool: &[String]) -> KillBitMatrix {
    let subject = judge.compile(&rust(subject)).unwrap();
    let mutants = mutaduel::judge::generate(&subject, &EnabledOperators::default()).unwrap();
    let edits: Vec<_> = mutants.iter().map(|mutant| mutant.splice.clone()).collect();
    let test = |(number, body)| format!("#[test]\nfn test_{number}() {{ {body} }}\n");
    let matrix =
        OutcomeMatrix::run(&subject, &[pool.iter().enumerate().map(test).collect()], &edits)
            .unwrap();
    assert!(matrix.tests().all(|test| test.failure.is_none()));
    let rows = matrix.mutants.iter().flatten();
    KillBitMatrix::from_rows(
        pool.len(),
        rows.map(|row| (0..pool.len()).filter(|&test| row.outcomes[test].kill().is_some())),
    )
}

/// Every way to fill `N` places with these values.
fn combinations<T: Copy, const N: usize>(values: &[T]) -> impl Iterator<Item = [T; N]> {
    let count = values.len();
    let digit = move |number: usize, place| values[number / count.pow(place as u32) % count];
    (0..count.pow(N as u32)).map(move |number| std::array::from_fn(|place| digit(number, place)))
}

fn sortings() -> Vec<String> {
    let test = |values: [i32; 4]| {
        let mut sorted = values;
        let swaps = bubble_sort::bubble_sort(&mut sorted);
        format!(
            "let mut v = {values:?}; assert_eq!((bubble_sort(&mut v), v), ({swaps}, {sorted:?}));"
        )
    };
    combinations(&[-1, 0, 1, 2]).map(test).collect()
}

fn weighings() -> Vec<String> {
    let test = |[a, b, c, d]: [f64; 4], unit| {
        let weights = four_balls::relative_weights(a, b, c, d, unit);
        format!("assert_eq!(relative_weights({a:?}, {b:?}, {c:?}, {d:?}, {unit}), {weights:?});")
    };
    combinations(&[2.0, 5.0]).flat_map(|balls| (0..6).map(move |unit| test(balls, unit))).collect()
}

fn middles() -> Vec<String> {
    let test = |[a, b, c]: [i32; 3]| {
        format!("assert_eq!(middle({a}, {b}, {c}), {});", middle_of_three::middle(a, b, c))
    };
    combinations(&[-2, -1, 0, 1, 2]).map(test).collect()
}

fn triangles() -> Vec<String> {
    let test = |[a, b, c]: [i32; 3]| {
        format!("assert_eq!(classify({a}, {b}, {c}), Triangle::{:?});", triangle::classify(a, b, c))
    };
    combinations(&[-1, 0, 1, 2, 3, 4]).map(test).collect()
}
