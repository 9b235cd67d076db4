//! The jobs that ask the judge for facts. Each test is a text of its own.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Job, ONE_TEXT};
use crate::judge::parser_process::ParserRequest;
use crate::judge::{
    Judge, JudgeError, JudgedMutant, JudgedSeedTests, JudgedSubject, JudgedTest, OutcomeMatrix,
    Result, SubjectTechniqueCosts, admit_mutant, admit_subject, admit_test, check_test,
    compare_techniques, explain_misses, offer_tests, precompile_mutants,
};
use crate::languages;
use crate::mutation::{CheckedTest, SourceErrorKind, Splice, SubjectSource};
use crate::rules::{EditStrictness, FailureCause, KillOutcome, Language, MissReason};

/// Checks that a subject compiles and can be played on.
#[derive(Serialize, Deserialize)]
pub struct CheckSubjectJob {
    pub subject: SubjectSource,
}

impl Job for CheckSubjectJob {
    type Answer = JudgedSubject;
    const USUAL_LENGTH: Duration = ONE_TEXT;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        admit_subject(judge, &self.subject)
    }

    fn hit_time_limit(answer: &Result<Self::Answer>) -> bool {
        answer.as_ref().is_err_and(is_out_of_time)
    }
}

/// Without mutants, a trial run.
#[derive(Serialize, Deserialize)]
pub struct JudgeTestJob {
    pub subject: SubjectSource,
    pub test: String,
    pub mutants: Vec<Splice>,
    pub max_calls: u32,
}

impl Job for JudgeTestJob {
    type Answer = JudgedTest;
    const USUAL_LENGTH: Duration = ONE_TEXT;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        admit_test(judge, &self.subject, &self.test, &self.mutants, self.max_calls)
    }

    fn hit_time_limit(answer: &Result<Self::Answer>) -> bool {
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

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        check_test(judge, &SubjectSource::new(Language::Rust, ""), &self.test)
    }
}

/// Takes a file of tests apart, into texts that each hold one.
#[derive(Serialize, Deserialize)]
pub struct SplitTestsJob {
    pub language: Language,
    pub file: String,
}

impl Job for SplitTestsJob {
    type Answer = Vec<String>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let file = SubjectSource::new(self.language, &self.file);
        judge.context.parse(&file, &ParserRequest::SplitTests)
    }
}

/// Without tests, a trial compilation.
#[derive(Serialize, Deserialize)]
pub struct JudgeMutantJob {
    pub subject: SubjectSource,
    pub mutant: String,
    /// None for an instructor's own mutant.
    pub strictness: Option<EditStrictness>,
    pub tests: Vec<String>,
}

impl Job for JudgeMutantJob {
    type Answer = JudgedMutant;
    const USUAL_LENGTH: Duration = ONE_TEXT;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        admit_mutant(judge, &self.subject, &self.mutant, self.strictness, &self.tests)
    }

    fn hit_time_limit(answer: &Result<Self::Answer>) -> bool {
        let is_slow = |it: &KillOutcome| it.kill().is_some_and(|it| it.cause == FailureCause::Time);
        answer.as_ref().map_or_else(is_out_of_time, |mutant| mutant.outcomes.iter().any(is_slow))
    }
}

fn is_out_of_time(error: &JudgeError) -> bool {
    let JudgeError::Rejected(error) = error else { return false };
    match &error.kind {
        SourceErrorKind::FailsOnSubject { failure, .. } => failure.cause == FailureCause::Time,
        kind => matches!(kind, SourceErrorKind::CompileLimit { .. }),
    }
}

/// Builds the schemata of a game's live mutants before a test needs them.
#[derive(Serialize, Deserialize)]
pub struct PrecompileMutantsJob {
    pub subject: SubjectSource,
    pub mutants: Vec<Splice>,
}

impl Job for PrecompileMutantsJob {
    type Answer = ();

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let subject = judge.compile(&self.subject)?;
        precompile_mutants(&subject, &self.mutants)
    }
}

/// Outcomes by mutant, then by test, without the game's limits on moves.
#[derive(Serialize, Deserialize)]
pub struct KillMatrixJob {
    pub subject: SubjectSource,
    pub mutants: Vec<Splice>,
    pub tests: Vec<String>,
}

impl Job for KillMatrixJob {
    type Answer = Vec<Vec<KillOutcome>>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let subject = judge.compile(&self.subject)?;
        Ok(OutcomeMatrix::run(&subject, &self.tests, &self.mutants)?.into_outcomes())
    }
}

/// Why each test missed each mutant, in the shape of a `KillMatrixJob`'s answer.
#[derive(Serialize, Deserialize)]
pub struct ExplainMissesJob {
    pub subject: SubjectSource,
    pub mutants: Vec<Splice>,
    pub tests: Vec<String>,
}

impl Job for ExplainMissesJob {
    type Answer = Vec<Vec<Option<MissReason>>>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let subject = judge.compile(&self.subject)?;
        explain_misses(&subject, &self.tests, &self.mutants)
    }
}

/// Judges, as moves, the tests that came with a subject.
#[derive(Serialize, Deserialize)]
pub struct JudgeSeedTestsJob {
    pub subject: SubjectSource,
    pub file: Option<String>,
    pub max_calls: u32,
    pub most: usize,
}

impl Job for JudgeSeedTestsJob {
    type Answer = JudgedSeedTests;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        offer_tests(judge, &self.subject, self.file.as_deref(), self.max_calls, self.most)
    }
}

/// What each technique for cheaper mutation costs on a subject, and what it loses.
#[derive(Serialize, Deserialize)]
pub struct CostComparisonJob {
    pub subject: SubjectSource,
    pub tests: Vec<String>,
}

impl Job for CostComparisonJob {
    type Answer = SubjectTechniqueCosts;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let file = (languages::support(self.subject.language).join_tests)(&self.tests);
        compare_techniques(&*judge.compile(&self.subject)?, file, self.tests.len())
    }
}
