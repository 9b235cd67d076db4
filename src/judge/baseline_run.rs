//! Turns the harness's reports into facts.

use super::wire::{HarnessRunReport, TestRunEnding};
use super::{CompiledSubject, NumberedSuite};
use crate::mutation::{InstrumentedTestCode, MutantReach};
use crate::rules::{FailedTestRun, FailureCause};

/// How a test ran on the subject.
#[derive(Clone)]
pub struct BaselineRun {
    /// With the modules around it, as its test framework names it.
    pub name: String,
    pub failure: Option<FailedTestRun>,
    /// How often it called the subject.
    pub calls: u32,
    pub output: String,
    pub steps: u64,
    /// By region. Empty where the subject has no marks.
    hits: Vec<u8>,
}

impl BaselineRun {
    /// Gives nothing for a test of another file.
    pub fn read(
        report: &HarnessRunReport,
        subject: &CompiledSubject,
        file: NumberedSuite,
    ) -> Option<Self> {
        Some(Self {
            name: report.test.strip_prefix(&subject.test_path(file.0, ""))?.to_owned(),
            failure: subject.failure(report, file),
            calls: report.tally.calls.try_into().unwrap_or(u32::MAX),
            output: String::from_utf8_lossy(&report.output).into_owned(),
            steps: report.tally.steps,
            hits: if subject.build.counts_steps { report.tally.hits.clone() } else { Vec::new() },
        })
    }

    pub fn ran(&self, region: usize) -> bool {
        self.hits.get(region).is_none_or(|&hit| hit != 0)
    }

    /// Whether the test has to be run on the mutant at all.
    pub fn may_differ(&self, reach: &MutantReach) -> bool {
        self.failure.is_none() && reach.gate.is_none_or(|region| self.ran(region))
    }

    pub fn reaches(&self, reach: &MutantReach, suite: &InstrumentedTestCode) -> bool {
        reach.everywhere
            || reach.regions.iter().any(|&region| self.ran(region))
            || !reach.names.is_disjoint(&suite.words)
    }

    pub fn size(&self) -> usize {
        size_of::<Self>() + self.name.len() + self.hits.len() + self.output.len()
    }
}

impl TestRunEnding {
    /// Why the run failed, if it did.
    pub fn cause(self) -> Option<FailureCause> {
        Some(match self {
            Self::Passed => return None,
            Self::Exit => FailureCause::Exit,
            Self::TestFailed => FailureCause::WrongValue,
            Self::SubjectPanicked => FailureCause::Panic,
            Self::MissingPanic => FailureCause::MissingPanic,
            Self::StackOverflow => FailureCause::StackOverflow,
            Self::Steps => FailureCause::Steps,
            Self::Memory => FailureCause::Memory,
            Self::Time => FailureCause::Time,
            Self::Output => FailureCause::Output,
        })
    }
}
