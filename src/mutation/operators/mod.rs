//! Generates mutants from syntax alone. A survey finds the sites and guesses their types, each
//! family of operators proposes edits, and the judge later drops the few that do not compile.

mod distinct;
mod edits;
mod error_values;
mod families;
mod names;
mod precedence;
mod printing;
mod same_value;
mod spared;
mod survey;
mod targets;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Source, Splice};
use distinct::Distinct;
use edits::{Edit, Edits};
pub(super) use families::{METHOD_PAIRS, overflow_variants};
pub use names::{Operator, Operators, UnknownOperator};
use printing::Printing;
use same_value::Comparer;
use spared::Spared;
use survey::{Declared, Expansions, Survey, type_name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Generated {
    /// Such as `Lift-enter-ROR-3`: the item, the operator, and a count within both. It does not
    /// depend on layout, on the other operators chosen, or on the rest of the file.
    pub id: String,
    pub operator: Operator,
    /// Where `original` starts.
    pub line: u32,
    pub column: u32,
    pub original: String,
    pub replacement: String,
    pub splice: Splice,
}

/// In the order of the source. No two have the same tokens, and none has the subject's. None
/// only spells a value in another way, or changes only what is printed.
pub fn generate(source: &Source, operators: &Operators) -> Vec<Generated> {
    generate_for_project(source, operators, &[], false)
}

/// Each function that returns a `Result` also gets a BODY mutant for each of these errors. In a
/// program, whose tests can read its output, code that only prints is mutated too.
pub(super) fn generate_for_project(
    source: &Source,
    operators: &Operators,
    errors: &[String],
    is_in_program: bool,
) -> Vec<Generated> {
    let printing = (!is_in_program).then(|| Printing::find(source));
    let spared = Spared::of(&source.file);
    let (declared, expansions) = (Declared::of(&source.file), Expansions::of(&source.file));
    let mut counts = HashMap::new();
    let mut found = Vec::new();
    for target in targets::of(&source.file, &spared) {
        let mut edits = Edits::new(&source.text, operators, &spared);
        families::propose(&Survey::of(&target, &declared, &expansions), &mut edits);
        error_values::propose(target.code, errors, &mut edits);
        let owner = target.owner.and_then(type_name).unwrap_or_default();
        let comparer = Comparer { declared: &declared, owner };
        let is_idle = |Edit { operator, splice, .. }: &Edit| match operator {
            Operator::Bomb => false,
            _ if printing.as_ref().is_some_and(|printing| printing.holds(&splice.range)) => true,
            Operator::Body | Operator::Evr if !splice.text.trim().is_empty() => {
                comparer.is_same(&source.text[splice.range.clone()], &splice.text)
            }
            _ => false,
        };
        for edit in edits.in_order() {
            // Some file systems ignore letter case.
            let count = counts.entry((target.name.to_lowercase(), edit.operator)).or_insert(0);
            *count += 1;
            if !is_idle(&edit) {
                found.push((format!("{}-{}-{count}", target.name, edit.operator), edit));
            }
        }
    }
    // Where two operators make the same mutant, it belongs to the one that is listed first.
    found.sort_by_key(|(_, edit)| edit.operator);
    let mut distinct = Distinct::from(source);
    found.retain(|(_, edit)| distinct.admits(&edit.splice));
    found.sort_by_key(|(_, edit)| edit.splice.range.start);
    describe(&source.text, found)
}

/// Counts lines and columns in one pass over the text.
fn describe(text: &str, found: Vec<(String, Edit)>) -> Vec<Generated> {
    let (mut passed, mut line, mut column) = (0, 1, 1);
    let describe = |(id, Edit { operator, splice, context }): (String, Edit)| {
        for letter in text[passed..splice.range.start].chars() {
            (line, column) = if letter == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        passed = splice.range.start;
        let context = &text[splice.range.end..][..context];
        let original = [&text[splice.range.clone()], context].concat();
        let replacement = [&splice.text, context].concat().trim().to_owned();
        Generated { id, operator, line, column, original, replacement, splice }
    };
    found.into_iter().map(describe).collect()
}
