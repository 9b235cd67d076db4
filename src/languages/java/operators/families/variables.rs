//! VAR: a variable or a field gives way to another of the same type.

use super::{EditCollector, ExprRole, TypedBody, TypedExpr};
use crate::languages::java::parsing::part;
use crate::mutation::Operator;

/// All pairs of a long method's variables would be too many.
const MAX_OTHERS: usize = 4;
const MAX_FIELDS: usize = 32;

pub(super) fn propose(body: &TypedBody, site: &TypedExpr, edits: &mut EditCollector) {
    // Only a constant can be narrowed, or be a label.
    if site.expected.is_narrow() && !site.ty.is_narrow() || site.role == ExprRole::Label {
        return;
    }
    for other in site.neighbours.iter().take(MAX_OTHERS) {
        edits.replace_by_value(Operator::Var, site, other);
    }
    if site.node.kind() == "field_access" && !body.declared.is_enum(&site.owner.name) {
        field(body, site, edits);
    }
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
