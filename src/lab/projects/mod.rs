//! Cargo projects that people import, and their analyses.
//!
//! A project's address is its key: whoever has it can read the code and the results. Only its
//! owner and the admin can change it.

mod added_tests;
mod challenge;
mod changes;
mod file_hashes;
mod import;
mod new_version;
mod notice;
mod outdated_proofs;
mod pages;
mod record;
mod reduction;
mod requests;
mod results;
mod runner;

use std::path::PathBuf;
use std::sync::Arc;
use std::{fs, io};

use tokio::sync::{Mutex, Notify};

pub(super) use challenge::Challenge;
pub use file_hashes::ProjectCode;
pub use import::Upload;
pub use pages::{ProjectList, ProjectView};
pub use requests::{NewProject, NewRun, ProjectOptions};
pub use results::{ProjectReport, ProjectSource};

use super::Mailer;
use crate::accounts;
use crate::analysis::{Hosts, Limits};
use crate::jobs::Jobs;
use crate::play::reduction::Reduction;
use crate::play::{Denial, Error, Memo};
use crate::store::{Account, Store, StoredProject};
use new_version::NewVersion;
use record::{Body, Project, ProjectEnd};

/// For uploads that are still arriving. No project's id has a dot.
const INCOMING: &str = ".incoming";
/// The two parts of a project's folder.
const ARCHIVE: &str = "project.zip";
const RESULTS: &str = "results";

pub struct Projects {
    store: Store,
    jobs: Jobs,
    config: Config,
    /// The analysis that runs now. Whoever changes a project holds this from reading to writing.
    running: Mutex<Option<runner::Running>>,
    arrivals: Notify,
    results_changed: Notify,
    /// The analysis that replaces the proofs of another version of the referee.
    settled_again: Mutex<Option<runner::Running>>,
    /// Held while a participant's test is built and run.
    challenging: Mutex<()>,
    /// That test's analysis, which has a copy of its project.
    challenged: Mutex<Option<runner::Running>>,
    reductions: Memo<Arc<Reduction>>,
}

pub struct Config {
    /// Holds a folder for each project.
    pub folder: PathBuf,
    pub hosts: Hosts,
    pub limits: Limits,
    pub projects_per_account: usize,
    pub mailer: Option<Mailer>,
    /// Where the links in e-mails lead.
    pub site: String,
}

impl Projects {
    /// Goes on with the analyses that were running or waiting.
    pub async fn start(store: Store, jobs: Jobs, config: Config) -> io::Result<Arc<Self>> {
        let incoming = config.folder.join(INCOMING);
        remove_folder(&incoming)?;
        fs::create_dir_all(incoming)?;
        let projects = Arc::new(Self {
            store,
            jobs,
            config,
            running: Mutex::default(),
            arrivals: Notify::new(),
            results_changed: Notify::new(),
            settled_again: Mutex::default(),
            challenging: Mutex::default(),
            challenged: Mutex::default(),
            reductions: Memo::default(),
        });
        projects.reconcile_files().await.map_err(io::Error::other)?;
        tokio::spawn(Arc::clone(&projects).settle_outdated_projects());
        tokio::spawn(Arc::clone(&projects).work());
        Ok(projects)
    }

    async fn find(&self, id: &str) -> Result<Project, Error> {
        // PostgreSQL refuses a NUL, even in a question.
        let stored = if id.contains('\0') { None } else { self.store.project(id).await? };
        Project::read(stored.ok_or(Denial::NoSuchProject)?)
    }

    async fn find_to_change(&self, id: &str, asker: &Account) -> Result<Project, Error> {
        let project = self.find(id).await?;
        if project.is_managed_by(asker) { Ok(project) } else { Err(Denial::NotProjectOwner.into()) }
    }

    pub(super) async fn require_manager(&self, id: &str, asker: &Account) -> Result<(), Error> {
        self.find_to_change(id, asker).await.map(drop)
    }

    async fn save(&self, project: &Project) -> Result<(), Error> {
        Ok(self.store.update_project(&project.stored()?).await?)
    }

    async fn require_importer(&self, asker: &Account) -> Result<(), Error> {
        let may = accounts::may_import(&self.store, asker).await?;
        if may { Ok(()) } else { Err(Denial::MayNotImport.into()) }
    }

    fn folder(&self, project: &Project) -> PathBuf {
        self.config.folder.join(&project.id)
    }

    fn archive(&self, project: &Project) -> PathBuf {
        self.folder(project).join(ARCHIVE)
    }

    fn results(&self, project: &Project) -> PathBuf {
        self.folder(project).join(RESULTS)
    }

    fn new_version(&self, project: &Project) -> NewVersion {
        NewVersion::in_project(self.folder(project))
    }
}

/// One from git has no folder until it has been analysed.
pub(super) fn has_files(project: &StoredProject) -> serde_json::Result<bool> {
    let Body { setup, end, .. } = serde_json::from_str(&project.body)?;
    Ok(setup.git.is_none() || matches!(end, Some(ProjectEnd::Finished { .. })))
}

pub(super) fn remove_folder(folder: &std::path::Path) -> io::Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Keeps work on files off the threads that serve players.
async fn on_disk<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?.map_err(Error::internal)
}
