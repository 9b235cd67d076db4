//! Runs many short sequences of calls in one fork, for the referee's search.
//!
//! The referee generates one function for each operation, which reads its arguments and writes its
//! results through this module. `referee/driver/wire.rs` is the other end of both streams.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Seek;
use std::mem::take;
use std::panic::{catch_unwind, resume_unwind};

use crate::forked_run::{STATE, emit, finish, input};
use crate::system_calls;
use crate::wire::TestRunEnding;

struct TestDriverState {
    input: &'static [u8],
    output: Vec<u8>,
    /// What each call of the case has made.
    objects: Vec<Option<ErasedObject>>,
    /// Set once the running call has read its arguments.
    changes: Option<DriverMutableArgs>,
    is_in_case: bool,
}

/// How many of its arguments a call can change, and what writes their values.
struct DriverMutableArgs {
    count: usize,
    put: Option<Box<dyn Fn()>>,
}

/// A value of any type, and how to drop it.
type ErasedObject = (*mut (), unsafe fn(*mut ()));

#[derive(Clone, Copy, PartialEq, Hash)]
enum CaseOutcome {
    Returned,
    Panicked,
    OutOfSteps,
    PanickedAgain,
}

static mut DRIVER: TestDriverState = TestDriverState {
    input: &[],
    output: Vec::new(),
    objects: Vec::new(),
    changes: None,
    is_in_case: false,
};

const REGIONS: usize = 2048;
const MAX_OUTPUT: usize = 1 << 16;

fn driver() -> &'static mut TestDriverState {
    unsafe { &mut DRIVER }
}

/// Emits a record for each case of the input, until too many have run out of steps.
pub fn run(operations: &[fn()]) {
    driver().input = input();
    let (is_detailed, mut patience) = (count() == 1, count());
    let mut rest = driver().input;
    while !rest.is_empty() && patience > 0 {
        driver().input = rest;
        let (budget, length) = (count() as u64, count());
        (driver().input, rest) = driver().input.split_at(length);
        unsafe { (STATE.steps, STATE.budget) = (0, budget) };
        unsafe { STATE.hits = vec![0; if is_detailed { REGIONS } else { 0 }] };
        let ending = perform(operations);
        patience -= usize::from(ending == CaseOutcome::OutOfSteps);
        report(ending, is_detailed);
        // What the subject prints is no result, and must not add up to the limit on output.
        let _ = system_calls::standard_error().rewind();
    }
    unsafe { (STATE.budget, STATE.hits) = (u64::MAX, Vec::new()) };
}

fn perform(operations: &[fn()]) -> CaseOutcome {
    driver().is_in_case = true;
    let ending = make_calls(operations);
    for (object, release) in take(&mut driver().objects).into_iter().rev().flatten() {
        let _ = catch_unwind(|| unsafe { release(object) });
    }
    driver().is_in_case = false;
    if driver().output.len() > MAX_OUTPUT {
        driver().output.clear();
        return CaseOutcome::OutOfSteps;
    }
    ending
}

fn make_calls(operations: &[fn()]) -> CaseOutcome {
    let mut has_panicked = false;
    while !driver().input.is_empty() {
        let code = count();
        let (operation, looks_past_panic) = (operations[code / 2], code % 2 == 1);
        driver().objects.push(None);
        driver().changes = None;
        let outcome = match attempt(operation) {
            Err(CaseOutcome::Panicked) if has_panicked => Err(CaseOutcome::PanickedAgain),
            Err(CaseOutcome::Panicked) if looks_past_panic && driver().changes.is_some() => {
                has_panicked = true;
                attempt(put_state_after_panic)
            }
            outcome => outcome,
        };
        if let Err(ending) = outcome {
            return ending;
        }
    }
    CaseOutcome::Returned
}

/// A step that does not return leaves no output.
fn attempt(step: fn()) -> Result<(), CaseOutcome> {
    let complete = driver().output.len();
    catch_unwind(step).map_err(|cause| {
        driver().output.truncate(complete);
        cause.downcast_ref().copied().unwrap_or(CaseOutcome::Panicked)
    })
}

/// The empty variant takes the place of a result.
fn put_state_after_panic() {
    put_variant(0, 1 + driver().changes.as_ref().map_or(0, |changes| changes.count));
    put_variant(0, 0);
    put_changes();
}

#[inline(never)]
pub fn begin_call(count: usize, put: Option<Box<dyn Fn()>>) {
    driver().changes = Some(DriverMutableArgs { count, put });
}

#[inline(never)]
pub fn put_changes() {
    if let Some(DriverMutableArgs { put: Some(put), .. }) = driver().changes.take() {
        put();
    }
}

