//! What the attributes and the head of an item say about it.

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, Ident, ImplItem, Item, Lit, Meta, Token};

/// Whether only a test build has this item.
pub fn is_test_code(item: &Item) -> bool {
    marks_test_code(attributes_of(item))
}

/// The items that are wanted. It looks into the inline modules that are not.
pub fn find_items<'a>(items: &'a [Item], is_wanted: &dyn Fn(&Item) -> bool) -> Vec<&'a Item> {
    let within =
        |item| if is_wanted(item) { vec![item] } else { find_items(inner_items(item), is_wanted) };
    items.iter().flat_map(within).collect()
}

/// The items outside test code, with the items of each module in the module's place.
pub fn non_test_items(items: &[Item]) -> impl Iterator<Item = &Item> {
    let found = find_items(items, &|item| !matches!(item, Item::Mod(_)) || is_test_code(item));
    found.into_iter().filter(|item| !is_test_code(item))
}

/// The items of an inline module. Any other item has none.
pub fn inner_items(item: &Item) -> &[Item] {
    let Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) = item else { return &[] };
    items
}

pub fn has_attribute(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// Whether only a test build has this method or constant of an `impl`.
pub fn is_test_member(item: &ImplItem) -> bool {
    match item {
        ImplItem::Fn(it) => it.attrs.iter().any(needs_test_build),
        ImplItem::Const(it) => it.attrs.iter().any(needs_test_build),
        _ => false,
    }
}

/// `#[test]`, `#[tokio::test]`, `#[bench]`, or a `cfg` that holds only under `test`.
pub fn marks_test_code(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let last = attribute.path().segments.last();
        last.is_some_and(|last| last.ident == "test" || last.ident == "bench")
            || needs_test_build(attribute)
    })
}

pub fn needs_test_build(attribute: &Attribute) -> bool {
    fn needs_test(condition: &Meta) -> bool {
        condition.path().is_ident("test")
            || condition.path().is_ident("all") && list_entries(condition).iter().any(needs_test)
    }
    attribute.path().is_ident("cfg") && list_entries(&attribute.meta).iter().any(needs_test)
}

/// `#[mutants::skip]`, also inside a `cfg_attr`, whatever its condition.
pub fn asks_to_skip(attributes: &[Attribute]) -> bool {
    fn skips(meta: &Meta) -> bool {
        meta.path().segments.iter().map(|it| it.ident.to_string()).eq(["mutants", "skip"])
            || meta.path().is_ident("cfg_attr") && list_entries(meta).iter().skip(1).any(skips)
    }
    attributes.iter().any(|attribute| skips(&attribute.meta))
}

/// The names of the derived traits, without their modules.
pub fn derived_traits(attributes: &[Attribute]) -> Vec<String> {
    (attributes.iter().filter(|attribute| attribute.path().is_ident("derive")))
        .flat_map(|attribute| list_entries(&attribute.meta))
        .filter_map(|entry| Some(entry.path().segments.last()?.ident.to_string()))
        .collect()
}

/// The entries of a list such as `derive(Clone, Debug)`.
pub fn list_entries(meta: &Meta) -> Punctuated<Meta, Token![,]> {
    let entries =
        meta.require_list().and_then(|it| it.parse_args_with(Punctuated::parse_terminated));
    entries.unwrap_or_default()
}

/// The string in `name = "string"`.
pub fn string_value(entry: &Meta) -> Option<String> {
    match &entry.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Mod(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

pub fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::ExternCrate(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Union(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// Collects every item in what it visits, also those inside other items and bodies.
#[derive(Default)]
pub struct ItemCollector<'a>(pub Vec<&'a Item>);

impl<'a> Visit<'a> for ItemCollector<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        self.0.push(item);
        visit::visit_item(self, item);
    }
}
