//! Runs tests on a subject and on its mutants. Every verdict of the judge comes from here.

use std::sync::{Arc, OnceLock};

use super::cache::Key;
use super::error::split;
use super::lineup::{Group, Lineup};
use super::parallel::{each, shares};
use super::program::{Numbered, Program};
use super::wire::{Run, Switch, Trace};
use super::{Baseline, Error, Fault, Judge, Limits, Subject, TestPlace, verdict};
use crate::mutation::schemata::{Reach, Suite};
use crate::mutation::{Flaw, Rejection, Splice};
use crate::rules::Outcome;

pub struct Matrix {
    /// The tests of each file that was given, in the order of the text.
    pub suites: Vec<Arc<[Baseline]>>,
    /// An error where the mutant does not compile, by itself or with the tests.
    pub mutants: Vec<Result<Row, Rejection>>,
}

pub struct Row {
    pub line: u32,
    /// One for each test, file after file. A test that fails on the subject reaches nothing.
    pub outcomes: Vec<Outcome>,
    /// What each test's run sent through a probe, where there is one.
    pub(super) traces: Vec<(usize, Trace)>,
}

impl Matrix {
    pub fn tests(&self) -> impl Iterator<Item = &Baseline> {
        self.suites.iter().flat_map(|tests| tests.iter())
    }

    /// Whether the file's tests run none of the subject, and the file has a copy of some of it.
    pub fn misses_subject(&self, subject: &Subject, file: &str) -> bool {
        let runs_subject =
            |test: &Baseline| (0..subject.outline.region_count()).any(|region| test.ran(region));
        self.tests().next().is_some()
            && !self.tests().any(runs_subject)
            && subject.outline.function_names().any(|name| file.contains(&format!("pub fn {name}")))
    }
}

impl Judge {
    /// `files` each hold any number of tests. One that does not compile is an error of the whole.
    pub fn matrix(
        &self,
        subject: &Subject,
        files: &[String],
        edits: &[Splice],
    ) -> Result<Matrix, Error> {
        self.matrix_of(subject, files, edits, self.lineup(subject, edits)?, u32::MAX)
    }

    /// Tests that call the subject more than `max_calls` times are not run on the mutants.
    pub(super) fn matrix_of(
        &self,
        subject: &Subject,
        files: &[String],
        edits: &[Splice],
        mut lineup: Lineup,
        max_calls: u32,
    ) -> Result<Matrix, Error> {
        let suites = self.suites(subject, files)?;
        let known = |suite: &Arc<Suite>| self.baselines.get(Key::of((subject.key, &suite.text)));
        let baselines =
            suites.iter().map(|suite| known(suite).map_or_else(OnceLock::new, OnceLock::from));
        let groups = std::mem::take(&mut lineup.groups);
        let mut lone =
            [std::mem::take(&mut lineup.lone), std::mem::take(&mut lineup.faulty)].concat();
        let table = Table {
            judge: self,
            subject,
            baselines: baselines.collect(),
            suites,
            lineup,
            max_calls,
        };

        let unchanged = Group { library: subject.library.clone(), members: Vec::new() };
        if matches!(subject.tests, TestPlace::Own) {
            // In schemata, the copies move the lines that a failing test would be reported at.
            table.play(&unchanged, true)?;
        }

        let mut cells = Vec::new();
        for (group, result) in
            groups.iter().zip(each(&groups, |group| split(table.play(group, true)))?)
        {
            match result {
                Ok(played) => cells.extend(played),
                // Copies of a generic function are only checked in full when a test uses them.
                Err(rejection) if rejection.flaw == Flaw::BreaksTests => {
                    lone.extend(group.members.iter().map(|&(mutant, _)| mutant));
                }
                Err(rejection) => return Err(rejection.into()),
            }
        }
        table.play(&unchanged, true)?;

        let alone = each(&lone, |&mutant| {
            let library = self.lone_mutant(subject, &edits[mutant]);
            split(library.and_then(|library| {
                table.play(&Group { library, members: vec![(mutant, Switch::OFF)] }, false)
            }))
        })?;
        let mut matrix = table.blank();
        for (mutant, result) in lone.into_iter().zip(alone) {
            match result {
                Ok(played) => cells.extend(played),
                Err(rejection) => matrix.mutants[mutant] = Err(rejection),
            }
        }
        matrix.fill(cells);
        Ok(matrix)
    }
}

/// One call's work, shared between its threads.
struct Table<'a> {
    judge: &'a Judge,
    subject: &'a Subject,
    suites: Vec<Arc<Suite>>,
    baselines: Vec<OnceLock<Arc<[Baseline]>>>,
    lineup: Lineup,
    max_calls: u32,
}

struct Cell {
    mutant: usize,
    suite: usize,
    test: usize,
    outcome: Outcome,
    trace: Trace,
}

/// From this many files for each core, they are compiled in several programs at once.
const SPLIT_FROM: usize = 24;

