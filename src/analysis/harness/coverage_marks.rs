//! The crate `__md`, which a project's code calls at every mark.
//!
//! This folder is not part of Mutaduel's own crate: it is embedded as text, and compiled with the
//! rustc that builds the project. This crate needs no `std`, since the project may not have it.

#![no_std]
// A mark inside a `const fn` needs to tell run time from compile time.
#![feature(const_eval_select, core_intrinsics)]
#![allow(internal_features)]

pub use core::hint::black_box;
use core::ptr::null_mut;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicPtr, AtomicU32, AtomicU64, AtomicUsize};

/// Memory that the runner shares with a test and with every program that the test starts. They
/// find it at a descriptor, which outlasts a cleared environment.
#[repr(C)]
pub struct SharedTestMemory {
    pub magic: AtomicU64,
    pub steps: AtomicU64,
    pub budget: AtomicU64,
    /// The mutant that is switched on.
    pub mark: AtomicU32,
    pub copy: AtomicU32,
    /// The test's own thread, and whether any other has taken a step.
    pub thread: AtomicUsize,
    pub is_threaded: AtomicBool,
    pub is_exhausted: AtomicBool,
    pub visits: [AtomicU32; MAX_MARKS],
}

pub const MAX_MARKS: usize = 1 << 22;
pub const SHARED_DESCRIPTOR: i32 = 199;
pub const MAGIC: u64 = u64::from_le_bytes(*b"mutaduel");

unsafe extern "C" {
    pub safe fn _exit(status: i32) -> !;
    pub safe fn pthread_self() -> usize;
    fn mmap(at: *mut u8, size: usize, access: i32, flags: i32, file: i32, offset: i64) -> *mut u8;
    fn pread(file: i32, buffer: *mut u64, size: usize, offset: i64) -> isize;
}

/// Counts a visit and a step, and gives the number of the copy to run here: 0 for the original.
#[inline(never)]
pub const fn at(mark: u32) -> u32 {
    const fn when_compiling(_: u32) -> u32 {
        0
    }
    core::intrinsics::const_eval_select((mark,), when_compiling, visit)
}

/// Holds a constant's value. As in a declaration, the value is coerced, and what it borrows lasts.
pub struct Constant<T> {
    pub value: T,
}

/// Threads may lose each other's counts, which costs far less than locking the bus at each mark.
fn visit(mark: u32) -> u32 {
    let Some(shared) = shared_state() else { return 0 };
    if let Some(visits) = shared.visits.get(mark as usize) {
        visits.store(visits.load(Relaxed).saturating_add(1), Relaxed);
    }
    if pthread_self() != shared.thread.load(Relaxed) {
        shared.is_threaded.store(true, Relaxed);
    }
    let steps = shared.steps.load(Relaxed) + 1;
    shared.steps.store(steps, Relaxed);
    if steps > shared.budget.load(Relaxed) {
        shared.is_exhausted.store(true, Relaxed);
        _exit(1);
    }
    if shared.mark.load(Relaxed) == mark { shared.copy.load(Relaxed) } else { 0 }
}

/// A macro or a build script has this memory only in a build that the launcher watches.
pub fn shared_state() -> Option<&'static SharedTestMemory> {
    static SHARED_STATE: AtomicPtr<SharedTestMemory> = AtomicPtr::new(null_mut());
    static IS_MISSING: AtomicBool = AtomicBool::new(false);
    if SHARED_STATE.load(Relaxed).is_null() && !IS_MISSING.load(Relaxed) {
        match map() {
            Some(shared) => SHARED_STATE.store(shared, Relaxed),
            None => IS_MISSING.store(true, Relaxed),
        }
    }
    unsafe { SHARED_STATE.load(Relaxed).as_ref() }
}

#[cold]
fn map() -> Option<*mut SharedTestMemory> {
    const READ_AND_WRITE: i32 = 3;
    const MAP_SHARED: i32 = 1;
    let mut magic = 0;
    if unsafe { pread(SHARED_DESCRIPTOR, &mut magic, size_of::<u64>(), 0) } < 0 || magic != MAGIC {
        return None;
    }
    let size = size_of::<SharedTestMemory>();
    let start = unsafe { mmap(null_mut(), size, READ_AND_WRITE, MAP_SHARED, SHARED_DESCRIPTOR, 0) };
    (start.addr() != usize::MAX).then_some(start.cast())
}
