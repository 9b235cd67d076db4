//! The jobs that ask the judge for facts. Mutants are whole files, and each test is a text of its own.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Job, ONE_TEXT};
use crate::judge::{Error, Judge, MutantFacts, Request, SubjectFacts, TestFacts};
use crate::mutation::{CheckedTest, Flaw, Generated, Operators};
use crate::rules::{Cause, Miss, Outcome, Strictness};

#[derive(Serialize, Deserialize)]
pub struct SubjectJob {
    pub source: String,
}

impl Job for SubjectJob {
    type Answer = SubjectFacts;
    const USUAL_LENGTH: Duration = ONE_TEXT;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        judge.admit_subject(&self.source)
    }

    fn overran(answer: &Result<Self::Answer, Error>) -> bool {
        answer.as_ref().is_err_and(is_out_of_time)
    }
}

/// Without mutants, a trial run.
#[derive(Serialize, Deserialize)]
pub struct TestJob {
    pub subject: String,
    pub test: String,
    pub mutants: Vec<String>,
    pub max_calls: u32,
}

impl Job for TestJob {
    type Answer = TestFacts;
    const USUAL_LENGTH: Duration = ONE_TEXT;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        judge.admit_test(&self.subject, &self.test, &self.mutants, self.max_calls)
    }

    fn overran(answer: &Result<Self::Answer, Error>) -> bool {
        answer.as_ref().is_err_and(is_out_of_time)
    }
}

/// Applies the rules on a test's text alone, for a test of a project, which Cargo compiles.
#[derive(Serialize, Deserialize)]
pub struct TestRulesJob {
    pub test: String,
}

impl Job for TestRulesJob {
    type Answer = CheckedTest;
    const USUAL_LENGTH: Duration = ONE_TEXT;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        judge.check_test("", &self.test)
    }
}

/// Takes a file of tests apart, into texts that each hold one.
#[derive(Serialize, Deserialize)]
pub struct EachTestJob {
    pub file: String,
}

impl Job for EachTestJob {
    type Answer = Vec<String>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        judge.parse(&Request::EachTest { file: self.file.clone() })
    }
}

/// Without tests, a trial compilation.
#[derive(Serialize, Deserialize)]
pub struct MutantJob {
    pub subject: String,
    pub mutant: String,
    pub strictness: Strictness,
    pub tests: Vec<String>,
}

impl Job for MutantJob {
    type Answer = MutantFacts;
    const USUAL_LENGTH: Duration = ONE_TEXT;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        judge.admit_mutant(&self.subject, &self.mutant, self.strictness, &self.tests)
    }

    fn overran(answer: &Result<Self::Answer, Error>) -> bool {
        answer.as_ref().map_or_else(is_out_of_time, |facts| {
            facts.outcomes.iter().filter_map(Outcome::kill).any(|it| it.cause == Cause::Time)
        })
    }
}

fn is_out_of_time(error: &Error) -> bool {
    let Error::Rejected(rejection) = error else { return false };
    match &rejection.flaw {
        Flaw::FailsOnSubject { failure, .. } => failure.cause == Cause::Time,
        flaw => matches!(flaw, Flaw::CompileLimit { .. }),
    }
}

/// Generated mutants that compile. A splice applies to the subject as `SubjectFacts` has it.
#[derive(Serialize, Deserialize)]
pub struct GenerateJob {
    pub subject: String,
    pub operators: Operators,
    /// Where the operators offer more, it gives an even spread. Whoever sets this must say so.
    pub most: Option<usize>,
}

impl Job for GenerateJob {
    type Answer = Arc<[Generated]>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let subject = judge.subject(&self.subject)?;
        judge.generate_at_most(&subject, &self.operators, self.most.unwrap_or(usize::MAX))
    }
}

/// How many mutants the operators offer, before any is compiled.
#[derive(Serialize, Deserialize)]
pub struct CountJob {
    pub subject: String,
    pub operators: Operators,
}

impl Job for CountJob {
    type Answer = usize;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let request =
            Request::Generate { subject: self.subject.clone(), operators: self.operators.clone() };
        Ok(judge.parse::<Vec<Generated>>(&request)?.len())
    }
}

/// Builds the schemata of a game's live mutants before a test needs them.
#[derive(Serialize, Deserialize)]
pub struct WarmJob {
    pub subject: String,
    pub mutants: Vec<String>,
}

impl Job for WarmJob {
    type Answer = ();

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let subject = judge.subject(&self.subject)?;
        judge.warm(&subject, &subject.edits(&self.mutants))
    }
}

/// Outcomes by mutant, then by test, without the game's limits on moves.
#[derive(Serialize, Deserialize)]
pub struct MatrixJob {
    pub subject: String,
    pub mutants: Vec<String>,
    pub tests: Vec<String>,
}

impl Job for MatrixJob {
    type Answer = Vec<Vec<Outcome>>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let subject = judge.subject(&self.subject)?;
        let matrix = judge.matrix(&subject, &self.tests, &subject.edits(&self.mutants))?;
        let unjudged = vec![Outcome::Survived; matrix.tests().count()];
        Ok(matrix
            .mutants
            .into_iter()
            .map(|row| row.map_or_else(|_| unjudged.clone(), |row| row.outcomes))
            .collect())
    }
}

/// Why each test missed each mutant, in the shape of a `MatrixJob`'s answer.
#[derive(Serialize, Deserialize)]
pub struct ExplainJob {
    pub subject: String,
    pub mutants: Vec<String>,
    pub tests: Vec<String>,
}

impl Job for ExplainJob {
    type Answer = Vec<Vec<Option<Miss>>>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let subject = judge.subject(&self.subject)?;
        judge.explain(&subject, &self.tests, &subject.edits(&self.mutants))
    }
}
