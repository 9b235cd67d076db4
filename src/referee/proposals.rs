//! Tests for a subject without any mutant in view: varied inputs, with its results asserted.

use std::collections::HashMap;

use super::Referee;
use super::driver::{Driver, Ending};
use super::first_try;
use super::inputs::{Call, Value};
use super::search::{self, Tried, Witness};
use super::trial::try_tests;
use super::writing::{self, Asserting};
use crate::judge::Error;

/// What tests are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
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
    pub fn propose(&self, wish: Wish) -> Result<Vec<String>, Error> {
        let driver = self.driver(&[])?;
        let mut turns = HashMap::new();
        let in_turn = self.simplest_first(&driver, wish)?.into_iter().map(|tried| {
            (*turns.entry(path(&tried)).and_modify(|turn| *turn += 1).or_insert(0), tried)
        });
        let mut cases: Vec<_> = in_turn.collect();
        cases.sort_by_key(|(turn, _)| *turn);
        self.write_tests(&driver, cases.into_iter().map(|(_, tried)| tried), wish)
    }

    /// Tests of each path and result, and at the numbers that the code names.
    pub fn first_try(&self, wish: Wish) -> Result<Vec<String>, Error> {
        let driver = self.driver(&[])?;
        let cases = self.simplest_first(&driver, wish)?;
        self.write_tests(&driver, first_try::choose(cases, &self.survey.vocabulary.literals), wish)
    }

    fn simplest_first(&self, driver: &Driver, wish: Wish) -> Result<Vec<Tried>, Error> {
        let tried = self.explorer(driver, wish.seed).explore(&search::FIRST.concat())?;
        let mut cases: Vec<_> = tried
            .into_iter()
            .map(|tried| (Call::weight(&tried.case), tried))
            .filter(|(weight, tried)| {
                *weight <= MAX_WEIGHT && tried.case.len() <= wish.max_calls as usize
            })
            .collect();
        cases.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(cases.into_iter().map(|(_, tried)| tried).collect())
    }

    fn write_tests(
        &self,
        driver: &Driver,
        cases: impl Iterator<Item = Tried>,
        wish: Wish,
    ) -> Result<Vec<String>, Error> {
        let fits = |calls: usize| calls <= wish.max_calls as usize;
        let mut tests = Vec::new();
        let mut gathered: Option<Witness> = None;
        let write = |witness: Witness, tests: &mut Vec<String>| {
            let test = writing::test(&driver.catalog, &witness, Asserting::EveryCall);
            if (test.contains("assert") || witness.panics()) && !tests.contains(&test) {
                tests.push(test);
            }
        };
        for tried in cases {
            let witness = Witness::on_subject(&tried.case, &tried.record);
            match &mut gathered {
                _ if tests.len() >= wish.count => break,
                _ if witness.case.is_empty() => {}
                _ if witness.panics() || driver.isolates => write(witness, &mut tests),
                Some(open)
                    if open.case.len() < wish.calls_each as usize
                        && fits(open.case.len() + witness.case.len()) =>
                {
                    append(open, witness);
                }
                _ => gathered.replace(witness).into_iter().for_each(|full| write(full, &mut tests)),
            }
        }
        gathered.into_iter().for_each(|rest| write(rest, &mut tests));

        let runs = try_tests(self.judge, self.subject, &tests, &[])?;
        let legal = tests
            .into_iter()
            .zip(runs)
            .filter_map(|(test, run)| (run?.calls <= wish.max_calls).then_some(test));
        Ok(legal.take(wish.count).collect())
    }
}

/// The operation that a case was made for, the regions that it ran, and whether it panicked.
pub(super) type Path = (usize, u64, bool);

pub(super) fn path(tried: &Tried) -> Path {
    (tried.target, tried.record.coverage, tried.record.ending == Ending::Panicked)
}

fn append(first: &mut Witness, mut second: Witness) {
    for argument in second.case.iter_mut().flat_map(|call| &mut call.arguments) {
        argument.edit(&mut |value| {
            if let Value::Object(made) = value {
                *made += first.case.len();
            }
        });
    }
    first.case.extend(second.case);
    first.results.extend(second.results);
}
