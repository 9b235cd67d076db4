//! Why an analysis ends without a report.

use std::io;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::judge::JudgeFault;
use crate::sandbox;

pub type Result<T, E = AnalysisFailure> = std::result::Result<T, E>;

/// Why an analysis ended without a full report.
#[derive(Debug, thiserror::Error, derive_more::From)]
pub enum AnalysisFailure {
    #[error(transparent)]
    #[from(AnalysisError)]
    Project(AnalysisError),
    #[error("the analysis was stopped; the same command resumes it")]
    Stopped,
    #[error(transparent)]
    #[from(JudgeFault, io::Error, sandbox::SandboxError)]
    Fault(JudgeFault),
}

/// What is wrong with the project, or with the way to it. A `detail` is another program's output.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "obstacle", rename_all = "snake_case")]
pub enum AnalysisError {
    #[error("{detail}")]
    Unreadable { detail: String },
    #[error("it is neither a folder, a zip file nor a git URL ({detail})")]
    NotZip { detail: String },
    #[error("it is larger than the limit of {limit_mib} MiB")]
    TooLarge { limit_mib: u32 },
    #[error("unpacked, it is larger than the limit of {limit_mib} MiB")]
    TooLargeUnpacked { limit_mib: u32 },
    #[error("it has more than the limit of {limit} files")]
    TooManyFiles { limit: u32 },
    #[error("it has an entry that leads outside its folder: {detail}")]
    Escapes { detail: String },
    #[error("only https URLs without a user name or password are taken")]
    NotHttps,
    #[error("{detail} is not a public address")]
    PrivateAddress { detail: String },
    #[error("git could not clone it:\n{detail}")]
    NotCloned { detail: String },
    #[error("it has no Cargo.toml")]
    NoManifest,
    #[error("it holds several projects; choose one of {detail}")]
    SeveralProjects { detail: String },
    #[error("Cargo cannot read the project:\n{detail}")]
    BadManifest { detail: String },
    #[error("a file filter cannot be read: {detail}")]
    BadFilter { detail: String },
    #[error(".cargo/mutants.toml cannot be read: {detail}")]
    BadSettings { detail: String },
    #[error("{detail}")]
    NothingChosen { detail: String },
    #[error("it has no package {detail}")]
    NoSuchPackage { detail: String },
    #[error("its dependencies could not be fetched:\n{detail}")]
    NotFetched { detail: String },
    #[error("the project does not build:\n{detail}")]
    DoesNotBuild { detail: String },
    #[error("the project has no tests, so no mutant could be killed")]
    NoTests,
    #[error("the project has failing tests, before any mutation:\n{detail}")]
    FailingTests { detail: String },
}
