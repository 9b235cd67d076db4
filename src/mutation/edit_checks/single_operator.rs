//! The strictest level: one operator, literal or variable replaced, or one statement deleted.

use std::collections::HashSet;
use std::ops::{Deref, Range};

use super::{BodyEdit, BodyVersion};
use crate::mutation::tokens::overlapping_ends;
use crate::mutation::{IndexedTokens, OperatorTables, SourceErrorKind, SourceResult};

/// The parts of a body, each as the indices of its tokens.
#[derive(Default)]
pub struct ReplaceableParts {
    pub operands: HashSet<Range<usize>>,
    pub statements: Vec<Range<usize>>,
    /// They stand in for a deleted statement, where the grammar needs one.
    pub empty_statements: Vec<Range<usize>>,
}

pub fn check_single_operator<'a, Code: Deref<Target = IndexedTokens<'a>>, Node>(
    edit: &BodyEdit<Code, Node>,
    tables: &OperatorTables,
    parts: impl Fn(&BodyVersion<Code, Node>) -> ReplaceableParts,
) -> SourceResult {
    let BodyEdit { before, after } = edit;
    let is_operator = |side: &BodyVersion<Code, Node>| {
        let word = side.code.word(side.changed.start);
        let is_symbol = !word.starts_with(char::is_alphabetic);
        let has_family = tables.replacements(word).next().is_some();
        side.changed.len() == 1 && (word == "!" || is_symbol && has_family)
    };
    if is_operator(before) && is_operator(after) {
        return Ok(());
    }
    let (old, new) = (parts(before), parts(after));
    let [old_words, new_words] = [before, after].map(|side| side.code.all_words());
    let (shared_start, shared_end) = overlapping_ends(old_words, new_words);

    // What stands in the mutant in the place of these tokens, if all the rest is the same.
    let successor = |part: &Range<usize>| {
        let rest = old_words.len() - part.end;
        let end = new_words.len().checked_sub(rest)?;
        (part.start <= shared_start && rest <= shared_end).then_some(part.start..end)
    };
    let replaces =
        old.operands.iter().filter_map(successor).any(|part| new.operands.contains(&part));
    let deletes = old
        .statements
        .iter()
        .filter_map(successor)
        .any(|part| part.start == part.end || new.empty_statements.contains(&part));
    if replaces || deletes { Ok(()) } else { edit.refuse(SourceErrorKind::NotOneOperator) }
}
