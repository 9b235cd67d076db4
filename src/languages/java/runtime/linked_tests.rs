//! Compiled tests with the versions of the subject that they run on.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::class_set::ClassSet;
use super::compile_tests::TestClasses;
use super::jvm::NoAnswer;
use super::jvm_pool::JvmPool;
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
}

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
        Self { subject, build, tests, by_path, private_jvms: OnceLock::new() }
    }

    pub fn run(&self, jdk: &Jdk, plan: &RunPlan) -> Result<Vec<HarnessRunReport>, JudgeFault> {
        let mut reports = Vec::new();
        for run in &plan.runs {
            let chosen = match self.by_path.get(&run.test) {
                Some(&index) => &self.tests[index..=index],
                None if run.test.is_empty() => &self.tests[..],
                None => return Err(JudgeFault::Runner(format!("there is no test {}", run.test))),
            };
            for (path, file, index) in chosen {
                let report = self.run_one(jdk, plan, run, &file.classes, &file.tests[*index])?;
                reports.push(HarnessRunReport { test: path.clone(), ..report });
            }
        }
        Ok(reports)
    }

    fn run_one(
        &self,
        jdk: &Jdk,
        plan: &RunPlan,
        run: &PlannedRun,
        tests: &ClassSet,
        test: &TestMethod,
    ) -> Result<HarnessRunReport, JudgeFault> {
        let original = &self.build.subject;
        let (own, version) = match run.switch {
            CopySwitch::OFF => (&original.own, ""),
            CopySwitch { copy, .. } => {
                let mutant = &self.build.mutants[copy as usize];
                (&*mutant.own, &*mutant.version)
            }
        };
        let subject = Vec::from_iter(original.helper_sets().chain([own]));
        let notes_hits = run.detailed && run.switch == CopySwitch::OFF;
        let regions = if notes_hits { original.regions.len() } else { 0 };

        let mut request = Vec::new();
        ClassSet::put_all(&subject, version, &mut request);
        ClassSet::put_all(&[tests], &test.method, &mut request);
        test.is_jupiter.put(&mut request);
        test.classes.put(&mut request);
        test.method.put(&mut request);
        run.steps.put(&mut request);
        run.input.put(&mut request);
        let memory_bytes = u64::from(jdk.launcher.context.limits().run_memory_mib) << 20;
        [regions as u64, memory_bytes, plan.output_bytes]
            .iter()
            .for_each(|number| number.put(&mut request));

        let jvms = match subject.iter().chain([&tests]).all(|classes| classes.is_harmless) {
            true => jdk.shared_runners(),
            false => self.private_jvms.get_or_init(|| jdk.private_runners(self.subject)),
        };
        let ended = |end, emitted| HarnessRunReport { end, emitted, ..Default::default() };
        let mut report = match jvms.ask(request)? {
            Ok(answer) => HarnessRunReport::take(&mut &answer[..]).unwrap_or_default(),
            Err(NoAnswer::OutOfTime(emitted)) => ended(TestRunEnding::Time, emitted),
            Err(NoAnswer::OutOfMemory(emitted)) => ended(TestRunEnding::Memory, emitted),
            Err(NoAnswer::Died(..)) => ended(TestRunEnding::Exit, Vec::new()),
        };
        if report.end == TestRunEnding::TestFailed && lacks_exception(&report.tally.panic_message) {
            report.end = TestRunEnding::MissingPanic;
        }
        if !run.detailed {
            report.output.clear();
        }
        let hits = &mut report.tally.hits;
        match &original.own.marked {
            Some(marked) if notes_hits && hits.len() == regions => {
                complete_hits(hits, &original.regions, |region| marked.contains(&region));
            }
            // Every region then counts as run.
            _ => hits.clear(),
        }
        Ok(report)
    }
}
