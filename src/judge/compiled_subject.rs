//! A subject that is known to compile, which every other call starts from.

use std::convert::Infallible;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::cache::CacheKey;
use super::parallel::{each_flat, split_evenly};
use super::parser_process::ParserRequest;
use super::wire::{HarnessRunReport, PlannedRun, RunPlan};
use super::{
    BuildOptions, CompiledBuild, JudgeContext, JudgeError, LanguageRuntime, NumberedSuite, Result,
    TestBuildPlacement, TestProgram,
};
use crate::mutation::{
    InstrumentedMutant, InstrumentedSubject, InstrumentedTestCode, SourceError, Splice,
    SubjectSource, TestAccess,
};
use crate::rules::FailedTestRun;

/// A mutant that is ready to be compiled, or why it does not parse.
pub(super) type ParsedMutant = Result<Arc<InstrumentedMutant>, SourceError>;

/// A subject with its build, and the runtime that compiles its mutants and tests in the same way.
pub struct CompiledSubject {
    /// Stands for the source and the options.
    pub key: CacheKey,
    pub source: SubjectSource,
    pub instrumented: InstrumentedSubject,
    pub options: BuildOptions,
    /// Compiled with no mutant.
    pub build: Arc<CompiledBuild>,
    pub runtime: Arc<dyn LanguageRuntime>,
    pub context: Arc<JudgeContext>,
}

impl CompiledSubject {
    pub fn text(&self) -> &str {
        self.source.text()
    }

    pub fn parse<T: DeserializeOwned>(&self, request: &ParserRequest) -> Result<T> {
        self.context.parse(&self.source, request)
    }

    pub fn test_access(&self) -> TestAccess {
        match self.options.tests {
            TestBuildPlacement::Outside => TestAccess::PublicItems,
            TestBuildPlacement::Inside(_) | TestBuildPlacement::Own => TestAccess::AllItems,
        }
    }

    pub(super) fn test_path(&self, file: usize, name: &str) -> String {
        self.runtime.test_path(&self.options.tests, file, name)
    }

    /// How a run failed, if it did.
    pub(super) fn failure(
        &self,
        report: &HarnessRunReport,
        file: NumberedSuite,
    ) -> Option<FailedTestRun> {
        Some(self.runtime.read_failure(report, report.end.cause()?, file))
    }

    pub(super) fn instrument_tests(
        &self,
        files: &[String],
    ) -> Result<Vec<Arc<InstrumentedTestCode>>> {
        let subject = CacheKey::new(&self.source);
        let parse = |files: &[String]| {
            let parsed: Vec<_> =
                self.parse(&ParserRequest::InstrumentTests { files: files.to_vec() })?;
            Ok::<_, JudgeError>(parsed.into_iter().map(Ok::<_, Infallible>).collect())
        };
        let key = |file: &String| CacheKey::new((subject, file));
        let all = self.context.tests.get_or_make(files, key, |_, tests| tests.size(), parse)?;
        Ok(all.into_iter().flatten().collect())
    }

    pub(super) fn instrument_mutants(&self, edits: &[Splice]) -> Result<Vec<ParsedMutant>> {
        let subject = CacheKey::new(&self.source);
        let request = |edits| ParserRequest::InstrumentMutants { edits };
        let parse = |edits: &[Splice]| {
            self.context.parse_edits(&self.source, split_evenly(edits, 100, 2000), request)
        };
        let size = |edit: &Splice, mutant: &Arc<InstrumentedMutant>| mutant.size(edit);
        self.context.mutants.get_or_make(edits, |edit| CacheKey::new((subject, edit)), size, parse)
    }

    /// Compiles another text in the same way as this one.
    pub(super) fn with_text(&self, text: &str) -> Result<Self> {
        let source = self.source.with_text(text);
        let with_own_tests = matches!(self.options.tests, TestBuildPlacement::Own);
        let instrumented =
            self.context.parse(&source, &ParserRequest::Instrument { with_own_tests })?;
        let build = self.runtime.build(&instrumented, &self.options, self.build.counts_steps)?;
        Ok(Self {
            key: CacheKey::new((&source, &self.options)),
            source,
            instrumented,
            options: self.options.clone(),
            build: Arc::new(build),
            runtime: Arc::clone(&self.runtime),
            context: Arc::clone(&self.context),
        })
    }

    pub(super) fn build_alone(&self, edit: &Splice) -> Result<Arc<CompiledBuild>> {
        let key = CacheKey::new((self.key, edit));
        if let Some(build) = self.context.builds.get(key) {
            return Ok(build);
        }
        let build = self.with_text(&edit.apply(self.text()))?.build;
        self.context.builds.put(key, Arc::clone(&build), build.size);
        Ok(build)
    }

    /// Gives the reports in the order of the runs.
    pub(super) fn run(
        &self,
        program: &TestProgram,
        runs: &[PlannedRun],
    ) -> Result<Vec<HarnessRunReport>> {
        let limits = self.context.limits();
        each_flat(&split_evenly(runs, 32, 2000), |runs| {
            let plan = RunPlan {
                cpu_seconds: limits.run_seconds.into(),
                output_bytes: u64::from(limits.output_kib) << 10,
                regions: self.instrumented.region_count as u64,
                runs: runs.to_vec(),
            };
            Ok(self.runtime.run(program, &plan)?)
        })
    }
}
