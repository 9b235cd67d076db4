//! The code that no operator touches.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::languages::java::parsing::{
    JavaFile, call_arguments, children, descendants, operator_symbol, part,
};
use crate::mutation::tokens::has_word;

/// Annotations that mark test code, and those that other mutation tools take as a request to skip.
const SKIPPING_ANNOTATIONS: &str =
    "CoverageIgnore DoNotMutate Generated ParameterizedTest RepeatedTest Test";

pub(super) struct SkippedCode {
    /// No edit may overlap these,
    declarations: Vec<Range<usize>>,
    /// or lie within these.
    expressions: Vec<Range<usize>>,
}

impl SkippedCode {
    pub fn find(file: &JavaFile) -> Self {
        let mut skipped = Self { declarations: Vec::new(), expressions: Vec::new() };
        let fixed = fixed_constants(file);
        for node in descendants(file.root()) {
            if asks_to_be_skipped(file, node) {
                skipped.declarations.push(node.byte_range());
            }
            match node.kind() {
                "field_declaration" | "constant_declaration" => {
                    let variables = children(node).into_iter();
                    let constants = variables.filter(|&one| fixed.contains(file.name_of(one)));
                    skipped.expressions.extend(constants.map(|one| one.byte_range()));
                }
                // Java has no such cast: it is `(a) - b`, which the grammar also allows to be one.
                "cast_expression"
                    if part(node, "type").kind().ends_with("identifier")
                        && matches!(operator_symbol(part(node, "value")), "+" | "-") =>
                {
                    skipped.declarations.push(node.byte_range());
                }
                // The grammar takes `-a++` for `(-a)++`.
                "update_expression" if children(node)[0].kind() == "unary_expression" => {
                    skipped.expressions.push(node.byte_range());
                }
                _ => skipped.expressions.extend(messages(file, node).iter().map(Node::byte_range)),
            }
        }
        skipped
    }

    pub fn holds(&self, edit: &Range<usize>) -> bool {
        let is_within = |code: &Range<usize>| code.start <= edit.start && edit.end <= code.end;
        let overlaps = |code: &Range<usize>| {
            code.contains(&edit.start) || edit.start < code.start && code.start < edit.end
        };
        self.declarations.iter().any(overlaps) || self.expressions.iter().any(is_within)
    }
}

fn asks_to_be_skipped(file: &JavaFile, node: Node) -> bool {
    let skips = |(name, annotation): &(&str, Node)| {
        has_word(SKIPPING_ANNOTATIONS, name)
            || *name == "SuppressWarnings" && file.text_of(*annotation).contains("\"mutants\"")
    };
    node.kind().ends_with("_declaration") && file.annotations(node).iter().any(skips)
}

/// The names of constants whose value no test sees, or that must differ from other `case` labels.
fn fixed_constants(file: &JavaFile) -> HashSet<&str> {
    let labels = descendants(file.root()).filter(|node| node.kind() == "switch_label");
    let cases = labels.flat_map(children).filter(|case| case.kind() != "guard");
    let names = cases.flat_map(descendants).filter(|node| node.kind() == "identifier");
    names.map(|name| file.text_of(name)).chain(["serialVersionUID"]).collect()
}

/// The message of an exception, or the template of a format, among the arguments of a call.
fn messages<'t>(file: &JavaFile, call: Node<'t>) -> Vec<Node<'t>> {
    let holds_text = |node: &Node| descendants(*node).any(|one| one.kind() == "string_literal");
    let arguments = || call_arguments(call).into_iter();
    match call.kind() {
        "object_creation_expression" => {
            let name = file.text_of(part(call, "type"));
            let is_exception = name.ends_with("Exception") || name.ends_with("Error");
            arguments().filter(|argument| is_exception && holds_text(argument)).collect()
        }
        "method_invocation" => match file.name_of(call) {
            "requireNonNull" => arguments().skip(1).collect(),
            "format" => arguments().take(1).filter(|one| one.kind() == "string_literal").collect(),
            "formatted" => call.child_by_field_name("object").into_iter().collect(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}
