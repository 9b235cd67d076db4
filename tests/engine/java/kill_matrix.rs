//! The kill matrix is that of plain javac and JUnit, and the same each time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use mutaduel::judge::{OutcomeMatrix, cores, generate};
use mutaduel::languages::open_judge;
use mutaduel::mutation::EnabledOperators;
use mutaduel::rules::Language;

use super::short_cases::java;
use crate::agreement::Case;
use crate::fixtures::{self, judge};

fn check(case: &Case, sample: usize) {
    let found = case.compare(judge(), sample);
    assert!(found.differences.is_empty(), "{:#?}", found.differences);
    assert!(found.mutants == sample && found.verdicts > 0, "{}", case.name);
}

#[test]
fn a_sample_of_each_shipped_subject_agrees_with_plain_junit() {
    let cases = Case::shipped(Language::Java);
    assert_eq!(cases.len(), 12);
    cases.iter().for_each(|case| check(case, 2));
}

#[test]
fn a_sample_of_awkward_syntax_agrees_with_plain_junit() {
    check(&Case::awkward(Language::Java), 16);
}

#[test]
fn it_is_the_same_twenty_times_on_busy_cores() {
    let case = Case::awkward(Language::Java);
    let subject = judge().compile(&java(&case.subject)).unwrap();
    let mutants = generate(&subject, &EnabledOperators::default()).unwrap();
    let edits: Vec<_> = mutants.iter().step_by(6).map(|mutant| mutant.splice.clone()).collect();
    let is_done = AtomicBool::new(false);
    let matrices = thread::scope(|scope| {
        for _ in 0..cores() {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let rounds = scope.spawn(|| {
            // Half of the rounds are in other JVMs, which begin cold.
            let other = open_judge(fixtures::config()).unwrap();
            let subjects = [subject, other.compile(&java(&case.subject)).unwrap()];
            let round = |round: usize| {
                // A comment makes it a new file, so that it runs on the subject again too.
                let tests = format!("{}// {round}", case.tests);
                OutcomeMatrix::run(&subjects[round % 2], &[tests], &edits).unwrap().into_outcomes()
            };
            (0..20).map(round).collect::<Vec<_>>()
        });
        let matrices = rounds.join();
        is_done.store(true, Ordering::Relaxed);
        matrices.unwrap()
    });
    assert!(matrices[0].iter().flatten().any(|outcome| outcome.kill().is_some()));
    matrices.iter().for_each(|matrix| assert_eq!(matrix, &matrices[0]));
}
