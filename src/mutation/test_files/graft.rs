//! Gives a mutant its subject's own tests, so that it is never judged by tests of its own.

use std::collections::HashSet;

use syn::Item;

use super::Layout;
use super::expansion::test_macros;
use super::own_tests::is_test_item;
use crate::mutation::code::Code;
use crate::mutation::schemata::marks;
use crate::mutation::source::range;
use crate::mutation::{Source, Splice};

/// The mutant's text, with the subject's test code in the place of any that it has itself.
pub fn graft_tests(subject: &Source, mutant: &Source) -> String {
    let mut macros = test_macros(&Code::whole(subject));
    macros.extend(test_macros(&Code::whole(mutant)));
    let mut grafter = Grafter { subject, mutant, macros, edits: Vec::new() };
    grafter.graft(&subject.file.items, &mutant.file.items, mutant.text.len());
    marks::apply(&mutant.text, &grafter.edits)
}

struct Grafter<'a> {
    subject: &'a Source,
    mutant: &'a Source,
    macros: HashSet<&'a str>,
    edits: Vec<Splice>,
}

impl Grafter<'_> {
    /// For one module of both texts. `end` is where it ends in the mutant.
    fn graft(&mut self, ours: &[Item], theirs: &[Item], end: usize) {
        let [(our_tests, our_code), (their_tests, their_code)] = [ours, theirs].map(|items| {
            items.iter().partition::<Vec<_>, _>(|item| is_test_item(item, &self.macros))
        });
        if our_tests != their_tests {
            for range in their_tests.into_iter().map(range) {
                let text = Layout::KeepLines.filler(&self.mutant.text, range.clone());
                self.edits.push(Splice { range, text });
            }
            let text =
                our_tests.iter().map(|item| format!("\n{}", self.subject.slice(item))).collect();
            self.edits.push(Splice { range: end..end, text });
        }
        for (name, braces, items) in their_code.into_iter().filter_map(inline_module) {
            let mut modules = our_code.iter().copied().filter_map(inline_module);
            if let Some((.., our_items)) = modules.find(|(ours, ..)| *ours == name) {
                self.graft(our_items, items, braces.span.close().byte_range().start);
            }
        }
    }
}

fn inline_module(item: &Item) -> Option<(&syn::Ident, &syn::token::Brace, &[Item])> {
    let Item::Mod(syn::ItemMod { ident, content: Some((braces, items)), .. }) = item else {
        return None;
    };
    Some((ident, braces, items))
}
