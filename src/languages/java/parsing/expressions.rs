//! Small questions about expressions and statements.

use tree_sitter::Node;

use super::children;

/// The child in a field that the grammar requires of this kind of node.
pub fn part<'t>(node: Node<'t>, field: &str) -> Node<'t> {
    node.child_by_field_name(field).expect("a tree without errors has every required field")
}

/// The operator of a unary or binary expression or of an assignment, or else nothing.
pub fn operator_symbol(node: Node<'_>) -> &str {
    node.child_by_field_name("operator").map_or("", |symbol| symbol.kind())
}

pub fn without_parentheses(mut node: Node) -> Node {
    while node.kind() == "parenthesized_expression" {
        node = children(node)[0];
    }
    node
}

/// Those of a call, of `new`, or of `this(…)` or `super(…)`.
pub fn call_arguments(call: Node) -> Vec<Node> {
    call.child_by_field_name("arguments").map(children).unwrap_or_default()
}

/// What an assignment, `++` or `--` writes to.
pub fn assigned_place(node: Node) -> Option<Node> {
    match node.kind() {
        "assignment_expression" => Some(part(node, "left")),
        "update_expression" => Some(without_parentheses(children(node)[0])),
        _ => None,
    }
}

/// The name of the variable that this node declares: a local, a field, a parameter or a binding.
pub fn declared_name(node: Node) -> Option<Node> {
    match node.kind() {
        "variable_declarator" | "formal_parameter" | "catch_formal_parameter" | "resource" => {
            node.child_by_field_name("name")
        }
        "enhanced_for_statement" => node.child_by_field_name("name"),
        _ => pattern_binding(node),
    }
}

/// The name that a pattern binds, as in `shape instanceof Circle circle`.
pub fn pattern_binding(node: Node) -> Option<Node> {
    match node.kind() {
        "instanceof_expression" => node.child_by_field_name("name"),
        "type_pattern" | "record_pattern_component" => children(node).pop(),
        _ => None,
    }
}

pub fn is_literal(node: Node) -> bool {
    matches!(node.kind(), "true" | "false")
        || node.kind().ends_with("_literal") && node.kind() != "class_literal"
}

pub fn is_jump(node: Node) -> bool {
    let kind = node.kind().strip_suffix("_statement");
    matches!(kind, Some("break" | "continue" | "return" | "throw" | "yield"))
}

/// Whether the node holds a list of statements, to which one can be added without braces.
pub fn is_statement_list(node: Node) -> bool {
    matches!(node.kind(), "block" | "constructor_body" | "switch_block_statement_group")
}

/// Labels of a `switch` with the code that they share.
#[derive(Default)]
pub struct SwitchArm<'t> {
    pub labels: Vec<Node<'t>>,
    /// Each with its parent.
    pub statements: Vec<(Node<'t>, Node<'t>)>,
    /// It is written with `->`, and so does not fall through.
    pub is_rule: bool,
}

impl SwitchArm<'_> {
    pub fn is_default(&self) -> bool {
        self.labels.iter().any(|label| label.child(0).is_some_and(|word| word.kind() == "default"))
    }
}

pub fn switch_arms(switch: Node) -> Vec<SwitchArm> {
    let mut arms: Vec<SwitchArm> = Vec::new();
    for group in children(part(switch, "body")) {
        let mut arm = arms.pop_if(|last| last.statements.is_empty()).unwrap_or_default();
        arm.is_rule = group.kind() == "switch_rule";
        for child in group.children(&mut group.walk()).filter(|child| !child.is_extra()) {
            match child.kind() {
                "switch_label" => arm.labels.push(child),
                ":" | "->" => {}
                _ => arm.statements.push((child, group)),
            }
        }
        arms.push(arm);
    }
    arms
}
