//! Files of tests as people write them, and the single tests that a game takes from them.

mod crate_name;
mod expand_test_macros;
mod macro_rules;
mod own_tests;
mod replace_tests;
mod split_tests;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::parsing::range;

pub use crate::mutation::RemovedCodeSpacing;
pub(super) use crate_name::rename_crate;
pub use expand_test_macros::expand_test_macros;
pub use own_tests::own_tests;
pub use replace_tests::graft_tests;
pub use split_tests::each_test;

/// Each item with its bytes, which include the comments and the space above it. `start` is where
/// the file or the module begins, after its opening brace.
fn with_bytes<'a>(
    items: &'a [syn::Item],
    attributes: &[syn::Attribute],
    start: usize,
) -> Vec<(&'a syn::Item, Range<usize>)> {
    let ends = attributes.iter().map(|attribute| range(attribute).end);
    let mut previous_end = ends.fold(start, usize::max);
    let with_bytes = items.iter().map(|item| {
        let end = range(item).end;
        (item, std::mem::replace(&mut previous_end, end)..end)
    });
    with_bytes.collect()
}

/// The items of an inline module, as `with_bytes` gives them.
fn module_items(module: &syn::ItemMod) -> Vec<(&syn::Item, Range<usize>)> {
    let Some((braces, items)) = &module.content else { return Vec::new() };
    with_bytes(items, &module.attrs, braces.span.open().byte_range().end)
}

/// Gives each test a module, since tests often share a name.
pub fn join_tests(tests: &[String]) -> String {
    let module = |(number, test)| format!("mod t{number} {{\n{test}\nuse super::*;\n}}\n");
    tests.iter().enumerate().map(module).collect()
}
