//! Settles a mutant from its class files: first by comparing, then with the solver.
//!
//! Two programs with the same outline do the same if each pair of their methods does, given that a
//! call of the same method in the same state has the same outcome. So methods are proved one by one,
//! each for all arguments and all contents of the heap.

mod compiled_classes;
mod edited_bodies;
mod function_builder;
mod heap_access;
mod lowered_module;
mod lowering;
mod normal_form;
mod operation_lowering;
mod pool_names;
mod self_contained;
mod stack_code;
mod stack_flow;
mod value_type;

use std::sync::OnceLock;

use itertools::Itertools;

use super::runtime::Jdk;
use crate::judge::{CompiledSubject, JudgeError, JudgeFault};
use crate::mutation::{AffectedEntries, Splice, SubjectInfo};
use crate::referee::TestValue;
use crate::referee::prover::instructions::IrCodeDigest;
use crate::referee::prover::symbolic::{FunctionPair, prove};
use crate::referee::prover::{
    ChangedFunctions, EquivalenceProver, ProofAttempt, SatCounterexample,
};
use crate::rules::RefereeMethod;
use compiled_classes::CompiledClasses;
pub use edited_bodies::{entries, footprint};
use lowered_module::LoweredModule;
use normal_form::digest_of;
use value_type::ValueType;

/// Proves from the bytecode that javac emits.
pub struct BytecodeProver<'a> {
    subject: &'a CompiledSubject,
    info: &'a SubjectInfo,
    original: OnceLock<Option<CompiledClasses>>,
}

const MAX_INLINED: usize = 3;

impl EquivalenceProver for BytecodeProver<'_> {
    fn changes(
        &self,
        edit: &Splice,
        footprint: &AffectedEntries,
    ) -> Result<Option<ChangedFunctions>, JudgeFault> {
        let Some((subject, mutant)) = self.both(edit)? else { return Ok(None) };
        let changed = changed_methods(subject, &mutant);
        let entry = footprint.affected.first().filter(|_| !changed.is_empty());
        Ok(Some(Vec::from_iter(entry.map(|&entry| (entry, Some(digest_of(&changed)))))))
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
        let Some((subject, mutant)) = self.both(edit)? else { return Ok(proof) };
        let changed = changed_methods(subject, &mutant);
        let sides = [subject, &mutant];
        if changed.is_empty() {
            proof.open.clear();
        } else if !only_compares && !self.can_read_jvm_messages(sides) {
            proof.method = RefereeMethod::Prove;
            let methods = changed.iter().map(|(method, _)| *method).collect_vec();
            if self.solve(sides, &methods, &mut proof) {
                proof.open.clear();
            }
        }
        if let ([entry], [(method, _)]) = (&proof.open[..], &changed[..]) {
            let name = &self.info.entries[*entry].name;
            let is_whole = |side| self_contained::is_self_contained(side, method, name);
            proof.identified.extend(sides.into_iter().all(is_whole).then_some(*entry));
        }
        Ok(proof)
    }
}

impl<'a> BytecodeProver<'a> {
    pub fn new(subject: &'a CompiledSubject, info: &'a SubjectInfo) -> Self {
        Self { subject, info, original: OnceLock::new() }
    }

    /// The subject's classes and the mutant's, if they have the same outline.
    fn both(
        &self,
        edit: &Splice,
    ) -> Result<Option<(&CompiledClasses, CompiledClasses)>, JudgeFault> {
        if self.original.get().is_none() {
            let original = self.compile(None)?;
            self.original.get_or_init(|| original);
        }
        let both = self.original.get().and_then(Option::as_ref).zip(self.compile(Some(edit))?);
        Ok(both.filter(|(subject, mutant)| subject.outlines == mutant.outlines))
    }

    fn compile(&self, edit: Option<&Splice>) -> Result<Option<CompiledClasses>, JudgeFault> {
        match Jdk::plain_classes(self.subject, edit) {
            Ok(classes) => Ok(CompiledClasses::read(&classes)),
            Err(JudgeError::Rejected(_)) => Ok(None),
            Err(JudgeError::Fault(fault)) => Err(fault),
        }
    }

    /// Proofs ignore the JVM's messages, which code that catches its exceptions could make results of.
    fn can_read_jvm_messages(&self, sides: [&CompiledClasses; 2]) -> bool {
        let mut helpers = self.subject.source.helpers().iter();
        helpers.any(|helper| helper.source.contains("catch"))
            || sides.iter().any(|side| side.catches_jvm_exceptions())
    }

    /// Whether all changed methods are proved. A private one that is not may still be the same for
    /// all its callers, so these are proved in its place, with its code inside them.
    fn solve(
        &self,
        sides: [&CompiledClasses; 2],
        changed: &[&str],
        proof: &mut ProofAttempt,
    ) -> bool {
        let (mut inlined, mut wanted) = (Vec::new(), changed.to_vec());
        while inlined.len() <= MAX_INLINED {
            // Each round starts anew, since the last took the inlined methods to be equal.
            let fails = |method: &&str| !self.solve_method(sides, method, &inlined, proof);
            let Some(failed) = wanted.iter().copied().find(fails) else { return true };
            for side in sides {
                let Some(callers) = side.all_callers(failed) else { return false };
                wanted.extend(callers);
            }
            inlined.push(failed);
            wanted = wanted.into_iter().unique().filter(|one| !inlined.contains(one)).collect();
        }
        false
    }

    /// Whether the method is proved. Otherwise the proof gets the solver's models.
    fn solve_method(
        &self,
        sides: [&CompiledClasses; 2],
        method: &str,
        inlined: &[&str],
        proof: &mut ProofAttempt,
    ) -> bool {
        let module = |side: usize| LoweredModule::new(sides[side], method).inlining(inlined, side);
        let pair = FunctionPair { leader: &module(0), follower: &module(1), function: method };
        let Err(models) = prove(&[pair]) else { return true };
        let code = &sides[0].methods[method];
        for ((_, numbers), &entry) in models.into_iter().cartesian_product(&proof.open) {
            let name = &self.info.entries[entry].name;
            let is_entry = *name == code.name.name || name == "new" && code.name.name == "<init>";
            // A constructor's `this` is no argument in a test.
            let typed = code.parameters.iter().zip(&numbers).skip(usize::from(name == "new"));
            let arguments = typed.filter(|_| is_entry).map(|(&ty, &bits)| argument(ty, bits));
            let arguments = arguments.collect();
            proof.hints.push(SatCounterexample { entry, arguments, numbers });
        }
        false
    }
}

/// The methods whose normal form is not the subject's, each with the mutant's.
fn changed_methods<'c>(
    subject: &'c CompiledClasses,
    mutant: &CompiledClasses,
) -> Vec<(&'c str, IrCodeDigest)> {
    let edited = subject.methods.iter().filter(|(key, code)| mutant.methods[*key] != **code);
    let changed = edited.filter_map(|(key, _)| {
        let [before, after] = [subject, mutant].map(|side| normal_form::method_digest(side, key));
        (before != after).then_some((key.as_str(), after))
    });
    changed.collect()
}

fn argument(ty: ValueType, bits: u128) -> Option<TestValue> {
    Some(match ty {
        ValueType::Reference => return None,
        ValueType::Float => TestValue::float(f32::from_bits(bits as u32).into()),
        ValueType::Double => TestValue::float(f64::from_bits(bits as u64)),
        ValueType::Long => TestValue::Number((bits as i64).into()),
        _ => TestValue::Number((bits as i32).into()),
    })
}
