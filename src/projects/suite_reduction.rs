//! A project's kill matrix, reduced.

use std::collections::HashMap;
use std::sync::Arc;

use super::ProjectService;
use super::folders::on_disk;
use super::results::written_results;
use crate::analysis::report::{
    self, AnalysisReport, ProjectMutant, ProjectMutantStatus, ProjectTest,
};
use crate::reduction::KillBitMatrix;
use crate::site::{RequestError, Result};
use crate::subjects::{MatrixMutant, MatrixTest, ReducedSuites, ReductionInput};

pub async fn reduce_suite(projects: &ProjectService, id: &str) -> Result<Arc<ReducedSuites>> {
    let out = written_results(projects, id).await?;
    let written = out.join(report::DATA).metadata().and_then(|it| it.modified());
    let key = format!("{id} {:?}", written.map_err(RequestError::internal)?);
    let reduce = async {
        let evidence = on_disk(move || AnalysisReport::read(&out).map(evidence)).await?;
        ReducedSuites::compute(evidence, &projects.site.jobs, "projects").await
    };
    projects.reductions.get(&key, reduce).await
}

/// Has the mutants that count for the score.
fn evidence(AnalysisReport { summary, tests, mut mutants, .. }: AnalysisReport) -> ReductionInput {
    mutants.retain(|it| {
        it.status.is_alive()
            || matches!(it.status, ProjectMutantStatus::Killed | ProjectMutantStatus::Timeout)
    });
    let columns: HashMap<_, _> = tests.iter().map(|test| &test.name).zip(0..).collect();
    let rows =
        mutants.iter().map(|it| it.kills.iter().filter_map(|it| columns.get(&it.test).copied()));
    let kills = Arc::new(KillBitMatrix::from_rows(tests.len(), rows));
    let mutant =
        |ProjectMutant { id, file, line, column, original, replacement, .. }| MatrixMutant {
            id,
            file: Some(file),
            line,
            column: Some(column),
            original,
            replacement,
            author: None,
        };
    let test = |test: ProjectTest| MatrixTest { name: test.name, ..MatrixTest::default() };
    ReductionInput {
        subject: None,
        tests: tests.into_iter().map(test).collect(),
        mutants: mutants.into_iter().map(mutant).collect(),
        kills,
        reach: None,
        complete: summary.full_matrix,
        withheld: 0,
    }
}
