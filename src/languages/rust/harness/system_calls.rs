//! The harness's dealings with Linux, and the C functions that it replaces to keep runs repeatable.

use std::fs::File;
use std::io::{self, Seek};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::time::Duration;

use crate::forked_run::finish;
use crate::wire::TestRunEnding;

unsafe extern "C" {
    safe fn _exit(status: i32) -> !;
    fn dup(descriptor: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
    fn fork() -> i32;
    fn mmap(at: *mut u8, size: usize, access: i32, flags: i32, file: i32, offset: i64) -> *mut u8;
    fn prctl(option: i32, ...) -> i32;
    fn setrlimit(resource: i32, limit: &[u64; 2]) -> i32;
    fn waitpid(child: i32, status: &mut i32, options: i32) -> i32;
}

// These numbers are the same on x86-64 and on 64-bit Arm.
const PR_SET_PDEATHSIG: i32 = 1;
const PR_SET_DUMPABLE: i32 = 4;
const RLIMIT_CPU: i32 = 0;
const RLIMIT_FSIZE: i32 = 1;
const RLIMIT_NPROC: i32 = 6;
const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
const SIGXCPU: i32 = 24;
const SIGXFSZ: i32 = 25;
const READ_AND_WRITE: i32 = 0x3;
const SHARED_AND_ANONYMOUS: i32 = 0x21;

/// The signal that ended a run.
pub enum FatalSignal {
    Cpu,
    FileSize,
    /// In safe Rust, only a stack overflow.
    Segmentation,
    Other,
}

/// What is left of the run's time for sleeping.
static mut SLEEP: Duration = Duration::ZERO;

/// Gives the child's id, or nothing in the child, which can start no process of its own.
pub fn fork_limited(cpu_seconds: u64, output_bytes: u64) -> io::Result<Option<i32>> {
    unsafe {
        let child = checked(fork())?;
        if child != 0 {
            return Ok(Some(child));
        }
        prctl(PR_SET_PDEATHSIG, SIGKILL as u64);
        // A machine that pipes core dumps to a program ignores the size limit of zero.
        prctl(PR_SET_DUMPABLE, 0u64);
        setrlimit(RLIMIT_CPU, &[cpu_seconds, cpu_seconds + 1]);
        setrlimit(RLIMIT_FSIZE, &[output_bytes; 2]);
        setrlimit(RLIMIT_NPROC, &[0; 2]);
        SLEEP = Duration::from_secs(cpu_seconds);
    }
    Ok(None)
}

/// Fails where something outside, such as a machine short of memory, killed the run.
pub fn wait(child: i32) -> io::Result<FatalSignal> {
    let mut status = 0;
    checked(unsafe { waitpid(child, &mut status, 0) })?;
    Ok(match status & 0x7f {
        SIGXCPU => FatalSignal::Cpu,
        SIGXFSZ => FatalSignal::FileSize,
        SIGSEGV => FatalSignal::Segmentation,
        SIGKILL => return Err(io::Error::other("a run was killed from outside")),
        _ => FatalSignal::Other,
    })
}

pub fn leave() -> ! {
    _exit(0)
}

/// Keeps standard output for the reports. Whatever is printed from now on goes to standard error.
pub fn take_standard_output() -> io::Result<File> {
    unsafe {
        let reports = File::from_raw_fd(checked(dup(1))?);
        checked(dup2(2, 1))?;
        Ok(reports)
    }
}

pub fn standard_error() -> ManuallyDrop<File> {
    ManuallyDrop::new(unsafe { File::from_raw_fd(2) })
}

pub fn empty(mut file: &File) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()
}

pub fn shared_memory(size: usize) -> io::Result<*mut u8> {
    let start =
        unsafe { mmap(std::ptr::null_mut(), size, READ_AND_WRITE, SHARED_AND_ANONYMOUS, -1, 0) };
    if start.addr() == usize::MAX { Err(io::Error::last_os_error()) } else { Ok(start) }
}

fn checked(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Fixes the seeds of `HashMap` and `HashSet`.
#[unsafe(no_mangle)]
unsafe extern "C" fn getrandom(buffer: *mut u8, size: usize, _flags: u32) -> isize {
    unsafe { buffer.write_bytes(0x4d, size) };
    size as isize
}

/// The real one signals itself, which the sandbox forbids, and would then pass for a stack overflow.
#[unsafe(no_mangle)]
extern "C" fn abort() -> ! {
    finish(TestRunEnding::Exit)
}

/// Charges the time to the run, without waiting.
#[unsafe(no_mangle)]
extern "C" fn nanosleep(&[seconds, nanos]: &[u64; 2], _left: *mut u8) -> i32 {
    match unsafe { SLEEP.checked_sub(Duration::new(seconds, nanos as u32)) } {
        Some(left) => unsafe { SLEEP = left },
        None => finish(TestRunEnding::Time),
    }
    0
}

#[unsafe(no_mangle)]
extern "C" fn clock_nanosleep(_clock: i32, _flags: i32, time: &[u64; 2], left: *mut u8) -> i32 {
    nanosleep(time, left)
}
