//! The ways in which a test can use the subject without a call that the judge sees.

use std::collections::HashSet;

use syn::Item;
use syn::visit::{self, Visit};

use crate::languages::rust::parsing::{ParsedFile, TokenList, is_left_out, range};
use crate::mutation::tokens::has_word;

/// Whether the test reads a constant of the subject, has the compiler run one of its functions, or
/// uses one of its macros or something that a macro has made.
pub(super) fn uses_without_call(subject: &ParsedFile, test: &TokenList) -> bool {
    let code = TokenList::compiled(subject);
    let test_has_constant = test.indices().any(|index| has_word("const static", test.word(index)));
    let is_evaluated = |&index: &usize| match code.word_before(index, 1) {
        "const" | "static" => code.word(index + 1) == ":",
        "fn" => test_has_constant && code.word_before(index, 2) == "const",
        _ => false,
    };
    let mut macros = ItemMacroFinder { code: &code, tokens: Vec::new() };
    macros.visit_file(&subject.file);
    let names: HashSet<_> =
        code.indices().filter(is_evaluated).chain(macros.tokens).map(|at| code.word(at)).collect();
    test.indices().any(|index| {
        test.is_name(index)
            && test.word_before(index, 1) != "fn"
            && names.contains(test.word(index))
    })
}

/// Collects the tokens of macros that stand where items do.
struct ItemMacroFinder<'a> {
    code: &'a TokenList<'a>,
    tokens: Vec<usize>,
}

impl Visit<'_> for ItemMacroFinder<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            _ if is_left_out(item) => {}
            Item::Macro(_) => self.tokens.extend(self.code.within(range(item))),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_macro(&mut self, item: &syn::ImplItemMacro) {
        self.tokens.extend(self.code.within(range(item)));
    }
}
