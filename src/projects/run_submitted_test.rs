//! Runs one person's test on one mutant of a project, and leaves the project's results alone.

use super::ProjectService;
use super::analysis_queue::{analyse_in_scratch, analysis_options, register_run};
use super::error::ProjectError;
use super::project::{TEST_FILE, find_project};
use crate::analysis::report::ProjectMutantStatus::{Inactive, Invalid, Skipped};
use crate::analysis::report::{AnalysisNote, AnalysisReport, ProjectTestFailure};
use crate::analysis::{AnalysisError, AnalysisFailure, AnalysisOptions};
use crate::site::{RequestError, Result};

/// One person's test, and the mutant of a project that it is to kill.
pub struct SubmittedProjectTest {
    pub project: String,
    /// The mutant's id in the analysis, and its operator.
    pub mutant: String,
    pub operator: String,
    pub file: String,
    /// That file with the mutant in it, to tell whether the project is still the same.
    pub mutated: String,
    pub test: String,
}

/// Gives how the test failed on the mutant, if it did. One runs at a time.
pub async fn run_killing_test(
    projects: &ProjectService,
    run: &SubmittedProjectTest,
) -> Result<Option<ProjectTestFailure>> {
    let _turn = projects.killing_test_lock.lock().await;
    let monitor = register_run(&mut *projects.killing_test_run.lock().await, &run.project);
    let project = match find_project(&projects.site.store, &run.project).await {
        Err(RequestError::Module(..)) => return Err(ProjectError::ProjectChanged.into()),
        found => found?,
    };
    let options = AnalysisOptions {
        operators: run.operator.parse().map_err(RequestError::internal)?,
        only: Some([run.mutant.clone()].into()),
        added_tests: vec![run.test.clone()],
        tests_beside: Some(run.file.clone()),
        // One of the project's own tests may kill it first, and none may stand in the way.
        full_matrix: true,
        skip_failing: true,
        no_doctests: true,
        referee: false,
        ..analysis_options(&projects.config, &project)?
    };
    match analyse_in_scratch(projects, &project, options, monitor).await? {
        Ok(report) => Ok(ending(&report, &run.mutated)?),
        Err(AnalysisFailure::Project(error)) => Err(match error {
            AnalysisError::DoesNotBuild { detail } => not_run(&detail),
            AnalysisError::NoTests => not_run("No test passes on the original."),
            // The other errors can quote the project's address.
            _ => ProjectError::ProjectChanged,
        })?,
        Err(AnalysisFailure::Stopped) => Err(ProjectError::ProjectChanged)?,
        Err(fault) => {
            Err(RequestError::internal(format!("a test of {} failed: {fault}", project.id)))
        }
    }
}

fn not_run(detail: &str) -> ProjectError {
    ProjectError::TestNotRun { detail: detail.to_owned() }
}

fn ending(
    report: &AnalysisReport,
    mutated: &str,
) -> Result<Option<ProjectTestFailure>, ProjectError> {
    let ([file], [mutant], [splice]) =
        (&report.files[..], &report.mutants[..], &report.splices[..])
    else {
        return Err(ProjectError::ProjectChanged);
    };
    if splice.apply(&file.text) != mutated {
        return Err(ProjectError::ProjectChanged);
    }
    for note in &report.summary.notes {
        if let AnalysisNote::TestLeftOut { detail } = note
            && detail.contains(TEST_FILE)
        {
            return Err(not_run(&format!("It fails on the original. {detail}")));
        }
    }
    let test = report.tests.iter().find(|test| test.file.ends_with(TEST_FILE));
    let test = test.ok_or_else(|| not_run("Cargo found no test in it."))?;
    if matches!(mutant.status, Invalid | Inactive | Skipped) {
        return Err(not_run("The mutant could not be built."));
    }
    match (mutant.kills.iter().find(|kill| kill.test == test.name), &mutant.reason) {
        // The build ended at its first error, so no test ran.
        (None, Some(reason)) => Err(not_run(&format!(
            "The mutant breaks the build of the project's own tests: {reason}"
        ))),
        (kill, _) => Ok(kill.map(|kill| kill.ending)),
    }
}
