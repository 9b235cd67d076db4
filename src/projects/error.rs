//! Why a request about a project is refused.

use crate::site::module_error;

module_error! {
    /// Why a request about a project is refused.
    pub enum ProjectError {
        #[error("There is no such project. It may have been deleted.")]
        NoSuchProject => NotFound,
        #[error("Only instructors can import and analyse projects here. Ask the site's admin.")]
        MayNotImport => Forbidden,
        #[error("Only the project's owner can do this.")]
        NotProjectOwner => Forbidden,
        #[error("The limit is {limit} projects for each account. Delete one first.")]
        TooManyProjects { limit: usize } => TooManyRequests,
        #[error(
            "The limit is {limit} analyses in line for each account. Wait for one, or cancel it."
        )]
        TooManyAnalyses { limit: usize } => TooManyRequests,
        #[error("This project's analysis has not ended. Wait for it, or cancel it.")]
        AnalysisRunning => Conflict,
        #[error("This project has no results yet.")]
        NoReport => Conflict,
        #[error("The zip file is larger than the limit of {limit_mib} MiB. Leave out `target`.")]
        UploadTooLarge { limit_mib: u32 } => TooLarge,
        #[error("Give a URL that starts with `https://`, without a user name or password.")]
        NotHttps => Unprocessable,
        #[error("`{host}` is a private address, which this site does not clone from.")]
        PrivateAddress { host: String } => Unprocessable,
        #[error("The project has been changed or deleted since, so the test cannot be run.")]
        ProjectChanged => Conflict,
        #[error("The test could not be run on the mutant:\n{detail}")]
        TestNotRun { detail: String } => Unprocessable,
    }
}
