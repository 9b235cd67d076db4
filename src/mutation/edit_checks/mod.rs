//! The rules on a mutant's edit that are the same in every language.

mod body_edit;
mod construct_counts;
mod further_literals;
mod single_operator;

pub use body_edit::{BodyEdit, BodyVersion, FileBodies};
pub use construct_counts::check_construct_counts;
pub use further_literals::{FairnessTokens, LiteralKind, check_size_and_literals};
pub use single_operator::{ReplaceableParts, check_single_operator};
