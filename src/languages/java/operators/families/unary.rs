//! ORU, ABS and UOI: a sign, a negation, a step or a cast goes, changes or comes, or a value is off
//! by one.

use super::{EditCollector, ExprRole, Precedence, TypedBody, TypedExpr};
use crate::languages::java::parsing::{children, operator_symbol, part};
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    match site.node.kind() {
        _ if matches!(site.role, ExprRole::Target | ExprRole::Label) => {}
        "unary_expression" => sign(body, site, edits),
        "update_expression" => step(body, site, edits),
        "cast_expression" => cast(body, site, edits),
        "identifier" | "field_access" | "array_access" => insert(body, site, edits),
        "method_invocation" if site.ty.name == "boolean" && site.role != ExprRole::Statement => {
            insert(body, site, edits);
        }
        _ => {}
    }
}

fn sign(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let is_integer = matches!(&*site.ty.name, "int" | "long");
    let others: &[&str] = match operator_symbol(site.node) {
        // These are too large without their sign.
        _ if body.text(site.node).contains("2147483648") => &[],
        _ if body.text(site.node).contains("9223372036854775808") => &[],
        "+" => &["-"],
        "-" if is_integer => &["", "~"],
        "~" => &["", "-"],
        _ => &[""],
    };
    let symbol = part(site.node, "operator").byte_range();
    others.iter().for_each(|other| edits.splice(Operator::Oru, symbol.clone(), other));
}

/// `++` becomes `--`, and changes sides where its value is used.
fn step(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let mut cursor = site.node.walk();
    let symbol = site.node.children(&mut cursor).find(|one| matches!(one.kind(), "++" | "--"));
    let Some(symbol) = symbol else { return };
    let opposite = if symbol.kind() == "++" { "--" } else { "++" };
    edits.splice(Operator::Oru, symbol.byte_range(), opposite);
    if site.role != ExprRole::Statement {
        let mut parts = [symbol.kind(), body.text(children(site.node)[0])];
        if symbol.start_byte() == site.node.start_byte() {
            parts.reverse();
        }
        edits.splice(Operator::Oru, site.node.byte_range(), &parts.concat());
    }
}

/// Without its cast, `(double) a / b` rounds and `(long) a * b` overflows.
fn cast(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let value = part(site.node, "value");
    let is_operand = site.parent.kind() == "binary_expression"
        && matches!(operator_symbol(site.parent), "+" | "-" | "*" | "/" | "<<");
    let Some(whole) = body.site(site.parent).filter(|_| is_operand) else { return };
    let other_side = children(site.parent).into_iter().find(|&side| side != site.node);
    let without = body.type_of(value).promoted(&body.type_of(other_side.unwrap_or(value)));
    if without.is_number() && without.rank() < site.ty.rank() && !whole.expected.is_reference() {
        edits.replace_by_part(Operator::Oru, site, value);
    }
}

fn insert(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let text = body.text(site.node);
    match site.ty.name.as_str() {
        "boolean" => edits.replace(Operator::Uoi, site, &format!("!{text}"), Precedence::Prefix),
        "int" | "long" | "float" | "double" if !site.expected.is_narrow() => {
            // An array's length has no sign.
            if site.owner.name != "[]" {
                edits.replace_by_value(Operator::Abs, site, &format!("Math.abs({text})"));
                edits.replace_by_value(Operator::Abs, site, &format!("-Math.abs({text})"));
                edits.replace_by_value(Operator::Uoi, site, &format!("-{text}"));
            }
            for sign in ["+", "-"] {
                edits.replace(Operator::Uoi, site, &format!("{text} {sign} 1"), Precedence::Sum);
            }
        }
        _ => {}
    }
}
