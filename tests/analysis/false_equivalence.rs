//! Survivors whose optimised code looks like the original's to a careless comparison.

use mutaduel::analysis::report::ProjectMutantStatus;

use crate::test_project::{Project, status};

#[test]
fn only_the_equivalent_survivors_are_proved() {
    let project = Project::new(include_str!("projects/false_equivalence.txt"));
    let (_, report) = project.analyze(". --operators LVR --referee");
    assert_eq!(status(&report, "dead_store"), ProjectMutantStatus::Equivalent);
    let others = report.mutants.iter().filter(|mutant| !mutant.id.contains("dead_store"));
    let proved = others.filter(|mutant| mutant.status == ProjectMutantStatus::Equivalent);
    assert_eq!(Vec::from_iter(proved.map(|mutant| &mutant.id)), [""; 0]);

    let exit_status = |replacement: &str| {
        let in_main = report.mutants.iter().filter(|mutant| mutant.file == "src/main.rs");
        let mut at_call = in_main.filter(|mutant| mutant.line == 3);
        at_call.find(|mutant| mutant.replacement == replacement).unwrap()
    };
    assert_eq!(
        (exit_status("3").status, &exit_status("3").duplicate_of),
        (ProjectMutantStatus::Survived, &None)
    );
    assert_eq!(exit_status("0").status, ProjectMutantStatus::Killed);
}
