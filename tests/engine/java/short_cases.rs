//! Runs short Java texts through the judge.

use mutaduel::judge::{Judge, JudgeError, OutcomeMatrix, admit_test};
use mutaduel::mutation::{SourceError, SubjectSource};
use mutaduel::rules::{FailedTestRun, FailureCause, KillOutcome, Language};

use crate::fixtures::{edited, judge};

pub const ONE: &str = "class One { static long one() throws Exception { return 1; } }";
pub const TEST_OF_ONE: &str = "@Test void t() throws Exception { assertEquals(1, One.one()); }";

pub fn java(text: &str) -> SubjectSource {
    SubjectSource::new(Language::Java, text)
}

/// No rule of games applies. Each edit replaces the subject's only such text.
pub fn matrix_with(
    judge: &Judge,
    subject: &str,
    tests: &str,
    edits: &[(&str, &str)],
) -> OutcomeMatrix {
    let compiled = judge.compile(&java(subject)).unwrap();
    let mutants = edits.iter().map(|(from, to)| edited(subject, from, to));
    OutcomeMatrix::run(&compiled, &[tests.to_owned()], &compiled.source.edits(mutants)).unwrap()
}

/// What the one test, which must pass on the subject, does to each mutant.
pub fn outcomes_with(
    judge: &Judge,
    subject: &str,
    test: &str,
    edits: &[(&str, &str)],
) -> Vec<KillOutcome> {
    let matrix = matrix_with(judge, subject, test, edits);
    let failures: Vec<_> = matrix.tests().map(|test| &test.failure).collect();
    assert_eq!(failures, [&None], "{test}");
    matrix.mutants.into_iter().map(|row| row.unwrap().outcomes.remove(0)).collect()
}

pub fn outcomes(subject: &str, test: &str, edits: &[(&str, &str)]) -> Vec<KillOutcome> {
    outcomes_with(judge(), subject, test, edits)
}

pub fn kill(subject: &str, test: &str, edit: (&str, &str)) -> FailedTestRun {
    let outcome = outcomes(subject, test, &[edit]).remove(0);
    outcome.kill().unwrap_or_else(|| panic!("{test}: {outcome:?}")).clone()
}

pub fn causes(outcomes: &[KillOutcome]) -> Vec<Option<FailureCause>> {
    outcomes.iter().map(|outcome| outcome.kill().map(|failure| failure.cause)).collect()
}

/// Why a game refuses the test.
pub fn refusal(subject: &str, test: &str) -> SourceError {
    match admit_test(judge(), &java(subject), test, &[], 12) {
        Err(JudgeError::Rejected(error)) => error,
        other => panic!("{test}: {other:?}"),
    }
}

pub fn code_of(error: &SourceError) -> String {
    serde_json::to_value(&error.kind).unwrap()["code"].as_str().unwrap().to_owned()
}
