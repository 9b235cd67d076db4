//! The messages between judge and harness. Both compile this one file.

/// What the judge writes to the test program's standard input.
pub struct RunPlan {
    pub cpu_seconds: u64,
    pub output_bytes: u64,
    pub regions: u64,
    pub runs: Vec<PlannedRun>,
}

/// One test on the subject or on one mutant.
#[derive(Clone)]
pub struct PlannedRun {
    /// A test's whole path, or nothing for every test of the program in turn.
    pub test: String,
    pub switch: CopySwitch,
    pub steps: u64,
    pub input: Vec<u8>,
    /// Whether to report what it printed and which regions it ran.
    pub detailed: bool,
}

/// Which copy of which function stands in for the original.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CopySwitch {
    pub function: u32,
    pub copy: u32,
}

impl CopySwitch {
    pub const OFF: Self = Self { function: u32::MAX, copy: 0 };
}

/// What the harness writes to its standard output about one run.
#[derive(Clone, Default)]
pub struct HarnessRunReport {
    pub test: String,
    pub end: TestRunEnding,
    pub output: Vec<u8>,
    pub emitted: Vec<u8>,
    /// Left empty by a run that a signal ended.
    pub tally: RunCounters,
}

/// What a run has counted, and where it panicked.
#[derive(Clone, Default)]
pub struct RunCounters {
    pub steps: u64,
    pub calls: u64,
    /// A byte for each region, 1 where it ran.
    pub hits: Vec<u8>,
    pub trace: ProbeDigest,
    pub panic_message: String,
    pub panic_file: String,
    pub panic_line: u64,
    /// The row of a parameterised test that failed.
    pub row: String,
    /// The expected and the actual value, where the test framework tells them.
    pub compared: Vec<String>,
}

/// The values that passed through a probe.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ProbeDigest {
    pub count: u64,
    pub digest: u64,
    /// Some value had a type that the probe cannot read.
    pub opaque: bool,
}

/// One call of a watched function, emitted as it ends. All but the flags are digests.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CallDigest {
    /// 0 marks the place from which the outer calls, or those inside the next one, are not reported.
    pub function: u64,
    /// No watched call is around it.
    pub is_outer: bool,
    pub is_public: bool,
    /// The arguments as it began, and whether some part of them could not be read.
    pub given: u64,
    pub is_partly_given: bool,
    /// What its caller can read afterwards. Both this and `state` are 0 after a panic.
    pub result: u64,
    /// That, and the private fields of `self`.
    pub state: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TestRunEnding {
    /// The process ended without reporting a result, whatever its status.
    #[default]
    Exit,
    Passed,
    TestFailed,
    SubjectPanicked,
    MissingPanic,
    StackOverflow,
    Steps,
    Memory,
    Time,
    Output,
}

/// A value that judge and harness send each other as bytes.
pub trait WireFormat: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;

    fn encoded(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.put(&mut out);
        out
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl WireFormat for $number {
            fn put(&self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let (first, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                Some(Self::from_le_bytes(*first))
            }
        }
    )*};
}
numbers!(u8 u32 u64);

macro_rules! records {
    ($($record:ident { $($field:ident)* })*) => {$(
        impl WireFormat for $record {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: WireFormat::take(bytes)?),* })
            }
        }
    )*};
}
records! {
    RunPlan { cpu_seconds output_bytes regions runs }
    PlannedRun { test switch steps input detailed }
    CopySwitch { function copy }
    HarnessRunReport { test end output emitted tally }
    RunCounters { steps calls hits trace panic_message panic_file panic_line row compared }
    ProbeDigest { count digest opaque }
    CallDigest { function is_outer is_public given is_partly_given result state }
}

impl<T: WireFormat> WireFormat for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u64).put(out);
        self.iter().for_each(|item| item.put(out));
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..u64::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

impl WireFormat for String {
    fn put(&self, out: &mut Vec<u8>) {
        self.as_bytes().to_vec().put(out);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        String::from_utf8(WireFormat::take(bytes)?).ok()
    }
}

impl WireFormat for bool {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(u8::take(bytes)? != 0)
    }
}

impl WireFormat for TestRunEnding {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(*self as u8);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        use TestRunEnding::*;
        let by_test = [Exit, Passed, TestFailed, SubjectPanicked, MissingPanic];
        let by_limit = [StackOverflow, Steps, Memory, Time, Output];
        let number = u8::take(bytes)?;
        by_test.into_iter().chain(by_limit).find(|&end| end as u8 == number)
    }
}
