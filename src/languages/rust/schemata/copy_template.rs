//! The text that lets copies of a function stand beside it, and the switch that calls one.
//!
//! A copy has the function's own signature, so it compiles exactly when the mutant would, and
//! neither the original's types nor its stack frame change with the number of mutants.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use syn::{Attribute, FnArg, ImplItem, ItemImpl, Pat, Type};

use crate::languages::rust::parsing::{
    FnOrConst, FnOrConstBody, ItemParent, ParsedFile, first_statement_offset, parameter_name,
    range, token_text,
};
use crate::mutation::Splice;

/// The pieces of text from which the copies of one function and their switch are written.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct FnCopyTemplate {
    /// The number of the function.
    number: usize,
    /// Where the switch goes, and where the copies go.
    pub switch_at: usize,
    pub copies_at: usize,
    /// Names for the parameters that are patterns, so that the switch can pass them on.
    pub renames: Vec<Splice>,
    /// Binds those patterns again, for the original body.
    rebinding: String,
    path: String,
    generic_arguments: String,
    arguments: String,
    /// A copy's signature, around its name.
    before_name: String,
    after_name: String,
    pub extension: Option<ExtensionTrait>,
}

/// The `impl` of a trait has no room for further methods, so its copies get a trait of their own.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ExtensionTrait {
    pub trait_opening: String,
    pub impl_opening: String,
    after_name: String,
}

impl FnCopyTemplate {
    pub fn plan(source: &ParsedFile, number: usize, item: FnOrConst) -> Option<Self> {
        let FnOrConstBody::Function(signature, body) = item.code else { return None };
        let opaque_result = token_text(&signature.output).split(' ').any(|word| word == "impl");
        if opaque_result || signature.constness.is_some() || signature.asyncness.is_some() {
            return None;
        }
        let (mut renames, mut rebinding) = (Vec::new(), String::new());
        let (mut arguments, mut declared) = (Vec::new(), Vec::new());
        for (index, input) in signature.inputs.iter().enumerate() {
            match input {
                FnArg::Receiver(receiver) => {
                    arguments.push("self".to_owned());
                    let immutable = syn::Receiver { mutability: None, ..receiver.clone() };
                    declared.push(token_text(&immutable));
                }
                FnArg::Typed(typed) => {
                    declared.push(format!("_: {}", token_text(&typed.ty)));
                    arguments.push(match &*typed.pat {
                        Pat::Ident(it) if it.by_ref.is_none() && it.subpat.is_none() => {
                            it.ident.to_string()
                        }
                        pattern => {
                            let name = format!("__md_argument_{index}");
                            rebinding += &format!("let {} = {name};", token_text(pattern));
                            renames.push(Splice { range: range(pattern), text: name.clone() });
                            name
                        }
                    });
                }
            }
        }
        let (whole, name) = (range(signature), signature.ident.span().byte_range());
        let generics = &signature.generics;
        // Lifetimes are left to inference, since most cannot be named in a call.
        let named: Vec<_> = generics.params.iter().filter_map(parameter_name).collect();
        let mut template = Self {
            number,
            switch_at: first_statement_offset(body),
            copies_at: body.brace_token.span.close().byte_range().end,
            renames,
            rebinding,
            path: if matches!(item.parent, ItemParent::Module) { "" } else { "Self::" }.to_owned(),
            generic_arguments: format!("::<{}>", named.join(",")),
            arguments: arguments.join(","),
            before_name: conditions(item.attrs) + &source.text[whole.start..name.start],
            after_name: source.text[name.end..body.brace_token.span.open().byte_range().start]
                .to_owned(),
            extension: None,
        };
        if let Some((block, _)) = item.trait_impl() {
            let (output, bounds) =
                (token_text(&signature.output), token_text(&generics.where_clause));
            let after_name =
                format!("{}({}) {output} {bounds}", token_text(generics), declared.join(","));
            template.extend(block, after_name);
        }
        Some(template)
    }

    fn extend(&mut self, block: &ItemImpl, after_name: String) {
        let name = format!("__md_Copies{}", self.number);
        let [parameters, arguments, bounds] = split_generics(&block.generics);
        let (conditions, target) = (conditions(&block.attrs), token_text(&block.self_ty));
        let maybe_unsized =
            is_unsized(&block.self_ty) || (parameters.clone() + &bounds).contains("? Sized");
        let sized = if maybe_unsized { "" } else { ": ::core::marker::Sized" };
        // Inside its `impl`, a trait's methods are in scope without an import.
        let segments = block.trait_.iter().flat_map(|(path, _)| &path.segments);
        let implemented = segments.map(|segment| &segment.ident).join("::");

        let mut trait_opening = format!("{conditions} trait {name}{parameters}{sized} {bounds} {{");
        let mut impl_opening = format!(
            "{conditions} const _: () = {{ use {implemented} as _; impl{parameters} {name}{arguments} for {target} {bounds} {{",
        );
        for item in &block.items {
            if let ImplItem::Type(it) = item {
                let bound = if is_unsized(&it.ty) { ": ?::core::marker::Sized" } else { "" };
                trait_opening += &format!("type {}{bound};", it.ident);
                impl_opening += &token_text(it);
            }
        }
        self.path = format!("<Self as {name}{arguments}>::");
        self.copies_at = block.brace_token.span.close().byte_range().end;
        self.extension = Some(ExtensionTrait { trait_opening, impl_opening, after_name });
    }

    /// The arms give a function pointer, so that there is one call however many copies there are.
    pub fn switch(&self, copies: &[usize]) -> String {
        let Self { number, path, generic_arguments, arguments, rebinding, .. } = self;
        let mut arms = String::new();
        for (index, &copy) in copies.iter().enumerate() {
            let pattern = if index + 1 == copies.len() { "_".to_owned() } else { copy.to_string() };
            arms += &format!("{pattern} => {path}{}{generic_arguments},\n", self.name(copy));
        }
        format!(
            "if ::__md::switched({number}) {{ return (match ::__md::copy() {{\n{arms}}})({arguments}); }} {rebinding}"
        )
    }

    pub fn definition(&self, copy: usize, body: &str) -> String {
        format!("\n{}{}{}{body}\n", self.before_name, self.name(copy), self.after_name)
    }

    pub fn declaration(&self, copy: usize, extension: &ExtensionTrait) -> String {
        format!("\n{}{}{};", self.before_name, self.name(copy), extension.after_name)
    }

    fn name(&self, copy: usize) -> String {
        format!("__md_{}_{copy}", self.number)
    }
}

pub(super) fn conditions(attrs: &[Attribute]) -> String {
    attrs.iter().filter(|attr| attr.path().is_ident("cfg")).map(token_text).collect()
}

fn is_unsized(ty: &Type) -> bool {
    matches!(ty, Type::Slice(_) | Type::TraitObject(_)) || token_text(ty) == "str"
}

/// What an `impl` declares, what its type is given, and its `where` clause.
pub(super) fn split_generics(generics: &syn::Generics) -> [String; 3] {
    let (parameters, arguments, bounds) = generics.split_for_impl();
    [token_text(&parameters), token_text(&arguments), token_text(&bounds)]
}
