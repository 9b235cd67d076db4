//! Records the values of one expression, so that two runs can be compared.

use std::any::type_name;

use crate::forked_run::{STATE, emit};
use crate::value_digest::ValueDigest;
use crate::wire::WireFormat;

/// A run reads about this many parts of values, and a `ProbeEvaluation` records this many values.
const MOST_WORK: u64 = 10_000_000;
const MOST_VALUES: u64 = 10_000;

static mut WORK: u64 = 0;
static mut OPEN_SITES: u32 = 0;

/// Has no bounds, so that it fits any expression.
pub fn probe<T>(value: T) -> T {
    peek(&value);
    value
}

pub fn peek<T>(value: &T) {
    record(type_name::<T>(), &|hash| hash.see(value));
}

#[inline(never)]
fn record(name: &str, read: &dyn Fn(&mut ValueDigest)) {
    let trace = unsafe { &mut STATE.trace };
    trace.count += 1;
    trace.opaque |= unsafe { WORK } > MOST_WORK;
    if !trace.opaque {
        let mut hash = ValueDigest::default();
        hash.see(&(trace.digest, name));
        read(&mut hash);
        unsafe { WORK += hash.work };
        (trace.digest, trace.opaque) = (hash.digest(), hash.is_partial || hash.has_identity);
    }
}

/// One evaluation of an expression, which may have side effects. It emits the digest of its value,
/// or 0 where it was left by a jump or a panic, or has a value of which nothing can be read.
pub struct ProbeEvaluation {
    digest: u64,
}

#[inline(never)]
pub fn site() -> ProbeEvaluation {
    unsafe { OPEN_SITES += 1 };
    ProbeEvaluation { digest: 0 }
}

impl ProbeEvaluation {
    pub fn value<T>(mut self, value: T) -> T {
        self.read(&|hash| hash.see(&value));
        value
    }

    #[inline(never)]
    fn read(&mut self, read: &dyn Fn(&mut ValueDigest)) {
        if is_recorded() {
            let mut hash = ValueDigest::default();
            read(&mut hash);
            unsafe { WORK += hash.work };
            self.digest = if hash.work == 0 { 0 } else { hash.digest() };
        }
    }
}

/// A mutant may recurse through the expression less often and still give its value, so only the
/// outermost evaluations line up.
fn is_recorded() -> bool {
    unsafe { OPEN_SITES == 1 && STATE.trace.count < MOST_VALUES && WORK <= MOST_WORK / 10 }
}

impl Drop for ProbeEvaluation {
    #[inline(never)]
    fn drop(&mut self) {
        if self.digest != 0 || is_recorded() {
            unsafe { STATE.trace.count += 1 };
            emit(&self.digest.encoded());
        }
        unsafe { OPEN_SITES -= 1 };
    }
}
