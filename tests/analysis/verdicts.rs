//! Switches change no verdict, and survivors are triaged soundly.

use mutaduel::analysis::report::{ProjectMutant, ProjectMutantStatus};

use crate::plain::Plain;
use crate::test_project::{Project, SMALL, status};

#[test]
fn every_verdict_is_that_of_plain_rustc() {
    let project = Project::new(include_str!("projects/hard_to_switch.txt"));
    let (summary, report) = project.analyze(". --operators STD,LVR,ORU,ARM,RANGE,COR,EVR");
    let texts: Vec<_> = report.mutants.iter().map(|it| (it, project.mutated(it))).collect();
    let wrong = mutaduel::judge::parallel_map(&texts, |(mutant, text)| {
        let agrees = match (Plain::compile(text, ""), mutant.status) {
            (None, status) => status == ProjectMutantStatus::Invalid,
            (Some(_), ProjectMutantStatus::Timeout) => mutant.id.contains("endless"),
            (Some(plain), ProjectMutantStatus::Killed) => !plain.passes(&[]),
            (Some(plain), status) => status.is_alive() && plain.passes(&[]),
        };
        Ok::<_, ()>((!agrees).then(|| format!("{} is {:?}", mutant.id, mutant.status)))
    });
    assert_eq!(Vec::from_iter(wrong.unwrap().into_iter().flatten()), [""; 0]);
    for status in ["killed", "timeout", "survived", "not_reached", "invalid"] {
        assert_ne!(summary[status], 0, "{status}");
    }
    assert!(report.summary.notes.is_empty());
}

#[test]
fn a_test_that_the_switches_disturb_still_kills() {
    let project = Project::new(SMALL);
    let test = "#[test] fn t() { assert!(!include_str!(\"../src/other.rs\").contains(\"match\") & (small::other::half(9) == 4)); }";
    project.write("tests/source.rs", test);
    let (summary, report) = project.analyze(". --operators LVR --file other.rs --max-builds 2");
    assert_eq!(summary["notes"][0]["detail"], "tests/source.rs::t");
    assert_eq!(report.summary.counts.killed, 2);
}

/// The build script stands for whatever fails without a place in the source, such as the linker.
#[test]
fn a_failure_that_points_nowhere_is_found_by_halving() {
    let project = Project::new(SMALL);
    let script = r#"fn main() { assert!(!std::fs::read_to_string("src/lib.rs").unwrap().contains("a % b")); }"#;
    project.write("build.rs", script);
    let (_, report) = project.analyze(". --operators AOR --file lib.rs");
    let of_add = report.mutants.iter().filter(|it| it.id.contains(".add-"));
    let statuses: Vec<_> =
        of_add.map(|it| (&*it.replacement, it.status == ProjectMutantStatus::Killed)).collect();
    assert_eq!(statuses, [("-", true), ("*", true), ("/", true), ("%", false)]);
    assert_eq!((report.summary.counts.invalid, report.summary.counts.skipped), (1, 0));
}

#[test]
fn a_constant_that_never_ends_and_a_table_without_room() {
    let project = Project::new(SMALL);
    let text = "x".repeat(150_000);
    let table = format!("pub const TABLE: (&str, u8) = (\"{text}\", 7 + 3);");
    let endless = "pub const END: bool = { let mut on = true; while on { on = false; } on };";
    project.write("src/other.rs", format!("{table}\n{endless}"));
    let counts = project
        .analyze(". --file other.rs --operators AOR,STD --no-doctests --max-builds 1")
        .1
        .summary
        .counts;
    assert_eq!((counts.not_reached, counts.skipped, counts.invalid), (3, 1, 1));
}

#[test]
fn a_deadlock_is_a_timeout() {
    let project = Project::new(SMALL);
    project.write("src/other.rs", "pub fn twice(it: &std::sync::Mutex<u8>) { let held = it.lock(); drop(held); let _again = it.lock(); }");
    project.write("tests/lock.rs", "#[test] fn t() { small::other::twice(&Default::default()) }");
    assert_eq!(
        status(&project.analyze(". --operators STD --no-doctests").1, "twice"),
        ProjectMutantStatus::Timeout
    );
}

#[test]
fn survivors_are_compared_and_ranked() {
    let project = Project::new(include_str!("projects/survivors.txt"));
    let (summary, report) = project.analyze(". --operators ROR --referee");
    let find = |item: &str, replacement: &str| -> &ProjectMutant {
        let is_it = |it: &&ProjectMutant| it.id.contains(item) && it.replacement == replacement;
        report.mutants.iter().find(is_it).unwrap()
    };
    let proved = report.mutants.iter().filter(|it| it.status == ProjectMutantStatus::Equivalent);
    let expected = [find("next", "<="), find("larger", "<=")];
    assert_eq!(Vec::from_iter(proved.map(|it| &it.id)), expected.map(|it| &it.id));
    assert_eq!(find("next", "!=").duplicate_of.as_ref(), Some(&find("next", ">").id));
    assert!(summary["seconds"]["triage"].as_f64().unwrap() > 0.0);

    // Only these keep `note` from running.
    assert_eq!((find("logged", "!=").impact, find("logged", ">=").impact), (Some(1), Some(0)));
    assert!(report.ranked()[0].impact >= Some(1));
    assert!(report.ranked().iter().all(|it| it.duplicate_of.is_none()));

    let stryker: serde_json::Value =
        serde_json::from_str(&project.read("out/mutation-report.json")).unwrap();
    let mutants = stryker["files"]["src/lib.rs"]["mutants"].as_array().unwrap();
    let ignored = mutants.iter().find(|it| it["id"] == *expected[1].id).unwrap();
    assert_eq!(ignored["status"], "Ignored");
    assert!(ignored["statusReason"].as_str().unwrap().starts_with("Equivalent"));
    assert_eq!(ignored["location"]["start"], serde_json::json!({ "line": 2, "column": 10 }));
}
