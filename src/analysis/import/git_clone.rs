//! Clones a repository's newest commit, in the sandbox, and checks its size before any checkout.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::fetch_proxy::{self, NetworkAccess};
use crate::analysis::analysis_dir::{AnalysisDir, error_output};
use crate::analysis::{AllowedGitHosts, AnalysisError, Result};
use crate::sandbox::{self, ProcessExit};

/// The clone's name inside its folder.
pub(super) const FILES: &str = "clone";

pub(in crate::analysis) struct GitInstallation {
    pub program: PathBuf,
    /// The paths of git's own programs and libraries.
    pub needs: Vec<PathBuf>,
}

impl GitInstallation {
    pub fn find() -> Option<Self> {
        let path = env::var_os("PATH")?;
        // A relative entry would find a program in the folder that is being analysed.
        let mut places = env::split_paths(&path).filter(|folder| folder.is_absolute());
        let program = places.find_map(|folder| folder.join("git").canonicalize().ok())?;
        let commands = sandbox::run_trusted(program.as_os_str(), &["--exec-path"]).ok()?;
        let libraries = program.parent()?.with_file_name("lib");
        Some(Self { needs: vec![program.clone(), commands.trim().into(), libraries], program })
    }
}

pub(super) fn clone(dir: &AnalysisDir, address: &str) -> Result<TempDir> {
    let failed = |detail: &str| AnalysisError::NotCloned { detail: detail.to_owned() };
    let (hosts, limits) = (dir.options.hosts, &dir.options.limits);
    fetch_proxy::check_url(address, hosts)?;
    let git = GitInstallation::find().ok_or_else(|| failed("git is not installed"))?;
    let (url, branch) = address.split_once('#').map_or((address, None), |(a, b)| (a, Some(b)));
    let folder = dir.rustc.context.scratch.folder()?;
    let mut connection = NetworkAccess::open(hosts, "")?;
    let local = url.strip_prefix("file://").filter(|_| hosts == AllowedGitHosts::Any);
    connection.readable.extend(local.map(PathBuf::from));
    connection.variables.push(("HOME".into(), folder.path().into()));
    connection.readable.push(dir.job().join(".gitconfig"));

    let run = |arguments: &[&str]| -> Result<Vec<u8>> {
        let arguments = arguments.iter().map(OsString::from).collect();
        let file_size = u64::from(limits.unpacked_mib) << 20;
        let finished =
            dir.fetch(&git.program, arguments, (folder.path(), file_size), &connection)?;
        match finished.ending {
            ProcessExit::Exited(0) => Ok(finished.stdout),
            _ => Err(connection.refusal().unwrap_or(failed(&error_output(&finished))).into()),
        }
    };
    let clone = |depth| {
        let mut arguments = vec!["clone", "--quiet", "--no-checkout", "--template=", depth];
        arguments.extend(branch.into_iter().flat_map(|name| ["--branch", name]));
        run(&[&arguments[..], &["--", url, FILES]].concat())
    };
    clone("--depth=1").or_else(|error| match error.to_string().contains("support shallow") {
        true => clone("--single-branch"),
        false => Err(error),
    })?;

    let listing = run(&["-C", FILES, "ls-tree", "-r", "-l", "HEAD"])?;
    let listing = String::from_utf8_lossy(&listing);
    let sizes = listing.lines().filter_map(|line| line.split_whitespace().nth(3)?.parse().ok());
    if sizes.fold(0, u64::saturating_add) > u64::from(limits.unpacked_mib) << 20 {
        return Err(AnalysisError::TooLargeUnpacked { limit_mib: limits.unpacked_mib }.into());
    }
    if listing.lines().count() > limits.files as usize {
        return Err(AnalysisError::TooManyFiles { limit: limits.files }.into());
    }
    run(&["-C", FILES, "reset", "--quiet", "--hard"])?;
    Ok(folder)
}

/// Whether this address must be cloned with git.
pub fn is_url(address: &str) -> bool {
    !Path::new(address).exists() && (address.contains("://") || address.starts_with("git@"))
}
