//! AOR, LOR and SOR: an arithmetic, bitwise or shift operator becomes each other of its kind.

use super::literals::number;
use super::{EditCollector, TypedBody, TypedExpr};
use crate::languages::java::operator_tables::TABLES;
use crate::languages::java::parsing::{operator_symbol, part};
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let (old, assigns) = match site.node.kind() {
        "binary_expression" => (operator_symbol(site.node), ""),
        "assignment_expression" => (operator_symbol(site.node).trim_end_matches('='), "="),
        _ => return,
    };
    let operator = match old {
        "+" if may_join_texts(body, site) => return,
        "+" | "-" | "*" | "/" | "%" => Operator::Aor,
        "&" | "|" | "^" => Operator::Lor,
        "<<" | ">>" | ">>>" => Operator::Sor,
        _ => return,
    };
    let has_zero_on_right = number(body, part(site.node, "right")) == Some(0.0);
    for new in TABLES.replacements(old) {
        if !(has_zero_on_right && matches!(new, "/" | "%")) {
            edits.replace_symbol(operator, site, &format!("{new}{assigns}"));
        }
    }
}

/// Where neither type is known, the two count as numbers unless a text is added to their sum.
fn may_join_texts(body: &TypedBody, site: &TypedExpr) -> bool {
    let is_text = |node| {
        let ty = body.type_of(node);
        ty.is_known() && !ty.is_number()
    };
    let is_in_text = operator_symbol(site.parent) == "+" && is_text(site.parent);
    is_text(site.node) || is_text(part(site.node, "right")) || !site.ty.is_known() && is_in_text
}
