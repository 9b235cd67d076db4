//! An edit of a text, which leaves the layout and comments around it alone.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Replaces the bytes in `range` with `text`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    /// The smallest single edit that turns `before` into `after`.
    pub fn between(before: &str, after: &str) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        }
        let start = shared(before.chars().zip(after.chars()));
        let end = shared(before[start..].chars().rev().zip(after[start..].chars().rev()));
        Self { range: start..before.len() - end, text: after[start..after.len() - end].to_owned() }
    }

    /// The smallest that cuts no word or symbol in two.
    pub fn between_words(before: &str, after: &str) -> Self {
        let Self { range, .. } = Self::between(before, after);
        let is_inside = |it: char| !it.is_whitespace();
        let start = before[..range.start].trim_end_matches(is_inside).len();
        let kept = before[range.end..].trim_start_matches(is_inside).len();
        Self { range: start..before.len() - kept, text: after[start..after.len() - kept].into() }
    }

    /// The edit that removes these bytes and keeps their line ends.
    pub fn blank_out(text: &str, range: Range<usize>) -> Self {
        Self { text: RemovedCodeSpacing::KeepLines.filler(text, range.clone()), range }
    }

    pub fn apply(&self, text: &str) -> String {
        [&text[..self.range.start], &self.text, &text[self.range.end..]].concat()
    }

    /// Makes all the edits. Those at one place keep their order, with insertions first.
    pub fn apply_all<'a>(text: &str, edits: impl IntoIterator<Item = &'a Self>) -> String {
        Self::apply_noting(text, edits.into_iter().map(|edit| (edit, ())), |(), _| {})
    }

    /// Like `apply_all`, and tells `note` where the text of each edit starts in the result.
    pub fn apply_noting<'a, T>(
        text: &str,
        edits: impl Iterator<Item = (&'a Self, T)>,
        mut note: impl FnMut(T, usize),
    ) -> String {
        let mut edits: Vec<_> = edits.collect();
        edits.sort_by_key(|(edit, _)| (edit.range.start, edit.range.end));
        let (mut result, mut done) = (String::new(), 0);
        for (edit, tag) in edits {
            result.push_str(&text[done..edit.range.start]);
            note(tag, result.len());
            result.push_str(&edit.text);
            done = edit.range.end;
        }
        result + &text[done..]
    }
}

/// What takes the place of the code that is cut from a file.
#[derive(Clone, Copy, PartialEq)]
pub enum RemovedCodeSpacing {
    /// Its line ends, so that a refusal has the line of the whole file.
    KeepLines,
    /// Nothing, for a text that people will read.
    Compact,
}

impl RemovedCodeSpacing {
    pub fn filler(self, text: &str, cut: Range<usize>) -> String {
        match self {
            Self::KeepLines => text[cut].matches('\n').collect(),
            Self::Compact => String::new(),
        }
    }
}
