//! ORU, ABS and UOI: a sign or a negation goes, changes or comes, or a value is off by one.

use syn::{Expr, UnOp};

use super::{EditCollector, ExprRole, TypeTable, TypedBody, TypedExpr};
use crate::languages::rust::operators::precedence::Precedence;
use crate::languages::rust::parsing::range;
use crate::mutation::Operator;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in &body.sites {
        let ty = body.types.name(site.ty);
        match site.expr {
            Expr::Unary(it) if !matches!(it.op, UnOp::Deref(_)) => {
                edits.splice(Operator::Oru, range(&it.op), "");
                if TypeTable::is_integer(ty) && TypeTable::is_signed(ty) {
                    let other = if matches!(it.op, UnOp::Neg(_)) { "!" } else { "-" };
                    edits.splice(Operator::Oru, range(&it.op), other);
                }
            }
            _ if matches!(site.role, ExprRole::Place | ExprRole::Target) => {}
            Expr::Path(_) | Expr::Field(_) | Expr::Index(_) | Expr::Unary(_) => {
                insert(site, ty, edits)
            }
            Expr::Call(_) | Expr::MethodCall(_)
                if ty == "bool" && site.role != ExprRole::Statement =>
            {
                insert(site, ty, edits);
            }
            _ => {}
        }
    }
}

fn insert(site: &TypedExpr, ty: &str, edits: &mut EditCollector) {
    let text = edits.text(site.bytes.clone());
    if TypeTable::is_signed(ty) && TypeTable::is_settled(ty) {
        let magnitude = match site.is_settled {
            true => format!("{}.abs()", edits.operand(site.expr, Precedence::Postfix)),
            false => format!("{ty}::abs({text})"),
        };
        edits.replace_by_value(Operator::Abs, site, &magnitude);
        edits.replace_by_value(Operator::Abs, site, &format!("-{magnitude}"));
    }
    if TypeTable::is_signed(ty) {
        edits.replace(Operator::Uoi, site, &format!("-{text}"), Precedence::Prefix);
    }
    if ty == "bool" {
        edits.replace(Operator::Uoi, site, &format!("!{text}"), Precedence::Prefix);
    }
    // Rust has no `++` or `--`.
    if TypeTable::is_number(ty) {
        let one = if TypeTable::is_float(ty) { "1.0" } else { "1" };
        for sign in ["+", "-"] {
            edits.replace(Operator::Uoi, site, &format!("{text} {sign} {one}"), Precedence::Sum);
        }
    }
}
