//! VAR: a variable, a constant or a field gives way to another of the same type.

use syn::{Expr, Member};

use super::{EditCollector, ExprRole, TypeTable, TypeVar, TypedBody, TypedExpr};
use crate::languages::rust::parsing::range;
use crate::mutation::Operator;

/// All pairs of a long function's variables would be too many.
const MAX_OTHERS: usize = 4;
const MAX_FIELDS: usize = 32;

pub(super) fn propose(body: &TypedBody, edits: &mut EditCollector) {
    for site in body.sites.iter().filter(|site| is_copy(body, site.ty)) {
        match site.expr {
            Expr::Path(_) => variable(body, site, edits),
            Expr::Field(it) => field(body, it, edits),
            _ => {}
        }
    }
}

fn variable(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let variables = &body.scope.variables;
    let is_target = site.role == ExprRole::Target;
    // `self` is typed as if it were never a reference.
    let own = site.variable.map(|index| &variables[index]);
    if own.is_some_and(|it| it.name == "self" || is_target && it.is_deferred) {
        return;
    }
    let others = (site.neighbours.iter().filter(|&&index| Some(index) != site.variable))
        .map(|&index| &variables[index])
        .filter(|other| other.name != "self" && (other.is_mutable || !is_target))
        .filter(|other| body.types.are_same(other.ty, site.ty));
    for other in others.take(MAX_OTHERS) {
        edits.replace_by_value(Operator::Var, site, &other.name);
    }
}

fn field(body: &TypedBody, it: &syn::ExprField, edits: &mut EditCollector) {
    let (Member::Named(name), owner) = (&it.member, body.type_of(&it.base)) else { return };
    let ty = body.declared.field(owner, &name.to_string());
    let fields = body.declared.fields(owner).into_iter().flatten().take(MAX_FIELDS);
    let others = fields.filter(|other| Some(&other.ty) == ty).filter_map(|it| it.ident.as_ref());
    for other in others.filter(|&other| other != name).take(MAX_OTHERS) {
        edits.splice(Operator::Var, range(name), &other.to_string());
    }
}

/// Using any other value in a second place would move it twice.
fn is_copy(body: &TypedBody, ty: TypeVar) -> bool {
    let name = body.types.name(ty);
    TypeTable::is_number(name)
        || matches!(name, "bool" | "char" | "&")
        || body.declared.implements(name, "Copy")
}
