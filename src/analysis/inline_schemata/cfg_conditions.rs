//! Evaluates `cfg`, to tell the code that a build leaves out.

use std::collections::BTreeSet;
use std::ops::Range;

use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta};

use crate::languages::rust::parsing::{list_entries, range, string_value};

/// Nothing is known of a condition that depends on `test`, since both builds are made.
pub(super) fn evaluate_cfg(condition: &Meta, options: &BTreeSet<String>) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let each =
        || list_entries(condition).iter().map(|it| evaluate_cfg(it, options)).collect::<Vec<_>>();
    let unless_any = |decisive: bool| {
        let each = each();
        if each.contains(&Some(decisive)) {
            return Some(decisive);
        }
        (!each.contains(&None) && !each.is_empty()).then_some(!decisive)
    };
    match (condition, name.as_str()) {
        (Meta::List(_), "all") => unless_any(false),
        (Meta::List(_), "any") => unless_any(true),
        (Meta::List(_), "not") => Some(!(*each().first()?)?),
        (Meta::List(_), _) | (_, "test") => None,
        (Meta::Path(_), _) => Some(options.contains(&name)),
        (Meta::NameValue(_), _) => {
            Some(options.contains(&format!("{name}=\"{}\"", string_value(condition)?)))
        }
    }
}

/// The bytes under a `cfg` that is known not to hold.
pub(super) fn inactive(file: &syn::File, options: &BTreeSet<String>) -> Vec<Range<usize>> {
    let mut finder = InactiveCodeFinder { options, around: Vec::new(), found: Vec::new() };
    finder.visit_file(file);
    finder.found
}

struct InactiveCodeFinder<'a> {
    options: &'a BTreeSet<String>,
    /// The nodes around the one being visited that can have attributes.
    around: Vec<&'a dyn ToTokens>,
    found: Vec<Range<usize>>,
}

macro_rules! note_around {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &'a syn::$node) {
            self.around.push(node);
            visit::$visit(self, node);
            self.around.pop();
        }
    )*};
}

impl<'a> Visit<'a> for InactiveCodeFinder<'a> {
    note_around!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem, visit_stmt: Stmt, visit_expr: Expr, visit_arm: Arm,
        visit_field_value: FieldValue, visit_field: Field, visit_field_pat: FieldPat,
        visit_variant: Variant, visit_fn_arg: FnArg, visit_generic_param: GenericParam,
        visit_type: Type, visit_pat: Pat);

    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        let fails = |condition: &Meta| evaluate_cfg(condition, self.options) == Some(false);
        if !attribute.path().is_ident("cfg") || !list_entries(&attribute.meta).iter().any(fails) {
            return;
        }
        // The attributes of `a += b;` are parsed as those of `a`.
        let mut nodes = self.around.iter().rev().map(range);
        let innermost = nodes.next().unwrap_or(0..usize::MAX);
        let outermost = nodes.take_while(|node| node.start == innermost.start).last();
        self.found.push(outermost.unwrap_or(innermost));
    }
}
