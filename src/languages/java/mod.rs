//! Java: tree-sitter parses it, and warm JVMs compile it with javac and run its tests with JUnit.
//!
//! Whatever takes a `JavaFile` runs in the parser's child process.

mod bytecode;
mod catalog;
mod checks;
mod instrumenting;
mod maven_export;
mod naming;
mod operator_tables;
mod operators;
mod parsing;
mod probes;
mod prover;
pub mod runtime;
mod signatures;
mod source_errors;
mod syntax;
mod test_files;
mod test_writing;
mod toolchain_check;

use std::sync::Arc;

use super::LanguageSupport;
use crate::judge::parser_process;
pub use source_errors::JavaSourceError;

pub(super) const SUPPORT: LanguageSupport = LanguageSupport {
    extension: "java",
    tables: &operator_tables::TABLES,
    title: signatures::title,
    answer: parser_process::answer::<parsing::JavaFile>,
    open_runtime: |context| Ok(Arc::new(runtime::Jdk::open(context)?)),
    catalog: |api| Arc::new(catalog::JavaTestOperations::new(api)),
    prover: Some(|subject, info| Box::new(prover::BytecodeProver::new(subject, info))),
    join_tests: test_files::join_tests,
    project_files: maven_export::maven_project,
    toolchain_check: toolchain_check::TOOLCHAIN_CHECK,
    conventions: naming::CONVENTIONS,
};
