//! Why a piece of source is refused, as data for the screens and as an English sentence.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::rules::Failure;

/// A flaw, and where it is in the text that the player sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Rejection {
    pub flaw: Flaw,
    pub position: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Flaw {
    #[error("The text is larger than the limit of {limit_kib} KiB. Shorten it.")]
    TooLarge { limit_kib: u32 },
    #[error("Brackets or operators nest deeper than the limit of {limit} here. Split this up.")]
    TooDeep { limit: u32 },
    #[error("A bracket, quote or comment has no partner here. Close it, or remove it.")]
    Unbalanced,
    #[error("This is not valid Rust: {detail}.")]
    Syntax { detail: String },
    #[error("It does not compile: {}", .diagnostics.first().map_or("", |first| &first.message))]
    DoesNotCompile { diagnostics: Vec<Diagnostic> },
    #[error("Compiling it went past the limit of {seconds} s or {memory_mib} MiB. Simplify it.")]
    CompileLimit { seconds: u32, memory_mib: u32 },
    #[error("A test must pass on the unchanged subject, and on that this one {failure}.")]
    FailsOnSubject { failure: Box<Failure>, output: String },
    #[error(
        "The test calls the subject {calls} times, and the limit is {limit}. Choose fewer inputs."
    )]
    TooManyCalls { calls: u32, limit: u32 },
    #[error(
        "This test never uses the subject, so it can kill no mutant. Call one of the subject's functions, and check the result."
    )]
    SubjectUnused,
    #[error(
        "Tests that compile against the subject do not compile against this mutant. Keep every type as it was."
    )]
    BreaksTests,

    // All player code.
    #[error("Games are played in safe Rust. Write this without `{keyword}`.")]
    UnsafeCode { keyword: String },
    #[error("`{name}` {hazard}, so games do not allow it. Write this without it.")]
    Forbidden { name: String, hazard: Hazard },
    #[error(
        "This imports all of `{root}`. Name the part that you need, as in `use {root}::cmp::max;`."
    )]
    WholeLibrary { root: String },
    #[error(
        "`{name}!` is not a macro that games allow. Check its spelling, or use one such as `assert!`, `assert_eq!`, `vec!` or `format!`."
    )]
    UnknownMacro { name: String },
    #[error("Games do not allow the attribute `#[{name}]` here. Remove it.")]
    ForbiddenAttribute { name: String },
    #[error(
        "`mod {name};` would read another file. Put its code here, as `mod {name} {{ … }}`, or remove it."
    )]
    ModuleFile { name: String },
    #[error(
        "A macro could build something that games do not allow from `{word}`. Rename it, or write this code outside the macro."
    )]
    MacroPiece { word: String },
    #[error("Names that start with `__md` belong to the judge. Rename `{name}`.")]
    ReservedName { name: String },

    // Subjects.
    #[error("Tests would have nothing to call. Make at least one function public, with `pub fn`.")]
    NothingToPlay,

    // Tests.
    #[error(
        "There is no test here. A test is a function with `#[test]` above it: `#[test] fn name() {{ … }}`."
    )]
    NoTest,
    #[error(
        "A move is one test, and this is a second one. Remove it, or send it as your next move."
    )]
    SeveralTests,
    #[error("The test is inside a function or a macro. Move it out, to the top level.")]
    NestedTest,
    #[error("A test is a plain function without parameters. Write it as `fn {name}() {{ … }}`.")]
    TestSignature { name: String },
    #[error("All panics count as the same, whatever they say. Write just `#[should_panic]`.")]
    ExpectedMessage,
    #[error("A test may not catch a panic. To expect one, put `#[should_panic]` above the test.")]
    CatchUnwind,
    #[error(
        "`{name}` looks at memory, which does not count as a difference. Check the contents or the length."
    )]
    SeesMemory { name: String },
    #[error(
        "A test may write `impl` only for a struct or enum that it declares, and outside macros. Write a plain function instead."
    )]
    ForeignImpl,

    // Mutants.
    #[error(
        "This is still the subject: spaces and comments do not count. Change the code inside a function."
    )]
    Unchanged,
    #[error(
        "A mutant edits only the body of a function or the value of a constant. Put this back as it was."
    )]
    OutsideBody,
    #[error(
        "A mutant edits one function or constant, and you edited `{first}` too. Undo one edit."
    )]
    SeveralBodies { first: String },
    #[error(
        "A mutant may not add an item, such as a `fn`, `const`, `impl` or `use`. Remove it; `let` and closures are fine."
    )]
    AddsItem,
    #[error("A mutant keeps every signature, and that of `{name}` changed. Put it back as it was.")]
    SignatureChanged { name: String },
    #[error("A type depends on `{name}`, so this edit changes a signature. Edit something else.")]
    ConstantInType { name: String },
    #[error(
        "The edit adds or replaces {tokens} tokens (names, numbers and symbols), and the limit is {limit}. Make it smaller."
    )]
    TooManyTokens { tokens: u32, limit: u32 },
    #[error("A fair mutant has no more {construct} than before. Change one that is there instead.")]
    MoreConstructs { construct: Construct },
    #[error(
        "`{number}` is a further number, and those must be 0, 1 or 2. Use one of these, or replace a number of the same kind, such as a whole number by a whole number."
    )]
    FurtherNumber { number: String },
    #[error(
        "The subject never calls `{name}`, so a fair mutant cannot. Use what it calls already, a paired method such as `is_some` for `is_none`, or `abs`, `min` or `max`."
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
}

/// Why games do not allow a part of `std`. Completes a sentence that starts with its name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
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
    #[error("is outside the list of plain, repeatable parts of `std`")]
    Unlisted,
}

/// What a fair mutant may not have more of.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
pub enum Construct {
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
}

/// One error of the compiler's, in the player's own text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Diagnostic {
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

impl Flaw {
    pub fn at(self, position: impl Into<Position>) -> Rejection {
        Rejection { flaw: self, position: Some(position.into()) }
    }
}

impl From<Flaw> for Rejection {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, position: None }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position {
            write!(f, "Line {line}, column {column}: ")?;
        }
        self.flaw.fmt(f)
    }
}

impl std::error::Error for Rejection {}

impl Position {
    pub fn of_offset(text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: before.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1,
            column: before[line_start..].chars().count() as u32 + 1,
        }
    }
}

impl From<proc_macro2::Span> for Position {
    fn from(span: proc_macro2::Span) -> Self {
        let start = span.start();
        Self { line: start.line as u32, column: start.column as u32 + 1 }
    }
}
