//! The parent's side of a run: it forks, enforces the time limits, and writes the report.

use std::ffi::OsString;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use __md::SharedTestMemory;

use crate::HarnessTest;
use crate::forked_run::{self, ForkedCargoTestState};

unsafe extern "C" {
    safe fn clock_getcpuclockid(process: i32, clock: &mut i32) -> i32;
    safe fn clock_gettime(clock: i32, time: &mut [u64; 2]) -> i32;
    fn close(descriptor: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
    fn fcntl(descriptor: i32, command: i32, ...) -> i32;
    fn fork() -> i32;
    fn memfd_create(name: *const std::ffi::c_char, flags: u32) -> i32;
    fn mmap(at: *mut u8, size: usize, access: i32, flags: i32, file: i32, offset: i64) -> *mut u8;
    fn poll(watched: &mut [i32; 2], count: u64, milliseconds: i32) -> i32;
    fn prctl(option: i32, ...) -> i32;
    fn syscall(number: i64, ...) -> i64;
    safe fn getrusage(whose: i32, usage: &mut [u64; 18]) -> i32;
    safe fn waitpid(child: i32, status: &mut i32, options: i32) -> i32;
}

// These numbers are the same on x86-64 and on 64-bit Arm.
const F_DUPFD_CLOEXEC: i32 = 1030;
const POLLIN: i32 = 1;
const PR_SET_PDEATHSIG: i32 = 1;
const PR_SET_DUMPABLE: i32 = 4;
const PR_SET_CHILD_SUBREAPER: i32 = 36;
const READ_AND_WRITE: i32 = 0x3;
const REPORT_DESCRIPTOR: i32 = 198;
const RUSAGE_CHILDREN: i32 = -1;
const SHARED_AND_ANONYMOUS: i32 = 0x21;
const SIGKILL: u64 = 9;
const SYS_PIDFD_OPEN: i64 = 434;
const WNOHANG: i32 = 1;

const TICK: Duration = Duration::from_millis(20);

/// Starts each run in a fork, and watches it through shared memory.
pub struct ForkSupervisor {
    shared: &'static SharedTestMemory,
    progress: &'static ForkedCargoTestState,
    null: File,
    /// What the temporary folder held before any test: the way to the project, if that lies there.
    kept: Vec<PathBuf>,
}

struct WallAndCpuTime {
    wall: Instant,
    /// The processor time of all the children that have ended.
    busy_micros: u64,
}

impl WallAndCpuTime {
    fn read() -> Self {
        let mut usage = [0; 18];
        getrusage(RUSAGE_CHILDREN, &mut usage);
        let [user_seconds, user_micros, system_seconds, system_micros, ..] = usage;
        let busy_micros = (user_seconds + system_seconds) * 1_000_000 + user_micros + system_micros;
        Self { wall: Instant::now(), busy_micros }
    }
}

impl ForkSupervisor {
    pub fn share() -> io::Result<Self> {
        let mut file =
            unsafe { File::from_raw_fd(checked(memfd_create(c"mutaduel".as_ptr(), 0))?) };
        file.write_all(&__md::MAGIC.to_ne_bytes())?;
        file.set_len(size_of::<SharedTestMemory>() as u64)?;
        let progress = unsafe {
            checked(dup2(file.as_raw_fd(), __md::SHARED_DESCRIPTOR))?;
            // A process that a test leaves running then becomes our child, so we can notice it.
            prctl(PR_SET_CHILD_SUBREAPER, 1u64);
            let size = size_of::<ForkedCargoTestState>();
            mmap(std::ptr::null_mut(), size, READ_AND_WRITE, SHARED_AND_ANONYMOUS, -1, 0)
        };
        let shared = __md::shared_state().filter(|_| progress.addr() != usize::MAX);
        let shared = shared.ok_or_else(io::Error::last_os_error)?;
        let null = File::options().read(true).write(true).open("/dev/null")?;
        Ok(Self {
            shared,
            progress: unsafe { &*progress.cast() },
            null,
            kept: temporary_entries()?,
        })
    }

    /// Runs Cargo with a mutant switched on in the macros and build scripts that it runs. Gives
    /// its exit status and the report.
    pub fn run_build(
        &self,
        (mark, copy): (u32, u32),
        steps: u64,
        command: &[OsString],
        marks: usize,
    ) -> io::Result<(i32, String)> {
        self.shared.mark.store(mark, Relaxed);
        self.shared.copy.store(copy, Relaxed);
        self.shared.budget.store(steps, Relaxed);
        let started = WallAndCpuTime::read();
        let status = Command::new(&command[0]).args(&command[1..]).status()?;
        let end = if self.shared.is_exhausted.load(Relaxed) { "steps" } else { "passed" };
        Ok((status.code().unwrap_or(1), self.report(end, started, marks)))
    }

    /// Gives the report, and whether no process of the run is left.
    pub fn run(
        &self,
        (mark, copy): (u32, u32),
        entries: &[&HarnessTest],
        marks: usize,
    ) -> io::Result<(String, bool)> {
        let Self { shared, progress, .. } = self;
        shared.mark.store(mark, Relaxed);
        shared.copy.store(copy, Relaxed);
        progress.passed.store(0, Relaxed);
        progress.length.store(0, Relaxed);
        let started = WallAndCpuTime::read();
        let child = checked(unsafe { fork() })?;
        if child == 0 {
            self.enter_fork();
            forked_run::run_tests(entries, shared, progress);
        }
        let in_time = self.wait(child, entries)?;
        let passed = progress.passed.load(Relaxed);
        let (exhausted, failed) =
            (shared.is_exhausted.swap(false, Relaxed), progress.has_failed.swap(false, Relaxed));
        let end = match () {
            _ if passed == entries.len() => "passed",
            _ if exhausted => "steps",
            _ if failed => "failed",
            _ if in_time => "crashed",
            _ => "time",
        };
        let report = self.report(end, started, marks);
        Ok((report, in_time && reap_orphans() && self.empty_temporary_folder().is_ok()))
    }

    /// Also clears the counts of visits.
    fn report(&self, end: &str, started: WallAndCpuTime, marks: usize) -> String {
        let Self { shared, progress, .. } = self;
        let passed = progress.passed.load(Relaxed);
        let micros = started.wall.elapsed().as_micros();
        let busy = WallAndCpuTime::read().busy_micros - started.busy_micros;
        let (steps, threaded) =
            (shared.steps.load(Relaxed), shared.is_threaded.swap(false, Relaxed));
        let mut report = format!("ran\t{passed}\t{end}\t{steps}\t{threaded}\t{micros}\t{busy}\t");
        for (mark, visits) in shared.visits[..marks].iter().enumerate() {
            let count = visits.load(Relaxed);
            if count > 0 {
                visits.store(0, Relaxed);
                if end == "passed" || shared.copy.load(Relaxed) == 0 {
                    let _ = write!(report, "{mark}:{count},");
                }
            }
        }
        let message = progress.message.iter().take(progress.length.load(Relaxed));
        let message: Vec<u8> = message.map(|byte| byte.load(Relaxed)).collect();
        let message = String::from_utf8_lossy(&message).replace(char::is_control, " ");
        let _ = writeln!(report, "\t{message}");
        report
    }

    /// Files that a failed test left behind could make the next test fail.
    fn empty_temporary_folder(&self) -> io::Result<()> {
        let mut left = temporary_entries()?.into_iter().filter(|path| !self.kept.contains(path));
        left.try_for_each(|path| fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)))
    }

    fn enter_fork(&self) {
        unsafe {
            (0..3).for_each(|standard| _ = dup2(self.null.as_raw_fd(), standard));
            close(REPORT_DESCRIPTOR);
            // A machine that pipes core dumps to a program ignores the size limit of zero.
            prctl(PR_SET_DUMPABLE, 0u64);
        }
        let _ = end_with_parent();
    }

    /// Gives false if a test went past its time. Only the fork's processor time and its idle ticks
    /// count, so that a busy machine ends no test early.
    fn wait(&self, child: i32, entries: &[&HarnessTest]) -> io::Result<bool> {
        let process = checked(unsafe { syscall(SYS_PIDFD_OPEN, child, 0) } as i32)?;
        let process = unsafe { File::from_raw_fd(process) };
        let (mut current, mut last) = (0, Duration::ZERO);
        let (mut busy, mut idle) = (Duration::ZERO, Duration::ZERO);
        while unsafe { poll(&mut [process.as_raw_fd(), POLLIN], 1, TICK.as_millis() as i32) } <= 0 {
            let (passed, now) = (self.progress.passed.load(Relaxed), processor_time(child));
            if passed != current {
                (current, busy, idle) = (passed, Duration::ZERO, Duration::ZERO);
            }
            let used = now.saturating_sub(std::mem::replace(&mut last, now));
            busy += used;
            idle += if used < TICK / 20 { TICK } else { Duration::ZERO };
            if entries.get(current).is_some_and(|entry| busy > entry.cpu || idle > entry.idle) {
                return Ok(false);
            }
        }
        checked(waitpid(child, &mut 0, 0)).map(|_| true)
    }
}

pub fn end_with_parent() -> io::Result<()> {
    checked(unsafe { prctl(PR_SET_PDEATHSIG, SIGKILL) }).map(drop)
}

/// Keeps standard output for the reports, away from what any test prints.
pub fn take_standard_output() -> io::Result<File> {
    io::stdout().flush()?;
    Ok(unsafe { File::from_raw_fd(checked(fcntl(1, F_DUPFD_CLOEXEC, REPORT_DESCRIPTOR))?) })
}

fn processor_time(process: i32) -> Duration {
    let (mut clock, mut time) = (0, [0; 2]);
    if clock_getcpuclockid(process, &mut clock) == 0 {
        clock_gettime(clock, &mut time);
    }
    Duration::new(time[0], time[1] as u32)
}

/// Gives false if a child process is still running.
fn reap_orphans() -> bool {
    loop {
        match waitpid(-1, &mut 0, WNOHANG) {
            0 => return false,
            ..0 => return true,
            _ => {}
        }
    }
}

fn temporary_entries() -> io::Result<Vec<PathBuf>> {
    fs::read_dir(std::env::temp_dir())?.map(|entry| Ok(entry?.path())).collect()
}

fn checked(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
