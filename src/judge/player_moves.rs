//! Judges what players send: the rules on text first, then the compiler, then the runs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::build_plan::BuildPlan;
use super::cache::CacheKey;
use super::{
    BaselineRun, CompiledSubject, Judge, JudgeFault, OutcomeMatrix, ParserRequest, PlayerCode,
    Result, TestBuildPlacement, check_size,
};
use crate::mutation::{
    CheckedMutant, CheckedTest, InstrumentedMutant, InstrumentedTestCode, Position, PublicApi,
    SourceError, SourceErrorKind, Splice, SubjectSource, normalise,
};
use crate::rules::{EditStrictness, Fingerprint, KillOutcome};

/// The `max_calls` of a test that only comes with a subject. It may make any number, or none.
pub const NOT_A_MOVE: u32 = u32::MAX;

/// A subject that can be played on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgedSubject {
    pub source: String,
    pub fingerprint: Fingerprint,
    /// The lines that a test can cover.
    pub code_lines: Vec<u32>,
    pub api: PublicApi,
    /// The version of the language that it compiles in.
    pub edition: String,
}

/// A legal test, and how it ran.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgedTest {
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
    pub outcomes: Vec<KillOutcome>,
}

/// A legal mutant, and how the tests ran on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgedMutant {
    pub source: String,
    /// Of the tokens of subject and mutant.
    pub fingerprint: Fingerprint,
    /// The first and last lines of the subject that it changes.
    pub line: u32,
    pub last_line: u32,
    /// One for each test.
    pub outcomes: Vec<KillOutcome>,
}

pub fn admit_subject(judge: &Judge, source: &SubjectSource) -> Result<JudgedSubject> {
    check_size(source.text(), judge.limits().source_kib)?;
    let (fingerprint, api, instrumented) =
        judge.parse_new(source, source.text(), &ParserRequest::AdmitSubject)?;
    let editions = judge.runtime(source.language)?.editions();
    let subject = judge
        .compile_parsed(source, editions, &TestBuildPlacement::Outside, || Ok(instrumented))?;
    subject.runtime.check_compiled(&subject, PlayerCode::Subject)?;
    Ok(JudgedSubject {
        source: source.text().to_owned(),
        fingerprint,
        code_lines: subject.instrumented.lines.keys().copied().collect(),
        api,
        edition: subject.options.edition.to_owned(),
    })
}

/// Applies the rules on a test's text, and leaves the test parsed in the cache.
pub fn check_test(judge: &Judge, subject: &SubjectSource, test: &str) -> Result<CheckedTest> {
    check_size(test, judge.limits().test_kib)?;
    let (checked, instrumented): (CheckedTest, InstrumentedTestCode) =
        judge.parse_new(subject, test, &ParserRequest::AdmitTest { test: normalise(test) })?;
    let size = instrumented.size();
    let key = CacheKey::new((CacheKey::new(subject), &checked.source));
    judge.context.tests.put(key, Arc::new(instrumented), size);
    Ok(checked)
}

pub fn admit_test(
    judge: &Judge,
    subject: &SubjectSource,
    test: &str,
    edits: &[Splice],
    max_calls: u32,
) -> Result<JudgedTest> {
    let checked = check_test(judge, subject, test)?;
    admit_checked_test(&*judge.compile(subject)?, checked, edits, max_calls)
}

pub(super) fn admit_checked_test(
    subject: &CompiledSubject,
    checked: CheckedTest,
    edits: &[Splice],
    max_calls: u32,
) -> Result<JudgedTest> {
    let CheckedTest { name, fingerprint, source, uses_without_call } = checked;
    let instrumented = subject.instrument_tests(std::slice::from_ref(&source))?;
    subject.runtime.check_compiled(subject, PlayerCode::Test(&instrumented[0]))?;
    let plan = BuildPlan::new(subject, edits)?;
    let matrix =
        OutcomeMatrix::run_planned(subject, std::slice::from_ref(&source), edits, plan, max_calls)?;
    // A text can make more tests than it shows, as when a class inherits one.
    if matrix.tests().count() > 1 {
        return Err(SourceErrorKind::SeveralTests.into());
    }
    let not_run = || JudgeFault::Runner(format!("the test {name} did not run"));
    let run = matrix.tests().next().ok_or_else(not_run)?;
    let BaselineRun { calls, output, .. } = run.clone();
    if let Some(failure) = run.failure.clone() {
        if let Some(error) = subject.runtime.find_mistake(subject, &source)? {
            return Err(error.into());
        }
        let position = failure.test_line.map(|line| first_word(&source, line));
        let language = subject.source.language;
        let kind = SourceErrorKind::FailsOnSubject { failure: Box::new(failure), output, language };
        return Err(SourceError { kind, position }.into());
    }
    if calls > max_calls {
        return Err(SourceErrorKind::TooManyCalls { calls, limit: max_calls }.into());
    }
    let lines = subject.instrumented.covered_lines(|region| run.ran(region));
    if calls == 0 && lines.is_empty() && !uses_without_call && max_calls != NOT_A_MOVE {
        return Err(SourceErrorKind::SubjectUnused.into());
    }
    let outcomes = matrix.into_outcomes().into_iter().map(|mut row| row.remove(0)).collect();
    Ok(JudgedTest { source, name, fingerprint, lines, calls, output, outcomes })
}

/// Each of `tests` holds one test. An instructor's own mutant has no `strictness`.
pub fn admit_mutant(
    judge: &Judge,
    subject: &SubjectSource,
    mutant: &str,
    strictness: impl Into<Option<EditStrictness>>,
    tests: &[String],
) -> Result<JudgedMutant> {
    check_size(mutant, judge.limits().source_kib)?;
    let source = normalise(mutant);
    let edit = subject.edit(&source);
    let request = ParserRequest::AdmitMutant { edit: edit.clone(), strictness: strictness.into() };
    let (CheckedMutant { fingerprint, line, last_line }, instrumented): (_, InstrumentedMutant) =
        judge.parse_new(subject, &source, &request)?;
    let size = instrumented.size(&edit);
    let key = CacheKey::new((CacheKey::new(subject), &edit));
    judge.context.mutants.put(key, Arc::new(instrumented), size);
    let subject = judge.compile(subject)?;
    subject.runtime.check_compiled(&subject, PlayerCode::Mutant(&edit))?;
    let outcomes = OutcomeMatrix::run(&subject, tests, &[edit])?.mutants.remove(0)?.outcomes;
    Ok(JudgedMutant { source, fingerprint, line, last_line, outcomes })
}

fn first_word(text: &str, line: u32) -> Position {
    let content = text.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default();
    let indent = content.chars().take_while(|letter| letter.is_whitespace()).count();
    Position { line, column: indent as u32 + 1 }
}
