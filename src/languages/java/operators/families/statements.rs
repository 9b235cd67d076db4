//! STD, BOMB and JUMP: a statement goes, an error comes before it, or a loop is left another way.

use super::{EditCollector, TypedBody};
use crate::languages::java::operators::type_inference::TypedStatement;
use crate::languages::java::parsing::{children, is_jump, is_statement_list, is_type_declaration};
use crate::mutation::Operator;

/// Without the `if`, javac would refuse the code after it. No `catch (Exception)` stops an `Error`.
const BOMB: &str = r#"if (true) throw new Error("bomb");"#;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for statement in &body.statements {
        let TypedStatement { node, parent, .. } = *statement;
        let is_simple =
            is_jump(node) || matches!(node.kind(), "expression_statement" | "assert_statement");
        if is_simple && !ends_switch(statement) {
            let rest = if is_statement_list(parent) { "" } else { "{}" };
            edits.splice(Operator::Std, node.byte_range(), rest);
        }
        if is_statement_list(parent) {
            if node.kind() != "explicit_constructor_invocation" && !is_type_declaration(node) {
                edits.prepend(Operator::Bomb, node, BOMB);
            }
        } else if is_simple {
            let block = format!("{{ {BOMB} {} }}", body.text(node));
            edits.splice(Operator::Bomb, node.byte_range(), &block);
        }
        jump(statement, edits);
    }
}

/// The last `break` of a `switch` does nothing.
fn ends_switch(&TypedStatement { node, parent, .. }: &TypedStatement) -> bool {
    node.kind() == "break_statement"
        && children(node).is_empty()
        && parent.kind() == "switch_block_statement_group"
        && parent.parent().and_then(|arms| children(arms).pop()) == Some(parent)
}

fn jump(statement: &TypedStatement, edits: &mut EditCollector) {
    let node = statement.node;
    let (old, new) = match node.kind() {
        "break_statement" => ("break", "continue"),
        "continue_statement" => ("continue", "break"),
        _ => return,
    };
    let keyword = node.start_byte()..node.start_byte() + old.len();
    let label = children(node).pop();
    if label.is_some() || !statement.is_in_switch {
        edits.splice(Operator::Jump, keyword.clone(), new);
    }
    if let Some(label) = label {
        edits.splice(Operator::Jump, keyword.start..label.end_byte(), old);
    }
}
