//! Finds out which flags the toolchain's linker takes.

use std::fs;

use super::cache::Key;
use super::{Compilation, Edition, Fault, Judge};

/// lld starts a thread for each core, and aborts under a memory limit with many. GNU ld has one
/// thread, and refuses this flag.
const ONE_THREAD: &str = "-Clink-arg=-Wl,--threads=1";
/// A toolchain that brings no linker uses the system's, which its admin can exchange.
const SYSTEM_LINKERS: [&str; 2] = ["/usr/bin/cc", "/usr/bin/ld"];

impl Judge {
    /// The flags for rustc that limit the linker to one thread. The answer is kept in the cache.
    pub(super) fn probe_linker_flags(&self) -> Result<Vec<String>, Fault> {
        let linkers = SYSTEM_LINKERS.map(|path| fs::canonicalize(path).ok());
        let key = Key::of((ONE_THREAD, &self.toolchain.version, &self.toolchain.sysroot, linkers));
        let answer_file = self.scratch.cache.join(format!("linker-{}", key.short()));
        if let Ok(answer) = fs::read_to_string(&answer_file) {
            return Ok(answer.lines().map(str::to_owned).collect());
        }
        let flags: &[&str] = match self.link_empty_program(&[ONE_THREAD]) {
            Ok(()) => &[ONE_THREAD],
            // Only a complaint about the flag may be remembered: a full disk says nothing of it.
            Err(Fault::Linker(complaint)) if refuses_flag(&complaint) => &[],
            Err(fault) => return Err(fault),
        };
        // The file appears whole, since another judge may be starting.
        let workspace = self.workspace()?;
        workspace.write("answer", &flags.join("\n"))?;
        fs::rename(workspace.path().join("answer"), answer_file)?;
        Ok(flags.iter().map(|&flag| flag.to_owned()).collect())
    }

    fn link_empty_program(&self, flags: &[&str]) -> Result<(), Fault> {
        let workspace = self.workspace()?;
        workspace.write("empty.rs", "fn main() {}")?;
        let arguments = [&["empty.rs", "-Cprefer-dynamic"], flags].concat();
        let complaint = match workspace.rustc_for_harness(Edition::Rust2024, &arguments) {
            Ok(Compilation::Done) => return Ok(()),
            Ok(failed) => failed.summary(),
            Err(Fault::Compiler(complaint)) => complaint,
            Err(fault) => return Err(fault),
        };
        Err(self.toolchain.cannot("compile an empty program", &complaint))
    }
}

/// rustc also quotes the linker's whole command, in which each argument is in double quotes.
fn refuses_flag(complaint: &str) -> bool {
    complaint.lines().any(|line| line.contains("--threads") && !line.contains("\"-Wl,--threads"))
}
