//! Turns the syntax of types, bounds and generics into plain data.

use std::cell::Cell;
use std::collections::HashMap;

use itertools::Itertools;
use syn::spanned::Spanned;
use syn::{
    Expr, GenericArgument, GenericParam, Item, ItemType, PathArguments, Type, TypeParamBound,
};

use super::name_resolver::{NameResolver, ResolvedPath, SubjectModuleId};
use crate::languages::rust::parsing::{ParsedFile, parameter_name};
use crate::mutation::api::{ApiType, GenericParameter, TraitBound};

/// Aliases can form cycles, or double in size at each step. A type is left as written once it has
/// this many parts, or lies this deep, which also keeps it within what JSON readers accept.
const MAX_PARTS: usize = 200;
const MAX_DEPTH: usize = 24;

/// The place where a type is written.
#[derive(Clone)]
pub(super) struct TypeScope<'a> {
    pub source: &'a ParsedFile,
    pub names: &'a NameResolver<'a>,
    pub module: SubjectModuleId,
    /// What `Self`, `Self::Item` and the generic parameters stand for.
    pub bound: HashMap<String, ApiType>,
}

/// One type being read.
struct TypeReader<'a> {
    scope: &'a TypeScope<'a>,
    parts: &'a Cell<usize>,
    depth: usize,
}

impl TypeScope<'_> {
    pub fn ty(&self, ty: &Type) -> ApiType {
        TypeReader { scope: self, parts: &Cell::new(0), depth: 0 }.ty(ty)
    }

    /// `None` for a private trait.
    pub fn bound(&self, path: &syn::Path) -> Option<TraitBound> {
        TypeReader { scope: self, parts: &Cell::new(0), depth: 0 }.bound(path)
    }

    /// Brings the parameters into scope, and adds them and their bounds to `known`.
    pub fn enter(&mut self, generics: &syn::Generics, known: &mut Vec<GenericParameter>) {
        for name in generics.params.iter().filter_map(parameter_name) {
            self.bound.insert(name.clone(), ApiType::Generic { name });
        }
        let parts = Cell::new(0);
        let reader = TypeReader { scope: self, parts: &parts, depth: 0 };
        for parameter in &generics.params {
            let Some(name) = parameter_name(parameter) else { continue };
            let (bounds, constant) = match parameter {
                GenericParam::Type(parameter) => (reader.bounds(&parameter.bounds), None),
                GenericParam::Const(parameter) => (Vec::new(), Some(self.ty(&parameter.ty))),
                GenericParam::Lifetime(_) => continue,
            };
            known.push(GenericParameter { name, bounds, constant });
        }
        for predicate in generics.where_clause.iter().flat_map(|clause| &clause.predicates) {
            if let syn::WherePredicate::Type(predicate) = predicate
                && let ApiType::Generic { name } = self.ty(&predicate.bounded_ty)
                && let Some(generic) = known.iter_mut().find(|generic| generic.name == name)
            {
                generic.bounds.extend(reader.bounds(&predicate.bounds));
            }
        }
    }

    pub fn one_line(&self, node: &impl Spanned) -> String {
        self.source.slice(node).split_whitespace().join(" ")
    }

    /// The item or library path that names a type, a trait or a constant.
    pub fn target(&self, path: &syn::Path) -> Option<ResolvedPath> {
        let segments: Vec<_> = path.segments.iter().map(|it| it.ident.to_string()).collect();
        self.names.resolve(self.module, &segments).into_iter().find(|target| match target {
            ResolvedPath::Item(id) => {
                !matches!(self.names.items[*id].1, Item::Fn(_) | Item::Mod(_))
            }
            ResolvedPath::Library(_) => true,
            ResolvedPath::Root => false,
        })
    }
}

