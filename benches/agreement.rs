//! Every generated mutant of every shipped subject, in the judge and alone under the plain compiler.
//!
//! `cargo bench --bench agreement [-- JDK…]`. In Java, each JDK that is named must give the same matrix.

#[path = "../tests/engine/agreement.rs"]
mod agreement;
mod fixtures;

use std::fs;
use std::process::Command;

use agreement::{Agreement, Case};
use fixtures::{plain_javac, plain_rustc, workload};
use tempfile::TempDir;

fn main() {
    let language = workload::language();
    let cases = Case::shipped(language).into_iter().chain([Case::awkward(language)]);
    let jdks: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if !jdks.is_empty() {
        return cases.for_each(|case| compare_jdks(&case, &jdks));
    }
    let (judge, mut differences) = (fixtures::judge(), Vec::new());
    println!("{:<18} mutants  verdicts  budget kills  differences", "subject");
    for case in cases {
        let Agreement { mutants, verdicts, budget_kills, differences: found } =
            case.compare(&judge, usize::MAX);
        let (name, count) = (case.name, found.len());
        println!("{name:<18} {mutants:>7}  {verdicts:>8}  {budget_kills:>12}  {count:>11}");
        differences.extend(found);
    }
    assert!(differences.is_empty(), "{differences:#?}");
}

/// The whole reports are compared, so also each kill's cause.
fn compare_jdks(case: &Case, jdks: &[String]) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("Subject.java"), &case.subject).unwrap();
    fs::write(folder.path().join("Tests.java"), &case.tests).unwrap();
    let report = |jdk| {
        let mut command = Command::new(fixtures::BINARY);
        command.args(["judge", "Subject.java", "Tests.java", "--operators=all", "--json"]);
        command.current_dir(&folder).env("MUTADUEL_CACHE", fixtures::cache());
        let output = command.env("JAVA_HOME", jdk).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()
    };
    let reports: Vec<_> = jdks.iter().map(report).collect();
    let [first, others @ ..] =
        &Vec::from_iter(reports.iter().map(|report| report["mutants"].as_array().unwrap()))[..]
    else {
        return;
    };
    for (jdk, other) in jdks[1..].iter().zip(others) {
        assert_eq!(first.len(), other.len(), "{} on {jdk}", case.name);
        first.iter().zip(*other).for_each(|(one, other)| assert_eq!(one, other, "on {jdk}"));
    }
    println!("{:<18} the same for {} mutants on {} runs", case.name, first.len(), jdks.len());
}
