//! Prints results: one JSON object, or tables for people.

use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::CliResult;

/// A reader that has seen enough, such as `head`, is no failure.
pub fn print(text: &str) -> CliResult {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

/// Prints `value` as JSON, or else the text for people.
pub fn show(json: bool, value: &impl Serialize, text: impl FnOnce() -> String) -> CliResult {
    print(&if json { serde_json::to_string_pretty(value)? } else { text() })
}

/// The widest that a cell is shown. `--json` has the whole text.
const CELL: usize = 60;

pub fn table<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows = rows.into_iter().map(|row| row.map(|cell| one_line(&cell)));
    let rows: Vec<_> = std::iter::once(header.map(str::to_owned)).chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells: String =
            row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}

/// Outside text must not move the terminal's cursor.
fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    let line = words.filter(|word| !word.is_empty()).join(" ");
    match line.char_indices().nth(CELL) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line,
    }
}
