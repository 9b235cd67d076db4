//! The grades as one CSV file, behind the roster's own columns, so that its system takes them back.

use std::error::Error;

use itertools::{Itertools, chain};

use super::weighting::Grade;
use crate::courses::class::{Class, ClassPerson};
use crate::courses::roster::{ColumnMeaning, RosterColumn, RosterLayout};
use crate::site::csv_files::spreadsheet_safe;

const COLUMNS: [&str; 5] =
    ["Mutaduel", "Mutaduel suite", "Mutaduel puzzles", "Mutaduel labels", "Mutaduel participation"];

pub(super) fn write<'a>(
    class: &Class,
    rows: impl Iterator<Item = (&'a ClassPerson, &'a Grade)>,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let layout = class.layout.clone().unwrap_or_else(RosterLayout::plain);
    let values = |grade: &Grade| chain!([grade.total], grade.parts.into_array()).collect_vec();
    let rows = Vec::from_iter(rows.map(|(person, grade)| (person, values(grade))));
    // Each column becomes an item in the gradebook there, so an empty one is left out.
    let is_used = |&at: &usize| at == 0 || rows.iter().any(|(_, values)| values[at].is_some());
    let used = (0..COLUMNS.len()).filter(is_used).collect_vec();

    let mut sheet = csv::Writer::from_writer(Vec::new());
    let headers = layout.columns.iter().map(|column| column.header.as_str());
    let headers = headers.chain(used.iter().map(|&at| COLUMNS[at]));
    sheet.write_record(headers.map(|it| spreadsheet_safe(it).into_owned()))?;
    if layout.has_points {
        let blanks = (1..layout.columns.len()).map(|_| "");
        let points = used.iter().map(|_| "100");
        sheet.write_record(chain!(["Points Possible"], blanks, points))?;
    }
    for (person, values) in rows {
        let identity = layout.columns.iter().map(|column| cell(person, column));
        let percent = |share: f64| format!("{:.2}", 100.0 * share);
        let grades = used.iter().map(|&at| values[at].map(percent).unwrap_or_default());
        sheet.write_record(identity.chain(grades))?;
    }
    Ok(sheet.into_inner()?)
}

/// The roster's own cell, or in a class without a roster, the account's name or address.
fn cell(person: &ClassPerson, column: &RosterColumn) -> String {
    let cell = match (&person.member.listed, column.meaning) {
        (Some(row), _) => row.cells.get(&column.header),
        (None, Some(ColumnMeaning::Email)) => person.account.email.as_ref(),
        (None, _) => Some(&person.distinct_name),
    };
    spreadsheet_safe(cell.map_or("", String::as_str)).into_owned()
}
