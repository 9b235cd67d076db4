//! The one way to ask the judge and the referee about a subject: its mutants, their kill matrix,
//! and which of them are equivalent.

use std::sync::Arc;

use super::job_result_cache::{FINDINGS, ROWS, run_cached};
use super::kill_matrix::MOST_REPORTED;
use crate::jobs::{
    CostComparisonJob, CountMutantsJob, ExplainMissesJob, FingerprintJob, FirstTestsJob,
    GenerateMutantsJob, JudgeMutantJob, JudgeTestJob, KillMatrixJob, LegalMutantsJob,
    PrecompileMutantsJob, ProposeSubjectTestsJob, QuickSearchJob, RefereeJob, SampleMutantsJob,
    SplitTestsJob,
};
use crate::judge::{JudgedMutant, JudgedTest, SubjectTechniqueCosts};
use crate::mutation::{CheckedMutant, EnabledOperators, OperatorMutant, Splice, SubjectSource};
use crate::rules::{
    DEFAULT_MAX_CALLS, EditStrictness, Fingerprint, KillOutcome, MissReason, RefereeFinding,
};
use crate::site::{JobClient, RequestError, Result, digest};

/// How many mutants the referee is asked about in one job.
pub const REFEREE_BATCH: usize = 32;

/// Asks about one subject, in one asker's turn in the queue.
pub struct SubjectClient<'a> {
    pub jobs: &'a JobClient,
    pub subject: SubjectSource,
    /// How often one test may call the subject.
    pub max_calls: u32,
    /// People's tests, which the referee tries before its own search.
    pub stored_tests: Vec<String>,
}

impl<'a> SubjectClient<'a> {
    pub fn new(jobs: &'a JobClient, subject: impl Into<SubjectSource>) -> Self {
        let subject = subject.into();
        Self { jobs, subject, max_calls: DEFAULT_MAX_CALLS, stored_tests: Vec::new() }
    }

    pub fn with_max_calls(self, max_calls: u32) -> Self {
        Self { max_calls, ..self }
    }

    /// The generated mutants that compile. Past `most`, it gives an even spread of them.
    pub async fn mutants(
        &self,
        operators: EnabledOperators,
        most: Option<usize>,
    ) -> Result<Arc<[OperatorMutant]>> {
        let job = GenerateMutantsJob { subject: self.subject.clone(), operators, most };
        run_cached(self.jobs, job).await
    }

    /// The mutants that pages and reports show.
    pub async fn reported_mutants(&self) -> Result<Arc<[OperatorMutant]>> {
        self.mutants(EnabledOperators::default(), Some(MOST_REPORTED)).await
    }

    /// The generated mutants that a player would be allowed to submit.
    pub async fn legal_mutants(
        &self,
        operators: EnabledOperators,
        strictness: EditStrictness,
    ) -> Result<Vec<(OperatorMutant, CheckedMutant)>> {
        let job = LegalMutantsJob { subject: self.subject.clone(), operators, strictness };
        run_cached(self.jobs, job).await
    }

    /// Generated mutants in random order. A few may not compile.
    pub async fn sample(
        &self,
        operators: EnabledOperators,
        count: usize,
        seed: u64,
    ) -> Result<Vec<OperatorMutant>> {
        let job = SampleMutantsJob { subject: self.subject.clone(), operators, count, seed };
        self.jobs.run(job).await
    }

    pub async fn count_mutants(&self, operators: EnabledOperators) -> Result<usize> {
        self.jobs.run(CountMutantsJob { subject: self.subject.clone(), operators }).await
    }

    pub async fn fingerprints(&self, mutants: &[OperatorMutant]) -> Result<Vec<Fingerprint>> {
        let edits = mutants.iter().map(|mutant| mutant.splice.clone()).collect();
        self.jobs.run(FingerprintJob { subject: self.subject.clone(), edits }).await
    }

    /// Tests by the referee that pass on the subject, the simplest first.
    pub async fn proposed_tests(
        &self,
        count: usize,
        calls_each: u32,
        seed: u64,
    ) -> Result<Vec<String>> {
        let subject = self.subject.clone();
        let job =
            ProposeSubjectTestsJob { subject, max_calls: self.max_calls, calls_each, count, seed };
        run_cached(self.jobs, job).await
    }

    /// Tests by the referee that stand for a tester's first try.
    pub async fn first_try_tests(&self, count: usize) -> Result<Vec<String>> {
        let job = FirstTestsJob { subject: self.subject.clone(), max_calls: self.max_calls, count };
        run_cached(self.jobs, job).await
    }

    /// Outcomes by mutant, then by test.
    pub async fn kill_matrix(
        &self,
        mutants: &[impl ToEdit],
        tests: &[String],
    ) -> Result<Vec<Vec<KillOutcome>>> {
        if tests.is_empty() {
            return Ok(vec![Vec::new(); mutants.len()]);
        }
        let key = digest(&format!("{:?} {tests:?}", self.subject));
        let job =
            |mutants| KillMatrixJob { subject: self.subject.clone(), mutants, tests: tests.into() };
        ROWS.get(self, &[&key], self.edits(mutants), job, |_| &key).await
    }

