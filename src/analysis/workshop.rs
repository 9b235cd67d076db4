//! The folder of one analysis, and the three ways in which processes are confined in it: to fetch,
//! to build and to test.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use tempfile::TempDir;

use super::intake::network::Connection;
use super::tree::{Tree, create_folder};
use super::{Error, Options, Watch};
use crate::judge::{self, Fault, Judge};
use crate::sandbox::{self, Ending, Finished, Launch, Profile, Surroundings};

pub(super) struct Workshop<'a> {
    pub judge: &'a Judge,
    pub options: &'a Options,
    pub watch: &'a Watch,
    pub tree: Tree,
    /// The compiled harness.
    pub harness: PathBuf,
    /// What lies outside the job's folder and may be read.
    pub readable: Vec<PathBuf>,
    /// The part of `readable` that is the toolchain and the harness.
    tools: Vec<PathBuf>,
    /// Why the kernel gives tests no network of their own, if it gives none.
    pub no_loopback: Option<String>,
    /// A test that writes in the copy runs alone.
    quiet: RwLock<()>,
    /// Also Cargo's home, which keeps Cargo from looking for a workspace above it.
    job: TempDir,
}

/// A test program to start.
pub(super) struct Start<'a> {
    pub program: &'a Path,
    pub directory: &'a Path,
    pub variables: &'a [(String, OsString)],
    pub plan: &'a str,
    pub may_write: bool,
}

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("harness/", $name)))),*] };
}

const GIB: u64 = 1 << 30;
/// The runner keeps each test's time. This only ends what is already broken.
const FOR_EVER: Duration = Duration::from_secs(7 * 24 * 3600);

impl<'a> Workshop<'a> {
    pub fn open(judge: &'a Judge, options: &'a Options, watch: &'a Watch) -> Result<Self, Error> {
        let library = |file, name| [file, name, "--crate-type=rlib", "-Copt-level=2", "-L."];
        let marks = library("marks.rs", "--crate-name=__md");
        let runner = library("runner.rs", "--crate-name=__md_test");
        let harness = judge.compile_once(
            embed!("cc.rs", "fork.rs", "launcher.rs", "marks.rs", "runner.rs", "watch.rs"),
            &[
                &[&marks, &["cc.rs", "-Cstrip=symbols"]],
                &[&[&runner[..], &["--extern=__md"]].concat()],
                &[&["launcher.rs", "-L.", "--extern=__md_test", "-Cstrip=symbols"]],
            ],
        )?;
        let (job, toolchain) = (judge.folder()?, judge.toolchain());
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
        let (tree, quiet) = (Tree::create(job.path())?, RwLock::default());
        let tools = readable.clone();
        let mut shop = Self {
            judge,
            options,
            watch,
            tree,
            harness,
            readable,
            tools,
            no_loopback: None,
            quiet,
            job,
        };
        shop.no_loopback = shop.try_loopback()?;
        Ok(shop)
    }

