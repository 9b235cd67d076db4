//! What a mutant of the strictest level can replace or delete in Java.

use tree_sitter::Node;

use super::body_edit::JavaBodyVersion;
use crate::languages::java::parsing::{children, descendants};
use crate::mutation::edit_checks::ReplaceableParts;

/// The operands are literals with their sign, variables, constants, and fields such as `this.size`.
pub(super) fn replaceable_parts(side: &JavaBodyVersion) -> ReplaceableParts {
    let mut parts = ReplaceableParts::default();
    for node in descendants(side.node) {
        let tokens = side.code.within(node.byte_range());
        let is_empty = matches!(side.code.words(tokens.clone()), [";"] | ["{", "}"]);
        if is_operand(node) && !is_name_of_something(node) {
            parts.operands.insert(tokens);
        } else if is_empty {
            parts.empty_statements.push(tokens);
        } else if is_statement(node) {
            parts.statements.push(tokens);
        }
    }
    parts
}

fn is_operand(node: Node) -> bool {
    match node.kind() {
        "identifier" | "this" | "true" | "false" => true,
        "field_access" => node.child_by_field_name("object").is_some_and(is_operand),
        "unary_expression" => {
            node.child(0).is_some_and(|sign| sign.kind() == "-")
                && children(node).iter().all(|operand| operand.kind().ends_with("_literal"))
        }
        kind => kind.ends_with("_literal"),
    }
}

/// The name of a method, a label or a new variable is no operand.
fn is_name_of_something(node: Node) -> bool {
    node.parent().is_some_and(|outer| {
        ["name", "field"].iter().any(|field| outer.child_by_field_name(field) == Some(node))
            || outer.kind() == "method_reference" && node.next_sibling().is_none()
            || matches!(
                outer.kind(),
                "break_statement" | "continue_statement" | "labeled_statement"
            )
    })
}

fn is_statement(node: Node) -> bool {
    node.kind().ends_with("_statement")
        || matches!(node.kind(), "local_variable_declaration" | "explicit_constructor_invocation")
        || matches!(node.kind(), "block" | "switch_expression")
            && node
                .parent()
                .is_some_and(|outer| matches!(outer.kind(), "block" | "constructor_body"))
}
