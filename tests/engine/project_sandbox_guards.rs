//! The guards of the profiles for Cargo projects, aimed only at what the test itself made. Under
//! root they run again as an ordinary user, with those of `guards`.

use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};
use std::process::Command;

use mutaduel::sandbox::{ProcessExit, Sandbox, SandboxProfile};
use tempfile::TempDir;

use crate::sandbox_guards::{outside_file, shell, shell_in, state};

const PROFILES: [SandboxProfile; 3] =
    [SandboxProfile::Project, SandboxProfile::Test, SandboxProfile::Fetch];

fn succeeds(profile: SandboxProfile, script: &str) -> bool {
    shell(profile, script).ending == ProcessExit::Exited(0)
}

fn perl(program: &str) -> String {
    format!("perl -MSocket -e '{program} or die'")
}

#[test]
fn files_inside_are_open_and_files_outside_closed() {
    let file = outside_file();
    let (before, path) = (state(file.path()), file.path().to_str().unwrap());
    for profile in PROFILES {
        assert!(succeeds(profile, "mkdir a && echo x > a/b && ln -s a/b c && mv c d && cat d"));
        // In a test's own `/tmp`, writing to that path would only make a new file.
        let refused = [
            "cat F",
            "test -e F && echo x > F",
            "test -e F && truncate -s 0 F",
            "rm F",
            "ln F a",
            "ln -s F a; cat a",
        ];
        for attempt in refused {
            assert!(!succeeds(profile, &attempt.replace('F', path)), "{attempt}");
        }
        // These seem to succeed, and do nothing.
        shell(profile, &format!("chmod 600 {path}; touch -c -d 2001-01-01 {path}"));
        assert_eq!(state(file.path()), before);
    }
}

#[test]
fn a_build_cannot_connect_and_neither_it_nor_fetching_can_listen() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = |port| format!("pack_sockaddr_in({port}, INADDR_LOOPBACK)");
    let (open, own) = ("socket(S, AF_INET, SOCK_STREAM, 0)", listener.local_addr().unwrap().port());
    let connect = perl(&format!("{open} and connect(S, {})", address(own)));
    assert!(!succeeds(SandboxProfile::Project, &connect) && listener.accept().is_err());
    assert!(!succeeds(SandboxProfile::Project, &perl("socket(S, AF_INET, SOCK_DGRAM, 0)")));
    assert!(succeeds(SandboxProfile::Fetch, &connect) && listener.accept().is_ok());

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("socket");
    let _local = UnixListener::bind(&path).unwrap();
    let local =
        format!("socket(S, AF_UNIX, SOCK_STREAM, 0) and connect(S, pack_sockaddr_un({path:?}))");
    for profile in [SandboxProfile::Project, SandboxProfile::Fetch] {
        assert!(!succeeds(profile, &perl(&local)));
        assert!(!succeeds(profile, &perl(&format!("{open} and bind(S, {})", address(0)))));
    }
}

#[test]
fn a_test_reaches_its_own_sockets() {
    for (family, address) in [
        ("AF_INET", "pack_sockaddr_in(0, INADDR_LOOPBACK)"),
        ("AF_UNIX", r#"pack_sockaddr_un("/tmp/own")"#),
        ("AF_UNIX", r#"pack_sockaddr_un("\0own")"#),
    ] {
        let listen =
            format!("socket(L, {family}, SOCK_STREAM, 0) and bind(L, {address}) and listen(L, 1)");
        let connect = format!("socket(S, {family}, SOCK_STREAM, 0) and connect(S, getsockname(L))");
        assert!(
            succeeds(
                SandboxProfile::Test,
                &perl(&format!("{listen} and {connect} and accept(C, L)"))
            ),
            "{address}"
        );
    }
}

#[test]
fn a_test_reaches_no_socket_of_the_host() {
    let folder = TempDir::new().unwrap();
    let (path, name) = (folder.path().join("socket"), folder.path().to_str().unwrap());
    let by_port = TcpListener::bind("127.0.0.1:0").unwrap();
    let _by_path = UnixListener::bind(&path).unwrap();
    let _by_name = UnixListener::bind_addr(&SocketAddr::from_abstract_name(name).unwrap()).unwrap();
    let by_datagram = UdpSocket::bind("127.0.0.1:0").unwrap();
    let loopback = |address: std::net::SocketAddr| {
        format!("pack_sockaddr_in({}, INADDR_LOOPBACK)", address.port())
    };
    let through_this_process = format!("/proc/{}/root{}", std::process::id(), path.display());
    for (family, address) in [
        ("AF_INET", loopback(by_port.local_addr().unwrap())),
        ("AF_UNIX", format!("pack_sockaddr_un({path:?})")),
        ("AF_UNIX", format!("pack_sockaddr_un({through_this_process:?})")),
        ("AF_UNIX", format!("pack_sockaddr_un(\"\\0{name}\")")),
    ] {
        let connect =
            perl(&format!("socket(S, {family}, SOCK_STREAM, 0) and connect(S, {address})"));
        assert!(!succeeds(SandboxProfile::Test, &connect), "{address}");
        // Without a sandbox it connects, so the refusal is the sandbox's doing.
        assert_eq!(
            shell_in(&Sandbox::unconfined(), SandboxProfile::Test, &connect).ending,
            ProcessExit::Exited(0),
            "{address}"
        );
    }
    let address = loopback(by_datagram.local_addr().unwrap());
    assert!(succeeds(
        SandboxProfile::Test,
        &perl(&format!("socket(S, AF_INET, SOCK_DGRAM, 0) and send(S, 1, 0, {address})"))
    ));
    by_datagram.set_nonblocking(true).unwrap();
    assert!(by_datagram.recv(&mut [0]).is_err());
    for family in [libc::AF_NETLINK, libc::AF_PACKET, libc::AF_VSOCK] {
        let is_refused =
            format!("not socket(S, {family}, SOCK_DGRAM, 0) and $! == {}", libc::ENOSYS);
        assert!(succeeds(SandboxProfile::Test, &perl(&is_refused)), "{family}");
    }
    assert!(!succeeds(SandboxProfile::Test, "cat /proc/self/status"));
}

#[test]
fn signals_reach_only_what_the_process_started() {
    let mut bystander = Command::new("sleep").arg("120").spawn().unwrap();
    for profile in PROFILES {
        assert!(!succeeds(profile, &format!("kill {}", bystander.id())));
    }
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().unwrap();
    bystander.wait().unwrap();

    // An ordinary user gets no signals at all where Landlock cannot bound them.
    let scoped = landlock::Compatible::set_compatibility(
        landlock::Ruleset::default(),
        landlock::CompatLevel::HardRequirement,
    );
    let is_bounded = rustix::process::geteuid().is_root()
        || landlock::RulesetAttr::scope(scoped, landlock::Scope::Signal).is_ok();
    assert_eq!(
        succeeds(SandboxProfile::Project, "sleep 120 & kill -9 $! && ! wait $!"),
        is_bounded
    );
}

#[test]
fn nothing_leaves_the_process_group_or_inherits_the_environment() {
    for profile in PROFILES {
        assert!(succeeds(profile, &perl("fork and wait and exit $? >> 8; not setpgrp")));
        assert!(!succeeds(profile, "setsid --wait true"));
        assert_eq!(
            shell(profile, "env -u PATH -u PWD -u SHLVL -u _ -u HOME -u TMPDIR").stdout,
            b""
        );
    }
}
