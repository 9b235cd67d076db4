//! Which tests mattered, and which mutants were hard: for a subject, a finished game or a project.

mod excerpt;
mod origins;
mod page;

use std::sync::Arc;

pub use page::{MatrixMutant, MatrixTest, ReductionPage};

use super::Error;
use super::judging::Errand;
use crate::jobs::{Jobs, Priority, ReduceJob};
use crate::reduction::{Kills, Method};

/// A kill matrix, with what its tests and mutants are.
pub struct Evidence {
    pub tests: Vec<MatrixTest>,
    pub mutants: Vec<MatrixMutant>,
    pub kills: Arc<Kills>,
    /// Which tests reach each mutant, where that is known.
    pub reach: Option<Kills>,
    /// Whether every test met every mutant that it reaches.
    pub complete: bool,
    /// How many further mutants are left out, since a game has one in play on their lines.
    pub withheld: usize,
}

pub struct Reduction {
    pub page: ReductionPage,
    tests: Vec<MatrixTest>,
    /// In the order of `Method::ALL`.
    suites: Vec<Vec<usize>>,
    smallest: Vec<usize>,
}

impl Reduction {
    /// Works only on cores that players leave idle. Each `owner` gets its turn there.
    pub async fn of(evidence: Evidence, jobs: &Jobs, owner: &str) -> Result<Arc<Self>, Error> {
        let job = ReduceJob { kills: Arc::clone(&evidence.kills) };
        let found = background(jobs, owner).run(job).await?;
        let finish = move || {
            let whole =
                found.suites.iter().filter(|it| evidence.kills.lost_by(&it.tests).is_empty());
            let smallest = whole.min_by_key(|it| it.tests.len()).map(|it| it.tests.clone());
            let smallest = smallest.unwrap_or_default();
            let page = excerpt::page(&evidence, &found, &smallest);
            let suites = found.suites.into_iter().map(|suite| suite.tests).collect();
            Arc::new(Self { page, tests: evidence.tests, suites, smallest })
        };
        tokio::task::spawn_blocking(finish).await.map_err(Error::internal)
    }

    /// The name and the text of a file with the suite of one method, or else the smallest. It is
    /// Rust where the tests' sources are known, and else has their names, one a line.
    pub fn file(&self, method: Option<Method>) -> (String, String) {
        let suite = method.map_or(&self.smallest, |method| &self.suites[method as usize]);
        let (stem, tests) =
            (method.map_or("smallest", Method::name), suite.iter().map(|&it| &self.tests[it]));
        if self.tests.iter().any(|test| test.source.is_none()) {
            return (
                format!("{stem}_suite.txt"),
                tests.map(|it| format!("{}\n", it.name)).collect(),
            );
        }
        // A module each, since tests of different players often share a name. Its `use` comes last,
        // as a test may open with an inner attribute, and indenting would change its strings.
        let module = |(number, test): (usize, &MatrixTest)| {
            let source = test.source.as_deref().unwrap_or_default().trim();
            format!("\nmod test_{number} {{\n{source}\n\nuse super::*;\n}}\n")
        };
        let modules: String = (1..).zip(tests).map(module).collect();
        let heading = format!("// {} of {} tests.", suite.len(), self.tests.len());
        (format!("{stem}_suite.rs"), format!("{heading}\n{modules}"))
    }
}

fn background(jobs: &Jobs, owner: &str) -> Errand {
    Errand::new(jobs, owner, "reduction", Priority::Background)
}
