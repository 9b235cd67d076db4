//! Runs tests on a subject and on its mutants. Every verdict of the judge comes from here.

use std::mem::{replace, take};
use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::build_plan::{BuildGroup, BuildPlan};
use super::cache::CacheKey;
use super::error::split_rejection;
use super::parallel::{each_flat, join, parallel_map, split_evenly};
use super::wire::{CopySwitch, PlannedRun, ProbeDigest};
use super::{
    BaselineRun, CompiledSubject, JudgeLimits, NumberedSuite, Result, TestBuildPlacement,
    TestProgram,
};
use crate::mutation::{InstrumentedTestCode, MutantReach, SourceError, SourceErrorKind, Splice};
use crate::rules::KillOutcome;

/// How each test ran on the subject, and its outcome on each mutant.
pub struct OutcomeMatrix {
    /// The tests of each file that was given, in the order of the text.
    pub suites: Vec<Arc<[BaselineRun]>>,
    /// An error where the mutant does not compile, by itself or with the tests.
    pub mutants: Vec<Result<OutcomeMatrixRow, SourceError>>,
}

/// One mutant's outcomes.
pub struct OutcomeMatrixRow {
    /// The subject's line where the mutant first differs.
    pub line: u32,
    /// One for each test, file after file. A test that fails on the subject reaches nothing.
    pub outcomes: Vec<KillOutcome>,
    /// What each test's run sent through a probe, where there is one.
    pub(super) traces: Vec<(usize, ProbeDigest)>,
}

impl OutcomeMatrix {
    /// `files` each hold any number of tests. One that does not compile is an error of the whole.
    pub fn run(subject: &CompiledSubject, files: &[String], edits: &[Splice]) -> Result<Self> {
        let plan = || BuildPlan::new(subject, edits);
        let plan = match subject.runtime.shares_compiled_tests() && !edits.is_empty() {
            // The baselines stay in the cache.
            true => join(|| Self::run(subject, files, &[]), plan)?.1,
            false => plan()?,
        };
        Self::run_planned(subject, files, edits, plan, u32::MAX)
    }

    /// Tests that call the subject more than `max_calls` times are not run on the mutants.
    pub(super) fn run_planned(
        subject: &CompiledSubject,
        files: &[String],
        edits: &[Splice],
        mut plan: BuildPlan,
        max_calls: u32,
    ) -> Result<Self> {
        let suites = subject.instrument_tests(files)?;
        let known = |suite: &_| subject.context.baselines.get(baseline_key(subject, suite));
        let baselines =
            suites.iter().map(|suite| known(suite).map_or_else(OnceLock::new, OnceLock::from));
        let groups = take(&mut plan.groups);
        let mut lone = [take(&mut plan.built_alone), take(&mut plan.refused)].concat();
        let run = MatrixRun { subject, baselines: baselines.collect(), suites, plan, max_calls };

        let unchanged = BuildGroup { build: subject.build.clone(), members: Vec::new() };
        if matches!(subject.options.tests, TestBuildPlacement::Own) {
            // In schemata, the copies move the lines that a failing test would be reported at.
            run.run_group(&unchanged, true)?;
        }

        let mut cells = Vec::new();
        let results = parallel_map(&groups, |group| split_rejection(run.run_group(group, true)))?;
        for (group, result) in groups.iter().zip(results) {
            match result {
                Ok(done) => cells.extend(done),
                // Copies of a generic function are only checked in full when a test uses them.
                Err(error) if error.kind == SourceErrorKind::BreaksTests => {
                    lone.extend(group.members.iter().map(|&(mutant, _)| mutant));
                }
                Err(error) => return Err(error.into()),
            }
        }
        run.run_group(&unchanged, true)?;

        let alone = parallel_map(&lone, |&mutant| {
            let build = subject.build_alone(&edits[mutant]);
            split_rejection(build.and_then(|build| {
                run.run_group(
                    &BuildGroup { build, members: vec![(mutant, CopySwitch::OFF)] },
                    false,
                )
            }))
        })?;
        let mut matrix = run.empty_matrix();
        for (mutant, result) in lone.into_iter().zip(alone) {
            match result {
                Ok(done) => cells.extend(done),
                Err(error) => matrix.mutants[mutant] = Err(error),
            }
        }
        matrix.fill(cells);
        Ok(matrix)
    }

    fn fill(&mut self, cells: Vec<MatrixCell>) {
        let sizes = self.suites.iter().map(|tests| tests.len());
        let starts = sizes.scan(0, |next, size| Some(replace(next, *next + size))).collect_vec();
        for MatrixCell { mutant, suite, test, outcome, trace } in cells {
            if let Ok(row) = &mut self.mutants[mutant] {
                row.outcomes[starts[suite] + test] = outcome;
                row.traces.extend((trace.count > 0).then_some((starts[suite] + test, trace)));
            }
        }
    }

    /// By mutant. A test that does not compile against a mutant has not failed on it.
    pub fn into_outcomes(self) -> Vec<Vec<KillOutcome>> {
        let unjudged = vec![KillOutcome::Survived; self.tests().count()];
        let rows = self.mutants.into_iter();
        rows.map(|row| row.map_or_else(|_| unjudged.clone(), |row| row.outcomes)).collect()
    }

    pub fn tests(&self) -> impl Iterator<Item = &BaselineRun> {
        self.suites.iter().flat_map(|tests| tests.iter())
    }

