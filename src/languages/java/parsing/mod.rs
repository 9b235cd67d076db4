//! A Java text as a tree and as tokens.

mod editable_bodies;
mod expressions;
mod java_file;
pub mod lexer;
mod literal_values;
mod nodes;

pub use editable_bodies::{BodyKind, EditableBody, editable_bodies};
pub use expressions::*;
pub use java_file::JavaFile;
pub use literal_values::{literal_value, text_value};
pub use nodes::{ancestors, children, descendants, is_type_declaration};
