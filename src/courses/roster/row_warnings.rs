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
    pub kind: RosterNoteKind,
    /// The line of the row that this one repeats, or whose name it shares.
    pub earlier_line: Option<u64>,
}

/// Why a row was left out, or needs a look.
#[derive(Clone, Copy, PartialEq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterNoteKind {
    /// A row of dates, points or totals.
    NotAPerson,
    TestStudent,
    Staff,
    /// An earlier row has the same student, who is read once.
    Repeated,
    /// An earlier row has the same name. Both are students.
    Namesake,
}

impl RosterNoteKind {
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
        let remark = match self.kind {
            RosterNoteKind::NotAPerson => "is no student",
            RosterNoteKind::TestStudent => "is a test student",
            RosterNoteKind::Staff => "has a staff role",
            RosterNoteKind::Repeated => &format!("repeats the student of line {earlier}"),
            RosterNoteKind::Namesake => {
                let advice = "Both are kept, so delete one if they are one person.";
                return write!(formatter, " has the same name as line {earlier}. {advice}");
            }
        };
        write!(formatter, " {remark}, and is left out.")
    }
}
