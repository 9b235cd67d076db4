//! ROR and COR: other comparisons, other connectives, and conditions that always go one way.

use syn::{Expr, ExprBinary};

use super::{EditCollector, ExprRole, TypeVar, TypedBody, TypedExpr};
use crate::languages::rust::operator_tables::{COMPARISONS, TABLES};
use crate::languages::rust::parsing::{has_let, symbol};
use crate::mutation::Operator;
use crate::mutation::tokens::has_word;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in &body.sites {
        match site.expr {
            Expr::Binary(it) if COMPARISONS.contains(&symbol(&it.op)) => {
                comparison(body, site, it, edits);
            }
            Expr::Binary(it) if matches!(symbol(&it.op), "&&" | "||") => {
                connective(site, it, edits)
            }
            Expr::Let(_) | Expr::Lit(_) | Expr::Paren(_) => {}
            _ if matches!(site.role, ExprRole::Condition | ExprRole::LoopCondition) => {
                fix(Operator::Cor, site, &["true", "false"], edits);
            }
            _ => {}
        }
    }
}

fn comparison(body: &TypedBody, site: &TypedExpr, it: &ExprBinary, edits: &mut EditCollector) {
    let is_equality = |symbol| matches!(symbol, "==" | "!=");
    let old = symbol(&it.op);
    let sides = [&it.left, &it.right].map(|side| body.site(side).map(|site| site.ty));
    let is_ordered = !is_equality(old) || may_be_ordered(body, sides);
    for new in TABLES.replacements(old).filter(|&new| is_ordered || is_equality(new)) {
        edits.replace_symbol(Operator::Ror, site, it, new);
    }
    fix(Operator::Ror, site, &["true", "false"], edits);
}

/// Only scalars count: an order on texts, options or truth values is seldom a slip that one makes.
/// A type of which nothing is known may be a number.
fn may_be_ordered(body: &TypedBody, sides: [Option<TypeVar>; 2]) -> bool {
    let TypedBody { types, declared, .. } = body;
    sides.into_iter().flatten().all(|ty| match types.name(types.peeled(ty)) {
        name if declared.is_own(name) || declared.is_parameter(name) => {
            declared.implements(name, "PartialOrd") || declared.implements(name, "Ord")
        }
        name => !has_word("bool str String Option Result Vec [] [;] () Ordering", name),
    })
}

/// A `let` in a chain declares what later code uses, so it has to stay, and takes only `&&`.
fn connective(site: &TypedExpr, it: &ExprBinary, edits: &mut EditCollector) {
    let is_and = symbol(&it.op) == "&&";
    let (left_declares, right_declares) = (has_let(&it.left), has_let(&it.right));
    if !left_declares && !right_declares {
        edits.replace_symbol(Operator::Cor, site, it, if is_and { "||" } else { "&&" });
        fix(Operator::Cor, site, &[if is_and { "false" } else { "true" }], edits);
    }
    if !right_declares {
        edits.replace_by_part(Operator::Cor, site, &it.left);
    }
    if !left_declares {
        edits.replace_by_part(Operator::Cor, site, &it.right);
    }
}

/// Guards have an operator of their own, and `while true` only runs into a budget.
fn fix(operator: Operator, site: &TypedExpr, values: &[&str], edits: &mut EditCollector) {
    for &value in values {
        if site.role != ExprRole::Guard && (site.role, value) != (ExprRole::LoopCondition, "true") {
            edits.replace_by_value(operator, site, value);
        }
    }
}
