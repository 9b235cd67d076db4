//! Wraps the expression that a mutant changes in a probe, in the subject and in the mutant, so that
//! two runs show whether its value differed.

use super::probe_sites::{EditedBody, with_edited_body, wrapped};
use crate::languages::java::operators::purity::Purity;
use crate::languages::java::operators::type_inference::{
    Declarations, ExprRole, TypedBody, TypedExpr,
};
use crate::languages::java::parsing::{JavaFile, assigned_place};
use crate::mutation::{ProbeEdits, Splice};

/// Gives nothing for a mutant whose values cannot be compared soundly.
pub fn probes(subject: &JavaFile, edits: &[Splice]) -> Vec<Option<ProbeEdits>> {
    let (declared, purity) = (Declarations::collect(subject), Purity::new(subject));
    let probed = |edited: &EditedBody| {
        let [old, new] = edited.expressions().into_iter().find(|&[old, new]| {
            let effect = only_effect(&edited.before, old, &purity);
            effect.is_some()
                && effect == only_effect(&edited.after, new, &purity)
                && are_used_alike(old, new)
        })?;
        let has_null = old.ty.name == "null" || new.ty.name == "null";
        let call = if has_null { "trace().ofNullness" } else { "trace().of" };
        let probes = [(&edited.before, old), (&edited.after, new)];
        Some(edited.probed(probes.map(|(body, site)| wrapped(body, site, call, "null"))))
    };
    edits.iter().map(|edit| with_edited_body(subject, &declared, edit, probed)).collect()
}

/// The text of the one place that gets the expression's value, which is empty for a pure
/// expression. Gives nothing for an expression that may have any other effect.
fn only_effect<'t>(body: &TypedBody<'t>, site: &TypedExpr, purity: &Purity) -> Option<&'t str> {
    let is_pure = |node| purity.is_pure(body.file, node);
    let Some(place) = assigned_place(site.node) else { return is_pure(site.node).then_some("") };
    let value = site.node.child_by_field_name("right");
    let gives_new_value = value.map_or(site.role == ExprRole::Statement, is_pure);
    (gives_new_value && is_pure(place)).then(|| body.text(place))
}

/// Equal numbers of two types can still lead to different results, as `1 / 2` and `1.0 / 2` do.
fn are_used_alike(old: &TypedExpr, new: &TypedExpr) -> bool {
    let is_converted = match old.role {
        ExprRole::Condition | ExprRole::LoopCondition | ExprRole::Index => true,
        ExprRole::Returned | ExprRole::Assigned => old.expected.is_primitive(),
        _ => false,
    };
    let names = [old, new].map(|site| site.ty.name.as_str());
    let is_text = old.expected.name == "String";
    is_converted || is_text || names[0] == names[1] || names.contains(&"null")
}
