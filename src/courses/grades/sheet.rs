//! The grades as one CSV file, behind the roster's own columns, so that its system takes them back.

use std::error::Error;

use super::Grade;
use crate::courses::class::{Class, Person};
use crate::courses::roster::{Layout, Meaning};
use crate::lab::spreadsheet_safe;

const COLUMNS: [&str; 5] =
    ["Mutaduel", "Mutaduel suite", "Mutaduel puzzles", "Mutaduel labels", "Mutaduel participation"];

pub(super) fn write<'a>(
    class: &Class,
    rows: impl Iterator<Item = (&'a Person, &'a Grade)>,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let layout = class.layout.clone().unwrap_or_else(Layout::plain);
    let values =
        |grade: &Grade| Vec::from_iter([grade.total].into_iter().chain(grade.parts.each()));
    let rows = Vec::from_iter(rows.map(|(person, grade)| (person, values(grade))));
    // Each column becomes an item in the gradebook there, so an empty one is left out.
    let used = Vec::from_iter(
        (0..COLUMNS.len()).filter(|&at| at == 0 || rows.iter().any(|it| it.1[at].is_some())),
    );

    let mut sheet = csv::Writer::from_writer(Vec::new());
    let headers = layout
        .columns
        .iter()
        .map(|it| it.header.as_str())
        .chain(used.iter().map(|&at| COLUMNS[at]));
    sheet.write_record(headers.map(|it| spreadsheet_safe(it).into_owned()))?;
    if layout.has_points {
        let blanks = (1..layout.columns.len()).map(|_| "");
        sheet.write_record(
            ["Points Possible"].into_iter().chain(blanks).chain(used.iter().map(|_| "100")),
        )?;
    }
    for (person, values) in rows {
        let identity = layout
            .columns
            .iter()
            .map(|it| spreadsheet_safe(cell(person, &it.header, it.meaning)).into_owned());
        let grades = used
            .iter()
            .map(|&at| values[at].map(|it| format!("{:.2}", 100.0 * it)).unwrap_or_default());
        sheet.write_record(identity.chain(grades))?;
    }
    Ok(sheet.into_inner()?)
}

/// The roster's own cell, or in a class without a roster, the account's name or address.
fn cell<'a>(person: &'a Person, header: &str, meaning: Option<Meaning>) -> &'a str {
    let cell = match (&person.member.listed, meaning) {
        (Some(row), _) => row.cells.get(header),
        (None, Some(Meaning::Email)) => person.account.email.as_ref(),
        (None, _) => Some(&person.distinct_name),
    };
    cell.map_or("", String::as_str)
}
