//! Tests for a subject without any mutant in view: varied inputs, with its results asserted.

use std::collections::HashMap;

use itertools::Itertools;

use super::confirm_kills::{RefereePassingTest, try_tests};
use super::driver::CaseEnding;
use super::inputs::{TestCall, TestValue};
use super::search::{self, ExecutedCase, InputExplorer, KillingTestCalls};
use super::{Referee, WhichCallsToAssert, human_like_tests};
use crate::judge::Result;

/// What tests are wanted.
#[derive(Clone, Copy, Debug)]
pub struct ProposeOptions {
    pub count: usize,
    /// A test gathers cases until it has this many calls.
    pub calls_each: u32,
    pub max_calls: u32,
    pub seed: u64,
}

/// A heavier case is not worth reading.
const MAX_WEIGHT: f64 = 400.0;

impl Referee<'_> {
    /// Every path that the search has found through the subject comes before any comes again.
    pub fn propose(&self, options: ProposeOptions) -> Result<Vec<String>> {
        self.write_tests(options, |cases| {
            let mut turns = HashMap::new();
            let in_turn = cases.into_iter().map(|tried| {
                (*turns.entry(path(&tried)).and_modify(|turn| *turn += 1).or_insert(0), tried)
            });
            in_turn.sorted_by_key(|(turn, _)| *turn).map(|(_, tried)| tried).collect()
        })
    }

    /// Tests of each path and result, and at the numbers that the code names.
    pub fn first_try(&self, options: ProposeOptions) -> Result<Vec<String>> {
        let literals = &self.info.vocabulary.literals;
        self.write_tests(options, |cases| human_like_tests::choose(cases, literals))
    }

    /// `choose` gets the readable cases, the simplest first, and gives those to write tests for.
    fn write_tests(
        &self,
        options: ProposeOptions,
        choose: impl FnOnce(Vec<ExecutedCase>) -> Vec<ExecutedCase>,
    ) -> Result<Vec<String>> {
        let driver = self.driver(&[])?;
        let fits = |calls: usize| calls <= options.max_calls as usize;
        let mut explorer = InputExplorer::new(&driver, &self.info, options.seed);
        let tried = explorer.explore(&search::FIRST.concat())?;
        let weighed = tried.into_iter().map(|tried| (TestCall::weight(&tried.case), tried));
        let readable = weighed.filter(|(weight, it)| *weight <= MAX_WEIGHT && fits(it.case.len()));
        let cases = readable.sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tried)| tried);

        let mut tests = Vec::new();
        let mut gathered: Option<KillingTestCalls> = None;
        let write = |plan: KillingTestCalls, tests: &mut Vec<String>| {
            let test = driver.catalog.write_test(&plan, WhichCallsToAssert::EveryCall);
            if (test.contains("assert") || plan.panics()) && !tests.contains(&test) {
                tests.push(test);
            }
        };
        for tried in choose(cases.collect()) {
            let plan = KillingTestCalls::on_subject(&tried.case, &tried.record);
            match &mut gathered {
                _ if tests.len() >= options.count => break,
                _ if plan.case.is_empty() => {}
                _ if plan.panics() || plan.throws() || driver.isolates => write(plan, &mut tests),
                Some(open)
                    if open.case.len() < options.calls_each as usize
                        && fits(open.case.len() + plan.case.len()) =>
                {
                    append(open, plan);
                }
                _ => gathered.replace(plan).into_iter().for_each(|full| write(full, &mut tests)),
            }
        }
        gathered.into_iter().for_each(|rest| write(rest, &mut tests));

        let runs = try_tests(self.subject, &tests, &[])?;
        let legal = |(test, run): (_, Option<RefereePassingTest>)| {
            fits(run?.calls as usize).then_some(test)
        };
        Ok(tests.into_iter().zip(runs).filter_map(legal).take(options.count).collect())
    }
}

/// The operation that a case was made for, the regions that it ran, and whether it panicked.
pub(super) type TestCaseCoverage = (usize, u64, bool);

pub(super) fn path(tried: &ExecutedCase) -> TestCaseCoverage {
    (tried.target, tried.record.coverage, tried.record.ending == CaseEnding::Panicked)
}

fn append(first: &mut KillingTestCalls, mut second: KillingTestCalls) {
    let arguments = second.case.iter_mut().flat_map(|call| &mut call.arguments);
    for whole in arguments.chain(&mut second.results) {
        whole.edit(&mut |value| {
            if let TestValue::Object(made) = value {
                *made += first.case.len();
            }
        });
    }
    first.case.extend(second.case);
    first.results.extend(second.results);
}
