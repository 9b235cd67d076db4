//! Emits what each call of a watched function was given and what it left, in a run with input.

use crate::forked_run::{emit, input};
use crate::value_digest::ValueDigest;
use crate::wire::{CallDigest, WireFormat};

/// The test's own calls and those inside them each get this many sightings, and parts of values.
const MOST_SIGHTINGS: u32 = 2000;
const MOST_WORK: u64 = 1_000_000;

#[derive(Clone, Copy)]
struct TraceUsage {
    sightings: u32,
    work: u64,
    /// Whether the current list of calls has been marked as cut short.
    is_cut: bool,
}

static mut DEPTH: u32 = 0;
/// Inner calls first, then outer ones.
static mut SPENT: [TraceUsage; 2] = [TraceUsage { sightings: 0, work: 0, is_cut: false }; 2];

/// Reads a borrowed argument: whole, or as far as its caller can.
type ArgumentHasher<'a> = Box<dyn Fn(&mut ValueDigest, bool) + 'a>;

/// Lives as long as a call. It is empty where the call is not recorded.
pub struct TracedCall(Option<Box<CallRecord>>);

struct CallRecord {
    sighting: CallDigest,
    given: ValueDigest,
    loans: Vec<ArgumentHasher<'static>>,
}

#[inline(never)]
pub fn call(function: u64, is_public: bool) -> TracedCall {
    let is_outer = unsafe { DEPTH == 0 };
    let [inner, outer] = unsafe { &mut SPENT };
    unsafe { DEPTH += 1 };
    inner.is_cut &= !is_outer;
    if input().is_empty() || outer.is_cut {
        return TracedCall(None);
    }
    let (spent, sighting) = (if is_outer { outer } else { inner }, CallDigest::default());
    if spent.sightings >= MOST_SIGHTINGS || spent.work >= MOST_WORK {
        if !std::mem::replace(&mut spent.is_cut, true) {
            emit(&CallDigest { is_outer, ..sighting }.encoded());
        }
        return TracedCall(None);
    }
    spent.sightings += 1;
    let sighting = CallDigest { function, is_outer, is_public, ..sighting };
    TracedCall(Some(Box::new(CallRecord {
        sighting,
        given: ValueDigest::default(),
        loans: Vec::new(),
    })))
}

impl TracedCall {
    pub fn given<T: ?Sized>(self, argument: &T) -> Self {
        self.note(&|hash| hash.see(argument))
    }

    /// What a `&mut` argument refers to.
    pub fn lent<T: ?Sized>(self, referent: &T) -> Self {
        let referent = &raw const *referent;
        self.keep(Box::new(move |hash, _| hash.see(unsafe { &*referent })))
    }

    /// What `&self` or `&mut self` refers to.
    pub fn on<T: ?Sized>(self, receiver: &T) -> Self {
        let receiver = &raw const *receiver;
        self.keep(Box::new(move |hash, is_whole| match is_whole {
            true => hash.see(unsafe { &*receiver }),
            false => hash.see_public(unsafe { &*receiver }),
        }))
    }

    pub fn run<R>(mut self, body: impl FnOnce() -> R) -> R {
        let result = body();
        self.returned(&|hash| hash.see(&result));
        result
    }

    /// For an `impl Trait`, behind which two types may behave alike.
    pub fn run_unread<R>(mut self, body: impl FnOnce() -> R) -> R {
        let result = body();
        self.returned(&|_| {});
        result
    }

    #[inline(never)]
    fn note(mut self, read: &dyn Fn(&mut ValueDigest)) -> Self {
        if let Some(record) = &mut self.0 {
            read(&mut record.given);
        }
        self
    }

    #[inline(never)]
    fn keep(mut self, loan: ArgumentHasher<'_>) -> Self {
        if let Some(record) = &mut self.0 {
            loan(&mut record.given, true);
            // An argument's referent outlives the call, and is a valid value when that returns.
            record.loans.push(unsafe {
                std::mem::transmute::<ArgumentHasher<'_>, ArgumentHasher<'static>>(loan)
            });
        }
        self
    }

    #[inline(never)]
    fn returned(&mut self, read: &dyn Fn(&mut ValueDigest)) {
        let Some(record) = &mut self.0 else { return };
        [record.sighting.result, record.sighting.state] = [false, true].map(|is_whole| {
            let mut hash = ValueDigest::default();
            read(&mut hash);
            record.loans.iter().for_each(|loan| loan(&mut hash, is_whole));
            record.given.work += hash.work;
            hash.digest()
        });
    }
}

impl Drop for TracedCall {
    #[inline(never)]
    fn drop(&mut self) {
        unsafe { DEPTH -= 1 };
        if let Some(CallRecord { sighting, given, .. }) = self.0.as_deref_mut() {
            (sighting.given, sighting.is_partly_given) = (given.digest(), given.is_partial);
            unsafe { SPENT[usize::from(sighting.is_outer)].work += given.work };
            emit(&sighting.encoded());
        }
    }
}
