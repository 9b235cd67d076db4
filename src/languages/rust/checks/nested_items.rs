//! Items inside the edited body: none may be added, and those that stay keep their signatures.

use std::collections::HashSet;

use syn::Item;

use super::body_edit::{CheckedBodyEdit, CheckedBodyVersion};
use crate::languages::rust::RustSourceError;
use crate::languages::rust::parsing::{
    ItemCollector, ParsedFile, TokenList, editable_bodies, name_of, range,
};
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceErrorKind, SourceResult};

pub(super) fn check(subject: &ParsedFile, edit: &CheckedBodyEdit) -> SourceResult {
    let mut unmatched = signatures(&edit.before);
    let mut added = Vec::new();
    for signature in signatures(&edit.after) {
        match unmatched.iter().position(|old| old.words == signature.words) {
            Some(index) => drop(unmatched.swap_remove(index)),
            None => added.push(signature),
        }
    }
    if let Some(new) = added.first() {
        let error = match name_of(new.item) {
            Some(name) if unmatched.iter().any(|old| name_of(old.item) == Some(name)) => {
                SourceErrorKind::SignatureChanged { name: name.to_string() }
            }
            _ => RustSourceError::AddsItem.into(),
        };
        return edit.after.code.refuse(new.start, error);
    }
    // Other items serve only the body that they are in, and may go with it.
    if unmatched.iter().any(|old| matches!(old.item, Item::Impl(_))) {
        return edit.refuse(SourceErrorKind::OutsideBody);
    }
    let code = TokenList::compiled(subject);
    let item_macros = code.macros_containing(|index| starts_item(&code, index));
    let count = |side: &CheckedBodyVersion| items_in_macros(&side.code, &item_macros);
    if count(&edit.after) > count(&edit.before) {
        return edit.refuse(RustSourceError::AddsItem);
    }
    Ok(())
}

/// An item's tokens without its bodies.
struct ItemSignature<'a> {
    item: &'a Item,
    start: usize,
    words: Vec<&'a str>,
}

fn signatures<'a>(side: &CheckedBodyVersion<'a>) -> Vec<ItemSignature<'a>> {
    let mut items = ItemCollector::default();
    side.node.accept(&mut items);
    let signature = |item: &'a Item| {
        let whole = side.code.within(range(item));
        let (mut words, mut next) = (Vec::new(), whole.start);
        for body in editable_bodies(std::slice::from_ref(item)) {
            let inside = side.code.within(body.bytes);
            words.extend(side.code.words(next..inside.start));
            next = inside.end;
        }
        words.extend(side.code.words(next..whole.end));
        ItemSignature { item, start: whole.start, words }
    };
    items.0.into_iter().map(signature).collect()
}

fn starts_item(code: &TokenList, index: usize) -> bool {
    match code.word(index) {
        // Not `fn(u8)`, `const { … }` or `'static`.
        "fn" | "const" | "static" => !code.opens(index + 1) && code.word_before(index, 1) != "'",
        word => has_word("enum impl macro_rules mod struct trait type use", word),
    }
}

/// The syntax tree does not show these. `item_macros` are the subject's macros that make items.
fn items_in_macros(code: &TokenList, item_macros: &HashSet<&str>) -> usize {
    let mut call_end = 0;
    let counts = |&index: &usize| {
        if let Some(arguments) = code.macro_call(index) {
            call_end = call_end.max(code.inside(arguments).end);
        }
        let makes_item = item_macros.contains(code.word(index)) && code.macro_call(index).is_some();
        index < call_end && (starts_item(code, index) || makes_item)
    };
    code.indices().filter(counts).count()
}
