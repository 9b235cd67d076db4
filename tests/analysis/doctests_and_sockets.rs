//! By default, the tests that count are those of `cargo test`: doctests too, and with sockets.

use std::os::unix::net::UnixListener;

use mutaduel::analysis::report::AnalysisNote;
use mutaduel::analysis::report::ProjectMutantStatus::Killed;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use tempfile::TempDir;

use crate::test_project::{Project, SMALL, status};

const LOOPBACK: &str = include_str!("projects/loopback.txt");

#[test]
fn doctests_count_by_default() {
    let project = Project::new(include_str!("projects/doctests.txt"));
    assert_eq!(project.analyze(".").0["score"], 1.0);
    assert_eq!(project.analyze(". --no-doctests").0["score"], 1.0 / 6.0);
    project.edit("src/lib.rs", "passes(80)", "passes(8)");
    assert!(project.error(".").contains("src/lib.rs - passes (line 1): it ended with"));
    project.edit("src/lib.rs", "passes(8)", "missing()");
    assert!(project.error(".").contains("(line 1): the example does not compile"));
}

#[test]
fn a_test_that_needs_loopback_does_not_skip_itself() {
    let (summary, report) = Project::new(LOOPBACK).analyze(".");
    assert_eq!((&summary["score"], report.summary.notes.len()), (&1.0.into(), 0));
}

#[test]
fn tests_have_localhost_unix_sockets_and_a_tmp_of_their_own() {
    let (_, report) =
        Project::new(include_str!("projects/sockets.txt")).analyze(". --operators ORU");
    assert_eq!(["named", "local", "documented"].map(|item| status(&report, item)), [Killed; 3]);
    assert!(!std::path::Path::new("/tmp/mutaduel-fixture.sock").exists());
}

/// The build reads a dependency with an absolute path where it lies.
#[test]
fn a_socket_beside_a_dependency_stays_out_of_reach() {
    let beside = TempDir::new().unwrap();
    let manifest = "[package]\nname = \"beside\"\nversion = \"0.1.0\"\n[lib]\npath = \"lib.rs\"";
    std::fs::write(beside.path().join("Cargo.toml"), manifest).unwrap();
    std::fs::write(beside.path().join("lib.rs"), "").unwrap();
    let path = beside.path().join("socket");
    let _listener = UnixListener::bind(&path).unwrap();
    let project = Project::new(SMALL);
    let dependency =
        format!("[dependencies]\nbeside = {{ path = {:?} }}\n[features]", beside.path());
    project.edit("Cargo.toml", "[features]", &dependency);
    project.write(
        "tests/out.rs",
        format!("#[test] fn t() {{ std::os::unix::net::UnixStream::connect({path:?}).unwrap(); }}"),
    );
    assert!(project.error(". --no-doctests").contains("NotFound"));
}

#[test]
fn the_result_says_where_the_kernel_allows_no_network() {
    // As in a container, `unshare` is refused: to this thread, and to all that it starts.
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let machine = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(
        [(libc::SYS_unshare, Vec::new())].into(),
        SeccompAction::Allow,
        refusal,
        machine,
    );
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let project = Project::new(LOOPBACK);
    let confined = || {
        seccompiler::apply_filter(&filter).unwrap();
        project.analyze(".").1.summary
    };
    let summary = std::thread::scope(|scope| scope.spawn(confined).join().unwrap());
    assert!(matches!(summary.notes[..], [AnalysisNote::NoLoopback { .. }]));
    assert_eq!(summary.counts.score, Some(0.0));
    // Those verdicts do not hold where there is a network.
    assert_eq!(project.analyze(".").0["score"], 1.0);
}
