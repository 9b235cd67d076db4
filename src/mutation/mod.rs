//! Source text and mutants as plain data that every language shares, and the trait `Syntax`, through
//! which a language makes that data.

pub mod api;
mod checked_moves;
pub mod edit_checks;
pub mod generation;
mod indexed_tokens;
mod instrumented_code;
mod operator_tables;
mod operators;
#[cfg(test)]
pub mod refusal_tables;
pub mod sampling;
mod source_error;
mod splice;
mod subject_info;
mod subject_source;
mod syntax;
pub mod tokens;

pub use api::PublicApi;
pub use checked_moves::{CheckedMutant, CheckedTest, SingleTest};
pub use indexed_tokens::IndexedTokens;
pub use instrumented_code::{
    InstrumentedMutant, InstrumentedSubject, InstrumentedTestCode, MutantReach, MutatedBody,
    ProbeEdits, WeakKillSubject,
};
pub use operator_tables::OperatorTables;
pub use operators::{EnabledOperators, Operator, OperatorMutant, UnknownOperator};
pub use source_error::{
    CompilerDiagnostic, MutantLimitedConstruct, Position, SourceError, SourceErrorKind,
    SourceResult, StdBanReason,
};
pub use splice::{RemovedCodeSpacing, Splice};
pub use subject_info::{
    AffectedEntries, MutantInfo, ProverEntryPoint, RefereeSourceHints, SealedStruct, SourceLiteral,
    SubjectInfo, TestAccess,
};
pub use subject_source::{SubjectSource, normalise};
pub use syntax::Syntax;
