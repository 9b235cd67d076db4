//! Samples and higher-order mutants of a project.

use std::collections::BTreeSet;

use mutaduel::analysis::report::AnalysisReport;
use mutaduel::analysis::report::ProjectMutantStatus::{Invalid, Killed, Survived, Timeout};

use crate::test_project::{Project, SMALL};

const LIBRARY: &str = "const STEP: u32 = 2;
pub fn sum(n: u32) -> u32 {
    let mut total = n * STEP; // a start
    let mut i = 1;
    while i < n {
        total ^= i;
        i += 1;
    }

    total + STEP
}
#[derive(Clone, Copy)]
struct A;
impl std::ops::Add for A { type Output = A; fn add(self, _: A) -> A { A } }
pub fn next(n: u8) -> u8 {
    let _ = Some(A).map(|a| a + a);
    n + 1
}
#[test]
fn t() { assert!(sum(3) > 3); assert_eq!(next(5), 6); }
";

fn ids(report: &AnalysisReport) -> Vec<&str> {
    report.mutants.iter().map(|it| &*it.id).collect()
}

#[test]
fn higher_order_mutants_are_judged_as_their_patches_are_and_resume() {
    let project = Project::new(SMALL);
    project.write("src/lib.rs", LIBRARY.replace('\n', "\r\n"));
    let command = ". --operators AOR --order 2";
    let (_, report) = project.analyze(command);
    // The first four meet the last four. Those between change one operator, so they take used ones.
    let (sum, next) = report.mutants.split_at(8);
    assert_eq!((&*sum[1].id, &*sum[1].operators()), ("lib.sum-AOR-1+AOR-12", "AOR+AOR"));
    let parts = BTreeSet::from_iter(sum.iter().flat_map(|it| &it.parts).map(|it| &it.id));
    assert_eq!(parts.len(), 12);
    let patch = project.read("out/mutants/lib.sum-AOR-1+AOR-12.diff");
    assert_eq!(patch.lines().filter(|line| line.starts_with("+ ")).count(), 2);
    assert!(project.read("out/mutation-report.json").contains("\"AOR+AOR\""));

    // No edit of `a + a` compiles, so its partners are tried by themselves.
    let (joined, alone): (Vec<_>, Vec<_>) = next.iter().partition(|it| !it.parts.is_empty());
    assert_eq!(Vec::from_iter(joined.iter().map(|it| it.status)), [Invalid; 4]);
    assert_eq!(
        Vec::from_iter(alone.iter().map(|it| it.status)),
        [[Invalid; 4], [Killed; 4]].concat()
    );

    let judge = Project::new("");
    judge.write("s.rs", LIBRARY);
    judge.write("t.rs", "#[test] fn t() { assert!(sum(3) > 3); }");
    let mut plain = std::process::Command::new(env!("CARGO_BIN_EXE_mutaduel"));
    plain.args(["judge", "s.rs", "t.rs", "--json"]).current_dir(judge.path(""));
    for mutant in sum {
        judge.write(&mutant.id, project.mutated(mutant));
        plain.args(["--mutant", &mutant.id]);
    }
    let output = plain.env("MUTADUEL_CACHE", crate::test_project::cache()).output().unwrap();
    let verdicts: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    for (index, mutant) in sum.iter().enumerate() {
        let is_dead = matches!(mutant.status, Killed | Timeout);
        assert_eq!(verdicts["mutants"][index]["status"] == "killed", is_dead, "{}", mutant.id);
    }
    assert!([Killed, Survived].iter().all(|status| sum.iter().any(|it| it.status == *status)));

    let (_, again) = project.analyze(command);
    assert_eq!((ids(&again), again.summary.reused), (ids(&report), report.summary.counts.total));
}

#[test]
fn a_larger_sample_goes_on_from_a_smaller_one() {
    let project = Project::new(SMALL);
    let (summary, small) = project.analyze(". --operators AOR --sample 5 --seed 2");
    assert_eq!(
        (&summary["sample"]["drawn"], &summary["sample"]["population"]),
        (&5.into(), &12.into())
    );
    let [low, high] = small.summary.sample.unwrap().interval.unwrap();
    assert!(low < high && (low..=high).contains(&small.summary.counts.score.unwrap()));
    assert!(project.read("out/report.html").contains("A sample of 5 of 12 mutants"));

    let (_, large) = project.analyze(". --operators AOR --sample 75% --seed 2");
    assert_eq!((large.mutants.len(), large.summary.reused), (9, 5));
    assert_eq!(project.path("out/mutants").read_dir().unwrap().count(), 9);
}
