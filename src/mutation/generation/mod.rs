//! Turns the edits that a language's operators propose into mutants: numbered, distinct, and each
//! with its line and column.

mod duplicate_filter;
mod proposed_edit;

use std::collections::HashMap;

use super::tokens::Token;
use super::{Operator, OperatorMutant};
use duplicate_filter::DuplicateFilter;
pub use proposed_edit::{MAX_TEXT, ProposedEdit, bracketed, would_join};

/// File names hold at most 255 bytes.
const MAX_NAME: usize = 120;

/// The edits of one file so far, each with its id.
#[derive(Default)]
pub struct MutantList {
    counts: HashMap<(String, Operator), usize>,
    found: Vec<(String, ProposedEdit)>,
}

impl MutantList {
    /// Adds the edits of one item. An edit that is not kept still takes its number.
    pub fn add(
        &mut self,
        item: &str,
        mut edits: Vec<ProposedEdit>,
        mut keeps: impl FnMut(&ProposedEdit) -> bool,
    ) {
        edits.sort_by_key(|edit| edit.splice.range.start);
        for edit in edits {
            // Some file systems ignore letter case.
            let count = self.counts.entry((item.to_lowercase(), edit.operator)).or_insert(0);
            *count += 1;
            if keeps(&edit) {
                self.found.push((format!("{item}-{}-{count}", edit.operator), edit));
            }
        }
    }

    /// In the order of the text. No two have the same tokens, and none has the subject's.
    /// `tokenise` splits the new text of an edit in the way that gave `tokens`.
    pub fn finish(
        mut self,
        text: &str,
        tokens: &[Token],
        tokenise: impl Fn(&str) -> Option<Vec<Token>>,
    ) -> Vec<OperatorMutant> {
        // Where two operators make the same mutant, it belongs to the one that is listed first.
        self.found.sort_by_key(|(_, edit)| edit.operator);
        let mut distinct = DuplicateFilter::new(tokens);
        self.found.retain(|(_, ProposedEdit { splice, .. })| {
            tokenise(&splice.text).is_some_and(|new| distinct.is_new(&splice.range, &new))
        });
        self.found.sort_by_key(|(_, edit)| edit.splice.range.start);
        describe(text, self.found)
    }
}

/// Makes a path such as `Lift-enter` fit for the name of a file.
pub fn item_name(path: &str) -> String {
    let plain = |letter: char| if letter.is_ascii() && letter != '$' { letter } else { '_' };
    path.chars().map(plain).take(MAX_NAME).collect()
}

/// Counts lines and columns in one pass over the text.
fn describe(text: &str, found: Vec<(String, ProposedEdit)>) -> Vec<OperatorMutant> {
    let (mut passed, mut line, mut column) = (0, 1, 1);
    let describe = |(id, ProposedEdit { operator, splice, context }): (String, ProposedEdit)| {
        for letter in text[passed..splice.range.start].chars() {
            (line, column) = if letter == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        passed = splice.range.start;
        let context = &text[splice.range.end..][..context];
        let original = [&text[splice.range.clone()], context].concat();
        let replacement = [&splice.text, context].concat().trim().to_owned();
        OperatorMutant { id, operator, line, column, original, replacement, splice }
    };
    found.into_iter().map(describe).collect()
}
