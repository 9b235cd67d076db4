//! Compiled tests with the versions of the subject that they run on.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::class_set::ClassSet;
use super::compile_tests::TestClasses;
use super::jvm::NoAnswer;
use super::jvm_pool::{JvmPool, Reply};
use super::read_test_failure::lacks_exception;
use super::region_lines::complete_hits;
use super::{JavaBuild, Jdk};
use crate::judge::JudgeFault;
use crate::judge::cache::CacheKey;
use crate::judge::wire::{
    CopySwitch, HarnessRunReport, PlannedRun, RunPlan, TestRunEnding, WireFormat,
};
use crate::languages::java::bytecode::TestMethod;

/// What a `TestProgram` holds in Java.
pub struct LinkedTests {
    subject: CacheKey,
    build: JavaBuild,
    /// Each test's path, its file, and its index there.
    tests: Vec<(String, Arc<TestClasses>, usize)>,
    by_path: HashMap<String, usize>,
    /// Where code runs that is not on the list of allowed members.
    private_jvms: OnceLock<Arc<JvmPool>>,
    /// Tests that ran together have once given no reports, as when together they took too long.
    must_run_apart: AtomicBool,
}

/// One test on one version of the subject.
struct TestRun<'a> {
    planned: &'a PlannedRun,
    path: &'a str,
    file: &'a ClassSet,
    test: &'a TestMethod,
    subject: (&'a ClassSet, &'a str),
    /// Whether that is so of all its classes.
    is_stateless: bool,
}

/// Keep one request short, since others wait for it.
const MOST_TOGETHER: usize = 16;
const SHORT_BUDGET: u64 = 2_000_000;

pub fn test_path(file: usize, name: &str) -> String {
    format!("{file}/{name}")
}

impl LinkedTests {
    pub fn new(
        subject: CacheKey,
        build: JavaBuild,
        files: impl Iterator<Item = (usize, Arc<TestClasses>)>,
    ) -> Self {
        let mut tests = Vec::new();
        for (number, file) in files {
            let paths = file.tests.iter().map(|test| test_path(number, &test.name));
            tests.extend(paths.enumerate().map(|(index, path)| (path, Arc::clone(&file), index)));
        }
        let by_path = tests.iter().map(|test| test.0.clone()).zip(0..).collect();
        Self {
            subject,
            build,
            tests,
            by_path,
            private_jvms: OnceLock::new(),
            must_run_apart: AtomicBool::new(false),
        }
    }

    pub fn run(&self, jdk: &Jdk, plan: &RunPlan) -> Result<Vec<HarnessRunReport>, JudgeFault> {
        let mut runs = Vec::new();
        for run in &plan.runs {
            let chosen = match self.by_path.get(&run.test) {
                Some(&index) => &self.tests[index..=index],
                None if run.test.is_empty() => &self.tests[..],
                None => return Err(JudgeFault::Runner(format!("there is no test {}", run.test))),
            };
            let subject = self.subject_of(run.switch);
            let is_stateless =
                self.build.subject.helper_sets().chain([subject.0]).all(|set| set.is_stateless);
            runs.extend(chosen.iter().map(|(path, file, index)| TestRun {
                planned: run,
                path,
                file: &file.classes,
                test: &file.tests[*index],
                subject,
                is_stateless: is_stateless && file.classes.is_stateless,
            }));
        }
        let mut reports = Vec::new();
        let groups = runs.chunk_by(TestRun::can_share_with);
        for group in groups.flat_map(|group| group.chunks(MOST_TOGETHER)) {
            if group.len() > 1 && !self.must_run_apart.load(Ordering::Relaxed) {
                let together = self.ask(jdk, plan, group)?.map(|answer| read_reports(&answer));
                if let Some(all) = together.ok().filter(|all| all.len() == group.len()) {
                    reports.extend(all);
                    continue;
                }
                self.must_run_apart.store(true, Ordering::Relaxed);
            }
            for run in group.chunks(1) {
                reports.push(self.run_alone(jdk, plan, run)?);
            }
        }
        Ok(reports.into_iter().zip(&runs).map(|(report, run)| self.complete(report, run)).collect())
    }

