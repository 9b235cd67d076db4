//! Java's side of the trait `LanguageRuntime`.

mod toolchain;

use std::sync::Arc;

use crate::judge::wire::{HarnessRunReport, RunPlan};
use crate::judge::*;
use crate::mutation::InstrumentedSubject;
use crate::rules::{FailedTestRun, FailureCause};
pub use toolchain::Toolchain;

pub struct Jdk {
    toolchain: Toolchain,
}

impl Jdk {
    pub fn open(context: Arc<JudgeContext>) -> Result<Self, JudgeFault> {
        Ok(Self { toolchain: Toolchain::find(context.config.java_libraries.as_deref())? })
    }
}

impl LanguageRuntime for Jdk {
    fn version(&self) -> &str {
        &self.toolchain.version
    }
    fn editions(&self) -> &'static [&'static str] {
        &["17"]
    }
    fn build(&self, _: &InstrumentedSubject, _: &BuildOptions, _: bool) -> Result<CompiledBuild> {
        todo!()
    }
    fn link(
        &self,
        _: &CompiledSubject,
        _: &CompiledBuild,
        _: &[NumberedSuite],
    ) -> Result<Vec<TestProgram>> {
        todo!()
    }
    fn run(&self, _: &TestProgram, _: &RunPlan) -> Result<Vec<HarnessRunReport>, JudgeFault> {
        todo!()
    }
    fn test_path(&self, _: &TestBuildPlacement, file: usize, name: &str) -> String {
        format!("{file}/{name}")
    }
    fn read_failure(
        &self,
        _: &HarnessRunReport,
        _: FailureCause,
        _: NumberedSuite,
    ) -> FailedTestRun {
        todo!()
    }
}
