//! Reads a class list as Moodle, Canvas, Blackboard or a spreadsheet saves it.

mod addresses;
mod candidates;
mod columns;
mod import;
mod matching;
mod workbook;

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Read};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use columns::{Layout, Meaning};
pub use import::{RosterChoices, RosterPreview};
pub(super) use matching::look_alikes;

use crate::accounts;
use crate::lab::table::{self, Row, Table, unguarded};

pub const MAX_MIB: usize = 20;
const MAX_ROWS: usize = 20_000;
const MAX_CELL: usize = 300;
const HEADER: &str = "a name, and an e-mail address, login or id where there is one";
/// The kind of key that an address is.
const ADDRESS: &str = "e-mail address";
/// Canvas has such a row under its header, and wants it back.
const POINTS: [&str; 2] = ["points possible", "pontos possíveis"];

pub struct Roster {
    pub layout: Layout,
    pub students: Vec<Student>,
    /// The lines of rows that are no students, such as Canvas's test student.
    pub skipped: Vec<u64>,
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
        let layout = Layout::of(table.header());
        let mut roster = Self { layout, students: Vec::new(), skipped: Vec::new() };
        let mut seen = HashMap::new();
        for count in 1.. {
            let Some(row) = table.next_row()? else { break };
            if count > MAX_ROWS {
                return Err(Error::TooManyRows);
            }
            let student = roster.layout.student(&row)?;
            roster.layout.has_points |= POINTS.contains(&&*student.name.to_lowercase());
            if !student.is_real() {
                roster.skipped.push(row.line());
                continue;
            }
            let earlier = student.keys().find_map(|key| Some((key.0, *seen.get(&key)?)));
            match earlier {
                // Some systems repeat a student for each of their groups.
                Some((_, (at, _))) if student.is_same_row(&roster.students[at]) => {}
                Some((what, (_, line))) => return Err(Error::Clash(line, row.line(), what)),
                None => {
                    seen.extend(
                        student.keys().map(|key| (key, (roster.students.len(), row.line()))),
                    );
                    roster.students.push(student);
                }
            }
        }
        if roster.students.is_empty() { Err(Error::NoStudents) } else { Ok(roster) }
    }
}

impl Layout {
    fn student(&self, row: &Row) -> Result<Student, table::Error> {
        if let Some(long) = self.columns.iter().find(|it| row.cell(it.place).len() > MAX_CELL) {
            return Err(row.fault(long.place, "The cell is too long. Is a quote left open?"));
        }
        let get =
            |meaning| self.place(meaning).map(|at| plain(row.cell(at))).filter(|it| !it.is_empty());
        let email = get(Meaning::Email).filter(|it| it != "-").map(|it| accounts::email(&it));
        let email = email
            .transpose()
            .map_err(|cause| row.fault(self.place(Meaning::Email).unwrap_or(0), cause))?;
        let parts = Vec::from_iter([Meaning::First, Meaning::Last].into_iter().filter_map(get));
        let whole = get(Meaning::Name).map(|name| match name.split_once(',') {
            Some((last, first)) => format!("{} {}", first.trim(), last.trim()).trim().to_owned(),
            None => name,
        });
        let (login, id) = (get(Meaning::Login), get(Meaning::Id));
        let name = if parts.len() == 2 || whole.is_none() {
            parts.join(" ")
        } else {
            whole.unwrap_or_default()
        };
        let stand_in = || login.clone().or(email.clone()).or(id.clone()).unwrap_or_default();
        Ok(Student {
            name: Some(name).filter(|it| !it.is_empty()).unwrap_or_else(stand_in),
            cells: self
                .columns
                .iter()
                .map(|it| (it.header.clone(), plain(row.cell(it.place))))
                .collect(),
            email,
            login,
            id,
            group: get(Meaning::Group),
        })
    }
}

impl Student {
    /// What tells one student from all others, the surest first. With none of these, the name.
    fn keys(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        // A spreadsheet drops the leading zeros of a number.
        let id = self.id.as_deref().map(|it| it.trim_start_matches('0'));
        let all = [("id", id), (ADDRESS, self.email.as_deref()), ("login", self.login.as_deref())];
        let name = all.iter().all(|it| it.1.is_none()).then_some(("name", Some(&*self.name)));
        let keys =
            all.into_iter().chain(name).filter_map(|(what, it)| Some((what, it?.to_lowercase())));
        Vec::from_iter(keys).into_iter()
    }

    fn is_same_row(&self, other: &Self) -> bool {
        self.name == other.name && self.keys().eq(other.keys())
    }

    fn is_real(&self) -> bool {
        let name = self.name.to_lowercase();
        let is_made_up = POINTS.contains(&&*name)
            || ["test student", "aluno de teste", "teste aluno", "total"].contains(&&*name);
        name.contains(char::is_alphanumeric)
            && !(is_made_up && self.email.is_none() && (self.id.is_none() || name == "total"))
    }
}

/// Without the marks by which a spreadsheet keeps a number as text, and with single spaces.
fn plain(cell: &str) -> String {
    let formula = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
    let marked = cell.strip_prefix('\'').filter(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let words = formula
        .or(marked)
        .unwrap_or(unguarded(cell))
        .split(|c: char| c.is_whitespace() || c.is_control());
    Vec::from_iter(words.filter(|it| !it.is_empty())).join(" ")
}
