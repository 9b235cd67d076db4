//! All of a site's data as one zip file: `manifest.json`, `tables/NAME.jsonl` and `projects/`.

use std::error::Error;
use std::fs::{self, DirBuilder, File};
use std::io::{self, BufReader, BufWriter};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::atomic_file::AtomicFile;
use crate::projects;
use crate::store::{self, DatabaseDump, DatabaseLocation, StoreError, StoredProject};

type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

const FORMAT: u32 = 1;
const MANIFEST: &str = "manifest.json";
const PROJECTS: &str = "projects";
/// The folder, inside the data folder, that a backup is unpacked into.
const RESTORING: &str = ".restoring";
const RIGHT_FOLDER: &str = "give the --data that `serve` runs with";

#[derive(Serialize, Deserialize)]
struct BackupManifest {
    format: u32,
    migrations: Vec<String>,
}

/// `out` appears only once it is whole, and only its owner can read it.
pub async fn write(database: &DatabaseLocation, data: &Path, out: &Path) -> Result<()> {
    let mut dump = DatabaseDump::open(database).await?.require_site()?;
    require_projects(database, &mut dump, data).await?;
    let backup = AtomicFile::create(out)?;
    let mut zip = ZipWriter::new(BufWriter::new(backup.writer()?));
    let options = SimpleFileOptions::default().large_file(true);
    zip.start_file(MANIFEST, options)?;
    let manifest = BackupManifest { format: FORMAT, migrations: dump.versions.clone() };
    serde_json::to_writer(&mut zip, &manifest)?;
    for table in dump.tables() {
        zip.start_file(format!("tables/{table}.jsonl"), options)?;
        dump.write(&table, &mut zip).await?;
    }
    drop(dump);

    // Names with a dot before them are drafts and uploads under way.
    let is_kept = |it: &walkdir::DirEntry| !it.file_name().as_encoded_bytes().starts_with(b".");
    for entry in WalkDir::new(data.join(PROJECTS)).into_iter().filter_entry(is_kept) {
        let opened = entry.map_err(io::Error::from).and_then(|it| Ok((File::open(it.path())?, it)));
        match opened {
            // It was deleted meanwhile.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
            Ok((_, entry)) if entry.file_type().is_dir() => {
                zip.add_directory_from_path(entry.path().strip_prefix(data)?, options)?;
            }
            Ok((mut file, entry)) => {
                zip.start_file_from_path(entry.path().strip_prefix(data)?, options)?;
                io::copy(&mut file, &mut zip)?;
            }
        }
    }
    zip.finish()?.into_inner().map_err(io::IntoInnerError::into_error)?;
    Ok(backup.publish()?)
}

/// Fails unless `data` is the data folder that goes with this database.
async fn require_projects(
    database: &DatabaseLocation,
    dump: &mut DatabaseDump,
    data: &Path,
) -> Result<()> {
    let folder = data.join(PROJECTS);
    let holds_database =
        matches!(database, DatabaseLocation::Sqlite(file) if file.parent() == Some(data));
    if !folder.is_dir() && !holds_database {
        Err(format!("{} is no data folder of a site; {RIGHT_FOLDER}", data.display()))?;
    }
    let mut rows = Vec::new();
    dump.write(PROJECTS, &mut rows).await?;
    let mut missing = Vec::new();
    for project in serde_json::Deserializer::from_slice(&rows).into_iter::<StoredProject>() {
        let project = project?;
        if projects::has_files(&project)? && !folder.join(&project.id).is_dir() {
            missing.push(project.id);
        }
    }
    // A running server may have deleted one since the dump began.
    let remaining = DatabaseDump::open(database).await?.ids(PROJECTS).await?;
    missing.retain(|id| remaining.contains(id));
    if !missing.is_empty() {
        let (folder, ids) = (folder.display(), missing.join(", "));
        Err(format!("{folder} lacks the files of the projects {ids}; {RIGHT_FOLDER}"))?;
    }
    Ok(())
}

/// The whole file is unpacked, and so checked, before the database is touched. The rows come last
/// and in one transaction, so a site that has them is whole.
pub async fn restore(file: &Path, database: &DatabaseLocation, data: &Path) -> Result<()> {
    let foreign = |cause: &dyn Error| format!("this is no whole backup of Mutaduel ({cause})");
    let mut zip = ZipArchive::new(BufReader::new(File::open(file)?)).map_err(|it| foreign(&it))?;
    let manifest = zip.by_name(MANIFEST).map_err(|it| foreign(&it))?;
    let BackupManifest { format, migrations } =
        serde_json::from_reader(manifest).map_err(|it| foreign(&it))?;
    if format > FORMAT {
        return Err(StoreError::Newer(format.to_string()).into());
    }
    if database.has_accounts().await? {
        return Err(StoreError::NotEmpty.into());
    }
    clear_restore(data)?;
    let unpacked = data.join(RESTORING);
    DirBuilder::new().mode(0o700).create(&unpacked)?;
    let mut placed = Vec::new();
    let restored: Result<()> = async {
        zip.extract(&unpacked).map_err(|cause| format!("it cannot be unpacked: {cause}"))?;
        place_projects(&unpacked.join(PROJECTS), &data.join(PROJECTS), &mut placed)?;
        let rows = |table: &str| File::open(unpacked.join(format!("tables/{table}.jsonl")));
        Ok(store::load(database, &migrations, |table| rows(table).map(BufReader::new)).await?)
    }
    .await;
    if restored.is_err() && !database.has_accounts().await? {
        placed.iter().try_for_each(fs::remove_dir_all)?;
    }
    clear_restore(data)?;
    restored
}

/// Whether a restore was killed before it had stored the rows.
pub async fn is_restore_unfinished(database: &DatabaseLocation, data: &Path) -> Result<bool> {
    Ok(data.join(RESTORING).exists() && !database.has_accounts().await?)
}

/// Removes the unpacked copy that a restore works from.
pub fn clear_restore(data: &Path) -> io::Result<()> {
    projects::remove_folder(&data.join(RESTORING))
}

fn place_projects(from: &Path, to: &Path, placed: &mut Vec<PathBuf>) -> io::Result<()> {
    fs::create_dir_all(from).and_then(|()| fs::create_dir_all(to))?;
    for entry in WalkDir::new(from) {
        File::open(entry?.path())?.sync_all()?;
    }
    for project in fs::read_dir(from)? {
        let project = project?;
        let place = to.join(project.file_name());
        // A site that moves to another database can keep its data folder.
        if !place.exists() {
            fs::rename(project.path(), &place)?;
            placed.push(place);
        }
    }
    File::open(to)?.sync_all()
}
