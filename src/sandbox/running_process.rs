//! A confined process that stays, and talks over a socket.

use std::fs::{self, File};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Child;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};

use super::spawning::ParentThreadGuard;
use super::{
    CargoLaunchOptions, ProcessOutput, ProcessSpec, Sandbox, SandboxError, buffer, contents,
};

/// It is killed when this is dropped, and when the thread that started it ends.
pub struct RunningProcess {
    /// The other end is its standard input and output.
    pub channel: UnixStream,
    child: Child,
    stderr: File,
    _parent: ParentThreadGuard,
}

/// What a process has used so far.
pub struct ProcessUsage {
    pub cpu: Duration,
    pub resident_bytes: u64,
}

impl Sandbox {
    /// The spec's input and its limit on the wall clock are not used.
    pub fn start(&self, spec: &ProcessSpec) -> Result<RunningProcess, SandboxError> {
        let (channel, theirs) = UnixStream::pair()?;
        let theirs = OwnedFd::from(theirs);
        let stderr = buffer()?;
        let streams = [theirs.try_clone()?.into(), theirs.into(), stderr.try_clone()?.into()];
        let (child, _parent) = self.spawn(spec, &CargoLaunchOptions::default(), streams)?;
        Ok(RunningProcess { channel, child, stderr, _parent })
    }
}

impl RunningProcess {
    pub fn usage(&self) -> io::Result<ProcessUsage> {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let number = |field| status_field(&status, field).parse::<u64>().unwrap_or_default();
        let ticks = number(14) + number(15);
        Ok(ProcessUsage {
            cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            resident_bytes: number(24) * rustix::param::page_size() as u64,
        })
    }

    /// Whether all its threads wait of their own accord, and not for a core or a disk.
    pub fn is_asleep(&self) -> io::Result<bool> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id()))?.flatten();
        let mut all =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("stat")).ok());
        Ok(all.all(|status| status_field(&status, 3) == "S"))
    }

    /// Gives how it ended. A process that is exiting by itself keeps its own status.
    pub fn end(mut self) -> io::Result<ProcessOutput> {
        self.kill();
        let ending = self.child.wait()?.into();
        Ok(ProcessOutput {
            ending,
            stdout: Vec::new(),
            stderr: contents(self.stderr.try_clone()?)?,
        })
    }

    fn kill(&mut self) {
        // Once the leader has been reaped, its group's number may be another's.
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
    }
}

impl Drop for RunningProcess {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

/// By the numbers of `proc_pid_stat(5)`. The second field is a name, which can hold anything.
fn status_field(status: &str, number: usize) -> &str {
    let after_name = status.rsplit_once(") ").unwrap_or_default().1;
    after_name.split(' ').nth(number - 3).unwrap_or_default()
}
