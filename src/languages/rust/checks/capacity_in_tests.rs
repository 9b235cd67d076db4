//! Keeps tests from looking at spare capacity and sizes, which equivalence ignores.

use std::collections::HashSet;

use proc_macro2::Span;
use syn::visit::{self, Visit};
use syn::{Expr, Pat};

use crate::languages::rust::parsing::{ParsedFile, TokenList, macros, without_type};
use crate::languages::rust::signatures::api;
use crate::mutation::api::{ApiType, StructOrEnum};
use crate::mutation::tokens::has_word;
use crate::mutation::{PublicApi, SourceErrorKind, SourceResult};

const ALWAYS: &str = "spare_capacity_mut size_of_val align_of_val";
const COLLECTIONS: &str = "Vec String VecDeque HashMap HashSet BinaryHeap";

pub(super) fn check(subject: &ParsedFile, test: &ParsedFile, code: &TokenList) -> SourceResult {
    let refusal = |name: &str| SourceErrorKind::SeesMemory { name: name.to_owned() };
    if let Some(index) = code.indices().find(|&index| has_word(ALWAYS, code.word(index))) {
        return code.refuse(index, refusal(code.word(index)));
    }
    if !code.all_words().contains(&"capacity") {
        return Ok(());
    }
    let api = api(subject);
    let mut namesakes = api.functions.iter().filter(|function| function.name == "capacity");
    let has_method = namesakes.clone().any(|function| function.receiver.is_some());
    let has_function = namesakes.next().is_some();
    // As in `v.$name()`, where `name` is a macro's parameter.
    let macro_calls_by_name =
        code.indices().any(|it| has_word(". ::", code.word(it)) && code.word(it + 1) == "$");
    let is_refused = |index: usize| match code.word_before(index, 1) {
        "." => has_word("( ::", code.word(index + 1)) && !has_method,
        "::" => {
            !has_function
                || has_word(COLLECTIONS, code.word_before(index, 2))
                || has_word("> >>", code.word_before(index, 2))
        }
        _ => macro_calls_by_name && !has_method,
    };
    if let Some(index) = code.indices().find(|&it| code.word(it) == "capacity" && is_refused(it)) {
        return code.refuse(index, refusal("capacity"));
    }
    let mut finder = CapacityCallFinder { api: &api, collections: HashSet::new(), found: None };
    finder.visit_file(&test.file);
    finder.found.map_or(Ok(()), |span| Err(refusal("capacity").at(span)))
}

/// Where the subject has a `capacity` method of its own, finds the calls of the standard one.
struct CapacityCallFinder<'a> {
    api: &'a PublicApi,
    /// The variables that are known to hold a collection of `std`.
    collections: HashSet<syn::Ident>,
    found: Option<Span>,
}

impl CapacityCallFinder<'_> {
    fn is_collection(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Paren(syn::ExprParen { expr, .. })
            | Expr::Reference(syn::ExprReference { expr, .. })
            | Expr::Unary(syn::ExprUnary { expr, .. })
            | Expr::Try(syn::ExprTry { expr, .. }) => self.is_collection(expr),
            Expr::Macro(call) => ["vec", "format"].iter().any(|name| call.mac.path.is_ident(name)),
            Expr::Path(it) => it.path.get_ident().is_some_and(|it| self.collections.contains(it)),
            Expr::Call(call) => {
                let Expr::Path(function) = &*call.func else { return false };
                let mut names = function.path.segments.iter().rev().map(|it| it.ident.to_string());
                let name = names.next().unwrap_or_default();
                names.any(|owner| has_word(COLLECTIONS, &owner)) || self.returns_collection(&name)
            }
            Expr::MethodCall(call) => match call.method.to_string().as_str() {
                "clone" | "unwrap" | "expect" => self.is_collection(&call.receiver),
                "to_vec" | "to_string" => true,
                name => self.returns_collection(name),
            },
            Expr::Field(syn::ExprField { member: syn::Member::Named(name), .. }) => {
                let fields = self.api.types.iter().flat_map(|it| match &it.shape {
                    StructOrEnum::Struct { fields } => fields.public.as_slice(),
                    StructOrEnum::Enum { .. } => &[],
                });
                all_collections(fields.filter(|field| name == &field.name).map(|field| &field.ty))
            }
            _ => false,
        }
    }

    fn returns_collection(&self, name: &str) -> bool {
        all_collections(self.api.functions.iter().filter(|it| it.name == name).map(|it| &it.output))
    }
}

fn all_collections<'a>(types: impl Iterator<Item = &'a ApiType>) -> bool {
    fn is_collection(ty: &ApiType) -> bool {
        match ty {
            ApiType::Reference { to: inner, .. }
            | ApiType::Option { of: inner }
            | ApiType::Result { ok: inner, .. } => is_collection(inner),
            ApiType::Library { path, .. } => path.starts_with("std::collections"),
            other => matches!(other, ApiType::Vec { .. } | ApiType::String),
        }
    }
    let mut types = types.peekable();
    types.peek().is_some() && types.all(is_collection)
}

impl Visit<'_> for CapacityCallFinder<'_> {
    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        self.collections.remove(&binding.ident);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.visit_local_init(init));
        let is_collection = local.init.as_ref().is_some_and(|it| self.is_collection(&it.expr));
        self.visit_pat(&local.pat);
        if let Pat::Ident(binding) = without_type(&local.pat) {
            self.collections.extend(is_collection.then(|| binding.ident.clone()));
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.method == "capacity" && self.is_collection(&call.receiver) {
            self.found.get_or_insert(call.method.span());
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}
