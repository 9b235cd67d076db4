//! Reads a kill matrix: a column `mutant`, and then one column of 0 and 1 for each test.

use std::collections::HashMap;
use std::io::Read;

use super::table::{self, Row, Table};
use super::unguarded;
use crate::reduction::Kills;
use crate::text;

const HEADER: &str = "the column `mutant` and the names of the tests";
/// A column with such a header holds people's remarks, unless its first cell is a 0 or a 1.
const REMARKS: &str = "remark remarks note notes comment comments description observação observações \
    obs nota notas comentário comentários descrição";

pub struct NamedKills {
    pub tests: Vec<String>,
    pub mutants: Vec<String>,
    pub kills: Kills,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Table(#[from] table::Error),
    #[error("Columns {0} and {1} of the header both have the name {2:?}. Rename one of the tests.")]
    Twice(usize, usize, String),
}

impl NamedKills {
    pub fn read(input: impl Read) -> Result<Self, Error> {
        let bytes = table::read_bytes(input)?;
        let mut table =
            Table::open(&bytes, HEADER, |names| names.iter().any(|name| name == "mutant"))?;
        // A sheet may have blank columns. Before the table, R and pandas number the rows in one.
        let header = table.header().to_vec();
        let used = (0..header.len()).skip_while(|&at| header[at].is_empty());
        let (mut columns, blank): (Vec<_>, Vec<_>) = used.partition(|&at| !header[at].is_empty());
        let first = columns.iter().position(|&at| text::caseless_key(&header[at]) == "mutant");
        let ids = columns.remove(first.expect("the header was found by this name"));
        let mut next_row = table.next_row()?;
        if let Some(first_row) = &next_row {
            columns.retain(|&at| is_kill(first_row.cell(at)).is_some() || !is_remarks(&header[at]));
        }
        let tests: Vec<_> = columns.iter().map(|&at| unguarded(&header[at]).to_owned()).collect();
        let mut seen = HashMap::new();
        for (name, column) in tests.iter().zip(&columns) {
            if let Some(earlier) = seen.insert(text::key(name), column) {
                return Err(Error::Twice(earlier + 1, column + 1, name.clone()));
            }
        }

        let (mut mutants, mut kills, mut killers) =
            (Vec::new(), Kills::new(tests.len()), Vec::new());
        while let Some(row) = next_row {
            if let Some(&column) = blank.iter().find(|&&column| !text::is_blank(row.cell(column))) {
                return Err(row.fault(column, "The header has no name for this column.").into());
            }
            if text::is_blank(row.cell(ids)) {
                return Err(row.fault(ids, "The row has no name for its mutant.").into());
            }
            for (test, &column) in columns.iter().enumerate() {
                if is_kill(row.cell(column)).ok_or_else(|| not_binary(&row, ids, column))? {
                    killers.push(test);
                }
            }
            kills.push(killers.drain(..));
            mutants.push(row.text(ids).into_owned());
            next_row = table.next_row()?;
        }
        Ok(Self { tests, mutants, kills })
    }
}

fn is_remarks(header: &str) -> bool {
    REMARKS.split(' ').any(|word| word == text::caseless_key(header))
}

fn is_kill(cell: &str) -> Option<bool> {
    match cell.as_bytes() {
        [digit @ (b'0' | b'1')] => Some(*digit == b'1'),
        _ => is_formatted_kill(&text::key(cell)),
    }
}

/// A spreadsheet may have formatted the cells as decimals, or as truth values.
fn is_formatted_kill(cell: &str) -> Option<bool> {
    let is = |words: [&str; 2]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    match cell.as_bytes() {
        // It may be a thousand.
        [b'1', b'.' | b',', _, _, _] => None,
        [b'0' | b'1', ..] => {
            let number = cell.replace(',', ".").parse::<f64>().ok();
            number.filter(|it| [0.0, 1.0].contains(it)).map(|it| it == 1.0)
        }
        _ if is(["true", "verdadeiro"]) => Some(true),
        _ => is(["false", "falso"]).then_some(false),
    }
}

fn not_binary(row: &Row, ids: usize, column: usize) -> table::Error {
    let quoted = |column| format!("{:?}", String::from_iter(row.cell(column).chars().take(40)));
    let found = if row.cell(column).is_empty() { "no value".to_owned() } else { quoted(column) };
    let rule = "Write 1 where the test kills the mutant, else 0.";
    row.fault(column, format!("The row of mutant {} has {found} here. {rule}", quoted(ids)))
}
