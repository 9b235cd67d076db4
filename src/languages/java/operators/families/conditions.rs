//! ROR, COR and GUARD: other comparisons, other connectives, `==` for `equals`, and conditions that
//! always go one way.

use super::{EditCollector, ExprRole, JavaType, Precedence, TypedBody, TypedExpr};
use crate::languages::java::operator_tables::{COMPARISONS, TABLES};
use crate::languages::java::parsing::{call_arguments, is_literal, operator_symbol, part};
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    if site.node.kind() == "parenthesized_expression" || is_literal(site.node) {
        return;
    }
    if site.role == ExprRole::Guard {
        edits.replace_by_value(Operator::Guard, site, "true");
    }
    match operator_symbol(site.node) {
        symbol if COMPARISONS.contains(&symbol) => comparison(body, site, symbol, edits),
        symbol @ ("&&" | "||") => {
            let is_and = symbol == "&&";
            edits.replace_symbol(Operator::Cor, site, if is_and { "||" } else { "&&" });
            fix(Operator::Cor, site, &[if is_and { "false" } else { "true" }], edits);
            edits.replace_by_part(Operator::Cor, site, part(site.node, "left"));
            edits.replace_by_part(Operator::Cor, site, part(site.node, "right"));
        }
        _ if site.role == ExprRole::Condition => {
            fix(Operator::Cor, site, &["true", "false"], edits);
        }
        _ => {}
    }
    if site.node.kind() == "method_invocation" && body.file.name_of(site.node) == "equals" {
        equals_call(body, site, edits);
    }
}

fn comparison(body: &TypedBody, site: &TypedExpr, old: &str, edits: &mut EditCollector) {
    let is_equality = |symbol: &str| matches!(symbol, "==" | "!=");
    let sides = ["left", "right"].map(|side| part(site.node, side));
    let [left, right] = sides.map(|side| body.type_of(side));
    let is_ordered = !is_equality(old)
        || left.is_number() && right.is_number()
        || [&left, &right].iter().any(|side| side.is_number() && side.is_primitive());
    // An `Integer` and a `Long` have an order, but `==` does not compare them.
    let has_equality =
        is_equality(old) || !(left.is_reference() && right.is_reference()) || left == right;
    for new in TABLES.replacements(old) {
        if if is_equality(new) { has_equality } else { is_ordered } {
            edits.replace_symbol(Operator::Ror, site, new);
        }
    }
    fix(Operator::Ror, site, &["true", "false"], edits);
    let has_value = left.name == "String" || left.is_reference() && left.is_number();
    if is_equality(old) && left == right && has_value {
        let (sign, binds) =
            if old == "==" { ("", Precedence::Postfix) } else { ("!", Precedence::Prefix) };
        let receiver = edits.operand(sides[0], Precedence::Postfix);
        let call = format!("{sign}{receiver}.equals({})", body.text(sides[1]));
        edits.replace(Operator::Ror, site, &call, binds);
    }
}

/// `a.equals(b)` and `Objects.equals(a, b)` become `a == b`.
fn equals_call(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let sides = match (site.node.child_by_field_name("object"), &call_arguments(site.node)[..]) {
        (Some(object), &[other]) if object.kind() != "super" => [object, other],
        (_, &[one, other]) if matches!(&*site.owner.name, "Arrays" | "Objects") => [one, other],
        _ => return,
    };
    let [left, right] = sides.map(|side| body.type_of(side));
    let is_open = |ty: &JavaType| !ty.is_known() || ty.name == "Object";
    let are_comparable = left == right || is_open(&left) || is_open(&right);
    // For these, the two mean the same.
    let is_unique = |ty: &JavaType| ty.is_primitive() || body.declared.is_enum(&ty.name);
    let is_statement =
        site.role == ExprRole::Statement && site.parent.kind() != "lambda_expression";
    if are_comparable && !is_unique(&left) && !is_unique(&right) && !is_statement {
        edits.replace_by_operation(Operator::Ror, site, sides, "==");
    }
}

/// `while (true)` only runs into a budget, and javac refuses `while (false)` and `when false`.
fn fix(operator: Operator, site: &TypedExpr, values: &[&str], edits: &mut EditCollector) {
    if !matches!(site.role, ExprRole::Guard | ExprRole::LoopCondition) {
        values.iter().for_each(|value| edits.replace_by_value(operator, site, value));
    }
}
