//! Lets the judge run tests, so that no finding rests on the referee's own driver.

use crate::judge::{CompiledSubject, JudgeError, OutcomeMatrix, Result};
use crate::mutation::Splice;
use crate::rules::FailedTestRun;

/// A test that passes on the subject.
pub struct RefereePassingTest {
    pub calls: u32,
    /// For each mutant, how the test fails on it.
    pub kills: Vec<Option<FailedTestRun>>,
}

/// Each text holds one test. Nothing for a test that does not compile, or fails on the subject.
pub fn try_tests(
    subject: &CompiledSubject,
    tests: &[String],
    edits: &[Splice],
) -> Result<Vec<Option<RefereePassingTest>>> {
    let matrix = match (tests, OutcomeMatrix::run(subject, tests, edits)) {
        (_, Ok(matrix)) => matrix,
        ([test], Err(JudgeError::Rejected(error))) => {
            tracing::debug!(test, %error, "a test is refused");
            return Ok(vec![None]);
        }
        ([_, _, ..], Err(JudgeError::Rejected(_))) => {
            let (first, second) = tests.split_at(tests.len() / 2);
            let mut all = try_tests(subject, first, edits)?;
            all.extend(try_tests(subject, second, edits)?);
            return Ok(all);
        }
        (_, Err(error)) => return Err(error),
    };
    let mut column = 0;
    let passed = matrix.suites.iter().map(|suite| {
        column += suite.len();
        let [run] = &suite[..] else { return None };
        let rows = matrix.mutants.iter().map(|row| row.as_ref().ok());
        let kills = rows.map(|row| row?.outcomes[column - 1].kill().cloned()).collect();
        run.failure.is_none().then_some(RefereePassingTest { calls: run.calls, kills })
    });
    Ok(passed.collect())
}
