//! A CSV file, and the cells that need care.

use std::fs::File;
use std::marker::PhantomData;
use std::path::Path;

use serde::{Serialize, Serializer};

use super::{Result, UnpublishedFile, failure_at};
use crate::admin::atomic_file::AtomicFile;
use crate::site::csv_files::spreadsheet_safe;

/// A CSV file with rows of the type `R`.
pub struct CsvFile<R> {
    draft: AtomicFile,
    writer: csv::Writer<File>,
    rows: usize,
    row: PhantomData<R>,
}

/// Text that a player wrote. A spreadsheet must not take it for a formula.
#[derive(Default)]
pub struct CsvSafeText(pub String);

impl<R: Serialize + Default> CsvFile<R> {
    pub fn create(folder: &Path, name: &str) -> Result<Self> {
        let path = folder.join(name);
        let draft = AtomicFile::create(&path).map_err(failure_at(&path))?;
        let writer = with_header::<R>(&draft).map_err(failure_at(&path))?;
        Ok(Self { draft, writer, rows: 0, row: PhantomData })
    }

    pub fn add(&mut self, rows: impl IntoIterator<Item = R>) -> Result<()> {
        for row in rows {
            self.writer.serialize(row).map_err(failure_at(&self.draft.path))?;
            self.rows += 1;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<UnpublishedFile> {
        self.writer.flush().map_err(failure_at(&self.draft.path))?;
        Ok((self.draft, self.rows))
    }
}

/// The csv crate writes a header only with a first row, and a file without rows needs one too.
fn with_header<R: Serialize + Default>(draft: &AtomicFile) -> csv::Result<csv::Writer<File>> {
    let mut sample = Vec::new();
    csv::Writer::from_writer(&mut sample).serialize(R::default())?;
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(draft.writer()?);
    writer.write_record(csv::Reader::from_reader(&sample[..]).headers()?)?;
    Ok(writer)
}

impl Serialize for CsvSafeText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&spreadsheet_safe(&self.0))
    }
}
