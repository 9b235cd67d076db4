//! Finds which of the tests that came with a subject are legal moves, and so can seed a game.

use serde::{Deserialize, Serialize};

use super::error::split_rejection;
use super::player_moves::admit_checked_test;
use super::{Judge, JudgedTest, OutcomeMatrix, ParserRequest, Result, check_test, parallel_map};
use crate::mutation::{SingleTest, SourceError, SubjectSource};

/// The tests that came with a subject, each judged as a move.
#[derive(Serialize, Deserialize)]
pub struct JudgedSeedTests {
    /// How many tests there are, also past the limit.
    pub total: usize,
    pub tests: Vec<JudgedSeedTest>,
}

/// One such test, and how it ran or why it is no legal move.
#[derive(Serialize, Deserialize)]
pub struct JudgedSeedTest {
    pub test: SingleTest,
    pub verdict: Result<JudgedTest, SourceError>,
}

/// Judges the first `most` of the subject's own tests and those in `file`, each as a move.
pub fn offer_tests(
    judge: &Judge,
    source: &SubjectSource,
    file: Option<&str>,
    max_calls: u32,
    most: usize,
) -> Result<JudgedSeedTests> {
    let subject = judge.compile(source)?;
    let request = ParserRequest::OfferTests { file: file.map(str::to_owned), most };
    let (total, singles): (usize, Vec<SingleTest>) = subject.parse(&request)?;
    // Where all compile, one program runs them, and each move below finds its result cached.
    let checked =
        parallel_map(&singles, |test| split_rejection(check_test(judge, source, &test.text)))?;
    let legal: Vec<_> = checked.iter().flatten().map(|test| test.source.clone()).collect();
    _ = split_rejection(OutcomeMatrix::run(&subject, &legal, &[]))?;
    let verdicts = parallel_map(&checked, |checked| match checked {
        Ok(test) => split_rejection(admit_checked_test(&subject, test.clone(), &[], max_calls)),
        Err(error) => Ok(Err(error.clone())),
    })?;
    let tests =
        singles.into_iter().zip(verdicts).map(|(test, verdict)| JudgedSeedTest { test, verdict });
    Ok(JudgedSeedTests { total, tests: tests.collect() })
}
