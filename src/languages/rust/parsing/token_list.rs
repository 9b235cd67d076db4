//! Tokens with their neighbours and brackets at hand, so that rules also see inside macros.

use std::collections::HashSet;
use std::ops::{Deref, Range};

use syn::Item;

use super::item_attributes::{attributes_of, inner_items, is_test_member, needs_test_build};
use super::parsed_file::{ParsedFile, range};
use crate::mutation::IndexedTokens;
use crate::mutation::tokens::{Token, has_word};

/// The tokens of a file or a body, with the questions that only Rust has about them.
pub struct TokenList<'a>(IndexedTokens<'a>);

impl<'a> Deref for TokenList<'a> {
    type Target = IndexedTokens<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

const KEYWORDS: &str = "as async await break const continue dyn else enum extern false fn for if \
    impl in let loop match mod move mut pub ref return static struct trait true type unsafe use \
    where while";

impl<'a> TokenList<'a> {
    pub fn whole(source: &'a ParsedFile) -> Self {
        Self::new(source, &source.tokens)
    }

    /// Without the items that only `cargo test` would compile, which the judge never does.
    pub fn compiled(source: &'a ParsedFile) -> Self {
        let mut left_out = Vec::new();
        find_test_items(&source.file.items, &mut left_out);
        let is_kept = |token: &&Token| {
            let next = left_out.partition_point(|item| item.end <= token.range.start);
            left_out.get(next).is_none_or(|item| token.range.start < item.start)
        };
        Self::new(source, source.tokens.iter().filter(is_kept))
    }

    /// The tokens' brackets must be balanced.
    pub fn new(source: &'a ParsedFile, tokens: impl IntoIterator<Item = &'a Token>) -> Self {
        Self(IndexedTokens::new(&source.text, tokens, without_raw_prefix))
    }

    /// Whether only modules are around this token.
    pub fn is_in_module(&self, index: usize) -> bool {
        self.brackets_around(index).all(|opening| self.word_before(opening, 2) == "mod")
    }

    /// Whether `#[test]` starts here.
    pub fn marks_test(&self, index: usize) -> bool {
        self.words(index..index + 4) == ["#", "[", "test", "]"]
    }

    /// An identifier that is no keyword, label or lifetime.
    pub fn is_name(&self, index: usize) -> bool {
        let word = self.word(index);
        word.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && !word.contains(['"', '\''])
            && !has_word(KEYWORDS, word)
            && self.word_before(index, 1) != "'"
    }

    /// Where this token names a macro in a call, the call's opening bracket.
    pub fn macro_call(&self, index: usize) -> Option<usize> {
        let is_call = self.word(index + 1) == "!" && self.opens(index + 2) && self.is_name(index);
        is_call.then_some(index + 2)
    }

    /// Where this token starts a `macro_rules!`, the bracket around its rules.
    pub fn macro_definition(&self, index: usize) -> Option<usize> {
        let defines = self.word(index) == "macro_rules" && self.word(index + 1) == "!";
        (index + 3..index + 5).find(|&opening| defines && self.opens(opening))
    }

    /// The index of the name and of the rules of each `macro_rules!`.
    pub fn macro_definitions(&self) -> Vec<(usize, usize)> {
        self.indices().filter_map(|at| Some((at + 2, self.macro_definition(at)?))).collect()
    }

    /// The names of the macros whose rules hold a wanted token, or call a macro that does.
    pub fn macros_containing(&self, is_wanted: impl Fn(usize) -> bool) -> HashSet<&'a str> {
        let mut others = self.macro_definitions();
        let mut names = HashSet::new();
        loop {
            let calls_one = |at| names.contains(self.word(at)) && self.macro_call(at).is_some();
            let counts = |at| is_wanted(at) || calls_one(at);
            let found = others.iter().position(|&(_, rules)| self.inside(rules).any(counts));
            let Some(found) = found else { return names };
            names.insert(self.word(others.swap_remove(found).0));
        }
    }

    pub fn literal(&self, index: usize) -> Option<syn::Lit> {
        let word = self.word(index);
        let is_quoted = word.len() > 1 && word.contains(['"', '\'']);
        let is_number = word.starts_with(|first: char| first.is_ascii_digit());
        // In `pair.0` the digit names a field.
        if is_quoted || is_number && self.word_before(index, 1) != "." {
            return syn::parse_str(word).ok();
        }
        None
    }
}

/// `r#fs` is `fs`, while `r#unsafe` is no keyword and `r#"…"#` is a string.
pub fn without_raw_prefix(text: &str) -> &str {
    let name = text.strip_prefix("r#");
    name.filter(|name| !name.contains('"') && !has_word(KEYWORDS, name)).unwrap_or(text)
}

fn find_test_items(items: &[Item], found: &mut Vec<Range<usize>>) {
    for item in items {
        match item {
            _ if is_left_out(item) => found.push(range(item)),
            Item::Impl(it) => {
                found.extend(it.items.iter().filter(|it| is_test_member(it)).map(range))
            }
            _ => find_test_items(inner_items(item), found),
        }
    }
}

/// Stricter than `is_test_code`, since the compiler keeps an item under `#[clippy::test]`.
pub fn is_left_out(item: &Item) -> bool {
    attributes_of(item).iter().any(|it| needs_test_build(it) || it.path().is_ident("test"))
}
