//! Reads a subject's public items from its syntax tree.

mod name_resolver;
mod public_items;
#[cfg(test)]
mod tests;
mod type_names;
mod type_reader;

pub use public_items::api;

/// The first line of the subject's opening doc comment.
pub fn title(source: &str) -> String {
    let first = source.trim_start().lines().next().and_then(|line| line.strip_prefix("//!"));
    first.unwrap_or_default().to_owned()
}