fn report(ending: CaseOutcome, is_detailed: bool) {
    fn digest(value: impl Hash) -> u128 {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        hasher.finish().into()
    }
    let results = take(&mut driver().output);
    let shown = if is_detailed { &results[..] } else { &[] };
    let (steps, hits) = unsafe { (STATE.steps, &STATE.hits) };
    let fields = [ending as u128, steps.into(), digest(hits), digest((ending, &results))];
    fields.into_iter().chain([shown.len() as u128]).for_each(put);
    driver().output.extend(shown);
    emit(&take(&mut driver().output));
}

/// Ends the run, or within a case only that case.
pub(crate) fn out_of_steps() {
    if !driver().is_in_case {
        finish(TestRunEnding::Steps);
    }
    // A destructor that runs meanwhile must not unwind again.
    if !std::thread::panicking() {
        resume_unwind(Box::new(CaseOutcome::OutOfSteps));
    }
}

fn unsigned() -> u128 {
    let length = driver().input.iter().position(|byte| byte & 0x80 == 0).map_or(0, |last| last + 1);
    let bytes;
    (bytes, driver().input) = driver().input.split_at(length);
    bytes.iter().rev().fold(0, |number, byte| number << 7 | u128::from(byte & 0x7f))
}

fn put(mut number: u128) {
    while number >= 0x80 {
        driver().output.push(number as u8 | 0x80);
        number >>= 7;
    }
    driver().output.push(number as u8);
}

/// A length, or the index of a variant.
#[inline(never)]
pub fn count() -> usize {
    unsigned() as usize
}

#[inline(never)]
pub fn number() -> i128 {
    let folded = unsigned();
    (folded >> 1) as i128 ^ -((folded & 1) as i128)
}

#[inline(never)]
pub fn letter() -> char {
    char::from_u32(number() as u32).unwrap_or_default()
}

#[inline(never)]
pub fn float() -> f64 {
    f64::from_bits(unsigned() as u64)
}

#[inline(never)]
pub fn text() -> String {
    let (length, bytes);
    length = count();
    (bytes, driver().input) = driver().input.split_at(length);
    String::from_utf8_lossy(bytes).into_owned()
}

#[inline(never)]
pub fn put_number(number: i128) {
    [0, (number << 1 ^ number >> 127) as u128].into_iter().for_each(put);
}

#[inline(never)]
pub fn put_float(float: f64) {
    let float = if float.is_nan() { f64::NAN } else { float };
    [1, float.to_bits().into()].into_iter().for_each(put);
}

#[inline(never)]
pub fn put_text(text: &str) {
    [2, text.len() as u128].into_iter().for_each(put);
    driver().output.extend(text.as_bytes());
}

/// The items follow.
#[inline(never)]
pub fn put_list(length: usize) {
    [3, length as u128].into_iter().for_each(put);
}

/// The fields follow.
#[inline(never)]
pub fn put_variant(index: usize, fields: usize) {
    [4, index as u128, fields as u128].into_iter().for_each(put);
}

/// A list whose order means nothing.
#[inline(never)]
pub fn put_unordered(length: usize, put_next: &mut dyn FnMut()) {
    put_list(length);
    let start = driver().output.len();
    let next = |_| {
        put_next();
        driver().output.split_off(start)
    };
    let mut items: Vec<_> = (0..length).map(next).collect();
    items.sort();
    driver().output.extend(items.concat());
}

/// Keeps what the running call has made, for later calls.
pub fn keep<T>(object: T) {
    unsafe fn release<T>(object: *mut ()) {
        drop(unsafe { Box::from_raw(object.cast::<T>()) });
    }
    store(Box::into_raw(Box::new(object)).cast(), release::<T>);
}

/// # Safety
/// The input must name a call that made a `T`.
pub unsafe fn lend<'a, T>() -> &'a mut T {
    unsafe { &mut *find(false).cast() }
}

/// # Safety
/// As for `lend`.
pub unsafe fn give<T>() -> T {
    unsafe { *Box::from_raw(find(true).cast()) }
}

#[inline(never)]
fn store(object: *mut (), release: unsafe fn(*mut ())) {
    driver().objects.pop();
    driver().objects.push(Some((object, release)));
}

/// The case ends early where the call gave `None` or an error in place of the object.
#[inline(never)]
fn find(moves: bool) -> *mut () {
    let slot = &mut driver().objects[count()];
    let found = if moves { slot.take() } else { *slot };
    found.unwrap_or_else(|| resume_unwind(Box::new(CaseOutcome::Returned))).0
}
