//! Reads a kill matrix: a column `mutant`, and then one column of 0 and 1 for each test.

use std::collections::HashMap;
use std::io::Read;

use super::formula_escaping::unguarded;
use super::{CsvError, CsvReader, CsvRow, read_bytes};
use crate::reduction::KillBitMatrix;
use crate::text;

const HEADER: &str = "the column `mutant` and the names of the tests";
/// A column with such a header holds people's remarks, unless its first cell is a 0 or a 1.
const REMARKS: &str = "remark remarks note notes comment comments description observação observações \
    obs nota notas comentário comentários descrição";

/// A kill matrix with the names that its file gives the tests and the mutants.
pub struct KillMatrixFile {
    pub tests: Vec<String>,
    pub mutants: Vec<String>,
    pub kills: KillBitMatrix,
}

/// Why a file is no kill matrix.
#[derive(Debug, thiserror::Error)]
pub enum KillMatrixFileError {
    #[error(transparent)]
    Table(#[from] CsvError),
    #[error("Columns {0} and {1} of the header both have the name {2:?}. Rename one of the tests.")]
    Twice(usize, usize, String),
}

impl KillMatrixFile {
    pub fn read(input: impl Read) -> Result<Self, KillMatrixFileError> {
        let bytes = read_bytes(input)?;
        let mut reader =
            CsvReader::open(&bytes, HEADER, |names| names.iter().any(|name| name == "mutant"))?;
        // A sheet may have blank columns. Before the table, R and pandas number the rows in one.
        let header = reader.header().to_vec();
        let used = (0..header.len()).skip_while(|&at| header[at].is_empty());
        let (mut columns, blank): (Vec<_>, Vec<_>) = used.partition(|&at| !header[at].is_empty());
        let first = columns.iter().position(|&at| text::caseless_key(&header[at]) == "mutant");
        let ids = columns.remove(first.expect("the header was found by this name"));
        let mut next_row = reader.next_row()?;
        if let Some(first_row) = &next_row {
            columns.retain(|&at| is_kill(first_row.cell(at)).is_some() || !is_remarks(&header[at]));
        }
        let tests: Vec<_> = columns.iter().map(|&at| unguarded(&header[at]).to_owned()).collect();
        let mut seen = HashMap::new();
        for (name, column) in tests.iter().zip(&columns) {
            if let Some(earlier) = seen.insert(text::key(name), column) {
                return Err(KillMatrixFileError::Twice(earlier + 1, column + 1, name.clone()));
            }
        }

        let mut kills = KillBitMatrix::new(tests.len());
        let (mut mutants, mut killers) = (Vec::new(), Vec::new());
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
            next_row = reader.next_row()?;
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

fn not_binary(row: &CsvRow, ids: usize, column: usize) -> CsvError {
    let quoted = |column| format!("{:?}", String::from_iter(row.cell(column).chars().take(40)));
    let found = if row.cell(column).is_empty() { "no value".to_owned() } else { quoted(column) };
    let rule = "Write 1 where the test kills the mutant, else 0.";
    row.fault(column, format!("The row of mutant {} has {found} here. {rule}", quoted(ids)))
}
