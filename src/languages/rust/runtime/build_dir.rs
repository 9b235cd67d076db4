//! A temporary folder for one job, and the confined rustc that works in it.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::rustc::CRATES;
use super::{CompileOutcome, JudgeFault, NEWEST_EDITION, Rustc};
use crate::judge::JudgeLimits;
use crate::languages::rust::schemata::CrateFiles;
use crate::sandbox::{ProcessSpec, SandboxProfile};

/// A temporary folder in which rustc can be run.
pub struct BuildDir<'a> {
    pub(super) rustc: &'a Rustc,
    pub(super) folder: TempDir,
    /// Another job's folder, with the library to compile against as the crate `subject`.
    pub(super) library_dir: Option<PathBuf>,
}

/// As `rustc --test` has them, but with fewer threads.
const FLAGS: &[&str] =
    &["--error-format=json", "--cap-lints=allow", "-Ccodegen-units=1", "-Cembed-bitcode=no"];

impl BuildDir<'_> {
    pub fn write(&self, name: &str, text: &str) -> Result<(), JudgeFault> {
        Ok(fs::write(self.path().join(name), text)?)
    }

    /// Writes the subject with its helpers, and gives the file that the compiler starts from.
    pub fn write_subject<'p>(
        &self,
        path: &'p str,
        text: &str,
        helpers: &CrateFiles,
        counts_steps: bool,
    ) -> Result<&'p str, JudgeFault> {
        self.write(path, text)?;
        for (name, text) in helpers.texts(path, counts_steps) {
            if let Some((folder, _)) = name.rsplit_once('/') {
                fs::create_dir_all(self.path().join(folder))?;
            }
            self.write(name, &text)?;
        }
        Ok(helpers.root(path))
    }

    pub fn read(&self, name: &str) -> Result<String, JudgeFault> {
        Ok(fs::read_to_string(self.path().join(name))?)
    }

    /// File names in `arguments` are relative to the folder.
    pub fn rustc(&self, edition: &str, arguments: &[&str]) -> Result<CompileOutcome, JudgeFault> {
        let harness = &self.rustc.harness;
        let mut spec = self.spec(edition, arguments);
        spec.arguments.push(joined("-Ldependency=", harness));
        for (name, file) in CRATES {
            spec.arguments.push(joined(&format!("--extern={name}="), &harness.join(file)));
        }
        spec.readable.push(harness.clone());
        if let Some(borrowed) = &self.library_dir {
            spec.arguments.push(joined("--extern=subject=", &borrowed.join("libsubject.rlib")));
            spec.readable.push(borrowed.clone());
        }
        CompileOutcome::read(&self.rustc.context.launch(&spec)?)
    }

    pub fn rustc_for_harness(&self, arguments: &[&str]) -> Result<CompileOutcome, JudgeFault> {
        let mut spec = self.spec(NEWEST_EDITION, arguments);
        spec.environment.push(("RUSTC_BOOTSTRAP", "__md,__md_test".into()));
        spec.limits = JudgeLimits::default().for_compiler();
        CompileOutcome::read(&self.rustc.context.sandbox.run(&spec)?)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn spec(&self, edition: &str, arguments: &[&str]) -> ProcessSpec<'_> {
        let (toolchain, folder) = (&self.rustc.toolchain, self.path());
        let mut all: Vec<OsString> = arguments.iter().chain(FLAGS).map(OsString::from).collect();
        all.extend(toolchain.linker_flags.iter().map(OsString::from));
        all.push(format!("--edition={edition}").into());
        // Messages and panics then name `subject.rs`, and no folder of the server's.
        let mut remap = joined("--remap-path-prefix=", folder);
        remap.push("=");
        all.push(remap);
        ProcessSpec {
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
            profile: SandboxProfile::Tool,
            limits: self.rustc.context.limits().for_compiler(),
        }
    }
}

fn joined(flag: &str, path: &Path) -> OsString {
    let mut joined = OsString::from(flag);
    joined.push(path);
    joined
}
