//! One JVM: sends it a request, and watches the time that it takes to answer.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use super::jvm_launcher::{JvmLauncher, JvmRole};
use crate::judge::JudgeFault;
use crate::judge::wire::WireFormat;
use crate::sandbox::{ProcessExit, RunningProcess};

/// A JVM that has been started, and may still be getting ready.
pub struct Jvm {
    process: RunningProcess,
    is_ready: bool,
    pub requests_served: u64,
    /// Whether the last request took long enough for its memory to have grown.
    was_slow: bool,
}

/// Why a JVM gave no answer. It is gone after any of these.
#[derive(Debug, PartialEq)]
pub enum NoAnswer {
    /// With what the run had emitted before it got stuck.
    OutOfTime(Vec<u8>),
    /// Likewise.
    OutOfMemory(Vec<u8>),
    /// With what it printed.
    Died(ProcessExit, Vec<u8>),
}

/// How often a JVM that has not answered is looked at.
const LOOK_EVERY: Duration = Duration::from_millis(20);
const START_TIME: Duration = Duration::from_secs(30);
const LARGEST_ANSWER: u64 = 256 << 20;
/// The first byte of a message that comes before the answer.
const PROGRESS: u8 = 2;
/// The status of `-XX:+ExitOnOutOfMemoryError`.
const OUT_OF_MEMORY: ProcessExit = ProcessExit::Exited(3);

/// The time that one request has taken: on a core, or asleep of its own accord. Waiting for a core
/// does not count, so a busy machine gives the same verdicts.
struct Stopwatch<'a> {
    limit: Duration,
    cpu_at_first_look: Option<Duration>,
    asleep: Duration,
    is_abandoned: &'a dyn Fn() -> bool,
}

impl Jvm {
    /// Does not wait until it is ready.
    pub fn start(launcher: &JvmLauncher, role: JvmRole) -> Result<Self, JudgeFault> {
        let process = launcher.start(role)?;
        process.channel.set_read_timeout(Some(LOOK_EVERY))?;
        process.channel.set_write_timeout(Some(LOOK_EVERY))?;
        Ok(Self { process, is_ready: false, requests_served: 0, was_slow: false })
    }

    pub fn when_ready(mut self, is_abandoned: &dyn Fn() -> bool) -> Result<Self, NoAnswer> {
        let mut watch = Stopwatch::new(START_TIME, is_abandoned);
        if !self.is_ready
            && let Err(error) = self.receive(&mut watch)
        {
            return Err(self.end(&error, Vec::new()));
        }
        self.is_ready = true;
        Ok(self)
    }

    pub fn ask(
        mut self,
        request: &[u8],
        limit: Duration,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<(Self, Vec<u8>), NoAnswer> {
        let mut watch = Stopwatch::new(limit, is_abandoned);
        let message = [&(request.len() as u64).encoded(), request].concat();
        let sent = self.transfer(message.len(), &mut watch, |process, done| {
            (&process.channel).write(&message[done..])
        });
        let mut emitted = Vec::new();
        match sent.and_then(|()| self.receive_answer(&mut watch, &mut emitted)) {
            Ok(answer) => {
                self.requests_served += 1;
                self.was_slow = watch.cpu_at_first_look.is_some();
                Ok((self, answer))
            }
            Err(error) => Err(self.end(&error, emitted)),
        }
    }

    /// Whatever a library may leak, a JVM is replaced before it grows far.
    pub fn has_grown_past(&self, bytes: u64) -> bool {
        (self.was_slow || self.requests_served.is_multiple_of(256))
            && self.process.usage().is_ok_and(|usage| usage.resident_bytes > bytes)
    }

    fn receive_answer(
        &mut self,
        watch: &mut Stopwatch,
        emitted: &mut Vec<u8>,
    ) -> io::Result<Vec<u8>> {
        loop {
            let message = self.receive(watch)?;
            let [PROGRESS, rest @ ..] = &message[..] else { return Ok(message) };
            emitted.extend(Vec::<u8>::take(&mut &*rest).unwrap_or_default());
            if emitted.len() as u64 > LARGEST_ANSWER {
                return Err(ErrorKind::FileTooLarge.into());
            }
            watch.look(&self.process)?;
        }
    }

    fn receive(&mut self, watch: &mut Stopwatch) -> io::Result<Vec<u8>> {
        let mut read = |length: u64| {
            if length > LARGEST_ANSWER {
                return Err(ErrorKind::FileTooLarge.into());
            }
            let mut bytes = vec![0; length as usize];
            let filled = self.transfer(bytes.len(), watch, |process, done| {
                (&process.channel).read(&mut bytes[done..])
            });
            filled.map(|()| bytes)
        };
        let length = u64::take(&mut &read(size_of::<u64>() as u64)?[..]);
        read(length.unwrap_or_default())
    }

    /// `step` is told how many bytes are done, and moves some more.
    fn transfer(
        &self,
        length: usize,
        watch: &mut Stopwatch,
        mut step: impl FnMut(&RunningProcess, usize) -> io::Result<usize>,
    ) -> io::Result<()> {
        let mut done = 0;
        while done < length {
            match step(&self.process, done) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(moved) => done += moved,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => watch.look(&self.process)?,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn end(self, error: &io::Error, emitted: Vec<u8>) -> NoAnswer {
        match (error.kind(), self.process.end()) {
            (ErrorKind::TimedOut, _) => NoAnswer::OutOfTime(emitted),
            // It wrote over the harness's messages, so the kill is ours and the fault its own.
            (ErrorKind::FileTooLarge, _) => NoAnswer::Died(ProcessExit::Exited(1), Vec::new()),
            (_, Ok(output)) if output.ending == OUT_OF_MEMORY && !output.stderr.is_empty() => {
                NoAnswer::OutOfMemory(emitted)
            }
            (_, Ok(output)) => NoAnswer::Died(output.ending, output.stderr),
            (_, Err(error)) => NoAnswer::Died(ProcessExit::Overdue, error.to_string().into()),
        }
    }
}

impl<'a> Stopwatch<'a> {
    fn new(limit: Duration, is_abandoned: &'a dyn Fn() -> bool) -> Self {
        Self { limit, cpu_at_first_look: None, asleep: Duration::ZERO, is_abandoned }
    }

    fn look(&mut self, process: &RunningProcess) -> io::Result<()> {
        let cpu = process.usage()?.cpu;
        if process.is_asleep()? {
            self.asleep += LOOK_EVERY;
        }
        let spent = cpu.saturating_sub(*self.cpu_at_first_look.get_or_insert(cpu)) + self.asleep;
        let is_over = spent > self.limit || (self.is_abandoned)();
        if is_over { Err(ErrorKind::TimedOut.into()) } else { Ok(()) }
    }
}
