//! Why a piece of source is refused, as data for the screens and as an English sentence.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::{FailedTestRun, Language};

/// Why a text is refused, and where in the text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub struct SourceError {
    pub kind: SourceErrorKind,
    pub position: Option<Position>,
}

/// The result of reading or checking a text.
pub type SourceResult<T = ()> = Result<T, SourceError>;

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SourceErrorKind {
    #[error("The text is larger than the limit of {limit_kib} KiB. Shorten it.")]
    TooLarge { limit_kib: u32 },
    #[error("Brackets or operators nest deeper than the limit of {limit} here. Split this up.")]
    TooDeep { limit: u32 },
    #[error("A bracket, quote or comment has no partner here. Close it, or remove it.")]
    Unbalanced,
    #[error("This is not valid {language}: {detail}.")]
    Syntax { language: Language, detail: String },
    #[error("It does not compile: {}", .diagnostics.first().map_or("", |first| &first.message))]
    DoesNotCompile { diagnostics: Vec<CompilerDiagnostic> },
    #[error("Compiling it went past the limit of {seconds} s or {memory_mib} MiB. Simplify it.")]
    CompileLimit { seconds: u32, memory_mib: u32 },
    #[error("A test must pass on the unchanged subject, and on that this one {}.", .failure.in_words(*.language))]
    FailsOnSubject { failure: Box<FailedTestRun>, output: String, language: Language },
    #[error(
        "The test calls the subject {calls} times, and the limit is {limit}. Choose fewer inputs."
    )]
    TooManyCalls { calls: u32, limit: u32 },
    #[error(
        "This test never uses the subject, so it can kill no mutant. Call the subject, and check the result."
    )]
    SubjectUnused,
    #[error(
        "Tests that compile against the subject do not compile against this mutant. Keep every type as it was."
    )]
    BreaksTests,

    /// Made by `SourceError::in_helper`.
    #[error(
        "In the helper file {name}{}: {error}",
        .line.map(|line| format!(", line {line}")).unwrap_or_default()
    )]
    InHelper {
        name: String,
        line: Option<u32>,
        #[ts(type = "SourceErrorKind | RustSourceError | JavaSourceError")]
        error: Box<SourceErrorKind>,
    },

    // All player code.
    #[error("`{name}` {hazard}, so games do not allow it. Write this without it.")]
    Forbidden { name: String, hazard: StdBanReason },
    #[error("Names that start with `__md` belong to the judge. Rename `{name}`.")]
    ReservedName { name: String },

    // Tests.
    #[error(
        "A move is one test, and this is a second one. Remove it, or send it as your next move."
    )]
    SeveralTests,
    #[error(
        "`{name}` looks at memory, which does not count as a difference. Check the contents or the length."
    )]
    SeesMemory { name: String },

    // Mutants.
    #[error(
        "This is still the subject: spaces and comments do not count. Change what the code does."
    )]
    Unchanged,
    #[error(
        "A mutant edits only the code inside a body, or an initial value. Put this back as it was."
    )]
    OutsideBody,
    #[error(
        "A mutant edits one body or one initial value, and you edited `{first}` too. Undo one edit."
    )]
    SeveralBodies { first: String },
    #[error("A mutant keeps every signature, and that of `{name}` changed. Put it back as it was.")]
    SignatureChanged { name: String },
    #[error(
        "The edit adds or replaces {tokens} tokens (names, numbers and symbols), and the limit is {limit}. Make it smaller."
    )]
    TooManyTokens { tokens: u32, limit: u32 },
    #[error("A fair mutant has no more {construct} than before. Change one that is there instead.")]
    MoreConstructs { construct: MutantLimitedConstruct },
    #[error(
        "`{number}` is a further number, and those must be 0, 1 or 2. Use one of these, or replace a number of the same kind, such as a whole number by a whole number."
    )]
    FurtherNumber { number: String },
    #[error(
        "The subject never calls `{name}`, so a fair mutant cannot. Use what it calls already, the opposite of such a call, or `abs`, `min` or `max`."
    )]
    NewCall { name: String },
    #[error(
        "The subject never names the constant `{name}`, so a fair mutant cannot. Use a constant that is there, or replace a number."
    )]
    NewConstant { name: String },
    #[error(
        "Looking for the new text {text} singles out one input. Use one plain character, or replace a text that is there."
    )]
    FurtherText { text: String },
    #[error(
        "In this game a mutant replaces one operator, literal or variable, or deletes one statement. Make just one such edit."
    )]
    NotOneOperator,

    /// The text breaks a rule of its own language. `details` holds the code and the parameters.
    #[error("{message}")]
    #[serde(untagged)]
    #[ts(skip)]
    Language {
        message: String,
        #[serde(flatten)]
        details: serde_json::Map<String, serde_json::Value>,
    },
}

/// Why games do not allow a part of the standard library. Completes a sentence that starts with its name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
pub enum StdBanReason {
    #[error("reaches files or the terminal")]
    Files,
    #[error("reaches the network")]
    Network,
    #[error("starts or ends processes")]
    Processes,
    #[error("works with threads")]
    Threads,
    #[error("depends on the machine or the build")]
    Environment,
    #[error("reaches the clock")]
    Clock,
    #[error("gives random results")]
    Randomness,
    #[error("shows memory addresses")]
    Addresses,
    #[error("shows places or names in the source")]
    Locations,
    #[error("is outside the list of plain, repeatable parts of the standard library")]
    Unlisted,
}

/// What a fair mutant may not have more of.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
pub enum MutantLimitedConstruct {
    #[error("branches")]
    Branches,
    #[error("loops")]
    Loops,
    #[error("comparisons")]
    Comparisons,
    #[error("`&&` and `||`")]
    Connectives,
    #[error("macro calls")]
    MacroCalls,
    #[error("hash codes")]
    HashCodes,
}

/// One error of the compiler's, in the player's own text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct CompilerDiagnostic {
    pub position: Option<Position>,
    pub message: String,
    /// As the compiler prints it, with the quoted line and its hints.
    pub rendered: String,
}

/// A place in a text. Both count from 1, and columns count characters.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl SourceErrorKind {
    /// From a language's own kind of error, which is an enum with the tag `code`.
    pub fn of_language(error: &(impl Serialize + fmt::Display)) -> Self {
        let details = serde_json::to_value(error).and_then(serde_json::from_value);
        Self::Language { message: error.to_string(), details: details.expect("it is an object") }
    }

    pub fn at(self, position: impl Into<Position>) -> SourceError {
        SourceError { kind: self, position: Some(position.into()) }
    }
}

impl SourceError {
    /// The same error, said of a helper file. It has no position, which would be one in the subject.
    pub fn in_helper(self, name: &str) -> Self {
        let line = self.position.map(|position| position.line);
        SourceErrorKind::InHelper { name: name.to_owned(), line, error: Box::new(self.kind) }.into()
    }
}

impl<Kind: Into<SourceErrorKind>> From<Kind> for SourceError {
    fn from(kind: Kind) -> Self {
        Self { kind: kind.into(), position: None }
    }
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position {
            write!(f, "Line {line}, column {column}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl Position {
    pub fn at_offset(text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: before.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1,
            column: before[line_start..].chars().count() as u32 + 1,
        }
    }
}
