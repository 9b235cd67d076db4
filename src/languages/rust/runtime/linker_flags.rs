//! Finds out which flags the toolchain's linker takes.

use std::fs;

use super::cache::CacheKey;
use super::{CompileOutcome, JudgeFault, Rustc};

/// lld starts a thread for each core, and aborts under a memory limit with many. GNU ld has one
/// thread, and refuses this flag.
const ONE_THREAD: &str = "-Clink-arg=-Wl,--threads=1";
/// A toolchain that brings no linker uses the system's, which its admin can exchange.
const SYSTEM_LINKERS: [&str; 2] = ["/usr/bin/cc", "/usr/bin/ld"];

/// The flags for rustc that limit the linker to one thread. The answer is kept in the cache.
pub fn probe_flags(rustc: &Rustc) -> Result<Vec<String>, JudgeFault> {
    let linkers = SYSTEM_LINKERS.map(|path| fs::canonicalize(path).ok());
    let key =
        CacheKey::new((ONE_THREAD, &rustc.toolchain.version, &rustc.toolchain.sysroot, linkers));
    let answer_file = rustc.context.scratch.cache.join(format!("linker-{}", key.short()));
    if let Ok(answer) = fs::read_to_string(&answer_file) {
        return Ok(answer.lines().map(str::to_owned).collect());
    }
    let flags: &[&str] = match link_empty_program(rustc, &[ONE_THREAD]) {
        Ok(()) => &[ONE_THREAD],
        // Only a complaint about the flag may be remembered: a full disk says nothing of it.
        Err(JudgeFault::Linker(complaint)) if refuses_flag(&complaint) => &[],
        Err(fault) => return Err(fault),
    };
    // The file appears whole, since another judge may be starting.
    let dir = rustc.build_dir()?;
    dir.write("answer", &flags.join("\n"))?;
    fs::rename(dir.path().join("answer"), answer_file)?;
    Ok(flags.iter().map(|&flag| flag.to_owned()).collect())
}

fn link_empty_program(rustc: &Rustc, flags: &[&str]) -> Result<(), JudgeFault> {
    let dir = rustc.build_dir()?;
    dir.write("empty.rs", "fn main() {}")?;
    let arguments = [&["empty.rs", "-Cprefer-dynamic"], flags].concat();
    let complaint = match dir.rustc_for_harness(&arguments) {
        Ok(CompileOutcome::Done) => return Ok(()),
        Ok(failed) => failed.summary(),
        Err(JudgeFault::Compiler(complaint)) => complaint,
        Err(fault) => return Err(fault),
    };
    Err(rustc.toolchain.cannot("compile an empty program", &complaint))
}

/// rustc also quotes the linker's whole command, in which each argument is in double quotes.
fn refuses_flag(complaint: &str) -> bool {
    complaint.lines().any(|line| line.contains("--threads") && !line.contains("\"-Wl,--threads"))
}
