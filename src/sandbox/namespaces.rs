//! Gives a project's tests a network and a root folder of their own.
//!
//! The network holds nothing but loopback. A Unix socket is found through the file system, where
//! only the newest Landlock guards it, so the root holds nothing but what the tests may use.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString};
use std::fs::{self, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Component, Path, PathBuf};

use rustix::fs::{Mode, OFlags};
use rustix::mount::{self, MountPropagationFlags, UnmountFlags};
use rustix::net::{AddressFamily, SocketType};
use rustix::process;
use rustix::thread::{UnshareFlags, unshare_unsafe};

use super::checked;

/// The temporary folder, as the process sees it.
pub(super) const TEMPORARY: &str = "/tmp";

/// Everything is prepared before the fork, since the child must not allocate.
pub(super) struct LinuxNamespaces {
    root: CString,
    mounts: Vec<BindMount>,
    directory: CString,
    /// An ordinary user needs a user namespace, and keeps their ids in it.
    id_maps: Option<[(&'static CStr, String); 3]>,
}

struct BindMount {
    source: CString,
    target: CString,
    is_writable: bool,
}

/// These let `localhost` resolve.
const OWN_FILES: [(&str, &str); 2] = [
    ("etc/hosts", "127.0.0.1 localhost\n::1 localhost\n"),
    ("etc/nsswitch.conf", "hosts: files\n"),
];

const DESCRIPTOR_LINKS: [(&str, &str); 4] = [
    ("dev/fd", "/proc/self/fd"),
    ("dev/stdin", "/proc/self/fd/0"),
    ("dev/stdout", "/proc/self/fd/1"),
    ("dev/stderr", "/proc/self/fd/2"),
];

/// Programs follow links in the first two, such as `/proc/self/exe`. Landlock keeps their files
/// closed, and with them the links of other processes.
const ALSO_VISIBLE: [&str; 3] = ["/proc", "/etc/alternatives", "/dev/null"];

impl LinuxNamespaces {
    /// Lays the new root out in `root`, which must be empty. Each path keeps its name there.
    pub fn prepare(
        root: &Path,
        readable: &[PathBuf],
        writable: Option<&Path>,
        directory: Option<&Path>,
    ) -> io::Result<Self> {
        for folder in ["dev", "etc", "tmp"] {
            fs::create_dir(root.join(folder))?;
        }
        fs::set_permissions(root.join("tmp"), Permissions::from_mode(0o777))?;
        for (name, text) in OWN_FILES {
            fs::write(root.join(name), text)?;
        }
        for (name, target) in DESCRIPTOR_LINKS {
            symlink(target, root.join(name))?;
        }
        let visible = readable.iter().map(PathBuf::as_path).chain(ALSO_VISIBLE.map(Path::new));
        let writable = writable.map(Path::canonicalize).transpose()?;
        let mut mounts = Vec::new();
        for (name, real) in outermost(visible.chain(writable.as_deref())) {
            let place = root.join(name.strip_prefix("/").map_err(io::Error::other)?);
            fs::create_dir_all(place.parent().unwrap_or(root))?;
            if name != real {
                symlink(real, place)?;
                continue;
            }
            if real.is_dir() { fs::create_dir_all(&place) } else { fs::write(&place, "") }?;
            let is_writable = writable.as_ref() == Some(&real);
            mounts.push(BindMount { source: c_path(&real)?, target: c_path(&place)?, is_writable });
        }
        let (user, group) = (process::geteuid(), process::getegid());
        let id_maps = (!user.is_root()).then(|| {
            [
                (c"/proc/self/setgroups", "deny".to_owned()),
                (c"/proc/self/uid_map", format!("{0} {0} 1", user.as_raw())),
                (c"/proc/self/gid_map", format!("{0} {0} 1", group.as_raw())),
            ]
        });
        let directory = c_path(directory.unwrap_or(Path::new(TEMPORARY)))?;
        Ok(Self { root: c_path(root)?, mounts, directory, id_maps })
    }

    /// The files in `root` that `prepare` wrote for the process to read.
    pub fn own_files(root: &Path) -> [PathBuf; 2] {
        OWN_FILES.map(|(name, _)| root.join(name))
    }

    /// Called between `fork` and `exec`. What a user namespace grants is lost again at `exec`.
    pub fn enter(&self) -> io::Result<()> {
        let mut namespaces = UnshareFlags::NEWNET | UnshareFlags::NEWNS;
        namespaces.set(UnshareFlags::NEWUSER, self.id_maps.is_some());
        // SAFETY: only a split of the descriptor table could harm, and that is not asked for.
        unsafe { unshare_unsafe(namespaces) }?;
        for (file, text) in self.id_maps.iter().flatten() {
            let file = rustix::fs::open(*file, OFlags::WRONLY, Mode::empty())?;
            rustix::io::write(file, text.as_bytes())?;
        }
        // No mount below may show on the host.
        mount::mount_change(c"/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
        mount::mount_bind(&*self.root, &*self.root)?;
        for BindMount { source, target, is_writable } in &self.mounts {
            mount::mount_bind_recursive(&**source, &**target)?;
            // What lies under the host's `/tmp` would otherwise be as open as the new `/tmp`.
            if !is_writable {
                make_read_only(target)?;
            }
        }
        process::chdir(&*self.root)?;
        process::pivot_root(c".", c".")?;
        mount::unmount(c".", UnmountFlags::DETACH)?;
        process::chdir(&*self.directory)?;
        start_loopback()
    }
}

/// The names under which these paths are found, each with the real path behind it, but for those
/// that lie inside another. A path that does not exist is left out.
fn outermost<'a>(paths: impl Iterator<Item = &'a Path>) -> Vec<(PathBuf, PathBuf)> {
    let mut names = BTreeMap::new();
    for path in paths {
        let Ok(real) = path.canonicalize() else { continue };
        if path.is_absolute() && path.components().all(|part| part != Component::ParentDir) {
            names.insert(path.to_owned(), real.clone());
        }
        names.insert(real.clone(), real);
    }
    let mut names = Vec::from_iter(names);
    names.dedup_by(|(inner, _), (outer, _)| inner.starts_with(outer));
    names
}

fn c_path(path: &Path) -> io::Result<CString> {
    Ok(CString::new(path.as_os_str().as_bytes())?)
}

fn make_read_only(target: &CStr) -> io::Result<()> {
    let attributes = libc::mount_attr {
        attr_set: libc::MOUNT_ATTR_RDONLY,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    // SAFETY: the path and the attributes outlive the call, and the size is that of the attributes.
    checked(unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            libc::AT_FDCWD,
            target.as_ptr(),
            libc::AT_RECURSIVE,
            &raw const attributes,
            size_of::<libc::mount_attr>(),
        )
    })
}

fn start_loopback() -> io::Result<()> {
    let socket = rustix::net::socket(AddressFamily::INET, SocketType::DGRAM, None)?;
    // SAFETY: the request is plain data, for which zero is valid.
    let mut request: libc::ifreq = unsafe { std::mem::zeroed() };
    request.ifr_name[..2].copy_from_slice(&(*b"lo").map(|letter| letter as libc::c_char));
    request.ifr_ifru.ifru_flags = libc::IFF_UP as libc::c_short;
    // SAFETY: the request outlives the call, and is of the type that this command reads.
    checked(unsafe {
        libc::syscall(libc::SYS_ioctl, socket.as_raw_fd(), libc::SIOCSIFFLAGS, &raw const request)
    })
}
