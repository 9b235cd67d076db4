//! Proves that a mutant does the same as the subject. A language lowers its compiled code to the
//! `instructions` here, and `symbolic` compares those.

pub mod control_flow;
pub mod instructions;
pub mod symbolic;

use instructions::IrCodeDigest;

use super::TestValue;
use crate::judge::{CompiledSubject, JudgeFault};
use crate::mutation::{AffectedEntries, Splice, SubjectInfo};
use crate::rules::RefereeMethod;

/// Proofs about the mutants of one subject.
pub trait EquivalenceProver: Sync {
    /// With `only_compares`, the solver is not asked.
    fn prove(
        &self,
        edit: &Splice,
        footprint: &AffectedEntries,
        only_compares: bool,
    ) -> Result<ProofAttempt, JudgeFault>;

    /// Mutants with the same changes are equivalent to each other.
    fn changes(
        &self,
        edit: &Splice,
        footprint: &AffectedEntries,
    ) -> Result<Option<ChangedFunctions>, JudgeFault>;
}

pub type ProverFactory =
    for<'a> fn(&'a CompiledSubject, &'a SubjectInfo) -> Box<dyn EquivalenceProver + 'a>;

/// How far a mutant's proof got.
pub struct ProofAttempt {
    /// The affected entries that may still differ. With none, the mutant is equivalent.
    pub open: Vec<usize>,
    pub method: RefereeMethod,
    pub hints: Vec<SatCounterexample>,
    /// The entries that the compiler has confirmed to be what their paths name.
    pub identified: Vec<usize>,
}

/// Where the solver saw a difference. Only a run can tell whether there is one.
pub struct SatCounterexample {
    pub entry: usize,
    pub arguments: Vec<Option<TestValue>>,
    /// Every number of the model, for what cannot be read as an argument.
    pub numbers: Vec<u128>,
}

/// The entries whose optimised code is not the subject's, and what it is instead.
pub type ChangedFunctions = Vec<(usize, Option<IrCodeDigest>)>;
