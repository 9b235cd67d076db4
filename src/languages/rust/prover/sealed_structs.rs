//! Finds the structs whose private fields only the subject's own functions can change.

use syn::{Field, Fields, Item, Type, Visibility};

use super::affected_entries;
use crate::languages::rust::parsing::{ParsedFile, is_test_code, range};
use crate::mutation::SealedStruct;

pub fn sealed_structs(subject: &ParsedFile) -> Vec<SealedStruct> {
    let items =
        if affected_entries::has_only_entries(subject) { &subject.file.items[..] } else { &[] };
    items.iter().filter_map(|item| sealed(subject, item)).collect()
}

fn sealed(subject: &ParsedFile, item: &Item) -> Option<SealedStruct> {
    let Item::Struct(definition) = item else { return None };
    let Fields::Named(fields) = &definition.fields else { return None };
    let name = definition.ident.to_string();
    let mentions = |text: &str| text.contains(&name);
    // Any other item could hold one, or give it another name.
    let is_harmless = |other: &Item| match other {
        Item::Fn(_) => true,
        Item::Impl(block) => block.items.iter().all(|item| match item {
            syn::ImplItem::Fn(_) => true,
            other => !mentions(subject.slice(other)) && !subject.slice(other).contains("Self"),
        }),
        _ if std::ptr::eq(other, item) => !subject.slice(fields).contains("Self"),
        _ if is_test_code(other) => true,
        _ => !affected_entries::names_in(subject.tokens_within(&range(other))).contains(&name),
    };
    let measures: Vec<_> = fields.named.iter().filter_map(measure).collect();
    let is_sealed = definition.generics.params.is_empty()
        && !mentions(subject.slice(fields))
        && subject.file.items.iter().all(is_harmless);
    (is_sealed && !measures.is_empty()).then_some(SealedStruct { name, measures })
}

fn measure(field: &Field) -> Option<String> {
    let (Type::Path(ty), Some(name)) = (&field.ty, &field.ident) else { return None };
    match &*ty.path.segments.last()?.ident.to_string() {
        _ if matches!(field.vis, Visibility::Public(_)) => None,
        "Vec" => Some(format!("::std::vec::Vec::len(&it.{name})")),
        "VecDeque" => Some(format!("::std::collections::VecDeque::len(&it.{name})")),
        other => crate::mutation::api::ApiType::is_integer(other).then(|| format!("it.{name}")),
    }
}
