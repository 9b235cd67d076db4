//! Which subjects, tests and mutants a game accepts, judged from their text alone.

use super::parsing::JavaFile;
use crate::mutation::*;

pub fn check_subject(_: &JavaFile) -> SourceResult {
    todo!()
}
pub fn check_mutant(
    _: &JavaFile,
    _: &JavaFile,
    _: crate::rules::EditStrictness,
) -> SourceResult<CheckedMutant> {
    todo!()
}
pub fn check_test(_subject: &JavaFile, _test: &JavaFile) -> SourceResult<CheckedTest> {
    todo!()
}
