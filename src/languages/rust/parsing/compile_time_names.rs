//! The names that a file needs while it is compiled, when no switch can be read yet.

use std::collections::{BTreeMap, BTreeSet};

use quote::ToTokens;
use serde::{Deserialize, Serialize};
use syn::visit::{self, Visit};
use syn::{Expr, Pat};

use super::macros;
use super::parsed_file::ParsedFile;

/// Names stand for items, so two items of one name share their fate.
#[derive(Default, Serialize, Deserialize)]
pub struct CompileTimeNames {
    needed: BTreeSet<String>,
    /// What the body of each `const fn` and each macro names.
    functions: BTreeMap<String, BTreeSet<String>>,
    /// Each constant and static, with the names in its value that may be constants.
    pub constants: Vec<(String, BTreeSet<String>)>,
}

impl CompileTimeNames {
    pub fn collect(source: &ParsedFile) -> Self {
        let mut found = Self::default();
        found.visit_file(&source.file);
        // A format template takes a constant by its bare name.
        let texts = source.tokens.iter().filter(|token| token.text.ends_with(['"', '#']));
        let holes = texts.flat_map(|token| token.text.split('{').skip(1));
        let holes = holes.filter_map(|hole| hole.split('}').next()).flat_map(words);
        found.needed.extend(holes.filter(|it| is_constant_name(it)).map(str::to_owned));
        found
    }

    /// The constants and `const fn`s whose mutants no switch can stand for, where each constant
    /// stays a constant.
    pub fn fixed<'a>(files: impl Iterator<Item = &'a Self> + Clone) -> BTreeSet<&'a str> {
        let named = files.clone().flat_map(|file| &file.constants).flat_map(|(_, names)| names);
        Self::fixed_with(files, named.map(String::as_str))
    }

    /// The same where a constant can follow the mutants of those that it names, unless it is
    /// among `also`.
    pub fn fixed_with<'a>(
        files: impl Iterator<Item = &'a Self> + Clone,
        also: impl Iterator<Item = &'a str>,
    ) -> BTreeSet<&'a str> {
        let mut pending = Vec::from_iter(also);
        let mut bodies = BTreeMap::<&str, Vec<&str>>::new();
        let mut seen = BTreeSet::new();
        for file in files {
            pending.extend(file.needed.iter().map(String::as_str));
            let constants = file.constants.iter().map(|(name, names)| (name, names));
            let names = file.constants.iter().map(|(name, _)| name.as_str());
            pending.extend(names.filter(|name| !seen.insert(*name)));
            for (name, names) in constants.chain(&file.functions) {
                bodies.entry(name).or_default().extend(names.iter().map(String::as_str));
            }
        }
        let mut fixed = BTreeSet::new();
        while let Some(name) = pending.pop() {
            if fixed.insert(name) {
                pending.extend(bodies.get(name).into_iter().flatten());
            }
        }
        fixed
    }

    fn need(&mut self, node: &impl ToTokens) {
        self.needed.extend(names(node));
    }

    fn need_capitals(&mut self, node: &impl ToTokens) {
        self.needed.extend(names(node).into_iter().filter(|name| is_constant_name(name)));
    }

    fn constant(&mut self, name: &syn::Ident, ty: &syn::Type, value: Option<&Expr>) {
        self.visit_type(ty);
        let (capitals, others): (BTreeSet<_>, BTreeSet<_>) =
            names(&value).into_iter().partition(|name| is_constant_name(name));
        // A mutant of what a loop reads may keep the compiler from ending.
        if others.contains("while") || others.contains("loop") {
            self.needed.extend(capitals.iter().cloned());
        }
        self.needed.extend(others);
        self.constants.push((name.to_string(), capitals));
        value.into_iter().for_each(|value| self.visit_expr(value));
    }

    fn function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        if signature.constness.is_some() {
            self.functions.entry(signature.ident.to_string()).or_default().extend(names(body));
        }
    }
}

fn names(node: &impl ToTokens) -> BTreeSet<String> {
    words(&node.to_token_stream().to_string()).map(str::to_owned).collect()
}

impl Visit<'_> for CompileTimeNames {
    fn visit_item_const(&mut self, it: &syn::ItemConst) {
        self.constant(&it.ident, &it.ty, Some(&it.expr));
    }

    fn visit_item_static(&mut self, it: &syn::ItemStatic) {
        self.constant(&it.ident, &it.ty, Some(&it.expr));
    }

    fn visit_impl_item_const(&mut self, it: &syn::ImplItemConst) {
        self.constant(&it.ident, &it.ty, Some(&it.expr));
    }

    fn visit_trait_item_const(&mut self, it: &syn::TraitItemConst) {
        self.constant(&it.ident, &it.ty, it.default.as_ref().map(|(_, value)| value));
    }

    fn visit_item_fn(&mut self, it: &syn::ItemFn) {
        self.function(&it.sig, &it.block);
        visit::visit_item_fn(self, it);
    }

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        self.function(&it.sig, &it.block);
        visit::visit_impl_item_fn(self, it);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Const(it) => self.need(&it.block),
            Expr::Repeat(it) => self.need(&it.len),
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_type_array(&mut self, it: &syn::TypeArray) {
        self.need(it);
    }

    fn visit_generic_argument(&mut self, it: &syn::GenericArgument) {
        self.need(it);
    }

    fn visit_generic_param(&mut self, it: &syn::GenericParam) {
        self.need_capitals(it);
    }

    fn visit_variant(&mut self, it: &syn::Variant) {
        self.need_capitals(&it.ident);
        self.need(&it.discriminant.as_ref().map(|(_, value)| value));
        self.visit_fields(&it.fields);
    }

    fn visit_use_rename(&mut self, it: &syn::UseRename) {
        self.need(it);
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        match pattern {
            Pat::Ident(_) | Pat::Path(_) | Pat::Range(_) => self.need_capitals(pattern),
            _ => visit::visit_pat(self, pattern),
        }
    }

    /// A macro may declare a constant, or put its arguments in one.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = macros::arguments(call);
        arguments.iter().for_each(|argument| self.visit_expr(argument));
        let names = names(&call.tokens);
        let declares = names.contains("const") || names.contains("static");
        if declares && arguments.is_empty() {
            self.needed.extend(names);
        } else if call.path.is_ident("matches") {
            self.need_capitals(&call.tokens);
        }
    }

    fn visit_item_macro(&mut self, it: &syn::ItemMacro) {
        match &it.ident {
            Some(name) => {
                self.functions.entry(name.to_string()).or_default().extend(names(&it.mac.tokens));
                self.visit_macro(&it.mac);
            }
            None => self.need(&it.mac.tokens),
        }
    }
}

pub fn is_constant_name(name: &str) -> bool {
    let is_part = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_';
    name.starts_with(|first: char| first.is_ascii_uppercase()) && name.bytes().all(is_part)
}

/// The runs of letters, digits and underscores that are no numbers.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| word.starts_with(|first: char| !first.is_ascii_digit()))
}
