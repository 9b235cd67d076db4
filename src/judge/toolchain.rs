//! Finds rustc, and compiles the harness with it once for each version of either.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::cache::Key;
use super::{Compilation, Edition, Fault, Judge, each};
use crate::sandbox;

pub struct Toolchain {
    /// The sysroot's own rustc: rustup's proxy needs an environment, and takes as long as a compile.
    pub rustc: PathBuf,
    pub version: String,
    pub sysroot: PathBuf,
    /// Holds the standard library, which test programs load rather than link.
    pub libraries: PathBuf,
    /// For every run of rustc that links. They are empty until a judge has probed the linker.
    pub linker_flags: Vec<String>,
}

macro_rules! embed {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("harness/", $name)))),*] };
}

const HARNESS: [(&str, &str); 11] = embed!(
    "driver.rs",
    "lib.rs",
    "marks.rs",
    "mutants.rs",
    "probe.rs",
    "run.rs",
    "runner.rs",
    "sight.rs",
    "system.rs",
    "watch.rs",
    "wire.rs"
);

/// The source of the crate that stands in for `mutants`.
pub const SKIP_ATTRIBUTE: &str = include_str!("harness/mutants.rs");

/// The crates that all compiled code can name, and their files.
pub(super) const CRATES: [(&str, &str); 2] =
    [("__md", "lib__md.rlib"), ("mutants", "libmutants.so")];

impl Toolchain {
    pub fn find() -> Result<Self, Fault> {
        Self::ask().map_err(Fault::NoCompiler)
    }

    fn ask() -> io::Result<Self> {
        let named = env::var_os("RUSTC").unwrap_or("rustc".into());
        let printed = sandbox::ask(&named, &["--print=sysroot", "--print=target-libdir"])?;
        let (sysroot, libraries) =
            printed.trim_end().split_once('\n').ok_or(io::ErrorKind::InvalidData)?;
        let rustc = Path::new(sysroot).join("bin/rustc");
        let version = sandbox::ask(rustc.as_os_str(), &["--version"])?.trim().to_owned();
        Ok(Self {
            rustc,
            version,
            sysroot: sysroot.into(),
            libraries: libraries.into(),
            linker_flags: Vec::new(),
        })
    }

    pub(super) fn cannot(&self, task: &'static str, detail: &str) -> Fault {
        Fault::Toolchain { version: self.version.clone(), task, detail: detail.to_owned() }
    }
}

impl Judge {
    pub(super) fn compile_harness(&self) -> Result<PathBuf, Fault> {
        let builds: [&[_]; 2] = [
            &["lib.rs", "--crate-name=__md", "--crate-type=rlib", "-Copt-level=2"],
            &["mutants.rs", "--crate-name=mutants", "--crate-type=proc-macro", "-Cstrip=symbols"],
        ];
        self.compile_once(&HARNESS, &[&builds])
    }

    /// Gives the folder in the cache that holds these files of ours, compiled. Each stage lists
    /// runs of rustc that do not depend on each other.
    pub fn compile_once(
        &self,
        files: &[(&str, &str)],
        stages: &[&[&[&str]]],
    ) -> Result<PathBuf, Fault> {
        let key = Key::of((files, stages, &self.toolchain.version, &self.toolchain.sysroot));
        let home = self.scratch.cache.join(format!("harness-{}", key.short()));
        if home.exists() {
            return Ok(home);
        }
        let workspace = self.workspace()?;
        for (name, text) in files {
            workspace.write(name, text)?;
        }
        for builds in stages {
            each(builds, |arguments| {
                match workspace.rustc_for_harness(Edition::Rust2024, arguments)? {
                    Compilation::Done => Ok(()),
                    failed => Err(self.toolchain.cannot("compile the harness", &failed.summary())),
                }
            })?;
        }
        // GNU ld sets a program's mode after it has written it, which the sandbox ignores.
        for file in fs::read_dir(workspace.path())? {
            let path = file?.path();
            if path.extension().is_none() {
                fs::set_permissions(path, fs::Permissions::from_mode(0o755))?;
            }
        }
        // The folder appears whole. If another judge was quicker, its copy is as good.
        match fs::rename(workspace.path(), &home) {
            Err(_) if home.exists() => Ok(home),
            moved => Ok(moved.map(|()| home)?),
        }
    }
}
