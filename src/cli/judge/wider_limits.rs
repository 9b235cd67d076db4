//! The default limits guard a server against strangers. A user's own test may need more.

use std::sync::Arc;

use crate::cli::engine_args::{CliJudge, EngineArgs};
use crate::judge::{CompiledSubject, OutcomeMatrix, Result};
use crate::mutation::Splice;
use crate::rules::FailureCause;

/// The matrix of one file of tests, with the judge and the subject that gave it.
pub struct JudgedTests {
    pub subject: Arc<CompiledSubject>,
    pub matrix: OutcomeMatrix,
    pub engine: CliJudge,
}

impl JudgedTests {
    /// Runs everything again under wider limits, if more tests then pass on the subject.
    pub fn with_enough_room(
        self,
        flags: &EngineArgs,
        tests: &str,
        edits: &[Splice],
    ) -> Result<Self> {
        let (wider, usual) = (flags.widened(), flags.limits());
        let limits = wider.limits();
        let lacks_room = |cause| match cause {
            FailureCause::Memory => limits.run_memory_mib > usual.run_memory_mib,
            FailureCause::Steps => limits.steps > usual.steps,
            _ => false,
        };
        let failures = self.matrix.tests().flat_map(|test| &test.failure);
        if !failures.map(|failure| failure.cause).any(lacks_room) {
            return Ok(self);
        }
        let engine = wider.engine()?;
        let CompiledSubject { source, options, .. } = &*self.subject;
        let subject = engine.judge.compile_in(source, &[options.edition], &options.tests)?;
        let files = [tests.to_owned()];
        if passing(&OutcomeMatrix::run(&subject, &files, &[])?) <= passing(&self.matrix) {
            return Ok(self);
        }
        tracing::info!(
            "a test needs more than the default limits, so each run gets {} MiB, {} steps and {} s",
            limits.run_memory_mib,
            limits.steps,
            limits.run_seconds
        );
        drop(self);
        Ok(Self { matrix: OutcomeMatrix::run(&subject, &files, edits)?, subject, engine })
    }
}

fn passing(matrix: &OutcomeMatrix) -> usize {
    matrix.tests().filter(|test| test.failure.is_none()).count()
}
