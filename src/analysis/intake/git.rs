//! Clones a repository's newest commit, in the sandbox, and checks its size before any checkout.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::network::{self, Connection};
use crate::analysis::workshop::{Workshop, complaint};
use crate::analysis::{Error, Hosts, Obstacle};
use crate::sandbox::{self, Ending};

/// The clone's name inside its folder.
pub(super) const FILES: &str = "clone";

pub(in crate::analysis) struct Git {
    pub program: PathBuf,
    /// Its own programs and libraries.
    pub needs: Vec<PathBuf>,
}

impl Git {
    pub fn find() -> Option<Self> {
        let path = env::var_os("PATH")?;
        // A relative entry would find a program in the folder that is being analysed.
        let mut places = env::split_paths(&path).filter(|folder| folder.is_absolute());
        let program = places.find_map(|folder| folder.join("git").canonicalize().ok())?;
        let commands = sandbox::ask(program.as_os_str(), &["--exec-path"]).ok()?;
        let libraries = program.parent()?.with_file_name("lib");
        Some(Self { needs: vec![program.clone(), commands.trim().into(), libraries], program })
    }
}

pub(super) fn clone(shop: &Workshop, address: &str) -> Result<TempDir, Error> {
    let failed = |detail: &str| Obstacle::NotCloned { detail: detail.to_owned() };
    let (hosts, limits) = (shop.options.hosts, &shop.options.limits);
    network::check_url(address, hosts)?;
    let git = Git::find().ok_or_else(|| failed("git is not installed"))?;
    let (url, branch) = address.split_once('#').map_or((address, None), |(a, b)| (a, Some(b)));
    let folder = shop.judge.folder()?;
    let mut connection = Connection::open(hosts, "")?;
    let local = url.strip_prefix("file://").filter(|_| hosts == Hosts::Any);
    connection.readable.extend(local.map(PathBuf::from));
    connection.variables.push(("HOME".into(), folder.path().into()));
    connection.readable.push(shop.job().join(".gitconfig"));

    let run = |arguments: &[&str]| {
        let arguments = arguments.iter().map(OsString::from).collect();
        let file_size = u64::from(limits.unpacked_mib) << 20;
        let finished =
            shop.fetch(&git.program, arguments, (folder.path(), file_size), &connection)?;
        match finished.ending {
            Ending::Exited(0) => Ok(finished.stdout),
            _ => Err(Error::from(connection.refusal().unwrap_or(failed(&complaint(&finished))))),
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
        return Err(Obstacle::TooLargeUnpacked { limit_mib: limits.unpacked_mib }.into());
    }
    if listing.lines().count() > limits.files as usize {
        return Err(Obstacle::TooManyFiles { limit: limits.files }.into());
    }
    run(&["-C", FILES, "reset", "--quiet", "--hard"])?;
    Ok(folder)
}

/// Whether git, and no copy, is the way to this address.
pub fn is_url(address: &str) -> bool {
    !Path::new(address).exists() && (address.contains("://") || address.starts_with("git@"))
}
