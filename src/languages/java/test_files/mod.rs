//! Takes files of tests apart, and joins them.

mod join_tests;
mod qualified_names;
mod split_tests;
mod test_methods;
#[cfg(test)]
mod tests;

use super::parsing::JavaFile;
use crate::mutation::{RemovedCodeSpacing, SingleTest, SourceResult};
pub use join_tests::{join_in_class, join_tests};
use split_tests::each_test;
pub use test_methods::{TEST_ANNOTATIONS, has_annotation, test_methods, test_name};

pub fn split_tests(file: &JavaFile) -> Vec<String> {
    let tests =
        Vec::from_iter(each_test(file, RemovedCodeSpacing::KeepLines).map(|test| test.text));
    if tests.is_empty() { vec![file.text.clone()] } else { tests }
}

pub fn tests_to_offer(file: &JavaFile, most: usize) -> SourceResult<(usize, Vec<SingleTest>)> {
    let tests = each_test(file, RemovedCodeSpacing::Compact);
    Ok((tests.len(), tests.take(most).collect()))
}
