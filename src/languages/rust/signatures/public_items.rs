//! Gathers the items that a test can reach.

use std::collections::HashMap;

use itertools::Itertools;
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Attribute, FnArg, ImplItem, Item, ItemImpl, ReceiverKind, TraitItem, Visibility};

use super::name_resolver::{NameResolver, ResolvedPath};
use super::type_reader::TypeScope;
use crate::languages::rust::parsing::{
    ParsedFile, WholeCrate, derived_traits, has_attribute, is_test_member, string_value,
};
use crate::mutation::PublicApi;
use crate::mutation::api::{
    ApiConstant, ApiField, ApiFields, ApiFunction, ApiParameter, ApiReceiver, ApiTrait, ApiType,
    ApiVariant, GenericParameter, StructFieldStyle, StructOrEnum, TraitBound, TypeDefinition,
};

/// A function of a helper has the line 0.
pub fn api(source: &ParsedFile) -> PublicApi {
    let Ok(Some(whole)) = WholeCrate::new(source, &source.helpers) else { return file_api(source) };
    let mut api = file_api(&whole.file);
    let methods = api.traits.iter_mut().flat_map(|declared| &mut declared.methods);
    for function in api.functions.iter_mut().chain(methods) {
        function.line = whole.subject_line(function.line);
        function.last_line = whole.subject_line(function.last_line);
    }
    api
}

fn file_api(source: &ParsedFile) -> PublicApi {
    let names = NameResolver::new(&source.file);
    let scope = |module| TypeScope { source, names: &names, module, bound: HashMap::new() };
    let mut api = PublicApi::default();
    let mut implemented = Vec::new();
    for (id, &(module, item)) in names.items.iter().enumerate() {
        let scope = scope(module);
        match (item, names.public_path(id).cloned()) {
            (Item::Impl(block), _) => implemented.extend(add_impl(scope, block, &mut api)),
            (Item::Fn(it), Some(path)) => {
                let end = it.block.brace_token.span.close();
                let function = FnDeclarationScope::new(scope).function(&it.attrs, &it.sig, end);
                api.functions.push(ApiFunction { path, ..function });
            }

            (Item::Trait(it), Some(path)) => api.traits.push(declared_trait(scope, it, path)),
            (Item::Const(syn::ItemConst { ty, attrs, .. }), Some(path))
            | (Item::Static(syn::ItemStatic { ty, attrs, .. }), Some(path)) => {
                api.constants.push(ApiConstant { path, ty: scope.ty(ty), doc: doc(attrs) });
            }
            (_, Some(path)) => api.types.extend(definition(scope, item, path)),
            _ => {}
        }
    }
    for (path, name) in implemented {
        let definition = api.types.iter_mut().find(|definition| definition.path == path);
        definition.into_iter().for_each(|definition| definition.traits.push(name.clone()));
    }
    api
}

/// Where a function is declared: in a module, an `impl` or a trait.
#[derive(Clone)]
struct FnDeclarationScope<'a> {
    scope: TypeScope<'a>,
    prefix: String,
    generics: Vec<GenericParameter>,
    of_trait: Option<TraitBound>,
}

impl<'a> FnDeclarationScope<'a> {
    fn new(scope: TypeScope<'a>) -> Self {
        Self { scope, prefix: String::new(), generics: Vec::new(), of_trait: None }
    }

    fn function(&self, attributes: &[Attribute], sig: &syn::Signature, end: Span) -> ApiFunction {
        let Self { mut scope, prefix, mut generics, of_trait } = self.clone();
        scope.enter(&sig.generics, &mut generics);
        let owner = scope.bound.get("Self").cloned();
        let typed = sig.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(typed) => Some(typed),
            FnArg::Receiver(_) => None,
        });
        let parameters = typed.enumerate().map(|(index, typed)| ApiParameter {
            name: match &*typed.pat {
                syn::Pat::Ident(binding) => binding.ident.to_string(),
                _ => format!("argument{}", index + 1),
            },
            ty: scope.ty(&typed.ty),
        });
        ApiFunction {
            name: sig.ident.to_string(),
            path: format!("{prefix}::{}", sig.ident),
            receiver: sig.receiver().map(|it| receiver(&scope, &it.kind, owner.as_ref())),
            parameters: parameters.collect(),
            output: match &sig.output {
                syn::ReturnType::Type(_, ty) => scope.ty(ty),
                syn::ReturnType::Default => ApiType::UNIT,
            },
            is_async: sig.asyncness.is_some(),
            signature: scope.one_line(sig).replace("( ", "(").replace(", )", ")"),
            doc: doc(attributes),
            line: sig.fn_token.span.start().line as u32,
            last_line: end.end().line as u32,
            owner,
            of_trait,
            generics,
        }
    }
}

fn receiver(scope: &TypeScope, kind: &ReceiverKind, owner: Option<&ApiType>) -> ApiReceiver {
    let borrowed = |mutable| if mutable { ApiReceiver::Mutable } else { ApiReceiver::Shared };
    match kind {
        ReceiverKind::Value => ApiReceiver::Value,
        ReceiverKind::Reference(_, _, mutability) => borrowed(mutability.is_some()),
        ReceiverKind::Typed(_, ty) => match scope.ty(ty) {
            ApiType::Reference { mutable, to } if Some(&*to) == owner => borrowed(mutable),
            ty if Some(&ty) == owner => ApiReceiver::Value,
            _ => ApiReceiver::Other,
        },
        _ => ApiReceiver::Other,
    }
}

