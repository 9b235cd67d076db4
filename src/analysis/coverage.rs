//! Which tests reach which marks in one build of schemata, and how much a mutant changes that.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::Error;
use super::budget::Budget;
use super::runner::{NO_MUTANT, Ran, Run};
use super::suite::Suite;
use super::workshop::Workshop;
use crate::judge;

pub(super) struct Coverage {
    /// For each mark, its file and its byte there.
    pub marks: Vec<(usize, usize)>,
    /// For each test.
    baselines: Vec<Ran>,
    /// The tests, the cheapest first.
    by_cost: Vec<usize>,
    /// For each mark, the places in `by_cost` of the tests that reach it.
    reached_by: Vec<Vec<usize>>,
    /// The marks whose counts vary without any mutant, as by a hash map's order or a lazy static.
    unsteady: BTreeSet<u32>,
}

pub(super) type Visits = HashMap<u32, i64>;

impl Coverage {
    /// Also sets each test's budget.
    pub fn measure(
        shop: &Workshop,
        suite: &mut Suite,
        marks: Vec<(usize, usize)>,
    ) -> Result<Self, Error> {
        let mut tests = Vec::from_iter(0..suite.tests.len());
        suite.tests.iter_mut().for_each(|test| test.budget = Budget::first(shop));
        let baselines = suite.run_each(shop, &tests, marks.len())?;
        for (test, ran) in suite.tests.iter_mut().zip(&baselines) {
            test.budget = Budget::after(ran, shop);
        }
        let mut coverage = Self {
            reached_by: vec![Vec::new(); marks.len()],
            by_cost: Vec::new(),
            marks,
            baselines,
            unsteady: BTreeSet::new(),
        };

        // A second run of the quick tests, in one process for each program, as a mutant gets them.
        let is_quick =
            |test: &usize| coverage.passes(*test) && coverage.baselines[*test].micros < 1_000_000;
        let quick: Vec<_> = tests.iter().copied().filter(is_quick).collect();
        let programs = Vec::from_iter(
            quick.chunk_by(|&a, &b| suite.tests[a].program == suite.tests[b].program),
        );
        let again = judge::each_on(shop.jobs(), &programs, |tests| {
            suite.run(
                shop,
                &[Run { switch: NO_MUTANT, tests: tests.to_vec() }],
                coverage.marks.len(),
            )
        })?;
        for (tests, ran) in programs.iter().zip(again.into_iter().flatten()) {
            let mut change = Visits::new();
            coverage.add_change(&mut change, tests, &ran);
            coverage.unsteady.extend(change.into_iter().filter(|it| it.1 != 0).map(|it| it.0));
        }

        // Steps are the same in every run, so time counts only in large strides.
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
    pub fn jobs(&self, shop: &Workshop) -> usize {
        let busy: u64 = self.baselines.iter().map(|ran| ran.busy_micros).sum();
        let all: u64 = self.baselines.iter().map(|ran| ran.micros).sum();
        // Together they still leave the core idle for three quarters of the time.
        let sharing = (all / (4 * busy).max(500_000)).clamp(1, 4);
        shop.options.jobs.unwrap_or(shop.jobs() * sharing as usize)
    }

    pub fn micros(&self, test: usize) -> u64 {
        self.baselines[test].micros
    }

    /// Adds how a run in which all these tests passed differs from their runs without a mutant.
    pub fn add_change(&self, change: &mut Visits, tests: &[usize], ran: &Ran) {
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
    pub fn impact(&self, change: &Visits, file: usize, copied: &Range<usize>) -> u32 {
        let counts = |(mark, difference): &(&u32, &i64)| {
            let is_outside = |at: &(usize, usize)| at.0 != file || !copied.contains(&at.1);
            **difference != 0
                && !self.unsteady.contains(mark)
                && self.marks.get(**mark as usize).is_some_and(is_outside)
        };
        change.iter().filter(counts).count() as u32
    }
}
