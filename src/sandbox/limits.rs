//! The resources that a confined process may use.

use std::time::Duration;
use std::{fs, io};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::SandboxProfile;

/// Sizes are in bytes. All but `wall` and `tasks` hold for each process alone.
#[derive(Clone, Copy)]
pub struct ProcessLimits {
    pub memory: u64,
    pub stack: u64,
    pub file_size: u64,
    pub cpu: Duration,
    pub wall: Duration,
    /// Processes and threads together.
    pub tasks: u64,
}

/// The limits as the kernel takes them. They are worked out before the fork.
pub(super) struct PreparedRlimits([(Resource, u64); 7]);

impl ProcessLimits {
    pub(super) fn prepare(
        &self,
        own_user: bool,
        profile: SandboxProfile,
    ) -> io::Result<PreparedRlimits> {
        // The kernel counts tasks by user, so a shared user's other tasks need room as well.
        let others = if own_user { 0 } else { tasks_on_this_machine()? };
        let wanted = [
            (Resource::As, self.memory),
            (Resource::Stack, self.stack),
            (Resource::Fsize, self.file_size),
            (Resource::Cpu, self.cpu.as_secs()),
            (Resource::Nproc, others + self.tasks),
            (Resource::Nofile, if profile.is_for_projects() { 4096 } else { 256 }),
            (Resource::Core, 0),
        ];
        Ok(PreparedRlimits(wanted.map(|(resource, limit)| {
            (resource, limit.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)))
        })))
    }
}

impl PreparedRlimits {
    /// Called between `fork` and `exec`.
    pub fn apply(&self) -> io::Result<()> {
        for (resource, limit) in self.0 {
            setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) })?;
        }
        Ok(())
    }
}

/// The file reads `0.1 0.2 0.3 RUNNING/ALL LAST_PID`.
fn tasks_on_this_machine() -> io::Result<u64> {
    let load = fs::read_to_string("/proc/loadavg")?;
    let all = load.split([' ', '/']).nth(4).and_then(|count| count.parse().ok());
    all.ok_or_else(|| io::Error::other("/proc/loadavg has no count of tasks"))
}
