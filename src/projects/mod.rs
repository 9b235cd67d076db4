//! Cargo projects that people import, and their analyses.
//!
//! A project's address is its key: whoever has it can read the code and the results. Only its
//! owner and the admin can change it.

mod analysis_queue;
mod completion_email;
mod error;
mod folders;
mod import;
mod new_version;
mod outdated_proofs;
mod owner_actions;
mod private_code_hashes;
mod project;
mod project_views;
mod requests;
mod results;
mod run_submitted_test;
mod suite_reduction;

use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use tokio::sync::{Mutex, Notify};

use crate::analysis::{AllowedGitHosts, AnalysisLimits};
use crate::site::{SiteMemoCache, SiteServices};
use crate::subjects::ReducedSuites;
use analysis_queue::{RunningAnalysis, run_queue};
pub use error::ProjectError;
use folders::ProjectsRootDir;
pub use folders::remove_folder;
pub use import::{ZipUpload, import_git, import_zip, replace_zip};
pub use outdated_proofs::is_outdated;
use outdated_proofs::settle_outdated_projects;
pub use owner_actions::{cancel_analysis, delete_project, dismiss_notice, run_again};
pub use private_code_hashes::PrivateCodeHashes;
use private_code_hashes::reconcile_files;
pub use project::{find_to_change, has_files};
pub use project_views::{ProjectList, ProjectView, list_projects, view_project};
pub use requests::{NewGitProject, ProjectOptions, RerunAnalysisRequest};
pub use results::{
    ProjectReport, ProjectSourceFile, download_result, view_report, view_source, whole_report,
};
pub use run_submitted_test::{SubmittedProjectTest, run_killing_test};
pub use suite_reduction::reduce_suite;

/// The analyses that run or wait, and the settings for them.
pub struct ProjectService {
    pub site: Arc<SiteServices>,
    config: ProjectsConfig,
    pub folders: ProjectsRootDir,
    /// The analysis that runs now. Whoever changes a project holds this from reading to writing.
    running: Mutex<Option<RunningAnalysis>>,
    arrivals: Notify,
    /// Is notified whenever the results of any project may have changed.
    pub results_changed: Notify,
    /// The analysis that replaces the proofs of another version of the referee.
    proof_renewal_run: Mutex<Option<RunningAnalysis>>,
    /// Held while a participant's test is built and run.
    killing_test_lock: Mutex<()>,
    /// That test's analysis, which has a copy of its project.
    killing_test_run: Mutex<Option<RunningAnalysis>>,
    reductions: SiteMemoCache<Arc<ReducedSuites>>,
}

/// The site's limits on projects.
pub struct ProjectsConfig {
    pub hosts: AllowedGitHosts,
    pub limits: AnalysisLimits,
    pub projects_per_account: usize,
}

impl ProjectService {
    /// Goes on with the analyses that were running or waiting.
    pub async fn start(
        site: Arc<SiteServices>,
        folder: PathBuf,
        config: ProjectsConfig,
    ) -> io::Result<Arc<Self>> {
        let folders = ProjectsRootDir(folder);
        remove_folder(&folders.incoming())?;
        fs::create_dir_all(folders.incoming())?;
        let projects = Arc::new(Self {
            site,
            config,
            folders,
            running: Mutex::default(),
            arrivals: Notify::new(),
            results_changed: Notify::new(),
            proof_renewal_run: Mutex::default(),
            killing_test_lock: Mutex::default(),
            killing_test_run: Mutex::default(),
            reductions: SiteMemoCache::default(),
        });
        reconcile_files(&projects).await.map_err(io::Error::other)?;
        tokio::spawn(settle_outdated_projects(Arc::clone(&projects)));
        tokio::spawn(run_queue(Arc::clone(&projects)));
        Ok(projects)
    }
}
