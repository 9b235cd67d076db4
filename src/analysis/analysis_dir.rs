//! The folder of one analysis, and the three ways in which processes are confined in it: to fetch,
//! to build and to test.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use tempfile::TempDir;

use super::import::fetch_proxy::NetworkAccess;
use super::working_copy::{WorkingCopy, create_folder};
use super::{AnalysisFailure, AnalysisMonitor, AnalysisOptions, Result};
use crate::judge::{self, JudgeFault};
use crate::languages::rust::runtime::Rustc;
use crate::sandbox::SandboxError::Launch;
use crate::sandbox::{
    CargoLaunchOptions, ProcessExit, ProcessLimits, ProcessOutput, ProcessSpec, SandboxProfile,
};

/// The folder of one analysis, in which all its processes run.
pub(super) struct AnalysisDir<'a> {
    pub rustc: &'a Rustc,
    pub options: &'a AnalysisOptions,
    pub monitor: &'a AnalysisMonitor,
    pub tree: WorkingCopy,
    /// The compiled harness.
    pub harness: PathBuf,
    /// What lies outside the job's folder and may be read.
    pub readable: Vec<PathBuf>,
    /// The part of `readable` that is the toolchain and the harness.
    tools: Vec<PathBuf>,
    /// Why the kernel gives tests no network of their own, if it gives none.
    pub no_loopback: Option<String>,
    /// A test that writes in the copy takes this lock for writing, and so runs alone.
    quiet: RwLock<()>,
    /// The analysis's folder. It is also Cargo's home, so Cargo seeks no workspace above it.
    job: TempDir,
}

/// A test program to start.
pub(super) struct TestLaunch<'a> {
    pub program: &'a Path,
    pub directory: &'a Path,
    pub variables: &'a [(String, OsString)],
    pub plan: &'a str,
    pub may_write: bool,
}

const HARNESS: &[(&str, &str)] = &[
    ("cc.rs", include_str!("harness/cc.rs")),
    ("forked_run.rs", include_str!("harness/forked_run.rs")),
    ("launcher.rs", include_str!("harness/launcher.rs")),
    ("coverage_marks.rs", include_str!("harness/coverage_marks.rs")),
    ("runner.rs", include_str!("harness/runner.rs")),
    ("supervisor.rs", include_str!("harness/supervisor.rs")),
];
const GIB: u64 = 1 << 30;
/// The harness enforces each test's time limit. This one only ends a harness that hangs.
const FOR_EVER: Duration = Duration::from_secs(7 * 24 * 3600);

impl<'a> AnalysisDir<'a> {
    pub fn open(
        rustc: &'a Rustc,
        options: &'a AnalysisOptions,
        monitor: &'a AnalysisMonitor,
    ) -> Result<Self> {
        let library = |file, name| [file, name, "--crate-type=rlib", "-Copt-level=2", "-L."];
        let marks = library("coverage_marks.rs", "--crate-name=__md");
        let runner = library("runner.rs", "--crate-name=__md_test");
        let harness = rustc.compile_once(
            HARNESS,
            &[
                &[&marks, &["cc.rs", "-Cstrip=symbols"]],
                &[&[&runner[..], &["--extern=__md"]].concat()],
                &[&["launcher.rs", "-L.", "--extern=__md_test", "-Cstrip=symbols"]],
            ],
        )?;
        let (job, toolchain) = (rustc.context.scratch.folder()?, &rustc.toolchain);
        create_folder(&job.path().join("tmp"))?;
        // Under root, each process is another user than the copy's owner, which git would refuse.
        std::fs::write(job.path().join(".gitconfig"), "[safe]\ndirectory = *\n")?;
        let mut readable =
            Vec::from(["bin", "lib", "libexec"].map(|it| toolchain.sysroot.join(it)));
        readable.extend([toolchain.libraries.clone(), harness.clone()]);
        // Cargo cannot open a git dependency while this file exists and is closed to it.
        let is_public =
            |it: &PathBuf| it.metadata().is_ok_and(|it| it.permissions().mode() & 0o004 != 0);
        readable.extend(Some("/etc/gitconfig".into()).filter(is_public));
        let mut dir = Self {
            rustc,
            options,
            monitor,
            tree: WorkingCopy::create(job.path())?,
            harness,
            tools: readable.clone(),
            readable,
            no_loopback: None,
            quiet: RwLock::default(),
            job,
        };
        dir.no_loopback = dir.try_loopback()?;
        Ok(dir)
    }

    /// Starts the runner with nothing to do, and gives the reason if it cannot be started.
    fn try_loopback(&self) -> Result<Option<String>> {
        let program = &self.harness.join("launcher");
        let variables = &[("MUTADUEL_PLAN".to_owned(), "1".into())];
        let start =
            TestLaunch { program, directory: self.job(), variables, plan: "", may_write: false };
        match self.test(&start) {
            Err(AnalysisFailure::Fault(JudgeFault::Sandbox(Launch { cause, .. }))) => {
                Ok(Some(cause.to_string()))
            }
            result => result.map(|_| None),
        }
    }

    pub fn job(&self) -> &Path {
        self.job.path()
    }

    pub fn jobs(&self) -> usize {
        self.options.jobs.unwrap_or_else(judge::cores)
    }

