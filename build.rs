//! Builds `frontend/` into `$OUT_DIR/dist`, for the server to embed.
//!
//! The work is done on a copy inside `OUT_DIR`, since a build must not write to its source folder.
//! `MUTADUEL_FRONTEND` names an already built folder to take instead, which needs no Node. A
//! packaged crate may carry one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

const PREBUILT: &str = "MUTADUEL_FRONTEND";
/// What decides the installed packages.
const MANIFESTS: [&str; 3] = ["package.json", "package-lock.json", ".npmrc"];
/// What else decides the bundle.
const SOURCES: [&str; 4] = ["index.html", "vite.config.ts", "public", "src"];

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed={PREBUILT}");
    // The compiler follows the embedded files, but would not notice a new one.
    println!("cargo::rerun-if-changed=puzzles");
    println!("cargo::rerun-if-changed=src/languages/java/harness");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    // Only `cargo package` writes that file. In a clone, the folder could be stale.
    let packaged = Some(PathBuf::from("frontend/dist"))
        .filter(|it| it.exists() && Path::new("Cargo.toml.orig").exists());
    let done = match env::var_os(PREBUILT).map(PathBuf::from).or(packaged) {
        Some(folder) => take_prebuilt(&folder, &out),
        None => bundle(Path::new("frontend"), &out),
    };
    if let Err(error) = done {
        eprintln!("error: cannot build the front end: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn take_prebuilt(folder: &Path, out: &Path) -> io::Result<()> {
    if !folder.join("index.html").is_file() {
        let folder = folder.display();
        return Err(io::Error::other(format!("{PREBUILT} names {folder}, with no index.html")));
    }
    fs::write(out.join("dist.stamp"), "")?;
    remove(&out.join("dist"))?;
    write(&read(folder, &["."])?, &out.join("dist"))
}

fn bundle(frontend: &Path, out: &Path) -> io::Result<()> {
    let work = out.join("frontend");
    let manifests = read(frontend, &MANIFESTS)?;
    let sources = read(frontend, &SOURCES)?;
    unless_stamped(&out.join("packages.stamp"), &manifests, || {
        write(&manifests, &work)?;
        npm(&work, "ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund")
    })?;
    unless_stamped(&out.join("dist.stamp"), &(&manifests, &sources), || {
        remove(&work.join("src"))?;
        remove(&work.join("public"))?;
        write(&sources, &work)?;
        npm(&work, "run build -- --outDir ../dist --emptyOutDir --logLevel warn")
    })
}

/// Runs `step` unless it has already succeeded on the same input.
fn unless_stamped(
    stamp: &Path,
    input: &impl Hash,
    step: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let hash = hasher.finish().to_string();
    if fs::read_to_string(stamp).is_ok_and(|last| last == hash) {
        return Ok(());
    }
    // A step that fails may already have destroyed what the old stamp vouched for.
    fs::write(stamp, "")?;
    step()?;
    fs::write(stamp, hash)
}

fn npm(folder: &Path, arguments: &str) -> io::Result<()> {
    // Cargo reads this script's standard output as instructions.
    let mut command = Command::new("npm");
    command.args(arguments.split(' ')).current_dir(folder).stdout(io::stderr());
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!("`npm {arguments}` ended with {status}"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(io::Error::other("npm was not found; install Node.js 20.19 or newer"))
        }
        Err(error) => Err(error),
    }
}

/// Files with their contents, by path below some folder.
type Files = Vec<(PathBuf, Vec<u8>)>;

/// Reads the named files and folders below `root`, but for tests, and has Cargo watch each file.
///
/// Folders go unwatched, or an edited test would rebuild the crate. A new source file is still
/// noticed, through the file that imports it.
fn read(root: &Path, names: &[&str]) -> io::Result<Files> {
    let mut pending: Vec<PathBuf> = names.iter().map(PathBuf::from).collect();
    let mut files = Files::new();
    while let Some(name) = pending.pop() {
        let path = root.join(&name);
        if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                pending.push(name.join(entry?.file_name()));
            }
        } else if !name.to_string_lossy().contains(".test.") {
            println!("cargo::rerun-if-changed={}", path.display());
            let content = fs::read(&path)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
            files.push((name, content));
        }
    }
    files.sort();
    Ok(files)
}

fn write(files: &Files, root: &Path) -> io::Result<()> {
    files.iter().try_for_each(|(name, content)| {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, content)
    })
}

fn remove(folder: &Path) -> io::Result<()> {
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}
