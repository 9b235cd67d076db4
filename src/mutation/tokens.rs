//! A text as a flat list of tokens, which is all that the rules compare.

use std::ops::Range;

use sha2::{Digest, Sha256};

use super::Syntax;
use crate::rules::Fingerprint;

/// Tokens are equal when their texts are, wherever they stand.
#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    pub range: Range<usize>,
}

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

pub fn fingerprint<'a>(texts: impl IntoIterator<Item = &'a str>) -> Fingerprint {
    let mut hash = Sha256::new();
    for text in texts {
        hash.update((text.len() as u64).to_le_bytes());
        hash.update(text);
    }
    Fingerprint(hex::encode(&hash.finalize()[..16]))
}

/// Whether a list of words with spaces between them has this one.
pub fn has_word(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

/// The indices of the tokens that start within these bytes.
pub fn indices_within(tokens: &[Token], bytes: &Range<usize>) -> Range<usize> {
    let first_from = |byte| tokens.partition_point(|token| token.range.start < byte);
    first_from(bytes.start)..first_from(bytes.end)
}

/// How many items two lists share at their start, and how many at their end. The two may overlap,
/// where an edit can be seen at more than one place.
pub fn overlapping_ends<T: PartialEq>(before: &[T], after: &[T]) -> (usize, usize) {
    let is_same = |(a, b): &(&T, &T)| a == b;
    let start = before.iter().zip(after).take_while(is_same).count();
    (start, before.iter().rev().zip(after.iter().rev()).take_while(is_same).count())
}

/// How many tokens two lists share at their start, and how many of the rest at their end.
pub fn common_ends<T: PartialEq>(before: &[T], after: &[T]) -> (usize, usize) {
    let (start, end) = overlapping_ends(before, after);
    (start, end.min(before.len().min(after.len()) - start))
}

/// The bytes of the tokens that go. Where tokens only come, the byte that they are attached to.
pub fn changed_bytes(before: &[Token], after: &[Token]) -> Range<usize> {
    let (start, end) = common_ends(before, after);
    let gone = &before[start..before.len() - end];
    if let (Some(first), Some(last)) = (gone.first(), gone.last()) {
        return first.range.start..last.range.end;
    }
    let continues =
        |token: &&Token| !matches!(&*token.text, ";" | "{" | "}" | "," | "=>" | "&&" | "||");
    let anchor = before[..start].last().filter(continues).or(before.get(start)).or(before.last());
    anchor.map_or(0..0, |token| token.range.clone())
}

/// Names a subject across games.
pub fn subject_fingerprint(subject: &impl Syntax) -> Fingerprint {
    fingerprint(subject.fingerprint_salt().into_iter().chain(texts(subject)))
}

/// Names a mutant across games, by the tokens of both texts.
pub fn mutant_fingerprint<S: Syntax>(subject: &S, mutant: &S) -> Fingerprint {
    let both = texts(subject).chain([""]).chain(texts(mutant));
    fingerprint(subject.fingerprint_salt().into_iter().chain(both))
}

fn texts(file: &impl Syntax) -> impl Iterator<Item = &str> {
    file.tokens().iter().map(|token| token.text.as_str())
}