    /// Starts the runner with nothing to do, and gives the reason if it cannot be started.
    fn try_loopback(&self) -> Result<Option<String>, Error> {
        let program = &self.harness.join("launcher");
        let variables = &[("MUTADUEL_PLAN".to_owned(), "1".into())];
        let start = Start { program, directory: self.job(), variables, plan: "", may_write: false };
        match self.test(&start) {
            Err(Error::Fault(Fault::Sandbox(sandbox::Error::Launch { cause, .. }))) => {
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
        connection: &Connection,
    ) -> Result<Finished, Error> {
        let mut launch = self.launch(program, arguments, folder);
        launch.profile = Profile::Fetch;
        launch.readable.extend(connection.readable.iter().cloned());
        (launch.limits.file_size, launch.limits.wall) = (file_size, Duration::from_secs(15 * 60));
        let directory = (folder == self.job()).then_some(Path::new("/"));
        self.run(&launch, directory, &connection.variables, None)
    }

    /// Runs Cargo offline, with a limit on each compiler's processor time. It starts in `/`, since
    /// it reads the configuration of every folder above that one.
    pub fn build(
        &self,
        cargo: &Path,
        arguments: Vec<OsString>,
        variables: &[(String, OsString)],
        cpu: Duration,
    ) -> Result<Finished, Error> {
        let mut launch = self.launch(cargo, arguments, self.job());
        launch.limits.cpu = cpu;
        self.run(&launch, Some(Path::new("/")), variables, None)
    }

    /// Tests get a temporary folder and a network of their own. Those that run side by side can
    /// only read the copy, so that no mutant's run can spoil another's.
    pub fn test(&self, start: &Start) -> Result<Finished, Error> {
        let own = self.judge.folder()?;
        let run = || {
            let is_ours = start.program.starts_with(&self.harness);
            if !is_ours && self.tree.resolve(start.program).is_none() {
                let cause = std::io::ErrorKind::NotFound.into();
                return Err(sandbox::Error::Launch { program: start.program.into(), cause }.into());
            }
            let mut launch = self.launch(start.program, Vec::new(), own.path());
            if self.no_loopback.is_none() {
                launch.profile = Profile::Test;
                // Any folder of the host but these and git's objects could hold a socket.
                launch
                    .readable
                    .retain(|path| self.tools.contains(path) || path.ends_with("objects"));
            }
            launch.readable.push(self.job().to_owned());
            launch.environment.extend([("HOME", own.path().into()), ("TMPDIR", own.path().into())]);
            launch.input = start.plan.as_bytes();
            launch.limits.memory = u64::from(self.options.limits.test_mib) << 20;
            (launch.limits.cpu, launch.limits.wall) = (FOR_EVER, FOR_EVER);
            if !is_ours && start.plan.starts_with("list") {
                launch.limits.wall = Duration::from_secs(self.options.limits.test_seconds.into());
            }
            let writable = start.may_write.then(|| self.job());
            self.run(&launch, Some(start.directory), start.variables, writable)
        };
        if !start.may_write {
            let _shared = self.quiet.read().unwrap_or_else(PoisonError::into_inner);
            return run();
        }
        let _alone = self.quiet.write().unwrap_or_else(PoisonError::into_inner);
        let finished = self.tree.restoring(|| self.judge.folder(), run)?;
        self.tree.renew(&self.job().join("target/tmp"))?;
        finished
    }

    fn launch<'l>(
        &self,
        program: &'l Path,
        arguments: Vec<OsString>,
        folder: &'l Path,
    ) -> Launch<'l> {
        let (toolchain, job) = (self.judge.toolchain(), self.job());
        // The harness comes first, for its `cc`.
        let mut path = self.harness.clone().into_os_string();
        path.push(":");
        path.push(toolchain.sysroot.join("bin"));
        path.push(":/usr/bin:/bin");
        let wall = Duration::from_secs(u64::from(self.options.limits.build_minutes) * 60);
        Launch {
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
            folder,
            readable: self.readable.clone(),
            profile: Profile::Project,
            limits: sandbox::Limits {
                memory: 16 * GIB,
                stack: 32 << 20,
                file_size: 2 * GIB,
                cpu: wall,
                wall,
                tasks: 1024,
            },
        }
    }

    fn run(
        &self,
        launch: &Launch,
        directory: Option<&Path>,
        variables: &[(String, OsString)],
        writable: Option<&Path>,
    ) -> Result<Finished, Error> {
        let around = Surroundings { directory, variables, writable, stop: Some(&self.watch.stop) };
        let finished = self.judge.sandbox().run_in(launch, &around)?;
        self.watch.go_on().map(|()| finished)
    }
}

/// The end of what a program that failed wrote to standard error.
pub(super) fn complaint(finished: &Finished) -> String {
    let printed = String::from_utf8_lossy(&finished.stderr);
    let end = printed[printed.ceil_char_boundary(printed.len().saturating_sub(3000))..].trim();
    match finished.ending {
        Ending::Exited(_) => end.to_owned(),
        Ending::Signalled(signal) => format!("{end}\nIt was ended by signal {signal}."),
        Ending::Overdue => format!("{end}\nIt went past its time limit."),
    }
}
