//! What the reader of a roster says about single rows.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// A row that was left out, or that the class's owner should look at.
#[derive(Serialize, TS, ToSchema)]
pub struct RosterNote {
    pub line: u64,
    pub name: String,
    pub kind: NoteKind,
    /// The line of the row that this one repeats, or whose name it shares.
    pub earlier_line: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RosterNoteKind")]
#[schema(as = RosterNoteKind)]
pub enum NoteKind {
    /// A row of dates, points or totals.
    NotAPerson,
    TestStudent,
    Staff,
    /// An earlier row has the same student, who is read once.
    Repeated,
    /// An earlier row has the same name. Both are students.
    Namesake,
}

impl NoteKind {
    pub fn is_no_student(self) -> bool {
        matches!(self, Self::NotAPerson | Self::TestStudent | Self::Staff)
    }
}

impl fmt::Display for RosterNote {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Line {}", self.line)?;
        if !self.name.is_empty() {
            write!(formatter, " ({})", self.name)?;
        }
        let earlier = self.earlier_line.unwrap_or_default();
        match self.kind {
            NoteKind::NotAPerson => write!(formatter, " is no student, and is left out."),
            NoteKind::TestStudent => write!(formatter, " is a test student, and is left out."),
            NoteKind::Staff => write!(formatter, " has a staff role, and is left out."),
            NoteKind::Repeated => {
                write!(formatter, " repeats the student of line {earlier}, and is left out.")
            }
            NoteKind::Namesake => write!(
                formatter,
                " has the same name as line {earlier}. Both are kept, so delete one if they are one person."
            ),
        }
    }
}
