//! The judge against the floor and against the plain compiler, on a subject of eight functions.

mod fixtures;

use std::convert::Infallible;
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use mutaduel::judge::{OutcomeMatrix, parallel_map};
use mutaduel::mutation::EnabledOperators;
use mutaduel::rules::{DEFAULT_MAX_CALLS, EditStrictness, KillOutcome};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::index;
use tempfile::TempDir;

use fixtures::plain_javac::PlainJava;
use fixtures::plain_rustc::Plain;
use fixtures::workload::{self, mutant, test};
use fixtures::{against_floor, median, timed};

const ROUNDS: usize = 31;

fn main() {
    let mutants = generated(200 + ROUNDS);
    let (live, new) = mutants.split_at(200);
    let tests: Vec<_> = (0..200).map(test).collect();
    moves(live, new, &tests);
    let file = workload::tests(0..50);
    let compare = if workload::is_java() { against_a_jvm_each } else { against_compiling_each };
    compare(live, &file);
    growth(&file);
}

/// A seeded sample, as whole files.
fn generated(count: usize) -> Vec<String> {
    let judge = fixtures::judge();
    let subject = judge.compile(&workload::source()).unwrap();
    let all = mutaduel::judge::generate(&subject, &EnabledOperators::all()).unwrap();
    let chosen = index::sample(&mut StdRng::seed_from_u64(1), all.len(), count);
    chosen.iter().map(|at| all[at].splice.apply(workload::subject())).collect()
}

fn moves(live: &[String], new: &[String], tests: &[String]) {
    let targets = if workload::is_java() { [0.15; 2] } else { [1.5, 3.5] };
    let judge = fixtures::judge();
    let subject = judge.compile(&workload::source()).unwrap();
    // The server does this when a mutant arrives, after its verdict.
    mutaduel::judge::precompile_mutants(&subject, &subject.source.edits(live)).unwrap();
    against_floor(
        "A test against 200 live mutants",
        targets[0],
        (workload::subject(), &tests[0]),
        ROUNDS,
        |round| {
            timed(|| {
                mutaduel::judge::admit_test(
                    &judge,
                    &workload::source(),
                    &test(200 + round),
                    &subject.source.edits(live),
                    DEFAULT_MAX_CALLS,
                )
                .unwrap()
            })
            .0
        },
    );
    // Each test has run on the subject when it was played.
    OutcomeMatrix::run(&subject, tests, &[]).unwrap();
    against_floor(
        "A mutant against 200 tests",
        targets[1],
        (workload::subject(), &tests[0]),
        ROUNDS,
        |round| {
            timed(|| {
                mutaduel::judge::admit_mutant(
                    &judge,
                    &workload::source(),
                    &new[round],
                    EditStrictness::Free,
                    tests,
                )
                .unwrap()
            })
            .0
        },
    );
}

/// Only the pairs in which the test covers the mutant get a JVM. Compiling is not counted, nor a
/// pair that never ends. The two sides take turns, so that a slow minute weighs on both.
fn against_a_jvm_each(mutants: &[String], tests: &str) {
    let subject = fixtures::judge().compile(&workload::source()).unwrap();
    let matrix =
        OutcomeMatrix::run(&subject, &[tests.to_owned()], &subject.source.edits(mutants)).unwrap();
    let Ok(compiled) = parallel_map(mutants, |mutant| {
        Ok::<_, Infallible>(PlainJava::compile(mutant, tests).unwrap())
    });
    let mut pairs = Vec::new();
    for (plain, row) in compiled.iter().zip(&matrix.mutants) {
        for (test, outcome) in matrix.tests().zip(&row.as_ref().unwrap().outcomes) {
            let ends = outcome.kill().is_none_or(|kill| !kill.cause.is_budget());
            pairs.extend(
                (ends && *outcome != KillOutcome::NotReached).then_some((plain, &test.name)),
            );
        }
    }
    let turn = |pairs: &[(&PlainJava, &String)]| {
        let run =
            |(plain, test): &(&PlainJava, &String)| Ok::<_, Infallible>(plain.passes(&[test]));
        (command(mutants, tests).0, timed(|| parallel_map(pairs, run)).0)
    };
    let (commands, shares): (Vec<_>, Vec<_>) =
        pairs.chunks(pairs.len().div_ceil(11)).map(turn).unzip();
    let (together, time) = (print_matrix_time(commands), shares.into_iter().sum::<Duration>());
    let ratio = time.div_duration_f64(together);
    println!(
        "  a JVM for each of {} pairs, on all cores: {time:.1?}   {ratio:.0} × as long (at least 100 ×)",
        pairs.len()
    );
}

