//! VAR: a variable or a field gives way to another of the same type.

use tree_sitter::Node;

use super::{EditCollector, ExprRole, JavaType, TypedBody, TypedExpr};
use crate::languages::java::parsing::{children, is_literal, part};
use crate::mutation::Operator;

/// All pairs of a long method's variables would be too many.
const MAX_OTHERS: usize = 4;
const MAX_FIELDS: usize = 32;

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    // Only a constant can be narrowed, or be a label.
    if site.expected.is_narrow() && !site.ty.is_narrow() || site.role == ExprRole::Label {
        return;
    }
    let others = site.neighbours.iter().filter(|other| !fixes_loop_condition(body, site, other));
    for other in others.take(MAX_OTHERS) {
        edits.replace_by_value(Operator::Var, site, other);
    }
    if site.node.kind() == "field_access" && !body.declared.is_enum(&site.owner.name) {
        field(body, site, edits);
    }
}

/// javac works out a comparison of two constants, and then finds the loop or its end unreachable.
fn fixes_loop_condition(body: &TypedBody, site: &TypedExpr, other: &str) -> bool {
    let is_constant = |name: &str| {
        let mut owners = body.target.owners.iter().map(|owner| JavaType::named(owner));
        owners.any(|owner| body.declared.field(&owner, name).is_some_and(|field| field.is_final))
    };
    let is_fixed =
        |side: Node| side == site.node || is_literal(side) || is_constant(body.text(side));
    body.site(site.parent).is_some_and(|whole| whole.role == ExprRole::LoopCondition)
        && is_constant(other)
        && children(site.parent).into_iter().all(is_fixed)
}

fn field(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    let name = part(site.node, "field");
    let Some(class) = body.declared.class(&site.owner.name) else { return };
    let Some(own) = class.fields.iter().find(|field| field.name == body.text(name)) else { return };
    let others = class.fields.iter().take(MAX_FIELDS).filter(|other| {
        other.name != own.name
            && (&other.ty, other.is_static) == (&own.ty, own.is_static)
            && !(other.is_private && class.is_helper)
            && !(other.is_final && site.role == ExprRole::Target)
    });
    for other in others.take(MAX_OTHERS) {
        edits.splice(Operator::Var, name.byte_range(), &other.name);
    }
}
