//! Files of tests as people write them, and the single tests that a game takes from them.

mod crate_name;
mod each_test;
mod expansion;
mod graft;
mod macro_rules;
mod own_tests;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::schemata::marks;
use super::{Rejection, Source};
pub(super) use crate_name::rename_crate;
pub use each_test::{SingleTest, each_test};
pub use expansion::expand_test_macros;
pub use graft::graft_tests;
pub use own_tests::own_tests;

/// The subject's own tests and then those of the file: how many there are, and the first `most`.
pub fn tests_to_offer(
    subject: &Source,
    file: &Source,
    most: usize,
    max_nesting: u32,
) -> Result<(usize, Vec<SingleTest>), Rejection> {
    let read = |text: &str| {
        let source = Source::parse(text, max_nesting)?;
        Ok::<_, Rejection>(expand_test_macros(&source, max_nesting).unwrap_or(source))
    };
    let own = read(&own_tests(subject, Layout::Compact))?;
    let given = read(&marks::apply(&file.text, &rename_crate(subject, file)))?;
    let [own, given] = [&own, &given].map(|source| each_test(source, Layout::Compact));
    Ok((own.len() + given.len(), own.chain(given).take(most).collect()))
}

/// The text of each test, with the lines that it has in the file. A file without a test is given
/// back whole, to be refused as it is.
pub fn split_tests(file: Source, max_nesting: u32) -> Vec<String> {
    let file = expand_test_macros(&file, max_nesting).unwrap_or(file);
    let tests: Vec<_> = each_test(&file, Layout::KeepLines).map(|test| test.text).collect();
    if tests.is_empty() { vec![file.text] } else { tests }
}

/// What takes the place of the code that is cut from a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Its line ends, so that a refusal has the line of the whole file.
    KeepLines,
    /// Nothing, for a text that people will read.
    Compact,
}

impl Layout {
    fn filler(self, text: &str, cut: Range<usize>) -> String {
        match self {
            Self::KeepLines => text[cut].matches('\n').collect(),
            Self::Compact => String::new(),
        }
    }
}

/// Each item with its bytes, which include the comments and the space above it. `start` is where
/// the file or the module begins, after its opening brace.
fn with_bytes<'a>(
    items: &'a [syn::Item],
    attributes: &[syn::Attribute],
    start: usize,
) -> Vec<(&'a syn::Item, Range<usize>)> {
    let ends = attributes.iter().map(|attribute| super::source::range(attribute).end);
    let mut previous_end = ends.fold(start, usize::max);
    let with_bytes = items.iter().map(|item| {
        let end = super::source::range(item).end;
        (item, std::mem::replace(&mut previous_end, end)..end)
    });
    with_bytes.collect()
}

/// The items of an inline module, as `with_bytes` gives them.
fn module_items(module: &syn::ItemMod) -> Vec<(&syn::Item, Range<usize>)> {
    let Some((braces, items)) = &module.content else { return Vec::new() };
    with_bytes(items, &module.attrs, braces.span.open().byte_range().end)
}