impl Table<'_> {
    /// Runs on the group's mutants the tests that may tell them apart. Schemata hold the subject
    /// too, so the same programs give any baseline that is missing.
    fn play(&self, group: &Group, holds_subject: bool) -> Result<Vec<Cell>, Error> {
        let needed = |&(number, _): &Numbered| match self.baselines[number].get() {
            Some(tests) => tests
                .iter()
                .any(|test| group.members.iter().any(|&(mutant, _)| self.pairs(test, mutant))),
            None => holds_subject,
        };
        let suites: Vec<Numbered> =
            self.suites.iter().map(|suite| &**suite).enumerate().filter(needed).collect();
        let cells = each(&shares(&suites, SPLIT_FROM, 500), |suites| {
            let mut cells = Vec::new();
            for program in self.judge.programs(self.subject, &group.library, suites)? {
                self.measure(&program)?;
                cells.extend(self.run(&program, &group.members)?);
            }
            Ok::<_, Error>(cells)
        })?;
        Ok(cells.into_iter().flatten().collect())
    }

    fn measure(&self, program: &Program) -> Result<(), Fault> {
        if program.suites.iter().all(|&suite| self.baselines[suite].get().is_some()) {
            return Ok(());
        }
        let steps = self.judge.limits().steps;
        let every_test = Run {
            test: String::new(),
            switch: Switch::OFF,
            steps,
            input: Vec::new(),
            detailed: true,
        };
        let reports = self.judge.run(self.subject, program, &[every_test])?;
        for &suite in &program.suites {
            let tests =
                reports.iter().filter_map(|report| Baseline::of(report, suite, self.subject));
            let tests = self.baselines[suite].get_or_init(|| tests.collect());
            let key = Key::of((self.subject.key, &self.suites[suite].text));
            self.judge.baselines.put(key, tests.clone(), tests.iter().map(Baseline::size).sum());
        }
        Ok(())
    }

    fn run(&self, program: &Program, members: &[(usize, Switch)]) -> Result<Vec<Cell>, Fault> {
        let (mut places, mut runs) = (Vec::new(), Vec::new());
        for &suite in &program.suites {
            for (index, test) in self.tests(suite).iter().enumerate() {
                for &(mutant, switch) in
                    members.iter().filter(|&&(mutant, _)| self.pairs(test, mutant))
                {
                    let (path, steps) = (
                        self.subject.tests.path(suite, &test.name),
                        Limits::mutant_steps(test.steps),
                    );
                    runs.push(Run {
                        test: path,
                        switch,
                        steps,
                        input: Vec::new(),
                        detailed: false,
                    });
                    places.push((mutant, suite, index, test));
                }
            }
        }
        let reports = self.judge.run(self.subject, program, &runs)?;
        let cells =
            places.into_iter().zip(reports).map(|((mutant, suite, index, test), report)| {
                let reached = self
                    .reach(mutant)
                    .is_some_and(|reach| test.reaches(reach, &self.suites[suite]));
                let outcome = match verdict::failure(&report, suite) {
                    Some(failure) => Outcome::Killed(failure),
                    None if reached => Outcome::Survived,
                    None => Outcome::NotReached,
                };
                Cell { mutant, suite, test: index, outcome, trace: report.tally.trace }
            });
        Ok(cells.collect())
    }

    fn pairs(&self, test: &Baseline, mutant: usize) -> bool {
        test.calls <= self.max_calls
            && self.reach(mutant).is_some_and(|reach| test.may_differ(reach))
    }

    fn reach(&self, mutant: usize) -> Option<&Reach> {
        Some(&self.lineup.variants[mutant].as_ref().ok()?.reach)
    }

    fn tests(&self, suite: usize) -> &Arc<[Baseline]> {
        self.baselines[suite].get().expect("a file runs on the subject before it runs on a mutant")
    }

    fn blank(&self) -> Matrix {
        let suites: Vec<_> =
            (0..self.suites.len()).map(|suite| self.tests(suite).clone()).collect();
        let tests = suites.iter().map(|tests| tests.len()).sum();
        let row =
            |line| Row { line, outcomes: vec![Outcome::NotReached; tests], traces: Vec::new() };
        let mutants = self.lineup.variants.iter().map(|variant| Ok(row(variant.clone()?.line)));
        Matrix { suites, mutants: mutants.collect() }
    }
}

impl Matrix {
    fn fill(&mut self, cells: Vec<Cell>) {
        let starts = self
            .suites
            .iter()
            .scan(0, |next, tests| Some(std::mem::replace(next, *next + tests.len())));
        let starts: Vec<usize> = starts.collect();
        for Cell { mutant, suite, test, outcome, trace } in cells {
            if let Ok(row) = &mut self.mutants[mutant] {
                row.outcomes[starts[suite] + test] = outcome;
                row.traces.extend((trace.count > 0).then_some((starts[suite] + test, trace)));
            }
        }
    }
}
