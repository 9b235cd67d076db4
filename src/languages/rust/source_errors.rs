//! The refusals that only Rust has.

use serde::Serialize;
use ts_rs::TS;

use crate::mutation::{Position, SourceError, SourceErrorKind};

/// What is wrong with a text, where that needs the words of Rust to say.
#[derive(Serialize, TS, thiserror::Error, Debug)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RustSourceError {
    #[error("Games are played in safe Rust. Write this without `{keyword}`.")]
    UnsafeCode { keyword: String },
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
        "`mod {name};` would read another file. Put its code here, as `mod {name} {{ … }}`, or remove it. A subject can also have it as a helper file."
    )]
    ModuleFile { name: String },
    #[error("The helper file `{name}` would have the same path as another file. Rename it.")]
    HelperNameTaken { name: String },
    #[error(
        "A macro could build something that games do not allow from `{word}`. Rename it, or write this code outside the macro."
    )]
    MacroPiece { word: String },
    #[error("Tests would have nothing to call. Make at least one function public, with `pub fn`.")]
    NothingToPlay,
    #[error(
        "There is no test here. A test is a function with `#[test]` above it: `#[test] fn name() {{ … }}`."
    )]
    NoTest,
    #[error("The test is inside a function or a macro. Move it out, to the top level.")]
    NestedTest,
    #[error("A test is a plain function without parameters. Write it as `fn {name}() {{ … }}`.")]
    TestSignature { name: String },
    #[error("All panics count as the same, whatever they say. Write just `#[should_panic]`.")]
    ExpectedMessage,
    #[error("A test may not catch a panic. To expect one, put `#[should_panic]` above the test.")]
    CatchUnwind,
    #[error(
        "A test may write `impl` only for a struct or enum that it declares, and outside macros. Write a plain function instead."
    )]
    ForeignImpl,
    #[error(
        "A mutant may not add an item, such as a `fn`, `const`, `impl` or `use`. Remove it; `let` and closures are fine."
    )]
    AddsItem,
    #[error("A type depends on `{name}`, so this edit changes a signature. Edit something else.")]
    ConstantInType { name: String },
}

impl RustSourceError {
    pub fn at(self, position: impl Into<Position>) -> SourceError {
        SourceErrorKind::from(self).at(position)
    }
}

impl From<RustSourceError> for SourceErrorKind {
    fn from(error: RustSourceError) -> Self {
        Self::of_language(&error)
    }
}
