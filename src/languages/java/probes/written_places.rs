//! The variables and fields that some code may change, judged from syntax alone.

use std::collections::BTreeSet;

use itertools::Itertools;
use tree_sitter::Node;

use crate::languages::java::operators::purity::Purity;
use crate::languages::java::operators::type_inference::TypedBody;
use crate::languages::java::parsing::{
    assigned_place, call_arguments, declared_name, descendants, part, without_parentheses,
};

const MAX_PLACES: usize = 10;

#[derive(Default)]
pub(super) struct WrittenPlaces<'t> {
    /// Those assigned to, and the receivers and arguments of calls.
    places: [BTreeSet<&'t str>; 2],
    /// The code's own variables, which are gone after it.
    declared: BTreeSet<&'t str>,
}

impl<'t> WrittenPlaces<'t> {
    pub fn add(&mut self, body: &TypedBody<'t>, code: Node, purity: &Purity) {
        for node in descendants(code) {
            self.declared.extend(declared_name(node).map(|name| body.text(name)));
            self.places[0].extend(assigned_place(node).and_then(|place| stem(body, place)));
            if node.kind() == "lambda_expression" {
                let parameters = descendants(part(node, "parameters"));
                self.declared.extend(parameters.map(|name| body.text(name)));
            }
            if node.kind() == "method_invocation" && !purity.is_pure(body.file, node) {
                let object = node.child_by_field_name("object");
                // A call cannot change a number that it is given.
                let given = call_arguments(node).into_iter().chain(object);
                let objects = given.filter(|&one| !body.type_of(one).is_primitive());
                self.places[1].extend(objects.filter_map(|one| stem(body, one)));
                let is_own = object.is_none_or(|object| object.kind() == "super");
                self.places[1].extend((is_own && has_receiver(body, node)).then_some("this"));
            }
        }
    }

    /// As Java's arrays: all places, then fewer, and last none. A place may have no value yet.
    pub fn choices(&self) -> Vec<String> {
        let first = |count: usize| {
            let places = BTreeSet::from_iter(self.places[..count].iter().flatten());
            let outer = places.into_iter().filter(|place| !self.declared.contains(*place));
            format!("new Object[] {{{}}}", outer.take(MAX_PLACES).join(", "))
        };
        (0..=self.places.len()).rev().map(first).dedup().collect()
    }
}

/// Whether a call without a dot is of a method that is not static.
fn has_receiver(body: &TypedBody, call: Node) -> bool {
    let name = body.file.name_of(call);
    let methods = body.site(call).map(|site| body.declared.methods(&site.owner, name));
    methods.is_some_and(|methods| methods.iter().any(|method| !method.is_static))
}

/// The variable or field from which this place is reached. Reading it cannot throw.
fn stem<'t>(body: &TypedBody<'t>, node: Node) -> Option<&'t str> {
    let node = without_parentheses(node);
    let (text, is_typed) = (body.text(node), body.type_of(node).is_known());
    match node.kind() {
        "this" => Some(text),
        "identifier" => (is_typed || text.starts_with(char::is_lowercase)).then_some(text),
        "field_access" if part(node, "object").kind() == "this" => Some(text),
        // Without a stem, it is a static field.
        "field_access" => {
            let object = part(node, "object");
            stem(body, object).or((is_typed && object.kind() == "identifier").then_some(text))
        }
        "array_access" => stem(body, part(node, "array")),
        "method_invocation" => stem(body, node.child_by_field_name("object")?),
        _ => None,
    }
}
