//! What a project's `.cargo/mutants.toml` changes.

use mutaduel::analysis::report::AnalysisReport;
use mutaduel::analysis::report::ProjectMutantStatus::{Equivalent, Killed, NotReached, Survived};
use serde_json::json;

use crate::test_project::{Project, file_names, status};

const SETTINGS: &str = ".cargo/mutants.toml";

fn project(source: &str, settings: &str) -> Project {
    let manifest =
        "[package]\nname = \"a\"\nedition = \"2021\"\n[features]\nextra = []\n[workspace]";
    let project = Project::new("");
    project.write("Cargo.toml", manifest);
    project.write("src/lib.rs", source);
    project.write(SETTINGS, settings);
    project
}

fn changes(report: &AnalysisReport) -> Vec<String> {
    let change = |mutant: &mutaduel::analysis::report::ProjectMutant| {
        format!("{}: {}", mutant.line, mutant.replacement)
    };
    report.mutants.iter().map(change).collect()
}

#[test]
fn features_and_exclude_re_are_honoured_and_other_keys_are_named() {
    let source = "pub fn one() -> u8 { 1 }
        #[test] fn t() { assert_eq!(one(), 1); }
        pub fn noisy(a: u8) -> bool { a > 3 }
        #[cfg(feature = \"extra\")] pub fn untested(a: u8) -> bool { a > 3 }";
    let settings = "features = [\"extra\"]\nexclude_re = [\"noisy\"]\noutput = \"x\"\n\
        additional_cargo_args = [\"--config\", \"build.rustc='x'\"]";
    let (summary, report) = project(source, settings).analyze(".");
    assert_eq!((status(&report, "one"), status(&report, "untested")), (Killed, NotReached));
    assert!(report.mutants.iter().all(|mutant| !mutant.id.contains("noisy")));
    assert_eq!(
        summary["notes"],
        json!([{"note": "settings_unused", "detail": "output, --config"}])
    );
}

#[test]
fn patterns_calls_and_error_values_choose_the_mutants() {
    let source = "pub struct Lift;
        impl Clone for Lift { fn clone(&self) -> Self { assert!(1 + 1 > 0); Lift } }
        pub fn room(n: usize) -> Vec<u8> { Vec::with_capacity(n * 2) }
        pub fn log(n: u8) -> u8 { std::convert::identity(n - 1) }
        pub fn next(n: u8) -> Result<u8, char> { Ok(n + 1) }
        #[test] fn t() { assert!(next(0).is_ok()); }";
    let settings = r#"
        examine_re = ['^src/lib.rs:\d+:\d+: replace . with [/%] in ', 'replace next -> Result<u8, char> with Err']
        exclude_re = ['impl Clone', 'replace \+ with % in next$']
        skip_calls = ["identity"]
        error_values = ["'e'"]"#;
    let (_, report) = project(source, settings).analyze(".");
    assert_eq!(changes(&report), ["5: Err('e')", "5: /"]);
    assert_eq!([report.mutants[0].status, report.mutants[1].status], [Killed, Survived]);
}

#[test]
fn the_profile_and_the_arguments_choose_how_and_which_tests_run() {
    let source = "pub fn double(n: u8) -> u8 { n * 2 }
        #[test] #[ignore] fn slow() { assert!(!cfg!(debug_assertions)); assert_eq!(double(5), 10); }
        #[test] fn broken() { panic!() }";
    let settings = "profile = \"release\"\nminimum_test_timeout = 30\n\
        additional_cargo_test_args = [\"--lib\", \"--\", \"--skip\", \"broken\", \"--include-ignored\"]";
    let project = project(source, settings);
    project.write("tests/broken_too.rs", "#[test] fn t() { panic!() }");
    let (summary, report) = project.analyze(". --operators AOR");
    assert_eq!((status(&report, "double"), &summary["tests"]), (Killed, &json!(1)));
}

#[test]
fn the_referee_compares_the_code_of_the_chosen_profile() {
    let source = "pub fn fast(n: u8) -> u8 { if cfg!(debug_assertions) { 0 } else { n / 2 } }
        #[test] fn t() { fast(0); }";
    let (_, report) =
        project(source, "profile = \"release\"").analyze(". --operators AOR --referee");
    let mut statuses = report.mutants.iter().map(|mutant| mutant.status);
    assert!(statuses.clone().any(|status| status == Survived));
    assert!(statuses.all(|status| status != Equivalent));
}

#[test]
fn the_tests_of_other_packages_run_and_their_code_is_not_mutated() {
    let project = Project::new(
        "--- Cargo.toml\n[workspace]\nmembers = [\"core\", \"user\"]\nresolver = \"2\"
--- core/Cargo.toml\n[package]\nname = \"sums\"\nedition = \"2021\"
--- core/src/lib.rs\npub fn double(n: u8) -> u8 { n * 2 }\n#[test] fn own() {}
--- user/Cargo.toml\n[package]\nname = \"user\"\nedition = \"2021\"\n[dependencies]\nsums.path = \"../core\"
--- user/src/lib.rs\npub fn odd() -> u8 { sums::double(5) + 1 }\n#[test] fn t() { assert_eq!(odd(), 11); }",
    );
    for (settings, tests) in [("test_workspace = true", 2), ("test_package = [\"user\"]", 1)] {
        project.write(SETTINGS, settings);
        let (summary, report) = project.analyze(". --package sums --operators AOR --fresh");
        assert_eq!((status(&report, "double"), &summary["tests"]), (Killed, &json!(tests)));
        assert_eq!(file_names(&report), ["core/src/lib.rs"]);
    }
}

#[test]
fn settings_that_cannot_be_read_end_the_analysis() {
    for (settings, cause) in [
        ("exclude_re = [\"(\"]", "unclosed group"),
        ("features = \"extra\"", "expected a sequence"),
        ("error_values = [\"1) + (2\"]", "is no expression"),
        ("timeout_multiplier = nan", "is no timeout"),
    ] {
        let error = project("", settings).error(".");
        assert!(error.contains("mutants.toml cannot be read") && error.contains(cause), "{error}");
    }
}
