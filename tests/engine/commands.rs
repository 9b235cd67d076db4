//! `judge`, `mutants` and `doctor`, as a user runs them.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::fixtures::Folder;

const SUM: &str = "pub fn sum(a: i32, b: i32) -> i32 {\n    a + b\n}\n";
const INPUTS: &str = "
#[test] fn one_one() { assert_eq!(sum(1, 1), 2); }
#[test] fn zero_zero() { assert_eq!(sum(0, 0), 0); }
#[test] fn minus_zero() { assert_eq!(sum(-1, 0), -1); }
#[test] fn minus_minus() { assert_eq!(sum(-1, -1), -2); }";
const THREE: &str = "judge sum.rs tests.rs --mutant sub.rs --mutant mul.rs --mutant div.rs";

fn folder(tests: &str) -> Folder {
    let [sub, mul, div, bad] = ["-", "*", "/", "&&"].map(|operator| SUM.replace('+', operator));
    Folder::with(&[
        ("sum.rs", SUM),
        ("tests.rs", tests),
        ("sub.rs", &sub),
        ("mul.rs", &mul),
        ("div.rs", &div),
        ("bad.rs", &bad),
    ])
}

pub fn column(report: &Value, list: &str, field: &str) -> Value {
    report[list].as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[test]
fn each_input_of_the_sum_kills_its_own_mutants() {
    let folder = folder(INPUTS);
    let report = folder.json(&format!("{THREE} --matrix matrix.csv"));
    assert_eq!(
        column(&report, "mutants", "killed_by"),
        json!([
            ["one_one", "minus_minus"],
            ["one_one", "minus_zero", "minus_minus"],
            ["one_one", "zero_zero", "minus_zero", "minus_minus"],
        ])
    );
    assert_eq!(column(&report, "mutants", "line"), json!([2, 2, 2]));
    assert_eq!(report["score"], 1.0);
    assert_eq!(
        folder.read("matrix.csv"),
        "mutant,one_one,zero_zero,minus_zero,minus_minus\nsub,1,0,0,1\nmul,1,0,1,1\ndiv,1,1,1,1\n"
    );
}

#[test]
fn a_failing_test_kills_nothing_and_an_invalid_mutant_does_not_count() {
    let folder = folder(
        "#[test] fn wrong() { assert_eq!(sum(1, 1), 3); } #[test] fn zeros() { assert_eq!(sum(0, 0), 0); }",
    );
    let report =
        folder.json("judge sum.rs tests.rs --mutant sub.rs --mutant bad.rs --mutant div.rs");
    assert_eq!(column(&report, "tests", "status"), json!(["failed", "passed"]));
    assert_eq!(column(&report, "mutants", "status"), json!(["survived", "invalid", "killed"]));
    assert_eq!(report["score"], 0.5);

    let status = |least| {
        folder
            .run(&format!(
                "judge sum.rs tests.rs --mutant sub.rs --mutant div.rs --fail-under {least}"
            ))
            .status
            .code()
    };
    assert_eq!(["0.5", "50", "51%", "0.6", "101"].map(status), [0, 0, 3, 3, 2].map(Some));
}

#[test]
fn tests_are_found_however_they_are_written() {
    let tests = "\u{feff}//! Tests.\r\n#![allow(unused)]\r\nuse super::*;
        fn three() -> i32 { 3 }
        macro_rules! cases { ($($name:ident: $a:expr,)*) => {$( #[test] fn $name() { assert_eq!(sum($a, 0), $a); } )*}; }
        cases! { stamped: 5, }
        #[cfg(test)] mod tests {
            use super::*;
            /// Documented.
            #[test] fn helped() { assert_eq!(crate::sum(1, 2), three()); }
            #[should_panic(expected = \"overflow\")] #[test] fn overflows() { sum(i32::MAX, 1); }
            #[test] #[should_panic(expected = \"other\")] fn other_panic() { sum(i32::MAX, 1); }
            #[test] fn errs() -> Result<(), String> { Err(\"no\".into()) }
            #[test] #[ignore] fn ignored() {}
            #[cfg(windows)] #[test] fn absent() {}
            #[test] fn older() { [1].iter().enumerate().filter(|(_, &x)| x > 0).count(); }
            #[test] fn twin() {}
        }
        #[test] fn twin() {}";
    let report = folder(tests).json(THREE);
    let names = json!([
        "stamped",
        "helped",
        "overflows",
        "other_panic",
        "errs",
        "ignored",
        "older",
        "tests::twin",
        "twin"
    ]);
    assert_eq!(column(&report, "tests", "name"), names);
    let statuses = json!([
        "passed", "passed", "passed", "failed", "failed", "passed", "passed", "passed", "passed"
    ]);
    assert_eq!(column(&report, "tests", "status"), statuses);
}

#[test]
fn bad_input_is_one_message_that_names_the_file() {
    assert!(folder("#[test]\nfn t( {").error(THREE).starts_with("error: tests.rs:2:7: "));
    assert!(
        folder("#[test] fn t() { add(1, 2); }")
            .error(THREE)
            .starts_with("error: tests.rs:1:18: It does not compile: cannot find function `add`")
    );
    assert!(
        folder(INPUTS)
            .error("judge bad.rs tests.rs")
            .starts_with("error: bad.rs:2:5: It does not compile")
    );
    assert!(
        folder(INPUTS)
            .error("judge sum.rs absent.rs")
            .starts_with("error: absent.rs: No such file")
    );
    assert!(folder(INPUTS).error("judge /dev/zero tests.rs").contains("128 KiB"));
}

#[test]
fn generated_mutants_are_listed_written_and_judged() {
    let folder = folder(INPUTS);
    let listed = folder.json("mutants sum.rs --operators aor --out out");
    assert_eq!(column(&listed, "mutants", "replacement"), json!(["-", "*", "/", "%"]));
    let first = json!({
        "id": "sum-AOR-1", "operator": "AOR", "line": 2, "column": 7,
        "original": "+", "replacement": "-", "parts": [],
    });
    assert_eq!(listed["mutants"][0], first);
    assert_eq!(folder.read("out/sum-AOR-1.rs"), SUM.replace('+', "-"));

    let judged = folder.json("judge sum.rs tests.rs --operators AOR");
    assert_eq!(column(&judged, "mutants", "id"), column(&listed, "mutants", "id"));
    assert_eq!(judged["score"], 1.0);
    assert_eq!(folder.run("mutants sum.rs --operators absent").status.code(), Some(2));
}

#[test]
fn only_mutants_that_compile_are_listed() {
    let subject = "pub struct Metres(pub u8);
        impl std::ops::Add for Metres { type Output = u8; fn add(self, other: Self) -> u8 { self.0.max(other.0) } }
        impl std::ops::Mul for Metres { type Output = u8; fn mul(self, _: Self) -> u8 { self.0 } }
        pub fn total(all: [Metres; 2]) -> u8 { let [a, b] = all; a + b }
        pub const LEAST: u8 = 3 / 4;";
    let listed = Folder::with(&[("s.rs", subject)]).json("mutants s.rs --operators AOR");
    assert_eq!(column(&listed, "mutants", "replacement"), json!(["*", "+", "*", "%"]));
}

#[test]
fn a_file_name_stays_text_in_the_matrix() {
    let folder = Folder::with(&[("sum.rs", SUM), ("tests.rs", INPUTS), ("=1+1.rs", SUM)]);
    folder.json("judge sum.rs tests.rs --mutant =1+1.rs --matrix matrix.csv");
    assert!(folder.read("matrix.csv").ends_with("\n'=1+1,0,0,0,0\n"));
}

#[test]
fn the_doctor_tries_the_machine_and_names_a_remedy() {
    let folder = Folder::with(&[]);
    let report = folder.json("doctor");
    let checks = json!([
        "toolchain",
        "toolchain",
        "sandbox",
        "judge",
        "confinement",
        "analysis",
        "judge",
        "confinement",
        "database"
    ]);
    assert_eq!((&report["ok"], column(&report, "checks", "name")), (&json!(true), checks));
    let languages = json!(["rust", "java", null, "rust", "rust", "rust", "java", "java", null]);
    assert_eq!(column(&report, "checks", "language"), languages);
    let output = folder.run("doctor --unsafe-no-sandbox");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Leave out --unsafe-no-sandbox"));
}

#[test]
fn no_command_runs_a_program_that_the_current_folder_names() {
    let folder = folder(INPUTS);
    let root = folder.0.path();
    let write = |name: &str, text: &str| {
        let path = root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    };
    let (witness, tools) = (root.join("ran"), root.join("tools"));
    for name in ["tools/bin/rustc", "tools/bin/cargo", "rustc", "git"] {
        write(name, &format!("#!/bin/sh\necho $0 >> {witness:?}\nexit 1\n"));
    }
    write("rust-toolchain.toml", &format!("[toolchain]\npath = {tools:?}\n"));
    write(".cargo/config.toml", &format!("[build]\nrustc-wrapper = {:?}\n", root.join("rustc")));
    write("Cargo.toml", "[package]\nname = \"sum\"\nedition = \"2024\"\n");
    write("src/lib.rs", &format!("{SUM}{INPUTS}"));
    let path = format!(".:{}", std::env::var("PATH").unwrap());
    for (arguments, status) in [
        ("doctor", 0),
        ("analyze . --out out --operators AOR", 0),
        ("analyze file:///no/such/repository --out out", 1),
        (THREE, 0),
    ] {
        let mut command = folder.command(arguments);
        // Cargo sets these for its tests, and rustup would then read no file.
        command.env_remove("RUSTUP_TOOLCHAIN").env_remove("RUSTC").env("PATH", &path);
        let output = command.output().unwrap();
        assert_eq!(fs::read_to_string(&witness).ok(), None, "{arguments}");
        assert_eq!(output.status.code(), Some(status), "{output:?}");
    }
}
