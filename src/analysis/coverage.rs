//! Which tests reach which marks in one build of schemata, and how much a mutant changes that.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use itertools::Itertools;

use super::Result;
use super::analysis_dir::AnalysisDir;
use super::harness_protocol::{self, NO_MUTANT, ProjectRunReport, ProjectTestRunRequest};
use super::test_budget::TestBudget;
use super::test_suite::ProjectTestSuite;
use crate::judge;

pub(super) struct ProjectCoverage {
    /// For each mark, its file and its byte there.
    pub marks: Vec<(usize, usize)>,
    /// Each test's run without a mutant.
    baselines: Vec<ProjectRunReport>,
    /// The tests, the cheapest first.
    by_cost: Vec<usize>,
    /// For each mark, the places in `by_cost` of the tests that reach it.
    reached_by: Vec<Vec<usize>>,
    /// The marks whose counts vary without any mutant, as by a hash map's order or a lazy static.
    unsteady: BTreeSet<u32>,
}

pub(super) type VisitCounts = HashMap<u32, i64>;

impl ProjectCoverage {
    /// Runs each test without a mutant, and also sets its budget.
    pub fn measure(
        dir: &AnalysisDir,
        suite: &mut ProjectTestSuite,
        marks: Vec<(usize, usize)>,
    ) -> Result<Self> {
        let mut tests = Vec::from_iter(0..suite.tests.len());
        suite.tests.iter_mut().for_each(|test| test.budget = TestBudget::first(dir));
        let baselines = suite.run_each(dir, &tests, marks.len())?;
        for (test, ran) in suite.tests.iter_mut().zip(&baselines) {
            test.budget = TestBudget::after(ran, dir);
        }
        let mut coverage = Self {
            reached_by: vec![Vec::new(); marks.len()],
            by_cost: Vec::new(),
            marks,
            baselines,
            unsteady: BTreeSet::new(),
        };

        // Runs the quick tests again as a mutant would get them, to find the counts that vary.
        let is_quick = |ran: &ProjectRunReport| ran.failure.is_none() && ran.micros < 1_000_000;
        let quick = coverage.baselines.iter().positions(is_quick).collect_vec();
        let programs = Vec::from_iter(suite.by_program(&quick));
        let again = judge::parallel_map_on(dir.jobs(), &programs, |tests| {
            let run = ProjectTestRunRequest { switch: NO_MUTANT, tests: tests.to_vec() };
            harness_protocol::run(suite, dir, &[run], coverage.marks.len())
        })?;
        for (tests, ran) in programs.iter().zip(again.into_iter().flatten()) {
            let mut change = VisitCounts::new();
            coverage.add_change(&mut change, tests, &ran);
            coverage.unsteady.extend(change.into_iter().filter(|it| it.1 != 0).map(|it| it.0));
        }

        // Steps are the same in every run and times are not, so only large differences in time count.
        tests.sort_by_key(|&test| {
            let ran = &coverage.baselines[test];
            (suite.tests[test].writes, (ran.micros / 100_000).checked_ilog2(), ran.steps)
        });
        for (place, &test) in tests.iter().enumerate() {
            let visits = &coverage.baselines[test].visits;
            // A test that the switches keep from starting might reach anything.
            if visits.is_empty() && !coverage.passes(test) {
                coverage.reached_by.iter_mut().for_each(|places| places.push(place));
            }
            for (mark, _) in visits {
                if let Some(places) = coverage.reached_by.get_mut(*mark as usize) {
                    places.push(place);
                }
            }
        }
        coverage.by_cost = tests;
        Ok(coverage)
    }

    /// A test may fail for the marks alone, if it reads the source or counts on its speed.
    pub fn passes(&self, test: usize) -> bool {
        self.baselines[test].failure.is_none()
    }

    /// The tests that reach any of these marks, the cheapest first.
    pub fn reaching(&self, marks: &[u32]) -> Vec<usize> {
        let places = marks.iter().flat_map(|&mark| &self.reached_by[mark as usize]);
        BTreeSet::from_iter(places).into_iter().map(|&place| self.by_cost[place]).collect()
    }

    /// The tests that reach any mark in these bytes of a file, if there is a mark.
    pub fn reaching_within(&self, file: usize, bytes: &Range<usize>) -> Option<Vec<usize>> {
        let within = (0..).zip(&self.marks).filter(|(_, at)| at.0 == file && bytes.contains(&at.1));
        let marks = Vec::from_iter(within.map(|(mark, _)| mark));
        (!marks.is_empty()).then(|| self.reaching(&marks))
    }

    /// How many mutants to test at a time. Tests that mostly wait, as for a socket or a timer, can
    /// share a core, unless the user has set a number.
    pub fn jobs(&self, dir: &AnalysisDir) -> usize {
        let busy: u64 = self.baselines.iter().map(|ran| ran.busy_micros).sum();
        let all: u64 = self.baselines.iter().map(|ran| ran.micros).sum();
        // Together they still leave the core idle for three quarters of the time.
        let sharing = (all / (4 * busy).max(500_000)).clamp(1, 4);
        dir.options.jobs.unwrap_or(dir.jobs() * sharing as usize)
    }

    pub fn micros_of_tests_reaching(&self, marks: &[u32]) -> u64 {
        self.reaching(marks).into_iter().map(|test| self.baselines[test].micros).sum()
    }

    /// Adds how a run in which all these tests passed differs from their runs without a mutant.
    pub fn add_change(&self, change: &mut VisitCounts, tests: &[usize], ran: &ProjectRunReport) {
        if ran.failure.is_some() {
            return;
        }
        for &(mark, count) in &ran.visits {
            *change.entry(mark).or_default() += i64::from(count);
        }
        for &(mark, count) in tests.iter().flat_map(|&test| &self.baselines[test].visits) {
            *change.entry(mark).or_default() -= i64::from(count);
        }
    }

    /// How many places ran more or less often, outside the bytes that the mutant's copy stood for.
    pub fn impact(&self, change: &VisitCounts, file: usize, copied: &Range<usize>) -> u32 {
        let counts = |(mark, difference): &(&u32, &i64)| {
            let is_outside = |at: &(usize, usize)| at.0 != file || !copied.contains(&at.1);
            **difference != 0
                && !self.unsteady.contains(mark)
                && self.marks.get(**mark as usize).is_some_and(is_outside)
        };
        change.iter().filter(counts).count() as u32
    }
}
