//! Which tests mattered, and which mutants were hard: for a subject, a finished game or a project.

mod page;
mod page_builder;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::jobs::{JobPriority, JobQueue, ReduceSuiteJob};
use crate::languages;
use crate::mutation::SubjectSource;
use crate::reduction::{KillBitMatrix, ReductionMethod};
use crate::site::{JobClient, RequestError, Result};
pub use page::{MatrixMutant, MatrixTest, ReductionPage};

/// A kill matrix, with what its tests and mutants are.
pub struct ReductionInput {
    /// None for a project.
    pub subject: Option<SubjectSource>,
    pub tests: Vec<MatrixTest>,
    pub mutants: Vec<MatrixMutant>,
    pub kills: Arc<KillBitMatrix>,
    /// Which tests reach each mutant, where that is known.
    pub reach: Option<KillBitMatrix>,
    /// Whether every test met every mutant that it reaches.
    pub complete: bool,
    /// How many further mutants are left out, since a game has one in play on their lines.
    pub withheld: usize,
}

/// The reduced suites of one kill matrix, and the page that shows them.
pub struct ReducedSuites {
    pub page: ReductionPage,
    subject: Option<SubjectSource>,
    tests: Vec<MatrixTest>,
    /// In the order of `ReductionMethod::ALL`.
    suites: Vec<Vec<usize>>,
    smallest: Vec<usize>,
}

impl ReductionInput {
    /// Each mutant comes with its row, as `KillMatrix` writes it.
    pub fn from_rows(
        subject: SubjectSource,
        tests: Vec<MatrixTest>,
        mut mutants: Vec<(MatrixMutant, String)>,
        withheld_lines: &BTreeSet<u32>,
    ) -> Self {
        let is_withheld =
            |(mutant, _): &mut (MatrixMutant, _)| withheld_lines.contains(&mutant.line);
        let withheld = mutants.extract_if(.., is_withheld).count();
        mutants.sort_by_key(|(mutant, _)| mutant.line);
        let (mutants, rows): (Vec<_>, Vec<_>) = mutants.into_iter().unzip();
        let marked = |mark: char| {
            let rows = rows.iter().map(|row| row.match_indices(mark).map(|(test, _)| test));
            KillBitMatrix::from_rows(tests.len(), rows)
        };
        let kills = Arc::new(marked('K'));
        let reach = Some(marked('s'));
        Self { subject: Some(subject), tests, mutants, kills, reach, complete: true, withheld }
    }
}

impl ReducedSuites {
    /// Works only on cores that players leave idle. Each `owner` gets its turn there.
    pub async fn compute(input: ReductionInput, jobs: &JobQueue, owner: &str) -> Result<Arc<Self>> {
        let job = ReduceSuiteJob { kills: Arc::clone(&input.kills) };
        let found =
            JobClient::new(jobs, owner, "reduction", JobPriority::Background).run(job).await?;
        let finish = move || {
            let whole = found.suites.iter().filter(|it| input.kills.lost_by(&it.tests).is_empty());
            let smallest = whole.min_by_key(|it| it.tests.len()).map(|it| it.tests.clone());
            let smallest = smallest.unwrap_or_default();
            let page = page_builder::page(&input, &found, &smallest);
            let suites = found.suites.into_iter().map(|suite| suite.tests).collect();
            Arc::new(Self { page, subject: input.subject, tests: input.tests, suites, smallest })
        };
        tokio::task::spawn_blocking(finish).await.map_err(RequestError::internal)
    }

    /// The name and the text of a file with the suite of one method, or else the smallest. It is
    /// code where there is a subject, and for a project has the tests' names, one a line.
    pub fn file(&self, method: Option<ReductionMethod>) -> (String, String) {
        let suite = method.map_or(&self.smallest, |method| &self.suites[method as usize]);
        let stem = method.map_or("smallest", ReductionMethod::name);
        let tests = suite.iter().map(|&index| &self.tests[index]);
        let stem = format!("{stem}_suite");
        let Some(subject) = &self.subject else {
            let names = tests.map(|test| format!("{}\n", test.name)).collect();
            return (format!("{stem}.txt"), names);
        };
        let sources: Vec<_> = tests.filter_map(|test| test.source.clone()).collect();
        let (name, code) =
            (languages::support(subject.language).conventions.suite_file)(&stem, subject, &sources);
        (name, format!("// {} of {} tests.\n{code}", suite.len(), self.tests.len()))
    }
}