    /// The classes of the subject's own file, and which version of them is meant.
    fn subject_of(&self, switch: CopySwitch) -> (&ClassSet, &str) {
        if switch == CopySwitch::OFF {
            return (&self.build.subject.own, "");
        }
        let mutant = &self.build.mutants[switch.copy as usize];
        (&mutant.own, &mutant.version)
    }

    fn run_alone(
        &self,
        jdk: &Jdk,
        plan: &RunPlan,
        run: &[TestRun],
    ) -> Result<HarnessRunReport, JudgeFault> {
        let ended = |end, emitted| HarnessRunReport { end, emitted, ..Default::default() };
        Ok(match self.ask(jdk, plan, run)? {
            Ok(answer) => read_reports(&answer).pop().unwrap_or_default(),
            Err(NoAnswer::OutOfTime(emitted)) => ended(TestRunEnding::Time, emitted),
            Err(NoAnswer::OutOfMemory(emitted)) => ended(TestRunEnding::Memory, emitted),
            Err(NoAnswer::Died(..)) => ended(TestRunEnding::Exit, Vec::new()),
        })
    }

    /// Makes the runs in one class loader.
    fn ask(&self, jdk: &Jdk, plan: &RunPlan, runs: &[TestRun]) -> Reply {
        let first @ &TestRun { planned, file, test, subject: (own, version), .. } = &runs[0];
        let subject = Vec::from_iter(self.build.subject.helper_sets().chain([own]));
        let mut request = Vec::new();
        ClassSet::put_all(&subject, &[version], &mut request);
        let methods = Vec::from_iter(runs.iter().map(|run| run.test.method.as_str()));
        ClassSet::put_all(&[file], &methods, &mut request);
        test.is_jupiter.put(&mut request);
        test.classes.put(&mut request);
        (runs.len() as u64).put(&mut request);
        for run in runs {
            run.test.method.put(&mut request);
            run.planned.steps.put(&mut request);
        }
        planned.input.put(&mut request);
        let memory_bytes = u64::from(jdk.launcher.context.limits().run_memory_mib) << 20;
        for number in [self.noted_regions(first) as u64, memory_bytes, plan.output_bytes] {
            number.put(&mut request);
        }

        match subject.iter().chain([&file]).all(|classes| classes.is_harmless) {
            true => jdk.shared_runners().ask(request),
            false => {
                self.private_jvms.get_or_init(|| jdk.private_runners(self.subject)).ask(request)
            }
        }
    }

    fn noted_regions(&self, run: &TestRun) -> usize {
        let is_baseline = run.planned.detailed && run.planned.switch == CopySwitch::OFF;
        if is_baseline { self.build.subject.regions.len() } else { 0 }
    }

    /// Adds what the harness cannot know.
    fn complete(&self, mut report: HarnessRunReport, run: &TestRun) -> HarnessRunReport {
        report.test = run.path.to_owned();
        if report.end == TestRunEnding::TestFailed && lacks_exception(&report.tally.panic_message) {
            report.end = TestRunEnding::MissingPanic;
        }
        if !run.planned.detailed {
            report.output.clear();
        }
        let original = &self.build.subject;
        let hits = &mut report.tally.hits;
        match &original.own.marked {
            Some(marked) if !hits.is_empty() && hits.len() == self.noted_regions(run) => {
                complete_hits(hits, &original.regions, |region| marked.contains(&region));
            }
            // Every region then counts as run.
            _ => hits.clear(),
        }
        report
    }
}

impl TestRun<'_> {
    /// Loading classes and starting JUnit 5 take longer than a short test, so such tests share both.
    fn can_share_with(&self, next: &Self) -> bool {
        let is_short = |run: &Self| {
            run.test.is_jupiter && !run.planned.detailed && run.planned.steps <= SHORT_BUDGET
        };
        is_short(self)
            && is_short(next)
            && self.planned.switch == next.planned.switch
            && std::ptr::eq(self.file, next.file)
            && self.test.classes == next.test.classes
            && self.test.method != next.test.method
            && self.is_stateless
    }
}

fn read_reports(mut answer: &[u8]) -> Vec<HarnessRunReport> {
    std::iter::from_fn(|| HarnessRunReport::take(&mut answer)).collect()
}
