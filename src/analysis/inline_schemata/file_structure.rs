//! Finds a file's functions, constants, loops and closures, outside its test code.

use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Attribute, Block, Expr, Signature, StaticMutability, Type, Visibility};

use super::module_declarations::ModuleRole;
use super::mutants_as_fns::FnCopyLocation;
use super::{MutatedItem, MutatedItemKind};
use crate::languages::rust::parsing::compile_time_names::{is_constant_name, words};
use crate::languages::rust::parsing::{
    FnOrConst, FnOrConstBody, ItemParent, ParsedFile, first_statement_offset, fns_and_consts,
    inner_items, is_test_code, marks_test_code, range,
};
use crate::mutation::tokens::indices_within;

pub(super) struct FileStructure<'a> {
    source: &'a ParsedFile,
    /// In the order of their starts, each with its syntax.
    pub items: Vec<(MutatedItem, FnOrConstBody<'a>)>,
    pub loops: Vec<usize>,
    pub closures: Vec<Range<usize>>,
    /// The values that loop while compiling. A mutant there may keep the compiler from ending.
    pub looping: Vec<Range<usize>>,
    within_body: bool,
}

impl<'a> FileStructure<'a> {
    pub fn collect(source: &'a ParsedFile, role: ModuleRole) -> Self {
        let (items, loops, closures, looping) = Default::default();
        let mut structure = Self { source, items, loops, closures, looping, within_body: false };
        if role != ModuleRole::Tests && !marks_test_code(&source.file.attrs) {
            structure.visit_file(&source.file);
        }
        structure
    }

    fn function(&mut self, function: FnOrConst<'a>, signature: &Signature, block: &'a Block) {
        if marks_test_code(function.attrs) {
            return;
        }
        let body = block.brace_token.span.join().byte_range();
        let mut nested = NestedItemFinder::default();
        nested.visit_block(block);
        // Two copies of a closure are two types, and `impl Trait` stands for one.
        let is_opaque = words(self.source.slice(&signature.output)).any(|word| word == "impl");
        let has_inner_attribute =
            function.attrs.iter().any(|it| matches!(it.style, syn::AttrStyle::Inner(_)));
        let can_be_copied = !is_opaque && !has_inner_attribute && !nested.acts_everywhere;
        let can_be_exported = can_be_copied && !nested.has_static && !self.within_body;
        let home = FnCopyLocation::find(self.source, &function).filter(|_| can_be_exported);
        let item = MutatedItem {
            name: signature.ident.to_string(),
            body,
            is_constant: signature.constness.is_some(),
            can_be_copied,
            kind: MutatedItemKind::Function { entry: first_statement_offset(block), home },
        };
        self.items.push((item, function.code));
        let outer = std::mem::replace(&mut self.within_body, true);
        self.visit_block(block);
        self.within_body = outer;
    }

    fn note_loops(&mut self, bytes: Range<usize>) {
        let loops = words(&self.source.text[bytes.clone()]).any(|it| it == "while" || it == "loop");
        self.looping.extend(loops.then_some(bytes));
    }

    /// One inside a body is part of that body.
    fn value(&mut self, constant: FnOrConst<'a>, ty: &Type, value: &Expr, is_mutable: bool) {
        let body = range(value);
        self.note_loops(body.clone());
        if self.within_body {
            return;
        }
        let semicolon = &self.source.tokens[indices_within(&self.source.tokens, &body).end];
        let kind = MutatedItemKind::Value {
            keyword: constant.keyword.byte_range().start,
            ty: range(ty),
            end: semicolon.range.end,
            is_public: matches!(constant.vis, Visibility::Public(_)),
        };
        let name = constant.name.to_string();
        // A function must be able to take its place.
        let can_be_copied =
            !is_mutable && constant.trait_impl().is_none() && is_constant_name(&name);
        let item = MutatedItem { name, body, is_constant: true, can_be_copied, kind };
        self.items.push((item, constant.code));
    }
}

impl<'a> Visit<'a> for FileStructure<'a> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        if is_test_code(item) {
            return;
        }
        inner_items(item).iter().for_each(|inner| self.visit_item(inner));
        let is_mutable =
            matches!(item, syn::Item::Static(it) if it.mutability != StaticMutability::None);
        for member in fns_and_consts(item) {
            match member.code {
                FnOrConstBody::Function(signature, block) => {
                    self.function(member, signature, block)
                }
                FnOrConstBody::Constant(..) if matches!(member.parent, ItemParent::Trait) => {}
                FnOrConstBody::Constant(ty, value) => self.value(member, ty, value, is_mutable),
            }
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Const(it) => self.note_loops(range(it)),
            Expr::Loop(it) => self.loops.push(first_statement_offset(&it.body)),
            Expr::While(it) => self.loops.push(first_statement_offset(&it.body)),
            Expr::ForLoop(it) => self.loops.push(first_statement_offset(&it.body)),
            Expr::Closure(it) => match &*it.body {
                Expr::Block(body) => self.loops.push(first_statement_offset(&body.block)),
                body => self.closures.push(range(body)),
            },
            _ => {}
        }
        visit::visit_expr(self, expr);
    }
}

/// The items inside a body that a copy of the body would disturb.
#[derive(Default)]
struct NestedItemFinder {
    acts_everywhere: bool,
    has_static: bool,
}

impl Visit<'_> for NestedItemFinder {
    fn visit_item(&mut self, item: &syn::Item) {
        self.acts_everywhere |= matches!(item, syn::Item::Impl(_));
        self.has_static |= matches!(item, syn::Item::Static(_));
        visit::visit_item(self, item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.has_static |= words(&call.tokens.to_string()).any(|word| word == "static");
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let names = ["no_mangle", "export_name", "macro_export", "unsafe"];
        self.acts_everywhere |= names.iter().any(|name| attribute.path().is_ident(name));
    }
}
