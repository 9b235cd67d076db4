//! Takes a project in, as a zip file or a git URL.

use std::fs;
use std::io::{BufReader, Write};

use futures_util::StreamExt;
use futures_util::stream::LocalBoxStream;
use tempfile::NamedTempFile;
use zip::ZipArchive;

use super::ProjectService;
use super::error::ProjectError;
use super::folders::{ARCHIVE, on_disk};
use super::owner_actions::find_to_run;
use super::project::{Project, ProjectSetup, StoredProjectDetails, require_importer, save_project};
use super::project_views::{ProjectView, view_project};
use super::requests::{NewGitProject, ProjectOptions, check_line};
use crate::analysis::{AnalysisError, check_url};
use crate::referee;
use crate::rules::Language;
use crate::site::{CommonError, Result, check_name, now, random_id, require_language};
use crate::store::{Account, Store};

/// So that nobody fills the queue.
const QUEUED_PER_ACCOUNT: usize = 3;
const MAX_NAME: usize = 80;

/// A zip file that has not been read yet, so that a refusal need not wait for it.
pub struct ZipUpload {
    /// As its sender states it.
    pub length: Option<u64>,
    pub chunks: LocalBoxStream<'static, Result<Vec<u8>, CommonError>>,
}

pub async fn import_git(
    projects: &ProjectService,
    asker: &Account,
    new: NewGitProject,
) -> Result<ProjectView> {
    admit_import(projects, asker).await?;
    let (url, options) = (new.git.trim(), new.options.unwrap_or_default());
    check_line("git", url)?;
    check_url(url, projects.config.hosts).map_err(|error| match error {
        AnalysisError::PrivateAddress { detail } => ProjectError::PrivateAddress { host: detail },
        _ => ProjectError::NotHttps,
    })?;
    options.resolve()?;
    let path = url.split(['#', '?']).next().unwrap_or_default().trim_end_matches('/');
    let setup = ProjectSetup { git: Some(url.to_owned()), options, tests: String::new() };
    add_project(projects, asker, project_name(path)?, setup, None).await
}

pub async fn import_zip(
    projects: &ProjectService,
    asker: &Account,
    file_name: &str,
    options: ProjectOptions,
    upload: ZipUpload,
) -> Result<ProjectView> {
    admit_import(projects, asker).await?;
    check_line("name", file_name)?;
    let name = project_name(file_name)?;
    options.resolve()?;
    let archive = receive_zip(projects, upload).await?;
    let setup = ProjectSetup { git: None, options, tests: String::new() };
    add_project(projects, asker, name, setup, Some(archive)).await
}

/// The next analysis is of this archive. Until one finishes, the project stays as it is.
pub async fn replace_zip(
    projects: &ProjectService,
    id: &str,
    asker: &Account,
    upload: ZipUpload,
) -> Result<()> {
    find_to_run(&projects.site.store, id, asker).await?;
    let archive = receive_zip(projects, upload).await?;
    let _changing = projects.running.lock().await;
    let mut project = find_to_run(&projects.site.store, id, asker).await?;
    let new_version = projects.folders.new_version(&project.id);
    on_disk(move || new_version.store(archive)).await?;
    project.body.upload_failed = false;
    project.restore_working_tests();
    save_project(&projects.site.store, &project).await
}

/// Gives the number of the owner's projects, if another of them may join the queue.
pub(super) async fn admit_to_queue(store: &Store, owner: &str) -> Result<usize> {
    let own = store.projects_of(owner).await?;
    if own.iter().filter(|it| it.queued_at.is_some()).count() >= QUEUED_PER_ACCOUNT {
        return Err(ProjectError::TooManyAnalyses { limit: QUEUED_PER_ACCOUNT }.into());
    }
    Ok(own.len())
}

async fn admit_import(projects: &ProjectService, asker: &Account) -> Result<()> {
    require_importer(&projects.site.store, asker).await?;
    require_language(&projects.site, Language::Rust)?;
    let limit = projects.config.projects_per_account;
    if admit_to_queue(&projects.site.store, &asker.id).await? >= limit {
        return Err(ProjectError::TooManyProjects { limit }.into());
    }
    Ok(())
}

async fn add_project(
    projects: &ProjectService,
    asker: &Account,
    name: String,
    setup: ProjectSetup,
    archive: Option<NamedTempFile>,
) -> Result<ProjectView> {
    let changing = projects.running.lock().await;
    // Again, since other imports may have ended while this one arrived.
    admit_import(projects, asker).await?;
    let project = Project {
        id: random_id(),
        owner: asker.id.clone(),
        created_at: now().0,
        queued_at: Some(now().0),
        unseen: false,
        body: StoredProjectDetails {
            name,
            setup,
            end: None,
            upload_failed: false,
            working_tests: Some(String::new()),
            settled_by: referee::VERSION.to_owned(),
        },
    };
    if let Some(archive) = archive {
        let folder = projects.folders.project(&project.id);
        on_disk(move || {
            fs::create_dir_all(&folder)?;
            Ok(archive.persist(folder.join(ARCHIVE))?)
        })
        .await?;
    }
    projects.site.store.add_project(&project.stored()?).await?;
    drop(changing);
    projects.arrivals.notify_one();
    view_project(projects, &project.id, Some(asker)).await
}

async fn receive_zip(projects: &ProjectService, mut upload: ZipUpload) -> Result<NamedTempFile> {
    let limit_mib = projects.config.limits.upload_mib;
    let check = |length: u64| match length > u64::from(limit_mib) << 20 {
        true => Err(ProjectError::UploadTooLarge { limit_mib }),
        false => Ok(()),
    };
    check(upload.length.unwrap_or(0))?;
    let (incoming, mut length) = (projects.folders.incoming(), 0);
    let mut file = on_disk(move || NamedTempFile::new_in(incoming)).await?;
    while let Some(chunk) = upload.chunks.next().await.transpose()? {
        length += chunk.len() as u64;
        check(length)?;
        file = on_disk(move || file.write_all(&chunk).map(|()| file)).await?;
    }
    let checked = on_disk(move || {
        file.as_file().sync_all()?;
        let is_zip = ZipArchive::new(BufReader::new(file.as_file())).is_ok();
        Ok(is_zip.then_some(file))
    });
    Ok(checked.await?.ok_or(CommonError::NotZip)?)
}

fn project_name(path: &str) -> Result<String, CommonError> {
    let last = path.rsplit(['/', '\\']).next().unwrap_or_default().trim();
    let is_plain_ending = |it: &str| ["zip", "git"].contains(&&*it.to_lowercase());
    let stem = last.rsplit_once('.').filter(|it| is_plain_ending(it.1)).map_or(last, |it| it.0);
    check_name("name", stem)?;
    let name = crate::text::tidy(if stem.is_empty() { "project" } else { stem });
    Ok(name.chars().take(MAX_NAME).collect())
}
