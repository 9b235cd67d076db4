//! Reads a class list as Moodle, Canvas, Blackboard or a spreadsheet saves it.

mod addresses;
mod candidates;
mod columns;
mod import;
mod matching;
mod names;
mod non_students;
mod notes;
mod rows;
mod workbook;

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use columns::{Layout, Meaning};
pub use import::{RosterChoices, RosterPreview};
pub(super) use matching::look_alikes;
pub use notes::{NoteKind, RosterNote};

use crate::lab::table::{self, Table};
use crate::text;

pub const MAX_MIB: usize = 20;
const MAX_ROWS: usize = 20_000;
const HEADER: &str = "a name, and an e-mail address, login or id where there is one";
/// The kind of key that an address is.
const ADDRESS: &str = "e-mail address";

pub struct Roster {
    pub layout: Layout,
    pub students: Vec<Student>,
    /// In the order of their lines.
    pub notes: Vec<RosterNote>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "RosterStudent")]
#[schema(as = RosterStudent)]
pub struct Student {
    pub name: String,
    pub email: Option<String>,
    pub login: Option<String>,
    pub id: Option<String>,
    pub group: Option<String>,
    /// The identity columns as the file had them, by their headers.
    pub cells: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Table(#[from] table::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("This is no workbook that can be read ({0}). Save it as .xlsx or \"CSV UTF-8\".")]
    Workbook(String),
    #[error("The file is larger than the limit of {MAX_MIB} MiB.")]
    TooLarge,
    #[error("The file has more than the limit of {MAX_ROWS} rows.")]
    TooManyRows,
    #[error("The workbook has more than the limit of {} sheets.", workbook::MAX_SHEETS)]
    TooManySheets,
    #[error("No row under the header is a student.")]
    NoStudents,
    #[error("Lines {0} and {1} are different students with the same {2}. Correct one.")]
    Clash(u64, u64, &'static str),
}

impl Roster {
    pub fn read(input: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        input.take((MAX_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_MIB << 20 {
            return Err(Error::TooLarge);
        }
        let Some(sheets) = workbook::sheets(&bytes)? else { return Self::of_text(&bytes) };
        let is_other = |it: &Result<_, _>| {
            matches!(it, Err(Error::Table(table::Error::NoHeader(_) | table::Error::Empty)))
        };
        let found = sheets.iter().map(|it| Self::of_text(it)).find(|it| !is_other(it));
        found.unwrap_or(Err(table::Error::NoHeader(HEADER.into()).into()))
    }

    fn of_text(text: &[u8]) -> Result<Self, Error> {
        let mut table = Table::open(text, HEADER, |names| Layout::of(names).names_people())?;
        let mut layout = Layout::of(table.header());
        let id_header = layout.place(Meaning::Id).map(|place| table.header()[place].clone());
        let role_column = columns::role_column(table.header());
        let mut students = Students::default();
        let mut notes = Vec::new();
        for count in 1.. {
            let Some(row) = table.next_row()? else { break };
            if count > MAX_ROWS {
                return Err(Error::TooManyRows);
            }
            rows::check_visible(&layout, &row)?;
            let student = rows::read(&layout, &row)?;
            layout.has_points |= non_students::is_points_possible(&student.name);
            let line = row.line();
            let name = student.name.clone();
            let roles = role_column.map_or("", |column| row.cell(column));
            match non_students::classify(&student, id_header.as_deref().unwrap_or(""), roles) {
                Some(kind) => notes.push(RosterNote { line, name, kind, earlier_line: None }),
                None => {
                    rows::check(&layout, &row, &student)?;
                    if let Some((kind, earlier)) = students.add(student, line)? {
                        notes.push(RosterNote { line, name, kind, earlier_line: Some(earlier) });
                    }
                }
            }
        }
        if students.all.is_empty() {
            return Err(Error::NoStudents);
        }
        Ok(Self { layout, students: students.all, notes })
    }
}

/// The students of a roster that is being read.
#[derive(Default)]
struct Students {
    all: Vec<Student>,
    /// For each id, address and login, the student's place in `all` and their line.
    by_key: HashMap<(&'static str, String), (usize, u64)>,
    first_line_by_name: HashMap<String, u64>,
}

impl Students {
    /// Says whether the row repeats an earlier one or shares its name, and gives that one's line.
    fn add(&mut self, student: Student, line: u64) -> Result<Option<(NoteKind, u64)>, Error> {
        // A name alone does not show that two rows are one person.
        let keys = Vec::from_iter(student.keys().filter(|_| !student.has_only_name()));
        let earlier = keys.iter().find_map(|key| Some((key.0, *self.by_key.get(key)?)));
        if let Some((kind_of_key, (place, earlier_line))) = earlier {
            // Some systems repeat a student for each of their groups.
            return match student.is_same_row(&self.all[place]) {
                true => Ok(Some((NoteKind::Repeated, earlier_line))),
                false => Err(Error::Clash(earlier_line, line, kind_of_key)),
            };
        }
        self.by_key.extend(keys.into_iter().map(|key| (key, (self.all.len(), line))));
        let first_line = *self.first_line_by_name.entry(student.name_key()).or_insert(line);
        self.all.push(student);
        Ok((first_line != line).then_some((NoteKind::Namesake, first_line)))
    }
}

impl Student {
    /// What tells one student from all others, the surest first. With none of these, the name.
    fn keys(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let key = |value: &Option<String>| value.as_deref().map(text::caseless_key);
        // A spreadsheet drops the leading zeros of a number.
        let id = key(&self.id).map(|id| id.trim_start_matches('0').to_owned());
        let name = self.has_only_name().then(|| self.name_key());
        let all =
            [("id", id), (ADDRESS, key(&self.email)), ("login", key(&self.login)), ("name", name)];
        all.into_iter().filter_map(|(kind, key)| Some((kind, key?)))
    }

    fn name_key(&self) -> String {
        text::caseless_key(&self.name)
    }

    fn has_only_name(&self) -> bool {
        self.id.is_none() && self.email.is_none() && self.login.is_none()
    }

    fn is_same_row(&self, other: &Self) -> bool {
        self.name_key() == other.name_key() && self.keys().eq(other.keys())
    }
}
