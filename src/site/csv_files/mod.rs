//! Reads a table as spreadsheets and people save it, one row at a time.

mod formula_escaping;
mod kill_matrix_reader;
pub mod label_file;
mod line_endings;
mod value_numbering;

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Chain, Cursor, Read};

use csv::{ReaderBuilder, StringRecord};

use crate::text;
pub use formula_escaping::{spreadsheet_safe, unguarded};
pub use kill_matrix_reader::KillMatrixFile;
use line_endings::CsvNewlineNormaliser;

const MAX_GIB: u64 = 2;
/// The header is looked for in so many bytes and rows.
const HEAD_BYTES: u64 = 4 << 20;
const HEAD_ROWS: usize = 100;
const SEPARATORS: [u8; 4] = *b",;\t|";

type DecodedCsv<'a> = CsvNewlineNormaliser<Cursor<Cow<'a, [u8]>>>;

/// Reads the rows under the header of a CSV file.
pub struct CsvReader<'a> {
    reader: csv::Reader<Chain<Cursor<Vec<u8>>, DecodedCsv<'a>>>,
    header: Vec<String>,
    /// The header as the file has it, by which a repeat of it is known.
    written_header: Vec<String>,
    record: StringRecord,
}

/// One row of a CSV file.
pub struct CsvRow<'a> {
    header: &'a [String],
    record: &'a StringRecord,
    /// The line after the row's last.
    next_line: u64,
}

/// Why a CSV file cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum CsvError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Decode(#[from] text::TextEncodingError),
    #[error("The file is larger than the limit of {MAX_GIB} GiB.")]
    TooLarge,
    #[error("The file is empty.")]
    Empty,
    #[error("This is not a text file. Save it as \"CSV UTF-8\".")]
    Binary,
    #[error("No row is a header with {0}, separated by commas, semicolons, tabs or bars.")]
    NoHeader(String),
    #[error("The header has the column `{0}` twice.")]
    Twice(String),
    #[error("line {line}: {cause}")]
    Row { line: u64, cause: &'static str },
    #[error(
        "line {line}, column {column}: The row has more cells than the header. Put a cell that \
         holds the separator in double quotes."
    )]
    TooLong { line: u64, column: usize },
    #[error("line {line}, column {column} ({name}): {cause}")]
    Cell { line: u64, column: usize, name: String, cause: String },
}

impl<'a> CsvReader<'a> {
    /// `is_header` gets the cells of each early row, as `text::caseless_key` gives them. `wanted` words
    /// what it looks for, such as "the columns item, rater and label".
    pub fn open(
        bytes: &'a [u8],
        wanted: &str,
        is_header: impl Fn(&[String]) -> bool,
    ) -> Result<Self, CsvError> {
        let text = match text::decode(bytes)? {
            Cow::Borrowed(text) => Cow::Borrowed(text.as_bytes()),
            Cow::Owned(text) => Cow::Owned(text.into_bytes()),
        };
        let mut lines = CsvNewlineNormaliser::new(Cursor::new(text));
        let mut head = Vec::new();
        lines.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        lines.is_over = false;
        let Some((separator, above, header)) = find_header(&head, is_header) else {
            return Err(match head.trim_ascii() {
                [] => CsvError::Empty,
                text if text.contains(&0) => CsvError::Binary,
                _ => CsvError::NoHeader(wanted.to_owned()),
            });
        };
        let reader = dialect(separator).from_reader(Cursor::new(head).chain(lines));
        let mut table =
            Self { reader, header, written_header: Vec::new(), record: StringRecord::new() };
        for _ in 0..above {
            table.reader.read_byte_record(&mut csv::ByteRecord::new()).map_err(io::Error::from)?;
        }
        table.advance()?;
        table.written_header = table.row().cells().map(str::to_owned).collect();
        Ok(table)
    }

    /// Tidied, and without empty cells at the end.
    pub fn header(&self) -> &[String] {
        &self.header
    }

    /// `name` is in lower case, and matches any.
    pub fn column(&self, name: &str) -> Result<Option<usize>, CsvError> {
        let mut found =
            (0..self.header.len()).filter(|&at| text::caseless_key(&self.header[at]) == name);
        let first = found.next();
        found.next().map_or(Ok(first), |_| Err(CsvError::Twice(name.to_owned())))
    }

    /// Skips empty rows, lines of dashes, Markdown's fences, and the header where files were joined.
    pub fn next_row(&mut self) -> Result<Option<CsvRow<'_>>, CsvError> {
        while self.advance()? {
            let is_filled = |cell: &str| !text::is_blank(cell);
            let is_repeat = self.row().cells().zip(&self.written_header).all(|(cell, name)| {
                cell.trim_start_matches('\u{feff}').trim_matches('"').eq_ignore_ascii_case(name)
            });
            let is_drawn = self.record.as_slice().bytes().all(|byte| b"-=` ".contains(&byte));
            if is_repeat || is_drawn || !self.record.iter().any(is_filled) {
                continue;
            }
            let mut extra = self.header.len()..self.record.len();
            if let Some(at) = extra.find(|&at| is_filled(&self.record[at])) {
                return Err(CsvError::TooLong { line: self.row().line(), column: at + 1 });
            }
            return Ok(Some(self.row()));
        }
        Ok(None)
    }

    fn row(&self) -> CsvRow<'_> {
        let next_line = self.reader.position().line();
        CsvRow { header: &self.header, record: &self.record, next_line }
    }

    fn advance(&mut self) -> Result<bool, CsvError> {
        let is_row = self.reader.read_record(&mut self.record).map_err(io::Error::from)?;
        // The text always ends in a line break, so only an open quote makes a row read past it.
        if is_row && self.reader.get_ref().get_ref().1.is_over {
            let cause = "A double quote opens a cell and is never closed.";
            return Err(CsvError::Row { line: self.row().line() + 1, cause });
        }
        Ok(is_row)
    }
}

