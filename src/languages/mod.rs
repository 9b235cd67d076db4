//! All that knows one language, in a folder for each. The modules below see only the traits.

pub mod java;
pub mod rust;

use std::io;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::judge::parser_process::{self, ParserAnswer, ParserRequest};
use crate::judge::{
    CompiledSubject, Judge, JudgeConfig, JudgeContext, JudgeError, JudgeFault, LanguageRuntime,
};
use crate::mutation::{OperatorTables, PublicApi, SubjectSource, TestAccess};
use crate::referee::prover::ProverFactory;
use crate::referee::{OperationCatalog, Referee};
use crate::rules::{GameView, Language};

/// What a language supplies.
pub struct LanguageSupport {
    /// Of its source files, without the dot.
    pub extension: &'static str,
    pub tables: &'static OperatorTables,
    /// What a subject's opening doc comment calls it.
    pub title: fn(&str) -> String,
    /// `parser_process::answer` for its `Syntax`.
    answer: fn(&SubjectSource, ParserRequest, u32) -> ParserAnswer,
    open_runtime: RuntimeFactory,
    pub catalog: fn(&PublicApi) -> Arc<dyn OperationCatalog>,
    prover: Option<ProverFactory>,
    /// Makes one file of texts that each hold a test.
    pub join_tests: fn(&[String]) -> String,
    /// The paths and texts of a finished game as a project, given the subject's edition.
    pub project_files: fn(&GameView, &str) -> Vec<(String, String)>,
    pub toolchain_check: ToolchainCheck,
    pub conventions: NamingConventions,
}

/// How a language's files and tests are named. These run in the server, so they use no parser.
pub struct NamingConventions {
    /// What its users call one test, such as `#[test] function`.
    pub test_noun: &'static str,
    /// The name that a subject's file must have, if the language demands one.
    pub file_stem: fn(&str) -> Option<&str>,
    /// The name of a test that the referee wrote.
    pub test_name: fn(&str) -> Option<&str>,
    /// The name and text of a file to download, given its name in snake case, a subject and tests.
    pub suite_file: fn(&str, &SubjectSource, &[String]) -> (String, String),
}

type RuntimeFactory = fn(Arc<JudgeContext>) -> Result<Arc<dyn LanguageRuntime>, JudgeFault>;

/// The small programs with which `doctor` and the health check try a toolchain.
pub struct ToolchainCheck {
    /// Gives the compiler's version. It gets the folder of `--java-libs`.
    pub find_toolchain: fn(Option<&Path>) -> Result<String, JudgeFault>,
    /// Whether the user has named the toolchain's files, so that its absence is a failure.
    pub is_asked_for: fn(Option<&Path>) -> bool,
    /// How to mend a fault that the toolchain caused.
    pub remedy: fn(&JudgeFault) -> Option<&'static str>,
    /// A subject with the function `sum(a, b)`, given its body.
    pub sum_function: fn(&str) -> String,
    /// Three bodies for it.
    pub sum_body: &'static str,
    pub wrong_body: &'static str,
    pub endless_loop: &'static str,
    pub sum_test: &'static str,
    /// Tests that pass only if they can neither read this file nor connect to this address.
    pub confinement_tests: fn(&Path, &str) -> String,
}

impl ToolchainCheck {
    pub const SANDBOXED_TOOLS: &str = "Check that every user may read and run the toolchain, and that the --max flags leave it enough time and memory.";
}

/// The refusals that only one language has, for the types of the front end.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum LanguageSourceError {
    Rust(rust::RustSourceError),
    Java(java::JavaSourceError),
}

pub fn support(language: Language) -> &'static LanguageSupport {
    match language {
        Language::Rust => &rust::SUPPORT,
        Language::Java => &java::SUPPORT,
    }
}

/// The language of a file with this extension, in any letter case.
pub fn with_extension(extension: &str) -> Option<Language> {
    let has_it = |&language: &Language| support(language).extension.eq_ignore_ascii_case(extension);
    Language::ALL.into_iter().find(has_it)
}

/// A judge that opens each language's runtime when it is first needed.
pub fn open_judge(config: JudgeConfig) -> Result<Judge, JudgeFault> {
    let context = Arc::new(JudgeContext::open(config)?);
    Ok(Judge::new(context, |language, context| (support(language).open_runtime)(context)))
}

/// What to install for a language that is off.
pub fn how_to_install(language: Language) -> &'static str {
    let missing = JudgeFault::NoCompiler(String::new());
    (support(language).toolchain_check.remedy)(&missing).unwrap_or_default()
}

/// The referee for a game, in which tests see only public items.
pub fn referee(subject: &CompiledSubject) -> Result<Referee<'_>, JudgeError> {
    referee_with_access(subject, TestAccess::PublicItems)
}

/// A referee whose proofs hold against all tests with this access.
pub fn referee_with_access(
    subject: &CompiledSubject,
    access: TestAccess,
) -> Result<Referee<'_>, JudgeError> {
    let support = support(subject.source.language);
    Referee::new(subject, access, support.catalog, support.prover)
}

/// The body of the hidden command `parser_process::COMMAND`.
pub fn serve_parser() -> io::Result<()> {
    parser_process::serve(|(source, request): (SubjectSource, ParserRequest), max_nesting| {
        (support(source.language).answer)(&source, request, max_nesting)
    })
}
