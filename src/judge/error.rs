//! The two ways in which judging ends without facts: the text's fault, or ours.

use std::io;
use std::path::PathBuf;

use crate::mutation::{SourceError, SourceErrorKind};
use crate::sandbox;

pub type Result<T, E = JudgeError> = std::result::Result<T, E>;

/// Why judging gave no facts: the text was refused, or the judge failed.
#[derive(Debug, thiserror::Error, derive_more::From)]
pub enum JudgeError {
    #[error(transparent)]
    #[from(SourceError, SourceErrorKind)]
    Rejected(SourceError),
    #[error(transparent)]
    #[from(JudgeFault)]
    Fault(JudgeFault),
}

/// The judge itself failed. This is never a kill, and never a player's doing.
#[derive(Debug, thiserror::Error)]
pub enum JudgeFault {
    #[error("{0}")]
    NoCompiler(String),
    #[error("the cache folder {} cannot be used: {cause}", .folder.display())]
    Cache { folder: PathBuf, cause: io::Error },
    #[error(transparent)]
    Sandbox(#[from] sandbox::SandboxError),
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

impl JudgeFault {
    /// Whether it shows that a toolchain is missing or broken. A full disk, for one, does not.
    pub fn is_of_toolchain(&self) -> bool {
        use sandbox::SandboxError::Launch;
        matches!(
            self,
            Self::NoCompiler(_)
                | Self::Toolchain { .. }
                | Self::Linker(_)
                | Self::Sandbox(Launch { .. })
        )
    }
}

/// Keeps an error in the text as a value, for work that goes on past one bad text.
pub fn split_rejection<T>(result: Result<T>) -> Result<Result<T, SourceError>, JudgeFault> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(JudgeError::Rejected(error)) => Ok(Err(error)),
        Err(JudgeError::Fault(fault)) => Err(fault),
    }
}

/// The lines that the compiler's errors point at. There are none for any other kind of error.
pub fn error_lines(error: &SourceError) -> Vec<u32> {
    let SourceErrorKind::DoesNotCompile { diagnostics } = &error.kind else { return Vec::new() };
    diagnostics.iter().filter_map(|it| Some(it.position?.line)).collect()
}
