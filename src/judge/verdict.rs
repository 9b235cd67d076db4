//! Turns the harness's reports into facts.

use super::wire::{End, Report};
use super::{Subject, program};
use crate::mutation::schemata::{Reach, Suite};
use crate::rules::{Cause, Comparison, Failure};

/// How a test ran on the subject.
#[derive(Clone)]
pub struct Baseline {
    /// With the modules around it, as libtest names it.
    pub name: String,
    pub failure: Option<Failure>,
    /// How often it called the subject.
    pub calls: u32,
    pub output: String,
    pub(super) steps: u64,
    /// By region. Empty where the subject has no marks.
    hits: Vec<u8>,
}

impl Baseline {
    /// Gives nothing for a test of another file.
    pub(super) fn of(report: &Report, suite: usize, subject: &Subject) -> Option<Self> {
        Some(Self {
            name: report.test.strip_prefix(&subject.tests.path(suite, ""))?.to_owned(),
            failure: failure(report, suite),
            calls: report.tally.calls.try_into().unwrap_or(u32::MAX),
            output: String::from_utf8_lossy(&report.output).into_owned(),
            steps: report.tally.steps,
            hits: if subject.library.marked { report.tally.hits.clone() } else { Vec::new() },
        })
    }

    pub(super) fn ran(&self, region: usize) -> bool {
        self.hits.get(region).is_none_or(|&hit| hit != 0)
    }

    /// Whether the test has to be run on the mutant at all.
    pub(super) fn may_differ(&self, reach: &Reach) -> bool {
        self.failure.is_none() && reach.gate.is_none_or(|region| self.ran(region))
    }

    pub(super) fn reaches(&self, reach: &Reach, suite: &Suite) -> bool {
        reach.everywhere
            || reach.regions.iter().any(|&region| self.ran(region))
            || !reach.names.is_disjoint(&suite.words)
    }

    pub(super) fn size(&self) -> usize {
        size_of::<Self>() + self.name.len() + self.hits.len() + self.output.len()
    }
}

pub(super) fn failure(report: &Report, suite: usize) -> Option<Failure> {
    let tally = &report.tally;
    let in_test = tally.panic_file == format!("{}.rs", program::module(suite));
    let (message, compared) = read_panic(&tally.panic_message);
    Some(Failure {
        cause: cause(report.end)?,
        message,
        test_line: in_test.then_some(tally.panic_line as u32),
        compared,
    })
}

pub(super) fn cause(end: End) -> Option<Cause> {
    Some(match end {
        End::Passed => return None,
        End::Exit => Cause::Exit,
        End::TestFailed => Cause::WrongValue,
        End::SubjectPanicked => Cause::Panic,
        End::MissingPanic => Cause::MissingPanic,
        End::StackOverflow => Cause::StackOverflow,
        End::Steps => Cause::Steps,
        End::Memory => Cause::Memory,
        End::Time => Cause::Time,
        End::Output => Cause::Output,
    })
}

fn read_panic(message: &str) -> (String, Option<Comparison>) {
    // `assert!` quotes its condition, with whatever marks were written into it.
    if message.starts_with("assertion failed: ") && message.contains("__md") {
        return ("assertion failed".to_owned(), None);
    }
    let sides = message.strip_prefix("assertion `left ").and_then(|_| {
        let (heading, sides) = message.split_once("\n  left: ")?;
        let (left, right) = sides.split_once("\n right: ").unwrap_or((sides, "…"));
        Some((
            heading.to_owned(),
            Some(Comparison { left: left.to_owned(), right: right.to_owned() }),
        ))
    });
    sides.unwrap_or_else(|| (message.to_owned(), None))
}
