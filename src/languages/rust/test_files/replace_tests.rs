//! Gives a mutant its subject's own tests, so that it is never judged by tests of its own.

use std::collections::HashSet;

use syn::Item;

use super::expand_test_macros::test_macros;
use super::own_tests::is_test_item;
use crate::languages::rust::parsing::{ParsedFile, TokenList, range};
use crate::mutation::Splice;

/// The mutant's text, with the subject's test code in the place of any that it has itself.
pub fn graft_tests(subject: &ParsedFile, mutant: &ParsedFile) -> String {
    let mut macros = test_macros(&TokenList::whole(subject));
    macros.extend(test_macros(&TokenList::whole(mutant)));
    let mut replacer = SubjectTestRestorer { subject, mutant, macros, edits: Vec::new() };
    replacer.graft(&subject.file.items, &mutant.file.items, mutant.text.len());
    Splice::apply_all(&mutant.text, &replacer.edits)
}

struct SubjectTestRestorer<'a> {
    subject: &'a ParsedFile,
    mutant: &'a ParsedFile,
    macros: HashSet<&'a str>,
    edits: Vec<Splice>,
}

impl SubjectTestRestorer<'_> {
    /// For one module of both texts. `end` is where it ends in the mutant.
    fn graft(&mut self, ours: &[Item], theirs: &[Item], end: usize) {
        let [(our_tests, our_code), (their_tests, their_code)] = [ours, theirs].map(|items| {
            items.iter().partition::<Vec<_>, _>(|item| is_test_item(item, &self.macros))
        });
        if our_tests != their_tests {
            let cuts = their_tests
                .into_iter()
                .map(|test| Splice::blank_out(&self.mutant.text, range(test)));
            self.edits.extend(cuts);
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
    let Item::Mod(module) = item else { return None };
    module.content.as_ref().map(|(braces, items)| (&module.ident, braces, &items[..]))
}
