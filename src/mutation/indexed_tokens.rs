//! Tokens with their neighbours and brackets at hand.

use std::ops::Range;

use super::tokens::Token;
use super::{Position, SourceErrorKind, SourceResult};

/// The tokens of a file or a body, each known by its index.
pub struct IndexedTokens<'a> {
    text: &'a str,
    tokens: Vec<&'a Token>,
    words: Vec<&'a str>,
    /// For an opening bracket its partner, and for any other token itself.
    ends: Vec<usize>,
    /// The opening bracket around each token.
    parents: Vec<Option<usize>>,
}

impl<'a> IndexedTokens<'a> {
    /// The tokens' brackets must be balanced. `word` gives what a token's text means.
    pub fn new(
        text: &'a str,
        tokens: impl IntoIterator<Item = &'a Token>,
        word: fn(&str) -> &str,
    ) -> Self {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let words: Vec<_> = tokens.iter().map(|token| word(&token.text)).collect();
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
        Self { text, tokens, words, ends, parents }
    }

    pub fn tokens(&self) -> &[&'a Token] {
        &self.tokens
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
        self.words.iter().position(|found| *found == word)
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
        &self.text[self.bytes(index - 1).end..self.bytes(index).start]
    }

    /// Past the end, that of the last token.
    pub fn position(&self, index: usize) -> Position {
        let token = self.tokens.get(index).or(self.tokens.last());
        Position::at_offset(self.text, token.map_or(0, |token| token.range.start))
    }

    /// As written, from the first token to the last.
    pub fn text(&self, indices: Range<usize>) -> &'a str {
        &self.text[self.bytes(indices.start).start..self.bytes(indices.end - 1).end]
    }

    pub fn refuse<T>(&self, index: usize, kind: impl Into<SourceErrorKind>) -> SourceResult<T> {
        Err(kind.into().at(self.position(index)))
    }
}
