//! Settles a mutant from its compiled code: first by comparing, then with the solver.

pub mod affected_entries;
mod ir_compiler;
pub mod llvm;
mod scalar_wrapper;
pub mod sealed_structs;
mod shadowed_types;
mod struct_invariants;

use std::sync::OnceLock;

use super::catalog::RustTestOperations;
use crate::judge::{CompiledSubject, JudgeFault};
use crate::mutation::api::ApiFunction;
use crate::mutation::{AffectedEntries, Splice, SubjectInfo};
use crate::referee::prover::instructions::ProverIrModule;
use crate::referee::prover::symbolic::{FunctionPair, prove};
use crate::referee::prover::{
    ChangedFunctions, EquivalenceProver, ProofAttempt, SatCounterexample,
};
use crate::rules::RefereeMethod;
use ir_compiler::LlvmPipeline::{Light, Optimised};
use ir_compiler::{IrCompiler, symbol};
use llvm::IrModule;
use scalar_wrapper::{LENT, ProofWrapperFn, names_entry};
use struct_invariants::StructInvariant;

/// Proves from the LLVM IR that rustc emits.
pub struct LlvmProver<'a> {
    subject: &'a CompiledSubject,
    info: &'a SubjectInfo,
    catalog: RustTestOperations,
    compiler: IrCompiler<'a>,
    invariants: OnceLock<Vec<StructInvariant>>,
}

/// One mutant, with what has been compiled of it.
struct ProverMutantIr<'m> {
    text: String,
    footprint: &'m AffectedEntries,
    /// The subject's and the mutant's.
    optimised: [&'m IrModule<'m>; 2],
}

impl EquivalenceProver for LlvmProver<'_> {
    fn changes(
        &self,
        edit: &Splice,
        footprint: &AffectedEntries,
    ) -> Result<Option<ChangedFunctions>, JudgeFault> {
        self.with_code(edit, footprint, |compiled| Ok(self.changed(compiled, &footprint.affected)))
    }

    fn prove(
        &self,
        edit: &Splice,
        footprint: &AffectedEntries,
        only_compares: bool,
    ) -> Result<ProofAttempt, JudgeFault> {
        let _span = tracing::debug_span!("proof", at = edit.range.start, edit.text).entered();
        let (open, hints, identified) = (footprint.affected.clone(), Vec::new(), Vec::new());
        let mut proof = ProofAttempt { open, method: RefereeMethod::Compare, hints, identified };
        self.with_code(edit, footprint, |compiled| {
            let changed = self.changed(compiled, &footprint.affected);
            proof.open = changed.into_iter().map(|(entry, _)| entry).collect();
            if proof.open.is_empty() || only_compares || self.is_stateful(compiled) {
                return Ok(());
            }
            proof.method = RefereeMethod::Prove;
            proof.open = self.solve(compiled, &proof.open.clone(), &[], &mut proof)?;
            if !proof.open.is_empty() && self.holds_on_real_objects(compiled, &mut proof)? {
                proof.open.clear();
            }
            Ok(())
        })?;
        Ok(proof)
    }
}

impl<'a> LlvmProver<'a> {
    pub fn new(subject: &'a CompiledSubject, info: &'a SubjectInfo) -> Self {
        let compiler = IrCompiler::new(subject, &info.entries);
        let catalog = RustTestOperations::new(&info.api);
        Self { subject, info, catalog, compiler, invariants: OnceLock::new() }
    }

    fn with_code<T>(
        &self,
        edit: &Splice,
        footprint: &AffectedEntries,
        work: impl FnOnce(&ProverMutantIr) -> Result<T, JudgeFault>,
    ) -> Result<Option<T>, JudgeFault> {
        if [&self.info.vocabulary, &footprint.vocabulary].iter().any(|it| it.inspects_floats) {
            return Ok(None);
        }
        let text = edit.apply(self.subject.text());
        let mutant = self.compiler.compile(&text, &footprint.entries, Optimised, "")?;
        let subject = self.compiler.subject(Optimised, "")?;
        let (Some(subject), Some(mutant)) = (subject, mutant) else { return Ok(None) };
        let [subject, mutant] = [&*subject, &mutant].map(|ir| self.read(ir, footprint));
        work(&ProverMutantIr { text, footprint, optimised: [&subject, &mutant] }).map(Some)
    }

