//! The code that no operator touches: tests, `unsafe` code, and what is under `mutants::skip`.

use std::ops::Range;

use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ImplItem, Item, Safety, Stmt, TraitItem};

use crate::languages::rust::parsing::{
    asks_to_skip, attributes_of, macros, marks_test_code, range,
};

/// Bytes of the text, in order and apart.
pub(super) struct SkippedRanges(Vec<Range<usize>>);

impl SkippedRanges {
    pub fn find(file: &syn::File) -> Self {
        let mut skipped = Self(Vec::new());
        skipped.skip_or(visit::visit_file, file, is_marked(&file.attrs));
        skipped
    }

    /// An insertion touches the byte that it goes in front of.
    pub fn touches(&self, bytes: &Range<usize>) -> bool {
        let next = self.0.partition_point(|skipped| skipped.end <= bytes.start);
        self.0.get(next).is_some_and(|skipped| skipped.start < bytes.end.max(bytes.start + 1))
    }

    /// Notes the node's bytes if it is skipped, and else looks inside it.
    fn skip_or<'a, T: ToTokens>(&mut self, visit: fn(&mut Self, &'a T), node: &'a T, skips: bool) {
        if skips { self.0.push(range(node)) } else { visit(self, node) }
    }
}

fn is_marked(attributes: &[Attribute]) -> bool {
    marks_test_code(attributes) || asks_to_skip(attributes)
}

fn is_unsafe(signature: &syn::Signature) -> bool {
    matches!(signature.safety, Safety::Unsafe(_))
}

fn is_marked_expression(expr: &Expr) -> bool {
    macro_rules! marked {
        ($($kind:ident)*) => {
            match expr {
                $(Expr::$kind(it) => is_marked(&it.attrs),)*
                _ => false,
            }
        };
    }
    marked!(Array Assign Binary Block Break Call Cast Closure Continue Field ForLoop If Index Lit
        Loop Macro Match MethodCall Paren Path Reference Return Struct Try Tuple Unary While)
}

/// The attributes of the statement `a += b;` are parsed as those of `a`.
fn is_marked_statement(expr: &Expr) -> bool {
    match expr {
        Expr::Assign(it) => is_marked_statement(&it.left),
        Expr::Binary(it) => is_marked_statement(&it.left),
        Expr::Cast(it) => is_marked_statement(&it.expr),
        _ => is_marked_expression(expr),
    }
}

impl Visit<'_> for SkippedRanges {
    fn visit_item(&mut self, item: &Item) {
        let is_unsafe = match item {
            Item::Fn(it) => is_unsafe(&it.sig),
            Item::Impl(it) => it.unsafety.is_some(),
            Item::Trait(it) => it.unsafety.is_some(),
            _ => false,
        };
        self.skip_or(visit::visit_item, item, is_unsafe || is_marked(attributes_of(item)));
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        let is_skipped = match item {
            ImplItem::Fn(it) => is_unsafe(&it.sig) || is_marked(&it.attrs),
            ImplItem::Const(it) => is_marked(&it.attrs),
            _ => false,
        };
        self.skip_or(visit::visit_impl_item, item, is_skipped);
    }

    fn visit_trait_item(&mut self, item: &TraitItem) {
        let is_skipped = match item {
            TraitItem::Fn(it) => is_unsafe(&it.sig) || is_marked(&it.attrs),
            TraitItem::Const(it) => is_marked(&it.attrs),
            _ => false,
        };
        self.skip_or(visit::visit_trait_item, item, is_skipped);
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        let is_skipped = match statement {
            Stmt::Local(it) => is_marked(&it.attrs),
            Stmt::Macro(it) => is_marked(&it.attrs),
            Stmt::Expr(expr, _) => is_marked_statement(expr),
            Stmt::Item(_) => false,
        };
        self.skip_or(visit::visit_stmt, statement, is_skipped);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let is_skipped = matches!(expr, Expr::Unsafe(_)) || is_marked_expression(expr);
        self.skip_or(visit::visit_expr, expr, is_skipped);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.skip_or(visit::visit_arm, arm, is_marked(&arm.attrs));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        self.skip_or(visit::visit_field_value, field, is_marked(&field.attrs));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}