/// Gives the type's path and the trait's name, where it implements a trait for a public type.
fn add_impl(scope: TypeScope, block: &ItemImpl, api: &mut PublicApi) -> Option<(String, String)> {
    let mut context = FnDeclarationScope::new(scope);
    context.scope.enter(&block.generics, &mut context.generics);
    let owner = context.scope.ty(&block.self_ty);
    context.prefix = match &owner {
        ApiType::Defined { path, .. } => path.clone(),
        ApiType::Other { .. } => return None,
        other => format!("<{other}>"),
    };
    context.scope.bound.insert("Self".to_owned(), owner);
    for item in &block.items {
        if let ImplItem::Type(it) = item {
            let ty = context.scope.ty(&it.ty);
            context.scope.bound.insert(format!("Self::{}", it.ident), ty);
        }
    }
    if let Some((path, _)) = &block.trait_ {
        context.of_trait = Some(context.scope.bound(path)?);
    }
    let visible = |vis| context.of_trait.is_some() || matches!(vis, &Visibility::Public(_));
    for item in block.items.iter().filter(|item| !is_test_member(item)) {
        match item {
            ImplItem::Fn(it) if visible(&it.vis) => {
                let end = it.block.brace_token.span.close();
                api.functions.push(context.function(&it.attrs, &it.sig, end));
            }
            ImplItem::Const(it) if visible(&it.vis) => api.constants.push(ApiConstant {
                path: format!("{}::{}", context.prefix, it.ident),
                ty: context.scope.ty(&it.ty),
                doc: doc(&it.attrs),
            }),
            _ => {}
        }
    }
    api.functions.extend(inherited(&context, block));
    Some((context.prefix, context.of_trait?.name().to_owned()))
}

/// The default methods of a trait of the subject that an `impl` does not override.
fn inherited(context: &FnDeclarationScope, block: &ItemImpl) -> Vec<ApiFunction> {
    let target = block.trait_.as_ref().and_then(|(path, _)| context.scope.target(path));
    let Some(ResolvedPath::Item(id)) = target else { return Vec::new() };
    let (module, Item::Trait(declared)) = context.scope.names.items[id] else { return Vec::new() };
    let mut context = context.clone();
    context.scope.module = module;
    let parameters = declared.generics.type_params().map(|it| it.ident.to_string());
    let arguments = context.of_trait.iter().flat_map(|bound| bound.arguments.clone());
    context.scope.bound.extend(parameters.zip(arguments));
    let overridden =
        |name| block.items.iter().any(|it| matches!(it, ImplItem::Fn(f) if &f.sig.ident == name));
    methods(declared)
        .filter(|method| !overridden(&method.sig.ident))
        .map(|method| context.function(&method.attrs, &method.sig, method.span()))
        .collect()
}

fn methods(declared: &syn::ItemTrait) -> impl Iterator<Item = &syn::TraitItemFn> {
    declared.items.iter().filter_map(|item| match item {
        TraitItem::Fn(method) => Some(method),
        _ => None,
    })
}

fn declared_trait(scope: TypeScope, declared: &syn::ItemTrait, path: String) -> ApiTrait {
    let mut context = FnDeclarationScope { prefix: path.clone(), ..FnDeclarationScope::new(scope) };
    context.scope.enter(&declared.generics, &mut context.generics);
    context.scope.bound.insert("Self".to_owned(), ApiType::Generic { name: "Self".to_owned() });
    let methods = methods(declared).map(|it| context.function(&it.attrs, &it.sig, it.span()));
    ApiTrait { path, methods: methods.collect(), doc: doc(&declared.attrs) }
}

/// None for an item that is no struct and no enum.
fn definition(mut scope: TypeScope, item: &Item, path: String) -> Option<TypeDefinition> {
    let (Item::Struct(syn::ItemStruct { attrs, generics: written, .. })
    | Item::Enum(syn::ItemEnum { attrs, generics: written, .. })) = item
    else {
        return None;
    };
    let mut generics = Vec::new();
    scope.enter(written, &mut generics);
    let arguments = generics.iter().map(|it| ApiType::Generic { name: it.name.clone() }).collect();
    scope.bound.insert("Self".to_owned(), ApiType::Defined { path: path.clone(), arguments });
    let variant = |it: &syn::Variant| ApiVariant {
        name: it.ident.to_string(),
        fields: fields(&scope, &it.fields, true),
        doc: doc(&it.attrs),
    };
    let shape = match item {
        Item::Enum(it) => {
            StructOrEnum::Enum { variants: it.variants.iter().map(variant).collect() }
        }
        Item::Struct(it) => StructOrEnum::Struct { fields: fields(&scope, &it.fields, false) },
        _ => return None,
    };
    let (traits, non_exhaustive) = (derived_traits(attrs), has_attribute(attrs, "non_exhaustive"));
    Some(TypeDefinition { path, generics, shape, traits, non_exhaustive, doc: doc(attrs) })
}

fn fields(scope: &TypeScope, written: &syn::Fields, in_enum: bool) -> ApiFields {
    let public: Vec<_> = (written.iter().enumerate())
        .filter(|(_, field)| in_enum || matches!(field.vis, Visibility::Public(_)))
        .map(|(index, field)| ApiField {
            name: field.ident.as_ref().map_or(index.to_string(), ToString::to_string),
            ty: scope.ty(&field.ty),
            is_final: false,
        })
        .collect();
    let style = match written {
        syn::Fields::Named(_) => StructFieldStyle::Named,
        syn::Fields::Unnamed(_) => StructFieldStyle::Tuple,
        syn::Fields::Unit => StructFieldStyle::Unit,
    };
    ApiFields { style, has_private: public.len() < written.len(), public }
}

fn doc(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|it| it.path().is_ident("doc"));
    let lines = docs.filter_map(|it| string_value(&it.meta));
    lines.map(|it| it.strip_prefix(' ').unwrap_or(&it).to_owned()).join("\n").trim().to_owned()
}