    /// Whether each mutant is equivalent, can be killed, or is beyond the referee.
    pub async fn findings(&self, mutants: &[impl ToEdit]) -> Result<Vec<RefereeFinding>> {
        let Self { subject, max_calls, stored_tests, .. } = self;
        // A finding can quote a stored test, which must not reach an asker who brought none.
        let settled = digest(&format!("{subject:?} {max_calls} {}", stored_tests.is_empty()));
        // Other tests may kill a mutant that is unknown with these.
        let unknown = format!("{settled} {}", digest(&stored_tests.concat()));
        let key = |finding: &RefereeFinding| {
            if *finding == RefereeFinding::Unknown { &unknown } else { &settled }
        };
        let job = |mutants| RefereeJob {
            subject: self.subject.clone(),
            mutants,
            stored_tests: stored_tests.clone(),
            max_calls: *max_calls,
        };
        let mut findings = Vec::new();
        for batch in mutants.chunks(REFEREE_BATCH) {
            let edits = self.edits(batch);
            findings.extend(FINDINGS.get(self, &[&settled, &unknown], edits, job, key).await?);
        }
        Ok(findings)
    }

    /// The finding on one whole mutated file.
    pub async fn finding(&self, mutant: &str) -> Result<RefereeFinding> {
        Ok(self.findings(&[mutant]).await?.pop().unwrap_or(RefereeFinding::Unknown))
    }

    /// For mutants whose proofs are outdated. Nothing can be proved about a subject that today's
    /// compiler or limits refuse.
    pub async fn renewed_findings(&self, mutants: &[impl ToEdit]) -> Result<Vec<RefereeFinding>> {
        match self.findings(mutants).await {
            Err(RequestError::Source(_)) => Ok(vec![RefereeFinding::Unknown; mutants.len()]),
            findings => findings,
        }
    }

    /// A short search that proves nothing, so each finding is `Killable` or `Unknown`.
    pub async fn quick_findings(&self, mutants: &[impl ToEdit]) -> Result<Vec<RefereeFinding>> {
        let mutants = self.edits(mutants);
        let subject = self.subject.clone();
        self.jobs.run(QuickSearchJob { subject, mutants, max_calls: self.max_calls }).await
    }

    /// Why each test misses each mutant, in the shape of a kill matrix.
    pub async fn misses(
        &self,
        mutants: &[impl ToEdit],
        tests: Vec<String>,
    ) -> Result<Vec<Vec<Option<MissReason>>>> {
        let mutants = self.edits(mutants);
        self.jobs.run(ExplainMissesJob { subject: self.subject.clone(), mutants, tests }).await
    }

    /// Checks a test as a move, and runs it on these whole mutated files.
    pub async fn run_test(&self, test: String, mutants: Vec<String>) -> Result<JudgedTest> {
        let mutants = self.subject.edits(mutants);
        let subject = self.subject.clone();
        self.jobs.run(JudgeTestJob { subject, test, mutants, max_calls: self.max_calls }).await
    }

    /// Checks a whole mutated file as a move, and runs these tests on it.
    pub async fn run_mutant(
        &self,
        mutant: String,
        strictness: EditStrictness,
        tests: Vec<String>,
    ) -> Result<JudgedMutant> {
        let subject = self.subject.clone();
        self.jobs.run(JudgeMutantJob { subject, mutant, strictness: Some(strictness), tests }).await
    }

    /// The same for an instructor's own mutant, which no strictness binds.
    pub async fn run_authored_mutant(
        &self,
        mutant: String,
        tests: Vec<String>,
    ) -> Result<JudgedMutant> {
        let subject = self.subject.clone();
        self.jobs.run(JudgeMutantJob { subject, mutant, strictness: None, tests }).await
    }

    /// Compiles mutants together before a test needs them.
    pub async fn precompile(&self, mutants: Vec<String>) -> Result<()> {
        let mutants = self.subject.edits(mutants);
        self.jobs.run(PrecompileMutantsJob { subject: self.subject.clone(), mutants }).await
    }

    pub async fn techniques(&self, tests: Vec<String>) -> Result<SubjectTechniqueCosts> {
        self.jobs.run(CostComparisonJob { subject: self.subject.clone(), tests }).await
    }

    /// Takes a file of tests apart, into texts that each hold one.
    pub async fn split_tests(&self, file: &str) -> Result<Vec<String>> {
        let job = SplitTestsJob { language: self.subject.language, file: file.to_owned() };
        self.jobs.run(job).await
    }

    fn edits(&self, mutants: &[impl ToEdit]) -> Vec<Splice> {
        mutants.iter().map(|mutant| mutant.to_edit(&self.subject)).collect()
    }
}

/// A mutant in any of the forms in which it is kept.
pub trait ToEdit {
    fn to_edit(&self, subject: &SubjectSource) -> Splice;
}

impl ToEdit for &str {
    fn to_edit(&self, subject: &SubjectSource) -> Splice {
        subject.edit(self)
    }
}

impl ToEdit for &Splice {
    fn to_edit(&self, _: &SubjectSource) -> Splice {
        Splice::clone(self)
    }
}

impl ToEdit for OperatorMutant {
    fn to_edit(&self, _: &SubjectSource) -> Splice {
        self.splice.clone()
    }
}
