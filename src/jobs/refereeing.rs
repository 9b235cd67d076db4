//! The jobs that ask the referee. Mutants are whole files, and each test is a text of its own.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::judge::{Error, Judge};
use crate::referee::{Brief, Referee, Wish};
use crate::rules::Finding;

/// A finding for each mutant, which is `Unknown` for one that does not compile.
#[derive(Serialize, Deserialize)]
pub struct RefereeJob {
    pub subject: String,
    pub mutants: Vec<String>,
    /// From finished games on the subject.
    pub stored_tests: Vec<String>,
    pub max_calls: u32,
}

impl Job for RefereeJob {
    type Answer = Vec<Finding>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let subject = judge.subject(&self.subject)?;
        let (stored_tests, max_calls) = (&self.stored_tests[..], self.max_calls);
        let brief = Brief { stored_tests, max_calls, ..Brief::default() };
        let findings =
            Referee::new(judge, &subject)?.settle(&subject.edits(&self.mutants), &brief)?;
        Ok(findings.into_iter().map(|finding| finding.unwrap_or(Finding::Unknown)).collect())
    }
}

/// Up to `count` legal tests that pass on the subject, those with the simplest inputs first.
#[derive(Serialize, Deserialize)]
pub struct ProposeJob {
    pub subject: String,
    pub max_calls: u32,
    /// About how many calls each test asserts.
    pub calls_each: u32,
    pub count: usize,
    pub seed: u64,
}

impl Job for ProposeJob {
    type Answer = Vec<String>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let Self { max_calls, calls_each, count, seed, .. } = *self;
        let subject = judge.subject(&self.subject)?;
        Referee::new(judge, &subject)?.propose(Wish { count, calls_each, max_calls, seed })
    }
}

/// Up to `count` legal tests of one case each, which stand for a tester's first try.
#[derive(Serialize, Deserialize)]
pub struct FirstTryJob {
    pub subject: String,
    pub max_calls: u32,
    pub count: usize,
}

impl Job for FirstTryJob {
    type Answer = Vec<String>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer, Error> {
        let wish = Wish { count: self.count, calls_each: 1, max_calls: self.max_calls, seed: 0 };
        let subject = judge.subject(&self.subject)?;
        Referee::new(judge, &subject)?.first_try(wish)
    }
}
