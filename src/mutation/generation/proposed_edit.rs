//! One operator's edit, written so that every line keeps its number and no two tokens run together.

use std::ops::Range;

use crate::mutation::{Operator, Splice};

/// Edits that repeat more bytes than this are not made. A chain of a thousand operators would
/// otherwise be copied thousands of times.
pub const MAX_TEXT: usize = 512;

/// An edit that may become a mutant.
pub struct ProposedEdit {
    pub operator: Operator,
    pub splice: Splice,
    /// How many of the following bytes to show with it.
    pub context: usize,
}

impl ProposedEdit {
    /// Replaces a range of the file's text. Gives nothing where `new` is too long.
    pub fn replacing(
        operator: Operator,
        file: &str,
        range: Range<usize>,
        new: &str,
    ) -> Option<Self> {
        if new.len() > MAX_TEXT {
            return None;
        }
        let (before, after) = (&file[..range.start], &file[range.end..]);
        let lines = |text: &str| text.matches('\n').count();
        let lost_lines = lines(&file[range.clone()]).saturating_sub(lines(new));
        let mut text = [new, &"\n".repeat(lost_lines)].concat();
        if would_join(before, if text.is_empty() { after } else { &text }) {
            text.insert(0, ' ');
        }
        if would_join(&text, after) {
            text.push(' ');
        }
        Some(Self { operator, splice: Splice { range, text }, context: 0 })
    }

    /// Puts a statement in front of another, on its line.
    pub fn prepending(operator: Operator, file: &str, statement: Range<usize>, new: &str) -> Self {
        let range = statement.start..statement.start;
        let context = file[statement].lines().next().map_or(0, str::len);
        Self { operator, splice: Splice { range, text: format!("{new} ") }, context }
    }
}

pub fn bracketed(text: &str, wraps: bool) -> String {
    if wraps { format!("({text})") } else { text.to_owned() }
}

/// Such as `/` before `*b`, which would open a comment, or `return` before `x`.
pub fn would_join(left: &str, right: &str) -> bool {
    let both = |fits: fn(char) -> bool| left.ends_with(fits) && right.starts_with(fits);
    both(|letter| letter.is_alphanumeric() || "_$".contains(letter))
        || both(|letter| "+-*/%&|^<>=!".contains(letter))
}
