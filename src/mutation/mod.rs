//! Rust source as text and syntax: parsing, move checks, operators and schemata.
//!
//! Whatever takes a `Source` must run in the parser's child process, because syn recurses without
//! bound and proc-macro2 never frees its spans. Only plain data comes back out.

mod bodies;
mod checks;
mod code;
pub mod fewer;
mod flaw;
mod footprint;
mod hidden_types;
mod imports;
pub mod inline;
mod items;
mod macros;
mod nesting;
mod operators;
pub mod schemata;
pub mod signatures;
mod source;
mod splice;
mod survey;
mod test_files;
mod tokens;
mod vocabulary;

pub use checks::{
    CheckedMutant, CheckedTest, check_mutant, check_subject, check_test, mutant_fingerprint,
};
pub use flaw::{Construct, Diagnostic, Flaw, Hazard, Position, Rejection};
pub use footprint::{Entry, Footprint, TestAccess};
pub use operators::{Generated, Operator, Operators, UnknownOperator, generate};
pub use signatures::{Api, api};
pub use source::{Source, normalise};
pub use splice::Splice;
pub use survey::{Reading, Sealed, Survey, readings};
pub use test_files::{Layout, SingleTest, graft_tests, own_tests, split_tests, tests_to_offer};
pub use vocabulary::Literal;
