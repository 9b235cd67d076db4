//! Settles by machine whether a mutant is equivalent: compare, search, prove.
//!
//! It finds `killable` only with a test whose kill the judge has confirmed, and `equivalent` only
//! with a proof. Its seed is fixed and its budgets count steps, so a busy machine finds the same.

mod driver;
mod first_try;
mod glance;
mod hearing;
mod inputs;
mod ir;
mod proof;
mod proposals;
mod prove;
mod search;
mod trial;
mod writing;

use std::collections::HashMap;

use crate::judge::{Error, Judge, Request, Subject, each};
use crate::mutation::{Reading, Rejection, Splice, Survey, TestAccess};
use crate::rules::Finding;
use driver::Driver;
use hearing::Hearing;
use inputs::{Catalog, Pool};
pub(crate) use ir::Module;
use proof::Prover;
pub use proposals::Wish;
use search::Explorer;

/// Stored with findings. It goes up when the same input can get another finding. A site then
/// settles again every label that rests on a proof of another version.
pub const VERSION: &str = "2";

pub struct Referee<'a> {
    judge: &'a Judge,
    subject: &'a Subject,
    access: TestAccess,
    survey: Survey,
    catalog: Catalog,
}

/// What the referee is given besides the code.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    /// Tests from earlier games on the subject, one in each text.
    pub stored_tests: &'a [String],
    /// A test with more calls is given only where none within them was found.
    pub max_calls: u32,
    pub seed: u64,
}

/// For each mutant its finding, or why it does not compile.
pub type Findings = Vec<Result<Finding, Rejection>>;

/// Keeps one run of the parser well within its limits.
const READ_TOGETHER: usize = 50;

impl Default for Brief<'_> {
    fn default() -> Self {
        Self { stored_tests: &[], max_calls: 12, seed: 0 }
    }
}

impl<'a> Referee<'a> {
    pub fn new(judge: &'a Judge, subject: &'a Subject) -> Result<Self, Error> {
        Self::with_access(judge, subject, TestAccess::PublicItems)
    }

    /// Its proofs hold against all tests with this access. Its own tests use public items.
    pub fn with_access(
        judge: &'a Judge,
        subject: &'a Subject,
        access: TestAccess,
    ) -> Result<Self, Error> {
        let request = Request::Survey { subject: subject.text().to_owned(), access };
        let survey: Survey = judge.parse(&request)?;
        Ok(Self { judge, subject, access, catalog: Catalog::of(&survey.api), survey })
    }

    pub fn settle(&self, edits: &[Splice], brief: &Brief) -> Result<Findings, Error> {
        self.hear(edits, brief, |hearing| {
            hearing.search(&search::FIRST)?;
            hearing.try_stored()?;
            hearing.search(&search::SECOND)?;
            let mut dossiers = hearing.read()?;
            hearing.prove(&mut dossiers)?;
            hearing.exhaust(&dossiers)?;
            hearing.stress(&dossiers)?;
            hearing.search(&search::LATER)?;
            hearing.search_past_panics()?;
            hearing.pry()
        })
    }

    /// The proofs with no search before them, which would hide a false one.
    pub fn prove_only(&self, edits: &[Splice]) -> Result<Findings, Error> {
        self.hear(edits, &Brief::default(), |hearing| {
            let mut dossiers = hearing.read()?;
            hearing.prove(&mut dossiers)?;
            hearing.exhaust(&dossiers)
        })
    }

    /// The whole search with no proof before it, which would end it early.
    pub fn search_only(&self, edits: &[Splice], brief: &Brief) -> Result<Findings, Error> {
        self.hear(edits, brief, |hearing| {
            hearing.search(&search::FIRST)?;
            hearing.search(&search::SECOND)?;
            hearing.stress(&hearing.read()?)?;
            hearing.search(&search::LATER)?;
            hearing.search_past_panics()?;
            hearing.pry()
        })
    }

    /// For each mutant, the first one before it that compiles to the same code, where that is not
    /// the subject's.
    pub fn duplicates(&self, edits: &[Splice]) -> Result<Vec<Option<usize>>, Error> {
        let (prover, mut firsts) = (self.prover(), HashMap::new());
        let mutants: Vec<_> = edits.iter().zip(self.read(edits)?).collect();
        let changes = each(&mutants, |(edit, reading)| {
            reading.footprint.as_ref().map_or(Ok(None), |it| prover.changes(edit, it))
        })?;
        let earlier = changes.into_iter().enumerate().map(|(mutant, changes)| {
            let known =
                changes.filter(|it| !it.is_empty() && it.iter().all(|it| it.1.is_some()))?;
            Some(*firsts.entry(known).or_insert(mutant)).filter(|&first| first != mutant)
        });
        Ok(earlier.collect())
    }

    fn hear(
        &self,
        edits: &[Splice],
        brief: &Brief,
        steps: impl FnOnce(&mut Hearing) -> Result<(), Error>,
    ) -> Result<Findings, Error> {
        if edits.is_empty() {
            return Ok(Vec::new());
        }
        let driver = self.driver(edits)?;
        let mut hearing = Hearing::open(self, &driver, edits, brief);
        steps(&mut hearing)?;
        let findings = hearing.findings.into_iter().enumerate();
        Ok(findings.map(|(at, it)| driver.rejection(at).cloned().map_or(Ok(it), Err)).collect())
    }

    fn driver(&self, edits: &[Splice]) -> Result<Driver<'a>, Error> {
        let statics = |text: &str| text.matches("static ").count();
        let text = self.subject.text();
        let isolates = self.survey.vocabulary.has_global_state
            || edits.iter().any(|edit| statics(&edit.apply(text)) > statics(text));
        Driver::build(self.judge, self.subject, edits, self.catalog.clone(), isolates)
    }

    fn explorer<'d>(&self, driver: &'d Driver, seed: u64) -> Explorer<'d> {
        let vocabulary = &self.survey.vocabulary;
        Explorer::new(driver, Pool::of(&vocabulary.literals), vocabulary.uses_hashing, seed)
    }

    fn prover(&self) -> Prover<'_> {
        Prover::new(self.judge, self.subject, &self.survey, &self.catalog)
    }

    fn read(&self, edits: &[Splice]) -> Result<Vec<Reading>, Error> {
        let readings = each(&edits.chunks(READ_TOGETHER).collect::<Vec<_>>(), |edits| {
            let (subject, edits) = (self.subject.text().to_owned(), edits.to_vec());
            self.judge.parse::<Vec<Reading>>(&Request::Readings {
                subject,
                edits,
                access: self.access,
            })
        })?;
        Ok(readings.into_iter().flatten().collect())
    }
}
