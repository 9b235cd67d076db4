//! A temporary folder for one job, and the confined rustc that works in it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::toolchain::CRATES;
use super::{Compilation, Edition, Fault, Judge};
use crate::sandbox::{Launch, Profile};

pub struct Workspace<'a> {
    judge: &'a Judge,
    folder: TempDir,
    /// Another job's folder, with the library to compile against.
    borrowed: Option<PathBuf>,
}

/// As `rustc --test` has them, but with fewer threads.
const FLAGS: &[&str] =
    &["--error-format=json", "--cap-lints=allow", "-Ccodegen-units=1", "-Cembed-bitcode=no"];

impl Judge {
    pub fn workspace(&self) -> Result<Workspace<'_>, Fault> {
        Ok(Workspace { judge: self, folder: self.scratch.folder()?, borrowed: None })
    }
}

impl Workspace<'_> {
    pub fn write(&self, name: &str, text: &str) -> Result<(), Fault> {
        Ok(fs::write(self.path().join(name), text)?)
    }

    pub fn read(&self, name: &str) -> Result<String, Fault> {
        Ok(fs::read_to_string(self.path().join(name))?)
    }

    /// File names in `arguments` are relative to the folder.
    pub fn rustc(&self, edition: Edition, arguments: &[&str]) -> Result<Compilation, Fault> {
        let harness = &self.judge.harness;
        let mut launch = self.launch(edition, arguments);
        launch.arguments.push(joined("-Ldependency=", harness));
        for (name, file) in CRATES {
            launch.arguments.push(joined(&format!("--extern={name}="), &harness.join(file)));
        }
        launch.readable.push(harness.clone());
        if let Some(borrowed) = &self.borrowed {
            launch.arguments.push(joined("--extern=subject=", &borrowed.join("libsubject.rlib")));
            launch.readable.push(borrowed.clone());
        }
        Compilation::read(&self.judge.launch(&launch)?)
    }

    pub(super) fn rustc_for_harness(
        &self,
        edition: Edition,
        arguments: &[&str],
    ) -> Result<Compilation, Fault> {
        let mut launch = self.launch(edition, arguments);
        launch.environment.push(("RUSTC_BOOTSTRAP", "__md,__md_test".into()));
        launch.limits = super::Limits::default().for_compiler();
        Compilation::read(&self.judge.sandbox.run(&launch)?)
    }

    /// Makes the library in that folder the crate `subject`.
    pub(super) fn against(self, library: &Path) -> Self {
        Self { borrowed: Some(library.to_owned()), ..self }
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn keep(self) -> TempDir {
        self.folder
    }

    fn launch(&self, edition: Edition, arguments: &[&str]) -> Launch<'_> {
        let (toolchain, folder) = (&self.judge.toolchain, self.path());
        let mut all: Vec<OsString> = arguments.iter().chain(FLAGS).map(OsString::from).collect();
        all.extend(toolchain.linker_flags.iter().map(OsString::from));
        all.push(edition.flag().into());
        // Messages and panics then name `subject.rs`, and no folder of the server's.
        let mut remap = joined("--remap-path-prefix=", folder);
        remap.push("=");
        all.push(remap);
        Launch {
            program: &toolchain.rustc,
            arguments: all,
            environment: vec![
                ("PATH", "/usr/bin:/bin".into()),
                ("TMPDIR", folder.into()),
                // Enough for the deepest nesting that the parser lets through.
                ("RUST_MIN_STACK", (32 << 20).to_string().into()),
                // Each further arena would reserve 64 MiB of the memory limit.
                ("MALLOC_ARENA_MAX", "1".into()),
            ],
            input: &[],
            folder,
            readable: vec![toolchain.sysroot.join("lib"), toolchain.libraries.clone()],
            profile: Profile::Tool,
            limits: self.judge.limits().for_compiler(),
        }
    }
}

fn joined(flag: &str, path: &Path) -> OsString {
    let mut joined = OsString::from(flag);
    joined.push(path);
    joined
}
