//! Starts confined JVMs with the harness.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::TempDir;

use super::Toolchain;
use super::harness_files::{HarnessFiles, flag_with_path};
use crate::judge::{JudgeContext, JudgeFault};
use crate::sandbox::{ProcessSpec, RunningProcess, SandboxProfile};

/// The two jobs of a JVM. One that compiles never runs outside code.
#[derive(Clone, Copy, PartialEq)]
pub enum JvmRole {
    Compile,
    Run,
}

/// Knows how to start a JVM, and makes what that needs on first use.
pub struct JvmLauncher {
    pub context: Arc<JudgeContext>,
    pub toolchain: Toolchain,
    prepared: Mutex<Option<Arc<PreparedLaunch>>>,
}

struct PreparedLaunch {
    harness: HarnessFiles,
    readable: Vec<PathBuf>,
    /// The JVMs' working directory, which stays empty.
    folder: TempDir,
}

/// A small, quick JVM that reads nothing of the machine.
pub const FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 \
    -XX:-UseContainerSupport -XX:-UsePerfData -XX:+DisableAttachMechanism -Xrs -Xlog:disable \
    -XX:+DisplayVMOutputToStderr -XX:+ExitOnOutOfMemoryError -XX:-CreateCoredumpOnCrash \
    -XX:ReservedCodeCacheSize=64m -XX:CompressedClassSpaceSize=128m -XX:MaxMetaspaceSize=256m \
    -XX:MetaspaceSize=32m -Xms24m -Xmn12m -XX:MinHeapFreeRatio=20 -XX:MaxHeapFreeRatio=50 \
    -XX:-ShrinkHeapInSteps -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US \
    -Duser.timezone=UTC -Djava.awt.headless=true -Djava.util.logging.config.file=/dev/null";

/// What makes a run the same each time. Identity hashes are all equal. Exceptions do not depend on
/// whether the code has been compiled yet, or on the numbering of its variables. The iterators of
/// `Set.of` and `Map.of` stay interpreted, or they would keep the order that the harness replaces.
const RUN_FLAGS: &str = "-XX:+UnlockExperimentalVMOptions -XX:hashCode=2 \
    -XX:-OmitStackTraceInFastThrow -XX:-ShowCodeDetailsInExceptionMessages \
    -XX:CompileCommand=quiet -XX:CompileCommand=exclude,java.util.ImmutableCollections$Set12*::* \
    -XX:CompileCommand=exclude,java.util.ImmutableCollections$SetN$*::* \
    -XX:CompileCommand=exclude,java.util.ImmutableCollections$MapN$*::*";

/// The C library would otherwise keep memory for each thread.
pub const ENVIRONMENT: [(&str, &str); 1] = [("MALLOC_ARENA_MAX", "1")];

impl JvmLauncher {
    pub fn new(context: Arc<JudgeContext>, toolchain: Toolchain) -> Self {
        Self { context, toolchain, prepared: Mutex::default() }
    }

    pub fn start(&self, role: JvmRole) -> Result<RunningProcess, JudgeFault> {
        let PreparedLaunch { harness, readable, folder } = &*self.prepared()?;
        let limits = self.context.limits();
        let (command, own_flags, heap_mib) = match role {
            JvmRole::Compile => ("compile", "-Xss32m", limits.compile_memory_mib),
            // The young generation and the test libraries take their share too.
            JvmRole::Run => ("run", RUN_FLAGS, limits.run_memory_mib + 32),
        };
        let archive =
            harness.archive.iter().map(|path| flag_with_path("-XX:SharedArchiveFile=", path));
        let flags = own_flags.split(' ').map(OsString::from).chain(archive);
        Ok(self.context.sandbox.start(&ProcessSpec {
            program: &self.toolchain.program("java"),
            arguments: flags.chain(self.arguments(&harness.jar, heap_mib, command)?).collect(),
            environment: Vec::from(ENVIRONMENT.map(|(name, value)| (name, value.into()))),
            input: &[],
            folder: folder.path(),
            readable: readable.clone(),
            profile: SandboxProfile::VirtualMachine,
            limits: limits.for_jvm(heap_mib),
        })?)
    }

    /// For `java`, to give the harness this command.
    pub fn arguments(&self, jar: &Path, heap_mib: u32, command: &str) -> io::Result<Vec<OsString>> {
        let mut arguments: Vec<_> = FLAGS.split(' ').map(OsString::from).collect();
        if self.toolchain.release >= 23 {
            arguments.push("--sun-misc-unsafe-memory-access=allow".into());
        }
        let class_path = self.class_path(Some(jar))?;
        arguments.extend([format!("-Xmx{heap_mib}m").into(), "-cp".into(), class_path]);
        arguments.extend(["__md.Main", command].map(OsString::from));
        Ok(arguments)
    }

    /// The harness comes first, since it hides one of JUnit's classes.
    pub fn class_path(&self, harness: Option<&Path>) -> io::Result<OsString> {
        let libraries = self.toolchain.jars.iter().map(PathBuf::as_path);
        std::env::join_paths(harness.into_iter().chain(libraries)).map_err(io::Error::other)
    }

    pub fn cannot(&self, task: &'static str, printed: &[u8]) -> JudgeFault {
        let detail = String::from_utf8_lossy(&printed[..printed.len().min(4096)]).trim().to_owned();
        JudgeFault::Toolchain { version: self.toolchain.version.clone(), task, detail }
    }

    fn prepared(&self) -> Result<Arc<PreparedLaunch>, JudgeFault> {
        let mut known = self.prepared.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(prepared) = &*known {
            return Ok(Arc::clone(prepared));
        }
        let harness = HarnessFiles::find_or_build(self)?;
        let mut readable = self.toolchain.readable();
        readable.extend(harness.archive.iter().chain([&harness.jar]).cloned());
        let prepared = PreparedLaunch { harness, readable, folder: self.context.scratch.folder()? };
        Ok(Arc::clone(known.insert(Arc::new(prepared))))
    }
}
