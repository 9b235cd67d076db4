//! Which system calls a confined process may make. Any other fails with `ENOSYS`.
//!
//! Absent on purpose: sockets (but for fetching, and in a test's own network), signals (but within
//! a project), leaving the process group, and changing a file's mode, owner, times, length or
//! attributes by its path, which Landlock does not cover.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::SandboxProfile::{self, Fetch, Program, Project, Test, Tool, VirtualMachine};

type Result<T, E = BackendError> = std::result::Result<T, E>;

/// Loading a program, computing, and waiting for a fork. Nothing here can block on anything else,
/// so the CPU limit ends every run and no verdict depends on the wall clock.
#[rustfmt::skip]
const COMPUTE: &[c_long] = &[
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_getpid, SYS_gettid,
    SYS_brk, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap, SYS_madvise,
    SYS_read, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_ftruncate, SYS_close,
    SYS_dup, SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_clock_gettime,
    #[cfg(target_arch = "x86_64")] SYS_access,
    #[cfg(target_arch = "x86_64")] SYS_arch_prctl,
    #[cfg(target_arch = "x86_64")] SYS_dup2,
];

/// What a compiler and a linker need besides.
#[rustfmt::skip]
const BUILD: &[c_long] = &[
    SYS_futex, SYS_sched_yield, SYS_sched_getaffinity, SYS_clock_nanosleep, SYS_nanosleep,
    SYS_sigaltstack, SYS_restart_syscall, SYS_waitid, SYS_ppoll, SYS_pipe2, SYS_recvfrom, SYS_sendto,
    SYS_readv, SYS_pwrite64, SYS_fallocate, SYS_flock, SYS_fsync, SYS_msync, SYS_copy_file_range,
    SYS_getcwd, SYS_chdir, SYS_getdents64, SYS_readlinkat, SYS_faccessat2, SYS_statfs, SYS_fstatfs,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_umask,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getppid,
    SYS_getrandom, SYS_getrusage, SYS_times, SYS_gettimeofday, SYS_sysinfo, SYS_uname,
    #[cfg(target_arch = "x86_64")] SYS_lstat,
    #[cfg(target_arch = "x86_64")] SYS_mkdir,
    #[cfg(target_arch = "x86_64")] SYS_poll,
    #[cfg(target_arch = "x86_64")] SYS_readlink,
    #[cfg(target_arch = "x86_64")] SYS_rename,
    #[cfg(target_arch = "x86_64")] SYS_rmdir,
    #[cfg(target_arch = "x86_64")] SYS_stat,
    #[cfg(target_arch = "x86_64")] SYS_unlink,
    SYS_renameat,
];

/// What Cargo, git, build scripts and tests with an event loop need besides.
#[rustfmt::skip]
const PROJECT: &[c_long] = &[
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_pselect6, SYS_pidfd_open,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime, SYS_setitimer, SYS_getitimer,
    SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_rt_sigpending, SYS_clock_getres, SYS_getcpu,
    SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername, SYS_getsockopt,
    SYS_setsockopt, SYS_symlinkat, SYS_fchdir, SYS_fdatasync, SYS_preadv, SYS_pwritev, SYS_splice,
    SYS_memfd_create, SYS_membarrier, SYS_close_range, SYS_getpgid, SYS_getsid, SYS_getgroups,
    SYS_getresuid, SYS_getresgid, SYS_getpriority,
    #[cfg(target_arch = "x86_64")] SYS_alarm,
    #[cfg(target_arch = "x86_64")] SYS_epoll_wait,
    #[cfg(target_arch = "x86_64")] SYS_fadvise64,
    #[cfg(target_arch = "x86_64")] SYS_getpgrp,
    #[cfg(target_arch = "x86_64")] SYS_link,
    #[cfg(target_arch = "x86_64")] SYS_pause,
    #[cfg(target_arch = "x86_64")] SYS_pipe,
    #[cfg(target_arch = "x86_64")] SYS_select,
    #[cfg(target_arch = "x86_64")] SYS_sendfile,
    #[cfg(target_arch = "x86_64")] SYS_symlink,
];

/// Unpacking an archive sets modes and times, and fails where it cannot.
#[rustfmt::skip]
const UNPACK: &[c_long] = &[
    SYS_fchmodat, SYS_utimensat,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
];

#[rustfmt::skip]
const SOCKET: &[c_long] = &[
    SYS_bind, SYS_listen, SYS_accept, SYS_accept4, SYS_connect, SYS_sendmmsg, SYS_recvmmsg,
];

const SIGNAL: &[c_long] = &[SYS_kill, SYS_tgkill, SYS_tkill, SYS_pidfd_send_signal];

const NAMESPACES: c_int = CLONE_NEWNS
    | CLONE_NEWCGROUP
    | CLONE_NEWUTS
    | CLONE_NEWIPC
    | CLONE_NEWUSER
    | CLONE_NEWPID
    | CLONE_NEWNET;

