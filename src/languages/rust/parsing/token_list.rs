//! Tokens with their neighbours and brackets at hand, so that rules also see inside macros.

use std::collections::HashSet;
use std::ops::Range;

use syn::Item;

use super::item_attributes::{attributes_of, inner_items, is_test_member, needs_test_build};
use super::parsed_file::{ParsedFile, range};
use crate::mutation::tokens::{Token, has_word};
use crate::mutation::{Position, SourceErrorKind, SourceResult};

/// The tokens of a file or a body, each known by its index.
pub struct TokenList<'a> {
    source: &'a ParsedFile,
    tokens: Vec<&'a Token>,
    words: Vec<&'a str>,
    /// For an opening bracket its partner, and for any other token itself.
    ends: Vec<usize>,
    /// The opening bracket around each token.
    parents: Vec<Option<usize>>,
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
        let tokens: Vec<_> = tokens.into_iter().collect();
        let words: Vec<_> = tokens.iter().map(|token| without_raw_prefix(&token.text)).collect();
        let mut ends: Vec<_> = (0..words.len()).collect();
        let (mut parents, mut open) = (Vec::new(), Vec::new());
        for (index, &word) in words.iter().enumerate() {
            if matches!(word, ")" | "]" | "}")
                && let Some(opening) = open.pop()
            {
                ends[opening] = index;
            }
            parents.push(open.last().copied());
            if matches!(word, "(" | "[" | "{") {
                open.push(index);
            }
        }
        Self { source, tokens, words, ends, parents }
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.words.len()
    }

    /// Empty past the end.
    pub fn word(&self, index: usize) -> &'a str {
        self.words.get(index).copied().unwrap_or_default()
    }

    /// The word so many places earlier; empty before the start.
    pub fn word_before(&self, index: usize, places: usize) -> &'a str {
        index.checked_sub(places).map_or("", |earlier| self.word(earlier))
    }

    pub fn words(&self, indices: Range<usize>) -> &[&'a str] {
        self.words.get(indices).unwrap_or_default()
    }

    pub fn all_words(&self) -> &[&'a str] {
        &self.words
    }

    /// The index of the first token that is this word.
    pub fn find(&self, word: &str) -> Option<usize> {
        self.words.iter().position(|it| *it == word)
    }

    pub fn opens(&self, index: usize) -> bool {
        matches!(self.word(index), "(" | "[" | "{")
    }

    /// What lies between an opening bracket and its partner.
    pub fn inside(&self, opening: usize) -> Range<usize> {
        opening + 1..self.ends[opening]
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.parents[index]
    }

    /// The opening brackets around a token, the innermost first.
    pub fn brackets_around(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.parent(index), |&inner| self.parent(inner))
    }

    /// Whether only modules are around this token.
    pub fn is_in_module(&self, index: usize) -> bool {
        self.brackets_around(index).all(|opening| self.word_before(opening, 2) == "mod")
    }

    /// Whether `#[test]` starts here.
    pub fn marks_test(&self, index: usize) -> bool {
        self.words(index..index + 4) == ["#", "[", "test", "]"]
    }

    /// The parts between the commas directly inside a bracket.
    pub fn split_at_commas(&self, opening: usize) -> Vec<Range<usize>> {
        let inside = self.inside(opening);
        let (mut entries, mut start, mut index) = (Vec::new(), inside.start, inside.start);
        while index < inside.end {
            if self.word(index) == "," {
                entries.push(start..index);
                start = index + 1;
            }
            index = self.ends[index] + 1;
        }
        entries.extend((start < inside.end).then_some(start..inside.end));
        entries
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

    /// The tokens within these bytes of the text.
    pub fn within(&self, bytes: Range<usize>) -> Range<usize> {
        let first_from = |offset| self.tokens.partition_point(|token| token.range.start < offset);
        first_from(bytes.start)..first_from(bytes.end)
    }

    /// The names within these bytes. Strings count too, since `"{total}"` uses `total`.
    pub fn names_within(&self, bytes: Range<usize>) -> impl Iterator<Item = &'a str> {
        let is_no_letter = |letter: char| !letter.is_alphanumeric() && letter != '_';
        self.words(self.within(bytes)).iter().flat_map(move |&word| word.split(is_no_letter))
    }

    pub fn bytes(&self, index: usize) -> Range<usize> {
        self.tokens[index].range.clone()
    }

    /// The layout and the comments between this token and the one before it.
    pub fn space_before(&self, index: usize) -> &'a str {
        &self.source.text[self.bytes(index - 1).end..self.bytes(index).start]
    }

    /// Past the end, that of the last token.
    pub fn position(&self, index: usize) -> Position {
        let token = self.tokens.get(index).or(self.tokens.last());
        Position::at_offset(&self.source.text, token.map_or(0, |token| token.range.start))
    }

    /// As written, from the first token to the last.
    pub fn text(&self, indices: Range<usize>) -> &'a str {
        &self.source.text[self.bytes(indices.start).start..self.bytes(indices.end - 1).end]
    }

    pub fn refuse<T>(&self, index: usize, kind: impl Into<SourceErrorKind>) -> SourceResult<T> {
        Err(kind.into().at(self.position(index)))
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
