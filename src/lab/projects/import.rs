//! Takes a project in, as a zip file or a git URL.

use std::fs;
use std::io::{BufReader, Write};
use std::path::PathBuf;

use futures_util::{Stream, StreamExt};
use tempfile::NamedTempFile;
use zip::ZipArchive;

use super::record::{Body, Project, ProjectSetup};
use super::requests::check_line;
use super::{INCOMING, NewProject, ProjectOptions, ProjectView, Projects, on_disk};
use crate::accounts::{now, random_id};
use crate::analysis::{Obstacle, check_url};
use crate::play::{Denial, Error, check_name};
use crate::referee;
use crate::store::Account;

/// So that nobody fills the line.
const QUEUED_PER_ACCOUNT: usize = 3;
const MAX_NAME: usize = 80;

/// A zip file that has not been read yet, so that a refusal need not wait for it.
pub struct Upload<S> {
    /// As its sender states it.
    pub length: Option<u64>,
    pub chunks: S,
}

impl Projects {
    pub async fn import_git(&self, asker: &Account, new: NewProject) -> Result<ProjectView, Error> {
        self.admit_import(asker).await?;
        let (url, options) = (new.git.trim(), new.options.unwrap_or_default());
        check_line("git", url)?;
        check_url(url, self.config.hosts).map_err(|obstacle| match obstacle {
            Obstacle::PrivateAddress { detail } => Denial::PrivateAddress { host: detail },
            _ => Denial::NotHttps,
        })?;
        options.resolve()?;
        let path = url.split(['#', '?']).next().unwrap_or_default().trim_end_matches('/');
        let setup = ProjectSetup { git: Some(url.to_owned()), options, tests: String::new() };
        self.add(asker, name_of(path)?, setup, None).await
    }

    pub async fn import_zip(
        &self,
        asker: &Account,
        file_name: &str,
        options: ProjectOptions,
        upload: Upload<impl Stream<Item = Result<Vec<u8>, Denial>> + Unpin>,
    ) -> Result<ProjectView, Error> {
        self.admit_import(asker).await?;
        check_line("name", file_name)?;
        let name = name_of(file_name)?;
        options.resolve()?;
        let archive = self.receive(upload).await?;
        let setup = ProjectSetup { git: None, options, tests: String::new() };
        self.add(asker, name, setup, Some(archive)).await
    }

    /// The next analysis is of this archive. Until one finishes, the project stays as it is.
    pub async fn replace_zip(
        &self,
        id: &str,
        asker: &Account,
        upload: Upload<impl Stream<Item = Result<Vec<u8>, Denial>> + Unpin>,
    ) -> Result<(), Error> {
        self.find_to_run(id, asker).await?;
        let archive = self.receive(upload).await?;
        let _changing = self.running.lock().await;
        let mut project = self.find_to_run(id, asker).await?;
        let new_version = self.new_version(&project);
        on_disk(move || new_version.store(archive)).await?;
        project.body.upload_failed = false;
        project.restore_working_tests();
        self.save(&project).await
    }

    /// Gives the number of the owner's projects, if another of them may join the line.
    pub(super) async fn admit_to_line(&self, owner: &str) -> Result<usize, Error> {
        let own = self.store.projects_of(owner).await?;
        if own.iter().filter(|it| it.queued_at.is_some()).count() >= QUEUED_PER_ACCOUNT {
            return Err(Denial::TooManyAnalyses { limit: QUEUED_PER_ACCOUNT }.into());
        }
        Ok(own.len())
    }

    async fn admit_import(&self, asker: &Account) -> Result<(), Error> {
        self.require_importer(asker).await?;
        let limit = self.config.projects_per_account;
        if self.admit_to_line(&asker.id).await? >= limit {
            return Err(Denial::TooManyProjects { limit }.into());
        }
        Ok(())
    }

    async fn add(
        &self,
        asker: &Account,
        name: String,
        setup: ProjectSetup,
        archive: Option<NamedTempFile>,
    ) -> Result<ProjectView, Error> {
        let changing = self.running.lock().await;
        // Again, since other imports may have ended while this one arrived.
        self.admit_import(asker).await?;
        let project = Project {
            id: random_id(),
            owner: asker.id.clone(),
            created_at: now().0,
            queued_at: Some(now().0),
            unseen: false,
            body: Body {
                name,
                setup,
                end: None,
                upload_failed: false,
                working_tests: Some(String::new()),
                settled_by: referee::VERSION.to_owned(),
            },
        };
        if let Some(archive) = archive {
            keep(archive, self.archive(&project)).await?;
        }
        self.store.add_project(&project.stored()?).await?;
        drop(changing);
        self.arrivals.notify_one();
        self.view(&project.id, Some(asker)).await
    }

    async fn receive(
        &self,
        mut upload: Upload<impl Stream<Item = Result<Vec<u8>, Denial>> + Unpin>,
    ) -> Result<NamedTempFile, Error> {
        let limit_mib = self.config.limits.upload_mib;
        let check = |length: u64| match length > u64::from(limit_mib) << 20 {
            true => Err(Denial::UploadTooLarge { limit_mib }),
            false => Ok(()),
        };
        check(upload.length.unwrap_or(0))?;
        let (incoming, mut length) = (self.config.folder.join(INCOMING), 0);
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
        Ok(checked.await?.ok_or(Denial::NotZip)?)
    }
}

async fn keep(archive: NamedTempFile, place: PathBuf) -> Result<(), Error> {
    on_disk(move || {
        place.parent().map(fs::create_dir_all).transpose()?;
        archive.persist(place)?;
        Ok(())
    })
    .await
}

fn name_of(path: &str) -> Result<String, Denial> {
    let last = path.rsplit(['/', '\\']).next().unwrap_or_default().trim();
    let is_plain_ending = |it: &str| ["zip", "git"].contains(&&*it.to_lowercase());
    let stem = last.rsplit_once('.').filter(|it| is_plain_ending(it.1)).map_or(last, |it| it.0);
    check_name("name", stem)?;
    Ok(crate::text::tidy(if stem.is_empty() { "project" } else { stem })
        .chars()
        .take(MAX_NAME)
        .collect())
}
