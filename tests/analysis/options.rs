//! The choice of files, features and tests, and what a second run takes over from the first.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use mutaduel::analysis::report::ProjectMutantStatus::{Inactive, Killed, NotReached};
use rustix::process::{Pid, Signal, kill_process};

use crate::test_project::{Project, SMALL, file_names, status};

#[test]
fn files_are_chosen_by_globs_and_by_a_diff() {
    let project = Project::new(SMALL);
    project.write(".cargo/mutants.toml", "exclude_globs = [\"other.rs\"]\ntimeout_multiplier = 2");
    assert_eq!(file_names(&project.analyze(". --list").1), ["src/lib.rs"]);

    project.git(&["init", "-q"]);
    project.git(&["add", "src"]);
    project.edit("src/lib.rs", "a + b", "b + a");
    project.write("change.diff", project.git(&["diff"]));
    let (summary, report) = project.analyze(". --in-diff change.diff --operators AOR");
    assert_eq!((status(&report, "add"), &summary["total"]), (Killed, &4.into()));
}

#[test]
fn features_doctests_and_the_full_matrix() {
    let project = Project::new(SMALL);
    let (summary, report) = project.analyze(". --operators AOR --no-doctests");
    assert_eq!([status(&report, "extra"), status(&report, "triple")], [Inactive, NotReached]);
    assert_eq!((&summary["score"], &summary["system_score"]), (&(4.0 / 12.0).into(), &().into()));
    assert!(report.mutants.iter().all(|mutant| mutant.kills.len() < 2));
    assert_eq!(
        project.run(". --operators AOR --no-doctests --fail-under 50").status.code(),
        Some(3)
    );

    let (_, report) =
        project.analyze(". --operators AOR --features extra --doctests --full-matrix");
    let statuses = ["extra", "triple", "half"].map(|item| status(&report, item));
    assert_eq!(statuses, [NotReached, Killed, NotReached]);
    let matrix = project.read("out/matrix.csv");
    let examples = "src/lib.rs - triple (line 3),src/lib.rs - triple (line 6)";
    assert!(
        matrix.starts_with(&format!("mutant,tests::adds,tests::adds_again,{examples}\n")),
        "{matrix}"
    );
    assert!(
        matrix.contains("lib.add-AOR-1,1,1,0,0\n") && matrix.contains("lib.triple-AOR-2,0,0,1,1\n"),
        "{matrix}"
    );
}

#[test]
fn new_tests_are_tried_on_the_survivors_alone() {
    let project = Project::new(SMALL);
    let reused_and_killed = |arguments: &str| {
        let summary =
            project.analyze(&format!(". --operators AOR --no-doctests{arguments}")).1.summary;
        (summary.reused, summary.counts.killed)
    };
    assert_eq!(reused_and_killed(""), (0, 4));
    let test = "#[test] fn triples() { assert_eq!(super::triple(5), 15); }";
    project.edit("src/lib.rs", "mod tests {", &format!("mod tests {{ {test}"));
    project.write("more.rs", "#[test] fn halves() { assert_eq!(small::other::half(9), 4); }");
    assert_eq!(reused_and_killed(" --add-tests more.rs"), (4, 12));
    // A kill goes with the test that made it.
    project.edit("src/lib.rs", "assert_eq!(super::triple(5), 15)", "super::triple(5)");
    assert_eq!(reused_and_killed(""), (4, 4));
    project.edit("src/other.rs", "n / 2", "n / 4");
    assert_eq!(reused_and_killed(""), (0, 4));
}

#[test]
fn an_interrupted_run_leaves_a_partial_report_and_resumes() {
    let project = Project::new(SMALL);
    // The mutants of the constant come last, each with a build of its own.
    project.write("src/other.rs", "const A: u32 = 4 + 2;\nconst _: u32 = A;");
    let mut command = project.command(". --operators AOR --no-doctests --fail-under 0");
    let mut first = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let is_judged = || {
        std::fs::read_to_string(project.path("out/verdicts.jsonl"))
            .is_ok_and(|it| it.contains("killed"))
    };
    while !is_judged() {
        assert!(first.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&first), Signal::INT).unwrap();
    let said = BufReader::new(first.stderr.take().unwrap()).lines().last().unwrap().unwrap();
    assert!(said.contains("the same command resumes it"), "{said}");
    assert_eq!(first.wait().unwrap().code(), Some(1));
    let partial = project.report().summary;
    assert!(partial.partial && partial.counts.killed > 0 && partial.counts.skipped > 0);
    assert!(project.read("out/report.html").contains("This report is partial"));
    project.write("out/verdicts.jsonl", project.read("out/verdicts.jsonl") + "[\"cut short");

    let summary = project.analyze(". --operators AOR --no-doctests").1.summary;
    assert!(!summary.partial);
    assert!((1..summary.counts.total).contains(&summary.reused), "{}", summary.reused);
    assert_eq!((summary.counts.killed, summary.counts.skipped), (4, 0));
}
