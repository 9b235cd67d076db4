//! Generates mutants from syntax alone. One walk guesses the type of each expression, each
//! family of operators proposes edits, and the judge later drops the few that do not compile.

mod edit_collector;
mod families;
mod mutation_targets;
mod precedence;
mod print_only_code;
mod skipped_ranges;
#[cfg(test)]
pub(crate) mod tests;
mod type_inference;
mod value_comparer;

use super::parsing::{ParsedFile, flatten, type_name};
use crate::mutation::generation::{MutantList, ProposedEdit};
use crate::mutation::{EnabledOperators, Operator, OperatorMutant};
use edit_collector::EditCollector;
pub(super) use families::overflow_variants;
use print_only_code::PrintOnlyCode;
use skipped_ranges::SkippedRanges;
use type_inference::{FileDeclarations, TypedBody};
use value_comparer::SameValueEditChecker;

/// In the order of the source. No two have the same tokens, and none has the subject's. None
/// only spells a value in another way, or changes only what is printed.
pub fn generate(source: &ParsedFile, operators: &EnabledOperators) -> Vec<OperatorMutant> {
    generate_for_project(source, operators, &[], false)
}

/// Each function that returns a `Result` also gets a BODY mutant for each of these errors. In a
/// program, whose tests can read its output, code that only prints is mutated too.
pub fn generate_for_project(
    source: &ParsedFile,
    operators: &EnabledOperators,
    errors: &[String],
    is_in_program: bool,
) -> Vec<OperatorMutant> {
    let printing = (!is_in_program).then(|| PrintOnlyCode::find(source));
    let skipped = SkippedRanges::find(&source.file);
    let declared = FileDeclarations::collect(&source.file);
    let mut mutants = MutantList::default();
    for target in mutation_targets::find(&source.file, &skipped) {
        let mut edits = EditCollector::new(&source.text, operators, &skipped);
        let body = TypedBody::infer(&target, &declared);
        families::propose(&body, errors, &mut edits);
        let owner = target.owner.and_then(type_name).unwrap_or_default();
        let comparer = SameValueEditChecker { declared: &declared, owner };
        let has_no_effect = |ProposedEdit { operator, splice, .. }: &ProposedEdit| match operator {
            Operator::Bomb => false,
            _ if printing.as_ref().is_some_and(|printing| printing.contains(&splice.range)) => true,
            Operator::Body | Operator::Evr if !splice.text.trim().is_empty() => {
                comparer.is_same(&source.text[splice.range.clone()], &splice.text)
            }
            _ => false,
        };
        mutants.add(&target.name, edits.found, |edit| !has_no_effect(edit));
    }
    mutants.finish(&source.text, &source.tokens, |text| Some(flatten(&text.parse().ok()?, text)))
}
