//! Generates mutants from syntax alone. One walk guesses the type of each expression, each family
//! of operators proposes edits, and those that javac would surely refuse are left out. The judge
//! later drops the few others that do not compile.

pub(super) mod compile_checks;
mod edit_collector;
mod families;
mod precedence;
mod print_only_code;
pub(super) mod purity;
mod skipped_code;
#[cfg(test)]
mod tests;
pub(super) mod type_inference;

use std::collections::HashMap;

use super::parsing::{JavaFile, editable_bodies, lexer};
use crate::mutation::generation::{MutantList, ProposedEdit, item_name};
use crate::mutation::{EnabledOperators, Operator, OperatorMutant};
use compile_checks::{CheckedCatches, FlowCheck};
use edit_collector::EditCollector;
use print_only_code::PrintOnlyCode;
use skipped_code::SkippedCode;
use type_inference::{Declarations, TypedBody};

/// In the order of the source. No two have the same tokens, and none has the subject's. None
/// only spells a value in another way, or changes only what is printed.
pub fn generate(file: &JavaFile, operators: &EnabledOperators) -> Vec<OperatorMutant> {
    let declared = Declarations::collect(file);
    let printing = PrintOnlyCode::find(file);
    let skipped = SkippedCode::find(file);
    let mut mutants = MutantList::default();
    let mut namesakes = HashMap::new();
    for target in editable_bodies(file) {
        let body = TypedBody::infer(file, &target, &declared);
        let mut edits = EditCollector::new(file, operators, &skipped);
        families::propose(&body, &mut edits);
        let mut flow = FlowCheck::new(file, &target, &declared);
        let catches = CheckedCatches::find(&body);
        let keeps = |ProposedEdit { operator, splice, .. }: &ProposedEdit| match operator {
            Operator::Bomb => true,
            _ if printing.contains(&splice.range) => false,
            // A new body has no `catch` left.
            _ if *operator != Operator::Body && !catches.allows(splice) => false,
            _ => flow.allows(*operator, splice),
        };
        let name = item_name(&[&target.owners[..], &[target.name]].concat().join("-"));
        // Only edits of one item are joined into a higher order, so each overload is an item.
        let count = namesakes.entry(name.clone()).or_insert(0);
        *count += 1;
        let name = if *count == 1 { name } else { format!("{name}-{count}") };
        mutants.add(&name, edits.found, keeps);
    }
    mutants.finish(&file.text, &lexer::tokens(&file.text), |text| Some(lexer::tokens(text)))
}
