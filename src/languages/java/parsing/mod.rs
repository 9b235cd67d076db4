//! A Java text as a tree and as tokens.

mod editable_bodies;
mod expressions;
mod java_file;
mod nodes;

pub use editable_bodies::{BodyKind, EditableBody, editable_bodies};
pub use expressions::*;
pub use java_file::JavaFile;
pub use nodes::{ancestors, children, descendants, is_type_declaration};
