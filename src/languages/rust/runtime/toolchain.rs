//! Finds rustc and its standard library.

use std::path::{Path, PathBuf};
use std::{env, io};

use super::JudgeFault;
use crate::sandbox;

/// Where the installed Rust toolchain has its parts.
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

impl Toolchain {
    pub fn find() -> Result<Self, JudgeFault> {
        let advice = "install Rust with rustup, or name a rustc in RUSTC";
        Self::ask().map_err(|cause| {
            JudgeFault::NoCompiler(format!("rustc could not be run ({cause}); {advice}"))
        })
    }

    fn ask() -> io::Result<Self> {
        let named = env::var_os("RUSTC").unwrap_or("rustc".into());
        let printed = sandbox::run_trusted(&named, &["--print=sysroot", "--print=target-libdir"])?;
        let (sysroot, libraries) =
            printed.trim_end().split_once('\n').ok_or(io::ErrorKind::InvalidData)?;
        let rustc = Path::new(sysroot).join("bin/rustc");
        let version = sandbox::run_trusted(rustc.as_os_str(), &["--version"])?.trim().to_owned();
        Ok(Self {
            rustc,
            version,
            sysroot: sysroot.into(),
            libraries: libraries.into(),
            linker_flags: Vec::new(),
        })
    }

    pub fn cargo(&self) -> PathBuf {
        self.rustc.with_file_name("cargo")
    }

    pub fn cannot(&self, task: &'static str, detail: &str) -> JudgeFault {
        JudgeFault::Toolchain { version: self.version.clone(), task, detail: detail.to_owned() }
    }
}
