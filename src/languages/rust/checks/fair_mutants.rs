//! Rust's literals, as the rule against further numbers and texts sees them.

use syn::Lit;

use super::body_edit::CheckedBodyEdit;
use super::mutant_hidden_numbers::{self, is_limit};
use crate::languages::rust::parsing::TokenList;
use crate::mutation::SourceResult;
use crate::mutation::edit_checks::{FairnessTokens, LiteralKind, check_size_and_literals};
use crate::mutation::tokens::has_word;

/// Methods that look for the text they are given.
const SEARCHING: &str = "find matches replace replacen rfind rsplit rsplit_once split \
    split_inclusive split_once split_terminator strip_prefix strip_suffix trim_end_matches \
    trim_left_matches trim_matches trim_right_matches trim_start_matches";

pub(super) fn check(edit: &CheckedBodyEdit) -> SourceResult {
    check_size_and_literals(edit, mutant_hidden_numbers::numbers(edit.after.node))
}

impl<'a> FairnessTokens<'a> for TokenList<'a> {
    const NEEDLE_OPERATORS: &'static str = "/ % ^ abs_diff";

    fn is_identifier(&self, index: usize) -> bool {
        self.is_name(index)
    }

    /// The `MAX` of `u8::MAX` counts as an integer.
    fn literal_kind(&self, index: usize) -> Option<LiteralKind> {
        match self.literal(index) {
            Some(Lit::Int(number)) if number.suffix().starts_with('f') => Some(LiteralKind::Float),
            Some(Lit::Int(_)) => Some(LiteralKind::Integer),
            Some(Lit::Float(_)) => Some(LiteralKind::Float),
            Some(Lit::Byte(_)) => Some(LiteralKind::Byte),
            Some(Lit::Char(_)) => Some(LiteralKind::Character),
            Some(_) => Some(LiteralKind::Text),
            None => (self.word_before(index, 1) == "::"
                && is_limit(self.word_before(index, 2), self.word(index)))
            .then_some(LiteralKind::Integer),
        }
    }

    fn is_small(&self, index: usize) -> bool {
        let value = match self.literal(index) {
            Some(Lit::Int(number)) => number.base10_parse().ok(),
            Some(Lit::Float(number)) => number.base10_parse().ok(),
            Some(Lit::Byte(byte)) => Some(f64::from(byte.value())),
            _ => None,
        };
        value.is_some_and(|value| [0.0, 1.0, 2.0].contains(&value))
    }

    fn is_number(&self, index: usize) -> bool {
        matches!(self.literal(index), Some(Lit::Int(_) | Lit::Float(_) | Lit::Byte(_)))
    }

    fn is_rare_search(&self, index: usize) -> bool {
        self.literal(index).is_some_and(|text| is_sought(self, index) && is_rare(&text))
    }
}

/// Whether the literal is what a method searches for, or an alternative of a pattern.
fn is_sought(code: &TokenList, index: usize) -> bool {
    let call = code.brackets_around(index).find(|&opening| code.word(opening) != "[");
    let is_first_argument =
        |opening| code.split_at_commas(opening).first().is_some_and(|it| it.contains(&index));
    call.is_some_and(|opening| {
        has_word(SEARCHING, code.word_before(opening, 1)) && is_first_argument(opening)
    }) || code.word_before(index, 1) == "|"
        || code.word(index + 1) == "|"
}

/// One ASCII character is to texts what 0, 1 and 2 are to numbers.
fn is_rare(literal: &Lit) -> bool {
    match literal {
        Lit::Char(letter) => !letter.value().is_ascii(),
        Lit::Str(text) => text.value().len() > 1,
        Lit::ByteStr(bytes) => bytes.value().len() > 1,
        _ => false,
    }
}
