//! Starts a confined process and waits for it. It knows nothing of compilers, tests or verdicts.
#![allow(unsafe_code)]

mod files;
mod identity;
mod limits;
mod namespaces;
mod starter;
mod syscalls;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{MemfdFlags, Mode, memfd_create};
use rustix::process::{Pid, PidfdFlags, Signal, kill_process_group, pidfd_open};
use seccompiler::BpfProgram;

use identity::Identities;
pub use limits::Limits;
use namespaces::Namespaces;

pub struct Sandbox {
    /// Absent only where the operator asked to run without a sandbox.
    walls: Option<Walls>,
}

struct Walls {
    /// In the order of `Profile::ALL`.
    calls: Vec<Vec<BpfProgram>>,
    identities: Option<Identities>,
}

/// A process to start. It gets no environment and no descriptors but those given here.
pub struct Launch<'a> {
    pub program: &'a Path,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub input: &'a [u8],
    /// The job's own folder, and the working directory.
    pub folder: &'a Path,
    /// What it may read besides that folder and the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    pub profile: Profile,
    pub limits: Limits,
}

/// What the processes of a Cargo project need beyond a `Launch`.
#[derive(Default)]
pub struct Surroundings<'a> {
    /// The working directory, where it is not the job's folder.
    pub directory: Option<&'a Path>,
    /// Environment variables whose names are known only at run time.
    pub variables: &'a [(String, OsString)],
    /// A second folder that is as open as the job's own.
    pub writable: Option<&'a Path>,
    /// Once set, ends the process as the wall-clock limit would.
    pub stop: Option<&'a AtomicBool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// A trusted tool on outside text: it may write in the folder, and start threads and tools.
    Tool,
    /// Outside code: it may compute and fork, but neither write files nor block.
    Program,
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

impl Profile {
    const ALL: [Self; 5] = [Self::Tool, Self::Program, Self::Project, Self::Test, Self::Fetch];

    fn is_for_projects(self) -> bool {
        matches!(self, Self::Project | Self::Test | Self::Fetch)
    }
}

pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    /// Stopped at the wall-clock limit.
    Overdue,
}

/// The sandbox's own failure, which says nothing about the process.
#[derive(Debug, thiserror::Error)]
pub enum Error {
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
    pub fn new() -> Result<Self, Error> {
        starter::prepare();
        files::ruleset(Profile::Tool)?;
        let identities = Identities::if_root()?;
        let signals_stay_inside = identities.is_some() || files::scopes_signals();
        let calls = Profile::ALL.map(|profile| syscalls::filters(profile, signals_stay_inside));
        let calls = calls.into_iter().collect::<Result<_, _>>()?;
        Ok(Self { walls: Some(Walls { calls, identities }) })
    }

    /// Keeps the resource limits, and nothing else.
    pub fn unconfined() -> Self {
        starter::prepare();
        Self { walls: None }
    }

    /// Returns once the process and all that it started are gone.
    pub fn run(&self, launch: &Launch) -> Result<Finished, Error> {
        self.run_in(launch, &Surroundings::default())
    }

    pub fn run_in(&self, launch: &Launch, around: &Surroundings) -> Result<Finished, Error> {
        let (mut stdin, stdout, stderr) = (buffer()?, buffer()?, buffer()?);
        stdin.write_all(launch.input)?;
        stdin.rewind()?;

        let mut command = Command::new(launch.program);
        command.args(&launch.arguments).env_clear().envs(launch.environment.iter().cloned());
        command.envs(around.variables.iter().cloned());
        command.current_dir(around.directory.unwrap_or(launch.folder));
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        self.confine(&mut command, launch, around)?;
        let (mut child, _parent) = starter::spawn(command)
            .map_err(|cause| Error::Launch { program: launch.program.into(), cause })?;

        let ended = ends_within(&child, launch.limits.wall, around.stop);
        // The leader is not reaped yet, so its group's number cannot have been reused.
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        let status = child.wait()?;
        let ending = match (ended?, status.code()) {
            (false, _) => Ending::Overdue,
            (true, Some(code)) => Ending::Exited(code),
            (true, None) => Ending::Signalled(status.signal().unwrap_or_default()),
        };
        Ok(Finished { ending, stdout: contents(stdout)?, stderr: contents(stderr)? })
    }

    fn confine(
        &self,
        command: &mut Command,
        launch: &Launch,
        around: &Surroundings,
    ) -> Result<(), Error> {
        let identity = self
            .walls
            .as_ref()
            .and_then(|walls| Some(walls.identities.as_ref()?.next(launch.profile)));
        let limits = launch.limits.prepare(identity.is_some(), launch.profile)?;
        let mut namespaces = None;
        if self.walls.is_some() && launch.profile == Profile::Test {
            let Surroundings { writable, directory, .. } = *around;
            let readable = files::readable(launch);
            namespaces = Some(Namespaces::prepare(launch.folder, &readable, writable, directory)?);
            command.envs(["HOME", "TMPDIR"].map(|name| (name, namespaces::TEMPORARY)));
        }
        let walls = match &self.walls {
            Some(walls) => Some((
                files::rules(launch, around.writable)?,
                walls.calls[launch.profile as usize].clone(),
            )),
            None => None,
        };
        let parent = rustix::process::getpid();
        let lowered = starter::Urgency::lowered();
        let setup = move || {
            // A group and no session: Linux may share the cores between sessions evenly, and idle
            // work in one of its own would then slow moves down.
            rustix::process::setpgid(None, None)?;
            // Each process of a job may be another user, and must be able to use the others' files.
            rustix::process::umask(Mode::empty());
            close_other_descriptors_on_exec()?;
            if let Some(namespaces) = &namespaces {
                namespaces.enter()?;
            }
            if let Some(identity) = identity {
                identity.assume()?;
            }
            limits.apply()?;
            rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
            // That signal never comes if the parent has died already.
            if rustix::process::getppid() != Some(parent) {
                return Err(rustix::io::Errno::SRCH.into());
            }
            if let Some((rules, _)) = &walls {
                rustix::thread::set_no_new_privs(true)?;
                files::enforce(rules)?;
            }
            // As late as the filters allow, since the child holds the server's files until `exec`.
            lowered.map_or(Ok(()), starter::Urgency::assume)?;
            for filter in walls.iter().flat_map(|(_, calls)| calls) {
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
/// name any program as rustc, and a relative entry of `PATH` would find that folder's programs.
pub fn ask(program: &OsStr, arguments: &[&str]) -> io::Result<String> {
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
    let patience = if stop.is_some() { Duration::from_millis(20) } else { limit };
    let started = Instant::now();
    while let Some(left) = limit.checked_sub(started.elapsed())
        && !stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    {
        let wait = Timespec::try_from(left.min(patience)).ok();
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
