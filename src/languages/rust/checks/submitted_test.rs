//! Whether a text is one legal test.

use proc_macro2::Span;
use syn::visit::{self, Visit};
use syn::{Item, Stmt};

use super::declared_names::DeclaredNames;
use super::{capacity_in_tests, forbidden_code, memory_addresses, uses_without_call};
use crate::languages::rust::RustSourceError;
use crate::languages::rust::parsing::{
    ImportedName, ParsedFile, TokenList, find_items, has_attribute, name_of,
};
use crate::languages::rust::test_files::{
    RemovedCodeSpacing, each_test, expand_test_macros, rename_crate,
};
use crate::mutation::{CheckedTest, SourceErrorKind, SourceResult, Splice, tokens};

/// A test that a macro makes is checked, and later compiled, as if it were written out.
pub fn check_test(subject: &ParsedFile, test: &ParsedFile) -> SourceResult<CheckedTest> {
    let Some(expanded) = expand_test_macros(test) else {
        return check_written_test(subject, test);
    };
    let mut tests = each_test(&expanded, RemovedCodeSpacing::Compact);
    let only = match tests.len() {
        0 | 1 => tests.next().ok_or(RustSourceError::NoTest)?,
        _ => return Err(SourceErrorKind::SeveralTests.into()),
    };
    // A place in the expansion is none in the player's text.
    test.parse_other(&only.text)
        .and_then(|written| check_written_test(subject, &written))
        .map_err(|error| error.kind.into())
}

fn check_written_test(subject: &ParsedFile, test: &ParsedFile) -> SourceResult<CheckedTest> {
    let code = TokenList::whole(test);
    let name = &only_test(test, &code)?.sig.ident;
    if let Some(index) = code.find("catch_unwind") {
        return code.refuse(index, RustSourceError::CatchUnwind);
    }
    let own = DeclaredNames::in_subject(subject).with_test(test);
    forbidden_code::check(&code, &own)?;
    memory_addresses::check_casts(test, &own)?;
    capacity_in_tests::check(subject, test, &code)?;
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
        source: Splice::apply_all(&test.text, &edits),
        uses_without_call: uses_without_call::uses_without_call(subject, &code),
    })
}

/// They name the crate `subject` and drop `#[ignore]`, so that Cargo runs the test as the judge does.
fn portable_edits(subject: &ParsedFile, test: &ParsedFile, code: &TokenList) -> Vec<Splice> {
    let mut edits = rename_crate(subject, test);
    for index in code.indices().filter(|&at| code.words(at..at + 3) == ["#", "[", "ignore"]) {
        let range = code.bytes(index).start..code.bytes(code.inside(index + 1).end).end;
        edits.push(Splice::blank_out(&test.text, range));
    }
    edits
}

fn only_test<'a>(test: &'a ParsedFile, code: &TokenList) -> SourceResult<&'a syn::ItemFn> {
    let marks: Vec<_> = code.indices().filter(|&index| code.marks_test(index)).collect();
    if let Some(&nested) = marks.iter().find(|&&mark| !code.is_in_module(mark)) {
        return code.refuse(nested, RustSourceError::NestedTest);
    }
    if let Some(&second) = marks.get(1) {
        return code.refuse(second, SourceErrorKind::SeveralTests);
    }
    // Most people write a test inside `mod tests`.
    let is_test = |item: &Item| matches!(item, Item::Fn(it) if has_attribute(&it.attrs, "test"));
    let [Item::Fn(function), ..] = find_items(&test.file.items, &is_test)[..] else {
        return code.refuse(code.find("fn").unwrap_or(0), RustSourceError::NoTest);
    };
    let syn::Signature { ident, inputs, generics, asyncness, .. } = &function.sig;
    if !inputs.is_empty() || !generics.params.is_empty() || asyncness.is_some() {
        return Err(RustSourceError::TestSignature { name: ident.to_string() }.at(ident.span()));
    }
    Ok(function)
}

/// Tests of several players share one crate, and an `impl` acts on all of it.
fn check_impls(test: &ParsedFile, code: &TokenList) -> SourceResult {
    let in_macro = |index| {
        code.brackets_around(index).any(|opening| match opening {
            2.. if code.macro_call(opening - 2).is_some() => true,
            3.. => code.macro_definition(opening - 3).is_some(),
            _ => false,
        })
    };
    if let Some(index) = code.indices().find(|&it| code.word(it) == "impl" && in_macro(it)) {
        return code.refuse(index, RustSourceError::ForeignImpl);
    }
    let mut impls =
        ForeignImplFinder { scopes: vec![test.file.items.iter().collect()], foreign: None };
    impls.visit_file(&test.file);
    impls.foreign.map_or(Ok(()), |span| Err(RustSourceError::ForeignImpl.at(span)))
}

struct ForeignImplFinder<'a> {
    /// The items of the module, and of each block around the place being visited.
    scopes: Vec<Vec<&'a Item>>,
    foreign: Option<Span>,
}

impl ForeignImplFinder<'_> {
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
            if items.iter().any(|item| may_import(item, name)) {
                return false;
            }
        }
        false
    }
}

fn may_import(item: &Item, name: &syn::Ident) -> bool {
    let Item::Use(line) = item else { return false };
    ImportedName::list(&line.tree).into_iter().any(|it| it.name.is_none_or(|known| *name == known))
}

impl<'a> Visit<'a> for ForeignImplFinder<'a> {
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
