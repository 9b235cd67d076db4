//! Which public functions an edit can affect. Only if the compiler emits all of them can their code
//! stand for the whole subject in a proof.

use std::collections::HashSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use syn::{GenericParam, Generics, ImplItem, Item, Lit, Signature, Visibility};

use super::bodies::Bodies;
use super::hidden_types::may_hide_types;
use super::items::is_test_code;
use super::source::range;
use super::tokens::Token;
use super::vocabulary::{Vocabulary, vocabulary};
use super::{Source, check_subject};

/// A public function that is compiled once, to code that tells all that it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// The line of its `fn`, by which its signature is found. None where another function of this
    /// name is on it too, or where the signature's words may not mean what they seem to.
    pub line: Option<u32>,
    /// The byte at which an attribute can be put on it.
    pub head: usize,
}

/// If each affected entry does the same in subject and mutant, so does everything else.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Footprint {
    /// The mutant's entries, which match the subject's one for one.
    pub entries: Vec<Entry>,
    /// Indices into `entries`.
    pub affected: Vec<usize>,
    /// The mutant's.
    pub vocabulary: Vocabulary,
}

/// Which items the tests of a subject can use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum TestAccess {
    #[default]
    PublicItems,
    /// The tests are inside the subject's crate.
    AllItems,
}

struct Piece<'a> {
    entry: Entry,
    exposure: Exposure,
    body: &'a [Token],
}

#[derive(Clone, Copy, PartialEq)]
enum Exposure {
    /// Only code that names it can use it.
    Private,
    Entry,
    /// A test can use it in ways that no emitted code shows: it is generic, a trait's default, or a
    /// constant, or it hides its result's type.
    Open,
}

pub fn entries(source: &Source, access: TestAccess) -> Vec<Entry> {
    let (pieces, frame) = dissect(source, access);
    let is_doubtful = may_hide_types(&source.file.items, &frame);
    let entries = pieces.into_iter().filter(|piece| piece.exposure == Exposure::Entry);
    let entry = |Piece { entry, .. }| Entry { line: entry.line.filter(|_| !is_doubtful), ..entry };
    entries.map(entry).collect()
}

/// Whether entries are all the code that a test can run, and no value hides its type, points to a
/// function, or was made by an entry while compiling.
pub fn has_only_entries(source: &Source) -> bool {
    let (pieces, frame) = dissect(source, TestAccess::PublicItems);
    let is_function = |piece: &Piece| piece.body.first().is_some_and(|first| first.text == "{");
    let mut words = frame.iter().chain(pieces.iter().flat_map(|piece| piece.body));
    !pieces.iter().any(|piece| piece.exposure == Exposure::Open && is_function(piece))
        && !pieces.iter().flat_map(|piece| piece.body).any(|token| token.text == "impl")
        && !frame.windows(2).any(|pair| pair[0].text == "const" && pair[1].text == "fn")
        && !frame.windows(2).any(|pair| pair[0].text == "fn" && pair[1].text == "(")
        && !frame.windows(2).any(|pair| pair[0].text != "#" && pair[1].text == "!")
        && !words.any(|token| matches!(&*token.text, "dyn" | "macro_rules"))
}

/// The words of an item, without its comments.
pub fn words_of(source: &Source, item: &Item) -> HashSet<String> {
    let bytes = range(item);
    names_in(source.tokens.iter().filter(|token| bytes.contains(&token.range.start)))
}

