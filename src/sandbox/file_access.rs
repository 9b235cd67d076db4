//! Which files a confined process can reach, enforced by Landlock.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::SandboxProfile::{Fetch, Program, Project, Test, Tool, VirtualMachine};
use super::namespaces::LinuxNamespaces;
use super::{ProcessSpec, SandboxError, SandboxProfile, checked};

/// Programs and libraries only: `/usr/src` and `/usr/local` may well hold a site's data.
const SYSTEM: [&str; 8] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/etc/ld.so.cache",
];

/// Without these, a virtual machine takes seconds to gather a seed by itself.
const RANDOM_DEVICES: [&str; 2] = ["/dev/random", "/dev/urandom"];

/// What C compilers, scripts and tests expect of any system.
const FOR_PROJECTS: [&str; 6] =
    ["/usr/include", "/usr/share", "/etc/localtime", "/dev/zero", "/dev/random", "/dev/urandom"];

/// Names and public certificates. The private keys in `/etc/ssl` and `/etc/pki` stay out.
const FOR_FETCHING: [&str; 12] = [
    "/etc/gai.conf",
    "/etc/host.conf",
    "/etc/hosts",
    "/etc/nsswitch.conf",
    "/etc/resolv.conf",
    "/etc/ca-certificates",
    "/etc/pki/ca-trust",
    "/etc/pki/tls/certs",
    "/etc/ssl/cert.pem",
    "/etc/ssl/certs",
    "/etc/ssl/openssl.cnf",
    "/usr/local/share/ca-certificates",
];

/// What must be enforced. The seccomp filter and the namespaces cover all that later versions add.
const REQUIRED: ABI = ABI::V2;
const WANTED: ABI = ABI::V9;

/// Denies everything, but the network for fetching and for tests, whose network is their own. Fails
/// on a kernel that would not enforce it.
pub(super) fn ruleset(profile: SandboxProfile) -> Result<RulesetCreated, RulesetError> {
    let files = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(REQUIRED))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(WANTED))?
        .scope(Scope::from_all(WANTED))?;
    match profile {
        Test | Fetch => files.create(),
        _ => files.handle_access(AccessNet::from_all(WANTED))?.create(),
    }
}

/// Whether the kernel keeps a confined process from signalling any that it did not start.
pub(super) fn scopes_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}

/// What a process may read outside the job's folder.
pub(super) fn readable(spec: &ProcessSpec) -> Vec<PathBuf> {
    let further: &[&[&str]] = match spec.profile {
        Tool | Program => &[],
        VirtualMachine => &[&RANDOM_DEVICES],
        Project | Test => &[&FOR_PROJECTS],
        Fetch => &[&FOR_PROJECTS, &FOR_FETCHING],
    };
    let system = SYSTEM.into_iter().chain(further.concat()).map(PathBuf::from);
    system.chain(spec.readable.iter().cloned()).chain([spec.program.to_owned()]).collect()
}

pub(super) fn rules(spec: &ProcessSpec, writable: Option<&Path>) -> Result<OwnedFd, SandboxError> {
    let (read, all) = (AccessFs::from_read(WANTED), AccessFs::from_all(WANTED));
    let mut readable = readable(spec);
    let (folder, access) = match spec.profile {
        Program | VirtualMachine => (spec.folder.to_owned(), read),
        Tool | Project | Fetch => (spec.folder.to_owned(), all),
        // A rule on the root itself would open all that is mounted in it.
        Test => {
            readable.extend(LinuxNamespaces::own_files(spec.folder));
            (spec.folder.join("tmp"), all)
        }
    };
    let rules: Option<OwnedFd> = ruleset(spec.profile)?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules([&*folder].into_iter().chain(writable), access))?
        .into();
    Ok(rules.ok_or(io::Error::from(io::ErrorKind::Unsupported))?)
}

/// Called between `fork` and `exec`.
pub(super) fn enforce(rules: &OwnedFd) -> io::Result<()> {
    // SAFETY: the call takes a descriptor that we own, and no pointer.
    checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) })
}
