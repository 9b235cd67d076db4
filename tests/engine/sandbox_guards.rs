//! Each guard of the sandbox against a small program, aimed only at what the test itself made.

use crate::fixtures::rust;
use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use mutaduel::judge::{Judge, JudgeConfig, JudgeError};
use mutaduel::languages::rust::runtime::Toolchain;
use mutaduel::mutation::SourceErrorKind;
use mutaduel::rules::FailureCause;
use mutaduel::sandbox::{
    ProcessExit, ProcessLimits, ProcessOutput, ProcessSpec, Sandbox, SandboxProfile,
};
use tempfile::{NamedTempFile, TempDir};

use crate::fixtures::{self, judge};
use mutaduel::judge::OutcomeMatrix;
use mutaduel::languages::open_judge;

const SUBJECT: &str = "pub fn one() -> u64 { 1 }";
const TEST: &str = "#[test] fn t() { assert_eq!(one(), 1); }";

/// Why a test with this body fails on the subject.
fn cause_with(judge: &Judge, body: &str) -> Option<FailureCause> {
    let subject = judge.compile(&rust(SUBJECT)).unwrap();
    let matrix =
        OutcomeMatrix::run(&subject, &[format!("#[test] fn t() {{ {body}; }}")], &[]).unwrap();
    matrix.suites[0][0].failure.as_ref().map(|failure| failure.cause)
}

/// The body fails in the sandbox and leaves `untouched` true. Without one it passes, so the
/// refusal is the sandbox's doing.
fn blocked(body: &str, untouched: impl FnOnce() -> bool) {
    assert_eq!(cause_with(judge(), body), Some(FailureCause::WrongValue), "{body}");
    assert!(untouched(), "{body}");
    let open = open_judge(JudgeConfig { sandboxed: false, ..fixtures::config() }).unwrap();
    assert_eq!(cause_with(&open, body), None, "{body}");
}

fn stopped(body: &str, cause: FailureCause) {
    stopped_with(judge(), body, cause);
}

/// A test and a mutant with this body both end so, and the judge goes on.
fn stopped_with(judge: &Judge, body: &str, cause: FailureCause) {
    assert_eq!(cause_with(judge, body), Some(cause), "as a test: {body}");
    let subject = judge.compile(&rust(SUBJECT)).unwrap();
    let mutants = subject.source.edits(&[
        format!("pub fn one() -> u64 {{ {body}; 1 }}"),
        SUBJECT.replace("{ 1", "{ 0 + 1"),
    ]);
    let rows = OutcomeMatrix::run(&subject, &[TEST.to_owned()], &mutants).unwrap().mutants;
    let causes: Vec<_> = rows
        .iter()
        .map(|row| row.as_ref().unwrap().outcomes[0].kill().map(|it| it.cause))
        .collect();
    assert_eq!(causes, [Some(cause), None], "as a mutant: {body}");
}

/// Anyone may change it, so that only the sandbox can refuse.
pub fn outside_file() -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, "secret").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o666)).unwrap();
    file
}

pub fn state(file: &Path) -> (String, u32, std::time::SystemTime) {
    let metadata = fs::metadata(file).unwrap();
    (fs::read_to_string(file).unwrap(), metadata.permissions().mode(), metadata.modified().unwrap())
}

/// A shell with all that the compiler may do.
fn as_compiler(script: &str) -> ProcessOutput {
    shell(SandboxProfile::Tool, script)
}

pub fn shell(profile: SandboxProfile, script: &str) -> ProcessOutput {
    shell_in(&Sandbox::new().unwrap(), profile, script)
}

pub fn shell_in(sandbox: &Sandbox, profile: SandboxProfile, script: &str) -> ProcessOutput {
    let folder = TempDir::new().unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    let (cpu, wall) = (Duration::from_secs(10), Duration::from_secs(120));
    let launch = ProcessSpec {
        program: Path::new("/bin/sh"),
        arguments: vec!["-c".into(), script.into()],
        environment: vec![("PATH", "/usr/bin:/bin".into())],
        input: &[],
        folder: folder.path(),
        readable: Vec::new(),
        profile,
        limits: ProcessLimits {
            memory: 1 << 30,
            stack: 8 << 20,
            file_size: 1 << 20,
            cpu,
            wall,
            // Below the judge's limits, since another test's judge may draw the same user id.
            tasks: 40,
        },
    };
    sandbox.run(&launch).unwrap()
}

#[test]
fn a_run_cannot_touch_a_file_outside() {
    let attempts = [
        "std::fs::read(PATH).unwrap();",
        "std::fs::write(PATH, \"x\").unwrap();",
        "std::fs::set_permissions(PATH, std::os::unix::fs::PermissionsExt::from_mode(0o600)).unwrap();",
        "std::fs::remove_file(PATH).unwrap();",
    ];
    for attempt in attempts {
        let file = outside_file();
        let before = state(file.path());
        blocked(&attempt.replace("PATH", &format!("{:?}", file.path())), || {
            state(file.path()) == before
        });
    }
}

