//! Why a test missed a mutant: reach, infect, propagate.

use mutaduel::judge::explain_misses;
use mutaduel::rules::MissReason::{self, *};

use crate::fixtures::{edited, judge, rust};

fn check(subject: &str, test: &str, cases: &[(&str, &str, Option<MissReason>)]) {
    let mutants: Vec<_> = cases.iter().map(|(from, to, _)| edited(subject, from, to)).collect();
    let subject = judge().compile(&rust(subject)).unwrap();
    let test = format!("#[test] fn t() {{ {test} }}");
    let misses = explain_misses(&subject, &[test], &subject.source.edits(&mutants)).unwrap();
    for ((from, to, expected), miss) in cases.iter().zip(misses) {
        assert_eq!(miss, [*expected], "`{from}` to `{to}`");
    }
}

#[test]
fn each_step_can_be_the_one_that_fails() {
    let subject = "pub fn big(a: i32, b: i32) -> bool { if a < 0 { return b > 9; } let sum = a + b; sum > 3 }";
    check(
        subject,
        "assert!(big(2, 2));",
        &[
            ("b > 9", "b > 8", Some(NotReached)),
            ("a < 0", "a <= 0", Some(NotInfected)),
            ("a + b", "a * b", Some(NotInfected)),
            ("a + b", "a + a", Some(NotInfected)),
            ("a + b", "a.abs() + b", Some(NotInfected)),
            ("a + b", "a + b + 1", Some(NotPropagated)),
            ("sum > 3", "sum > 2", Some(NotInfected)),
            ("a + b", "a - b", None),
        ],
    );
}

#[test]
fn every_round_of_a_loop_counts() {
    let subject = "pub fn total(v: &[u32]) -> u32 { let mut sum = 0; for &x in v { if x > 0 { sum += x; } } sum }";
    check(
        subject,
        "assert_eq!(total(&[2, 0]), 2);",
        &[
            ("x > 0", "x >= 0", Some(NotPropagated)),
            ("x > 0", "x != 0", Some(NotInfected)),
            ("x > 0", "x > 1", Some(NotInfected)),
            ("sum += x", "sum |= x", Some(NotInfected)),
        ],
    );
    check(
        subject,
        "assert!(total(&[3, 1]) > 0);",
        &[("sum += x", "sum |= x", Some(NotPropagated))],
    );
}

#[test]
fn floats_and_strings_are_compared_as_the_rules_say() {
    let subject = "pub fn f(x: f64) -> bool { let y = x + 0.0; let word = \"a b\"; y < 1.0 || word.is_empty() }";
    check(
        subject,
        "assert!(!f(f64::NAN));",
        &[("x + 0.0", "x * 0.0", Some(NotInfected)), ("a b", "a  b", Some(NotPropagated))],
    );
    check(subject, "assert!(f(-0.0));", &[("x + 0.0", "x - 0.0", Some(NotPropagated))]);
}

#[test]
fn where_values_cannot_be_compared_soundly_it_only_ran() {
    let subject = "#[derive(Clone, Copy)] pub enum Mood { Glad, Sad }
        const STEP: u8 = 1;
        fn bump(n: &mut u8) -> bool { *n += STEP; true }
        pub fn f(mut a: u8, mut b: u8) -> bool { let _mood = Mood::Glad; a.clone_from(&9); bump(&mut a) && b < 200 }";
    check(
        subject,
        "assert!(f(1, 1));",
        &[
            ("= Mood::Glad", "= Mood::Sad", Some(Reached)),
            ("bump(&mut a)", "bump(&mut b)", Some(Reached)),
            ("bump(&mut a) && ", "", Some(Reached)),
            ("a.clone_from", "b.clone_from", Some(Reached)),
            ("a.clone_from(&9);", "", Some(Reached)),
            ("u8 = 1", "u8 = 2", Some(Reached)),
        ],
    );
}