/// The filters, in the order in which to apply them. Signals are allowed only where Landlock or a
/// separate user keeps them inside the sandbox.
pub(super) fn filters(profile: SandboxProfile, may_signal: bool) -> Result<Vec<BpfProgram>> {
    let mut filters = Vec::new();
    let mut allowed = SyscallRules::default();
    allowed.always(COMPUTE);
    allowed.when(SYS_prlimit64, 0, Eq, &[0])?;
    allowed.when(SYS_prctl, 0, Eq, &[PR_SET_PDEATHSIG, PR_SET_DUMPABLE, PR_SET_NAME])?;
    // Before its third version, Landlock lets a file opened for reading be truncated.
    allowed.when(SYS_openat, 2, bits(O_TRUNC), &[0])?;
    match profile {
        Program => {
            // The C library wakes waiters even where there are none.
            allowed.when(SYS_futex, 1, bits(FUTEX_CMD_MASK), &[FUTEX_WAKE])?;
            let forbidden = NAMESPACES | CLONE_PARENT | CLONE_VM | CLONE_VFORK;
            allowed.when(SYS_clone, 0, bits(forbidden), &[0])?;
        }
        Tool | VirtualMachine | Project | Test | Fetch => {
            allowed.always(BUILD);
            let thread = if profile == VirtualMachine { CLONE_THREAD } else { 0 };
            allowed.when(SYS_clone, 0, bits(NAMESPACES | CLONE_PARENT | thread), &[thread])?;
            #[cfg(target_arch = "x86_64")]
            allowed.always(if profile == VirtualMachine { &[] } else { &[SYS_vfork] });
            allowed.when(SYS_openat, 2, bits(O_ACCMODE), &[O_WRONLY, O_RDWR])?;
            // A datagram socket could send to any address; these are tied to each other.
            allowed.when(SYS_socketpair, 1, bits(0xf), &[SOCK_STREAM, SOCK_SEQPACKET])?;
            allowed.when(SYS_ioctl, 1, Eq, &[FIONBIO as c_int, FIOCLEX as c_int])?;
            let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
            allowed.when(SYS_fcntl, 1, Eq, &commands)?;
            // Copying a file sets its mode, but any file open for reading could be given one. So
            // the call succeeds and does nothing: of two filters, the stricter answer holds.
            let mut feigned = SyscallRules::default();
            for calls in [&[SYS_fchmod][..], if profile.is_for_projects() { UNPACK } else { &[] }] {
                feigned.always(calls);
                allowed.always(calls);
            }
            filters.push(feigned.filter(SeccompAction::Errno(0), SeccompAction::Allow)?);
        }
    }
    if profile == VirtualMachine {
        allowed.always(&[SYS_clock_getres, SYS_getcpu]);
        allowed.when(SYS_ioctl, 1, Eq, &[FIONREAD as c_int])?;
    }
    if profile.is_for_projects() {
        allowed.always(PROJECT);
        allowed.when(SYS_prctl, 0, Eq, &[PR_GET_NAME, PR_SET_CHILD_SUBREAPER])?;
        allowed.when(SYS_ioctl, 1, Eq, &[FIONREAD as c_int])?;
        let locks = [F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW];
        allowed.when(SYS_fcntl, 1, Eq, &locks)?;
        if may_signal {
            allowed.always(SIGNAL);
        }
    }
    if profile == Test {
        // Some other families, such as that of virtual machines, reach past a network namespace.
        for family in [AF_INET, AF_INET6, AF_UNIX] {
            for protocol in [0, IPPROTO_TCP, IPPROTO_UDP] {
                allowed.when_all(SYS_socket, &[(0, Eq, family), (2, Eq, protocol)])?;
            }
        }
        allowed.when(SYS_socketpair, 0, Eq, &[AF_UNIX])?;
        allowed.always(SOCKET);
    }
    if profile == Fetch {
        // No local sockets, and no listening.
        allowed.when(SYS_socket, 0, Eq, &[AF_INET, AF_INET6])?;
        allowed.always(&[SYS_connect, SYS_sendmmsg]);
    }
    // `ENOSYS` makes the C library fall back from newer calls, such as `clone3`, to those above.
    filters.push(allowed.filter(SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))?);
    Ok(filters)
}

#[derive(Default)]
struct SyscallRules(BTreeMap<i64, Vec<SeccompRule>>);

impl SyscallRules {
    fn filter(self, listed: SeccompAction, other: SeccompAction) -> Result<BpfProgram> {
        SeccompFilter::new(self.0, other, listed, std::env::consts::ARCH.try_into()?)?.try_into()
    }

    fn always(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    /// Lists the call where its argument compares so with any of the values.
    fn when(
        &mut self,
        call: c_long,
        argument: u8,
        comparison: SeccompCmpOp,
        values: &[c_int],
    ) -> Result<()> {
        let add = |&value| self.when_all(call, &[(argument, comparison.clone(), value)]);
        values.iter().try_for_each(add)
    }

    /// Lists the call where each of these arguments compares so with its value.
    fn when_all(&mut self, call: c_long, arguments: &[(u8, SeccompCmpOp, c_int)]) -> Result<()> {
        let conditions = arguments.iter().cloned().map(|(argument, comparison, value)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64)
        });
        let rule = SeccompRule::new(conditions.collect::<Result<_, _>>()?)?;
        self.0.entry(call).or_default().push(rule);
        Ok(())
    }
}

fn bits(mask: c_int) -> SeccompCmpOp {
    MaskedEq(u64::from(mask as u32))
}
