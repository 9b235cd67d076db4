//! The sheets of an `.xlsx` file, each as CSV, so that they are read as any other roster is.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, Style, Xlsx};

use super::{MAX_ROWS, RosterError};

const MAX_UNPACKED: u128 = 200 << 20;
pub(super) const MAX_SHEETS: usize = 100;
/// Identity comes first, and a gradebook can be very wide.
const MAX_COLUMNS: u32 = 200;
/// Excel has the same limit.
const MAX_FORMAT_CODE: usize = 255;
const ROOM_FOR_TITLES: usize = 100;

/// None for a file that is no zip archive.
pub(super) fn sheets(bytes: &[u8]) -> Result<Option<Vec<Vec<u8>>>, RosterError> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if archive.decompressed_size().is_none_or(|size| size > MAX_UNPACKED) {
        return Err(RosterError::TooLarge);
    }
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    if book.sheet_names().len() > MAX_SHEETS {
        return Err(RosterError::TooManySheets);
    }
    let mut sheets = Vec::new();
    for name in &book.sheet_names() {
        // A chart has no cells. They are read one by one, since a range holds the empty ones too.
        let Ok(mut cells) = book.worksheet_cells_reader(name) else { continue };
        let mut rows = BTreeMap::<u32, Vec<String>>::new();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let text = shown(cell.get_value(), cells.styles().get(style));
            if text.is_empty() || column >= MAX_COLUMNS {
                continue;
            } else if row as usize > MAX_ROWS + ROOM_FOR_TITLES {
                return Err(RosterError::TooManyRows);
            }
            let row = rows.entry(row).or_default();
            row.resize(row.len().max(column as usize + 1), String::new());
            row[column as usize] = text;
        }
        let mut sheet = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        // Empty rows too, so that a line in a message is the row in the sheet.
        for row in 0..rows.last_key_value().map_or(0, |(last, _)| last + 1) {
            sheet.write_record(rows.remove(&row).unwrap_or_default()).map_err(unreadable)?;
        }
        sheets.push(sheet.into_inner().map_err(unreadable)?);
    }
    Ok(Some(sheets))
}

/// A number gets the zeros and marks that its format adds, as in `0041` or `123.456-7`. A format
/// for amounts, such as `#,##0.00`, is not applied: it is no part of an id, and may round it.
fn shown(value: &DataRef, style: Option<&Style>) -> String {
    let format = style.and_then(|style| style.number_format.as_ref());
    let code = format.map(|format| &*format.format_code).filter(|code| is_for_ids(code));
    let formatted = match (value, code) {
        (&DataRef::Float(number), Some(code)) => ssfmt::format_default(number, code).ok(),
        (&DataRef::Int(number), Some(code)) => ssfmt::format_default(number as f64, code).ok(),
        _ => None,
    };
    formatted.unwrap_or_else(|| Data::from(value.clone()).to_string())
}

fn is_for_ids(format_code: &str) -> bool {
    let is_for_amounts = ["0.0", "#,#", "E+"].iter().any(|part| format_code.contains(part));
    format_code.len() <= MAX_FORMAT_CODE && format_code.contains(['0', '#']) && !is_for_amounts
}

fn unreadable(cause: impl ToString) -> RosterError {
    RosterError::Workbook(cause.to_string())
}