/// `None` where the edit can show in more than entries, or the code is not safe and deterministic.
pub fn footprint(subject: &Source, mutant: &Source, access: TestAccess) -> Option<Footprint> {
    let is_judged_by_layout = subject.tokens.iter().any(|token| token.text == "stringify");
    if check_subject(subject).is_err() || check_subject(mutant).is_err() || is_judged_by_layout {
        return None;
    }
    let ((before, frame), (after, mutant_frame)) =
        (dissect(subject, access), dissect(mutant, access));
    if frame != mutant_frame || before.len() != after.len() {
        return None;
    }
    let in_frame = framed_names(&frame);
    // An `impl` inside a body acts everywhere, and what `cfg(test)` marks is not compiled here.
    let exports_macro = |piece: &Piece| piece.body.iter().any(|token| token.text == "macro_export");
    let macros_implement = subject.file.items.iter().any(|item| hides_impl(item, subject))
        || before.iter().any(exports_macro);
    let acts_outside = |body: &[Token]| {
        let outward = |word: &str| matches!(word, "impl" | "macro_export" | "cfg" | "cfg_attr");
        body.iter().any(|token| outward(&token.text) || (macros_implement && token.text == "!"))
    };
    let names: Vec<_> = after.iter().map(|piece| names_in(piece.body)).collect();
    let mut open: Vec<_> =
        (0..after.len()).filter(|&at| before[at].body != after[at].body).collect();
    let mut reached: HashSet<_> = open.iter().copied().collect();
    while let Some(index) = open.pop() {
        let Piece { entry: Entry { name, .. }, exposure, body } = &after[index];
        if *exposure == Exposure::Open || acts_outside(body) || acts_outside(before[index].body) {
            return None;
        }
        if *exposure == Exposure::Private {
            // The compiler normalises other names, so they can be spelled in several ways.
            if in_frame.contains(name) || !name.is_ascii() {
                return None;
            }
            open.extend(
                (0..after.len()).filter(|&at| names[at].contains(name) && reached.insert(at)),
            );
        }
    }
    let entries = (0..).zip(after).filter(|(_, piece)| piece.exposure == Exposure::Entry);
    let (indices, entries): (Vec<usize>, _) = entries.map(|(at, piece)| (at, piece.entry)).unzip();
    let affected = (0..indices.len()).filter(|&at| reached.contains(&indices[at])).collect();
    Some(Footprint { entries, affected, vocabulary: vocabulary(mutant) })
}

/// The bodies, and the tokens around them without those of test code.
fn dissect(source: &Source, access: TestAccess) -> (Vec<Piece<'_>>, Vec<Token>) {
    let mut heads = Heads { access, ..Heads::default() };
    heads.items(&source.file.items);
    let tokens = |bytes: &Range<usize>| {
        let at = |byte| source.tokens.partition_point(|token| token.range.start < byte);
        at(bytes.start)..at(bytes.end)
    };
    let line_ends: Vec<_> = source.text.match_indices('\n').map(|(at, _)| at).collect();
    let mut in_frame = vec![true; source.tokens.len()];
    heads.tests.iter().for_each(|bytes| in_frame[tokens(bytes)].fill(false));
    let pieces = Bodies::of(&source.file.items).all.into_iter().map(|body| {
        in_frame[tokens(&body.bytes)].fill(false);
        let (name, start) = (body.name.to_string(), body.name.span().byte_range().start);
        let exposure = heads.known.iter().find(|(at, _)| *at == start);
        let name = name.trim_start_matches("r#").to_owned();
        let keyword = &source.tokens[tokens(&(start..start)).start.saturating_sub(1)];
        let line = Some(line_ends.partition_point(|&end| end < keyword.range.start) as u32 + 1);
        Piece {
            entry: Entry { name, line, head: body.head },
            exposure: exposure.map_or(Exposure::Open, |(_, exposure)| *exposure),
            body: &source.tokens[tokens(&body.bytes)],
        }
    });
    let mut pieces: Vec<_> = pieces.collect();
    for alike in pieces.chunk_by_mut(|a, b| a.entry.line == b.entry.line) {
        let names: Vec<_> = alike.iter().map(|piece| piece.entry.name.clone()).collect();
        for Piece { entry, .. } in alike {
            entry.line.take_if(|_| names.iter().filter(|name| **name == entry.name).count() > 1);
        }
    }
    let frame = source.tokens.iter().zip(in_frame).filter(|(_, kept)| *kept).map(|it| it.0);
    let has_macros = source.tokens.iter().any(|token| token.text == "macro_rules");
    (pieces, if has_macros { frame.cloned().collect() } else { without_trailing_commas(frame) })
}

/// A formatter adds and removes them. Only the one in `(T,)` means something.
fn without_trailing_commas<'a>(tokens: impl Iterator<Item = &'a Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for token in tokens {
        if let [earlier @ .., last] = &kept[..]
            && last.text == ","
        {
            let mut group = earlier.iter().rev().take_while(|token| token.text != "(");
            let mut is_list = || group.any(|token| matches!(&*token.text, ":" | "self"));
            if matches!(&*token.text, "}" | "]" | ">") || (token.text == ")" && is_list()) {
                kept.pop();
            }
        }
        kept.push(token.clone());
    }
    kept
}

