//! Toolchains other than rustup's: one that links with GNU ld, and some that cannot be used.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::TestServer;
use crate::game_fixtures::*;

fn print(what: &str) -> PathBuf {
    let printed = Command::new("rustc").args(["--print", what]).output().unwrap().stdout;
    String::from_utf8(printed).unwrap().trim().into()
}

/// Makes a second toolchain out of the installed one's files, without its lld, and gives its rustc.
/// That first runs `script`, which can set `$flags`. The path is the same in each run, so that the
/// harness is compiled only once.
fn toolchain(name: &str, script: &str) -> PathBuf {
    let real = print("sysroot");
    let sysroot = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("sysroot-{name}"));
    if sysroot.exists() {
        fs::remove_dir_all(&sysroot).unwrap();
    }
    let add = |file: &Path, name: &Path| {
        let place = sysroot.join(name);
        fs::create_dir_all(place.parent().unwrap()).unwrap();
        fs::hard_link(file, &place).or_else(|_| fs::copy(file, &place).map(drop)).unwrap();
    };
    let libraries = [real.join("lib"), print("target-libdir")].map(fs::read_dir);
    let libraries = libraries.into_iter().flat_map(Result::unwrap).map(|file| file.unwrap().path());
    for file in libraries.chain(["bin/cargo", "bin/rustdoc"].map(|name| real.join(name))) {
        if file.is_file() {
            add(&file, file.strip_prefix(&real).unwrap());
        }
    }
    add(&real.join("bin/rustc"), Path::new("lib/rustc"));

    // lld is the default only on this architecture.
    let linker = if cfg!(target_arch = "x86_64") { "-Clinker-features=-lld" } else { "" };
    let rustc = sysroot.join("bin/rustc");
    let start = format!("exec '{}/lib/rustc' {linker} $flags \"$@\"", sysroot.display());
    // `cargo test` sets this to the installed toolchain, which rustc would then take for its own.
    fs::write(&rustc, format!("#!/bin/sh\nunset LD_LIBRARY_PATH\n{script}\n{start}\n")).unwrap();
    fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
    let printed = Command::new(&rustc).arg("--print=sysroot").output().unwrap().stdout;
    let found = String::from_utf8(printed).unwrap();
    assert_eq!(Path::new(found.trim()), sysroot.canonicalize().unwrap());
    rustc
}

fn server_with(rustc: &Path) -> TestServer {
    let mut server = TestServer::unstarted(TestServer::usual_postgres(), &[]);
    server.launcher = vec!["env".into(), format!("RUSTC={}", rustc.display())];
    server
}

/// The checks of `doctor` that fail.
fn failed_checks(server: &TestServer) -> Vec<Value> {
    let output = server.command("doctor").arg("--json").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["ok"], output.status.success());
    let checks = report["checks"].as_array().unwrap();
    checks.iter().filter(|check| check["ok"] == false).cloned().collect()
}

/// `MUTADUEL_TEST_RUSTC` can name another such rustc, such as Debian's.
#[test]
fn doctor_a_duel_and_an_analysis_pass_with_gnu_ld() {
    let named = std::env::var_os("MUTADUEL_TEST_RUSTC").map(PathBuf::from);
    let rustc = named.unwrap_or_else(|| toolchain("gnu-ld", ""));
    let mut server = server_with(&rustc);
    let folder = server.folder.path().to_owned();
    fs::write(folder.join("empty.rs"), "fn main() {}").unwrap();
    let mut link = Command::new(&rustc);
    link.args(["empty.rs", "-Wlinker-messages", "-Clink-arg=-Wl,-v"]).current_dir(&folder);
    let said = String::from_utf8(link.output().unwrap().stderr).unwrap();
    assert!(said.contains("GNU ld"), "{said}");

    assert_eq!(failed_checks(&server), [Value::Null; 0]);

    server.restart();
    let (game, ada, bob) = server.duel(json!({}));
    ada.mutant(&game, MINUS).ok();
    let kill = bob.test(&game, "assert_eq!(sum(1, 1), 2)").ok();
    let compared = &kill["outcome"]["compared"];
    assert_eq!((&compared["left"], &compared["right"]), (&json!("0"), &json!("2")));

    fs::create_dir_all(folder.join("project/src")).unwrap();
    fs::write(folder.join("project/Cargo.toml"), "[package]\nname = \"a\"\nedition = \"2024\"")
        .unwrap();
    let source =
        "/// ```\n/// assert_eq!(a::double(2), 4);\n/// ```\npub fn double(n: u8) -> u8 { n * 2 }";
    fs::write(folder.join("project/src/lib.rs"), source).unwrap();
    fs::write(folder.join("project/build.rs"), "fn main() {}").unwrap();
    let flags = ["project", "--out", "out", "--operators", "AOR", "--doctests", "--json"];
    let output = server.command("analyze").args(flags).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    // Only `n + 2` gives the same for 2.
    assert_eq!([&report["killed"], &report["survived"]], [3, 1]);
}

