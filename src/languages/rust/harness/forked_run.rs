//! One run of one test, inside its fork.

use std::io::Write;
use std::panic::{self, PanicHookInfo};
use std::process::{ExitCode, Termination};

use crate::counters::CodeOwner;
use crate::runner::SharedRunMemory;
use crate::system_calls;
use crate::wire::{
    CopySwitch, PlannedRun, ProbeDigest, RunCounters, RunPlan, TestRunEnding, WireFormat,
};

/// The judge turns each `#[test]` into one of these, in the linker section `md_tests`.
pub struct RegisteredTest {
    pub path: &'static str,
    pub line: u32,
    /// For `#[should_panic]`, the text that the message must hold.
    pub should_panic: Option<&'static str>,
    /// False where the test returned an error.
    pub run: fn() -> bool,
}

pub(crate) struct RunState {
    pub switch: CopySwitch,
    pub side: CodeOwner,
    pub steps: u64,
    pub budget: u64,
    pub calls: u64,
    pub hits: Vec<u8>,
    pub trace: ProbeDigest,
    input: &'static [u8],
    panic: Option<PanicRecord>,
}

struct PanicRecord {
    message: String,
    file: String,
    line: u32,
    in_subject: bool,
}

pub(crate) static mut STATE: RunState = RunState {
    switch: CopySwitch::OFF,
    side: CodeOwner::Test,
    steps: 0,
    budget: u64::MAX,
    calls: 0,
    hits: Vec::new(),
    trace: ProbeDigest { count: 0, digest: 0, opaque: false },
    input: &[],
    panic: None,
};

const MESSAGE_BYTES: usize = 4096;

pub(crate) fn perform(test: &RegisteredTest, run: &'static PlannedRun, plan: &RunPlan) -> ! {
    unsafe {
        (STATE.switch, STATE.budget, STATE.input) = (run.switch, run.steps, &run.input);
        STATE.hits = vec![0; if run.detailed { plan.regions as usize } else { 0 }];
    }
    let result = panic::catch_unwind(test.run);
    let panic = unsafe { STATE.panic.as_ref() };
    finish(match (result, test.should_panic) {
        (Ok(true), None) => TestRunEnding::Passed,
        (Ok(false), None) => TestRunEnding::TestFailed,
        (Ok(_), Some(_)) => TestRunEnding::MissingPanic,
        (Err(_), Some(text)) if panic.map_or("", |panic| &panic.message).contains(text) => {
            TestRunEnding::Passed
        }
        (Err(_), _) if panic.is_some_and(|panic| panic.in_subject) => {
            TestRunEnding::SubjectPanicked
        }
        (Err(_), _) => TestRunEnding::TestFailed,
    })
}

pub(crate) fn note_panic(info: &PanicHookInfo) {
    let (file, line) = info.location().map_or(("", 0), |place| (place.file(), place.line()));
    let message = info.payload_as_str().unwrap_or_default().to_owned();
    unsafe {
        let in_subject = STATE.side != CodeOwner::Test || file == "subject.rs";
        STATE.panic = Some(PanicRecord { message, file: file.to_owned(), line, in_subject });
    }
}

/// Reports through shared memory, which no exit status can stand in for, and ends the process.
pub(crate) fn finish(end: TestRunEnding) -> ! {
    let state = unsafe { &mut STATE };
    // How it ended goes first: there may be no memory left for the rest.
    SharedRunMemory::get().end = end as u8;
    if matches!(end, TestRunEnding::Exit | TestRunEnding::Time) {
        system_calls::leave();
    }
    let (steps, calls, trace) = (state.steps, state.calls, state.trace);
    let hits = std::mem::take(&mut state.hits);
    let mut tally = RunCounters { steps, calls, trace, hits, ..RunCounters::default() };
    if let (Some(mut panic), TestRunEnding::TestFailed | TestRunEnding::SubjectPanicked) =
        (state.panic.take(), end)
    {
        panic.message.truncate(panic.message.floor_char_boundary(MESSAGE_BYTES));
        (tally.panic_message, tally.panic_file) = (panic.message, panic.file);
        tally.panic_line = panic.line.into();
    }
    SharedRunMemory::get().tally.append(&tally.encoded());
    // A budget can end in the middle of printing, when the stream is borrowed.
    if end != TestRunEnding::Steps {
        let _ = std::io::stdout().flush();
    }
    system_calls::leave()
}

pub fn concludes(result: impl Termination) -> bool {
    result.report() == ExitCode::SUCCESS
}

/// The bytes that the judge gave this run.
#[inline(never)]
pub fn input() -> &'static [u8] {
    unsafe { STATE.input }
}

/// Sends bytes to the judge. They arrive however the run ends.
#[inline(never)]
pub fn emit(bytes: &[u8]) {
    if !SharedRunMemory::get().emitted.append(bytes) {
        finish(TestRunEnding::Output);
    }
}
