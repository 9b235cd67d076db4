//! A driver of our own, compiled once against a subject and its mutants and then run at will.
//!
//! The driver is one `#[test]`. It reads its input and emits its results through the harness's
//! module `driver`.

use std::sync::Arc;

use super::error::split;
use super::parallel::each;
use super::program::Program;
use super::wire::{Run, Switch};
use super::{Error, Fault, Judge, Subject, verdict};
use crate::mutation::{Flaw, Rejection, Splice};
use crate::rules::Cause;

pub struct Experiment<'a> {
    judge: &'a Judge,
    subject: &'a Subject,
    original: Arc<Program>,
    mutants: Vec<Result<(Arc<Program>, Switch), Rejection>>,
}

pub struct Trial {
    /// An index into the mutants, or nothing for the subject.
    pub mutant: Option<usize>,
    pub steps: u64,
    pub input: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Observation {
    /// Why the driver did not run to its end.
    pub stopped: Option<Cause>,
    pub emitted: Vec<u8>,
}

impl Judge {
    pub fn experiment<'a>(
        &'a self,
        subject: &'a Subject,
        edits: &[Splice],
        driver: &str,
    ) -> Result<Experiment<'a>, Error> {
        let suites = self.suites(subject, &[driver.to_owned()])?;
        let compile = |library: &_| {
            Ok::<_, Error>(Arc::new(self.programs(subject, library, &[(0, &suites[0])])?.remove(0)))
        };
        let lineup = self.lineup(subject, edits)?;
        let unbuilt =
            |variant: Result<_, Rejection>| Err(variant.err().unwrap_or(Flaw::BreaksTests.into()));
        let mut mutants: Vec<_> = lineup.variants.into_iter().map(unbuilt).collect();
        let (mut lone, mut original) = ([lineup.lone, lineup.faulty].concat(), None);

        for (group, program) in
            lineup.groups.iter().zip(each(&lineup.groups, |group| split(compile(&group.library)))?)
        {
            for &(mutant, switch) in &group.members {
                match &program {
                    Ok(program) => mutants[mutant] = Ok((program.clone(), switch)),
                    Err(_) => lone.push(mutant),
                }
            }
            original = original.or(program.ok());
        }
        let original = original.map_or_else(|| compile(&subject.library), Ok)?;
        let alone = each(&lone, |&mutant| {
            split(self.lone_mutant(subject, &edits[mutant]).and_then(|it| compile(&it)))
        })?;
        for (mutant, program) in lone.into_iter().zip(alone) {
            mutants[mutant] = program.map(|program| (program, Switch::OFF));
        }
        Ok(Experiment { judge: self, subject, original, mutants })
    }
}

impl Experiment<'_> {
    /// Why this mutant cannot be tried.
    pub fn rejection(&self, mutant: usize) -> Option<&Rejection> {
        self.mutants[mutant].as_ref().err()
    }

    /// Runs each trial in a fork of its own. Neighbours in one program share its start-up.
    pub fn run(&self, trials: &[Trial]) -> Result<Vec<Observation>, Error> {
        self.run_tests(trials.iter().map(|trial| (String::new(), trial)).collect())
    }

    /// For a driver of several tests: each trial comes with the path of its own.
    pub(super) fn run_tests(
        &self,
        trials: Vec<(String, &Trial)>,
    ) -> Result<Vec<Observation>, Error> {
        let mut planned = Vec::new();
        for (test, Trial { mutant, steps, input }) in &trials {
            let (program, switch) = mutant
                .map_or(Ok((self.original.clone(), Switch::OFF)), |it| self.mutants[it].clone())?;
            let run = Run {
                test: test.clone(),
                switch,
                steps: *steps,
                input: input.clone(),
                detailed: false,
            };
            match planned.last_mut() {
                Some((last, runs)) if Arc::ptr_eq(last, &program) => Vec::push(runs, run),
                _ => planned.push((program, vec![run])),
            }
        }
        let reports =
            each(&planned, |(program, runs)| self.judge.run(self.subject, program, runs))?;
        let observed = reports.into_iter().flatten();
        let observed: Vec<_> = observed
            .map(|it| Observation { stopped: verdict::cause(it.end), emitted: it.emitted })
            .collect();
        if observed.len() != trials.len() {
            return Err(Fault::Runner("a driver must hold exactly one test".to_owned()).into());
        }
        Ok(observed)
    }
}
