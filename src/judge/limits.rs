//! The limits on outside text and on what compiling and running it may use.

use std::time::Duration;

use crate::mutation::SourceErrorKind;
use crate::sandbox::ProcessLimits;

/// How large a text may be, and what compiling and running it may use.
#[derive(Clone, Copy, Debug)]
pub struct JudgeLimits {
    /// A subject or a mutant.
    pub source_kib: u32,
    /// A test in a game.
    pub test_kib: u32,
    /// Open brackets and chained operators at any one token.
    pub nesting: u32,
    /// For a run on the subject. A run on a mutant is budgeted from that run.
    pub steps: u64,
    pub run_memory_mib: u32,
    pub run_seconds: u32,
    pub output_kib: u32,
    pub compile_memory_mib: u32,
    pub compile_seconds: u32,
    /// The disk for compiled subjects and schemata.
    pub cache_mib: u32,
}

impl Default for JudgeLimits {
    fn default() -> Self {
        Self {
            source_kib: 128,
            test_kib: 16,
            nesting: 1000,
            steps: 50_000_000,
            run_memory_mib: 256,
            run_seconds: 2,
            output_kib: 64,
            compile_memory_mib: 1024,
            compile_seconds: 10,
            cache_mib: 96,
        }
    }
}

const MIB: u64 = 1 << 20;
/// Confined processes cannot block, so this only ends what is already broken. It is long because a
/// job at idle priority may get no core for minutes.
const WALL: Duration = Duration::from_secs(30 * 60);

impl JudgeLimits {
    /// The steps for a test on a mutant: enough for a slower way to the same result, while an
    /// endless loop ends within milliseconds.
    pub fn mutant_steps(on_subject: u64) -> u64 {
        on_subject.saturating_mul(50).saturating_add(1_000_000)
    }

    /// The part of the disk cache that holds subjects.
    pub fn subject_cache_bytes(&self) -> usize {
        ((self.cache_mib as usize) << 20) / 8
    }

    pub fn for_compiler(&self) -> ProcessLimits {
        ProcessLimits {
            memory: u64::from(self.compile_memory_mib) * MIB,
            stack: 8 * MIB,
            file_size: 128 * MIB,
            cpu: Duration::from_secs(self.compile_seconds.into()),
            wall: WALL,
            tasks: 256,
        }
    }

    pub fn for_parser(&self) -> ProcessLimits {
        ProcessLimits { stack: 256 * MIB, ..self.for_compiler() }
    }

    /// For the runner, each of whose forks lowers its own limits on time, output and processes.
    pub fn for_test_program(&self) -> ProcessLimits {
        // Twice what libtest gives at most, since a switch adds a frame to each call.
        let stack = 16 * MIB;
        let harness = 32 * MIB;
        ProcessLimits {
            memory: u64::from(self.run_memory_mib) * MIB + harness,
            stack,
            file_size: 512 * MIB,
            cpu: Duration::from_secs(u64::from(self.run_seconds) + 30),
            wall: WALL,
            tasks: 64,
        }
    }

    /// For a JVM that serves many requests, each of which is timed apart. Its heap is bounded by a
    /// flag, and the rest of its address space is mostly never touched.
    pub fn for_jvm(&self, heap_mib: u32) -> ProcessLimits {
        ProcessLimits {
            memory: (u64::from(heap_mib) + 2048) * MIB,
            stack: 8 * MIB,
            file_size: MIB,
            cpu: Duration::MAX,
            wall: WALL,
            tasks: 256,
        }
    }

    pub fn past_compile_limit(&self) -> SourceErrorKind {
        SourceErrorKind::CompileLimit {
            seconds: self.compile_seconds,
            memory_mib: self.compile_memory_mib,
        }
    }
}

pub fn check_size(text: &str, limit_kib: u32) -> Result<(), SourceErrorKind> {
    let fits = text.len() <= limit_kib as usize * 1024;
    if fits { Ok(()) } else { Err(SourceErrorKind::TooLarge { limit_kib }) }
}
