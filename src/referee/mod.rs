//! Settles by machine whether a mutant is equivalent: compare, search, prove.
//!
//! It finds `killable` only with a test whose kill the judge has confirmed, and `equivalent` only
//! with a proof. Its seed is fixed and its budgets count steps, so a busy machine finds the same.

mod confirm_kills;
mod driver;
mod equivalence_check;
mod generate_test_suite;
mod human_like_tests;
mod inputs;
pub(crate) mod prover;
mod search;
pub(crate) mod test_wording;

use std::collections::HashMap;
use std::sync::Arc;

use crate::judge::parser_process::ParserRequest;
use crate::judge::{CompiledSubject, Result, parallel_map};
use crate::mutation::{MutantInfo, PublicApi, SourceError, Splice, SubjectInfo, TestAccess};
use crate::rules::RefereeFinding;
use driver::CaseRunner;
use equivalence_check::EquivalenceCheck;

pub use generate_test_suite::ProposeOptions;
pub use inputs::{
    DriverSource, InputConstructor, IntInputType, OperationCatalog, TestCall, TestOperation,
    TestOperationParameter, TestValue, ThrownException, ValueShape, WhichCallsToAssert,
};
use prover::{EquivalenceProver, ProverFactory};

pub use search::KillingTestCalls;

/// Stored with findings. It goes up when the same input can get another finding. A site then
/// settles again every label that rests on a proof of another version.
pub const VERSION: &str = "2";

/// The referee of one subject. `languages::referee` makes it.
pub struct Referee<'a> {
    subject: &'a CompiledSubject,
    access: TestAccess,
    info: SubjectInfo,
    catalog: Arc<dyn OperationCatalog>,
    make_prover: Option<ProverFactory>,
}

/// What the referee is given besides the code.
#[derive(Clone, Copy)]
pub struct RefereeOptions<'a> {
    /// Tests from earlier games on the subject, one in each text.
    pub stored_tests: &'a [String],
    /// A test with more calls is given only where none within them was found.
    pub max_calls: u32,
    pub seed: u64,
}

/// For each mutant its finding, or why it does not compile.
pub type MutantFindings = Vec<Result<RefereeFinding, SourceError>>;

/// Keeps one run of the parser well within its limits.
const READ_TOGETHER: usize = 50;

impl Default for RefereeOptions<'_> {
    fn default() -> Self {
        Self { stored_tests: &[], max_calls: crate::rules::DEFAULT_MAX_CALLS, seed: 0 }
    }
}

impl<'a> Referee<'a> {
    /// Its proofs hold against all tests with this access. Its own tests use public items.
    pub fn new(
        subject: &'a CompiledSubject,
        access: TestAccess,
        make_catalog: fn(&PublicApi) -> Arc<dyn OperationCatalog>,
        make_prover: Option<ProverFactory>,
    ) -> Result<Self> {
        let info: SubjectInfo = subject.parse(&ParserRequest::SubjectInfo { access })?;
        Ok(Self { subject, access, catalog: make_catalog(&info.api), info, make_prover })
    }

    /// Only the search over small inputs, which takes about as long as one move. Each finding is
    /// `Killable` or `Unknown`.
    pub fn search_quickly(
        &self,
        edits: &[Splice],
        options: &RefereeOptions,
    ) -> Result<MutantFindings> {
        self.run_check(edits, options, |check| check.search(&search::FIRST))
    }

    pub fn settle(&self, edits: &[Splice], options: &RefereeOptions) -> Result<MutantFindings> {
        self.run_check(edits, options, |check| {
            check.search(&search::FIRST)?;
            check.try_stored()?;
            check.search(&search::SECOND)?;
            let mut inputs = check.proof_inputs()?;
            check.prove(&mut inputs)?;
            check.try_all_inputs(&inputs)?;
            check.search_with_literals(&inputs)?;
            check.search(&search::LATER)?;
            check.search_past_panics()?;
            check.search_last_resorts()
        })
    }

    /// The proofs with no search before them, which would hide a false one.
    pub fn prove_only(&self, edits: &[Splice]) -> Result<MutantFindings> {
        self.run_check(edits, &RefereeOptions::default(), |check| {
            let mut inputs = check.proof_inputs()?;
            check.prove(&mut inputs)?;
            check.try_all_inputs(&inputs)
        })
    }

    /// The whole search with no proof before it, which would end it early.
    pub fn search_only(
        &self,
        edits: &[Splice],
        options: &RefereeOptions,
    ) -> Result<MutantFindings> {
        self.run_check(edits, options, |check| {
            check.search(&search::FIRST)?;
            check.search(&search::SECOND)?;
            check.search_with_literals(&check.proof_inputs()?)?;
            check.search(&search::LATER)?;
            check.search_past_panics()?;
            check.search_last_resorts()
        })
    }

    /// For each mutant, the first one before it that compiles to the same code, where that is not
    /// the subject's.
    pub fn duplicates(&self, edits: &[Splice]) -> Result<Vec<Option<usize>>> {
        let (prover, mut firsts) = (self.prover(), HashMap::new());
        let mutants: Vec<_> = edits.iter().zip(self.mutant_infos(edits)?).collect();
        let changes = parallel_map(&mutants, |(edit, info)| {
            let both = prover.as_ref().zip(info.footprint.as_ref());
            both.map_or(Ok(None), |(prover, footprint)| prover.changes(edit, footprint))
        })?;
        let earlier = changes.into_iter().enumerate().map(|(mutant, changes)| {
            let known =
                changes.filter(|it| !it.is_empty() && it.iter().all(|it| it.1.is_some()))?;
            Some(*firsts.entry(known).or_insert(mutant)).filter(|&first| first != mutant)
        });
        Ok(earlier.collect())
    }

    fn run_check(
        &self,
        edits: &[Splice],
        options: &RefereeOptions,
        steps: impl FnOnce(&mut EquivalenceCheck) -> Result<()>,
    ) -> Result<MutantFindings> {
        if edits.is_empty() {
            return Ok(Vec::new());
        }
        let driver = self.driver(edits)?;
        let mut check = EquivalenceCheck::open(self, &driver, edits, options);
        steps(&mut check)?;
        let findings = check.findings.into_iter().enumerate();
        Ok(findings.map(|(at, it)| driver.build_error(at).cloned().map_or(Ok(it), Err)).collect())
    }

    fn driver(&self, edits: &[Splice]) -> Result<CaseRunner<'a>> {
        let text = self.subject.text();
        let isolates = self.info.vocabulary.has_global_state
            || edits.iter().any(|edit| self.catalog.may_add_global_state(text, &edit.apply(text)));
        CaseRunner::build(self.subject, edits, self.catalog.clone(), isolates)
    }

    fn prover(&self) -> Option<Box<dyn EquivalenceProver + '_>> {
        self.make_prover.map(|make| make(self.subject, &self.info))
    }

    fn mutant_infos(&self, edits: &[Splice]) -> Result<Vec<MutantInfo>> {
        let request = |edits| ParserRequest::MutantInfo { edits, access: self.access };
        self.subject.context.parse_edits(&self.subject.source, edits.chunks(READ_TOGETHER), request)
    }
}
