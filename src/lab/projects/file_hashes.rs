//! Hashes of every source file that a project has shown, by which exports know its code.
//!
//! A game on a project's file has its own copy of the text. The hashes therefore outlive the
//! project, and each of its versions.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::results::read_results;
use super::{Projects, RESULTS, has_files, on_disk, remove_folder};
use crate::accounts::digest;
use crate::mutation::normalise;
use crate::play::Error;
use crate::store::{self, Record, Store};

/// The code of all projects, past and present.
pub struct ProjectCode(HashSet<String>);

#[derive(Serialize, Deserialize)]
struct FileHashes {
    project: String,
    hashes: BTreeSet<String>,
}

impl Record for FileHashes {
    const KIND: &str = "project_file_hashes";

    fn key(&self) -> (&str, &str) {
        ("", &self.project)
    }
}

impl ProjectCode {
    /// `folder` has the projects' results, which can be newer than the hashes in the database.
    pub async fn load(store: &Store, folder: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        let (projects, mut hashes) = (store.all_projects().await?, HashSet::new());
        let recorded = store.all_records::<FileHashes>().await?;
        for project in projects {
            let own_folder = folder.join(&project.id);
            let is_recorded = recorded.iter().any(|record| record.project == project.id);
            if !is_recorded && has_files(&project)? && !own_folder.is_dir() {
                let (folder, id) = (folder.display(), project.id);
                Err(format!(
                    "{folder} lacks the project {id}, so its code cannot be left out; give the \
                     --data that `serve` runs with"
                ))?;
            }
            hashes.extend(hash_results(&own_folder.join(RESULTS))?);
        }
        hashes.extend(recorded.into_iter().flat_map(|record| record.hashes));
        Ok(Self(hashes))
    }

    pub fn contains(&self, source: &str) -> bool {
        self.0.contains(&hash(source))
    }
}

impl Projects {
    /// Call it whenever the results have changed, and before they go.
    pub(super) async fn record_file_hashes(&self, id: &str) -> Result<(), Error> {
        let results = self.config.folder.join(id).join(RESULTS);
        let mut hashes = on_disk(move || hash_results(&results)).await?;
        let earlier = self.store.record::<FileHashes>("", id).await?;
        hashes.extend(earlier.into_iter().flat_map(|record| record.hashes));
        Ok(self.store.put(&FileHashes { project: id.to_owned(), hashes }).await?)
    }

    /// Records what a crash or an earlier version left unrecorded, and finishes the deletions that
    /// a crash cut off. Only a project with hashes is known to have belonged to this database.
    pub(super) async fn reconcile_files(&self) -> Result<(), Error> {
        let recorded = recorded_projects(&self.store).await?;
        let mut deleted = recorded.clone();
        for project in self.store.all_projects().await? {
            deleted.remove(&project.id);
            if !recorded.contains(&project.id) && self.config.folder.join(&project.id).is_dir() {
                self.record_file_hashes(&project.id).await?;
            }
        }
        let folders = Vec::from_iter(deleted.iter().map(|id| self.config.folder.join(id)));
        on_disk(move || folders.iter().try_for_each(|folder| remove_folder(folder))).await
    }
}

async fn recorded_projects(store: &Store) -> Result<HashSet<String>, store::Error> {
    Ok(store.all_records::<FileHashes>().await?.into_iter().map(|record| record.project).collect())
}

fn hash_results(results: &Path) -> io::Result<BTreeSet<String>> {
    let files = read_results(results)?.into_iter().flat_map(|report| report.files);
    Ok(files.map(|file| hash(&file.text)).collect())
}

fn hash(source: &str) -> String {
    digest(normalise(source).trim())[..32].to_owned()
}
