//! One view of functions and constants, whether a module, an `impl` or a trait declares them.

use proc_macro2::Span;
use syn::visit::Visit;
use syn::*;

/// A function with a body, or a constant or static with a value.
#[derive(Clone, Copy)]
pub struct FnOrConst<'a> {
    pub parent: ItemParent<'a>,
    pub attrs: &'a [Attribute],
    pub vis: &'a Visibility,
    /// Its `const` or `static`, or else its `fn`.
    pub keyword: Span,
    pub name: &'a Ident,
    pub code: FnOrConstBody<'a>,
}

/// Where a function or a constant is declared. A block counts as a module.
#[derive(Clone, Copy)]
pub enum ItemParent<'a> {
    Module,
    Impl(&'a ItemImpl),
    Trait,
}

/// The body of a function or the value of a constant, with what gives it its type.
#[derive(Clone, Copy)]
pub enum FnOrConstBody<'a> {
    Function(&'a Signature, &'a Block),
    Constant(&'a Type, &'a Expr),
}

/// The item itself, or the members of an `impl` or a trait. It looks into no module and no body.
pub fn fns_and_consts(item: &Item) -> Vec<FnOrConst<'_>> {
    let parent = ItemParent::Module;
    match item {
        Item::Fn(it) => vec![parent.function(&it.attrs, &it.vis, &it.sig, &it.block)],
        Item::Const(ItemConst { attrs, vis, const_token, ident: name, ty, expr, .. }) => {
            let code = FnOrConstBody::Constant(ty, expr);
            vec![FnOrConst { parent, attrs, vis, keyword: const_token.span, name, code }]
        }
        Item::Static(ItemStatic { attrs, vis, static_token, ident: name, ty, expr, .. }) => {
            let code = FnOrConstBody::Constant(ty, expr);
            vec![FnOrConst { parent, attrs, vis, keyword: static_token.span, name, code }]
        }
        Item::Impl(block) => block.items.iter().filter_map(|it| impl_member(block, it)).collect(),
        Item::Trait(block) => block.items.iter().filter_map(trait_member).collect(),
        _ => Vec::new(),
    }
}

fn impl_member<'a>(block: &'a ItemImpl, member: &'a ImplItem) -> Option<FnOrConst<'a>> {
    let parent = ItemParent::Impl(block);
    match member {
        ImplItem::Fn(it) => Some(parent.function(&it.attrs, &it.vis, &it.sig, &it.block)),
        ImplItem::Const(ImplItemConst { attrs, vis, const_token, ident, ty, expr, .. }) => {
            let code = FnOrConstBody::Constant(ty, expr);
            Some(FnOrConst { parent, attrs, vis, keyword: const_token.span, name: ident, code })
        }
        _ => None,
    }
}

fn trait_member(member: &TraitItem) -> Option<FnOrConst<'_>> {
    let (parent, vis) = (ItemParent::Trait, &Visibility::Inherited);
    match member {
        TraitItem::Fn(it) => Some(parent.function(&it.attrs, vis, &it.sig, it.default.as_ref()?)),
        TraitItem::Const(TraitItemConst { attrs, const_token, ident, ty, default, .. }) => {
            let code = FnOrConstBody::Constant(ty, &default.as_ref()?.1);
            Some(FnOrConst { parent, attrs, vis, keyword: const_token.span, name: ident, code })
        }
        _ => None,
    }
}

impl<'a> ItemParent<'a> {
    fn function(
        self,
        attrs: &'a [Attribute],
        vis: &'a Visibility,
        signature: &'a Signature,
        block: &'a Block,
    ) -> FnOrConst<'a> {
        let keyword = signature.constness.map_or(signature.fn_token.span, |token| token.span);
        let code = FnOrConstBody::Function(signature, block);
        FnOrConst { parent: self, attrs, vis, keyword, name: &signature.ident, code }
    }
}

impl<'a> FnOrConst<'a> {
    /// Whether the compiler can run it: a value, or a `const fn`.
    pub fn is_constant(&self) -> bool {
        !matches!(self.code, FnOrConstBody::Function(Signature { constness: None, .. }, _))
    }

    /// A trait's members count: operators and `std` call them, without their names.
    pub fn is_public(&self) -> bool {
        matches!(self.vis, Visibility::Public(_))
            || matches!(self.parent, ItemParent::Trait)
            || self.trait_impl().is_some()
    }

    /// Whether it is a function that is compiled once, whoever calls it.
    pub fn is_concrete_function(&self) -> bool {
        let is_concrete = |it: &Generics| it.lifetimes().count() == it.params.len();
        match (self.parent, self.code) {
            (ItemParent::Trait, _) | (_, FnOrConstBody::Constant(..)) => false,
            (ItemParent::Impl(block), _) if !is_concrete(&block.generics) => false,
            (_, FnOrConstBody::Function(signature, _)) => is_concrete(&signature.generics),
        }
    }

    /// The `impl` of a trait that it is in, and the path of that trait.
    pub fn trait_impl(&self) -> Option<(&'a ItemImpl, &'a Path)> {
        let ItemParent::Impl(block) = self.parent else { return None };
        Some((block, &block.trait_.as_ref()?.0))
    }
}

impl<'a> FnOrConstBody<'a> {
    /// Visits the body or the value.
    pub fn accept(self, visitor: &mut impl Visit<'a>) {
        match self {
            Self::Function(_, block) => visitor.visit_block(block),
            Self::Constant(_, value) => visitor.visit_expr(value),
        }
    }
}
