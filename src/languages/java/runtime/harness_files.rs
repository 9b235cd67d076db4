//! Compiles the harness on first use, and archives the classes that a JVM loads with it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rust_embed::Embed;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::jvm_launcher::{ENVIRONMENT, FLAGS, JvmLauncher};
use crate::judge::JudgeFault;
use crate::judge::cache::CacheKey;
use crate::sandbox::{ProcessExit, ProcessLimits, ProcessOutput, ProcessSpec, SandboxProfile};

#[derive(Embed)]
#[folder = "src/languages/java/harness"]
struct HarnessSources;

/// Files in the cache, which all judges of one user share.
pub struct HarnessFiles {
    pub jar: PathBuf,
    /// JVMs map it in place of loading javac and JUnit, so they start sooner and share that memory.
    /// Some JDKs cannot write one.
    pub archive: Option<PathBuf>,
}

const HEAP_MIB: u32 = 256;

impl HarnessFiles {
    pub fn find_or_build(launcher: &JvmLauncher) -> Result<Self, JudgeFault> {
        let toolchain = &launcher.toolchain;
        let source = |name: String| Some((HarnessSources::get(&name)?.data, name));
        let sources: Vec<_> = HarnessSources::iter().map(String::from).filter_map(source).collect();
        // A JVM ignores an archive once any of these files has changed.
        let used = toolchain.jars.iter().cloned().chain([toolchain.home.join("lib/modules")]);
        let dated = used.map(|path| (path.metadata().and_then(|file| file.modified()).ok(), path));
        let key = CacheKey::new((&sources, FLAGS, Vec::from_iter(dated))).short();
        let jar = launcher.context.scratch.cache.join(format!("java-harness-{key}.jar"));
        let archive = jar.with_extension("jsa");

        make_once(launcher, &jar, |folder, made| {
            for (text, name) in &sources {
                fs::write(folder.join(name), text)?;
            }
            let flags = FLAGS.split(' ').map(|flag| format!("-J{flag}"));
            let options = format!(
                "-J-Xmx{HEAP_MIB}m -proc:none -encoding UTF-8 -XDstringConcat=inline -d classes -cp"
            );
            let words = flags.chain(options.split(' ').map(str::to_owned)).map(OsString::from);
            let files = sources.iter().map(|(_, name)| name.into());
            let arguments = words.chain([launcher.class_path(None)?]).chain(files);
            let output = run_tool(launcher, "javac", arguments.collect(), folder, None)?;
            if output.ending != ProcessExit::Exited(0) {
                let printed = [output.stdout, output.stderr].concat();
                return Err(launcher.cannot("compile the harness", &printed));
            }
            Ok(pack(&folder.join("classes"), made)?)
        })?;
        make_once(launcher, &archive, |folder, made| {
            let mut arguments = launcher.arguments(&jar, HEAP_MIB, "archive")?;
            arguments.insert(0, flag_with_path("-XX:ArchiveClassesAtExit=", made));
            let output = run_tool(launcher, "java", arguments, folder, Some(&jar))?;
            if output.ending != ProcessExit::Exited(0) || !made.exists() {
                // An empty file tells later judges not to try again.
                let _ = fs::remove_file(made);
                File::create(made)?;
            }
            Ok(File::open(made)?.sync_all()?)
        })?;
        let is_usable = archive.metadata()?.len() > 0;
        Ok(Self { jar, archive: is_usable.then_some(archive) })
    }
}

pub fn flag_with_path(flag: &str, path: &Path) -> OsString {
    OsString::from_iter([flag.as_ref(), path.as_os_str()])
}

/// `make` gets an empty folder, and the path in it to write to.
fn make_once(
    launcher: &JvmLauncher,
    file: &Path,
    make: impl FnOnce(&Path, &Path) -> Result<(), JudgeFault>,
) -> Result<(), JudgeFault> {
    if file.exists() {
        return Ok(());
    }
    let folder = launcher.context.scratch.folder()?;
    let made = folder.path().join("made");
    make(folder.path(), &made)?;
    // The file appears whole, and is never replaced. If another judge was quicker, its copy is as good.
    match fs::hard_link(made, file) {
        Err(_) if file.exists() => Ok(()),
        linked => Ok(linked?),
    }
}

fn run_tool(
    launcher: &JvmLauncher,
    program: &str,
    arguments: Vec<OsString>,
    folder: &Path,
    jar: Option<&Path>,
) -> Result<ProcessOutput, JudgeFault> {
    let limits = launcher.context.limits().for_jvm(HEAP_MIB);
    Ok(launcher.context.sandbox.run(&ProcessSpec {
        program: &launcher.toolchain.program(program),
        arguments,
        environment: Vec::from(ENVIRONMENT.map(|(name, value)| (name, value.into()))),
        input: &[],
        folder,
        readable: launcher
            .toolchain
            .readable()
            .into_iter()
            .chain(jar.map(Path::to_owned))
            .collect(),
        profile: SandboxProfile::Tool,
        limits: ProcessLimits { file_size: 256 << 20, ..limits },
    })?)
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