#[test]
fn the_compiler_cannot_touch_a_file_outside() {
    let file = outside_file();
    let before = state(file.path());
    let reading =
        format!("pub fn one() -> usize {{ compile_error!(include_str!({:?})) }}", file.path());
    let Err(JudgeError::Rejected(rejection)) = judge().compile(&rust(&reading)) else {
        panic!("it compiled")
    };
    let said = format!("{rejection:?}");
    assert!(said.contains("Permission denied") && !said.contains("secret"), "{said}");

    assert_eq!(as_compiler("echo inside > own && cat own").stdout, b"inside\n");
    let attempts =
        ["cat F", "echo x > F", "chmod 600 F", "touch -c F", "truncate -s 0 F", "rm F", "ln F own"];
    for attempt in attempts {
        let finished = as_compiler(&attempt.replace('F', file.path().to_str().unwrap()));
        assert!(
            matches!(finished.ending, ProcessExit::Exited(1 | 2)),
            "{attempt}: {:?}",
            finished.ending
        );
        assert_eq!(state(file.path()), before, "{attempt}");
    }
}

#[test]
fn the_compiler_cannot_set_a_mode_through_a_descriptor() {
    let script = "echo x > own; perl -e 'open F, \"own\"; print chmod 0600, *F'; stat -c ' %a' own";
    assert_eq!(as_compiler(script).stdout, b"1 666\n");
}

#[test]
fn nothing_is_inherited() {
    assert_eq!(
        cause_with(
            judge(),
            "assert!(std::env::vars().all(|(name, _)| name.starts_with(\"LD_\")));"
        ),
        None
    );
    assert_eq!(cause_with(judge(), "assert_eq!(option_env!(\"HOME\"), None);"), None);
    let inheritable = rustix::io::dup(outside_file().as_file()).unwrap();
    let read = "unsafe extern \"C\" { safe fn dup(fd: i32) -> i32; } assert!(dup(FD) < 0);";
    let number = std::os::fd::AsRawFd::as_raw_fd(&inheritable).to_string();
    assert_eq!(cause_with(judge(), &read.replace("FD", &number)), None);
}

#[test]
fn a_run_cannot_connect() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap();
    blocked(&format!("std::net::TcpStream::connect(\"{address}\").unwrap();"), || {
        listener.accept().is_err()
    });

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("socket");
    let listener = UnixListener::bind(&path).unwrap();
    listener.set_nonblocking(true).unwrap();
    blocked(&format!("std::os::unix::net::UnixStream::connect({path:?}).unwrap();"), || {
        listener.accept().is_err()
    });
}

#[test]
fn nothing_can_signal_another_process() {
    let mut bystander = Command::new("sleep").arg("120").spawn().unwrap();
    let id = bystander.id();
    assert_ne!(as_compiler(&format!("kill {id}")).ending, ProcessExit::Exited(0));
    let body = format!(
        "unsafe extern \"C\" {{ safe fn kill(id: i32, signal: i32) -> i32; }} assert_eq!(kill({id}, 15), 0);"
    );
    blocked(&body, || bystander.try_wait().unwrap().is_none());
    assert!(!bystander.wait().unwrap().success());
}

#[test]
fn a_run_cannot_fork_or_start_a_thread() {
    let forks = "unsafe extern \"C\" { safe fn fork() -> i32; safe fn _exit(status: i32) -> !; }
        for _ in 0..100 { match fork() { 0 => _exit(0), id => assert!(id < 0) } }";
    assert_eq!(cause_with(judge(), forks), None);
    assert_eq!(
        cause_with(judge(), "assert!(std::thread::Builder::new().spawn(|| ()).is_err());"),
        None
    );
}

#[test]
fn a_tool_cannot_fork_past_the_limit_or_leave_a_process_behind() {
    // An ordinary user's limit also has room for every task on the machine.
    let machine: usize = fs::read_to_string("/proc/loadavg")
        .unwrap()
        .split([' ', '/'])
        .nth(4)
        .unwrap()
        .parse()
        .unwrap();
    let attempts = machine + 500;
    let finished = as_compiler(&format!(
        "i=0; while [ $i -lt {attempts} ]; do sleep 120 & echo $!; i=$((i+1)); done"
    ));
    let started = String::from_utf8(finished.stdout).unwrap();
    assert!((1..attempts).contains(&started.lines().count()), "{}", started.lines().count());

    let alive = |id: &&str| {
        fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|line| line == b"sleep\x00120\0")
    };
    let gone = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        !started.lines().any(|id| alive(&id))
    });
    assert!(gone);
}

#[test]
fn endless_loops_run_out_of_steps() {
    stopped("loop {}", FailureCause::Steps);
    // Unoptimised iterators are slow, so a busy machine could reach the time limit first.
    let limits = mutaduel::judge::JudgeLimits { steps: 1_000_000, ..Default::default() };
    let judge = open_judge(JudgeConfig { limits, ..fixtures::config() }).unwrap();
    stopped_with(&judge, "(0u64..).map(|it| it % 2).max()", FailureCause::Steps);
}

