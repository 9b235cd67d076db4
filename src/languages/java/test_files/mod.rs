//! Takes files of tests apart, and joins them.

use super::parsing::JavaFile;
use crate::mutation::*;

pub fn split_tests(_: &JavaFile) -> Vec<String> {
    todo!()
}
pub fn tests_to_offer(_: &JavaFile, _most: usize) -> SourceResult<(usize, Vec<SingleTest>)> {
    todo!()
}
pub fn join_tests(_: &[String]) -> String {
    todo!()
}
