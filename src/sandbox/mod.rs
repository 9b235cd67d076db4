//! Starts a confined process and waits for it. It knows nothing of compilers, tests or verdicts.
#![allow(unsafe_code)]

mod file_access;
mod limits;
mod namespaces;
mod running_process;
mod spawning;
mod syscalls;
mod user_ids;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{MemfdFlags, Mode, memfd_create};
use rustix::process::{Pid, PidfdFlags, Signal, kill_process_group, pidfd_open};
use seccompiler::BpfProgram;

pub use limits::ProcessLimits;
use namespaces::LinuxNamespaces;
pub use running_process::{ProcessUsage, RunningProcess};
pub use spawning::{priority_rank, start_thread_at_normal_priority};
use user_ids::UnixUidPool;

/// Starts processes under limits on their files, system calls and resources.
pub struct Sandbox {
    /// Absent only where the operator asked to run without a sandbox.
    confinement: Option<Confinement>,
}

struct Confinement {
    /// In the order of `SandboxProfile::ALL`.
    calls: Vec<Vec<BpfProgram>>,
    user_ids: Option<UnixUidPool>,
}

/// A process to start. It gets no environment and no descriptors but those given here.
pub struct ProcessSpec<'a> {
    pub program: &'a Path,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub input: &'a [u8],
    /// The job's own folder, and the working directory.
    pub folder: &'a Path,
    /// What it may read besides that folder and the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    pub profile: SandboxProfile,
    pub limits: ProcessLimits,
}

/// What the processes of a Cargo project need beyond a `ProcessSpec`.
#[derive(Default)]
pub struct CargoLaunchOptions<'a> {
    /// The working directory, where it is not the job's folder.
    pub directory: Option<&'a Path>,
    /// Environment variables whose names are known only at run time.
    pub variables: &'a [(String, OsString)],
    /// A second folder that is as open as the job's own.
    pub writable: Option<&'a Path>,
    /// Once set, ends the process as the wall-clock limit would.
    pub stop: Option<&'a AtomicBool>,
}

/// What a confined process is allowed to do.
#[derive(Clone, Copy, PartialEq)]
pub enum SandboxProfile {
    /// A trusted tool on outside text: it may write in the folder, and start threads and tools.
    Tool,
    /// Outside code: it may compute and fork, but neither write files nor block.
    Program,
    /// Outside code in a virtual machine: it may start threads and wait for them, but neither write
    /// files nor start processes.
    VirtualMachine,
    /// Cargo with build scripts: all that a tool may do, and besides it may wait for events, make
    /// symbolic links, and signal what it started.
    Project,
    /// A project's tests: as `Project`, with a loopback network, Unix sockets and a `/tmp` of their
    /// own. The job's folder must be empty, and becomes their root. Where the kernel allows no
    /// namespaces, the launch fails.
    Test,
    /// git and `cargo fetch`, before any outside code has run: the one profile with the host's
    /// network.
    Fetch,
}

impl SandboxProfile {
    const ALL: [Self; 6] =
        [Self::Tool, Self::Program, Self::VirtualMachine, Self::Project, Self::Test, Self::Fetch];

    fn is_for_projects(self) -> bool {
        matches!(self, Self::Project | Self::Test | Self::Fetch)
    }
}

/// How a confined process ended, and what it printed.
pub struct ProcessOutput {
    pub ending: ProcessExit,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// How a confined process ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProcessExit {
    Exited(i32),
    Signalled(i32),
    /// Stopped at the wall-clock limit.
    Overdue,
}

impl From<ExitStatus> for ProcessExit {
    fn from(status: ExitStatus) -> Self {
        status.code().map_or(Self::Signalled(status.signal().unwrap_or_default()), Self::Exited)
    }
}

