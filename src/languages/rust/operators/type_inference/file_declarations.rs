//! What the file declares, by plain names. Modules are not told apart.

use std::collections::{HashMap, HashSet};

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Fields, Ident, ImplItem, Item, Signature, Token, Type, TypeParamBound};

use super::macro_arguments::MacroArguments;
use crate::languages::rust::parsing::{
    derived_traits, has_attribute, is_test_code, last_name, type_name,
};

/// By the name of the owner and their own. Free items have the empty owner.
type ByOwnerAndName<T> = HashMap<String, HashMap<String, T>>;

#[derive(Default)]
pub(in super::super) struct FileDeclarations<'a> {
    functions: ByOwnerAndName<&'a Signature>,
    constants: ByOwnerAndName<&'a Type>,
    /// The owner is a struct or a variant.
    fields: ByOwnerAndName<&'a Type>,
    shapes: HashMap<String, &'a Fields>,
    /// For each variant without fields, the next such variant, round and round.
    successors: ByOwnerAndName<&'a Ident>,
    first_variants: HashMap<String, &'a Ident>,
    /// The structs that derive `Default`, and the `#[default]` variant of each enum.
    default_structs: HashSet<String>,
    default_variants: HashMap<String, &'a Ident>,
    aliases: HashMap<String, &'a Type>,
    own_types: HashSet<String>,
    parameters: HashSet<String>,
    /// What a type derives or implements, and the bounds of all type parameters of one name.
    traits: HashMap<String, HashSet<String>>,
    pub(super) macro_arguments: MacroArguments,
}

impl<'a> FileDeclarations<'a> {
    pub fn collect(file: &'a syn::File) -> Self {
        let mut declared = Self::default();
        declared.macro_arguments.visit_file(file);
        declared.visit_file(file);
        declared
    }

    pub fn function(&self, owner: &str, name: &str) -> Option<&'a Signature> {
        self.functions.get(owner)?.get(name).copied()
    }

    pub fn constant(&self, owner: &str, name: &str) -> Option<&'a Type> {
        self.constants.get(owner)?.get(name).copied()
    }

    pub fn field(&self, owner: &str, name: &str) -> Option<&'a Type> {
        self.fields.get(owner)?.get(name).copied()
    }

    pub fn fields(&self, owner: &str) -> Option<&'a Fields> {
        self.shapes.get(owner).copied()
    }

    pub fn next_variant(&self, owner: &str, name: &str) -> Option<&'a Ident> {
        self.successors.get(owner)?.get(name).copied()
    }

    pub fn first_variant(&self, owner: &str) -> Option<&'a Ident> {
        self.first_variants.get(owner).copied()
    }

    pub fn derives_default(&self, name: &str) -> bool {
        self.default_structs.contains(name)
    }

    pub fn is_default_variant(&self, owner: &str, name: &str) -> bool {
        self.default_variants.get(owner).is_some_and(|variant| *variant == name)
    }

    pub fn alias(&self, name: &str) -> Option<&'a Type> {
        self.aliases.get(name).copied()
    }

    /// Whether it is a struct or an enum of this file.
    pub fn is_own(&self, name: &str) -> bool {
        self.own_types.contains(name)
    }

    pub fn is_parameter(&self, name: &str) -> bool {
        self.parameters.contains(name) && !self.is_own(name)
    }

    pub fn implements(&self, name: &str, wanted: &str) -> bool {
        self.traits.get(name).is_some_and(|traits| traits.contains(wanted))
    }

    fn add_type(&mut self, name: &Ident, attributes: &[syn::Attribute]) {
        self.own_types.insert(name.to_string());
        self.traits.entry(name.to_string()).or_default().extend(derived_traits(attributes));
    }

    fn add_fields(&mut self, owner: &Ident, fields: &'a Fields) {
        self.shapes.insert(owner.to_string(), fields);
        for (index, field) in fields.iter().enumerate() {
            let name = field.ident.as_ref().map_or(index.to_string(), Ident::to_string);
            add(&mut self.fields, &owner.to_string(), &name, &field.ty);
        }
    }

    fn add_enum(&mut self, it: &'a syn::ItemEnum) {
        self.add_type(&it.ident, &it.attrs);
        it.variants.iter().for_each(|variant| self.add_fields(&variant.ident, &variant.fields));
        if let Some(variant) = it.variants.iter().find(|it| has_attribute(&it.attrs, "default")) {
            self.default_variants.insert(it.ident.to_string(), &variant.ident);
        }
        let bare = it.variants.iter().filter(|variant| matches!(variant.fields, Fields::Unit));
        let bare: Vec<_> = bare.map(|variant| &variant.ident).collect();
        self.first_variants.extend(bare.first().map(|&first| (it.ident.to_string(), first)));
        for (name, &next) in bare.iter().zip(bare.iter().cycle().skip(1)) {
            add(&mut self.successors, &it.ident.to_string(), name, next);
        }
    }

    fn add_impl(&mut self, it: &'a syn::ItemImpl) {
        let Some(owner) = type_name(&it.self_ty) else { return };
        let implemented = it.trait_.as_ref().map(|(path, _)| last_name(path));
        self.traits.entry(owner.clone()).or_default().extend(implemented);
        for item in &it.items {
            match item {
                ImplItem::Fn(it) => add(&mut self.functions, &owner, &it.sig.ident, &it.sig),
                ImplItem::Const(it) => add(&mut self.constants, &owner, &it.ident, &it.ty),
                _ => {}
            }
        }
    }

    fn add_bounds(&mut self, name: String, bounds: &Punctuated<TypeParamBound, Token![+]>) {
        let names = bounds.iter().filter_map(|bound| match bound {
            TypeParamBound::Trait(it) => Some(last_name(&it.path)),
            _ => None,
        });
        self.traits.entry(name).or_default().extend(names);
    }
}

fn add<T>(members: &mut ByOwnerAndName<T>, owner: &str, name: &impl ToString, value: T) {
    members.entry(owner.to_owned()).or_default().insert(name.to_string(), value);
}

impl<'a> Visit<'a> for FileDeclarations<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        match item {
            _ if is_test_code(item) => return,
            Item::Fn(it) => add(&mut self.functions, "", &it.sig.ident, &it.sig),
            Item::Const(it) => add(&mut self.constants, "", &it.ident, &it.ty),
            Item::Static(it) => add(&mut self.constants, "", &it.ident, &it.ty),
            Item::Type(it) if it.generics.params.is_empty() => {
                self.aliases.insert(it.ident.to_string(), &it.ty);
            }
            Item::Struct(it) => {
                self.add_type(&it.ident, &it.attrs);
                self.add_fields(&it.ident, &it.fields);
                if derived_traits(&it.attrs).iter().any(|name| name == "Default") {
                    self.default_structs.insert(it.ident.to_string());
                }
            }
            Item::Enum(it) => self.add_enum(it),
            Item::Impl(it) => self.add_impl(it),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_type_param(&mut self, parameter: &'a syn::TypeParam) {
        self.parameters.insert(parameter.ident.to_string());
        self.add_bounds(parameter.ident.to_string(), &parameter.bounds);
    }

    fn visit_predicate_type(&mut self, predicate: &'a syn::PredicateType) {
        if let Some(name) = type_name(&predicate.bounded_ty) {
            self.add_bounds(name, &predicate.bounds);
        }
    }
}
