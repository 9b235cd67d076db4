//! Prepares texts for the runtime.

use super::parsing::JavaFile;
use crate::mutation::*;

pub fn instrument(_: &JavaFile) -> InstrumentedSubject {
    todo!()
}
pub fn instrument_mutants(_: &JavaFile, _: &[Splice]) -> Vec<SourceResult<InstrumentedMutant>> {
    todo!()
}
pub fn instrument_tests(_: &JavaFile, _: &JavaFile) -> InstrumentedTestCode {
    todo!()
}