    /// Whether the file's tests run none of the subject, and the file has a copy of some of it.
    pub fn misses_subject(&self, subject: &CompiledSubject, file: &str) -> bool {
        let runs_subject = |test: &BaselineRun| {
            (0..subject.instrumented.region_count).any(|region| test.ran(region))
        };
        self.tests().next().is_some()
            && !self.tests().any(runs_subject)
            && subject.instrumented.function_heads.iter().any(|head| file.contains(head))
    }
}

fn baseline_key(subject: &CompiledSubject, file: &InstrumentedTestCode) -> CacheKey {
    CacheKey::new((subject.key, &file.text))
}

/// One call's work, shared between its threads.
struct MatrixRun<'a> {
    subject: &'a CompiledSubject,
    suites: Vec<Arc<InstrumentedTestCode>>,
    baselines: Vec<OnceLock<Arc<[BaselineRun]>>>,
    plan: BuildPlan,
    max_calls: u32,
}

struct MatrixCell {
    mutant: usize,
    suite: usize,
    test: usize,
    outcome: KillOutcome,
    trace: ProbeDigest,
}

/// From this many files for each core, they are compiled in several programs at once.
const SPLIT_FROM: usize = 24;

impl MatrixRun<'_> {
    /// Runs on the group's mutants the tests that may tell them apart. Schemata hold the subject
    /// too, so the same programs give any baseline that is missing.
    fn run_group(&self, group: &BuildGroup, holds_subject: bool) -> Result<Vec<MatrixCell>> {
        let may_kill =
            |test: &BaselineRun| group.members.iter().any(|it| self.must_run(test, it.0));
        let needed = |&(number, _): &NumberedSuite| {
            self.baselines[number].get().map_or(holds_subject, |tests| tests.iter().any(may_kill))
        };
        let suites: Vec<NumberedSuite> =
            self.suites.iter().map(|suite| &**suite).enumerate().filter(needed).collect();
        each_flat(&split_evenly(&suites, SPLIT_FROM, 500), |suites| {
            let mut cells = Vec::new();
            for program in self.subject.runtime.link(self.subject, &group.build, suites)? {
                self.run_baselines(&program)?;
                cells.extend(self.run(&program, group)?);
            }
            Ok(cells)
        })
    }

    fn run_baselines(&self, program: &TestProgram) -> Result<()> {
        if program.files.iter().all(|&suite| self.baselines[suite].get().is_some()) {
            return Ok(());
        }
        let (test, steps) = (String::new(), self.subject.context.limits().steps);
        let every_test =
            PlannedRun { test, switch: CopySwitch::OFF, steps, input: vec![], detailed: true };
        let reports = self.subject.run(program, &[every_test])?;
        for &suite in &program.files {
            let file = self.numbered(suite);
            let tests = reports.iter().filter_map(|it| BaselineRun::read(it, self.subject, file));
            let tests = self.baselines[suite].get_or_init(|| tests.collect());
            let key = baseline_key(self.subject, &self.suites[suite]);
            let size = tests.iter().map(BaselineRun::size).sum();
            self.subject.context.baselines.put(key, tests.clone(), size);
        }
        Ok(())
    }

    fn run(&self, program: &TestProgram, group: &BuildGroup) -> Result<Vec<MatrixCell>> {
        let (mut places, mut runs) = (Vec::new(), Vec::new());
        // The runs on one mutant stand together, since a runtime may share work between them.
        for (&(mutant, switch), &suite) in group.members.iter().cartesian_product(&program.files) {
            for (index, test) in self.tests(suite).iter().enumerate() {
                if self.must_run(test, mutant) {
                    runs.push(PlannedRun {
                        test: self.subject.test_path(suite, &test.name),
                        switch,
                        steps: JudgeLimits::mutant_steps(test.steps),
                        input: vec![],
                        detailed: false,
                    });
                    places.push((mutant, suite, index, test));
                }
            }
        }
        let reports = self.subject.run(program, &runs)?;
        let mut cells = Vec::with_capacity(reports.len());
        for ((mutant, suite, index, test), report) in places.into_iter().zip(reports) {
            let reaches = |reach| test.reaches(reach, &self.suites[suite]);
            let outcome = match self.subject.failure(&report, self.numbered(suite)) {
                Some(failure) => KillOutcome::Killed(failure),
                None if self.reach(mutant).is_some_and(reaches) => KillOutcome::Survived,
                None => KillOutcome::NotReached,
            };
            let trace = report.tally.trace;
            cells.push(MatrixCell { mutant, suite, test: index, outcome, trace });
        }
        Ok(cells)
    }

    fn numbered(&self, suite: usize) -> NumberedSuite<'_> {
        (suite, &self.suites[suite])
    }

    fn must_run(&self, test: &BaselineRun, mutant: usize) -> bool {
        test.calls <= self.max_calls
            && self.reach(mutant).is_some_and(|reach| test.may_differ(reach))
    }

    fn reach(&self, mutant: usize) -> Option<&MutantReach> {
        Some(&self.plan.mutants[mutant].as_ref().ok()?.reach)
    }

    fn tests(&self, suite: usize) -> &Arc<[BaselineRun]> {
        self.baselines[suite].get().expect("a file runs on the subject before it runs on a mutant")
    }

    fn empty_matrix(&self) -> OutcomeMatrix {
        let suites = (0..self.suites.len()).map(|suite| self.tests(suite).clone()).collect_vec();
        let tests = suites.iter().map(|tests| tests.len()).sum();
        let outcomes = vec![KillOutcome::NotReached; tests];
        let row = |line| OutcomeMatrixRow { line, outcomes: outcomes.clone(), traces: Vec::new() };
        let mutants = self.plan.mutants.iter().map(|parsed| Ok(row(parsed.clone()?.line)));
        OutcomeMatrix { suites, mutants: mutants.collect() }
    }
}
