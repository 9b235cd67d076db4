//! ARM: a case of a `switch` is forgotten, or mixed up with the next.

use tree_sitter::Node;

use super::{EditCollector, TypedBody};
use crate::languages::java::parsing::{SwitchArm, children, switch_arms};
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for &(switch, gives_value) in &body.switches {
        let arms = switch_arms(switch);
        let has_default = arms.iter().any(SwitchArm::is_default);
        for (arm, next) in arms.iter().zip(arms.iter().cycle().skip(1)) {
            if !gives_value || has_default && !arm.is_default() {
                delete(arm, edits);
            } else if !has_default
                && let Some((old, new)) = result(arm).zip(result(next))
                && !body.text(new).contains('\n')
            {
                edits.splice(Operator::Arm, old.byte_range(), body.text(new));
            }
        }
    }
}

/// Deletes the whole arm, and each of its values where it has several.
fn delete(arm: &SwitchArm, edits: &mut EditCollector) {
    // The arms after it may use a variable that it declares.
    let declares = arm.statements.iter().any(|(one, _)| one.kind() == "local_variable_declaration");
    if let Some((last, _)) = arm.statements.last().filter(|_| !declares) {
        edits.splice(Operator::Arm, arm.labels[0].start_byte()..last.end_byte(), "");
    }
    // With a `default` beside it, a label makes no difference.
    for &label in arm.labels.iter().filter(|_| !arm.is_default()) {
        let mut after = std::iter::successors(label.next_sibling(), Node::next_sibling);
        if let Some(colon) = after.find(|one| one.kind() == ":").filter(|_| arm.labels.len() > 1) {
            edits.splice(Operator::Arm, label.start_byte()..colon.end_byte(), "");
        }
        let mut values = children(label);
        values.retain(|value| value.kind() != "guard");
        for (index, pair) in values.windows(2).enumerate() {
            if index == 0 {
                edits.splice(Operator::Arm, pair[0].start_byte()..pair[1].start_byte(), "");
            }
            edits.splice(Operator::Arm, pair[0].end_byte()..pair[1].end_byte(), "");
        }
    }
}

/// The expression after `->`, unless it may use what a pattern binds.
fn result<'t>(arm: &SwitchArm<'t>) -> Option<Node<'t>> {
    let &(statement, _) = arm.statements.first()?;
    let binds = children(arm.labels[0]).iter().any(|case| case.kind() == "pattern");
    let is_plain = arm.is_rule && statement.kind() == "expression_statement" && !binds;
    is_plain.then(|| children(statement)[0])
}