impl CsvRow<'_> {
    /// Counted back from its end, since the csv crate's start of a row lies before blank lines.
    pub fn line(&self) -> u64 {
        let breaks = self.record.as_slice().matches('\n').count() as u64;
        self.next_line.saturating_sub(1 + breaks)
    }

    /// Trimmed, and empty past the end of a short row.
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).unwrap_or_default().trim()
    }

    /// The cell as it is shown, without the guard against formulas.
    pub fn text(&self, column: usize) -> Cow<'_, str> {
        text::tidy(unguarded(self.cell(column)))
    }

    /// As many as the header has.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.header.len()).map(|column| self.cell(column))
    }

    pub fn fault(&self, column: usize, cause: impl Display) -> CsvError {
        let name = self.header[column].clone();
        CsvError::Cell { line: self.line(), column: column + 1, name, cause: cause.to_string() }
    }
}

/// The whole file, since its encoding may show only in its last line.
pub fn read_bytes(input: impl Read) -> Result<Vec<u8>, CsvError> {
    let mut bytes = Vec::new();
    input.take((MAX_GIB << 30) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_GIB << 30 { Err(CsvError::TooLarge) } else { Ok(bytes) }
}

fn dialect(separator: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(64 << 10);
    builder
}

/// The separator, the number of rows above the header, and the header. A title can pass for a
/// header, and so can a header split in the wrong places: the widest is the real one.
fn find_header(
    head: &[u8],
    is_header: impl Fn(&[String]) -> bool,
) -> Option<(u8, usize, Vec<String>)> {
    let declared = match head.strip_prefix(b"\"").unwrap_or(head) {
        &[s, e, p, b'=', byte, ..] if [s, e, p].eq_ignore_ascii_case(b"sep") => Some(byte),
        _ => None,
    };
    let mut best: Option<(u8, usize, Vec<String>)> = None;
    for separator in declared.into_iter().chain(SEPARATORS) {
        let rows = dialect(separator).from_reader(head).into_byte_records();
        for (above, row) in rows.take(HEAD_ROWS).flatten().enumerate() {
            let cells = row.iter().map(String::from_utf8_lossy);
            let mut names: Vec<_> = cells.map(|cell| text::tidy(&cell).into_owned()).collect();
            names.truncate(names.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1));
            let is_wider = names.len() > best.as_ref().map_or(0, |(.., known)| known.len());
            let keys = names.iter().map(|name| text::caseless_key(name));
            if is_wider && is_header(&Vec::from_iter(keys)) {
                best = Some((separator, above, names));
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row as its line and its cells.
    fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
        let rows = || {
            let mut table = CsvReader::open(bytes.as_ref(), "id first", |names| names[0] == "id")?;
            let mut rows = Vec::new();
            table.column("name")?;
            while let Some(row) = table.next_row()? {
                rows.push(format!("{} {}", row.line(), Vec::from_iter(row.cells()).join("/")));
            }
            Ok(rows)
        };
        rows().map_err(|error: CsvError| error.to_string())
    }

    #[test]
    fn separators_encodings_and_line_ends_change_nothing() {
        for separator in [",", ";", "\t", "|"] {
            for end in ["\n", "\r\n", "\r"] {
                let text = "ID , Name\n1, Zoë \n\n2,\"a\nb\"\n,\n3";
                let text = text.replace(',', separator).replace('\n', end);
                let marked = format!("\u{feff}{text}");
                let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.into_bytes(), little, big, marked.into_bytes()] {
                    assert_eq!(read(bytes).unwrap(), ["2 1/Zoë", "4 2/a\nb", "7 3/"]);
                }
            }
        }
    }

    #[test]
    fn the_header_is_found_below_whatever_comes_first() {
        assert_eq!(read("sep=:\nid:name\n1:a,b").unwrap(), ["3 1/a,b"]);
        assert_eq!(read("Class 7, May\nid;;\n\nid;name;;\n1;a;;\n").unwrap(), ["5 1/a"]);
        assert_eq!(read(b"Relat\xf3rio\nid,name\n1,Zo\xeb").unwrap(), ["3 1/Zoë"]);
        assert_eq!(
            read("```csv\nＩＤ\u{200b},name\n1,a\n\u{200b},\n-,-\n```\n").unwrap(),
            ["3 1/a"]
        );
        assert_eq!(read("id,name\n1,a\n\u{feff}ID,Name\n2,b\n").unwrap(), ["2 1/a", "4 2/b"]);
    }

    #[test]
    fn a_table_longer_than_its_head_is_read_whole() {
        let rows = read(format!("id,name\r\n{}", format!("1,{:999}\r\n", "a").repeat(5000)));
        assert_eq!(rows.unwrap().last().unwrap(), "5001 1/a");
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let cases: [(&[u8], &str); 7] = [
            (b"\xef\xbb\xbf\r\n", "The file is empty"),
            (b"PK\x03\x04\0\0", "This is not a text file"),
            (b"a,b\n1,2", "No row is a header with id first"),
            (b"id,name,Name\n", "The header has the column `name` twice"),
            (b"id,name\r\n\r\n1,a,b\r\n", "line 3, column 3: The row has more cells"),
            (b"\xef\xbb\xbfid,name\n1,a\n2,Zo\xeb\n", "line 3: This is not UTF-8"),
            (b"id,name\n1,\"a\n2,b\n", "line 2: A double quote"),
        ];
        for (bytes, message) in cases {
            let error = read(bytes).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