/// Names that are used outside bodies: in types, in macros, or under a new name.
fn framed_names(frame: &[Token]) -> HashSet<String> {
    let word = |index: usize| frame.get(index).map_or("", |token| &token.text);
    // Within a macro's brackets, what looks like a declaration need not be one.
    let (mut macro_depth, mut is_plain_import) = (0, false);
    let used = frame.iter().enumerate().filter(|&(index, token)| {
        let back = |steps| word(index.wrapping_sub(steps));
        match &*token.text {
            "(" | "[" | "{" if macro_depth > 0 || back(1) == "!" || back(2) == "!" => {
                macro_depth += 1
            }
            ")" | "]" | "}" if macro_depth > 0 => macro_depth -= 1,
            "use" if word(index + 1) != "<" => {
                let mut import = frame[index..].iter().take_while(|token| token.text != ";");
                is_plain_import = macro_depth == 0 && import.all(|token| token.text != "as");
            }
            ";" => is_plain_import = false,
            _ => {}
        }
        macro_depth > 0 || !(is_plain_import || back(1) == "fn" || word(index + 1) == ":")
    });
    names_in(used.map(|(_, token)| token))
}

/// Every word, also within strings, since `format!("{LIMIT}")` uses `LIMIT`.
fn names_in<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> HashSet<String> {
    let mut names = HashSet::new();
    for token in tokens {
        let text = match token.text.contains('"').then(|| syn::parse_str(&token.text)) {
            Some(Ok(Lit::Str(string))) => string.value(),
            _ => token.text.clone(),
        };
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        // In `{:0WIDTH$}` the name follows a digit.
        names.extend(words.map(|word| word.trim_start_matches(char::is_numeric).to_owned()));
    }
    names
}

fn hides_impl(item: &Item, source: &Source) -> bool {
    match item {
        Item::Macro(_) => source.slice(item).contains("impl"),
        Item::Mod(module) => {
            module.content.iter().flat_map(|it| &it.1).any(|item| hides_impl(item, source))
        }
        _ => false,
    }
}

#[derive(Default)]
struct Heads {
    access: TestAccess,
    /// By the first byte of the name. What is not here is open.
    known: Vec<(usize, Exposure)>,
    tests: Vec<Range<usize>>,
}

impl Heads {
    fn items(&mut self, items: &[Item]) {
        let sees_all = self.access == TestAccess::AllItems;
        let is_public = |given: &Visibility| sees_all || matches!(given, Visibility::Public(_));
        for item in items {
            match item {
                _ if is_test_code(item) => self.tests.push(range(item)),
                Item::Fn(it) => self.function(&it.sig, is_public(&it.vis), true),
                Item::Const(it) if !is_public(&it.vis) => self.note(&it.ident, Exposure::Private),
                Item::Static(it) if !is_public(&it.vis) => self.note(&it.ident, Exposure::Private),
                Item::Mod(it) => self.items(it.content.as_ref().map_or(&[], |it| &it.1)),
                Item::Impl(block) => {
                    // A trait's methods are called by operators and by `std`, without their names.
                    let is_public = |visibility| block.trait_.is_some() || is_public(visibility);
                    for item in &block.items {
                        match item {
                            ImplItem::Fn(it) => {
                                let is_concrete = is_concrete(&block.generics);
                                self.function(&it.sig, is_public(&it.vis), is_concrete);
                            }
                            ImplItem::Const(it) if !is_public(&it.vis) => {
                                self.note(&it.ident, Exposure::Private);
                            }
                            _ => {}
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn function(&mut self, signature: &Signature, is_public: bool, in_concrete_impl: bool) {
        let text = quote::quote!(#signature).to_string();
        // A macro in a signature can expand to `impl Trait`.
        let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let hides_types = words.any(|word| word == "impl" || word == "async") || text.contains('!');
        if !is_public {
            self.note(&signature.ident, Exposure::Private);
        } else if in_concrete_impl && is_concrete(&signature.generics) && !hides_types {
            self.note(&signature.ident, Exposure::Entry);
        }
    }

    fn note(&mut self, name: &syn::Ident, exposure: Exposure) {
        self.known.push((name.span().byte_range().start, exposure));
    }
}

fn is_concrete(generics: &Generics) -> bool {
    generics.params.iter().all(|parameter| matches!(parameter, GenericParam::Lifetime(_)))
}
