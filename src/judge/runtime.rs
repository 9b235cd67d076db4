//! What a language does to compile and run code, and the things that it makes on the way.

use std::any::Any;
use std::collections::HashMap;

use super::cache::CacheKey;
use super::wire::{CopySwitch, HarnessRunReport, RunPlan};
use super::{CompiledSubject, JudgeFault, Result, TestBuildPlacement};
use crate::mutation::{
    InstrumentedSubject, InstrumentedTestCode, MutatedBody, SourceError, Splice,
};
use crate::rules::{FailedTestRun, FailureCause};

/// The compiler and the test framework of one language. It starts its own processes, through
/// `JudgeContext::launch`, and may keep them between calls.
pub trait LanguageRuntime: Any + Send + Sync {
    /// The compiler's name and version.
    fn version(&self) -> &str;

    /// The versions of the language that a subject is tried in, the newest first.
    fn editions(&self) -> &'static [&'static str];

    /// Compiles one whole text: a subject, or a mutant alone.
    fn build(
        &self,
        text: &InstrumentedSubject,
        options: &BuildOptions,
        counts_steps: bool,
    ) -> Result<CompiledBuild>;

    /// Compiles files of tests against a build, usually into one program.
    fn link(
        &self,
        subject: &CompiledSubject,
        build: &CompiledBuild,
        files: &[NumberedSuite],
    ) -> Result<Vec<TestProgram>>;

    /// Whether tests that were linked against the subject need no compiling for its schemata.
    fn shares_compiled_tests(&self) -> bool {
        false
    }

    /// Gives the reports in the order of the plan's runs. No run may see what another left behind.
    fn run(
        &self,
        program: &TestProgram,
        plan: &RunPlan,
    ) -> Result<Vec<HarnessRunReport>, JudgeFault>;

    /// The name by which the harness knows a test of the file with this number.
    fn test_path(&self, place: &TestBuildPlacement, file: usize, name: &str) -> String;

    /// Reads the message, the line and the compared values from the report of a failed run.
    fn read_failure(
        &self,
        report: &HarnessRunReport,
        cause: FailureCause,
        file: NumberedSuite,
    ) -> FailedTestRun;

    /// The compiler's own words for a text that the parser could not read, where they say more.
    fn reword_syntax_error(&self, _text: &str, error: SourceError) -> SourceError {
        error
    }

    /// Applies the rules of games that only compiled code can be held against.
    fn check_compiled(&self, _: &CompiledSubject, _: PlayerCode) -> Result<()> {
        Ok(())
    }

    /// Compiles many mutants at once, each behind a switch. Any that is left out is built alone.
    fn build_schemata(
        &self,
        _: &CompiledSubject,
        _: Vec<&MutatedBody>,
    ) -> Result<JudgeSchemataBuilds, JudgeFault> {
        Ok(JudgeSchemataBuilds::default())
    }

    /// A mistake in the text of a test that explains why it failed on the subject.
    fn find_mistake(
        &self,
        _: &CompiledSubject,
        _test: &str,
    ) -> Result<Option<SourceError>, JudgeFault> {
        Ok(None)
    }

    /// The errors of tests that do not compile inside the subject, at their author's columns.
    fn errors_inside(
        &self,
        _: &CompiledSubject,
        _: &TestBuildPlacement,
    ) -> Result<Option<SourceError>, JudgeFault> {
        Ok(None)
    }
}

/// What a player has sent.
#[derive(Clone, Copy)]
pub enum PlayerCode<'a> {
    Subject,
    Mutant(&'a Splice),
    Test(&'a InstrumentedTestCode),
}

/// How a subject is compiled, and with it every mutant and test of it.
#[derive(Clone, Hash)]
pub struct BuildOptions {
    pub edition: &'static str,
    pub tests: TestBuildPlacement,
}

/// Compiled code that tests are linked against: a subject, one mutant, or schemata.
pub struct CompiledBuild {
    pub code: CompiledCode,
    /// The bytes that it counts for in the cache.
    pub size: usize,
    /// Whether it counts steps and notes coverage. Otherwise the limit on time ends an endless loop.
    pub counts_steps: bool,
    /// For schemata: their subject, and the switch for each copy.
    pub subject: Option<CacheKey>,
    pub switches: HashMap<CacheKey, CopySwitch>,
}

/// What became of some copies that were to be compiled together.
#[derive(Default)]
pub struct JudgeSchemataBuilds {
    pub builds: Vec<CompiledBuild>,
    /// The copies with errors of their own. Any other that no build holds is still undecided.
    pub faulty: Vec<CacheKey>,
}

/// Tests and a build, ready to run.
pub struct TestProgram {
    pub code: CompiledCode,
    /// The numbers of the files of tests in it.
    pub files: Vec<usize>,
}

/// What a compiler made, in the form that its runtime chose: a folder, or classes in memory.
pub struct CompiledCode(Box<dyn Any + Send + Sync>);

impl CompiledCode {
    pub fn new(code: impl Any + Send + Sync) -> Self {
        Self(Box::new(code))
    }

    pub fn get<T: Any>(&self) -> &T {
        self.0.downcast_ref().expect("a runtime gets back only what it made")
    }
}

/// A file of tests, with its number in the job.
pub type NumberedSuite<'a> = (usize, &'a InstrumentedTestCode);
