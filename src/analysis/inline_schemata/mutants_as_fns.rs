//! Writes mutants as exported functions beside their originals, so that one optimised build holds
//! the code of them all, and none can change another's.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use syn::{Attribute, ImplItem};

use super::text_rewriter::TextRewriter;
use super::{FileSchemata, MutatedItem, MutatedItemKind};
use crate::languages::rust::parsing::compile_time_names::words;
use crate::languages::rust::parsing::{
    FnOrConst, FnOrConstBody, ItemParent, ParsedFile, is_float_detail, range,
};

/// Where the copies of a function go. Only a function whose code is the same for every caller and
/// every build has one.
#[derive(Serialize, Deserialize)]
pub(super) struct FnCopyLocation {
    at: usize,
    /// From the end of the function's name to its body.
    signature: Range<usize>,
    /// A trait's method has its copies in an inherent `impl` of their own.
    own_impl: Option<SchemataImplBlock>,
}

#[derive(Serialize, Deserialize)]
struct SchemataImplBlock {
    head: String,
    /// How to spell the trait's types outside it.
    types: Vec<(String, String)>,
}

/// Any other attribute may rewrite the function.
const HARMLESS: [&str; 9] =
    ["allow", "cfg", "cold", "deprecated", "doc", "expect", "inline", "must_use", "track_caller"];

/// Goes around the original's body. Where the function recurses, a copy calls the original. If the
/// optimiser could remove those calls, a mutant that never ends could look like one that does.
const ENTRY_MARK: [&str; 2] = ["{ __md::black_box(()); ", " }"];

impl FnCopyLocation {
    pub fn find(source: &ParsedFile, function: &FnOrConst) -> Option<Self> {
        let FnOrConstBody::Function(signature, body) = function.code else { return None };
        let is_harmless = |it: &Attribute| HARMLESS.iter().any(|name| it.path().is_ident(name));
        let body = body.brace_token.span.join().byte_range();
        let start = signature.ident.span().byte_range().end;
        let around = if let ItemParent::Impl(it) = function.parent { &it.attrs[..] } else { &[] };
        let is_plain = function.is_concrete_function()
            && function.attrs.iter().chain(around).all(is_harmless)
            && signature.asyncness.is_none()
            && signature.safety == syn::Safety::Default
            && !words(&source.text[start..body.end]).any(hides_differences);
        let mut location = Self { at: body.end, signature: start..body.start, own_impl: None };
        if let Some((block, path)) = function.trait_impl() {
            let types = block.items.iter().filter_map(|item| match item {
                ImplItem::Type(it) => Some(&it.ident),
                _ => None,
            });
            let path = source.slice(path);
            let types = types.map(|it| (format!("Self::{it}"), format!("<Self as {path}>::{it}")));
            let (generics, own) = (source.slice(&block.generics), source.slice(&block.self_ty));
            let head = format!("impl{generics} {own}");
            (location.at, location.own_impl) =
                (range(block).end, Some(SchemataImplBlock { head, types: types.collect() }));
        }
        is_plain.then_some(location)
    }

    /// The text of one copy, for the `file` in which this location was found.
    fn definition(&self, file: &str, name: &str, body: &str) -> String {
        let signature = &file[self.signature.clone()];
        let function =
            format!("\n#[unsafe(no_mangle)] #[inline(never)] fn {name}{signature}{body}\n");
        let Some(SchemataImplBlock { head, types }) = &self.own_impl else { return function };
        let function = types.iter().fold(function, |text, (from, to)| text.replace(from, to));
        format!("\n{head} {{{function}}}\n")
    }
}

/// With `unsafe`, the optimiser may erase a difference as undefined behaviour.
fn hides_differences(word: &str) -> bool {
    matches!(word, "cfg" | "impl" | "unsafe") || is_float_detail(word)
}

/// A file with an exported copy of a function for each mutant.
pub struct FileWithCopies {
    pub text: String,
    pub copies: Vec<ExportedFnCopy>,
}

/// One exported copy of a function.
pub struct ExportedFnCopy {
    pub item: usize,
    /// None for the copy of the original, which the others are compared with.
    pub mutant: Option<usize>,
    pub symbol: String,
    pub bytes: Range<usize>,
}

impl FileSchemata {
    /// Leaves out the mutants that can have no copy. Each symbol starts with `prefix`.
    pub fn with_exported_copies(&self, mutants: &[usize], prefix: &str) -> FileWithCopies {
        let mut by_item = BTreeMap::<usize, Vec<Option<usize>>>::new();
        for (&index, item) in mutants.iter().filter_map(|it| Some((it, self.mutants[*it].item?))) {
            by_item.entry(item).or_insert(vec![None]).push(Some(index));
        }
        let (mut edits, mut count) = (TextRewriter::default(), 0);
        for (item, mutants) in by_item {
            let MutatedItem { kind, body, .. } = &self.items[item];
            let MutatedItemKind::Function { home: Some(location), .. } = kind else { continue };
            edits.wrap(body, ENTRY_MARK.map(str::to_owned), [None, None]);
            for mutant in mutants {
                count += 1;
                let symbol = format!("{prefix}{count}");
                let placed = mutant.map(|index| &self.mutants[index]);
                let copy = self.copy(body, placed, &BTreeSet::new(), 0, TextRewriter::default());
                let text = location.definition(&self.text, &symbol, &copy);
                edits.insert(location.at, text, Some((item, mutant, symbol)));
            }
        }
        let mut copies = Vec::new();
        let text = edits.finish(&self.text, 0..self.text.len(), |(item, mutant, symbol), bytes| {
            copies.push(ExportedFnCopy { item, mutant, symbol, bytes });
        });
        FileWithCopies { text, copies }
    }
}
