//! A driver of our own, compiled once against a subject and its mutants and then run at will.
//!
//! The driver is one test. It reads its input and emits its results through the harness's
//! module `driver`.

use std::sync::Arc;

use super::build_plan::BuildPlan;
use super::compiled_subject::ParsedMutant;
use super::error::split_rejection;
use super::parallel::{each_flat, parallel_map};
use super::wire::{CopySwitch, HarnessRunReport, PlannedRun};
use super::{CompiledSubject, JudgeFault, Result, TestProgram};
use crate::mutation::{SourceError, SourceErrorKind, Splice};

/// A driver that is linked against the subject and each mutant.
pub struct LinkedDriver<'a> {
    subject: &'a CompiledSubject,
    original: Arc<TestProgram>,
    mutants: Vec<Result<(Arc<TestProgram>, CopySwitch), SourceError>>,
}

/// One run of the driver.
pub struct DriverRun {
    /// The path of the test to run. It is empty for a driver that holds only one.
    pub test: String,
    /// An index into the mutants, or nothing for the subject.
    pub mutant: Option<usize>,
    pub steps: u64,
    pub input: Vec<u8>,
}

impl<'a> LinkedDriver<'a> {
    pub fn new(subject: &'a CompiledSubject, edits: &[Splice], driver: &str) -> Result<Self> {
        let suites = subject.instrument_tests(&[driver.to_owned()])?;
        let driver = [(0, &*suites[0])];
        let link = |build: &_| subject.runtime.link(subject, build, &driver);
        let compile = |build: &_| link(build).map(|mut programs| Arc::new(programs.remove(0)));
        let plan = BuildPlan::new(subject, edits)?;
        let unbuilt = |parsed: ParsedMutant| parsed.and(Err(SourceErrorKind::BreaksTests.into()));
        let mut mutants: Vec<_> = plan.mutants.into_iter().map(unbuilt).collect();
        let (mut lone, mut original) = ([plan.built_alone, plan.refused].concat(), None);

        let programs = parallel_map(&plan.groups, |group| split_rejection(compile(&group.build)))?;
        for (group, program) in plan.groups.iter().zip(programs) {
            for &(mutant, switch) in &group.members {
                match &program {
                    Ok(program) => mutants[mutant] = Ok((program.clone(), switch)),
                    Err(_) => lone.push(mutant),
                }
            }
            original = original.or(program.ok());
        }
        let original = original.map_or_else(|| compile(&subject.build), Ok)?;
        let alone = parallel_map(&lone, |&mutant| {
            split_rejection(subject.build_alone(&edits[mutant]).and_then(|it| compile(&it)))
        })?;
        for (mutant, program) in lone.into_iter().zip(alone) {
            mutants[mutant] = program.map(|program| (program, CopySwitch::OFF));
        }
        Ok(Self { subject, original, mutants })
    }

    /// Why this mutant cannot be tried.
    pub fn build_error(&self, mutant: usize) -> Option<&SourceError> {
        self.mutants[mutant].as_ref().err()
    }

    /// Makes each run in a fork of its own. Neighbours in one program share its start-up.
    pub fn run(&self, requests: Vec<DriverRun>) -> Result<Vec<HarnessRunReport>> {
        let count = requests.len();
        let mut planned = Vec::new();
        for DriverRun { test, mutant, steps, input } in requests {
            let (program, switch) = mutant
                .map_or(Ok((self.original.clone(), CopySwitch::OFF)), |it| {
                    self.mutants[it].clone()
                })?;
            let run = PlannedRun { test, switch, steps, input, detailed: false };
            match planned.last_mut() {
                Some((last, runs)) if Arc::ptr_eq(last, &program) => Vec::push(runs, run),
                _ => planned.push((program, vec![run])),
            }
        }
        let reports = each_flat(&planned, |(program, runs)| self.subject.run(program, runs))?;
        if reports.len() != count {
            return Err(JudgeFault::Runner("a driver must hold exactly one test".to_owned()).into());
        }
        Ok(reports)
    }
}
