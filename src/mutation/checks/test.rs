//! Whether a text is one legal test.

use proc_macro2::Span;
use serde::{Deserialize, Serialize};
use syn::visit::{self, Visit};
use syn::{Item, Stmt, UseTree};

use super::own::Own;
use super::player::{self, Role};
use super::{addresses, memory, subject_use};
use crate::mutation::code::Code;
use crate::mutation::imports::Import;
use crate::mutation::items::name_of;
use crate::mutation::schemata::marks;
use crate::mutation::test_files::{each_test, expand_test_macros, rename_crate};
use crate::mutation::{Flaw, Layout, Rejection, Source, Splice, tokens};
use crate::rules::Fingerprint;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckedTest {
    pub name: String,
    /// The same for two tests that differ only in their names.
    pub fingerprint: Fingerprint,
    /// The text for a game to compile and to keep.
    pub source: String,
    /// Whether it uses the subject in a way that is no call, as by reading a constant.
    pub uses_without_call: bool,
}

/// A test that a macro makes is checked, and later compiled, as if it were written out.
pub fn check_test(
    subject: &Source,
    test: &Source,
    max_nesting: u32,
) -> Result<CheckedTest, Rejection> {
    let Some(expanded) = expand_test_macros(test, max_nesting) else {
        return check_written_test(subject, test);
    };
    let mut tests = each_test(&expanded, Layout::Compact);
    let only = match tests.len() {
        0 | 1 => tests.next().ok_or(Flaw::NoTest)?,
        _ => return Err(Flaw::SeveralTests.into()),
    };
    // A place in the expansion is none in the player's text.
    Source::parse(&only.text, max_nesting)
        .and_then(|written| check_written_test(subject, &written))
        .map_err(|rejection| rejection.flaw.into())
}

fn check_written_test(subject: &Source, test: &Source) -> Result<CheckedTest, Rejection> {
    let code = Code::whole(test);
    let name = &only_test(test, &code)?.sig.ident;
    if let Some(index) = code.indices().find(|&index| code.word(index) == "catch_unwind") {
        return code.refuse(index, Flaw::CatchUnwind);
    }
    let own = Own::of(subject).with_test(test);
    player::check(&code, &own, Role::Test)?;
    addresses::check_casts(test, &own)?;
    memory::check(subject, test, &code)?;
    check_impls(test, &code)?;

    let (named, edits) = (name.span().byte_range(), portable_edits(subject, test, &code));
    let texts = test.tokens.iter().filter(|token| token.range != named).filter_map(|token| {
        match edits.iter().find(|edit| edit.range.contains(&token.range.start)) {
            Some(edit) => Some(edit.text.trim()).filter(|text| !text.is_empty()),
            None => Some(token.text.as_str()),
        }
    });
    let fingerprint = tokens::fingerprint(texts);
    Ok(CheckedTest {
        name: name.to_string(),
        fingerprint,
        source: marks::apply(&test.text, &edits),
        uses_without_call: subject_use::uses_without_call(subject, &code),
    })
}

/// They name the crate `subject` and drop `#[ignore]`, so that Cargo runs the test as the judge does.
fn portable_edits(subject: &Source, test: &Source, code: &Code) -> Vec<Splice> {
    let mut edits = rename_crate(subject, test);
    for index in code.indices().filter(|&at| code.words(at..at + 3) == ["#", "[", "ignore"]) {
        let range = code.bytes(index).start..code.bytes(code.inside(index + 1).end).end;
        edits.push(Splice { text: test.text[range.clone()].matches('\n').collect(), range });
    }
    edits
}

