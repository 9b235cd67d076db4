//! A fair mutant is small, and brings no further number or text that could single out one input.

use std::ops::{Deref, Range};

use similar::{Algorithm, DiffTag};

use super::BodyEdit;
use crate::mutation::tokens::has_word;
use crate::mutation::{IndexedTokens, SourceErrorKind, SourceResult};

const MAX_TOKENS: usize = 10;

/// What a language tells about the tokens of a body.
pub trait FairnessTokens<'a>: Deref<Target = IndexedTokens<'a>> {
    /// The operators and calls that can turn one input into a zero, or a zero into a difference.
    const NEEDLE_OPERATORS: &'static str;

    fn is_identifier(&self, index: usize) -> bool;
    fn literal_kind(&self, index: usize) -> Option<LiteralKind>;
    /// Whether the literal is 0, 1 or 2.
    fn is_small(&self, index: usize) -> bool;
    /// Whether the literal is a number, or is used as one.
    fn is_number(&self, index: usize) -> bool;
    /// Whether the code looks for this text, and few inputs have it.
    fn is_rare_search(&self, index: usize) -> bool;
}

/// `computed_numbers` are the bytes of the mutant's expressions that make a number from literals
/// alone, the outermost first.
pub fn check_size_and_literals<'a, Code: FairnessTokens<'a>, Node>(
    edit: &BodyEdit<Code, Node>,
    computed_numbers: Vec<Range<usize>>,
) -> SourceResult {
    let changes = changes(edit);
    let tokens: usize = changes.iter().map(|change| change.added.len()).sum();
    if tokens > MAX_TOKENS {
        let limit = MAX_TOKENS as u32;
        return edit.refuse(SourceErrorKind::TooManyTokens { tokens: tokens as u32, limit });
    }
    let code = &edit.after.code;
    let further = further_literals(edit, changes);
    for bytes in computed_numbers {
        let expression = code.within(bytes);
        let mut literals = expression.clone().filter(|&index| code.literal_kind(index).is_some());
        if literals.all(|index| further.contains(&index)) {
            let number = code.text(expression.clone()).to_owned();
            return code.refuse(expression.start, SourceErrorKind::FurtherNumber { number });
        }
    }
    for index in further {
        let written = code.word(index).to_owned();
        if code.is_number(index) && !code.is_small(index) {
            return code.refuse(index, SourceErrorKind::FurtherNumber { number: written });
        }
        if code.is_rare_search(index) {
            return code.refuse(index, SourceErrorKind::FurtherText { text: written });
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

fn changes<'a, Code: FairnessTokens<'a>, Node>(edit: &BodyEdit<Code, Node>) -> Vec<StatementDiff> {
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
fn further_literals<'a, Code: FairnessTokens<'a>, Node>(
    edit: &BodyEdit<Code, Node>,
    mut changes: Vec<StatementDiff>,
) -> Vec<usize> {
    let (old, new) = (&edit.before.code, &edit.after.code);
    let mut added = Vec::new();
    for (statement, change) in changes.iter_mut().enumerate() {
        let names = |code: &Code, tokens: &[usize]| {
            tokens.iter().filter(|&&index| code.is_identifier(index)).count()
        };
        // Putting `1 / (x ^ 8317)` in the place of a `0` does not replace a number by a number.
        let builds_needle = names(new, &change.added) > names(old, &change.removed)
            && change.added.iter().any(|&index| has_word(Code::NEEDLE_OPERATORS, new.word(index)));
        let literals = change.added.iter().filter(|&&index| new.literal_kind(index).is_some());
        added.extend(literals.map(|&index| (index, statement, builds_needle)));
        change.removed.retain(|&index| old.literal_kind(index).is_some());
    }
    added.retain(|&(index, ..)| {
        let was_here = |was| old.word(was) == new.word(index);
        !changes.iter_mut().any(|change| take(&mut change.removed, was_here))
    });
    added.sort_by_key(|&(index, ..)| new.is_small(index));
    added.retain(|&(index, statement, builds_needle)| {
        !take(&mut changes[statement].removed, |was| {
            let is_deeper =
                || new.brackets_around(index).count() > old.brackets_around(was).count();
            old.literal_kind(was) == new.literal_kind(index) && !(builds_needle && is_deeper())
        })
    });
    added.into_iter().map(|(index, ..)| index).collect()
}

fn take(tokens: &mut Vec<usize>, fits: impl Fn(usize) -> bool) -> bool {
    tokens.iter().position(|&index| fits(index)).map(|found| tokens.remove(found)).is_some()
}

/// A literal can take the place only of one of its own kind.
#[derive(Clone, Copy, PartialEq)]
pub enum LiteralKind {
    Integer,
    Float,
    Byte,
    Character,
    Text,
}
