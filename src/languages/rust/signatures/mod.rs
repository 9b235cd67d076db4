//! Reads a subject's public items from its syntax tree.

mod name_resolver;
mod public_items;
#[cfg(test)]
mod tests;
mod type_names;
mod type_reader;

pub use public_items::api;
