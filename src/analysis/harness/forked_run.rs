//! One run inside its fork: some tests in turn, each on a thread of its own as under libtest, until
//! one fails.

use std::any::Any;
use std::os::unix::process::CommandExt;
use std::panic::PanicHookInfo;
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};
use std::sync::{Mutex, PoisonError};
use std::thread;

use __md::SharedTestMemory;
use libtest::ShouldPanic;

use crate::{HarnessTest, HarnessTestKind};

/// How far the forked process has come. An exit status would not do, since a test can exit.
#[repr(C)]
pub struct ForkedCargoTestState {
    pub passed: AtomicUsize,
    pub has_failed: AtomicBool,
    pub length: AtomicUsize,
    pub message: [AtomicU8; 1000],
}

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub fn record_panic(info: &PanicHookInfo) {
    *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = info.to_string();
}

pub fn run_tests(
    entries: &[&HarnessTest],
    shared: &'static SharedTestMemory,
    progress: &ForkedCargoTestState,
) -> ! {
    for entry in entries {
        shared.steps.store(0, Relaxed);
        shared.budget.store(entry.steps, Relaxed);
        let result = match entry.body {
            HarnessTestKind::Test(run, should_panic) => test(entry.name, run, should_panic, shared),
            HarnessTestKind::Program { succeeds } => program(entry.name, succeeds),
        };
        // A program that the test started may have run out of steps without the test's noticing.
        if shared.is_exhausted.load(Relaxed) {
            break;
        }
        if let Err(message) = result {
            let written = progress.message.iter().zip(message.bytes());
            let length = written.map(|(to, byte)| to.store(byte, Relaxed)).count();
            progress.length.store(length, Relaxed);
            progress.has_failed.store(true, Relaxed);
            break;
        }
        progress.passed.fetch_add(1, Relaxed);
    }
    __md::_exit(0)
}

fn test(
    name: &str,
    run: fn() -> Result<(), String>,
    should_panic: ShouldPanic,
    shared: &'static SharedTestMemory,
) -> Result<(), String> {
    let thread = thread::Builder::new().name(name.to_owned()).spawn(move || {
        shared.thread.store(__md::pthread_self(), Relaxed);
        run()
    });
    let last_panic = || LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match (thread.map_err(|error| error.to_string())?.join(), should_panic) {
        (Ok(result), ShouldPanic::No) => result,
        (Ok(_), _) => Err("it did not panic, as it should".to_owned()),
        (Err(_), ShouldPanic::Yes) => Ok(()),
        (Err(payload), ShouldPanic::YesWithMessage(text))
            if panic_message_contains(&*payload, text) =>
        {
            Ok(())
        }
        (Err(_), _) => Err(last_panic()),
    }
}

fn panic_message_contains(payload: &(dyn Any + Send), text: &str) -> bool {
    let message = payload.downcast_ref::<String>().map(String::as_str);
    message.or(payload.downcast_ref::<&str>().copied()).is_some_and(|it| it.contains(text))
}

fn program(path: &str, succeeds: bool) -> Result<(), String> {
    let mut command = Command::new(path);
    unsafe { command.pre_exec(crate::supervisor::end_with_parent) };
    match command.status() {
        Ok(status) if status.success() == succeeds => Ok(()),
        Ok(status) => Err(format!("it ended with {status}")),
        Err(error) => Err(format!("it could not be started: {error}")),
    }
}
