//! The branches, loops, comparisons, `&&`, `||` and hash codes of a body.

use super::body_edit::JavaBodyVersion;
use crate::languages::java::operator_tables::COMPARISONS;
use crate::languages::java::parsing::{children, descendants};
use crate::mutation::MutantLimitedConstruct::{self, *};
use crate::mutation::tokens::has_word;

/// Comparisons that are spelled as calls.
const COMPARING: &str = "compare compareTo compareToIgnoreCase compareUnsigned contains \
    containsAll containsKey containsValue contentEquals deepEquals endsWith equals \
    equalsIgnoreCase isInstance isNull matches nonNull regionMatches startsWith";

/// Nobody can work out the input that has a given hash code.
const HASHING: &str = "deepHashCode hash hashCode identityHashCode";

/// Each with the index of its token.
pub(super) fn constructs(side: &JavaBodyVersion) -> Vec<(MutantLimitedConstruct, usize)> {
    let code = &side.code;
    let mut found = Vec::new();
    for node in descendants(side.node) {
        let mut add = |construct, token| found.push((construct, code.index_of(token)));
        match node.kind() {
            "if_statement" | "catch_clause" | "finally_clause" | "assert_statement" => {
                add(Branches, node);
            }
            "?" if node.parent().is_some_and(|outer| outer.kind() == "ternary_expression") => {
                add(Branches, node);
            }
            "switch_label" => children(node).into_iter().for_each(|value| add(Branches, value)),
            "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
                add(Loops, node);
            }
            "instanceof" => add(Comparisons, node),
            "&&" | "||" => add(Connectives, node),
            "binary_expression" => {
                let operator = node.child_by_field_name("operator");
                if let Some(sign) = operator.filter(|sign| COMPARISONS.contains(&sign.kind())) {
                    add(Comparisons, sign);
                }
            }
            "identifier" => {
                let index = code.index_of(node);
                let is_call = code.word(index + 1) == "(" || code.word_before(index, 1) == "::";
                if is_call && has_word(COMPARING, code.word(index)) {
                    add(Comparisons, node);
                } else if is_call && has_word(HASHING, code.word(index)) {
                    add(HashCodes, node);
                }
            }
            _ => {}
        }
    }
    found
}