    /// Runs git or Cargo with the network, in a folder and with a limit on the size of a file.
    pub fn fetch(
        &self,
        program: &Path,
        arguments: Vec<OsString>,
        (folder, file_size): (&Path, u64),
        connection: &NetworkAccess,
    ) -> Result<ProcessOutput> {
        let mut spec = ProcessSpec { folder, ..self.process(program, arguments) };
        spec.profile = SandboxProfile::Fetch;
        spec.readable.extend(connection.readable.iter().cloned());
        (spec.limits.file_size, spec.limits.wall) = (file_size, Duration::from_secs(15 * 60));
        let directory = (folder == self.job()).then_some(Path::new("/"));
        let variables = &connection.variables;
        self.run(&spec, CargoLaunchOptions { directory, variables, ..Default::default() })
    }

    /// Runs Cargo offline, with a limit on each compiler's processor time. It starts in `/`, since
    /// it reads the configuration of every folder above that one.
    pub fn build(
        &self,
        cargo: &Path,
        arguments: Vec<OsString>,
        variables: &[(String, OsString)],
        cpu: Duration,
    ) -> Result<ProcessOutput> {
        let mut spec = self.process(cargo, arguments);
        spec.limits.cpu = cpu;
        let directory = Some(Path::new("/"));
        self.run(&spec, CargoLaunchOptions { directory, variables, ..Default::default() })
    }

    /// Tests get a temporary folder and a network of their own. Those that run side by side can
    /// only read the copy, so that no mutant's run can spoil another's.
    pub fn test(&self, start: &TestLaunch) -> Result<ProcessOutput> {
        let own = self.rustc.context.scratch.folder()?;
        let run = || {
            let is_ours = start.program.starts_with(&self.harness);
            if !is_ours && self.tree.resolve(start.program).is_none() {
                let cause = std::io::ErrorKind::NotFound.into();
                return Err(Launch { program: start.program.into(), cause }.into());
            }
            let mut spec = self.process(start.program, Vec::new());
            spec.folder = own.path();
            if self.no_loopback.is_none() {
                spec.profile = SandboxProfile::Test;
                // Any folder of the host but these and git's objects could hold a socket.
                spec.readable.retain(|it| self.tools.contains(it) || it.ends_with("objects"));
            }
            spec.readable.push(self.job().to_owned());
            spec.environment.extend([("HOME", own.path().into()), ("TMPDIR", own.path().into())]);
            spec.input = start.plan.as_bytes();
            spec.limits.memory = u64::from(self.options.limits.test_mib) << 20;
            (spec.limits.cpu, spec.limits.wall) = (FOR_EVER, FOR_EVER);
            if !is_ours && start.plan.starts_with("list") {
                spec.limits.wall = Duration::from_secs(self.options.limits.test_seconds.into());
            }
            let writable = start.may_write.then(|| self.job());
            let (directory, variables) = (Some(start.directory), start.variables);
            self.run(&spec, CargoLaunchOptions { directory, variables, writable, stop: None })
        };
        if !start.may_write {
            let _shared = self.quiet.read().unwrap_or_else(PoisonError::into_inner);
            return run();
        }
        let _alone = self.quiet.write().unwrap_or_else(PoisonError::into_inner);
        let finished = self.tree.restoring(|| self.rustc.context.scratch.folder(), run)?;
        self.tree.renew(&self.job().join("target/tmp"))?;
        finished
    }

    fn process<'p>(&'p self, program: &'p Path, arguments: Vec<OsString>) -> ProcessSpec<'p> {
        let (toolchain, job) = (&self.rustc.toolchain, self.job());
        // The harness comes first, for its `cc`.
        let mut path = self.harness.clone().into_os_string();
        path.push(":");
        path.push(toolchain.sysroot.join("bin"));
        path.push(":/usr/bin:/bin");
        let wall = Duration::from_secs(u64::from(self.options.limits.build_minutes) * 60);
        ProcessSpec {
            program,
            arguments,
            environment: vec![
                ("PATH", path),
                ("HOME", job.into()),
                ("TMPDIR", job.join("tmp").into()),
                ("CARGO_HOME", job.into()),
                ("GIT_CONFIG_GLOBAL", job.join(".gitconfig").into()),
                ("RUSTC", toolchain.rustc.clone().into()),
                // Each further arena would reserve 64 MiB of the memory limit.
                ("MALLOC_ARENA_MAX", "2".into()),
            ],
            input: &[],
            folder: job,
            readable: self.readable.clone(),
            profile: SandboxProfile::Project,
            limits: ProcessLimits {
                memory: 16 * GIB,
                stack: 32 << 20,
                file_size: 2 * GIB,
                cpu: wall,
                wall,
                tasks: 1024,
            },
        }
    }

    fn run(&self, spec: &ProcessSpec, options: CargoLaunchOptions) -> Result<ProcessOutput> {
        let options = CargoLaunchOptions { stop: Some(&self.monitor.stop), ..options };
        let finished = self.rustc.context.sandbox.run_in(spec, &options)?;
        self.monitor.check_not_stopped().map(|()| finished)
    }
}

/// The end of what a program that failed wrote to standard error.
pub(super) fn error_output(finished: &ProcessOutput) -> String {
    let printed = String::from_utf8_lossy(&finished.stderr);
    let end = printed[printed.ceil_char_boundary(printed.len().saturating_sub(3000))..].trim();
    match finished.ending {
        ProcessExit::Exited(_) => end.to_owned(),
        ProcessExit::Signalled(signal) => format!("{end}\nIt was ended by signal {signal}."),
        ProcessExit::Overdue => format!("{end}\nIt went past its time limit."),
    }
}
