//! The jobs that games use.

use crate::rig::rust;
use mutaduel::jobs::{Job, ProposeSubjectTestsJob, RefereeJob};
use mutaduel::rules::{RefereeFinding, RefereeMethod};

use crate::rig::{edited, judge};

const LIFT: &str = include_str!("../../puzzles/subjects/lift.rs");

fn settle(
    subject: &str,
    mutants: &[String],
    stored: &[&str],
    max_calls: u32,
) -> Vec<RefereeFinding> {
    let stored_tests = stored.iter().map(|test| test.to_string()).collect();
    let subject = rust(subject);
    let mutants = subject.edits(mutants);
    RefereeJob { subject, mutants, stored_tests, max_calls }.run(judge()).unwrap()
}

#[test]
fn a_stored_test_kills_what_the_search_cannot() {
    let subject = "pub fn apply(f: fn(u8) -> u8) -> u8 { f(1) }";
    let stored = [
        "#[test] fn broken() { missing() }",
        "#[test] fn failing() { assert_eq!(apply(|x| x), 7) }",
        "#[test] fn right() { assert_eq!(apply(|x| x), 1) }",
    ];
    let mutants = [edited(subject, "f(1)", "f(2)"), edited(subject, "f(1)", "f(")];
    assert_eq!(
        settle(subject, &mutants, &[], 12),
        [RefereeFinding::Unknown, RefereeFinding::Unknown]
    );
    let findings = settle(subject, &mutants, &stored, 12);
    assert!(
        matches!(&findings[0], RefereeFinding::Killable { method: RefereeMethod::Stored, test, .. } if test == stored[2])
    );
    assert_eq!(findings[1], RefereeFinding::Unknown);
}

#[test]
fn a_test_keeps_within_max_calls_where_it_can() {
    let subject = "#[derive(Default)] pub struct Sum(u32);
        impl Sum { pub fn step(&mut self) -> bool { self.0 += 1; self.0 > 5 }
            pub fn leap(&mut self, x: u32) { if x == 7001 { self.0 += 4 } } }";
    let mutant = [edited(subject, "> 5", ">= 5")];
    for (max_calls, most) in [(2, 2), (1, 5)] {
        let findings = settle(subject, &mutant, &[], max_calls);
        assert!(
            matches!(findings[0], RefereeFinding::Killable { calls, .. } if calls <= most),
            "{findings:?}"
        );
    }
}

#[test]
fn a_finding_does_not_depend_on_the_other_mutants() {
    let edits =
        [("floor += 1", "floor += 2"), ("waiting - room", "room"), ("floor > 0", "floor > 1")];
    let mutants = edits.map(|(from, to)| edited(LIFT, from, to));
    let together = settle(LIFT, &mutants, &[], 12);
    assert!(together.iter().all(|it| matches!(it, RefereeFinding::Killable { .. })));
    assert_eq!(settle(LIFT, &mutants[2..], &[], 12), together[2..]);
}

#[test]
fn proposed_tests_are_legal_varied_and_repeatable() {
    let propose = |seed| {
        let job = ProposeSubjectTestsJob {
            subject: rust(LIFT),
            max_calls: 6,
            calls_each: 4,
            count: 5,
            seed,
        };
        job.run(judge()).unwrap()
    };
    let tests = propose(1);
    let facts = tests
        .iter()
        .map(|test| mutaduel::judge::admit_test(judge(), &rust(LIFT), test, &[], 6).unwrap());
    let mut fingerprints: Vec<_> = facts.map(|it| it.fingerprint).collect();
    fingerprints.sort();
    fingerprints.dedup();
    assert_eq!(fingerprints.len(), 5);
    assert!(tests.iter().all(|test| test.contains("assert")));
    assert_eq!(tests, propose(1));
    assert_ne!(tests, propose(2));
}
