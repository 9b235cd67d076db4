//! A project's kill matrix, reduced.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Projects, on_disk};
use crate::analysis::report::{self, ProjectMutant, Report, Status};
use crate::play::Error;
use crate::play::reduction::{Evidence, MatrixMutant, MatrixTest, Reduction};
use crate::reduction::Kills;

impl Projects {
    pub async fn reduction(&self, id: &str) -> Result<Arc<Reduction>, Error> {
        let out = self.written_results(id).await?;
        let written = out.join(report::DATA).metadata().and_then(|it| it.modified());
        let key = format!("{id} {:?}", written.map_err(Error::internal)?);
        let reduce = async {
            let evidence = on_disk(move || Report::read(&out).map(evidence)).await?;
            Reduction::of(evidence, &self.jobs, "projects").await
        };
        self.reductions.get(&key, reduce).await
    }
}

/// Has the mutants that count for the score.
fn evidence(Report { summary, tests, mut mutants, .. }: Report) -> Evidence {
    mutants
        .retain(|it| it.status.is_alive() || matches!(it.status, Status::Killed | Status::Timeout));
    let columns: HashMap<_, _> = tests.iter().map(|test| &test.name).zip(0..).collect();
    let rows =
        mutants.iter().map(|it| it.kills.iter().filter_map(|it| columns.get(&it.test).copied()));
    let kills = Arc::new(Kills::of(tests.len(), rows));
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
    Evidence {
        tests: tests
            .into_iter()
            .map(|it| MatrixTest { name: it.name, ..MatrixTest::default() })
            .collect(),
        mutants: mutants.into_iter().map(mutant).collect(),
        kills,
        reach: None,
        complete: summary.full_matrix,
        withheld: 0,
    }
}
