//! Items inside the edited body: none may be added, and those that stay keep their signatures.

use std::collections::HashSet;

use syn::Item;
use syn::visit::{self, Visit};

use super::edit::{Edit, Side};
use crate::mutation::bodies::Bodies;
use crate::mutation::code::Code;
use crate::mutation::items::name_of;
use crate::mutation::source::range;
use crate::mutation::tokens::lists;
use crate::mutation::{Flaw, Rejection, Source};

pub(super) fn check(subject: &Source, edit: &Edit) -> Result<(), Rejection> {
    let mut unmatched = outlines(&edit.before);
    let mut added = Vec::new();
    for outline in outlines(&edit.after) {
        match unmatched.iter().position(|old| old.words == outline.words) {
            Some(index) => drop(unmatched.swap_remove(index)),
            None => added.push(outline),
        }
    }
    if let Some(new) = added.first() {
        let flaw = match name_of(new.item) {
            Some(name) if unmatched.iter().any(|old| name_of(old.item) == Some(name)) => {
                Flaw::SignatureChanged { name: name.to_string() }
            }
            _ => Flaw::AddsItem,
        };
        return edit.after.code.refuse(new.start, flaw);
    }
    // Other items serve only the body that they are in, and may go with it.
    if unmatched.iter().any(|old| matches!(old.item, Item::Impl(_))) {
        return edit.refuse(Flaw::OutsideBody);
    }
    let makers = item_macros(&Code::compiled(subject));
    if items_in_macros(&edit.after.code, &makers) > items_in_macros(&edit.before.code, &makers) {
        return edit.refuse(Flaw::AddsItem);
    }
    Ok(())
}

/// An item's tokens without its bodies.
struct Outline<'a> {
    item: &'a Item,
    start: usize,
    words: Vec<&'a str>,
}

fn outlines<'a>(side: &Side<'a>) -> Vec<Outline<'a>> {
    struct Items<'a>(Vec<&'a Item>);
    impl<'a> Visit<'a> for Items<'a> {
        fn visit_item(&mut self, item: &'a Item) {
            self.0.push(item);
            visit::visit_item(self, item);
        }
    }
    let mut items = Items(Vec::new());
    side.node.accept(&mut items);
    let outline = |item: &'a Item| {
        let whole = side.code.within(range(item));
        let (mut words, mut next) = (Vec::new(), whole.start);
        for body in Bodies::of(std::slice::from_ref(item)).all {
            let inside = side.code.within(body.bytes);
            words.extend(side.code.words(next..inside.start));
            next = inside.end;
        }
        words.extend(side.code.words(next..whole.end));
        Outline { item, start: whole.start, words }
    };
    items.0.into_iter().map(outline).collect()
}

/// Whether the token starts an item, or calls a macro that makes one.
fn makes_item(code: &Code, index: usize, makers: &HashSet<&str>) -> bool {
    match code.word(index) {
        // Not `fn(u8)`, `const { … }` or `'static`.
        "fn" | "const" | "static" => !code.opens(index + 1) && code.back(index, 1) != "'",
        word => {
            lists("enum impl macro_rules mod struct trait type use", word)
                || makers.contains(word) && code.macro_call(index).is_some()
        }
    }
}

/// The subject's macros whose rules make items, directly or through others.
fn item_macros<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let definition =
        |index| Some((code.word(index + 2), code.inside(code.macro_definition(index)?)));
    let mut others: Vec<_> = code.indices().filter_map(definition).collect();
    let mut makers = HashSet::new();
    while let Some(found) =
        others.iter().position(|(_, rules)| rules.clone().any(|it| makes_item(code, it, &makers)))
    {
        makers.insert(others.swap_remove(found).0);
    }
    makers
}

/// The syntax tree does not show these.
fn items_in_macros(code: &Code, makers: &HashSet<&str>) -> usize {
    let mut call_end = 0;
    let counts = |&index: &usize| {
        if let Some(arguments) = code.macro_call(index) {
            call_end = call_end.max(code.inside(arguments).end);
        }
        index < call_end && makes_item(code, index, makers)
    };
    code.indices().filter(counts).count()
}
