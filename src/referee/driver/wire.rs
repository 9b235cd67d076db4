//! Cases and their records as bytes. Each language's harness has the other end.

use crate::referee::inputs::{TestCall, TestValue, ThrownException};
use crate::rules::FailureCause;

/// How one case ran.
#[derive(Clone)]
pub struct RefereeCaseResult {
    pub ending: CaseEnding,
    pub steps: u64,
    /// A hash of the subject's regions that ran. Only a detailed run has it.
    pub coverage: u64,
    /// A hash of the ending and of all results.
    pub digest: u64,
    results: Vec<u8>,
}

/// How the run of one case ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseEnding {
    Returned,
    Panicked,
    OutOfSteps,
    /// A call panicked after the case had gone on past a panic. A test would abort there.
    PanickedAgain,
    /// The whole run ended, so no later case was tried.
    Stopped(FailureCause),
}

const MAX_DEPTH: u32 = 64;

impl RefereeCaseResult {
    pub(super) fn stopped(cause: FailureCause) -> Self {
        let ending = CaseEnding::Stopped(cause);
        Self { ending, steps: 0, coverage: 0, digest: 0, results: Vec::new() }
    }

    pub(super) fn take(bytes: &mut &[u8]) -> Option<Self> {
        use CaseEnding::*;
        let endings = [Returned, Panicked, OutOfSteps, PanickedAgain];
        Some(Self {
            ending: *endings.get(take(bytes)? as usize)?,
            steps: take(bytes)? as u64,
            coverage: take(bytes)? as u64,
            digest: take(bytes)? as u64,
            results: take_bytes(bytes)?.to_vec(),
        })
    }

    /// Whether it came to an end by itself.
    pub fn is_finished(&self) -> bool {
        matches!(self.ending, CaseEnding::Returned | CaseEnding::Panicked)
    }

    /// In a detailed run, a list for each call that returned: its result, then what it changed.
    /// A call whose panic the case went on past has a variant with the same parts.
    pub fn results(&self) -> Vec<TestValue> {
        let mut bytes = &self.results[..];
        std::iter::from_fn(|| take_value(&mut bytes, 0)).collect()
    }
}

pub fn encode(case: &[TestCall]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for call in case {
        put(&mut bytes, (call.operation * 2 + usize::from(call.looks_past_panic)) as u128);
        call.arguments.iter().for_each(|value| put_value(&mut bytes, value));
    }
    bytes
}

/// The driver knows each argument's type, so no tag is sent.
fn put_value(bytes: &mut Vec<u8>, value: &TestValue) {
    let head = match value {
        TestValue::Number(number) => (number << 1 ^ number >> 127) as u128,
        TestValue::Float(bits) => (*bits).into(),
        TestValue::Text(text) => text.len() as u128,
        TestValue::List(items) => items.len() as u128,
        TestValue::Variant(index, _) | TestValue::Object(index) => *index as u128,
        // A zero in two bytes, which `put` never writes.
        TestValue::Null | TestValue::Thrown(_) => return bytes.extend([0x80, 0]),
    };
    put(bytes, head);
    if let TestValue::Text(text) = value {
        bytes.extend(text.as_bytes());
    }
    value.parts().iter().for_each(|part| put_value(bytes, part));
}

fn take_value(bytes: &mut &[u8], depth: u32) -> Option<TestValue> {
    let parts = |bytes: &mut &[u8]| {
        let count = take(bytes).filter(|_| depth < MAX_DEPTH)?;
        (0..count).map(|_| take_value(bytes, depth + 1)).collect::<Option<_>>()
    };
    Some(match take(bytes)? {
        0 => TestValue::Number(take(bytes).map(|n| (n >> 1) as i128 ^ -((n & 1) as i128))?),
        1 => TestValue::Float(take(bytes)? as u64),
        2 => TestValue::Text(take_text(bytes)?),
        3 => TestValue::List(parts(bytes)?),
        4 => TestValue::Variant(take(bytes)? as usize, parts(bytes)?),
        5 => TestValue::Object(take(bytes)? as usize),
        6 => TestValue::Null,
        _ => TestValue::Thrown(Box::new(ThrownException {
            class: take_text(bytes)?,
            visible_class: take_text(bytes)?,
            message: if take(bytes)? == 0 { None } else { Some(take_text(bytes)?) },
        })),
    })
}

/// Seven bits to a byte, the lowest first.
pub(super) fn put(bytes: &mut Vec<u8>, mut number: u128) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take(bytes: &mut &[u8]) -> Option<u128> {
    let (mut number, mut shift) = (0, 0);
    while let ([byte, rest @ ..], true) = (*bytes, shift < 128) {
        (*bytes, number, shift) = (rest, number | ((*byte & 0x7f) as u128) << shift, shift + 7);
        if *byte < 0x80 {
            return Some(number);
        }
    }
    None
}

fn take_text(bytes: &mut &[u8]) -> Option<String> {
    Some(String::from_utf8_lossy(take_bytes(bytes)?).into_owned())
}

fn take_bytes<'b>(bytes: &mut &'b [u8]) -> Option<&'b [u8]> {
    let length = take(bytes)? as usize;
    bytes.split_off(..length)
}
