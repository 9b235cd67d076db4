//! Writes mutants as exported functions beside their originals, so that one optimised build holds
//! the code of them all, and none can change another's.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use syn::{Attribute, Block, GenericParam, Generics, ImplItem, ItemImpl, Signature};

use super::weave::Weave;
use super::{Kind, Scheme, words};
use crate::mutation::Source;
use crate::mutation::source::range;
use crate::mutation::vocabulary::is_float_detail;

/// Where the twins of a function go. Only a function whose code is the same for every caller and
/// every build has one.
#[derive(Serialize, Deserialize)]
pub(super) struct Home {
    at: usize,
    /// From the end of the function's name to its body.
    signature: Range<usize>,
    /// A trait's method has its twins in an inherent `impl` of their own.
    own_impl: Option<OwnImpl>,
}

#[derive(Serialize, Deserialize)]
struct OwnImpl {
    head: String,
    /// How to spell the trait's types outside it.
    types: Vec<(String, String)>,
}

/// Any other attribute may rewrite the function.
const HARMLESS: [&str; 9] =
    ["allow", "cfg", "cold", "deprecated", "doc", "expect", "inline", "must_use", "track_caller"];

/// Goes around the original's body. Where the function recurses, a twin calls the original. If the
/// optimiser could remove those calls, a mutant that never ends could look like one that does.
const ENTRY_MARK: [&str; 2] = ["{ __md::black_box(()); ", " }"];

impl Home {
    pub fn of(
        source: &Source,
        (attributes, signature, body): (&[Attribute], &Signature, &Block),
        within: Option<&ItemImpl>,
    ) -> Option<Self> {
        let is_concrete =
            |it: &Generics| it.params.iter().all(|it| matches!(it, GenericParam::Lifetime(_)));
        let is_harmless = |it: &Attribute| HARMLESS.iter().any(|name| it.path().is_ident(name));
        let body = body.brace_token.span.join().byte_range();
        let start = signature.ident.span().byte_range().end;
        let is_plain = is_concrete(&signature.generics)
            && within
                .is_none_or(|it| is_concrete(&it.generics) && it.attrs.iter().all(is_harmless))
            && attributes.iter().all(is_harmless)
            && signature.asyncness.is_none()
            && signature.safety == syn::Safety::Default
            && !words(&source.text[start..body.end]).any(hides_differences);
        let mut home = Self { at: body.end, signature: start..body.start, own_impl: None };
        if let Some(block @ ItemImpl { trait_: Some((path, _)), generics, .. }) = within {
            let types = block.items.iter().filter_map(|item| match item {
                ImplItem::Type(it) => Some(&it.ident),
                _ => None,
            });
            let path = source.slice(path);
            let types = types.map(|it| (format!("Self::{it}"), format!("<Self as {path}>::{it}")));
            let (generics, own) = (source.slice(generics), source.slice(&block.self_ty));
            let head = format!("impl{generics} {own}");
            (home.at, home.own_impl) =
                (range(block).end, Some(OwnImpl { head, types: types.collect() }));
        }
        is_plain.then_some(home)
    }
}

/// With `unsafe`, the optimiser may erase a difference as undefined behaviour.
fn hides_differences(word: &str) -> bool {
    matches!(word, "cfg" | "impl" | "unsafe") || is_float_detail(word)
}

pub struct Twins {
    pub text: String,
    pub twins: Vec<Twin>,
}

pub struct Twin {
    pub item: usize,
    /// None for the twin of the original, which the others are compared with.
    pub mutant: Option<usize>,
    pub symbol: String,
    pub bytes: Range<usize>,
}

impl Scheme {
    /// Leaves out the mutants that can have no twin. Each symbol starts with `prefix`.
    pub fn twins(&self, mutants: &[usize], prefix: &str) -> Twins {
        let mut by_item = BTreeMap::<usize, Vec<Option<usize>>>::new();
        for (&index, item) in mutants.iter().filter_map(|it| Some((it, self.mutants[*it].item?))) {
            by_item.entry(item).or_insert(vec![None]).push(Some(index));
        }
        let (mut weave, mut count) = (Weave::default(), 0);
        for (item, mutants) in by_item {
            let Kind::Function { home: Some(home), .. } = &self.items[item].kind else { continue };
            weave.wrap(&self.items[item].body, ENTRY_MARK.map(str::to_owned), [None, None]);
            for mutant in mutants {
                count += 1;
                let symbol = format!("{prefix}{count}");
                let text = self.twin(home, &self.items[item].body, mutant, &symbol);
                weave.insert(home.at, text, Some((item, mutant, symbol)));
            }
        }
        let mut twins = Vec::new();
        let text = weave.finish(&self.text, 0..self.text.len(), |(item, mutant, symbol), bytes| {
            twins.push(Twin { item, mutant, symbol, bytes });
        });
        Twins { text, twins }
    }

    fn twin(&self, home: &Home, body: &Range<usize>, mutant: Option<usize>, name: &str) -> String {
        let mutant = mutant.map(|index| &self.mutants[index]);
        let body = self.copy(body, mutant, &BTreeSet::new(), Weave::default());
        let signature = &self.text[home.signature.clone()];
        let function =
            format!("\n#[unsafe(no_mangle)] #[inline(never)] fn {name}{signature}{body}\n");
        let Some(OwnImpl { head, types }) = &home.own_impl else { return function };
        let function = types.iter().fold(function, |text, (from, to)| text.replace(from, to));
        format!("\n{head} {{{function}}}\n")
    }
}
