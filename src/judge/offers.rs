//! Finds which of the tests that came with a subject are legal moves, and so can seed a game.

use serde::{Deserialize, Serialize};

use super::error::split;
use super::{Error, Judge, Request, TestFacts, each};
use crate::mutation::{Rejection, SingleTest};

#[derive(Serialize, Deserialize)]
pub struct OfferedTests {
    /// How many tests there are, also past the limit.
    pub total: usize,
    pub tests: Vec<OfferedTest>,
}

#[derive(Serialize, Deserialize)]
pub struct OfferedTest {
    pub test: SingleTest,
    pub verdict: Result<TestFacts, Rejection>,
}

impl Judge {
    /// Judges the first `most` of the subject's own tests and those in `file`, each as a move.
    pub fn offer_tests(
        &self,
        subject: &str,
        file: Option<&str>,
        max_calls: u32,
        most: usize,
    ) -> Result<OfferedTests, Error> {
        let compiled = self.subject(subject)?;
        let request = Request::OfferTests {
            subject: subject.to_owned(),
            file: file.map(str::to_owned),
            most,
        };
        let (total, singles): (usize, Vec<SingleTest>) = self.parse(&request)?;

        // Where all compile, one program runs them, and each move below finds its result cached.
        let checked = each(&singles, |test| split(self.check_test(subject, &test.text)))?;
        let legal: Vec<_> = checked.into_iter().flatten().map(|test| test.source).collect();
        _ = split(self.matrix(&compiled, &legal, &[]))?;

        let verdicts =
            each(&singles, |test| split(self.admit_test(subject, &test.text, &[], max_calls)))?;
        let tests =
            singles.into_iter().zip(verdicts).map(|(test, verdict)| OfferedTest { test, verdict });
        Ok(OfferedTests { total, tests: tests.collect() })
    }
}
