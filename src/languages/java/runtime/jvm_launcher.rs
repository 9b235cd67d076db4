//! Compiles the harness on first use, and starts JVMs with it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rust_embed::Embed;
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::Toolchain;
use crate::judge::cache::CacheKey;
use crate::judge::{JudgeContext, JudgeFault};
use crate::sandbox::{ProcessExit, ProcessLimits, ProcessSpec, RunningProcess, SandboxProfile};

#[derive(Embed)]
#[folder = "src/languages/java/harness"]
struct HarnessSources;

/// The two jobs of a JVM. One that compiles never runs outside code.
#[derive(Clone, Copy, PartialEq)]
pub enum JvmRole {
    Compile,
    Run,
}

/// Starts confined JVMs.
pub struct JvmLauncher {
    pub context: Arc<JudgeContext>,
    pub toolchain: Toolchain,
    harness: Mutex<Option<Arc<Harness>>>,
}

struct Harness {
    jar: PathBuf,
    readable: Vec<PathBuf>,
    /// The JVMs' working directory, which stays empty.
    folder: TempDir,
}

const JAR: &str = "harness.jar";

/// A small, quick JVM that reads nothing of the machine.
const FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 \
    -XX:-UseContainerSupport -XX:-UsePerfData -XX:+DisableAttachMechanism -Xrs -Xlog:disable \
    -XX:+DisplayVMOutputToStderr -XX:+ExitOnOutOfMemoryError -XX:-CreateCoredumpOnCrash \
    -XX:ReservedCodeCacheSize=64m -XX:CompressedClassSpaceSize=128m -XX:MaxMetaspaceSize=256m \
    -XX:MetaspaceSize=32m -Xms24m -Xmn12m -XX:MinHeapFreeRatio=20 -XX:MaxHeapFreeRatio=50 \
    -XX:-ShrinkHeapInSteps -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US \
    -Duser.timezone=UTC -Djava.awt.headless=true";

/// What makes a run the same each time: equal identity hashes, and exceptions that do not depend on
/// whether the code has been compiled yet, or on the numbering of its variables.
const RUN_FLAGS: &str = "-XX:+UnlockExperimentalVMOptions -XX:hashCode=2 \
    -XX:-OmitStackTraceInFastThrow -XX:-ShowCodeDetailsInExceptionMessages \
    -Djava.util.logging.config.file=/dev/null";

impl JvmLauncher {
    pub fn new(context: Arc<JudgeContext>, toolchain: Toolchain) -> Self {
        Self { context, toolchain, harness: Mutex::default() }
    }

    pub fn start(&self, role: JvmRole) -> Result<RunningProcess, JudgeFault> {
        let harness = self.harness()?;
        let limits = self.context.limits();
        let (command, own_flags, heap_mib) = match role {
            JvmRole::Compile => ("compile", "-Xss32m", limits.compile_memory_mib),
            // The young generation and the test libraries take their share too.
            JvmRole::Run => ("run", RUN_FLAGS, limits.run_memory_mib + 32),
        };
        let flags = FLAGS.split(' ').chain(own_flags.split(' '));
        let mut arguments: Vec<_> = flags.map(OsString::from).collect();
        if self.toolchain.release >= 23 {
            arguments.push("--sun-misc-unsafe-memory-access=allow".into());
        }
        let class_path = self.class_path(Some(&harness.jar))?;
        arguments.extend([format!("-Xmx{heap_mib}m").into(), "-cp".into(), class_path]);
        arguments.extend(["__md.Main", command].map(OsString::from));
        Ok(self.context.sandbox.start(&ProcessSpec {
            program: &self.toolchain.program("java"),
            arguments,
            environment: vec![("MALLOC_ARENA_MAX", "1".into())],
            input: &[],
            folder: harness.folder.path(),
            readable: harness.readable.clone(),
            profile: SandboxProfile::VirtualMachine,
            limits: limits.for_jvm(heap_mib),
        })?)
    }

    pub fn cannot(&self, task: &'static str, printed: &[u8]) -> JudgeFault {
        let detail = String::from_utf8_lossy(&printed[..printed.len().min(4096)]).trim().to_owned();
        JudgeFault::Toolchain { version: self.toolchain.version.clone(), task, detail }
    }

    fn harness(&self) -> Result<Arc<Harness>, JudgeFault> {
        let mut known = self.harness.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(harness) = &*known {
            return Ok(Arc::clone(harness));
        }
        let source = |name| HarnessSources::get(name).map(|file| file.data);
        let names: Vec<_> = HarnessSources::iter().collect();
        let sources: Vec<_> = names.iter().filter_map(|name| Some((name, source(name)?))).collect();
        let Toolchain { home, version, jars, .. } = &self.toolchain;
        let key = CacheKey::new((&sources, home, version, jars)).short();
        let jar = self.context.scratch.cache.join(format!("java-harness-{key}.jar"));
        if !jar.exists() {
            let folder = self.context.scratch.folder()?;
            for (name, text) in &sources {
                fs::write(folder.path().join(&***name), text)?;
            }
            self.compile(folder.path(), names.iter().map(|name| OsString::from(&**name)))?;
            // The jar appears whole. If another judge was quicker, its copy is as good.
            match fs::hard_link(folder.path().join(JAR), &jar) {
                Err(_) if jar.exists() => {}
                linked => linked?,
            }
        }
        let readable = [self.toolchain.readable(), vec![jar.clone()]].concat();
        let harness = Harness { jar, readable, folder: self.context.scratch.folder()? };
        Ok(Arc::clone(known.insert(Arc::new(harness))))
    }

    /// Leaves the jar in the folder.
    fn compile(
        &self,
        folder: &Path,
        files: impl Iterator<Item = OsString>,
    ) -> Result<(), JudgeFault> {
        let flags = FLAGS.split(' ').map(|flag| format!("-J{flag}"));
        let options = "-J-Xmx256m -proc:none -encoding UTF-8 -XDstringConcat=inline -d classes -cp";
        let words = flags.chain(options.split(' ').map(str::to_owned)).map(OsString::from);
        let limits = self.context.limits().for_jvm(256);
        let output = self.context.sandbox.run(&ProcessSpec {
            program: &self.toolchain.program("javac"),
            arguments: words.chain([self.class_path(None)?]).chain(files).collect(),
            environment: vec![("MALLOC_ARENA_MAX", "1".into())],
            input: &[],
            folder,
            readable: self.toolchain.readable(),
            profile: SandboxProfile::Tool,
            limits: ProcessLimits { file_size: 64 << 20, ..limits },
        })?;
        if output.ending != ProcessExit::Exited(0) {
            return Err(
                self.cannot("compile the harness", &[output.stdout, output.stderr].concat())
            );
        }
        Ok(pack(&folder.join("classes"), &folder.join(JAR))?)
    }

    /// The harness comes first, since it hides one of JUnit's classes.
    fn class_path(&self, harness: Option<&PathBuf>) -> io::Result<OsString> {
        std::env::join_paths(harness.into_iter().chain(&self.toolchain.jars))
            .map_err(io::Error::other)
    }
}

fn pack(classes: &Path, jar: &Path) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create(jar)?);
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for file in walkdir::WalkDir::new(classes) {
        let file = file?;
        if let (true, Ok(name)) = (file.file_type().is_file(), file.path().strip_prefix(classes)) {
            zip.start_file_from_path(name, stored)?;
            zip.write_all(&fs::read(file.path())?)?;
        }
    }
    zip.start_file("mockito-extensions/org.mockito.plugins.MockMaker", stored)?;
    zip.write_all(b"__md.InterfaceMockMaker")?;
    zip.finish()?.sync_all()
}
