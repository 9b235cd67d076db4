//! `--fail-under` passes only on mutants that were judged, and no score hides those that were not.

use crate::test_project::{Project, SMALL, file_names};

const TABLE: &str = include_str!("projects/table.txt");

fn exit(project: &Project, arguments: &str) -> Option<i32> {
    project.run(arguments).status.code()
}

#[test]
fn a_choice_that_matches_nothing_is_an_error() {
    let project = Project::new(include_str!("projects/billing.txt"));
    let said = project.error(". --package billing --file src/vat.rs --fail-under 80");
    assert!(said.contains("src/vat.rs matches none") && said.contains("billing/src/"), "{said}");
    assert!(project.error(". --file vat.rs --file gone.rs").contains("gone.rs matches none"));
    project.write("ids", "billing.vat.gone-AOR-1");
    assert!(project.error(". --only ids").contains("no mutant has one of the listed ids"));
    assert_eq!(project.analyze(". --package billing --file billing/src/vat.rs").0["total"], 12);
    project.write(".cargo/mutants.toml", "examine_globs = [\"src/vat.rs\"]");
    assert!(project.error(".").contains("src/vat.rs matches none"));
}

#[test]
fn a_gate_fails_without_a_score() {
    let project = Project::new(SMALL);
    project.write("empty.diff", "");
    for choice in ["--list", "--exclude src", "--operators SOR", "--in-diff empty.diff"] {
        assert_eq!(
            exit(&project, &format!(". --no-doctests {choice} --fail-under 0")),
            Some(3),
            "{choice}"
        );
    }
}

#[test]
fn a_diff_finds_a_file_whose_name_git_quotes() {
    let project = Project::new(&SMALL.replace("--- ", "--- crates/small/"));
    project.edit(
        "crates/small/src/lib.rs",
        "pub mod other;",
        "#[path = \"lição 1.rs\"]\npub mod other;",
    );
    project.write("crates/small/src/lição 1.rs", "pub fn half(n: u32) -> u32 {\n    n >> 1\n}\n");
    project.write("crates/twin/src/lib.rs", "\n".repeat(20));
    project.write("README.md", "");
    project.git(&["init", "-q"]);
    project.git(&["add", "."]);
    let gate = "crates/small --no-doctests --operators AOR --in-diff change.diff --fail-under 80";

    // Neither change has a mutant, though the second is in a file of a like name.
    project.write("README.md", "Small");
    project.write("crates/twin/src/lib.rs", "// Twin\n".repeat(20));
    project.write("change.diff", project.git(&["diff"]));
    assert_eq!(exit(&project, gate), Some(0));

    project.edit("crates/small/src/lição 1.rs", ">> 1", "/ 2");
    project.write("change.diff", project.git(&["-c", "core.quotePath=true", "diff"]));
    assert!(project.read("change.diff").contains(r"li\303\247"));
    assert_eq!(exit(&project, gate), Some(3));
    let report = project.report();
    assert_eq!((file_names(&report), report.mutants.len()), (vec!["src/lição 1.rs"], 4));

    project.write("change.diff", project.git(&["diff", "-R"]));
    assert!(project.error(gate).contains("line 2 of src/lição 1.rs differs"));
}

#[test]
fn a_table_inside_another_is_judged_without_further_builds() {
    let project = Project::new(TABLE);
    assert_eq!(exit(&project, ". --sample 100 --max-builds 2 --fail-under 60"), Some(3));
    let counts = project.report().summary.counts;
    assert_eq!((counts.total, counts.skipped), (100, 0));
    assert!((0.01..0.06).contains(&counts.score.unwrap()), "{counts}");
}

#[test]
fn skipped_mutants_raise_neither_the_score_nor_its_interval() {
    // A constant that is read while compiling needs a build for each mutant.
    let project =
        Project::new(&TABLE.replace("pub fn get", "const _: usize = A.len();\npub fn get"));
    assert_eq!(exit(&project, ". --sample 100 --max-builds 2 --fail-under 60"), Some(3));
    let summary = project.report().summary;
    let (counts, [low, high]) = (summary.counts, summary.sample.unwrap().interval.unwrap());
    assert!(counts.skipped > 90 && counts.score.unwrap() < 0.05, "{counts}");
    assert!(low < 0.03 && high > 0.95, "{low} to {high}");
    assert!(project.read("out/report.html").contains("not judged count as living"));
}
