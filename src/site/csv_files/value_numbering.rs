//! Numbers the values of a table's column, giving one number to texts that mean the same.

use std::borrow::Cow;
use std::collections::HashMap;

use compact_str::CompactString;

use crate::text;

/// Numbers go by the order in which the texts first come. Short texts lie in the map itself, which
/// saves a cache miss on every row of a large file.
#[derive(Default)]
pub struct CsvValueInterner {
    /// Holds the keys, and also the texts as they were written, so that each is normalised once.
    entries: HashMap<CompactString, InternedCsvValue>,
    spellings: Vec<CompactString>,
}

#[derive(Clone, Copy)]
struct InternedCsvValue {
    number: u32,
    /// False for a key that no cell has had so far.
    was_written: bool,
}

impl CsvValueInterner {
    /// Texts with the same key get the same number. The key of a key must be that key.
    pub fn number(&mut self, written: &str, key_of: fn(&str) -> Cow<str>) -> u32 {
        if let Some(entry) = self.entries.get(written).filter(|entry| entry.was_written) {
            return entry.number;
        }
        let key = key_of(written);
        let unused = InternedCsvValue { number: self.spellings.len() as u32, was_written: false };
        let entry = self.entries.entry((*key).into()).or_insert(unused);
        let number = entry.number;
        if key == written {
            entry.was_written = true;
        } else {
            self.entries.insert(written.into(), InternedCsvValue { number, was_written: true });
        }
        let spelling = CompactString::from(text::tidy(written));
        match self.spellings.get_mut(number as usize) {
            Some(earlier) if spelling.len() < earlier.len() => *earlier = spelling,
            Some(_) => {}
            None => self.spellings.push(spelling),
        }
        number
    }

    pub fn find(&self, key: &str) -> Option<u32> {
        self.entries.get(key).map(|entry| entry.number)
    }

    /// For each number, the first of its spellings with the fewest bytes, which is the plainest.
    pub fn spellings(&self) -> &[CompactString] {
        &self.spellings
    }
}