#[test]
fn what_no_step_counts_runs_out_of_time() {
    stopped("std::iter::repeat(1u8).fold(0, u8::wrapping_add)", FailureCause::Time);
    stopped("std::thread::sleep(std::time::Duration::from_secs(3600))", FailureCause::Time);
}

#[test]
fn a_deadlock_runs_out_of_time() {
    let body =
        "let lock = std::sync::Mutex::new(0); let _held = lock.lock(); let _again = lock.lock();";
    assert_eq!(cause_with(judge(), body), Some(FailureCause::Time));
}

#[test]
fn endless_recursion_overflows_the_stack() {
    stopped("fn down(n: u64) -> u64 { down(n + 1) + 1 } down(0)", FailureCause::StackOverflow);
}

#[test]
fn endless_allocation_runs_out_of_memory() {
    stopped(
        "let mut all = Vec::new(); loop { all.push(vec![0u8; 1 << 20]); }",
        FailureCause::Memory,
    );
}

#[test]
fn endless_output_is_cut_off() {
    stopped("loop { println!(\"again and again\"); }", FailureCause::Output);
}

#[test]
fn leaving_early_is_no_pass() {
    stopped("println!(\"test t ... ok\"); std::process::exit(0)", FailureCause::Exit);
    stopped("std::process::abort()", FailureCause::Exit);
}

#[test]
fn a_compilation_past_its_limits_is_refused() {
    let limits = mutaduel::judge::JudgeLimits { compile_seconds: 1, ..Default::default() };
    let judge = open_judge(JudgeConfig { limits, ..fixtures::config() }).unwrap();
    for costly in ["pub const N: u8 = loop {};", "pub static TABLE: [u8; 1 << 32] = [1; 1 << 32];"]
    {
        let Err(JudgeError::Rejected(rejection)) = judge.compile(&rust(costly)) else {
            panic!("{costly}")
        };
        let exhausted = format!("{rejection}").contains("more memory than available");
        assert!(
            exhausted || matches!(rejection.kind, SourceErrorKind::CompileLimit { seconds: 1, .. }),
            "{rejection}"
        );
    }
}

#[test]
fn deep_nesting_is_refused_and_a_hundred_levels_work() {
    for (open, close) in [("(", ")"), ("{", "}"), ("!", ""), ("1|", ""), ("", "|1")] {
        let nested = |levels| {
            format!("pub fn one() -> u64 {{ {}1{} }}", open.repeat(levels), close.repeat(levels))
        };
        let Err(JudgeError::Rejected(rejection)) = judge().compile(&rust(&nested(50_000))) else {
            panic!("{open}")
        };
        assert!(
            matches!(rejection.kind, SourceErrorKind::TooDeep { .. })
                && rejection.position.is_some(),
            "{rejection}"
        );
        for levels in [100, 990] {
            let subject = judge().compile(&rust(&nested(levels))).unwrap();
            assert_eq!(
                OutcomeMatrix::run(&subject, &[TEST.to_owned()], &[]).unwrap().suites[0][0].failure,
                None
            );
        }
    }
}

/// Root takes another path through the sandbox, so under root all of the above runs once more as
/// `nobody`, from a folder that has links to the toolchain, which root's home may hide.
#[test]
fn these_guards_hold_for_an_ordinary_user() {
    if !rustix::process::geteuid().is_root() {
        let id = as_compiler("id -u").stdout;
        return assert_eq!(
            String::from_utf8(id).unwrap().trim(),
            rustix::process::geteuid().as_raw().to_string()
        );
    }
    const NOBODY: u32 = 65534;
    let home = TempDir::new().unwrap();
    let rustc = Toolchain::find().unwrap().rustc;
    fs::create_dir(home.path().join("bin")).unwrap();
    let wanted = [
        (rustc.parent().unwrap().with_file_name("lib"), "lib"),
        (rustc, "bin/rustc"),
        (fixtures::binary(), "mutaduel"),
        (std::env::current_exe().unwrap(), "tests"),
    ];
    for (from, to) in wanted {
        let copy = |how| {
            Command::new("cp")
                .arg(how)
                .arg("-T")
                .arg(&from)
                .arg(home.path().join(to))
                .output()
                .unwrap()
                .status
                .success()
        };
        assert!(copy("-al") || copy("-a"), "{from:?}");
    }
    chown(&home, Some(NOBODY), Some(NOBODY)).unwrap();

    let mut tests = Command::new(home.path().join("tests"));
    tests.arg("guards::").uid(NOBODY).gid(NOBODY).current_dir(&home).env_remove("LD_LIBRARY_PATH");
    let output = tests
        .env(fixtures::ELSEWHERE, home.path())
        .env("RUSTC", home.path().join("bin/rustc"))
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && printed.contains("a_run_cannot_connect ... ok"),
        "{printed}"
    );
}
