//! Judges what players send: the rules on text first, then the compiler, then the runs.

use serde::{Deserialize, Serialize};

use super::limits::check_size;
use super::{Baseline, Edition, Error, Fault, Judge, Request};
use crate::mutation::{Api, CheckedMutant, CheckedTest, Flaw, Position, Rejection, normalise};
use crate::rules::{Fingerprint, Outcome, Strictness};

/// The `max_calls` of a test that only comes with a subject. It may make any number, or none.
pub const NOT_A_MOVE: u32 = u32::MAX;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SubjectFacts {
    pub source: String,
    pub fingerprint: Fingerprint,
    /// The lines that a test can cover.
    pub code_lines: Vec<u32>,
    pub api: Api,
    pub edition: Edition,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TestFacts {
    pub source: String,
    pub name: String,
    /// The same for tests that differ only in their names.
    pub fingerprint: Fingerprint,
    /// The subject's lines that it covers.
    pub lines: Vec<u32>,
    pub calls: u32,
    /// What it printed on the subject. What it prints on a mutant is never kept.
    pub output: String,
    /// One for each mutant.
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MutantFacts {
    pub source: String,
    /// Of the tokens of subject and mutant.
    pub fingerprint: Fingerprint,
    /// The first and last lines of the subject that it changes.
    pub line: u32,
    pub last_line: u32,
    /// One for each test.
    pub outcomes: Vec<Outcome>,
}

impl Judge {
    pub fn admit_subject(&self, source: &str) -> Result<SubjectFacts, Error> {
        check_size(source, self.limits().source_kib)?;
        let fingerprint = self.parse(&Request::CheckSubject { subject: source.to_owned() })?;
        let subject = self.subject(source)?;
        let api = self.parse(&Request::Api { subject: source.to_owned() })?;
        Ok(SubjectFacts {
            source: subject.text().to_owned(),
            fingerprint,
            code_lines: subject.outline.code_lines(),
            api,
            edition: subject.edition,
        })
    }

    pub fn check_test(&self, subject: &str, test: &str) -> Result<CheckedTest, Error> {
        check_size(test, self.limits().test_kib)?;
        self.parse(&Request::CheckTest { subject: subject.to_owned(), test: normalise(test) })
    }

    pub fn admit_test(
        &self,
        subject: &str,
        test: &str,
        mutants: &[String],
        max_calls: u32,
    ) -> Result<TestFacts, Error> {
        let CheckedTest { name, fingerprint, source, uses_without_call } =
            self.check_test(subject, test)?;

        let subject = self.subject(subject)?;
        let edits = subject.edits(mutants);
        let lineup = self.lineup(&subject, &edits)?;
        let matrix =
            self.matrix_of(&subject, std::slice::from_ref(&source), &edits, lineup, max_calls)?;
        let run = matrix
            .tests()
            .next()
            .ok_or_else(|| Fault::Runner(format!("the test {name} did not run")))?;
        let Baseline { calls, output, .. } = run.clone();
        if let Some(failure) = run.failure.clone() {
            if let Some(rejection) = self.overflowing_literals(&subject, &source)? {
                return Err(rejection.into());
            }
            let position = failure.test_line.map(|line| first_word(&source, line));
            let flaw = Flaw::FailsOnSubject { failure: Box::new(failure), output };
            return Err(Rejection { flaw, position }.into());
        }
        if calls > max_calls {
            return Err(Flaw::TooManyCalls { calls, limit: max_calls }.into());
        }
        let lines = subject.outline.covered_lines(|region| run.ran(region));
        if calls == 0 && lines.is_empty() && !uses_without_call && max_calls != NOT_A_MOVE {
            return Err(Flaw::SubjectUnused.into());
        }
        // A test that does not compile against a mutant has not failed on it.
        let outcomes = matrix
            .mutants
            .into_iter()
            .map(|row| row.map_or(Outcome::Survived, |mut row| row.outcomes.remove(0)));
        Ok(TestFacts {
            source,
            name,
            fingerprint,
            lines,
            calls,
            output,
            outcomes: outcomes.collect(),
        })
    }

    /// Each of `tests` holds one test.
    pub fn admit_mutant(
        &self,
        subject: &str,
        mutant: &str,
        strictness: Strictness,
        tests: &[String],
    ) -> Result<MutantFacts, Error> {
        check_size(mutant, self.limits().source_kib)?;
        let source = normalise(mutant);
        let request = Request::CheckMutant {
            subject: subject.to_owned(),
            mutant: source.clone(),
            strictness,
        };
        let CheckedMutant { fingerprint, line, last_line } = self.parse(&request)?;

        let subject = self.subject(subject)?;
        let outcomes =
            self.matrix(&subject, tests, &[subject.edit(&source)])?.mutants.remove(0)?.outcomes;
        Ok(MutantFacts { source, fingerprint, line, last_line, outcomes })
    }
}

fn first_word(text: &str, line: u32) -> Position {
    let content = text.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default();
    Position {
        line,
        column: content.chars().take_while(|it| it.is_whitespace()).count() as u32 + 1,
    }
}
