//! The two ways in which judging ends without facts: the text's fault, or ours.

use std::io;
use std::path::PathBuf;

use crate::mutation::{Flaw, Rejection};
use crate::sandbox;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// The judge itself failed. This is never a kill, and never a player's doing.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("rustc could not be run ({0}); install Rust with rustup, or name a rustc in RUSTC")]
    NoCompiler(io::Error),
    #[error("the cache folder {} cannot be used: {cause}", .folder.display())]
    Cache { folder: PathBuf, cause: io::Error },
    #[error(transparent)]
    Sandbox(#[from] sandbox::Error),
    #[error("{version} cannot {task}:\n{detail}")]
    Toolchain { version: String, task: &'static str, detail: String },
    #[error("the compiler failed: {0}")]
    Compiler(String),
    #[error("the linker failed: {0}")]
    Linker(String),
    #[error("the test program failed: {0}")]
    Runner(String),
    #[error("the parser failed: {0}")]
    Parser(String),
    #[error("a worker failed: {0}")]
    Worker(String),
    #[error("the judge has stopped")]
    Stopped,
    #[error("the judge could not use its files: {0}")]
    Io(#[from] io::Error),
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        Self::Rejected(flaw.into())
    }
}

/// Keeps a rejection as a value, for work that goes on past one bad text.
pub fn split<T>(result: Result<T, Error>) -> Result<Result<T, Rejection>, Fault> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Error::Rejected(rejection)) => Ok(Err(rejection)),
        Err(Error::Fault(fault)) => Err(fault),
    }
}
