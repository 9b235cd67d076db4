//! The refusals that only Java has.

use serde::Serialize;
use ts_rs::TS;

use crate::mutation::{Position, SourceError, SourceErrorKind};

/// What is wrong with a text, where that needs the words of Java to say.
#[derive(Serialize, TS, thiserror::Error, Debug)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum JavaSourceError {
    #[error("Write the character itself in place of the escape `{escape}`.")]
    UnicodeEscape { escape: String },
    #[error("This must stand inside a class, an interface, an enum or a record. Move it into one.")]
    OutsideClass,
    #[error(
        "Tests would have nothing to call. Give a class at least one method that is not private."
    )]
    NothingToCall,
    #[error("The package `{name}` belongs to the JDK or to a test library. Choose another name.")]
    ReservedPackage { name: String },
    #[error("There is no test here. A test is a method with `@Test` above it.")]
    NoTestMethod,
    #[error(
        "JUnit would not find this test. Make it a method of the test class, or of a `@Nested` class in it. Neither class may be abstract or private."
    )]
    TestNeverRuns,
    #[error(
        "JUnit runs a test only if it returns nothing, and is neither private nor static. Write it as `public void {name}`."
    )]
    TestMethodSignature { name: String },
    #[error(
        "The subject already has a class `{name}`, and yours would take its place. Rename yours."
    )]
    ClassNameTaken { name: String },
    #[error(
        "A mutant may not add a method, a field or a class, not even an anonymous one. Remove it; local variables and lambdas are fine."
    )]
    AddsMember,
    #[error(
        "`{name}` is not on the list of plain, repeatable classes and methods that games allow. Write this without it."
    )]
    UnlistedMember { name: String },
    #[error("A test may not extend the subject's class `{name}`. Call its methods instead.")]
    ExtendsSubject { name: String },
    #[error("`@MethodSource` may name only a method of this test class, by its plain name.")]
    ForeignMethodSource,
    #[error("The mutant no longer has `{declaration}`, which a test may use. Put it back.")]
    LosesDeclaration { declaration: String },
}

impl JavaSourceError {
    pub fn at(self, position: impl Into<Position>) -> SourceError {
        SourceErrorKind::from(self).at(position)
    }
}

impl From<JavaSourceError> for SourceErrorKind {
    fn from(error: JavaSourceError) -> Self {
        Self::of_language(&error)
    }
}
