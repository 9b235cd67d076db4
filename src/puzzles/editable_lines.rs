//! The lines of a subject that an attack may change.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::error::PuzzleError;

/// The first and the last line that a player may change, counted from 1.
#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
pub struct EditableLines {
    pub first: u32,
    pub last: u32,
}

impl EditableLines {
    /// A range may reach past the subject's end. The error is advice for the author.
    pub(super) fn new(first: u32, last: u32, subject: &str) -> Result<Self, String> {
        let count = subject.lines().count() as u32;
        let lines = Self { first: first.max(1), last: last.min(count) };
        if lines.first > lines.last {
            return Err(format!("No line can be edited. Give a range within 1 to {count}."));
        }
        Ok(lines)
    }

    /// The lines before and after must still be there, though their layout may differ. So lines can
    /// be added at either end of the range.
    pub(super) fn check(self, subject: &str, mutant: &str) -> Result<(), PuzzleError> {
        let Self { first, last } = self;
        let before = without_layout(subject.lines().take(first as usize - 1));
        let after = without_layout(subject.lines().skip(last as usize));
        let mutant = without_layout(mutant.trim_start_matches('\u{feff}').lines());
        match mutant.strip_prefix(&before).is_some_and(|rest| rest.ends_with(&after)) {
            true => Ok(()),
            false => Err(PuzzleError::OutsideEditableLines { first, last }),
        }
    }
}

/// White space inside a string or a character is no layout, so it stays.
fn without_layout<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let mut kept = String::new();
    for line in lines {
        let start = line.find(['"', '\'']).unwrap_or(line.len());
        let end = line.rfind(['"', '\'']).unwrap_or(line.len());
        kept.extend(line[..start].split_whitespace());
        kept.push_str(&line[start..end]);
        kept.extend(line[end..].split_whitespace());
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    const SUBJECT: &str = "f(\"a b\") {\n    x = 1;\n    y = 2;\n    z = 3;\n}\n";

    #[test]
    fn only_the_range_may_change() {
        let lines = EditableLines::new(2, 3, SUBJECT).unwrap();
        let rows = [
            ("x = 1", "x = 9", true),
            ("    y = 2;\n", "", true),
            ("y = 2;", "y = 2;\n    y++;", true),
            ("{\n", "{ x++;\r\n", true),
            ("    z = 3", "\tz=3", true),
            ("z = 3", "z = 4", false),
            ("z = 3;", "z = 3; z++;", false),
            ("f(", "g(", false),
            ("a b", "ab", false),
        ];
        for (from, to, is_allowed) in rows {
            let mutant = SUBJECT.replace(from, to);
            assert_eq!(lines.check(SUBJECT, &mutant).is_ok(), is_allowed, "{mutant}");
        }
    }

    #[test]
    fn a_range_must_hold_a_line() {
        assert_eq!(EditableLines::new(0, 99, SUBJECT).map(|lines| lines.last), Ok(5));
        assert!(EditableLines::new(3, 2, SUBJECT).is_err());
        assert!(EditableLines::new(6, 9, SUBJECT).is_err());
    }
}
