//! A fair mutant is small, and brings no further number that could single out one input.

use similar::{Algorithm, DiffTag};
use syn::Lit;

use super::body_edit::CheckedBodyEdit;
use super::mutant_hidden_numbers::{self, is_limit};
use crate::languages::rust::parsing::TokenList;
use crate::mutation::tokens::has_word;
use crate::mutation::{SourceErrorKind, SourceResult};

const MAX_TOKENS: usize = 10;

/// Methods that look for the text they are given.
const SEARCHING: &str = "find matches replace replacen rfind rsplit rsplit_once split \
    split_inclusive split_once split_terminator strip_prefix strip_suffix trim_end_matches \
    trim_left_matches trim_matches trim_right_matches trim_start_matches";

pub(super) fn check(edit: &CheckedBodyEdit) -> SourceResult {
    let changes = changes(edit);
    let tokens: usize = changes.iter().map(|change| change.added.len()).sum();
    if tokens > MAX_TOKENS {
        let limit = MAX_TOKENS as u32;
        return edit.refuse(SourceErrorKind::TooManyTokens { tokens: tokens as u32, limit });
    }
    let code = &edit.after.code;
    let further = further_literals(edit, changes);
    for bytes in mutant_hidden_numbers::numbers(edit.after.node) {
        let expression = code.within(bytes);
        let mut literals = expression.clone().filter(|&index| kind(code, index).is_some());
        if literals.all(|index| further.contains(&index)) {
            let number = code.text(expression.clone()).to_owned();
            return code.refuse(expression.start, SourceErrorKind::FurtherNumber { number });
        }
    }
    for index in further {
        let written = code.word(index).to_owned();
        match code.literal(index) {
            Some(Lit::Int(_) | Lit::Float(_) | Lit::Byte(_)) if !is_small(code, index) => {
                return code.refuse(index, SourceErrorKind::FurtherNumber { number: written });
            }
            Some(text) if is_sought(code, index) && is_rare(&text) => {
                return code.refuse(index, SourceErrorKind::FurtherText { text: written });
            }
            _ => {}
        }
    }
    Ok(())
}

/// The tokens that one statement loses and gains.
#[derive(Default)]
struct StatementDiff {
    removed: Vec<usize>,
    added: Vec<usize>,
}

fn changes(edit: &CheckedBodyEdit) -> Vec<StatementDiff> {
    let [(old_start, old), (new_start, new)] = [&edit.before, &edit.after]
        .map(|side| (side.changed.start, side.code.words(side.changed.clone())));
    let (mut changes, mut current) = (Vec::new(), StatementDiff::default());
    for step in similar::capture_diff_slices(Algorithm::Myers, old, new) {
        let (tag, removed, added) = step.as_tag_tuple();
        if tag != DiffTag::Equal {
            current.removed.extend(removed.map(|index| old_start + index));
            current.added.extend(added.map(|index| new_start + index));
        } else if new[added].iter().any(|word| has_word("; { }", word)) {
            changes.push(std::mem::take(&mut current));
        }
    }
    changes.push(current);
    changes
}

/// The added literals that were neither moved nor put in the place of another.
fn further_literals(edit: &CheckedBodyEdit, mut changes: Vec<StatementDiff>) -> Vec<usize> {
    let (old, new) = (&edit.before.code, &edit.after.code);
    let mut added = Vec::new();
    for (statement, change) in changes.iter_mut().enumerate() {
        let names = |code: &TokenList, tokens: &[usize]| {
            tokens.iter().filter(|&&it| code.is_name(it)).count()
        };
        // Putting `1 / (x ^ 8317)` in the place of a `0` does not replace a number by a number.
        let builds_needle = names(new, &change.added) > names(old, &change.removed)
            && change.added.iter().any(|&index| has_word("/ % ^ abs_diff", new.word(index)));
        let literals = change.added.iter().filter(|&&index| kind(new, index).is_some());
        added.extend(literals.map(|&index| (index, statement, builds_needle)));
        change.removed.retain(|&index| kind(old, index).is_some());
    }
    added.retain(|&(index, ..)| {
        let was_here = |was| old.word(was) == new.word(index);
        !changes.iter_mut().any(|change| take(&mut change.removed, was_here))
    });
    added.sort_by_key(|&(index, ..)| is_small(new, index));
    added.retain(|&(index, statement, builds_needle)| {
        !take(&mut changes[statement].removed, |was| {
            let is_deeper =
                || new.brackets_around(index).count() > old.brackets_around(was).count();
            kind(old, was) == kind(new, index) && !(builds_needle && is_deeper())
        })
    });
    added.into_iter().map(|(index, ..)| index).collect()
}

fn take(tokens: &mut Vec<usize>, fits: impl Fn(usize) -> bool) -> bool {
    tokens.iter().position(|&index| fits(index)).map(|found| tokens.remove(found)).is_some()
}

/// A literal can take the place only of one of its own kind.
#[derive(PartialEq)]
enum LiteralKind {
    Integer,
    Float,
    Byte,
    Character,
    Text,
}

/// The `MAX` of `u8::MAX` counts as an integer.
fn kind(code: &TokenList, index: usize) -> Option<LiteralKind> {
    match code.literal(index) {
        Some(Lit::Int(number)) if number.suffix().starts_with('f') => Some(LiteralKind::Float),
        Some(Lit::Int(_)) => Some(LiteralKind::Integer),
        Some(Lit::Float(_)) => Some(LiteralKind::Float),
        Some(Lit::Byte(_)) => Some(LiteralKind::Byte),
        Some(Lit::Char(_)) => Some(LiteralKind::Character),
        Some(_) => Some(LiteralKind::Text),
        None => (code.word_before(index, 1) == "::"
            && is_limit(code.word_before(index, 2), code.word(index)))
        .then_some(LiteralKind::Integer),
    }
}

fn is_small(code: &TokenList, index: usize) -> bool {
    let value = match code.literal(index) {
        Some(Lit::Int(number)) => number.base10_parse().ok(),
        Some(Lit::Float(number)) => number.base10_parse().ok(),
        Some(Lit::Byte(byte)) => Some(f64::from(byte.value())),
        _ => None,
    };
    value.is_some_and(|value| [0.0, 1.0, 2.0].contains(&value))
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
