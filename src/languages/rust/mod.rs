//! Rust: syn parses it, rustc compiles it, and proofs read the LLVM IR.
//!
//! Whatever takes a `ParsedFile` must run in the parser's child process, because syn recurses without
//! bound and proc-macro2 never frees its spans.

mod cargo_export;
mod catalog;
pub(crate) mod checks;
mod naming;
mod operator_tables;
pub(crate) mod operators;
pub(crate) mod parsing;
pub(crate) mod prover;
pub mod runtime;
pub(crate) mod schemata;
mod signatures;
mod source_errors;
mod syntax;
mod test_files;
mod test_writing;
mod toolchain_check;

use std::sync::Arc;

use super::LanguageSupport;
use crate::judge::parser_process;
pub use source_errors::RustSourceError;

pub(super) const SUPPORT: LanguageSupport = LanguageSupport {
    extension: "rs",
    tables: &operator_tables::TABLES,
    title: signatures::title,
    answer: parser_process::answer::<parsing::ParsedFile>,
    open_runtime: |context| Ok(Arc::new(runtime::Rustc::open(context)?)),
    catalog: |api| Arc::new(catalog::RustTestOperations::new(api)),
    prover: Some(|subject, info| Box::new(prover::LlvmProver::new(subject, info))),
    join_tests: test_files::join_tests,
    project_files: cargo_export::cargo_project,
    toolchain_check: toolchain_check::TOOLCHAIN_CHECK,
    conventions: naming::CONVENTIONS,
};
