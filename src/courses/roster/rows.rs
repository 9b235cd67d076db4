//! Reads one row of a roster as a student.

use super::columns::{ColumnMeaning, RosterLayout};
use super::student::RosterStudent;
use super::student_names::full_name;
use crate::accounts::normal_email;
use crate::site::csv_files::{CsvError, CsvRow, unguarded};
use crate::text;

const MAX_CELL: usize = 300;
const NAME_COLUMNS: [ColumnMeaning; 3] =
    [ColumnMeaning::Name, ColumnMeaning::First, ColumnMeaning::Last];

/// The row as it is, since it may be no student's. [`check`] follows for those that are.
pub(super) fn read(layout: &RosterLayout, row: &CsvRow) -> Result<RosterStudent, CsvError> {
    if let Some(long) = layout.columns.iter().find(|column| row.cell(column.place).len() > MAX_CELL)
    {
        return Err(row.fault(long.place, "The cell is too long. Is a quote left open?"));
    }
    let cell = |place| match plain(row.cell(place)) {
        id if layout.column_index(ColumnMeaning::Id) == Some(place) => plain_id(&id),
        other => other,
    };
    let get = |meaning| layout.column_index(meaning).map(cell).filter(|cell| !cell.is_empty());
    let email =
        get(ColumnMeaning::Email).filter(|cell| cell != "-").map(|cell| text::caseless_key(&cell));
    let login = get(ColumnMeaning::Login);
    let id = get(ColumnMeaning::Id);
    let [named, first, last] = NAME_COLUMNS.map(get);
    let name = full_name(named, first, last).filter(|name| !name.is_empty());
    let stand_in = || login.clone().or(email.clone()).or(id.clone()).unwrap_or_default();
    let cells = layout.columns.iter().map(|column| (column.header.clone(), cell(column.place)));
    Ok(RosterStudent {
        name: name.unwrap_or_else(stand_in),
        cells: cells.collect(),
        email,
        login,
        id,
        group: get(ColumnMeaning::Group),
    })
}

/// Refuses a student's row whose address is none, or whose name would deceive those who see it.
pub(super) fn check(
    layout: &RosterLayout,
    row: &CsvRow,
    student: &RosterStudent,
) -> Result<(), CsvError> {
    if let (Some(email), Some(place)) = (&student.email, layout.column_index(ColumnMeaning::Email))
    {
        normal_email(email).map_err(|cause| row.fault(place, cause))?;
    }
    let reversed = layout.columns.iter().find(|it| text::reverses_direction(row.cell(it.place)));
    let message =
        "The cell has a hidden character that reverses the direction of text. Type it again.";
    reversed.map_or(Ok(()), |column| Err(row.fault(column.place, message)))
}

/// Refuses a row whose name is filled in, but with nothing that can be seen.
pub(super) fn check_visible(layout: &RosterLayout, row: &CsvRow) -> Result<(), CsvError> {
    let places = NAME_COLUMNS.into_iter().filter_map(|meaning| layout.column_index(meaning));
    let filled =
        Vec::from_iter(places.filter(|&place| !row.cell(place).trim_matches('\0').is_empty()));
    let is_invisible = |&place: &usize| text::is_deceptive_name(&text::tidy(row.cell(place)));
    match filled.first() {
        Some(&place) if filled.iter().all(is_invisible) => {
            Err(row.fault(place, "The name has only invisible characters. Type it again."))
        }
        _ => Ok(()),
    }
}

/// A script that takes a column of ids for decimals writes `501.0`.
fn plain_id(id: &str) -> String {
    let id = text::key(id);
    let is_number = |whole: &&str| whole.bytes().all(|byte| byte.is_ascii_digit());
    id.strip_suffix(".0").filter(is_number).unwrap_or(&id).to_owned()
}

/// The cell, tidied and without the marks by which a spreadsheet keeps a number as text.
fn plain(cell: &str) -> String {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let starts_with_digit = |rest: &&str| rest.starts_with(|first: char| first.is_ascii_digit());
    let marked = cell.strip_prefix('\'').filter(starts_with_digit);
    text::tidy(formula.or(marked).unwrap_or(unguarded(cell))).into_owned()
}
