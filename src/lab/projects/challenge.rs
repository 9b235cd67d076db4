//! Runs one person's test on one mutant of a project, and leaves the project's results alone.

use std::sync::Arc;

use super::added_tests::TEST_FILE;
use super::runner::Running;
use super::{INCOMING, Projects, on_disk};
use crate::analysis::report::{Ending, Note, Report, Status};
use crate::analysis::{self, Obstacle, Options, Watch};
use crate::play::{Denial, Error};

pub(in crate::lab) struct Challenge {
    pub project: String,
    /// The mutant's id in the analysis, and its operator.
    pub mutant: String,
    pub operator: String,
    pub file: String,
    /// That file with the mutant in it, to tell whether the project is still the same.
    pub mutated: String,
    pub test: String,
}

impl Projects {
    /// Gives how the test failed on the mutant, if it did. One runs at a time.
    pub(in crate::lab) async fn challenge(
        &self,
        challenge: &Challenge,
    ) -> Result<Option<Ending>, Error> {
        let _turn = self.challenging.lock().await;
        let watch = Arc::new(Watch::default());
        let running = Running { id: challenge.project.clone(), watch: Arc::clone(&watch) };
        *self.challenged.lock().await = Some(running);
        let project = match self.find(&challenge.project).await {
            Err(Error::Denied(_)) => return Err(Denial::ProjectChanged.into()),
            found => found?,
        };
        let options = Options {
            operators: challenge.operator.parse().map_err(Error::internal)?,
            only: Some([challenge.mutant.clone()].into()),
            added_tests: vec![challenge.test.clone()],
            tests_beside: Some(challenge.file.clone()),
            // One of the project's own tests may kill it first, and none may stand in the way.
            full_matrix: true,
            skip_failing: true,
            no_doctests: true,
            referee: false,
            ..self.options(&project)?
        };
        let incoming = self.config.folder.join(INCOMING);
        let out = on_disk(move || tempfile::tempdir_in(incoming)).await?;
        match self.jobs.analyse((self.origin(&project), options), out.path().into(), watch).await {
            Ok(report) => Ok(ending(&report, challenge)?),
            Err(analysis::Error::Project(Obstacle::DoesNotBuild { detail })) => {
                Err(Denial::TestNotRun { detail }.into())
            }
            Err(analysis::Error::Project(Obstacle::NoTests)) => {
                Err(Denial::TestNotRun { detail: "No test passes on the original.".into() }.into())
            }
            // The other obstacles can quote the project's address.
            Err(analysis::Error::Project(_) | analysis::Error::Stopped) => {
                Err(Denial::ProjectChanged.into())
            }
            Err(fault) => Err(Error::internal(format!("a test of {} failed: {fault}", project.id))),
        }
    }
}

fn ending(report: &Report, challenge: &Challenge) -> Result<Option<Ending>, Denial> {
    let not_run = |detail: &str| Denial::TestNotRun { detail: detail.to_owned() };
    let ([file], [mutant], [splice]) =
        (&report.files[..], &report.mutants[..], &report.splices[..])
    else {
        return Err(Denial::ProjectChanged);
    };
    if splice.apply(&file.text) != challenge.mutated {
        return Err(Denial::ProjectChanged);
    }
    for note in &report.summary.notes {
        if let Note::TestLeftOut { detail } = note
            && detail.contains(TEST_FILE)
        {
            return Err(not_run(&format!("It fails on the original. {detail}")));
        }
    }
    let test = report.tests.iter().find(|test| test.file.ends_with(TEST_FILE));
    let test = test.ok_or_else(|| not_run("Cargo found no test in it."))?;
    if matches!(mutant.status, Status::Invalid | Status::Inactive | Status::Skipped) {
        return Err(not_run("The mutant could not be built."));
    }
    if let Some(reason) = &mutant.reason {
        // The build ended at its first error, so no test ran.
        let is_this_test = mutant.kills.iter().any(|kill| kill.test == test.name);
        if !is_this_test {
            return Err(not_run(&format!(
                "The mutant breaks the build of the project's own tests: {reason}"
            )));
        }
    }
    Ok(mutant.kills.iter().find(|kill| kill.test == test.name).map(|kill| kill.ending))
}
