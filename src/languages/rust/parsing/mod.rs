//! Rust source as tokens and as a syntax tree, and the questions that several modules ask of those.

pub mod compile_time_names;
mod editable_bodies;
mod expressions;
mod flatten_tokens;
mod fn_or_const;
mod helper_files;
mod imports;
mod item_attributes;
pub mod macros;
mod names;
mod nesting_limit;
mod parsed_file;
mod referee_hints;
mod token_list;
mod whole_crate;

pub use editable_bodies::*;
pub use expressions::*;
pub use flatten_tokens::*;
pub use fn_or_const::*;
pub use helper_files::*;
pub use imports::*;
pub use item_attributes::*;
pub use names::*;
pub use parsed_file::*;
pub use referee_hints::*;
pub use token_list::*;
pub use whole_crate::*;
