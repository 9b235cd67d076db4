//! The jobs that ask the referee. Each test is a text of its own.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::judge::{Judge, Result};
use crate::languages;
use crate::mutation::{Splice, SubjectSource};
use crate::referee::{ProposeOptions, RefereeOptions};
use crate::rules::RefereeFinding;

/// A finding for each mutant, which is `Unknown` for one that does not compile.
#[derive(Serialize, Deserialize)]
pub struct RefereeJob {
    pub subject: SubjectSource,
    pub mutants: Vec<Splice>,
    /// From finished games on the subject.
    pub stored_tests: Vec<String>,
    pub max_calls: u32,
}

impl Job for RefereeJob {
    type Answer = Vec<RefereeFinding>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let subject = judge.compile(&self.subject)?;
        let (stored_tests, max_calls) = (&self.stored_tests[..], self.max_calls);
        let options = RefereeOptions { stored_tests, max_calls, ..RefereeOptions::default() };
        let findings = languages::referee(&subject)?.settle(&self.mutants, &options)?;
        Ok(findings.into_iter().map(|finding| finding.unwrap_or(RefereeFinding::Unknown)).collect())
    }
}

/// Up to `count` legal tests that pass on the subject, those with the simplest inputs first.
#[derive(Serialize, Deserialize)]
pub struct ProposeSubjectTestsJob {
    pub subject: SubjectSource,
    pub max_calls: u32,
    /// About how many calls each test asserts.
    pub calls_each: u32,
    pub count: usize,
    pub seed: u64,
}

impl Job for ProposeSubjectTestsJob {
    type Answer = Vec<String>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let Self { max_calls, calls_each, count, seed, .. } = *self;
        let subject = judge.compile(&self.subject)?;
        languages::referee(&subject)?.propose(ProposeOptions { count, calls_each, max_calls, seed })
    }
}

/// Up to `count` legal tests of one case each, which stand for a tester's first try.
#[derive(Serialize, Deserialize)]
pub struct FirstTestsJob {
    pub subject: SubjectSource,
    pub max_calls: u32,
    pub count: usize,
}

impl Job for FirstTestsJob {
    type Answer = Vec<String>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let options =
            ProposeOptions { count: self.count, calls_each: 1, max_calls: self.max_calls, seed: 0 };
        let subject = judge.compile(&self.subject)?;
        languages::referee(&subject)?.first_try(options)
    }
}

/// For each mutant, `Killable` or `Unknown`.
#[derive(Serialize, Deserialize)]
pub struct QuickSearchJob {
    pub subject: SubjectSource,
    pub mutants: Vec<Splice>,
    pub max_calls: u32,
}

impl Job for QuickSearchJob {
    type Answer = Vec<RefereeFinding>;

    fn run(&self, judge: &Judge) -> Result<Self::Answer> {
        let subject = judge.compile(&self.subject)?;
        let options = RefereeOptions { max_calls: self.max_calls, ..RefereeOptions::default() };
        let findings = languages::referee(&subject)?.search_quickly(&self.mutants, &options)?;
        Ok(findings.into_iter().map(|finding| finding.unwrap_or(RefereeFinding::Unknown)).collect())
    }
}