    fn read<'t>(&self, ir: &'t str, footprint: &AffectedEntries) -> IrModule<'t> {
        let module = self.compiler.read(ir);
        let vocabularies = [&self.info.vocabulary, &footprint.vocabulary];
        match vocabularies.iter().any(|vocabulary| vocabulary.has_own_formatting) {
            true => module,
            false => module.with_harmless_formatters(),
        }
    }

    /// Whether functions can talk through a static. LLVM then optimises them as a whole: it drops
    /// a store that no function reads, or folds a load that no function stores to.
    fn is_stateful(&self, compiled: &ProverMutantIr) -> bool {
        [&self.info.vocabulary, &compiled.footprint.vocabulary].iter().any(|it| it.has_global_state)
            || compiled.optimised.iter().any(|module| module.has_variables())
    }

    fn changed(&self, compiled: &ProverMutantIr, entries: &[usize]) -> ChangedFunctions {
        let all: Vec<_> = (0..self.info.entries.len()).collect();
        let entries = if self.is_stateful(compiled) { &all } else { entries };
        let changed = entries.iter().filter_map(|&entry| {
            let [before, after] = compiled.optimised.map(|it| it.digest(&symbol(entry)).ok());
            (before.is_none() || before != after).then_some((entry, after))
        });
        changed.collect()
    }

    /// Gives the entries that it could not prove.
    fn solve(
        &self,
        compiled: &ProverMutantIr,
        entries: &[usize],
        invariants: &[StructInvariant],
        proof: &mut ProofAttempt,
    ) -> Result<Vec<usize>, JudgeFault> {
        let wrappers = entries.iter().map(|&entry| {
            let function = self.function(entry)?;
            let opening: String = invariants.iter().map(|it| it.opening(function)).collect();
            ProofWrapperFn::for_entry(&self.catalog, entry, function, &opening)
        });
        let wrappers: Vec<_> = wrappers.collect();
        let texts = wrappers.iter().flatten().map(|wrapper| wrapper.text.as_str());
        let mut extra: String =
            texts.chain(invariants.iter().map(|it| it.text.as_str())).chain([LENT]).collect();
        if self.compiler.subject(Light, &extra)?.is_none() {
            extra.clear();
        }
        let subject = self.compiler.subject(Light, &extra)?;
        let ProverMutantIr { text, footprint, .. } = compiled;
        let mutant = self.compiler.compile(text, &footprint.entries, Light, &extra)?;
        let light = [subject.as_deref(), mutant.as_deref()];
        let light = light.map(|ir| self.read(ir.unwrap_or_default(), footprint));

        let mut is_proved = |entry: usize, wrapper: &Option<ProofWrapperFn>| {
            let is_identified = light.iter().all(|module| names_entry(module, entry));
            proof.identified.extend(is_identified.then_some(entry));
            let (own, wrapper) = (symbol(entry), wrapper.as_ref().filter(|_| is_identified));
            let pair = |[leader, follower]: [_; 2], function| FunctionPair {
                leader: leader as &IrModule,
                follower: follower as &IrModule,
                function,
            };
            let mut pairs = Vec::from_iter(wrapper.map(|it| pair(light.each_ref(), &it.symbol)));
            if invariants.is_empty() {
                // Only the entry itself can be proved by induction on its recursion.
                if wrapper.is_none() || light[0].is_recursive(&own) {
                    pairs.push(pair(light.each_ref(), &own));
                }
                pairs.push(pair(compiled.optimised, &own));
            }
            let Err(models) = prove(&pairs) else { return true };
            proof.hints.extend(models.into_iter().map(|(index, numbers)| {
                let arguments =
                    wrapper.filter(|_| index == 0).map(|it| it.arguments(&self.catalog, &numbers));
                SatCounterexample { entry, arguments: arguments.unwrap_or_default(), numbers }
            }));
            false
        };
        let open =
            entries.iter().zip(&wrappers).filter(|(entry, wrapper)| !is_proved(**entry, wrapper));
        Ok(open.map(|(entry, _)| *entry).collect())
    }

    /// Whether the mutant matches on all objects that a test can have. Code within the subject can
    /// call an entry with any object, so here its callers must be proved as well.
    fn holds_on_real_objects(
        &self,
        compiled: &ProverMutantIr,
        proof: &mut ProofAttempt,
    ) -> Result<bool, JudgeFault> {
        let all: Vec<_> = (0..self.info.entries.len()).collect();
        let functions = all.iter().map(|&entry| self.function(entry)).collect::<Option<Vec<_>>>();
        let Some(functions) = functions else { return Ok(false) };
        if self.invariants.get().is_none() {
            let find = |sealed| StructInvariant::find(self, sealed, &functions);
            let found: Vec<_> = self.info.sealed.iter().map(find).collect::<Result<_, _>>()?;
            self.invariants.get_or_init(|| found.into_iter().flatten().collect());
        }
        let Some(invariants @ [_, ..]) = self.invariants.get().map(Vec::as_slice) else {
            return Ok(false);
        };
        let changed: Vec<_> = self.changed(compiled, &all).into_iter().map(|it| it.0).collect();
        Ok(self.solve(compiled, &changed, invariants, proof)?.is_empty())
    }

    /// The entry's signature, if there is no doubt which it is.
    fn function(&self, entry: usize) -> Option<&'a ApiFunction> {
        let wanted = &self.info.entries[entry];
        let mut functions = self.info.api.functions.iter();
        functions.find(|it| {
            Some(it.line) == wanted.line && it.name.trim_start_matches("r#") == wanted.name
        })
    }
}
