//! The places that a mutant may edit: bodies of functions, and values of constants and statics.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Ident, ImplItem, Item, Visibility};

use super::item_attributes::{is_test_code, is_test_member, needs_test_build, non_test_items};
use super::{FnOrConst, FnOrConstBody, ItemParent, fns_and_consts, range};

/// A function or a constant that a mutant may edit.
pub struct EditableBody<'a> {
    pub item: FnOrConst<'a>,
    /// A block with its braces, or a value.
    pub bytes: Range<usize>,
}

/// The outermost bodies of some items, in order and without those of test code.
pub fn editable_bodies(items: &[Item]) -> Vec<EditableBody<'_>> {
    let all = non_test_items(items).flat_map(fns_and_consts);
    let bodies = all.filter_map(|item| {
        let is_member = matches!(item.parent, ItemParent::Impl(_));
        let bytes = match item.code {
            _ if is_member && item.attrs.iter().any(needs_test_build) => return None,
            FnOrConstBody::Function(_, block) => block.brace_token.span.join().byte_range(),
            FnOrConstBody::Constant(_, value) => range(value),
        };
        Some(EditableBody { item, bytes })
    });
    bodies.collect()
}

impl EditableBody<'_> {
    /// Where the item starts, with its attributes.
    pub fn head(&self) -> usize {
        let opening = match self.item.vis {
            Visibility::Public(token) => token.span,
            Visibility::Restricted(it) => it.pub_token.span,
            Visibility::Inherited => self.item.keyword,
        };
        let attribute = self.item.attrs.first().map_or(opening, |first| first.pound_token.span);
        opening.byte_range().start.min(attribute.byte_range().start)
    }
}

/// Among the `bodies` of a file, the constants and `const fn`s that some type depends on, directly
/// or through others.
pub fn constants_in_types(file: &syn::File, bodies: &[EditableBody]) -> HashSet<String> {
    let mut finder = NamesInTypes::default();
    let mut unreached: HashMap<String, Vec<FnOrConstBody>> = HashMap::new();
    for EditableBody { item, .. } in bodies.iter().filter(|body| body.item.is_constant()) {
        unreached.entry(item.name.to_string()).or_default().push(item.code);
        if let FnOrConstBody::Constant(_, value) = item.code {
            finder.values.insert(value);
        }
    }
    finder.visit_file(file);
    let mut reached = HashSet::new();
    while let Some(name) = finder.found.0.pop() {
        let Some(definitions) = unreached.remove(&name) else { continue };
        definitions.into_iter().for_each(|code| code.accept(&mut finder.found));
        reached.insert(name);
    }
    reached
}

/// Finds the names that array lengths, const arguments and discriminants mention outside bodies.
#[derive(Default)]
struct NamesInTypes {
    /// The values of constants, which are bodies.
    values: HashSet<*const Expr>,
    found: IdentCollector,
}

impl Visit<'_> for NamesInTypes {
    fn visit_item(&mut self, item: &Item) {
        if !is_test_code(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !is_test_member(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_block(&mut self, _: &syn::Block) {}

    fn visit_expr(&mut self, expr: &Expr) {
        if !self.values.contains(&std::ptr::from_ref(expr)) {
            self.found.visit_expr(expr);
        }
    }

    /// The `N` of `Grid<N>` parses as a type.
    fn visit_generic_argument(&mut self, argument: &syn::GenericArgument) {
        self.found.visit_generic_argument(argument);
    }
}

#[derive(Default)]
struct IdentCollector(Vec<String>);

impl Visit<'_> for IdentCollector {
    fn visit_ident(&mut self, name: &Ident) {
        self.0.push(name.to_string());
    }
}
