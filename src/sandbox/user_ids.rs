//! Under root, each process becomes a user of its own, because root ignores the process limit.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use rustix::process::{Gid, Uid, geteuid};
use rustix::thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets};

use super::SandboxProfile;

/// Neither distributions nor systemd assign these user ids, and containers still map them.
const UNUSED: Range<u32> = 60_578..60_928;
/// A virtual machine lives long, so a short process would else soon draw its id and share its limit.
const UNUSED_FOR_MACHINES: Range<u32> = 60_928..61_056;
/// Projects have their own range, since a project may signal any process of its own user.
const UNUSED_FOR_PROJECTS: Range<u32> = 61_056..61_184;

pub(super) struct UnixUidPool {
    issued: AtomicU32,
    kept: CapabilitySet,
}

#[derive(Clone, Copy)]
pub(super) struct SandboxUser {
    id: u32,
    kept: CapabilitySet,
}

impl UnixUidPool {
    pub fn if_root() -> io::Result<Option<Self>> {
        if !geteuid().is_root() {
            return Ok(None);
        }
        // The toolchain is often under root's home, so the new user must pass through closed
        // folders, while Landlock bounds what it opens. Containers grant only the second of these.
        let permitted = thread::capabilities(None)?.permitted;
        let wanted = [CapabilitySet::DAC_READ_SEARCH, CapabilitySet::DAC_OVERRIDE];
        let kept = wanted.into_iter().find(|&capability| permitted.contains(capability));
        let lack = || io::Error::other("root lacks CAP_DAC_READ_SEARCH; run as an ordinary user");
        let kept = kept.ok_or_else(lack)?;
        Ok(Some(Self { issued: AtomicU32::new(std::process::id()), kept }))
    }

    pub fn next(&self, profile: SandboxProfile) -> SandboxUser {
        let ids = match profile {
            SandboxProfile::VirtualMachine => UNUSED_FOR_MACHINES,
            _ if profile.is_for_projects() => UNUSED_FOR_PROJECTS,
            _ => UNUSED,
        };
        let issued = self.issued.fetch_add(1, Ordering::Relaxed);
        SandboxUser { id: ids.start + issued % ids.len() as u32, kept: self.kept }
    }
}

impl SandboxUser {
    /// Called between `fork` and `exec`.
    pub fn assume(self) -> io::Result<()> {
        let (user, group, kept) = (Uid::from_raw(self.id), Gid::from_raw(self.id), self.kept);
        thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)?;
        thread::set_thread_groups(&[])?;
        thread::set_thread_res_gid(group, group, group)?;
        thread::set_thread_res_uid(user, user, user)?;
        let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: kept };
        thread::set_capabilities(None, sets)?;
        Ok(thread::configure_capability_in_ambient_set(kept, true)?)
    }
}
