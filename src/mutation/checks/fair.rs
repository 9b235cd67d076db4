//! A fair mutant is small, and brings no further number that could single out one input.

use similar::{Algorithm, DiffTag};
use syn::Lit;

use super::computed::{self, is_limit};
use super::edit::Edit;
use crate::mutation::code::Code;
use crate::mutation::tokens::lists;
use crate::mutation::{Flaw, Rejection};

const MAX_TOKENS: usize = 10;

/// Methods that look for the text they are given.
const SEARCHING: &str = "find matches replace replacen rfind rsplit rsplit_once split \
    split_inclusive split_once split_terminator strip_prefix strip_suffix trim_end_matches \
    trim_left_matches trim_matches trim_right_matches trim_start_matches";

pub(super) fn check(edit: &Edit) -> Result<(), Rejection> {
    let changes = changes(edit);
    let tokens: usize = changes.iter().map(|change| change.added.len()).sum();
    if tokens > MAX_TOKENS {
        return edit
            .refuse(Flaw::TooManyTokens { tokens: tokens as u32, limit: MAX_TOKENS as u32 });
    }
    let code = &edit.after.code;
    let further = further_literals(edit, changes);
    for expression in computed::numbers(edit.after.node).into_iter().map(|bytes| code.within(bytes))
    {
        let mut literals = expression.clone().filter(|&index| kind(code, index).is_some());
        if literals.all(|index| further.contains(&index)) {
            let number = code.text(expression.clone()).to_owned();
            return code.refuse(expression.start, Flaw::FurtherNumber { number });
        }
    }
    for index in further {
        let written = code.word(index).to_owned();
        match code.literal(index) {
            Some(Lit::Int(_) | Lit::Float(_) | Lit::Byte(_)) if !is_small(code, index) => {
                return code.refuse(index, Flaw::FurtherNumber { number: written });
            }
            Some(text) if is_sought(code, index) && is_rare(&text) => {
                return code.refuse(index, Flaw::FurtherText { text: written });
            }
            _ => {}
        }
    }
    Ok(())
}

/// The tokens that one statement loses and gains.
#[derive(Default)]
struct Change {
    removed: Vec<usize>,
    added: Vec<usize>,
}

fn changes(edit: &Edit) -> Vec<Change> {
    let [(old_start, old), (new_start, new)] = [&edit.before, &edit.after]
        .map(|side| (side.changed.start, side.code.words(side.changed.clone())));
    let (mut changes, mut current) = (Vec::new(), Change::default());
    for step in similar::capture_diff_slices(Algorithm::Myers, old, new) {
        let (tag, removed, added) = step.as_tag_tuple();
        if tag != DiffTag::Equal {
            current.removed.extend(removed.map(|index| old_start + index));
            current.added.extend(added.map(|index| new_start + index));
        } else if new[added].iter().any(|word| lists("; { }", word)) {
            changes.push(std::mem::take(&mut current));
        }
    }
    changes.push(current);
    changes
}

/// The added literals that were neither moved nor put in the place of another.
fn further_literals(edit: &Edit, mut changes: Vec<Change>) -> Vec<usize> {
    let (old, new) = (&edit.before.code, &edit.after.code);
    let mut added = Vec::new();
    for (statement, change) in changes.iter_mut().enumerate() {
        let names =
            |code: &Code, tokens: &[usize]| tokens.iter().filter(|&&it| code.is_name(it)).count();
        // Putting `1 / (x ^ 8317)` in the place of a `0` does not replace a number by a number.
        let builds_needle = names(new, &change.added) > names(old, &change.removed)
            && change.added.iter().any(|&index| lists("/ % ^ abs_diff", new.word(index)));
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
            kind(old, was) == kind(new, index)
                && !(builds_needle && new.depth(index) > old.depth(was))
        })
    });
    added.into_iter().map(|(index, ..)| index).collect()
}

fn take(tokens: &mut Vec<usize>, fits: impl Fn(usize) -> bool) -> bool {
    tokens.iter().position(|&index| fits(index)).map(|found| tokens.remove(found)).is_some()
}

/// A literal can take the place only of one of its own kind.
#[derive(PartialEq)]
enum Kind {
    Integer,
    Float,
    Byte,
    Character,
    Text,
}

/// The `MAX` of `u8::MAX` counts as an integer.
fn kind(code: &Code, index: usize) -> Option<Kind> {
    match code.literal(index) {
        Some(Lit::Int(number)) if number.suffix().starts_with('f') => Some(Kind::Float),
        Some(Lit::Int(_)) => Some(Kind::Integer),
        Some(Lit::Float(_)) => Some(Kind::Float),
        Some(Lit::Byte(_)) => Some(Kind::Byte),
        Some(Lit::Char(_)) => Some(Kind::Character),
        Some(_) => Some(Kind::Text),
        None => (code.back(index, 1) == "::" && is_limit(code.back(index, 2), code.word(index)))
            .then_some(Kind::Integer),
    }
}

fn is_small(code: &Code, index: usize) -> bool {
    let value = match code.literal(index) {
        Some(Lit::Int(number)) => number.base10_parse().ok(),
        Some(Lit::Float(number)) => number.base10_parse().ok(),
        Some(Lit::Byte(byte)) => Some(f64::from(byte.value())),
        _ => None,
    };
    value.is_some_and(|value| [0.0, 1.0, 2.0].contains(&value))
}

/// Whether the literal is what a method searches for, or an alternative of a pattern.
fn is_sought(code: &Code, index: usize) -> bool {
    let mut brackets = std::iter::successors(code.parent(index), |&inner| code.parent(inner));
    let call = brackets.find(|&opening| code.word(opening) != "[");
    let is_first_argument =
        |opening| code.entries(opening).first().is_some_and(|it| it.contains(&index));
    call.is_some_and(|opening| {
        lists(SEARCHING, code.back(opening, 1)) && is_first_argument(opening)
    }) || code.back(index, 1) == "|"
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