#[test]
fn doctor_blames_the_program_that_failed() {
    let other_entry_point = "case \" $* \" in *' --test '*) export RUSTC_BOOTSTRAP=1; \
        flags='-Cpanic=abort -Zpanic-abort-tests';; esac";
    let too_old = "case \"$*\" in *--edition=2024*) flags=--flag-of-a-later-version;; esac";
    for (name, script, check, detail, remedy) in [
        ("no-linker", "flags=-Clinker=no-such-cc", "judge", "`no-such-cc` not found", "gcc"),
        ("too-old", too_old, "judge", "cannot compile an empty program", "This rustc"),
        ("other-entry", other_entry_point, "analysis", "through neither libtest's", "This rustc"),
    ] {
        let failed = failed_checks(&server_with(&toolchain(name, script)));
        let [failure] = &failed[..] else { panic!("{name}: {failed:?}") };
        assert_eq!(failure["name"], check, "{failure}");
        assert!(failure["detail"].as_str().unwrap().contains(detail), "{failure}");
        assert!(failure["remedy"].as_str().unwrap().contains(remedy), "{failure}");
    }
}

/// The harness is built against a libtest that has only the newer entry point, and is called as
/// Rust 1.101 calls it.
#[test]
fn the_harness_for_projects_serves_test_main_env_args() {
    let folder = TempDir::new().unwrap();
    let libtest = "#![feature(test)] extern crate test;
        pub use std::process::ExitCode;
        pub use test::{ShouldPanic, StaticTestFn, TestDescAndFn};
        pub fn test_main_env_args(_: &[&TestDescAndFn]) -> ExitCode { ExitCode::from(7) }";
    let program = "fn main() -> __md_test::ExitCode { __md_test::test_main_env_args(&[]) }";
    fs::write(folder.path().join("newer.rs"), libtest).unwrap();
    fs::write(folder.path().join("program.rs"), program).unwrap();
    let harness = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/analysis/harness");
    for (file, flags) in [
        ("newer.rs".into(), "--crate-type=rlib"),
        (harness.join("coverage_marks.rs"), "--crate-type=rlib --crate-name=__md"),
        (
            harness.join("runner.rs"),
            "--crate-type=rlib --crate-name=__md_test --extern=__md --extern=test=libnewer.rlib",
        ),
        ("program.rs".into(), "--extern=__md_test"),
    ] {
        let mut rustc = Command::new("rustc");
        rustc.arg(file).args(flags.split(' ')).args(["--edition=2024", "-L."]);
        let output = rustc.env("RUSTC_BOOTSTRAP", "1").current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    let mut program = Command::new(folder.path().join("program"));
    assert_eq!(program.output().unwrap().status.code(), Some(7));
    let planned = program.env("MUTADUEL_PLAN", "1").output().unwrap();
    assert_eq!((planned.status.code(), &planned.stdout[..]), (Some(0), &b"\nmutaduel\n"[..]));
}
