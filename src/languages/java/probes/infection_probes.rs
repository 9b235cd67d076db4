//! Probes that can prove that a mutant's change gave another value, side effects or not.
//!
//! Those of `value_probes` can also prove that it gave the same, and so fit far fewer changes.

use tree_sitter::Node;

use super::probe_sites::{EditedBody, with_edited_body, wrapped};
use super::written_places::WrittenPlaces;
use crate::languages::java::operators::purity::Purity;
use crate::languages::java::operators::type_inference::{Declarations, ExprRole, TypedBody};
use crate::languages::java::parsing::{JavaFile, children, is_jump};
use crate::mutation::{ProbeEdits, Splice};

/// For each mutant, the ways to probe it. The first sees most, and the last is likeliest to compile.
pub fn infections(subject: &JavaFile, edits: &[Splice]) -> Vec<Vec<ProbeEdits>> {
    let (declared, purity) = (Declarations::collect(subject), Purity::new(subject));
    let ways = |edited: &EditedBody| {
        at_expression(edited, &purity).or_else(|| at_statement(edited, &purity))
    };
    let probed = |edit| with_edited_body(subject, &declared, edit, ways).unwrap_or_default();
    edits.iter().map(probed).collect()
}

/// Gives nothing where the change is better seen at a statement.
fn at_expression(edited: &EditedBody, purity: &Purity) -> Option<Vec<ProbeEdits>> {
    let [old, new] = *edited.expressions().first()?;
    let is_whole_statement =
        old.role == ExprRole::Statement && old.parent.kind() == "expression_statement";
    // An expression holds statements where it has a lambda or a `switch`.
    let holds_statement = edited
        .statements()
        .first()
        .is_some_and(|(statement, _)| statement.byte_range().len() < old.node.byte_range().len());
    if is_whole_statement || holds_statement {
        return None;
    }
    let sites = [(&edited.before, old), (&edited.after, new)];
    let mut written = WrittenPlaces::default();
    sites.iter().for_each(|(body, site)| written.add(body, site.node, purity));
    let has_null = old.ty.name == "null" || new.ty.name == "null";
    let call = if has_null { "site().ofNullness" } else { "site().of" };
    let way = |places: String| {
        edited.probed(sites.map(|(body, site)| wrapped(body, site, call, &places)))
    };
    Some(written.choices().into_iter().map(way).collect())
}

fn at_statement(edited: &EditedBody, purity: &Purity) -> Option<Vec<ProbeEdits>> {
    // A jump has no value to compare with what another statement does.
    let is_empty = |node: Node| matches!(node.kind(), "block" | ";") && children(node).is_empty();
    let (old, new) = edited.statements().into_iter().find(|&(old, new)| {
        new.is_none_or(|new| is_jump(old) == is_jump(new) || is_empty(old) || is_empty(new))
    })?;
    let mut written = WrittenPlaces::default();
    written.add(&edited.before, old, purity);
    new.into_iter().for_each(|new| written.add(&edited.after, new, purity));
    let way = |places: String| {
        let in_mutant = match new {
            Some(new) => enclosed(&edited.after, new, &places),
            None => Splice { range: edited.gap_of(old), text: around("", &places) },
        };
        edited.probed([enclosed(&edited.before, old, &places), in_mutant])
    };
    Some(written.choices().into_iter().map(way).collect())
}

fn enclosed(body: &TypedBody, statement: Node, places: &str) -> Splice {
    let own = body.text(statement);
    let text = if is_jump(statement) {
        // A jump's value is where it goes.
        let has_label = matches!(statement.kind(), "break_statement" | "continue_statement");
        let label =
            children(statement).pop().filter(|_| has_label).map_or("", |one| body.text(one));
        format!("{{ __md.Probe.site().of(\"{} {label}\", null); {own} }}", statement.kind())
    } else {
        around(own, places)
    };
    Splice { range: statement.byte_range(), text }
}

fn around(statement: &str, places: &str) -> String {
    format!(
        "{{ __md.Probe __md_site = __md.Probe.site(); \
         try {{ {statement} __md_site.of(\"on\", {places}); }} finally {{ __md_site.close(); }} }}"
    )
}