/// The sandbox's own failure, which says nothing about the process.
#[derive(Debug, thiserror::Error)]
pub enum SandboxError {
    #[error("the kernel does not enforce Landlock ({0}); use Linux 5.19 or later with it enabled")]
    Landlock(#[from] landlock::RulesetError),
    #[error("the seccomp filter could not be built: {0}")]
    Seccomp(#[from] seccompiler::BackendError),
    #[error("{} could not be run in the sandbox: {cause}", .program.display())]
    Launch { program: PathBuf, cause: io::Error },
    #[error("the sandbox failed: {0}")]
    Io(#[from] io::Error),
}

impl Sandbox {
    pub fn new() -> Result<Self, SandboxError> {
        spawning::prepare();
        file_access::ruleset(SandboxProfile::Tool)?;
        let user_ids = UnixUidPool::if_root()?;
        let signals_stay_inside = user_ids.is_some() || file_access::scopes_signals();
        let calls =
            SandboxProfile::ALL.map(|profile| syscalls::filters(profile, signals_stay_inside));
        let calls = calls.into_iter().collect::<Result<_, _>>()?;
        Ok(Self { confinement: Some(Confinement { calls, user_ids }) })
    }

    /// Keeps the resource limits, and nothing else.
    pub fn unconfined() -> Self {
        spawning::prepare();
        Self { confinement: None }
    }

    /// Returns once the process and all that it started are gone.
    pub fn run(&self, spec: &ProcessSpec) -> Result<ProcessOutput, SandboxError> {
        self.run_in(spec, &CargoLaunchOptions::default())
    }

    pub fn run_in(
        &self,
        spec: &ProcessSpec,
        options: &CargoLaunchOptions,
    ) -> Result<ProcessOutput, SandboxError> {
        let (mut stdin, stdout, stderr) = (buffer()?, buffer()?, buffer()?);
        stdin.write_all(spec.input)?;
        stdin.rewind()?;

        let streams = [stdin.into(), stdout.try_clone()?.into(), stderr.try_clone()?.into()];
        let (mut child, _parent) = self.spawn(spec, options, streams)?;

        let ended = ends_within(&child, spec.limits.wall, options.stop);
        // The leader is not reaped yet, so its group's number cannot have been reused.
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        let status = child.wait()?;
        let ending = if ended? { ProcessExit::from(status) } else { ProcessExit::Overdue };
        Ok(ProcessOutput { ending, stdout: contents(stdout)?, stderr: contents(stderr)? })
    }

    /// `streams` are its standard input, output and error.
    fn spawn(
        &self,
        spec: &ProcessSpec,
        options: &CargoLaunchOptions,
        [stdin, stdout, stderr]: [Stdio; 3],
    ) -> Result<(Child, spawning::ParentThreadGuard), SandboxError> {
        let mut command = Command::new(spec.program);
        command.args(&spec.arguments).env_clear().envs(spec.environment.iter().cloned());
        command.envs(options.variables.iter().cloned());
        command.current_dir(options.directory.unwrap_or(spec.folder));
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        self.confine(&mut command, spec, options)?;
        spawning::spawn(command)
            .map_err(|cause| SandboxError::Launch { program: spec.program.into(), cause })
    }

    fn confine(
        &self,
        command: &mut Command,
        spec: &ProcessSpec,
        options: &CargoLaunchOptions,
    ) -> Result<(), SandboxError> {
        let confinement = self.confinement.as_ref();
        let user_ids = confinement.and_then(|it| it.user_ids.as_ref());
        let user = user_ids.map(|user_ids| user_ids.next(spec.profile));
        let limits = spec.limits.prepare(user.is_some(), spec.profile)?;
        let mut namespaces = None;
        if confinement.is_some() && spec.profile == SandboxProfile::Test {
            let CargoLaunchOptions { writable, directory, .. } = *options;
            let readable = file_access::readable(spec);
            namespaces =
                Some(LinuxNamespaces::prepare(spec.folder, &readable, writable, directory)?);
            command.envs(["HOME", "TMPDIR"].map(|name| (name, namespaces::TEMPORARY)));
        }
        let rules = confinement.map(|_| file_access::rules(spec, options.writable)).transpose()?;
        let filters = confinement.map(|it| it.calls[spec.profile as usize].clone());
        let parent = rustix::process::getpid();
        let lowered = spawning::ThreadPriority::lowered();
        let setup = move || {
            // The child gets a process group but no session. Linux may share the cores evenly
            // between sessions, and idle work in its own session would then slow moves down.
            rustix::process::setpgid(None, None)?;
            // Each process of a job may be another user, and must be able to use the others' files.
            rustix::process::umask(Mode::empty());
            close_other_descriptors_on_exec()?;
            if let Some(namespaces) = &namespaces {
                namespaces.enter()?;
            }
            if let Some(user) = user {
                user.assume()?;
            }
            limits.apply()?;
            rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
            // That signal never comes if the parent has died already.
            if rustix::process::getppid() != Some(parent) {
                return Err(rustix::io::Errno::SRCH.into());
            }
            if let Some(rules) = &rules {
                rustix::thread::set_no_new_privs(true)?;
                file_access::enforce(rules)?;
            }
            // The priority is lowered as late as possible, since the child holds the server's files
            // until `exec`.
            lowered.map_or(Ok(()), spawning::ThreadPriority::apply)?;
            for filter in filters.iter().flatten() {
                seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
            }
            Ok(())
        };
        // SAFETY: `setup` only makes system calls on data prepared above; it takes no lock and
        // allocates nothing.
        unsafe { command.pre_exec(setup) };
        Ok(())
    }
}

/// Runs one of the operator's own programs unconfined, with no outside input, and gives what it printed.
///
/// It starts in `/`. In the current folder, rustup would obey a `rust-toolchain.toml`, which can
/// name any program as the compiler, and a relative entry of `PATH` would find that folder's programs.
pub fn run_trusted(program: &OsStr, arguments: &[&str]) -> io::Result<String> {
    let is_path = program.as_encoded_bytes().contains(&b'/');
    let program = if is_path { std::path::absolute(program)? } else { program.into() };
    let output = Command::new(program).args(arguments).current_dir("/").env("PWD", "/").output()?;
    if !output.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&output.stderr).trim().to_owned()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Lets the calling thread, and all that it starts from now on, run only on idle cores.
/// An ordinary user cannot undo this.
pub fn run_only_when_idle() -> io::Result<()> {
    // SAFETY: the parameter is plain data, for which zero is valid, and outlives the call.
    checked(unsafe { libc::sched_setscheduler(0, libc::SCHED_IDLE, &std::mem::zeroed()) }.into())
}

/// A file in memory. Unlike a pipe it needs no reader, and the file size limit bounds it.
fn buffer() -> io::Result<File> {
    Ok(memfd_create("mutaduel", MemfdFlags::CLOEXEC)?.into())
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn ends_within(child: &Child, limit: Duration, stop: Option<&AtomicBool>) -> io::Result<bool> {
    let process = pidfd_open(Pid::from_child(child), PidfdFlags::empty())?;
    let interval = if stop.is_some() { Duration::from_millis(20) } else { limit };
    let started = Instant::now();
    while let Some(left) = limit.checked_sub(started.elapsed())
        && !stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    {
        let wait = Timespec::try_from(left.min(interval)).ok();
        match poll(&mut [PollFd::new(&process, PollFlags::IN)], wait.as_ref()) {
            Ok(0) | Err(rustix::io::Errno::INTR) => {}
            ready => return Ok(ready? > 0),
        }
    }
    Ok(false)
}

fn close_other_descriptors_on_exec() -> io::Result<()> {
    // SAFETY: this only sets a flag on descriptors; none is closed before `exec`.
    checked(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) })
}

fn checked(result: libc::c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
