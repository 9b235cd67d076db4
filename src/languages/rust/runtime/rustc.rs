//! The compiler, ready for use: with its linker probed, and the harness compiled.

use std::any::Any;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Arc;

use super::{BuildDir, CompileOutcome, Toolchain, linker_flags};
use crate::judge::cache::CacheKey;
use crate::judge::{JudgeContext, JudgeFault, LanguageRuntime, parallel_map};

/// The installed rustc, run in the sandbox.
pub struct Rustc {
    pub context: Arc<JudgeContext>,
    pub toolchain: Toolchain,
    /// The folder with the compiled harness.
    pub(super) harness: PathBuf,
}

pub const NEWEST_EDITION: &str = "2024";

macro_rules! embed {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../harness/", $name)))),*] };
}

const HARNESS: [(&str, &str); 10] = embed!(
    "call_trace.rs",
    "counters.rs",
    "driver.rs",
    "forked_run.rs",
    "lib.rs",
    "runner.rs",
    "skip_attribute.rs",
    "system_calls.rs",
    "value_digest.rs",
    "value_probes.rs"
);

const HARNESS_BUILD: &[&str] =
    &["lib.rs", "--crate-name=__md", "--crate-type=rlib", "-Copt-level=2", "--cfg=embedded"];
const SKIP_BUILD: &[&str] =
    &["skip_attribute.rs", "--crate-name=mutants", "--crate-type=proc-macro", "-Cstrip=symbols"];

/// The crates that all compiled code can name, and their files.
pub const CRATES: [(&str, &str); 2] = [("__md", "lib__md.rlib"), ("mutants", "libmutants.so")];

impl Rustc {
    pub fn open(context: Arc<JudgeContext>) -> Result<Self, JudgeFault> {
        let mut rustc = Self { context, toolchain: Toolchain::find()?, harness: PathBuf::new() };
        rustc.toolchain.linker_flags = linker_flags::probe_flags(&rustc)?;
        let wire = ("wire.rs", include_str!("../../../judge/wire.rs"));
        let files = [&HARNESS[..], &[wire]].concat();
        rustc.harness = rustc.compile_once(&files, &[&[HARNESS_BUILD, SKIP_BUILD]])?;
        Ok(rustc)
    }

    /// `runtime` must be the judge's runtime for Rust.
    pub fn downcast(runtime: &Arc<dyn LanguageRuntime>) -> &Self {
        (&**runtime as &dyn Any).downcast_ref().expect("it is Rust's runtime")
    }

    pub fn build_dir(&self) -> Result<BuildDir<'_>, JudgeFault> {
        Ok(BuildDir { rustc: self, folder: self.context.scratch.folder()?, library_dir: None })
    }

    /// Gives the folder in the cache that holds these files of ours, compiled. Each stage lists
    /// runs of rustc that do not depend on each other.
    pub fn compile_once(
        &self,
        files: &[(&str, &str)],
        stages: &[&[&[&str]]],
    ) -> Result<PathBuf, JudgeFault> {
        let key = CacheKey::new((files, stages, &self.toolchain.version, &self.toolchain.sysroot));
        let folder = self.context.scratch.cache.join(format!("harness-{}", key.short()));
        if folder.exists() {
            return Ok(folder);
        }
        let dir = self.build_dir()?;
        for (name, text) in files {
            dir.write(name, text)?;
        }
        for builds in stages {
            parallel_map(builds, |arguments| match dir.rustc_for_harness(arguments)? {
                CompileOutcome::Done => Ok(()),
                failed => Err(self.toolchain.cannot("compile the harness", &failed.summary())),
            })?;
        }
        // GNU ld sets a program's mode after it has written it, which the sandbox ignores.
        for file in fs::read_dir(dir.path())? {
            let path = file?.path();
            if path.extension().is_none() {
                fs::set_permissions(path, fs::Permissions::from_mode(0o755))?;
            }
        }
        // The folder appears whole. If another judge was quicker, its copy is as good.
        match fs::rename(dir.path(), &folder) {
            Err(_) if folder.exists() => Ok(folder),
            moved => Ok(moved.map(|()| folder)?),
        }
    }
}
