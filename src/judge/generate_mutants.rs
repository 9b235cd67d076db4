//! The operators' mutants of a subject, without those that do not compile.

use std::collections::HashSet;
use std::sync::Arc;

use super::build_plan::BuildPlan;
use super::cache::CacheKey;
use super::error::split_rejection;
use super::parallel::parallel_map;
use super::{CompiledSubject, Result};
use crate::mutation::{EnabledOperators, OperatorMutant};

/// In the order of the text. Their schemata stay compiled for the tests that follow.
pub fn generate(
    subject: &CompiledSubject,
    operators: &EnabledOperators,
) -> Result<Arc<[OperatorMutant]>> {
    generate_at_most(subject, operators, usize::MAX)
}

/// Where the operators offer more, it tries an even spread of them.
pub fn generate_at_most(
    subject: &CompiledSubject,
    operators: &EnabledOperators,
    most: usize,
) -> Result<Arc<[OperatorMutant]>> {
    let key = CacheKey::new((subject.key, operators, most));
    if let Some(known) = subject.context.generated.get(key) {
        return Ok(known);
    }
    let offered = subject.context.offered_mutants(&subject.source, operators)?;
    let stride = offered.len().div_ceil(most).max(1);
    let candidates: Vec<_> = offered.into_iter().step_by(stride).collect();
    let invalid = invalid(subject, &candidates)?;
    let valid = candidates.into_iter().enumerate().filter(|(at, _)| !invalid.contains(at));
    let valid: Arc<[OperatorMutant]> = valid.map(|(_, mutant)| mutant).collect();
    let size = |it: &OperatorMutant| size_of_val(it) + it.original.len() + 2 * it.splice.text.len();
    subject.context.generated.put(key, valid.clone(), valid.iter().map(size).sum());
    Ok(valid)
}

/// The indices of the mutants that do not compile.
pub fn invalid(subject: &CompiledSubject, mutants: &[OperatorMutant]) -> Result<HashSet<usize>> {
    // An error in a copy is the mutant's own only if an unchanged copy has none.
    let edits = mutants.iter().map(|mutant| mutant.splice.clone());
    let edits: Vec<_> = edits.chain(subject.instrumented.empty_edits.iter().cloned()).collect();
    let plan = BuildPlan::new(subject, &edits)?;
    let function = |at: usize| Some(plan.mutants[at].as_ref().ok()?.copy.as_ref()?.function);
    let controls = plan.refused.iter().filter(|&&at| at >= mutants.len());
    let unfit: HashSet<_> = controls.map(|&at| function(at)).collect();
    let (mut doubtful, mut invalid): (Vec<usize>, Vec<usize>) =
        plan.refused.iter().partition(|&&at| unfit.contains(&function(at)));
    doubtful.extend(&plan.built_alone);
    doubtful.retain(|&at| at < mutants.len());

    let alone =
        parallel_map(&doubtful, |&at| split_rejection(subject.build_alone(&edits[at]).map(drop)))?;
    invalid.extend(doubtful.iter().zip(alone).filter(|(_, it)| it.is_err()).map(|(at, _)| at));
    invalid.extend((0..mutants.len()).filter(|&at| plan.mutants[at].is_err()));
    Ok(invalid.into_iter().collect())
}
