//! Reads a class list as Moodle, Canvas, Blackboard or a spreadsheet saves it.

mod account_matching;
mod address_changes;
mod candidate_accounts;
mod columns;
mod import;
mod non_students;
mod row_warnings;
mod rows;
mod student;
mod student_names;
mod xlsx;

use std::collections::HashMap;
use std::io::{self, Read};

use crate::site::csv_files::{CsvError, CsvReader};
pub use account_matching::look_alikes;
pub use columns::{ColumnMeaning, RosterColumn, RosterLayout};
pub use import::{RosterImportChoices, RosterPreview, import_roster};
use row_warnings::{RosterNote, RosterNoteKind};
pub use student::RosterStudent;

pub const MAX_MIB: usize = 20;
const MAX_ROWS: usize = 20_000;
const HEADER: &str = "a name, and an e-mail address, login or id where there is one";

/// A class list as it was read from a file.
pub struct Roster {
    pub layout: RosterLayout,
    pub students: Vec<RosterStudent>,
    /// In the order of their lines.
    pub notes: Vec<RosterNote>,
}

/// Why a roster cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum RosterError {
    #[error(transparent)]
    Table(#[from] CsvError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("This is no workbook that can be read ({0}). Save it as .xlsx or \"CSV UTF-8\".")]
    Workbook(String),
    #[error("The file is larger than the limit of {MAX_MIB} MiB.")]
    TooLarge,
    #[error("The file has more than the limit of {MAX_ROWS} rows.")]
    TooManyRows,
    #[error("The workbook has more than the limit of {} sheets.", xlsx::MAX_SHEETS)]
    TooManySheets,
    #[error("No row under the header is a student.")]
    NoStudents,
    #[error("Lines {0} and {1} are different students with the same {2}. Correct one.")]
    Clash(u64, u64, &'static str),
}

impl Roster {
    pub fn read(input: impl Read) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        input.take((MAX_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_MIB << 20 {
            return Err(RosterError::TooLarge);
        }
        let Some(sheets) = xlsx::sheets(&bytes)? else { return Self::from_csv(&bytes) };
        let is_other = |it: &Result<_, _>| {
            matches!(it, Err(RosterError::Table(CsvError::NoHeader(_) | CsvError::Empty)))
        };
        let found = sheets.iter().map(|it| Self::from_csv(it)).find(|it| !is_other(it));
        found.unwrap_or(Err(CsvError::NoHeader(HEADER.into()).into()))
    }

    fn from_csv(text: &[u8]) -> Result<Self, RosterError> {
        let is_header = |names: &[String]| RosterLayout::from_headers(names).names_people();
        let mut table = CsvReader::open(text, HEADER, is_header)?;
        let mut layout = RosterLayout::from_headers(table.header());
        let id_header =
            layout.column_index(ColumnMeaning::Id).map(|place| table.header()[place].clone());
        let role_column = columns::role_column(table.header());
        let mut students = ParsedRosterStudents::default();
        let mut notes = Vec::new();
        for count in 1.. {
            let Some(row) = table.next_row()? else { break };
            if count > MAX_ROWS {
                return Err(RosterError::TooManyRows);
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
            return Err(RosterError::NoStudents);
        }
        Ok(Self { layout, students: students.all, notes })
    }
}

/// The students of a roster that is being read.
#[derive(Default)]
struct ParsedRosterStudents {
    all: Vec<RosterStudent>,
    /// For each id, address and login, the student's place in `all` and their line.
    by_key: HashMap<(&'static str, String), (usize, u64)>,
    first_line_by_name: HashMap<String, u64>,
}

impl ParsedRosterStudents {
    /// Says whether the row repeats an earlier one or shares its name, and gives that one's line.
    fn add(
        &mut self,
        student: RosterStudent,
        line: u64,
    ) -> Result<Option<(RosterNoteKind, u64)>, RosterError> {
        // A name alone does not show that two rows are one person.
        let keys = Vec::from_iter(student.keys().filter(|_| !student.has_only_name()));
        let earlier = keys.iter().find_map(|key| Some((key.0, *self.by_key.get(key)?)));
        if let Some((kind_of_key, (place, earlier_line))) = earlier {
            // Some systems repeat a student for each of their groups.
            return match student.is_same_row(&self.all[place]) {
                true => Ok(Some((RosterNoteKind::Repeated, earlier_line))),
                false => Err(RosterError::Clash(earlier_line, line, kind_of_key)),
            };
        }
        self.by_key.extend(keys.into_iter().map(|key| (key, (self.all.len(), line))));
        let first_line = *self.first_line_by_name.entry(student.name_key()).or_insert(line);
        self.all.push(student);
        Ok((first_line != line).then_some((RosterNoteKind::Namesake, first_line)))
    }
}
