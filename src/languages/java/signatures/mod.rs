//! Reads from a subject's syntax tree what a test can name, and what the referee should know.

mod declared_types;
mod doc_comments;
mod jdk_names;
mod members;
mod public_items;
mod referee_hints;
mod static_state;
#[cfg(test)]
mod tests;
mod type_reader;

pub use doc_comments::title;
pub use public_items::api;
pub use referee_hints::vocabulary;
