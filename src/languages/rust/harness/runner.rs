//! The test program's `main`: reads a plan, forks once for each run, and reports.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::FileExt;

use crate::forked_run::{self, RegisteredTest};
use crate::system_calls::{self, FatalSignal};
use crate::wire::{HarnessRunReport, PlannedRun, RunPlan, TestRunEnding, WireFormat};

/// Memory that a run shares with the runner.
#[repr(C)]
pub(crate) struct SharedRunMemory {
    pub end: u8,
    pub tally: HarnessBuffer<{ 1 << 18 }>,
    pub emitted: HarnessBuffer<{ 16 << 20 }>,
}

#[repr(C)]
pub(crate) struct HarnessBuffer<const SIZE: usize> {
    length: usize,
    bytes: [u8; SIZE],
}

static mut SHARED_REPORT: *mut SharedRunMemory = std::ptr::null_mut();

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    match serve() {
        Ok(()) => 0,
        Err(error) => {
            eprintln!("{error}");
            1
        }
    }
}

fn serve() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let plan = RunPlan::take(&mut bytes.as_slice()).ok_or(io::ErrorKind::InvalidData)?;
    let plan: &'static RunPlan = Box::leak(Box::new(plan));
    drop(bytes);

    let mut reports = system_calls::take_standard_output()?;
    unsafe { SHARED_REPORT = system_calls::shared_memory(size_of::<SharedRunMemory>())?.cast() };
    std::panic::set_hook(Box::new(forked_run::note_panic));

    let mut tests: Vec<&RegisteredTest> = registered().iter().flatten().copied().collect();
    tests.sort_by_cached_key(|test| reported_path(test));
    // Until the true count replaces this one, the reports cannot be read as complete.
    reports.write_all(&u64::MAX.encoded())?;
    let mut count = 0u64;
    for run in &plan.runs {
        let mut chosen = match tests.binary_search_by(|test| reported_path(test).cmp(&run.test)) {
            Ok(index) => vec![tests[index]],
            Err(_) if run.test.is_empty() => tests.clone(),
            Err(_) => return Err(io::Error::other(format!("there is no test {}", run.test))),
        };
        chosen.sort_by_key(|test| test.line);
        for test in chosen {
            let report = fork_and_wait(test, run, plan, &reports)?;
            reports.write_all(&report.encoded())?;
            count += 1;
        }
    }
    reports.rewind()?;
    reports.write_all(&count.encoded())
}

/// A subject with sibling modules is itself a module, which the judge's names of tests leave out.
fn reported_path(test: &RegisteredTest) -> String {
    match test.path.strip_prefix("subject::subject_file::") {
        Some(rest) => format!("subject::{rest}"),
        None => test.path.to_owned(),
    }
}

fn fork_and_wait(
    test: &RegisteredTest,
    run: &'static PlannedRun,
    plan: &RunPlan,
    reports: &File,
) -> io::Result<HarnessRunReport> {
    let shared = SharedRunMemory::get();
    (shared.end, shared.tally.length, shared.emitted.length) = (TestRunEnding::Exit as u8, 0, 0);
    let Some(child) = system_calls::fork_limited(plan.cpu_seconds, plan.output_bytes)? else {
        drop(unsafe { File::from_raw_fd(reports.as_raw_fd()) });
        forked_run::perform(test, run, plan)
    };
    let death = system_calls::wait(child)?;

    let printed = system_calls::standard_error();
    let mut output = vec![0; printed.metadata()?.len() as usize];
    if !output.is_empty() {
        printed.read_exact_at(&mut output, 0)?;
        system_calls::empty(&printed)?;
    }
    let shared = SharedRunMemory::get();
    let end = match (death, TestRunEnding::take(&mut &[shared.end][..]).unwrap_or_default()) {
        (FatalSignal::Cpu, _) => TestRunEnding::Time,
        (FatalSignal::FileSize, _) => TestRunEnding::Output,
        (FatalSignal::Segmentation, _) => TestRunEnding::StackOverflow,
        (_, TestRunEnding::Exit) if out_of_memory(&output) => TestRunEnding::Memory,
        (_, reported) => reported,
    };
    if !run.detailed {
        output.clear();
    }
    let tally = WireFormat::take(&mut shared.tally.contents()).unwrap_or_default();
    let emitted = shared.emitted.contents().to_vec();
    Ok(HarnessRunReport { test: reported_path(test), end, output, emitted, tally })
}

/// The standard library's last words before it aborts.
fn out_of_memory(output: &[u8]) -> bool {
    String::from_utf8_lossy(output).contains("memory allocation of ")
}

fn registered() -> &'static [Option<&'static RegisteredTest>] {
    // Keeps the section in a program that has no test.
    #[used]
    #[unsafe(link_section = "md_tests")]
    static NO_TEST: Option<&RegisteredTest> = None;
    unsafe extern "Rust" {
        static __start_md_tests: Option<&'static RegisteredTest>;
        static __stop_md_tests: Option<&'static RegisteredTest>;
    }
    let (start, stop) = (&raw const __start_md_tests, &raw const __stop_md_tests);
    unsafe {
        std::slice::from_raw_parts(
            start,
            (stop.addr() - start.addr()) / size_of::<&RegisteredTest>(),
        )
    }
}

impl SharedRunMemory {
    pub fn get() -> &'static mut Self {
        unsafe { &mut *SHARED_REPORT }
    }
}

impl<const SIZE: usize> HarnessBuffer<SIZE> {
    /// False where the bytes do not fit.
    pub fn append(&mut self, bytes: &[u8]) -> bool {
        let Some(room) = self.bytes.get_mut(self.length..self.length + bytes.len()) else {
            return false;
        };
        room.copy_from_slice(bytes);
        self.length += bytes.len();
        true
    }

    fn contents(&self) -> &[u8] {
        &self.bytes[..self.length.min(SIZE)]
    }
}