impl TypeReader<'_> {
    fn ty(&self, ty: &Type) -> ApiType {
        self.parts.set(self.parts.get() + 1);
        let within_limits = self.parts.get() <= MAX_PARTS && self.depth <= MAX_DEPTH;
        let deeper = TypeReader { depth: self.depth + 1, ..*self };
        let known = within_limits.then(|| deeper.structure(ty)).flatten();
        known.unwrap_or_else(|| ApiType::Other { text: self.scope.one_line(ty) })
    }

    fn structure(&self, ty: &Type) -> Option<ApiType> {
        let boxed = |ty| Box::new(self.ty(ty));
        Some(match ty {
            Type::Paren(inner) => self.ty(&inner.elem),
            Type::Reference(it) => {
                ApiType::Reference { mutable: it.mutability.is_some(), to: boxed(&it.elem) }
            }
            Type::Slice(it) => ApiType::Slice { of: boxed(&it.elem) },
            Type::Array(it) => ApiType::Array { of: boxed(&it.elem), length: self.length(&it.len) },
            Type::Tuple(it) => {
                ApiType::Tuple { of: it.elems.iter().map(|ty| self.ty(ty)).collect() }
            }
            Type::ImplTrait(it) => ApiType::Impl { bounds: self.bounds(&it.bounds) },
            Type::TraitObject(it) => ApiType::Dyn { bounds: self.bounds(&it.bounds) },
            Type::Path(it) if it.qself.is_none() => self.named(&it.path)?,
            _ => return None,
        })
    }

    fn named(&self, path: &syn::Path) -> Option<ApiType> {
        let segments: Vec<_> = path.segments.iter().map(|it| it.ident.to_string()).collect();
        if self.scope.bound.contains_key(&segments[0]) {
            return self.scope.bound.get(&segments.join("::")).cloned();
        }
        let (arguments, _) = self.arguments(path);
        let id = match self.scope.target(path)? {
            ResolvedPath::Library(path) => return Some(ApiType::from_std_path(path, arguments)),
            ResolvedPath::Item(id) => id,
            ResolvedPath::Root => return None,
        };
        match self.scope.names.items[id] {
            (module, Item::Type(alias)) => self.expand(module, alias, arguments),
            (_, Item::Struct(_) | Item::Enum(_)) => Some(ApiType::Defined {
                path: self.scope.names.public_path(id)?.clone(),
                arguments,
            }),
            _ => None,
        }
    }

    fn expand(
        &self,
        module: SubjectModuleId,
        alias: &ItemType,
        given: Vec<ApiType>,
    ) -> Option<ApiType> {
        if given.iter().any(|argument| argument.to_string().len() > MAX_PARTS) {
            return None;
        }
        let mut scope = TypeScope { module, bound: HashMap::new(), ..*self.scope };
        let mut given = given.into_iter();
        for parameter in &alias.generics.params {
            let Some(name) = parameter_name(parameter) else { continue };
            let argument = given.next().or_else(|| match parameter {
                GenericParam::Type(it) => it.default.as_ref().map(|(_, ty)| self.ty(ty)),
                _ => None,
            });
            scope.bound.insert(name, argument?);
        }
        Some(TypeReader { scope: &scope, ..*self }.ty(&alias.ty))
    }

    fn length(&self, length: &Expr) -> String {
        let mut value = length;
        if let Expr::Path(name) = length
            && let Some(ResolvedPath::Item(id)) = self.scope.target(&name.path)
            && let Item::Const(constant) = self.scope.names.items[id].1
        {
            value = &constant.expr;
        }
        if let Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) = value {
            return number.base10_digits().to_owned();
        }
        let text = self.scope.one_line(length);
        self.scope.bound.get(&text).map_or(text, ApiType::to_string)
    }

    fn bounds<'b>(&self, bounds: impl IntoIterator<Item = &'b TypeParamBound>) -> Vec<TraitBound> {
        let read = |bound: &TypeParamBound| match bound {
            TypeParamBound::Trait(it) if it.maybe.is_none() => self.bound(&it.path),
            _ => None,
        };
        bounds.into_iter().filter_map(read).collect()
    }

    fn bound(&self, path: &syn::Path) -> Option<TraitBound> {
        let (arguments, associated) = self.arguments(path);
        let path = match self.scope.target(path)? {
            ResolvedPath::Item(id) => self.scope.names.public_path(id)?.clone(),
            ResolvedPath::Library(path) => path,
            ResolvedPath::Root => return None,
        };
        Some(TraitBound { path, arguments, associated })
    }

    fn arguments(&self, path: &syn::Path) -> (Vec<ApiType>, Vec<(String, ApiType)>) {
        let (mut plain, mut associated) = (Vec::new(), Vec::new());
        match path.segments.last().map(|last| &last.arguments) {
            Some(PathArguments::AngleBracketed(list)) => {
                for argument in &list.args {
                    match argument {
                        GenericArgument::Type(ty) => plain.push(self.ty(ty)),
                        GenericArgument::Const(value) => {
                            plain.push(ApiType::Other { text: self.length(value) });
                        }
                        GenericArgument::AssocType(it) => {
                            associated.push((it.ident.to_string(), self.ty(&it.ty)));
                        }
                        _ => {}
                    }
                }
            }
            Some(PathArguments::Parenthesized(call)) => {
                plain.extend(call.inputs.iter().map(|input| self.ty(&input.ty)));
                if let syn::ReturnType::Type(_, output) = &call.output {
                    associated.push(("Output".to_owned(), self.ty(output)));
                }
            }
            Some(PathArguments::None) | None => {}
        }
        (plain, associated)
    }
}
