//! Targets and modules are found as Cargo and the compiler find them, and tests run as under Cargo.

use mutaduel::analysis::report::ProjectMutantStatus::{Inactive, Killed, NotReached, Survived};

use crate::test_project::{Project, file_names, status};

#[test]
fn modules_build_scripts_and_path_dependencies() {
    let project = Project::new(include_str!("projects/modules.txt"));
    let (_, report) = project.analyze("app --operators AOR");
    let files = [
        "a/b",
        "elsewhere/child",
        "elsewhere/odd",
        "foo",
        "foo/inner",
        "root",
        "windows",
        "wrapped",
    ];
    assert_eq!(file_names(&report), files.map(|name| format!("code/{name}.rs")));
    for item in "nested child odd foo inner wrapped scripted included borrowed".split(' ') {
        assert_eq!(status(&report, item), Killed, "{item}");
    }
    assert_eq!(status(&report, "windows"), Inactive);
    assert_eq!(report.summary.counts.score, Some(1.0));
    assert!(report.summary.notes.is_empty());
    assert!(!project.path("app/Cargo.lock").exists() && !project.path("app/target").exists());
}

#[test]
fn a_workspace_of_every_edition() {
    let project = Project::new(include_str!("projects/workspace.txt"));
    let (summary, report) = project.analyze(". --operators AOR --max-builds 1");
    for item in ["old", "bare", "STEP", "new"] {
        assert_eq!(status(&report, item), Killed, "{item}");
    }
    // A macro runs in the compiler, so each of its four mutants needs a build of its own.
    assert_eq!((&summary["killed"], &summary["skipped"]), (&17.into(), &3.into()));
    let names: Vec<_> = report.tests.iter().map(|test| &test.name).collect();
    assert_eq!(names, ["crates/old/src/lib.rs::works", "crates/new/tests/all.rs::works"]);

    for arguments in [". --package old", "crates/old"] {
        let (summary, _) = project.analyze(&format!("{arguments} --operators AOR"));
        assert_eq!((&summary["total"], &summary["killed"]), (&4.into(), &4.into()), "{arguments}");
    }
}

#[test]
fn tests_that_use_files_threads_and_the_binary() {
    let project = Project::new(include_str!("projects/cargo_test_conventions.txt"));
    let (summary, mut report) = project.analyze(". --operators AOR");
    for item in ["read", "threaded", "written", "temporary", "own", "refuses", "printed"] {
        assert_eq!(status(&report, item), Killed, "{item}");
    }
    assert_eq!(status(&report, "ignored"), NotReached);
    assert_eq!(summary["unit_score"], 20.0 / 36.0);
    assert_eq!(summary["system_score"], 8.0 / 36.0);
    report.mutants.retain(|mutant| mutant.status == Survived);
    assert_eq!((report.mutants.len(), status(&report, "unchecked")), (4, Survived));
    assert!(project.path("data/ten.txt").exists() && !project.path("scratch").exists());
}