fn only_test<'a>(test: &'a Source, code: &Code) -> Result<&'a syn::ItemFn, Rejection> {
    let marks: Vec<_> = code.indices().filter(|&index| code.marks_test(index)).collect();
    if let Some(&nested) = marks.iter().find(|&&mark| !code.is_in_module(mark)) {
        return code.refuse(nested, Flaw::NestedTest);
    }
    if let Some(&second) = marks.get(1) {
        return code.refuse(second, Flaw::SeveralTests);
    }
    let Some(function) = marked_function(&test.file.items) else {
        let first_function = code.indices().find(|&index| code.word(index) == "fn");
        return code.refuse(first_function.unwrap_or(0), Flaw::NoTest);
    };
    let syn::Signature { ident, inputs, generics, asyncness, .. } = &function.sig;
    if !inputs.is_empty() || !generics.params.is_empty() || asyncness.is_some() {
        return Err(Flaw::TestSignature { name: ident.to_string() }.at(ident.span()));
    }
    Ok(function)
}

/// Most people write a test inside `mod tests`.
fn marked_function(items: &[Item]) -> Option<&syn::ItemFn> {
    items.iter().find_map(|item| match item {
        Item::Fn(it) if it.attrs.iter().any(|it| it.path().is_ident("test")) => Some(it),
        Item::Mod(it) => marked_function(&it.content.as_ref()?.1),
        _ => None,
    })
}

/// Tests of several players share one crate, and an `impl` acts on all of it.
fn check_impls(test: &Source, code: &Code) -> Result<(), Rejection> {
    let in_macro = |index| {
        let mut openings = std::iter::successors(code.parent(index), |&inner| code.parent(inner));
        openings.any(|opening| match opening {
            2.. if code.macro_call(opening - 2).is_some() => true,
            3.. => code.macro_definition(opening - 3).is_some(),
            _ => false,
        })
    };
    if let Some(index) = code.indices().find(|&it| code.word(it) == "impl" && in_macro(it)) {
        return code.refuse(index, Flaw::ForeignImpl);
    }
    let mut impls = Impls { scopes: vec![test.file.items.iter().collect()], foreign: None };
    impls.visit_file(&test.file);
    impls.foreign.map_or(Ok(()), |span| Err(Flaw::ForeignImpl.at(span)))
}

struct Impls<'a> {
    /// The items of the module, and of each block around the place being visited.
    scopes: Vec<Vec<&'a Item>>,
    foreign: Option<Span>,
}

impl Impls<'_> {
    fn is_own(&self, block: &syn::ItemImpl) -> bool {
        let syn::Type::Path(syn::TypePath { qself: None, path, .. }) = &*block.self_ty else {
            return false;
        };
        let name = &path.segments[0].ident;
        if path.segments.len() > 1 || block.generics.type_params().any(|it| &it.ident == name) {
            return false;
        }
        for items in self.scopes.iter().rev() {
            let mut named = items.iter().filter(|item| name_of(item) == Some(name)).peekable();
            if named.peek().is_some() {
                return named.any(|item| matches!(item, Item::Struct(_) | Item::Enum(_)));
            }
            if items.iter().any(|item| matches!(item, Item::Use(it) if may_import(&it.tree, name)))
            {
                return false;
            }
        }
        false
    }
}

fn may_import(tree: &UseTree, name: &syn::Ident) -> bool {
    Import::list(tree).iter().any(|import| import.name.as_ref().is_none_or(|known| name == known))
}

impl<'a> Visit<'a> for Impls<'a> {
    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        let items = module.content.iter().flat_map(|(_, items)| items).collect();
        let outer = std::mem::replace(&mut self.scopes, vec![items]);
        visit::visit_item_mod(self, module);
        self.scopes = outer;
    }

    fn visit_block(&mut self, block: &'a syn::Block) {
        let item =
            |statement: &'a Stmt| if let Stmt::Item(it) = statement { Some(it) } else { None };
        self.scopes.push(block.stmts.iter().filter_map(item).collect());
        visit::visit_block(self, block);
        self.scopes.pop();
    }

    fn visit_item_impl(&mut self, block: &'a syn::ItemImpl) {
        if !self.is_own(block) {
            self.foreign.get_or_insert(block.impl_token.span);
        }
        visit::visit_item_impl(self, block);
    }
}