fn print_matrix_time(times: impl IntoIterator<Item = Duration>) -> Duration {
    let together = median(times);
    println!("The matrix of 200 mutants and 50 tests takes {together:.2?}");
    together
}

fn against_compiling_each(mutants: &[String], tests: &str) {
    let together = print_matrix_time((0..5).map(|_| command(mutants, tests).0));
    let alone = |mutant: &String| Plain::compile(mutant, tests).unwrap().passes(&[]);
    let in_turn = timed(|| mutants.iter().map(alone).collect::<Vec<_>>()).0;
    let at_once = timed(|| parallel_map(mutants, |mutant| Ok::<_, Infallible>(alone(mutant)))).0;
    println!("Each mutant alone takes");
    for (how, time) in [("one after another", in_turn), ("on all cores", at_once)] {
        println!("  {how:<18} {time:.1?}   {:.1} × as long", time.div_duration_f64(together));
    }
}

fn growth(tests: &str) {
    let [few, many] = [200, 2000].map(|count| {
        let mutants: Vec<_> = (0..count).map(|at| mutant(at, |_| (200 + at).to_string())).collect();
        let runs: Vec<_> = (0..3).map(|_| command(&mutants, tests)).collect();
        (median(runs.iter().map(|run| run.0)), runs.iter().map(|run| run.1).max().unwrap())
    });
    println!("From 200 to 2000 mutants (at most 10 ×)");
    println!(
        "  time     {:.0?} to {:.1?}   {:.1} ×",
        few.0,
        many.0,
        many.0.div_duration_f64(few.0)
    );
    let ratio = many.1 as f64 / few.1 as f64;
    println!("  memory   {} to {} MiB   {ratio:.1} ×", few.1 >> 10, many.1 >> 10);
}

/// The time of `mutaduel judge` from start to exit, and the KiB that its largest process held.
fn command(mutants: &[String], tests: &str) -> (Duration, i64) {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new(fixtures::BINARY);
    let extension = mutaduel::languages::support(workload::language()).extension;
    let [subject_file, tests_file] = ["subject", "tests"].map(|name| format!("{name}.{extension}"));
    command.args(["judge", &subject_file, &tests_file, "--matrix", "matrix.csv"]);
    command.env("MUTADUEL_CACHE", fixtures::cache()).current_dir(&folder).stdout(Stdio::null());
    fs::write(folder.path().join(subject_file), workload::subject()).unwrap();
    fs::write(folder.path().join(tests_file), tests).unwrap();
    for (number, mutant) in mutants.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.{extension}")), mutant).unwrap();
        command.arg(format!("--mutant={number}.{extension}"));
    }
    let measured = timed(|| peak_memory(&mut command));
    let matrix = fs::read_to_string(folder.path().join("matrix.csv")).unwrap();
    assert_eq!(matrix.lines().count(), mutants.len() + 1);
    measured
}

#[allow(unsafe_code, clippy::zombie_processes)]
fn peak_memory(command: &mut Command) -> i64 {
    let id = command.spawn().unwrap().id() as i32;
    // SAFETY: zero is valid for this plain data, and both pointers outlive the call.
    unsafe {
        let (mut status, mut usage) = (0, std::mem::zeroed());
        assert_eq!((libc::wait4(id, &mut status, 0, &mut usage), status), (id, 0));
        usage.ru_maxrss
    }
}
