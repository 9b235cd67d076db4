//! Hashes of every source file that a project has shown, by which exports know its code.
//!
//! A game on a project's file has its own copy of the text. The hashes therefore outlive the
//! project, and each of its versions.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::ProjectService;
use super::folders::{RESULTS, on_disk, read_results, remove_folder};
use super::project::has_files;
use crate::mutation::normalise;
use crate::site::{Result, digest};
use crate::store::{Store, impl_record};

/// The code of all projects, past and present.
pub struct PrivateCodeHashes(HashSet<String>);

#[derive(Serialize, Deserialize)]
struct StoredPrivateHashes {
    project: String,
    hashes: BTreeSet<String>,
}

impl_record!(StoredPrivateHashes, "project_file_hashes", |record| ("", &record.project));

impl PrivateCodeHashes {
    /// `folder` has the projects' results, which can be newer than the hashes in the database.
    pub async fn load(store: &Store, folder: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        let (projects, mut hashes) = (store.all_projects().await?, HashSet::new());
        let recorded = store.all_records::<StoredPrivateHashes>().await?;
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

/// Call it whenever the results have changed, and before they go.
pub(super) async fn record_file_hashes(projects: &ProjectService, id: &str) -> Result<()> {
    let store = &projects.site.store;
    let results = projects.folders.results(id);
    let mut hashes = on_disk(move || hash_results(&results)).await?;
    let earlier = store.record::<StoredPrivateHashes>("", id).await?;
    hashes.extend(earlier.into_iter().flat_map(|record| record.hashes));
    Ok(store.put(&StoredPrivateHashes { project: id.to_owned(), hashes }).await?)
}

/// Records what a crash or an earlier version left unrecorded, and finishes the deletions that
/// a crash cut off. Only a project with hashes is known to have belonged to this database.
pub(super) async fn reconcile_files(projects: &ProjectService) -> Result<()> {
    let ProjectService { site, folders, .. } = projects;
    let records = site.store.all_records::<StoredPrivateHashes>().await?;
    let recorded: HashSet<_> = records.into_iter().map(|record| record.project).collect();
    let mut deleted = recorded.clone();
    for project in site.store.all_projects().await? {
        deleted.remove(&project.id);
        if !recorded.contains(&project.id) && folders.project(&project.id).is_dir() {
            record_file_hashes(projects, &project.id).await?;
        }
    }
    let folders = Vec::from_iter(deleted.iter().map(|id| folders.project(id)));
    on_disk(move || folders.iter().try_for_each(|folder| remove_folder(folder))).await
}

fn hash_results(results: &Path) -> io::Result<BTreeSet<String>> {
    let files = read_results(results)?.into_iter().flat_map(|report| report.files);
    Ok(files.map(|file| hash(&file.text)).collect())
}

fn hash(source: &str) -> String {
    digest(normalise(source).trim())[..32].to_owned()
}
